"""Why a session stopped, and where."""

from msgspec import Struct

from pharo_server.wire.messages.runs import Frame, Stop
from st_ops.image import Image
from st_ops.text import cut, with_line_feeds

MESSAGE_LIMIT = 240
_CYCLE_LIMIT = 6
_ASKED_FOR = ("step", "breakpoint", "signal", "entry", "restart", "goto")
_EXCEPTIONS = ("exception", "assertion", "halt", "warning", "signal")
_CRASHES = ("exception", "assertion", "halt", "timeout", "recursion", "memory")
_WITHOUT_EXCEPTION = {
    "timeout": ("timeout", "Timeout", "The code did not end in time."),
    "pause": ("interrupted", "Interrupted", "The code was interrupted."),
    "recursion": ("recursion", "EndlessRecursion", "The stack keeps growing."),
    "memory": ("memory", "OutOfMemory", "The image has grown beyond STLIVE_MEMORY_MB."),
}


class Cause(Struct):
    """`code` is a stable error code, and `type` an exception's class. Either of the texts may be empty."""

    code: str
    type: str
    message: str
    cycle: list[str] = []

    @property
    def headline(self) -> str:
        return headline(self.type, self.message)


class FrameInfo(Struct, omit_defaults=True):
    """`at` is the send or statement that the frame is in. `stale` says that it runs old code.

    A frame of the past has a `moment`.
    """

    index: int
    label: str
    origin: str
    path: str
    line: int
    at: str
    stale: str | None = None
    moment: int | None = None


def was_asked_for(stop: Stop) -> bool:
    """A step or a breakpoint, as opposed to something that befell the code."""
    return stop.reason in _ASKED_FOR


def is_exception(stop: Stop) -> bool:
    """Endless recursion and allocation count too: they are what another runtime would raise."""
    return stop.reason in _EXCEPTIONS or stop.reason in ("recursion", "memory")


def is_crash(stop: Stop) -> bool:
    """Whether someone who did not start the run would want to hear of it."""
    return stop.reason in _CRASHES


def cause_of(stop: Stop, *, full: bool = True) -> Cause:
    own = stop.reason, stop.type or "", stop.message or ""
    code, kind, message = _WITHOUT_EXCEPTION.get(stop.reason, own)
    if stop.type == "PharoOnly":  # what the embedded runtime signals for a GUI, FFI or Metacello
        code = "unsupported"
    if stop.cycle:
        message = "Endless recursion: " + " -> ".join(stop.cycle[:_CYCLE_LIMIT])
        message += f" -> ... ({len(stop.cycle)} frames)" if len(stop.cycle) > _CYCLE_LIMIT else ""
    message = with_line_feeds(message if full else cut(message, MESSAGE_LIMIT))
    return Cause(code, kind, message, stop.cycle[:_CYCLE_LIMIT])


def headline(kind: str | None, message: str | None) -> str:
    """An exception without a text of its own has its class's name as its message."""
    if kind == "EndlessRecursion" and message and message.startswith("Endless"):
        return message
    return ": ".join(dict.fromkeys(filter(None, (kind, message))))


def frame_info(image: Image, frame: Frame) -> FrameInfo:
    location = image.locator.locate(frame.code, frame.start, frame.stop)
    at = cut(" ".join(frame.code.source[frame.start - 1 : frame.stop].split()), 60)
    return FrameInfo(
        frame.index, frame.label, frame.origin, location.path, location.line, at, frame.stale, frame.moment
    )
