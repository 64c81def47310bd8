"""`break`: the shell's breakpoints, which last until they are cleared and are saved with the image."""

import os
from pathlib import Path
from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.text import lines, place, table
from st_cli.answers.variables import one_line
from st_cli.inputs import names
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.debugging import breakpoints
from st_ops.debugging.breakpoints import Breakpoint, BreakpointSpec
from st_ops.debugging.conditions import hit_text, log_text, with_conditions
from st_ops.debugging.statements import SourceFile
from st_ops.text import count, method_label


class Point(Result):
    """`hits` counts those whose condition held."""

    id: int
    label: str
    verified: bool
    path: str | None = None
    line: int | None = None
    condition: str | None = None
    from_hit: int | None = None
    hit: str | None = None
    log_message: str | None = None
    hits: int = 0
    message: str | None = None

    def row(self) -> tuple[object, ...]:
        details = [
            self.condition and f"if {self.condition}",
            self.hit and f"when hits {self.hit}",
            self.log_message and f"logs {self.log_message}",
            f"hit {count(self.hits, 'time')}" if self.hits else None,
        ]
        when = " ".join(", ".join(each for each in details if each).split())
        return self.id, self.label, place(self.path, self.line), when, self.message

    def text(self) -> str:
        return table([self.row()])


class Points(Result):
    """`filters` holds those that `stlive dap setExceptionBreakpoints` has turned on or off."""

    breakpoints: list[Point]
    filters: dict[str, bool] = {}

    def text(self) -> str:
        changed = [
            f"Runs {'stop' if stops else 'do not stop'} at an unhandled {name}, until `break clear --all`."
            for name, stops in self.filters.items()
        ]
        return lines(table(each.row() for each in self.breakpoints) or "No breakpoints.", *changed)


class Cleared(Result):
    cleared: list[int]

    def text(self) -> str:
        return f"Cleared {count(len(self.cleared), 'breakpoint')}."


@command(
    "break set",
    "break set 'Cart>>total'",
    "break set src/Demo/Cart.class.st:23 --condition 'aPrice > 20'",
    "break set 'Cart>>add:' --log-message 'adding {aPrice}'",
    "break set --exception ZeroDivide",
    "break set obj-1a2b-7 --condition 'self size > 3'",
    "break set obj-1a2b-7 --slot coupon",
)
def set_(
    shell: Shell,
    where: Annotated[
        str | None,
        "Class>>selector for its first statement, FILE:LINE, or a reference for any change to that object",
    ] = None,
    *,
    slot: Annotated[
        str | None, "stop only when this slot of the object is assigned", Option(metavar="NAME")
    ] = None,
    exception: Annotated[
        str | None, "stop when this exception class is signalled, handled or not", Option(metavar="CLASS")
    ] = None,
    condition: Annotated[str | None, "stop only if this code answers true", Option(metavar="SOURCE")] = None,
    hit: Annotated[
        str | None, "stop only at these hits: 3, > 3, <= 3 or % 3", Option(metavar="COUNT")
    ] = None,
    from_hit: Annotated[int | None, "let the hits before this one pass"] = None,
    log_message: Annotated[
        str | None, "print this, with each {expression} evaluated, and go on", Option(metavar="MESSAGE")
    ] = None,
) -> Point:
    """Set a breakpoint for the shell's runs: in code, on an exception, or on an object.

    One in a method survives changes to it. `test run` goes on from breakpoints; `test debug` stops at them.
    """
    if hit and from_hit:
        raise usage_error("Give --hit or --from-hit, not both.")
    hit = f">= {from_hit}" if from_hit else hit
    spec = _target(shell, where, slot, exception)
    spec = with_conditions(spec, condition=condition or "", hit=hit or "", log=log_message or "")
    return _point(shell, breakpoints.add(shell.image, spec))


@command("break list", "break list --text")
def list_(shell: Shell) -> Points:
    """List the shell's breakpoints."""
    points = [_point(shell, each) for each in breakpoints.list_all(shell.image)]
    return Points(points, breakpoints.changed_filters(shell.image))


@command("break clear", "break clear 1", "break clear --all")
def clear(
    shell: Shell,
    id_: Annotated[int | None, "the breakpoint's id"] = None,
    *,
    all_: Annotated[bool, "every breakpoint of the shell, and its changes to the exception filters"] = False,
) -> Cleared:
    """Remove a breakpoint."""
    if (id_ is None) != all_:
        raise usage_error("Give one breakpoint's id, or --all.")
    cleared = breakpoints.remove(shell.image, None if id_ is None else [id_])
    if not cleared and not all_:
        raise StliveError("not_found", f"There is no breakpoint {id_}. `stlive break list` shows them.")
    return Cleared(cleared)


def _target(shell: Shell, where: str | None, slot: str | None, exception: str | None) -> BreakpointSpec:
    is_object = where is not None and where.startswith("obj-") and ":" not in where
    if slot is not None and not is_object:
        raise usage_error("--slot needs an object's reference, such as obj-1a2b-7.")
    if where is None and exception:
        return BreakpointSpec(exception=exception)
    if where is None or exception is not None:
        raise usage_error("Give one of a method, FILE:LINE, an object's reference and --exception CLASS.")
    if is_object:
        return BreakpointSpec(object=where, slot=slot)
    return BreakpointSpec(*names.method(where, None)) if ">>" in where else _in_file(shell, where)


def _in_file(shell: Shell, where: str) -> BreakpointSpec:
    name, _, number = where.rpartition(":")
    if not (name and number.isascii() and number.isdigit()):
        raise usage_error(
            f"{where!r} is not a place. Write 'Cart>>total' in quotes, FILE:LINE, or a reference."
        )
    spec = SourceFile.read(Path(shell.path(name))).at(int(number) - 1, None).spec
    if spec.selector is None:
        raise usage_error(f"{name} is not a Tonel file. In a script, write `self halt`.")
    return spec


def _label(found: Breakpoint) -> str:
    spec = found.spec
    if spec.class_name and spec.selector:
        return method_label(spec.class_name, spec.class_side, spec.selector)
    if spec.exception:
        return f"{spec.exception} signalled"
    if spec.object:
        return breakpoints.data_label(spec.slot, one_line(found.object or spec.object))
    return os.path.basename(spec.script or "DoIt")


def _point(shell: Shell, found: Breakpoint) -> Point:
    spec = found.spec
    point = Point(
        found.id,
        _label(found),
        found.verified,
        condition=spec.condition,
        from_hit=spec.hit_count if spec.hit_test == ">=" else None,
        hit=hit_text(spec),
        log_message=log_text(spec),
        hits=found.hits,
        message=found.message,
    )
    if location := breakpoints.location_of(shell.image, found):
        point.path, point.line = location.path, location.line
    return point
