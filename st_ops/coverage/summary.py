"""Coverage in sums, and what is not covered."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from st_ops.coverage.model import Coverage, MethodCoverage
from st_ops.text import some


class Share(Struct):
    """`percent` is rounded down, so that it is 100 only if nothing is missing. It is None of nothing."""

    covered: int
    total: int
    percent: float | None

    @classmethod
    def of(cls, counts: Iterable[int]) -> "Share":
        flags = [each > 0 for each in counts]
        covered, total = sum(flags), len(flags)
        return cls(covered, total, covered * 1000 // total / 10 if total else None)

    def __str__(self) -> str:
        return f"{self.covered}/{self.total}" + (f" {self.percent:g}%" if self.total else "")


class Sums(Struct, omit_defaults=True):
    lines: Share
    branches: Share
    methods: Share
    name: str | None = None

    def __str__(self) -> str:
        return f"Covered: lines {self.lines}, branches {self.branches}, methods {self.methods}."


class Gap(Struct, omit_defaults=True):
    """What a method lacks. `lines` never ran. `branches` are the lines of blocks that never ran."""

    label: str
    path: str
    line: int
    never_ran: bool = False
    lines: list[int] = []
    branches: list[int] = []


def line_counts(methods: Iterable[MethodCoverage]) -> dict[tuple[str, int], int]:
    """By path and line, since two methods may share one."""
    counts: dict[tuple[str, int], int] = {}
    for method in methods:
        for line, count in method.lines().items():
            counts[method.path, line] = max(count, counts.get((method.path, line), 0))
    return counts


def sums_of(methods: list[MethodCoverage], name: str | None = None) -> Sums:
    return Sums(
        Share.of(line_counts(methods).values()),
        Share.of(block.count for each in methods for block in each.blocks),
        Share.of(each.count for each in methods),
        name,
    )


def grouped(
    methods: list[MethodCoverage], key: Callable[[MethodCoverage], str]
) -> dict[str, list[MethodCoverage]]:
    groups: dict[str, list[MethodCoverage]] = {}
    for each in methods:
        groups.setdefault(key(each), []).append(each)
    return groups


def sums_by(methods: list[MethodCoverage], key: Callable[[MethodCoverage], str]) -> list[Sums]:
    """Those with the most lines that never ran come first."""
    sums = [sums_of(members, name) for name, members in grouped(methods, key).items()]
    return sorted(sums, key=lambda each: (each.lines.covered - each.lines.total, each.name))


def gaps_in(methods: list[MethodCoverage]) -> list[Gap]:
    gaps = []
    for each in methods:
        lines = [line for line, count in each.lines().items() if not count]
        branches = sorted({block.line for block in each.blocks if not block.count})
        if not each.count:
            gaps.append(Gap(each.label, each.path, each.line, never_ran=True))
        elif lines or branches:
            gaps.append(Gap(each.label, each.path, each.line, lines=lines, branches=branches))
    return gaps


def shortfall(coverage: Coverage, least_percent: float) -> str | None:
    lines = sums_of(coverage.methods).lines
    if coverage.unmeasured:
        return (
            f"The image has other source than the files for {some(coverage.unmeasured, 3)}, so the files' "
            "coverage is not known. See `stlive drift`."
        )
    if not lines.total:
        return f"No method was measured, so coverage is not {least_percent:g}%."
    if lines.covered * 100 < least_percent * lines.total:
        return f"The tests ran {lines.percent:g}% of the lines, which is under {least_percent:g}%."
    return None
