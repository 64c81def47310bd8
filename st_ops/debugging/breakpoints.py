"""Breakpoints and exception filters. They belong to the connection's owner: a debugger, or else the shell."""

from collections.abc import Callable

from pharo_server.errors import StliveError
from pharo_server.wire.messages import breakpoints as wire
from pharo_server.wire.messages.breakpoints import Breakpoint, BreakpointSpec, HitTest
from pharo_server.wire.messages.runs import Code, Value
from st_ops.debugging.sessions import scopes
from st_ops.image import Image
from st_source.positions import to_cr
from st_source.syntax.parser import parse_script
from st_sync.locating.locations import Location

__all__ = [
    "Breakpoint",
    "BreakpointSpec",
    "HitTest",
    "add",
    "checked_code",
    "list_all",
    "location_of",
    "on_change",
    "remove",
    "replace_group",
    "signal_filter",
    "slot_owner",
    "stop_on",
]

_SHELL_GROUP = "shell"


def add(image: Image, spec: BreakpointSpec) -> Breakpoint:
    """One that lasts until it is removed. It is refused unless it can be set now."""
    image.prepare()
    made = image.call(wire.AddBreakpoint(_SHELL_GROUP, spec))
    if not made.verified:
        raise StliveError("not_set", made.message or "No breakpoint can be set there.")
    return made


def remove(image: Image, ids: list[int] | None) -> list[int]:
    """For None, all of them and the `signal_filter`. Answers those that there were."""
    image.prepare()
    return sorted(image.call(wire.RemoveBreakpoints(ids)))


def list_all(image: Image) -> list[Breakpoint]:
    image.prepare()
    found = [each for group in image.call(wire.ListBreakpoints()).values() for each in group]
    return sorted(found, key=lambda each: each.id)


def replace_group(image: Image, group: str, specs: list[BreakpointSpec]) -> list[Breakpoint]:
    """For a client that keeps the list itself. Those that cannot be set yet wait, unverified."""
    if specs:
        image.load_saves()
    return image.call(wire.SetBreakpoints(group, specs))


def stop_on(image: Image, reasons: list[str], signalled: list[str]) -> list[str]:
    """`reasons`: exception, halt, assertion, warning. Answers the `signalled` names that are no exception."""
    return image.call(wire.StopOn(reasons, signalled or None))


def signal_filter(image: Image) -> list[str]:
    """The exception classes that stop a run as soon as they are signalled."""
    return image.call(wire.SignalFilter())


def slot_owner(image: Image, slot: str, *, container: str | None, frame: str | None) -> Value | None:
    """The object whose slot this is, among the parts of `container` or as `frame` sees it."""
    if container is None and frame is not None:
        container = scopes(image, frame).receiver
    return image.call(wire.SlotOwner(container, slot)) if container else None


def on_change(image: Image, listener: Callable[[Breakpoint], None]) -> None:
    image.listen(wire.BreakpointChanged, lambda event: listener(event.breakpoint))


def location_of(image: Image, point: Breakpoint) -> Location | None:
    spec = point.spec
    source, start = point.source or spec.source, point.start or spec.position
    if source is None or start is None:
        return None
    code = Code(source, spec.script, spec.class_name, spec.class_side, spec.selector)
    return image.locator.locate(code, start, point.stop or start)


def checked_code(source: str, role: str) -> str:
    """A condition, or an expression in a log message. It is compiled only when it is first needed."""
    if errors := parse_script(source).errors:
        raise StliveError("compile_error", f"The {role} has a syntax error: {errors[0].message}")
    return to_cr(source)
