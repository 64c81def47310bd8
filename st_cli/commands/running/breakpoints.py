"""`break`: the shell's breakpoints, which last until they are cleared and are saved with the image."""

import os
from pathlib import Path
from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.text import place, table
from st_cli.inputs import names
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.debugging import breakpoints
from st_ops.debugging.breakpoints import Breakpoint, BreakpointSpec
from st_ops.debugging.statements import SourceFile
from st_ops.text import count, method_label


class Point(Result):
    id: int
    label: str
    verified: bool
    path: str | None = None
    line: int | None = None
    condition: str | None = None
    from_hit: int | None = None
    message: str | None = None

    def row(self) -> tuple[object, ...]:
        conditions = [
            self.condition and f"if {self.condition}",
            self.from_hit and f"from hit {self.from_hit}",
        ]
        when = ", ".join(each for each in conditions if each)
        return self.id, self.label, place(self.path, self.line), when, self.message

    def text(self) -> str:
        return table([self.row()])


class Points(Result):
    breakpoints: list[Point]
    signalled: list[str] = []

    def text(self) -> str:
        listed = table(each.row() for each in self.breakpoints) or "No breakpoints."
        if self.signalled:
            listed += f"\nRuns stop when {', '.join(self.signalled)} is signalled, until `break clear --all`."
        return listed


class Cleared(Result):
    cleared: list[int]

    def text(self) -> str:
        return f"Cleared {count(len(self.cleared), 'breakpoint')}."


@command(
    "break set", "break set 'Cart>>total'", "break set src/Demo/Cart.class.st:23 --condition 'aPrice > 20'"
)
def set_(
    shell: Shell,
    where: Annotated[str, "Class>>selector for a method's first statement, or FILE:LINE"],
    *,
    condition: Annotated[str | None, "stop only if this code answers true", Option(metavar="SOURCE")] = None,
    from_hit: Annotated[int | None, "let the hits before this one pass"] = None,
) -> Point:
    """Set a breakpoint for the shell's runs. It survives changes to its method.

    `test run` goes on from breakpoints; `test debug` stops at them.
    """
    spec = BreakpointSpec(*names.method(where, None)) if ">>" in where else _in_file(shell, where)
    spec.condition = condition
    if from_hit:
        spec.hit_test, spec.hit_count = ">=", from_hit
    return _point(shell, breakpoints.add(shell.image, spec))


@command("break list", "break list --text")
def list_(shell: Shell) -> Points:
    """List the shell's breakpoints."""
    points = [_point(shell, each) for each in breakpoints.list_all(shell.image)]
    return Points(points, breakpoints.signal_filter(shell.image))


@command("break clear", "break clear 1", "break clear --all")
def clear(
    shell: Shell,
    id_: Annotated[int | None, "the breakpoint's id"] = None,
    *,
    all_: Annotated[bool, "every breakpoint of the shell, and its stop at signalled exceptions"] = False,
) -> Cleared:
    """Remove a breakpoint."""
    if (id_ is None) != all_:
        raise usage_error("Give one breakpoint's id, or --all.")
    cleared = breakpoints.remove(shell.image, None if id_ is None else [id_])
    if not cleared and not all_:
        raise StliveError("not_found", f"There is no breakpoint {id_}. `stlive break list` shows them.")
    return Cleared(cleared)


def _in_file(shell: Shell, where: str) -> BreakpointSpec:
    name, _, number = where.rpartition(":")
    if not (name and number.isascii() and number.isdigit()):
        raise usage_error(f"{where!r} is not a place. Write 'Cart>>total' in quotes, or FILE:LINE.")
    spec = SourceFile(Path(shell.path(name))).at(int(number) - 1, None).spec
    if spec.selector is None:
        raise usage_error(f"{name} is not a Tonel file. In a script, write `self halt`.")
    return spec


def _point(shell: Shell, found: Breakpoint) -> Point:
    spec = found.spec
    if spec.class_name and spec.selector:
        label = method_label(spec.class_name, spec.class_side, spec.selector)
    else:
        label = os.path.basename(spec.script) if spec.script else f"{spec.slot} of {spec.object}"
    from_hit = spec.hit_count if spec.hit_test == ">=" else None
    point = Point(found.id, label, found.verified, None, None, spec.condition, from_hit, found.message)
    if location := breakpoints.location_of(shell.image, found):
        point.path, point.line = location.path, location.line
    return point
