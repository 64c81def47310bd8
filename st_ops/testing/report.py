"""The verdict on a run of tests. Every front shows this one, and counts nothing itself."""

import contextlib
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.runs import TestEnd
from pharo_server.wire.messages.testing import Trial, Trials
from pharo_server.wire.messages.verdicts import ImageTest, TestOutcome
from st_ops.coverage.model import Coverage
from st_ops.image import Image
from st_ops.running.basis import Basis
from st_ops.running.stops import MESSAGE_LIMIT, FrameInfo, cause_of, frame_info, headline
from st_ops.testing.examples import comment_of
from st_ops.testing.inequality import Difference, inequality_of
from st_ops.testing.left_out import misplaced_files
from st_ops.text import count, cut, with_line_feeds

Status = Literal["passed", "failed", "errored", "skipped"]
Verdict = Literal["passed", "failed", "unreliable", "interrupted"]

STATUSES: dict[TestOutcome, Status] = {
    "passed": "passed",
    "expected_failure": "passed",
    "skipped": "skipped",
    "failed": "failed",
    "unexpected_pass": "failed",
    "error": "errored",
    "timeout": "errored",
}
_RED = frozenset(outcome for outcome, status in STATUSES.items() if status in ("failed", "errored"))
_TESTS_NAMED = 5


class Case(Struct, omit_defaults=True, dict=True, rename={"class_name": "class"}):
    """One test. `path` and `line` are its method's; `failed_line` is the line of it that did not end.

    `outcome` is SUnit's. `status` is the mark that a user is to see, which is never `passed` in an unreliable
    run. `expected`, `actual` and `differences` are those of an `Inequality`.
    """

    id: str
    class_name: str
    selector: str
    package: str
    path: str | None
    line: int | None
    case: str | None = None
    outcome: TestOutcome | None = None
    status: Status | None = None
    ms: int | None = None
    type: str | None = None
    message: str | None = None
    failed_line: int | None = None
    group: int | None = None
    output: str = ""
    expected: str | None = None
    actual: str | None = None
    differences: list[Difference] = []

    @property
    def listings(self) -> tuple[str, str] | None:
        """`expected` and `actual` as texts for a diff. They are long, so they are no field."""
        return getattr(self, "_listings", None)

    def note_failure(self, image: Image, end: Trial | TestEnd) -> None:
        if end.test_frame is not None:
            with contextlib.suppress(StliveError):
                frame = frame_info(image, end.test_frame)
                self.failed_line = frame.line if frame.path == self.path else None
        if end.inequality is not None:
            found = inequality_of(end.inequality)
            self.expected, self.actual, self.differences = found.expected, found.actual, found.differences
            self._listings = found.expected_listing, found.actual_listing

    @property
    def is_red(self) -> bool:
        return self.outcome in _RED

    @property
    def headline(self) -> str:
        """What to show beside it."""
        return headline(None if self.outcome == "failed" else self.type, self.message)


class Group(Struct, omit_defaults=True):
    """The failures that have one cause. `tests` names the first few. The details are the first one's."""

    type: str
    message: str
    count: int
    tests: list[str]
    session: str | None
    first_application_frame: FrameInfo | None
    expected: str | None = None
    actual: str | None = None
    differences: list[Difference] = []


class TestReport(Struct):
    """`ran` leaves out skipped tests. `failed` counts errors, timeouts and unexpected passes too.

    `groups` and `tests` hold as much as was asked for. `selected_by` is the CI spec, if that chose the tests.
    """

    basis: Basis
    ran: int
    passed: int
    failed: int
    skipped: int
    expected_failures: int
    interrupted: bool = False
    groups: list[Group] = []
    more_groups: int = 0
    tests: list[Case] = []
    selected_by: str | None = None
    fresh: bool = False
    """The outcomes are those of an image that had just loaded the files."""
    left_out: int | None = None
    """In a run of the affected tests: how many others there are. They have passed, and would again."""
    coverage: Coverage | None = None
    too_little_coverage: str | None = None
    """Why the run fails whatever its verdict."""

    @property
    def verdict(self) -> Verdict:
        """`unreliable`: no test failed, but they did not run on the files' code."""
        if self.interrupted:
            return "interrupted"
        return "failed" if self.failed else "unreliable" if self.basis.blocking else "passed"

    def error(self) -> StliveError | None:
        """None only if the verdict is `passed`, with the coverage that was asked for."""
        objection = self.basis.objection()
        if self.interrupted:
            return StliveError("interrupted", f"Interrupted after {count(self.ran, 'test')}.")
        if self.failed:
            message = f"{self.failed} of {count(self.ran, 'test')} failed."
            return StliveError("tests_failed", f"{message} {objection}" if objection else message)
        if objection:
            return StliveError("unreliable", objection)
        return StliveError("coverage_too_low", self.too_little_coverage) if self.too_little_coverage else None

    def session_of(self, case: Case) -> str | None:
        """The suspended session that was kept for the cause of its failure."""
        if case.group is None or case.group >= len(self.groups):
            return None
        return self.groups[case.group].session

    def summary(self) -> str:
        numbers = {
            "failed": self.failed,
            "skipped": self.skipped,
            "failed as expected": self.expected_failures,
            "left out as unaffected": self.left_out,
        }
        counts = [
            f"{self.ran} ran",
            f"{self.passed} passed",
            *(f"{n} {what}" for what, n in numbers.items() if n),
        ]
        remark = (
            " (interrupted)"
            if self.interrupted
            else ", but not on the files' code" * bool(self.basis.blocking)
        )
        return ", ".join(counts) + remark

    def summary_with_runtime(self) -> str:
        return f"{self.summary()}. Ran {'in a fresh image, ' * self.fresh}on {self.basis.runtime_name}."


def report_of(
    image: Image, trials: Trials, basis: Basis, cases: list[Case], group_limit: int | None
) -> TestReport:
    report = _counted([each.outcome for each in trials.results], basis, cases)
    sessions = trials.sessions[:group_limit]
    members: list[list[Trial]] = [[] for _ in trials.sessions]
    for each in trials.results:
        if each.group is not None:
            members[each.group].append(each)
    report.groups = [_group(image, each, session) for each, session in zip(members, sessions, strict=False)]
    report.more_groups, report.interrupted = len(trials.sessions) - len(sessions), trials.interrupted
    return report


def report_of_debugged(
    image: Image, ends: list[TestEnd], basis: Basis, accepted: Collection[str]
) -> TestReport:
    cases = [case_of(image, each.test) for each in ends]
    for case, end in zip(cases, ends, strict=True):
        case.outcome, case.message = end.outcome, end.message and with_line_feeds(end.message)
        case.note_failure(image, end)
    return _counted(
        [each.outcome for each in ends], basis.plus(misplaced_files(image.project), accepted), cases
    )


def case_of(image: Image, test: ImageTest) -> Case:
    case = Case(test.id, test.class_name, test.selector, test.package, None, None, test.case)
    with contextlib.suppress(StliveError):  # A test that cannot be placed is still a test.
        if found := (
            comment_of(image, test)
            if test.example
            else image.locator.method_location(test.defined_in, False, test.selector, package=test.package)
        ):
            case.path, case.line = found.path, found.line
    return case


def case_after(image: Image, trial: Trial) -> Case:
    case = case_of(image, trial.test)
    case.outcome, case.ms, case.group, case.message = trial.outcome, trial.ms, trial.group, trial.message
    case.output = with_line_feeds(trial.output)
    if trial.stop is not None:
        cause = cause_of(trial.stop)
        case.type, case.message = cause.type, cause.message
    case.note_failure(image, trial)
    return case


def mark(cases: Sequence[Case], basis: Basis) -> None:
    """Give each its `status`. A test that was asked for and is missing casts no doubt on the others."""
    doubts = Basis(
        basis.runtime, [each for each in basis.blocking if each.kind not in ("missing", "not_loaded")]
    )
    objection = doubts.objection()
    for each in cases:
        each.status = each.outcome and STATUSES[each.outcome]
        if objection and each.status == "passed":
            each.status, each.message = "errored", f"It passed, but that proves nothing. {objection}"


def _counted(outcomes: list[TestOutcome], basis: Basis, cases: list[Case]) -> TestReport:
    mark(cases, basis)
    counts = Counter(outcomes)
    return TestReport(
        basis,
        ran=len(outcomes) - counts["skipped"],
        passed=counts["passed"],
        failed=sum(counts[each] for each in _RED),
        skipped=counts["skipped"],
        expected_failures=counts["expected_failure"],
        tests=cases,
    )


def _group(image: Image, members: list[Trial], session: str | None) -> Group:
    first, ids = members[0], [each.test.id for each in members[:_TESTS_NAMED]]
    kind = "UnexpectedPass" if first.outcome == "unexpected_pass" else "Error"
    group = Group(kind, cut(first.message or "", MESSAGE_LIMIT), len(members), ids, session, None)
    if first.stop is not None:
        cause, frame = cause_of(first.stop, full=False), first.stop.first_application_frame
        group.type, group.message = cause.type, cause.message
        with contextlib.suppress(StliveError):
            group.first_application_frame = frame_info(image, frame) if frame else None
    if first.inequality is not None:
        found = inequality_of(first.inequality)
        group.expected, group.actual, group.differences = found.expected, found.actual, found.differences
    return group
