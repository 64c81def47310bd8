"""One run of tests in one image, which goes on from failures and breakpoints."""

import threading
from collections import deque
from collections.abc import Callable, Collection

from msgspec import Struct
from msgspec.structs import asdict, replace

from pharo_server import waiting
from pharo_server.errors import StliveError
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.sync import Loaded, NoteSilentChanges
from pharo_server.wire.messages.testing import (
    Differences,
    RunAffectedTests,
    RunTests,
    RunTrackedTests,
    Trial,
    Trials,
    TrialsEnded,
)
from st_ops.code.changes import load_of
from st_ops.code.missing import why_missing
from st_ops.coverage.model import CoverageWanted
from st_ops.image import Image, wait_for
from st_ops.running.basis import Basis, Mismatch, basis_of, mismatches_in, misplaced
from st_ops.testing import examples
from st_ops.testing.left_out import misplaced_files
from st_ops.testing.report import Case, TestReport, case_after, mark, report_of
from st_ops.testing.selection import Selected, select
from st_sync.model.report import SyncReport

KEPT_SESSIONS = 10
_CHANGED = "It was loaded from a file that changed while the tests ran. Run them again."


class Batch(Struct, kw_only=True):
    """`timeout_ms` replaces each class's default limit; 0 means none.

    With `details` the report has every test and every group. `on_results` is given the tests as they end, on
    the caller's thread. See `RunAffectedTests` for `only_affected`, `since` and `distrusted`.
    """

    targets: list[str]
    only_failed: bool = False
    only_affected: bool = False
    is_tracked: bool = True
    """Whether a later run of the affected tests is to know of this one."""
    since: Differences | None = None
    distrusted: list[str] = []
    coverage: CoverageWanted | None = None
    timeout_ms: int | None = None
    accept: Collection[str] = ()
    keep_sessions: bool = True
    details: bool = False
    on_results: Callable[[list[Case]], None] | None = None
    is_watched: bool = False
    """Whoever asks will hear of each later save, so the files are not checked again when the run is over."""
    profile: str | None = None
    """The id of a profile that is to sample the tests."""
    notes_types: bool = True


def run_batch(image: Image, report: SyncReport, batch: Batch) -> TestReport:
    """`report` is what `Image.prepare` has just answered."""
    targets, on_results = batch.targets, batch.on_results
    selected = select(image, targets)
    basis = basis_for(image, report, selected, batch.accept)
    request = RunTests(
        selected.targets or [],
        batch.only_failed,
        selected.timeout_ms if batch.timeout_ms is None else batch.timeout_ms,
        KEPT_SESSIONS if batch.keep_sessions else 0,
        stream=True,  # One answer with thousands of results would cost Pharo a full garbage collection.
        profile=batch.profile,
        notes_types=batch.notes_types,
    )
    measurement = None
    if batch.coverage is not None:
        from st_ops.coverage.measuring import Measurement

        measurement = Measurement(image, batch.coverage)
        request.coverage = measurement.request
    if batch.only_affected:
        request = RunAffectedTests(
            **asdict(request),
            distrusted=batch.distrusted,
            since=batch.since,
            announces_answer=batch.is_watched and measurement is None,
        )
    elif batch.is_tracked and batch.profile is None:
        request = RunTrackedTests(**asdict(request))
    cases: list[Case] = []

    def describe(trials: list[Trial]) -> None:
        batch = [case_after(image, each) for each in trials]
        cases.extend(batch)
        if on_results is not None:
            mark(batch, basis)
            on_results(batch)

    on_trials = describe if on_results is not None else lambda _: None
    trials = Trials([], [], interrupted=False)
    changed: list[Mismatch] = []
    try:
        if selected.targets is not None:
            trials, changed = _run(image, request, on_trials, checks_files=not batch.is_watched)
        if not (
            trials.results or trials.left_out or batch.only_failed or trials.interrupted or basis.blocking
        ):
            raise no_tests(image, targets, selected)
    except StliveError as error:
        if error.code != "not_found" or not basis.blocking:
            raise
        basis = basis.plus([Mismatch("missing", ", ".join(targets), error.message, blocking=True)], ())
    if batch.details and on_results is None:
        describe(trials.results)
    result = report_of(
        image, trials, basis.plus(changed, batch.accept), cases, None if batch.details else KEPT_SESSIONS
    )
    result.selected_by, result.left_out = selected.selected_by, trials.left_out
    if measurement is not None and trials.coverage is not None:
        result.coverage = measurement.coverage_from(trials.coverage)
    return result


def basis_for(image: Image, report: SyncReport, selected: Selected, accepted: Collection[str]) -> Basis:
    if image.follows_files:
        basis = basis_of(image, report, accepted)
        left_out = [misplaced(each, image.project.folder) for each in report.misplaced_files]
    else:
        from st_sync.saving.drift import examine

        # The user chose not to load what is new in the files. What could not be loaded is another matter.
        found = mismatches_in(examine(image.syncer), image.project.folder)
        basis = Basis(image.runtime).plus(found, [*accepted, "file_ahead"])
        left_out = list(misplaced_files(image.project))
    return basis.plus([*selected.mismatches, *left_out], accepted)


def _run(
    image: Image, request: RunTests, on_trials: Callable[[list[Trial]], None], *, checks_files: bool
) -> tuple[Trials, list[Mismatch]]:
    """The results, and the ways in which the files or the image changed before the run was over."""
    loaded: dict[str, None] = {}
    after: list[Mismatch] = []

    def note(event: Loaded) -> None:
        load = load_of(event)
        loaded.update(dict.fromkeys([*load.compiled, *load.removed]))

    # On a connection of its own, so that no other run's events are mixed in, and the run ends with this call.
    with image.instance.connect() as client:
        client.expect(Loaded, note)  # `_stream` subscribes to it along with the results.
        trials = _stream(client, request, on_trials)
        if checks_files and image.follows_files and not trials.interrupted:
            # A watcher may load a saved file just before this sync, which then finds nothing to do.
            # Events tell of both loads, and have all come once the image has answered on their connection.
            client.call(NoteSilentChanges())
            after = list(mismatches_in(image.sync(), image.project.folder))
            client.call(Info())
    return trials, [
        *(Mismatch("changed_meanwhile", each, _CHANGED, blocking=True) for each in loaded),
        *after,
    ]


def _stream(client: Client, request: RunTests, on_trials: Callable[[list[Trial]], None]) -> Trials:
    """Describing a result may ask the image, which the connection's own thread must not wait for."""
    batches: deque[TrialsEnded | None] = deque()
    results: list[Trial] = []
    arrived = threading.Event()

    def put(batch: TrialsEnded | None) -> None:
        results.extend(batch.results if batch else ())
        batches.append(batch)
        arrived.set()

    client.listen(TrialsEnded, put)
    pending = client.send(request, on_answer=lambda: put(None))

    def drain() -> Trials:
        """It is called again after Ctrl-C, so the wait takes nothing out, and the end stays."""
        while True:
            arrived.clear()
            if not batches:
                waiting.wait(arrived)
            elif (batch := batches[0]) is None:
                return replace(pending.result(), results=results)
            elif batch.answer is not None:
                return replace(batch.answer, results=results)
            else:
                batches.popleft()
                on_trials(batch.results)

    return wait_for(pending, drain)


def no_tests(image: Image, targets: list[str], selected: Selected) -> StliveError:
    if targets and all(map(examples.is_of_examples, targets)) and not selected.mismatches:
        places = (
            ", ".join(each.removesuffix(examples.ALL) for each in targets) or "the application's packages"
        )
        return StliveError("not_found", f"There are no examples in {places}. {examples.ADVICE}")
    where = f"in {', '.join(targets)}" if targets else "in the application's packages"
    if selected.selected_by:
        where = f"among those that {selected.selected_by} selects"
    advice = " ".join(map(str, selected.mismatches)) or why_missing(image.project)
    advice = advice or "A test is a method named test… in a subclass of TestCase."
    return StliveError("not_found", f"There are no tests {where}. {advice}")
