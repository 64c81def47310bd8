"""`test`: listing, running and debugging SUnit tests."""

from pathlib import Path
from typing import Annotated

from msgspec.structs import astuple

from st_cli.answers.basis import shown_mismatches
from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.runs import (
    TIMEOUT_MS,
    Accept,
    Full,
    Rested,
    Timeout,
    answer_of,
    options_for,
)
from st_cli.answers.tests import Report, Streamed
from st_cli.answers.text import lines, more, place, table
from st_cli.inputs.targets import Examples, Targets, resolved
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.coverage.model import CoverageWanted
from st_ops.running.basis import Mismatch
from st_ops.testing import runner
from st_ops.testing.report import Case


class Cases(Result):
    tests: list[Case]
    total: int
    next_offset: int | None = None
    mismatches: list[Mismatch] = []
    more_mismatches: int = 0

    def text_has_problems(self) -> bool:
        return True

    def text(self) -> str:
        rows = [(each.id, place(each.path, each.line)) for each in self.tests]
        return lines(
            table(rows) or "No tests.",
            more(self.next_offset, self.total),
            *(f"not as in the files: {each}" for each in self.mismatches),
            f"... and {self.more_mismatches} more: `stlive drift`" if self.more_mismatches else None,
        )


@command("test list", "test list --text", "test list Demo-Tests --limit 1000")
def list_tests(
    shell: Shell,
    targets: Targets = None,
    *,
    examples: Examples = False,
    offset: Offset = 0,
    limit: Limit = 50,
) -> Cases:
    """List tests, with their files and lines."""
    found = runner.list_tests(shell.image, resolved(shell, targets, examples=examples), offset, limit)
    after = next_offset(offset, len(found.tests), found.total)
    return Cases(found.tests, found.total, after, *shown_mismatches(found.basis, is_verdict=True))


@command(
    "test run",
    "test run",
    "test run Demo-Tests --junit report.xml",
    "test run 'CartTest>>testTotalAddsPrices'",
    "test run src/Demo-Tests '*>>testTotal*'",
    "test run --failed",
    "test run --affected",
    "test run --since main",
    "test run --fresh",
    "test run --examples",
    "test run --coverage lcov.info --fail-under 80",
)
def run_tests(
    shell: Shell,
    targets: Targets = None,
    *,
    examples: Examples = False,
    failed: Annotated[bool, "only the tests that failed when they last ran"] = False,
    affected: Annotated[
        bool, "only those that have not passed yet, or that a change since can affect"
    ] = False,
    since: Annotated[
        str | None,
        "the affected tests, and those that changes since this git revision can affect",
        Option(metavar="REV"),
    ] = None,
    fresh: Annotated[bool, "in a new image that is thrown away; the project's is not started"] = False,
    timeout: Annotated[
        int | None, "each test's limit; 0 for none (default: its own, mostly 10000)", Option(metavar="MS")
    ] = None,
    details: Annotated[bool, "also list every test with its outcome"] = False,
    stream: Annotated[bool, "print a line for each test as it ends"] = False,
    junit: Annotated[str | None, "also write JUnit XML to this file", Option(metavar="FILE")] = None,
    coverage: Annotated[
        str | None, "measure coverage, and write LCOV to this file", Option(metavar="FILE")
    ] = None,
    cover: Annotated[
        list[str] | None,
        "measure this package, class or pattern; repeat it for several",
        Option(metavar="NAME"),
    ] = None,
    by_test: Annotated[bool, "measure coverage, and keep it for each test"] = False,
    fail_under: Annotated[
        float | None, "fail if less than this percentage of lines ran", Option(metavar="N")
    ] = None,
    no_session: Annotated[bool, "keep no session"] = False,
    accept: Accept = None,
) -> Report:
    """Run tests as SUnit does. They pass only on the code that is in the files.

    Failures are grouped by cause, and one session of each group is kept for `stlive debug`.
    """
    junit_path, lcov_path = _report_path(shell, "--junit", junit), _report_path(shell, "--coverage", coverage)
    for each in filter(None, [junit_path, lcov_path]):
        if each.is_file():
            each.write_bytes(b"")  # If the run is refused, an earlier green report must not stand for it.
    measures = coverage or cover or by_test or fail_under is not None

    def show(cases: list[Case]) -> None:
        for each in cases:
            shell.emit(Streamed(*astuple(each)))

    shell.interrupt_on_sigterm()  # so that no fresh image is left behind
    report = runner.run_tests(
        shell.image,
        resolved(shell, targets, examples=examples),
        only_failed=failed,
        only_affected=affected,
        since=since,
        fresh=fresh,
        coverage=CoverageWanted(cover or [], by_test, fail_under) if measures else None,
        timeout_ms=timeout,
        accept=accept or (),
        keep_sessions=not no_session,
        details=details or junit_path is not None,
        on_results=show if stream else None,
    )
    if junit_path is not None:
        from st_cli.answers.junit import write_junit

        write_junit(report, junit_path)
    if lcov_path is not None and report.coverage is not None and not report.interrupted:
        from st_cli.answers.lcov import write_lcov

        write_lcov(report.coverage, shell.project.folder, lcov_path)
    return Report.of(report, details=details)


def _report_path(shell: Shell, option: str, name: str | None) -> Path | None:
    """Whoever takes the option for a switch puts a target after it, which must not be overwritten."""
    path = Path(shell.path(name)) if name else None
    if path and (path.suffix == ".st" or path.is_dir()):
        what = "a folder" if path.is_dir() else "source code"
        raise usage_error(f"{option} takes the file to write, and {name} is {what}. Name the report first.")
    return path


@command("test debug", "test debug 'CartTest>>testTotalAddsPrices'", "test debug CartTest --pause")
def debug_tests(
    shell: Shell,
    target: Annotated[str, "a package, a class, Class>>selector, a test's id, a path, or a pattern with *"],
    *,
    examples: Examples = False,
    pause: Annotated[bool, "stop at the first test's first statement"] = False,
    no_record: Annotated[bool, "run at full speed, without a record to look back at"] = False,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
    accept: Accept = None,
) -> Rested:
    """Run tests in one session, which stops at the first failure or breakpoint."""
    targets = resolved(shell, [target], examples=examples)
    options = options_for(timeout, full, accept, record=not no_record)
    ran = runner.debug_tests(shell.image, targets, options, stop_on_entry=pause)
    return answer_of(shell.image, ran, full)
