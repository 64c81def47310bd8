"""`test`: listing, running and debugging SUnit tests."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pharo_server.errors import StliveError
from pharo_server.wire.messages.runs import Run
from pharo_server.wire.messages.testing import ListTests, RunningTests, RunTests, Trial, TrialsEnded
from st_cli.answers import Result
from st_cli.catalog import Option, command
from st_cli.missing import why_missing
from st_cli.outcomes import TIMEOUT_MS, Full, Ran, Timeout, execute
from st_cli.paging import Limit, Offset, next_offset
from st_cli.shell import Shell
from st_cli.sunit_report import GROUPS_SHOWN, Case, Report, case_after, case_of, report_of
from st_cli.wording import lines, more, place, table

Targets = Annotated[
    list[str] | None,
    "a package, a class or Class>>selector (default: all of the application's tests)",
    Option(metavar="TARGET"),
]


class Cases(Result):
    tests: list[Case]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        rows = [(each.id, place(each.path, each.line)) for each in self.tests]
        return lines(table(rows), more(self.next_offset, self.total)) or "No tests."


@command("test list", "test list --text", "test list Demo-Tests --limit 1000")
def list_tests(shell: Shell, targets: Targets = None, *, offset: Offset = 0, limit: Limit = 50) -> Cases:
    """List tests, with their files and lines."""
    found = shell.image().call(ListTests(targets or []))
    shown = [case_of(shell, each) for each in found[offset : offset + limit]]
    return Cases(shown, len(found), next_offset(offset, len(shown), len(found)))


@command(
    "test run",
    "test run",
    "test run Demo-Tests --junit report.xml",
    "test run 'CartTest>>testTotalAddsPrices'",
    "test run --failed",
)
def run_tests(
    shell: Shell,
    targets: Targets = None,
    *,
    failed: Annotated[bool, "only the tests that failed when they last ran"] = False,
    timeout: Annotated[
        int | None, "each test's limit (default: its class's, 10000)", Option(metavar="MS")
    ] = None,
    details: Annotated[bool, "also list every test with its outcome"] = False,
    stream: Annotated[bool, "print a line for each test as it ends"] = False,
    junit: Annotated[str | None, "also write JUnit XML to this file", Option(metavar="FILE")] = None,
    no_session: Annotated[bool, "keep no session"] = False,
) -> Report:
    """Run tests, each in a process of its own and with a time limit.

    Failures are grouped by cause, and one session of each group is kept for `stlive debug`.
    """
    shell.image()
    keep = 0 if no_session else GROUPS_SHOWN
    with _streaming(shell, stream):
        trials = shell.wait_for(RunTests(targets or [], failed, timeout, keep, stream))
    if not trials.results and not failed and not trials.interrupted:
        where = f"in {', '.join(targets)}" if targets else "in the application's packages"
        advice = why_missing(shell) or "A test is a method named test… in a subclass of TestCase."
        raise StliveError("not_found", f"There are no tests {where}. {advice}")
    report = report_of(shell, trials, details)
    cases = [case_after(shell, each) for each in trials.results] if details or junit else []
    report.tests = cases if details else None
    if junit:
        from pathlib import Path

        from st_cli.junit import write_junit

        write_junit(cases, Path(shell.path(junit)))
    return report


@command("test debug", "test debug 'CartTest>>testTotalAddsPrices'", "test debug CartTest --pause")
def debug_tests(
    shell: Shell,
    target: Annotated[str, "a package, a class or Class>>selector"],
    *,
    pause: Annotated[bool, "stop at the first test's first statement"] = False,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
) -> Ran:
    """Run tests in one session, which stops at the first failure or breakpoint."""
    shell.image()
    return execute(shell, Run(RunningTests([target]), stop_on_entry=pause), timeout, full)


@contextmanager
def _streaming(shell: Shell, wanted: bool) -> Iterator[None]:
    """Locating a test asks the image, which the connection's own thread must not wait for."""
    if not wanted:
        yield
        return
    from concurrent.futures import ThreadPoolExecutor

    def show(trial: Trial) -> None:
        shell.emit(case_after(shell, trial))

    with ThreadPoolExecutor(1) as printer:

        def heard(event: TrialsEnded) -> None:
            for each in event.results:
                printer.submit(show, each)

        shell.running().listen(TrialsEnded, heard)
        yield
