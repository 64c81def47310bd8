"""The answer of `test run`: each test's outcome, and the failures grouped by cause."""

from collections import Counter

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.testing import Trial, Trials
from pharo_server.wire.messages.verdicts import ImageTest
from st_cli.answers import Result
from st_cli.outcomes import MESSAGE_LIMIT, FrameInfo, cause_of, frame_info, headline
from st_cli.shell import Shell
from st_cli.wording import count, cut, lines, place, table, with_line_feeds

RED = ("failed", "error", "timeout", "unexpected_pass")
GROUPS_SHOWN = 10
_TESTS_SHOWN = 5


class Case(Result, rename={"class_name": "class"}):
    """`path` and `line` are the test method's; `failed_line` is the line of it that did not end."""

    id: str
    class_name: str
    selector: str
    package: str
    path: str | None
    line: int | None
    outcome: str | None = None
    ms: int | None = None
    type: str | None = None
    message: str | None = None
    failed_line: int | None = None
    group: int | None = None
    output: str = ""

    def text(self) -> str:
        return f"{self.outcome}  {self.id}"


class Group(Struct, omit_defaults=True):
    type: str
    message: str
    count: int
    tests: list[str]
    session: str | None
    first_application_frame: FrameInfo | None

    def text(self) -> str:
        rest = self.count - len(self.tests)
        frame = self.first_application_frame
        return lines(
            headline(self.type, self.message),
            f"  {frame.label}  {place(frame.path, frame.line)}  {frame.at}" if frame else None,
            f"  in {', '.join(self.tests)}" + (f" and {rest} more" if rest else ""),
            self.session and f"  stlive debug inspect {self.session}",
        )


class Report(Result):
    """`ran` leaves out skipped tests. `failed` counts errors, timeouts and unexpected passes too."""

    ran: int
    passed: int
    failed: int
    skipped: int
    expected_failures: int
    groups: list[Group]
    more_groups: int = 0
    interrupted: bool = False
    tests: list[Case] | None = None

    def failure(self) -> StliveError | None:
        if self.interrupted:
            return StliveError("interrupted", f"Interrupted after {count(self.ran, 'test')}.")
        return (
            StliveError("tests_failed", f"{self.failed} of {count(self.ran, 'test')} failed.")
            if self.failed
            else None
        )

    def text(self) -> str:
        numbers = {
            "failed": self.failed,
            "skipped": self.skipped,
            "failed as expected": self.expected_failures,
        }
        summary = f"{self.ran} ran, {self.passed} passed" + "".join(
            f", {n} {what}" for what, n in numbers.items() if n
        )
        parts = [
            table((each.outcome, each.id, f"{each.ms} ms") for each in self.tests or []),
            *(each.text() for each in self.groups),
            f"... and {count(self.more_groups, 'more cause')}: --details" if self.more_groups else "",
            summary + (" (interrupted)" if self.interrupted else ""),
        ]
        return "\n\n".join(each for each in parts if each)


def case_of(shell: Shell, test: ImageTest) -> Case:
    location = shell.locator.method_location(test.defined_in, False, test.selector)
    path, line = (location.path, location.line) if location else (None, None)
    return Case(test.id, test.class_name, test.selector, test.package, path, line)


def case_after(shell: Shell, trial: Trial) -> Case:
    case = case_of(shell, trial.test)
    case.outcome, case.ms, case.group, case.message = trial.outcome, trial.ms, trial.group, trial.message
    case.output = with_line_feeds(trial.output)
    if trial.stop is not None:
        _, case.type, case.message = cause_of(trial.stop, full=True)
    if trial.test_frame is not None:
        frame = frame_info(shell, trial.test_frame)
        case.failed_line = frame.line if frame.path == case.path else None
    return case


def report_of(shell: Shell, trials: Trials, details: bool) -> Report:
    outcomes = Counter(each.outcome for each in trials.results)
    sessions = trials.sessions if details else trials.sessions[:GROUPS_SHOWN]
    groups = [
        _group(shell, [each for each in trials.results if each.group == number], session)
        for number, session in enumerate(sessions)
    ]
    return Report(
        len(trials.results) - outcomes["skipped"],
        outcomes["passed"],
        sum(each.outcome in RED for each in trials.results),
        outcomes["skipped"],
        outcomes["expected_failure"],
        groups,
        len(trials.sessions) - len(groups),
        trials.interrupted,
    )


def _group(shell: Shell, members: list[Trial], session: str | None) -> Group:
    first = members[0]
    kind = "UnexpectedPass" if first.outcome == "unexpected_pass" else "Error"
    message, frame = cut(first.message or "", MESSAGE_LIMIT), None
    if first.stop is not None:
        _, kind, message = cause_of(first.stop)
        frame = first.stop.first_application_frame
    ids = [each.test.id for each in members[:_TESTS_SHOWN]]
    return Group(kind, message, len(members), ids, session, frame_info(shell, frame) if frame else None)
