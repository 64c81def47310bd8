"""Running tests in a fresh image: on request, or because the running one may hold stale class-side state."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager

from msgspec.structs import replace

from pharo_server.errors import StliveError
from pharo_server.wire.messages.class_state import Alterations, Suspect, TrustState
from pharo_server.wire.messages.pharo import Baselines, BaselineState
from pharo_server.wire.messages.testing import NoteOutcomes
from st_ops.code.altered_state import is_doubted, left_by_tests, no_longer_doubted, set_by_other_code
from st_ops.code.class_state import as_mismatches, suspects_in, without_those_alike
from st_ops.image import Image
from st_ops.running.basis import Mismatch
from st_ops.testing.batch import Batch, run_batch
from st_ops.testing.report import Case, TestReport, mark
from st_ops.text import count
from st_sync.loading.baseline_changes import loaded_by_hand
from st_sync.model.report import SyncReport


def run_fresh(image: Image, batch: Batch) -> TestReport:
    """If the project's image runs, its unsaved edits go along."""
    from st_ops.starting.presence import is_running

    if batch.only_failed:
        raise StliveError("usage", "A fresh image knows of no failed tests. Name them, or run all.")
    with _fresh_like(image, is_running=is_running(image.instance)) as fresh:
        result = _naming(_run_in(fresh, batch), _loaded_by_hand(fresh, fresh.call(BaselineState(brief=True))))
    result.left_out = 0 if batch.only_affected else None  # No test has run there before.
    return result


def run_confirmed(image: Image, batch: Batch, synced: SyncReport | None = None) -> TestReport:
    """In the running image. If its state may be stale, a fresh one runs the tests again, and decides.

    `synced` is the report of a sync that has just been made, and saves another.
    """
    report = synced or image.prepare()
    if any(each.code == "baseline" for each in report.errors):
        from st_ops.managing.baselines import retry_failed_load

        report = retry_failed_load(image)
    suspects, accepted = _suspects(image, batch.accept)
    altered = image.call(Alterations())
    leftovers = left_by_tests(altered, batch.accept)
    if suspects:
        distrusted = sorted({each.name for each in suspects})
        warm = run_batch(image, report, replace(batch, details=True, on_results=None, distrusted=distrusted))
        result = _confirm(image, warm, suspects, batch, leftovers)
    elif leftovers and image.follows_files:
        result = _run_doubting(image, report, batch, set(altered.doubted_tests), leftovers)
    else:
        result = run_batch(image, report, batch)
    return _naming(result, [*accepted, *set_by_other_code(altered)])


def _run_doubting(
    image: Image, report: SyncReport, batch: Batch, doubted: set[str], leftovers: list[Mismatch]
) -> TestReport:
    """A doubted test that passes now may do so only on the `leftovers` of an earlier run."""

    def is_held(case: Case) -> bool:
        return is_doubted(case.id, doubted) and not case.is_red

    warm = run_batch(image, report, _telling_only(replace(batch, details=True), lambda e: not is_held(e)))
    told = {each.id: each.outcome for each in warm.tests if not is_held(each)}
    if len(told) == len(warm.tests):
        return warm
    rest = _telling_only(batch, lambda each: each.outcome != told.get(each.id))
    return _confirm(image, warm, [], rest, leftovers)


def _telling_only(batch: Batch, is_told: Callable[[Case], bool]) -> Batch:
    if (on_results := batch.on_results) is None:
        return batch
    return replace(batch, on_results=lambda cases: on_results(list(filter(is_told, cases))))


def confirm_debugged(
    image: Image, debugged: TestReport, accept: Collection[str], *, run_again: bool
) -> TestReport:
    """For tests that have ended under the debugger. A failure was seen there, so only a pass is confirmed.

    `run_again` is for a pass that proves nothing, because code or values were changed while they ran.
    """
    batch = Batch(targets=[each.id for each in debugged.tests], accept=accept, details=True)
    is_green = debugged.verdict == "passed" and bool(debugged.tests)
    if is_green and run_again:
        return _naming(run_confirmed(image, batch), debugged.basis.mismatches)
    suspects, accepted = _suspects(image, accept)
    altered = image.call(Alterations())
    accepted += set_by_other_code(altered)
    leftovers = left_by_tests(altered, accept)
    has_doubts = image.follows_files and any(is_doubted(e, altered.doubted_tests) for e in batch.targets)
    if is_green and (suspects or (leftovers and has_doubts)):
        return _naming(_confirm(image, debugged, suspects, batch, leftovers), accepted)
    return _naming(debugged, [*as_mismatches(suspects), *accepted])


def doubts_about_a_fix(image: Image, accept: Collection[str]) -> list[Mismatch]:
    """An evaluation cannot be repeated in a fresh image, which lacks its objects. So stale state blocks."""
    suspects, accepted = _suspects(image, accept)
    return [*as_mismatches(suspects, blocking=True), *accepted]


def _suspects(image: Image, accept: Collection[str]) -> tuple[list[Suspect], list[Mismatch]]:
    """Those that call for a fresh image, and those that are only to be named."""
    baselines = image.call(BaselineState(brief=True))
    found = suspects_in(image, baselines)
    accepted = [
        each for each in as_mismatches(found) if each.is_accepted_by(accept) or not image.follows_files
    ]
    doubted = [each for each in found if each.class_name not in {e.name for e in accepted}]
    return doubted, [*accepted, *_loaded_by_hand(image, baselines)]


def _loaded_by_hand(image: Image, baselines: Baselines) -> list[Mismatch]:
    """That is the user's intent, as an unsaved edit is."""
    return [
        Mismatch("loaded_by_hand", name, f"It came from {repository}, where a fresh clone would not look.")
        for name, repository in loaded_by_hand(baselines, image.project).items()
    ]


def _confirm(
    image: Image, warm: TestReport, suspects: list[Suspect], batch: Batch, leftovers: list[Mismatch]
) -> TestReport:
    if warm.interrupted or warm.basis.blocking or not warm.tests:  # A fresh image could not make it green.
        return _instead_of_fresh(warm, as_mismatches(suspects), batch)
    if batch.only_failed or warm.left_out:
        batch = replace(batch, targets=[each.id for each in warm.tests], only_failed=False)
    outcomes = {each.id: each.outcome for each in warm.tests}
    try:
        with _fresh_like(image, is_running=True) as fresh:
            result = _run_in(fresh, replace(batch, details=True))
            others = sum(each.outcome != outcomes.get(each.id) for each in result.tests)
            suspects = without_those_alike(image, fresh, suspects, tests_agree=not others)
    except StliveError as error:
        if error.code == "cancelled":
            raise
        why = f" A fresh image could not confirm the result: {error.message}"
        stale = [
            replace(each, message=each.message + why, blocking=True)
            for each in [*as_mismatches(suspects), *leftovers]
        ]
        return _instead_of_fresh(warm, stale, batch)
    _carry_back(image, warm, result)
    result.left_out = warm.left_out
    stale = as_mismatches(suspects)
    if others:
        stale = [
            replace(e, message=f"{e.message} With it, {count(others, 'test')} ended otherwise.")
            for e in [*stale, *leftovers]
        ]
    result.basis = result.basis.plus([*stale, *warm.basis.mismatches], ())
    return result


def _instead_of_fresh(warm: TestReport, stale: list[Mismatch], batch: Batch) -> TestReport:
    mark(_naming(warm, stale).tests, warm.basis)
    if batch.on_results is not None:
        batch.on_results(warm.tests)
    return warm


def _carry_back(image: Image, warm: TestReport, result: TestReport) -> None:
    """The running image has the sessions, and is the one that remembers which tests failed."""
    sessions = {each.id: warm.session_of(each) for each in warm.tests}
    for group in result.groups:
        group.session = next(filter(None, map(sessions.get, group.tests)), None)
    failed = [each.id for each in result.tests if each.is_red]
    others = [each.id for each in result.tests if not each.is_red]
    image.call(NoteOutcomes(failed, others))
    image.call(TrustState(tests=no_longer_doubted(others, failed)))


def _run_in(fresh: Image, batch: Batch) -> TestReport:
    result = run_batch(
        fresh,
        fresh.prepare(),
        replace(
            batch,
            keep_sessions=False,
            only_affected=False,
            is_tracked=False,
            is_watched=False,
            profile=None,
            notes_types=False,
        ),
    )
    result.fresh = True
    return result


def _fresh_like(image: Image, *, is_running: bool) -> AbstractContextManager[Image]:
    from st_ops.starting.fresh import fresh_image

    if is_running:
        return fresh_image(image.project, image.runtime, like=image)
    return fresh_image(image.project, image.wanted_runtime, like=None)


def _naming(report: TestReport, mismatches: list[Mismatch]) -> TestReport:
    report.basis = report.basis.plus(mismatches, ())
    return report
