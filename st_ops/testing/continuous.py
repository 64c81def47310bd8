"""Running the affected tests after each save."""

import queue
from collections.abc import Callable, Collection
from concurrent.futures import Future
from typing import Literal, NamedTuple

from msgspec.structs import replace

from pharo_server import waiting
from pharo_server.errors import StliveError, Unreachable
from st_ops import cancellation
from st_ops.image import Image
from st_ops.task import Task
from st_ops.testing.batch import Batch
from st_ops.testing.fresh_runs import run_confirmed
from st_ops.testing.report import Case, TestReport
from st_sync.model.report import SyncReport
from st_sync.model.texts import Key

_Event = Literal["saved", "ended", "stopped", "gone"]


class Listener(NamedTuple):
    """Each run calls `on_start` with what was loaded for it, and then one of the last three."""

    on_start: Callable[[list[str]], None]
    on_results: Callable[[list[Case]], None] | None
    on_report: Callable[[TestReport], None]
    on_refusal: Callable[[StliveError], None]
    on_superseded: Callable[[], None]


def watch_tests(
    image: Image,
    targets: list[str],
    listener: Listener,
    *,
    accept: Collection[str] = (),
    timeout_ms: int | None = None,
    details: bool = False,
) -> None:
    """Run them now and after each save, until this is cancelled. A save cancels the run that is under way.

    It makes `image` watch the files. No session is kept, since nobody has asked for that run.
    """
    if not image.follows_files:
        raise StliveError(
            "usage", "Tests cannot follow the files while those are not loaded. Leave out --no-sync."
        )

    batch = Batch(
        targets=targets,
        only_affected=True,
        is_watched=True,
        accept=accept,
        timeout_ms=timeout_ms,
        keep_sessions=False,
        details=details,
    )
    _Loop(image, batch, listener).run()


class _Loop:
    def __init__(
        self,
        image: Image,
        batch: Batch,
        listener: Listener,
    ) -> None:
        self._image = image
        self._batch = batch
        self._listener = listener
        self._events: queue.SimpleQueue[tuple[_Event, list[str]]] = queue.SimpleQueue()
        self._task: Task[TestReport] | None = None
        self._due: list[str] | None = []
        """What has been loaded since the last run began, if another is needed."""
        self._obstacles: object = None
        self._synced: SyncReport | None = None
        """The watcher's last report, if the next run need not check every file first."""
        self._doubted: dict[str, Case] = {}
        """The tests that were last shown as passing on other code than the files'."""

    def run(self) -> None:
        self._obstacles = _obstacles_in(self._image.prepare())
        self._image.on_close(lambda: self._post("gone"))
        self._image.watch(self._hear)
        with cancellation.current().interruptible(lambda: self._post("stopped")):
            try:
                while self._step():
                    pass
            finally:
                self._due = []
                if self._task is not None:
                    self._task.stop()

    def _post(self, event: _Event, loaded: Collection[str] = ()) -> None:
        self._events.put((event, list(loaded)))

    def _hear(self, report: SyncReport) -> None:
        """What a test compiles in the image is reported too, and must not start another run."""
        obstacles = self._obstacles if report.waiting else _obstacles_in(report)
        self._synced = report if obstacles == self._obstacles and _is_plain_edit(report) else None
        if report.changed or obstacles != self._obstacles:
            self._obstacles = obstacles
            self._post("saved", [*report.compiled, *report.removed])

    def _step(self) -> bool:
        if self._task is None and self._due is not None and self._events.empty():
            self._start(self._due)
        event, loaded = waiting.take(self._events)
        if event == "gone":
            raise Unreachable("The image has stopped, so the tests no longer follow the files.")
        if event == "saved":
            self._due = [*(self._due or ()), *loaded]
            if self._task is not None:
                self._task.cancel()
        elif event == "ended" and self._task is not None:
            task, self._task = self._task, None
            self._finish(task.future)
        return event != "stopped"

    def _start(self, loaded: list[str]) -> None:
        on_results = self._listener.on_results

        def pass_on(cases: list[Case]) -> None:
            """The test that a cancellation cuts short has not failed."""
            for each in cases:
                self._doubted.pop(each.id, None)
                if each.status == "errored" and not each.is_red:
                    self._doubted[each.id] = each
            if on_results is not None:
                on_results(cases if self._due is None else [each for each in cases if not each.is_red])

        self._due = None
        self._listener.on_start(list(dict.fromkeys(loaded)))
        batch = replace(self._batch, on_results=on_results and pass_on)
        synced, self._synced = self._synced, None
        self._task = Task(lambda: run_confirmed(self._image, batch, synced))
        self._task.future.add_done_callback(lambda _: self._post("ended"))

    def _finish(self, future: Future[TestReport]) -> None:
        try:
            report = future.result()
        except Unreachable:
            raise
        except StliveError as error:
            self._listener.on_refusal(error) if self._due is None else self._listener.on_superseded()
            return
        if any(each.kind == "changed_meanwhile" for each in report.basis.mismatches):
            self._due = self._due or []
        if self._due is not None:
            self._listener.on_superseded()
            return
        if self._doubted and self._listener.on_results is not None and not report.basis.blocking:
            # They have been left out, so their passes stand.
            self._listener.on_results(
                [replace(e, status="passed", message=None) for e in self._doubted.values()]
            )
            self._doubted.clear()
        self._listener.on_report(report)


def _is_plain_edit(report: SyncReport) -> bool:
    """Whether it only compiled methods, which has no bearing on the files that it did not look at."""
    keys = [Key.parse(each) for each in report.compiled]
    return (
        bool(keys)
        and not (report.waiting or report.removed)
        and all(each.kind == "method" and not each.name.startswith("BaselineOf") for each in keys)
    )


def _obstacles_in(report: SyncReport) -> object:
    """What decides a verdict without changing any code, such as a file that does not parse."""
    return (
        report.errors,
        [each for each in report.drift if each.state != "image_ahead"],
        report.misplaced_files,
    )
