"""The answer of `test run`: the verdict, the failures grouped by cause, and each test's outcome."""

from pharo_server.errors import StliveError
from st_cli.answers.basis import mismatches_text, shown_mismatches
from st_cli.answers.coverage import CoveragePage
from st_cli.answers.envelope import Result
from st_cli.answers.text import lines, place, table
from st_ops.running.basis import Mismatch
from st_ops.running.stops import headline
from st_ops.testing.inequality import lines_of
from st_ops.testing.report import Case, Group, TestReport
from st_ops.text import count

_GROUPS_SHOWN = 10


class Streamed(Case, Result):
    """A line of `test run --stream`."""

    def text(self) -> str:
        return f"{self.outcome}  {self.id}"


class Report(Result, dict=True):
    """See `TestReport` for the counts."""

    verdict: str
    runtime: str
    ran: int
    passed: int
    failed: int
    skipped: int
    expected_failures: int
    groups: list[Group]
    more_groups: int = 0
    interrupted: bool = False
    fresh: bool = False
    mismatches: list[Mismatch] = []
    more_mismatches: int = 0
    selected_by: str | None = None
    tests: list[Case] | None = None
    left_out: int | None = None
    coverage: CoveragePage | None = None

    @classmethod
    def of(cls, report: TestReport, *, details: bool) -> "Report":
        groups = report.groups if details else report.groups[:_GROUPS_SHOWN]
        answer = cls(
            report.verdict,
            report.basis.runtime,
            report.ran,
            report.passed,
            report.failed,
            report.skipped,
            report.expected_failures,
            groups,
            more_groups=report.more_groups + len(report.groups) - len(groups),
            interrupted=report.interrupted,
            fresh=report.fresh,
            selected_by=report.selected_by,
            tests=report.tests if details else None,
            left_out=report.left_out,
            coverage=CoveragePage.of(report.coverage) if report.coverage else None,
        )
        answer.mismatches, answer.more_mismatches = shown_mismatches(report.basis, is_verdict=True)
        return answer._keeping(report)

    def _keeping(self, report: TestReport) -> "Report":
        """Beside the fields, so that it is no part of the JSON."""
        self._report = report
        return self

    def failure(self) -> StliveError | None:
        return self._report.error()

    def text_has_problems(self) -> bool:
        return True

    def text(self) -> str:
        parts = [
            self.coverage.text() if self.coverage else "",
            table((each.outcome, each.id, f"{each.ms} ms") for each in self.tests or []),
            *map(_group_text, self.groups),
            f"... and {count(self.more_groups, 'more cause')}: --details" if self.more_groups else "",
            mismatches_text(self.mismatches, self.more_mismatches),
            lines(
                self.selected_by and f"{self.selected_by} chose the tests.",
                self._report.summary_with_runtime(),
                self._report.too_little_coverage,
            ),
        ]
        return "\n\n".join(each for each in parts if each)


def _group_text(group: Group) -> str:
    rest, frame = group.count - len(group.tests), group.first_application_frame
    return lines(
        headline(group.type, group.message),
        *(f"  {each}" for each in lines_of(group.expected, group.actual, group.differences)),
        f"  {frame.label}  {place(frame.path, frame.line)}  {frame.at}" if frame else None,
        f"  in {', '.join(group.tests)}" + (f" and {rest} more" if rest else ""),
        group.session and f"  stlive debug inspect {group.session}",
    )
