"""Listing, running and debugging tests.

A target is a package, a class, `Class>>selector`, a test's id, a path, or a pattern with `*`.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.runs import Check, Run
from pharo_server.wire.messages.sync import NoteSilentChanges
from pharo_server.wire.messages.testing import FindTests, ListTests, RunningTests
from st_ops.coverage.model import CoverageWanted
from st_ops.image import Image
from st_ops.running.basis import Basis
from st_ops.running.execution import Ran, RunOptions, execute_on
from st_ops.testing.batch import Batch, basis_for, no_tests
from st_ops.testing.fresh_runs import run_confirmed, run_fresh
from st_ops.testing.report import Case, TestReport, case_of
from st_ops.testing.selection import select
from st_sync.model.report import SyncReport

_MOST_CASES = 1000


class CaseName(Struct):
    id: str
    case: str


class Listed(Struct):
    tests: list[Case]
    total: int
    basis: Basis


class Reached(Struct):
    """`outdated` counts the tests that have not run with tracking on the present code."""

    tests: list[Case]
    total: int
    outdated: int


def tests_reaching(
    image: Image, class_name: str, class_side: bool, selector: str, offset: int, limit: int
) -> Reached:
    """Those that entered the method in their last run of the affected tests. No test is run."""
    from st_sync.model.texts import method_key

    image.prepare()
    found = image.call(FindTests(method_key(class_name, class_side, selector)))
    shown = [case_of(image, each) for each in found.tests[offset : offset + limit]]
    return Reached(shown, len(found.tests), found.outdated)


def list_tests(image: Image, targets: list[str], offset: int, limit: int) -> Listed:
    report = image.prepare()
    selected = select(image, targets)
    found = [] if selected.targets is None else image.call(ListTests(selected.targets))
    shown = [case_of(image, each) for each in found[offset : offset + limit]]
    return Listed(shown, len(found), basis_for(image, report, selected, ()))


def parameter_cases(image: Image, class_names: list[str]) -> dict[tuple[str, str], list[CaseName]]:
    """By class and selector, as the image has them now. It leaves out a class that cannot list its tests."""
    cases: dict[tuple[str, str], list[CaseName]] = {}
    for name in class_names:
        with suppress(StliveError):
            for test in image.call(ListTests([name])):
                named = cases.setdefault((test.class_name, test.selector), [])
                if test.case is not None:
                    named.append(CaseName(test.id, test.case))
    return {key: named for key, named in cases.items() if len(named) <= _MOST_CASES}


def run_tests(
    image: Image,
    targets: list[str],
    *,
    only_failed: bool = False,
    only_affected: bool = False,
    since: str | None = None,
    fresh: bool = False,
    coverage: CoverageWanted | None = None,
    timeout_ms: int | None = None,
    accept: Collection[str] = (),
    keep_sessions: bool = True,
    details: bool = False,
    on_results: Callable[[list[Case]], None] | None = None,
) -> TestReport:
    """Run tests as SUnit does, and keep a suspended session for each of the first causes of failure.

    With `fresh` they run only in an image of their own, and the project's is not started. `since` is a git
    revision, and implies `only_affected`. See `Batch` for the rest.
    """
    only_affected = only_affected or since is not None
    if only_affected and only_failed:
        raise StliveError("usage", "The affected tests include those that failed. Ask for one or the other.")
    if coverage is not None and not 0 <= (coverage.fail_under or 0) <= 100:
        raise StliveError(
            "usage", f"The least coverage is a percentage from 0 to 100, not {coverage.fail_under:g}."
        )
    batch = Batch(
        targets=targets,
        only_failed=only_failed,
        only_affected=only_affected,
        coverage=coverage,
        timeout_ms=timeout_ms,
        accept=accept,
        keep_sessions=keep_sessions,
        details=details,
        on_results=on_results,
    )
    if since is not None:
        from st_ops.testing.revisions import differences_since

        batch.since = differences_since(image.project, since)
    report = run_fresh(image, batch) if fresh else run_confirmed(image, batch)
    if coverage is not None and report.coverage is not None and not report.interrupted:
        from st_ops.coverage import stored, summary

        stored.keep(image.instance, report.coverage)
        if coverage.fail_under is not None:
            report.too_little_coverage = summary.shortfall(report.coverage, coverage.fail_under)
    return report


def check_tests(image: Image, targets: list[str], *, accept: Collection[str] = ()) -> None:
    """Refuses what `debug_tests` would refuse, and runs nothing."""
    with _tests_to_debug(image, image.report, targets, accept) as (tests, _):
        image.call(Check(tests))


def debug_tests(
    image: Image,
    targets: list[str],
    options: RunOptions,
    *,
    stop_on_entry: bool = False,
    keep_alive: bool = False,
) -> Ran:
    """Run tests in one session, which stops at the first failure or breakpoint."""
    report = image.prepare()
    if image.call(NoteSilentChanges()):
        report = image.prepare()
    with _tests_to_debug(image, report, targets, options.accept) as (tests, basis):
        return execute_on(
            image, Run(tests, keep_alive=keep_alive, stop_on_entry=stop_on_entry), options, basis
        )


@contextmanager
def _tests_to_debug(
    image: Image, report: SyncReport, targets: list[str], accepted: Collection[str]
) -> Iterator[tuple[RunningTests, Basis]]:
    """If they are not found, a load that failed is the likely cause, and is named."""
    selected = select(image, targets)
    basis = basis_for(image, report, selected, accepted)
    try:
        if selected.targets is None:
            raise no_tests(image, targets, selected)
        yield RunningTests(selected.targets, selected.timeout_ms), basis
    except StliveError as error:
        if error.code != "not_found" or (objection := basis.objection()) is None:
            raise
        raise StliveError("unreliable", f"{objection} {error.message}") from None
