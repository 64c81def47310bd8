"""Drift, as `drift`, `save --verify` and `watch` answer it."""

from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Result
from st_cli.answers.paging import next_offset
from st_cli.answers.text import lines, more, place
from st_cli.line.catalog import Option
from st_ops.data import Drift, Problem, SyncReport
from st_ops.text import count, cut

Packages = Annotated[list[str] | None, "only this package (may be repeated)", Option(metavar="NAME")]
Folder = Annotated[
    str | None, "a folder of Tonel packages (default: the project's sources)", Option(metavar="DIR")
]

SHOWN = 50
DIFF_LIMIT = 8000


class DriftInfo(Result, rename={"class_name": "class"}):
    class_name: str | None
    selector: str | None
    state: str
    change: str
    label: str
    message: str
    class_side: bool = False
    package: str | None = None
    path: str | None = None
    line: int | None = None
    diff: str | None = None
    likely_renames: dict[str, str] = {}

    @classmethod
    def of(cls, each: Drift, with_diff: bool = False) -> "DriftInfo":
        diff = cut(each.diff(), DIFF_LIMIT) if with_diff else None
        where = each.class_side, each.package, each.path, each.line
        return cls(
            each.class_name,
            each.selector,
            each.state,
            each.change,
            each.label,
            each.message,
            *where,
            diff,
            dict(each.likely_renames),
        )

    def text(self) -> str:
        head = f"{self.state}  {self.label}  {place(self.path, self.line)}".rstrip()
        return lines(head, f"    {self.message}", self.diff)


class DriftResult(Result):
    drift: list[DriftInfo]
    total: int
    next_offset: int | None = None
    problems: tuple[str, ...] = ()
    settled: tuple[str, ...] = ()
    copies: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def text(self) -> str:
        return lines(
            lines(
                *(f"settled  {each}" for each in self.settled),
                *(f"the file as it was: {place(each)}" for each in self.copies),
                *(each.text() for each in self.drift),
                more(self.next_offset, self.total),
                *self.problems,
            )
            or "Files and image are in step.",
            *self.warnings,
        )

    def failure(self) -> StliveError | None:
        if self.total:
            return StliveError("drift", f"Files and image differ in {count(self.total, 'definition')}.")
        return StliveError("drift", "Some files cannot be loaded.") if self.problems else None


def drift_result(report: SyncReport, with_diff: bool, offset: int, limit: int) -> DriftResult:
    total = len(report.drift)
    page = [DriftInfo.of(each, with_diff) for each in report.drift[offset : offset + limit]]
    return DriftResult(
        page,
        total,
        next_offset(offset, len(page), total),
        problems=tuple(problem_line(each) for each in report.errors[:SHOWN]),
        warnings=tuple(problem_line(each) for each in report.problems if each.severity == "warning")[:SHOWN],
    )


def problem_line(problem: Problem) -> str:
    return f"{place(problem.path, problem.line)}:{problem.column}: {problem.severity}: {problem.message}"
