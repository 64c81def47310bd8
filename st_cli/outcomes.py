"""Running code, and saying where it came to rest: with a value, at a stop that was asked for, or failed."""

from typing import Annotated, Any

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.process.instance import write_private
from pharo_server.wire.messages.runs import Execution, Frame, Outcome, Stop, Value
from st_cli.answers import Described, Result
from st_cli.catalog import Option
from st_cli.shell import Shell
from st_cli.wording import cut, lines, place, with_line_feeds

Timeout = Annotated[int, "suspend the code after this long; 0 never does", Option(metavar="MS")]
Full = Annotated[bool, "do not cut the value, the message or the output"]

TIMEOUT_MS = 30_000
PRINT_LIMIT = 200
FULL_LIMIT = 1_000_000
MESSAGE_LIMIT = 240
_OUTPUT_LIMIT = 2000
_CYCLE_LIMIT = 6

_ASKED_FOR = ("step", "breakpoint", "entry", "restart")
_WITHOUT_EXCEPTION = {
    "timeout": ("timeout", "Timeout", "The code did not end in time."),
    "pause": ("interrupted", "Interrupted", "The code was interrupted."),
    "recursion": ("recursion", "EndlessRecursion", "The stack keeps growing."),
    "memory": ("memory", "OutOfMemory", "The image has grown beyond STLIVE_MEMORY_MB."),
}


class FrameInfo(Struct, omit_defaults=True):
    """`at` is the send or statement that the frame is in. `stale` says that it runs old code."""

    index: int
    label: str
    origin: str
    path: str
    line: int
    at: str
    stale: str | None = None

    def row(self) -> tuple[str, ...]:
        return (
            f"#{self.index}",
            self.label,
            place(self.path, self.line),
            self.at,
            "(old code)" if self.stale else "",
        )

    def text(self) -> str:
        return "  ".join(self.row()).rstrip()


class Ran(Result):
    """An execution that ended, or that stopped where it was asked to.

    An evaluation leaves out `fresh_execution` and `fix_verified`, which say nothing about it. A rerun has
    the `name` of its expression or test, and the `ended_session` that it replaces.
    """

    mode: str
    state: str = "ended"
    fresh_execution: bool | None = None
    fix_verified: bool | None = None
    value: Value | None = None
    session: str | None = None
    reason: str | None = None
    message: str | None = None
    frame: FrameInfo | None = None
    name: str | None = None
    ended_session: str | None = None
    output: str = ""
    output_file: str | None = None
    warnings: list[str] = []

    def text(self) -> str:
        said = _said(self.output, self.output_file, self.warnings)
        if self.frame is not None:
            return lines(
                said, f"{self.session} stopped ({self.reason})", self.message, f"  {self.frame.text()}"
            )
        if self.value is None:
            why = "it still runs." if self.state == "running" else "its process was terminated."
            return lines(said, f"{self.session} has no value: {why}")
        verdict = "The rerun ended without failure: the fix is verified." if self.fix_verified else ""
        again = self.ended_session and f"Ended {self.ended_session}, and ran again: {self.name}"
        return lines(again, said, value_text(self.value), verdict)


def value_text(value: Value) -> str:
    return with_line_feeds(value.print) + (f"  [{value.ref}]" if value.ref else "")


def frame_info(shell: Shell, frame: Frame) -> FrameInfo:
    location = shell.locator.locate(frame.code, frame.start, frame.stop)
    at = cut(" ".join(frame.code.source[frame.start - 1 : frame.stop].split()), 60)
    return FrameInfo(frame.index, frame.label, frame.origin, location.path, location.line, at, frame.stale)


def execute(shell: Shell, request: Execution, timeout: int, full: bool, source: str | None = None) -> Ran:
    """Answer how `request` came to rest, or raise its failure. `source` is the code that it compiles."""
    request.timeout_ms = timeout or None
    request.print_limit = FULL_LIMIT if full else PRINT_LIMIT
    try:
        outcome = shell.wait_for(request)
    except StliveError as error:
        raise located(error, source) from None
    return result_of(shell, outcome, full)


def result_of(shell: Shell, outcome: Outcome, full: bool) -> Ran:
    session, stop = outcome.session, outcome.session.stop
    ran = Ran(outcome.mode, session.state, value=session.value)
    if outcome.mode != "evaluate":
        ran.fresh_execution, ran.fix_verified = outcome.mode == "rerun", outcome.fix_verified
    ran.output, ran.output_file = _bounded_output(shell, with_line_feeds(outcome.output), full)
    ran.warnings = [each if full else cut(each, MESSAGE_LIMIT) for each in outcome.warnings]
    if outcome.mode == "rerun":
        ran.name = session.name
    if session.value is not None and session.value.class_name == "StliveTestSummary":
        # The server's own object, with nothing more to see.
        ran.value = Value("test summary", session.value.print)
    if session.value is None:
        ran.session = session.id
    if stop is None:
        return ran
    if stop.reason not in _ASKED_FOR and outcome.mode != "pause":
        raise _failure(shell, ran, stop, full)
    from pharo_server.wire.messages.debugger import Frames

    top = shell.running().call(Frames(session.id, limit=1, just_my_code=True)).frames
    ran.reason, ran.message, ran.frame = stop.reason, stop.message, frame_info(shell, top[0]) if top else None
    return ran


def located(error: StliveError, source: str | None) -> StliveError:
    """A compile error, with its line and column in place of the image's offset."""
    position = error.details.get("position")
    if source is None or not isinstance(position, int):
        return error
    from st_source.positions import UTF32, LineIndex

    index = LineIndex(source)
    row, offset = index.position(position - 1, UTF32)
    line, column = row + 1, offset + 1
    shown = source[slice(*index.line_span(row))].replace("\t", " ")
    first = max(column - 60, 0)
    pointer = f"  {shown[first : first + 100]}\n  {' ' * (column - 1 - first)}^"
    text = f"error: {error.message} (line {line}, column {column})\n{pointer}"
    return Described("compile_error", error.message, {"line": line, "column": column}, text)


def cause_of(stop: Stop, full: bool = False) -> tuple[str, str, str]:
    """The error code, the type and the message."""
    code, kind, message = _WITHOUT_EXCEPTION.get(stop.reason) or (
        stop.reason,
        stop.type or "",
        stop.message or "",
    )
    if stop.type == "PharoOnly":  # what the embedded runtime signals for a GUI, FFI or Metacello
        code = "unsupported"
    if stop.cycle:
        message = "Endless recursion: " + " -> ".join(stop.cycle[:_CYCLE_LIMIT])
        message += f" -> ... ({len(stop.cycle)} frames)" if len(stop.cycle) > _CYCLE_LIMIT else ""
    return code, kind, with_line_feeds(message if full else cut(message, MESSAGE_LIMIT))


def headline(kind: str, message: str | None) -> str:
    """An exception without a text of its own has its class's name as its message."""
    return kind if message in (None, "", kind) else f"{kind}: {message}"


def _failure(shell: Shell, ran: Ran, stop: Stop, full: bool) -> Described:
    code, kind, message = cause_of(stop, full)
    frame = frame_info(shell, stop.first_application_frame) if stop.first_application_frame else None
    session = ran.session if ran.state == "suspended" else None
    guesses = _close_selectors(shell, session) if session and kind == "MessageNotUnderstood" else []
    hint = None
    if kind == "UndeclaredVariableRead" and frame is not None and frame.at[:1].isupper():
        from st_cli import missing

        guesses, hint = missing.close_classes(shell, frame.at), missing.why_missing(shell, frame.at)
    details: dict[str, Any] = {"type": kind, "session": session, "first_application_frame": frame}
    if ran.mode != "evaluate":
        details |= {"mode": ran.mode, "fresh_execution": ran.fresh_execution, "fix_verified": False}
    extras = {"cycle": stop.cycle[:_CYCLE_LIMIT], "did_you_mean": guesses, "hint": hint}
    said = {"warnings": ran.warnings, "output": ran.output, "output_file": ran.output_file}
    details |= {key: value for key, value in (extras | said).items() if value}
    text = lines(
        _said(ran.output, ran.output_file, ran.warnings),
        headline(kind, message),
        f"  {frame.text()}" if frame else None,
        f"Did you mean {' or '.join(guesses)}?" if guesses else None,
        hint,
        session and f"Suspended as {session}. Next: stlive debug inspect {session}",
    )
    return Described(code, message, details, text)


def _close_selectors(shell: Shell, session: str) -> list[str]:
    from pharo_server.wire.messages.debugger import MissingMethod
    from st_source.syntax.spelling import close_selectors

    missing = shell.running().call(MissingMethod(session))
    return close_selectors(missing.selector, missing.understood) if missing else []


def _bounded_output(shell: Shell, output: str, full: bool) -> tuple[str, str | None]:
    if full or len(output) <= _OUTPUT_LIMIT:
        return output, None
    path = shell.project.ensure_state("instances", shell.instance.name) / "last-output.txt"
    write_private(path, output.encode())
    return cut(output, _OUTPUT_LIMIT), str(path)


def _said(output: str, output_file: str | None, warnings: list[str]) -> str:
    rest = output_file and f"(the whole output is in {place(output_file)})"
    return lines(output.rstrip("\n"), rest, *(f"warning: {each}" for each in warnings))
