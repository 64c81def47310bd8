"""Breakpoints and exception filters. They belong to the connection's owner: a debugger, or else the shell."""

from collections.abc import Callable

from pharo_server.errors import StliveError
from pharo_server.wire.messages import breakpoints as wire
from pharo_server.wire.messages.breakpoints import Breakpoint, BreakpointSpec, DataTarget
from pharo_server.wire.messages.runs import Code
from st_ops.debugging.sessions import scopes
from st_ops.errors import CompileError
from st_ops.image import Image
from st_ops.running.evaluation import peek
from st_ops.running.execution import RunOptions
from st_sync.locating.locations import Location

__all__ = [
    "Breakpoint",
    "BreakpointSpec",
    "add",
    "changed_filters",
    "data_label",
    "data_target",
    "list_all",
    "location_of",
    "on_change",
    "remove",
    "replace_group",
    "stop_on",
]

_SHELL_GROUP = "shell"
_PEEK_MS = 2000
_DEFAULT_REASONS = {"exception": True, "halt": True, "assertion": True, "warning": False}


def add(image: Image, spec: BreakpointSpec) -> Breakpoint:
    """One that lasts until it is removed. It is refused unless it can be set now."""
    image.prepare()
    made = image.call(wire.AddBreakpoint(_SHELL_GROUP, spec))
    if not made.verified:
        raise StliveError("not_set", made.message or "No breakpoint can be set there.")
    return made


def remove(image: Image, ids: list[int] | None) -> list[int]:
    """For None, all of them, and the `changed_filters` too. Answers those that there were."""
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


def changed_filters(image: Image) -> dict[str, bool]:
    """Whether runs stop for it, for each of `stop_on`'s reasons that is not at its default."""
    reasons = image.call(wire.StopReasons())
    return {name: not default for name, default in _DEFAULT_REASONS.items() if (name in reasons) != default}


def data_target(image: Image, name: str, *, container: str | None, frame: str | None) -> DataTarget | None:
    """What a data breakpoint would watch, for a part of `container` or an expression in `frame`."""
    if container is not None:
        return image.call(wire.FindDataTarget(container, name))
    if frame is not None and (found := image.call(wire.FindDataTarget(scopes(image, frame).receiver, name))):
        return found
    try:
        value = peek(image, name, RunOptions(timeout_ms=_PEEK_MS), frame=frame, may_assign=False).value
    except CompileError:
        return None
    return image.call(wire.FindDataTarget(value.ref)) if value and value.ref else None


def data_label(slot: str | None, printed: str) -> str:
    return f"{slot} of {printed}" if slot else f"any change to {printed}"


def on_change(image: Image, listener: Callable[[Breakpoint], None]) -> None:
    image.listen(wire.BreakpointChanged, lambda event: listener(event.breakpoint))


def location_of(image: Image, point: Breakpoint) -> Location | None:
    spec = point.spec
    source, start = point.source or spec.source, point.start or spec.position
    if source is None or start is None:
        return None
    code = Code(source, spec.script, spec.class_name, spec.class_side, spec.selector)
    return image.locator.locate(code, start, point.stop or start)
