"""Keeps an image up to the files as they change."""

import logging
import os
import queue
import threading
import time
from collections.abc import Callable

import watchfiles

from pharo_server import waiting
from pharo_server.errors import StliveError, Unreachable
from pharo_server.wire.messages.sync import Changed, Loaded
from st_source.files import layout
from st_sync.loading.syncer import QUIET_SECONDS, Syncer
from st_sync.locating.mirror import Mirror
from st_sync.model.report import Problem, SyncReport
from st_sync.model.texts import Key

_IDLE_SECONDS = 2.0
"""Notifications can be lost, and none come for a linked file or from a network drive: so it also looks."""
_WAITING_SECONDS = 0.5

log = logging.getLogger(__name__)


class Watcher:
    """`on_report` runs on the watcher's thread: once at the start, then whenever there is something new.

    Its reports include what other clients have loaded. `on_files` follows every change to a source file, also
    one that only moves code. The watcher ends with its connection.
    """

    def __init__(
        self,
        syncer: Syncer,
        on_report: Callable[[SyncReport], None],
        on_files: Callable[[], None] = lambda: None,
    ) -> None:
        self._on_files = on_files
        self._syncer = syncer
        self._on_report = on_report
        self._stopped = threading.Event()
        self._ready = threading.Event()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)
        self._news: queue.SimpleQueue[Changed | Loaded] = queue.SimpleQueue()
        self._mirror = Mirror(syncer.project, syncer.client)
        self._last: SyncReport | None = None
        self._due = 0.0

    def start(self) -> None:
        """Returns when the files are watched and the image is up to them."""
        client = self._syncer.client
        client.listen(Changed, self._hear)
        client.listen(Loaded, self._hear)
        client.on_close(self._stopped.set)
        self._thread.start()
        waiting.wait(self._ready)

    def stop(self) -> None:
        self._stopped.set()
        if self._thread.is_alive() and threading.current_thread() is not self._thread:
            self._thread.join()

    def wait(self) -> None:
        """Until it is stopped, or the image is gone."""
        while self._thread.is_alive():
            self._thread.join(waiting.SLICE_SECONDS)

    def _hear(self, event: Changed | Loaded) -> None:
        if not self._stopped.is_set():
            self._news.put(event)

    def _run(self) -> None:
        try:
            polling = False
            while not self._stopped.is_set():
                folders = self._folders()
                try:
                    self._watch(folders, polling)
                except (OSError, RuntimeError) as error:
                    # Either a folder has just gone, or the system has no watch to spare.
                    polling = polling or (
                        not isinstance(error, FileNotFoundError) and folders == self._folders()
                    )
                    log.debug("Watching failed: %s", error)
                    self._stopped.wait(0.02)
        finally:
            self._ready.set()

    def _folders(self) -> dict[str, str]:
        """What to watch, by real path: each package, and with an empty name the folder that holds them."""
        top = sources = self._syncer.sources.folder
        while not os.path.isdir(top) and top != os.path.dirname(top):
            top = os.path.dirname(top)
        packages = {os.path.realpath(each): each.name for each in layout.package_folders(sources)}
        return packages | {os.path.realpath(top): ""}

    def _watch(self, folders: dict[str, str], polling: bool) -> None:
        """Returns when there are other folders to watch."""
        self._due = 0.0
        for batch in watchfiles.watch(
            *folders,
            watch_filter=None,
            debounce=50,
            step=5,
            stop_event=self._stopped,
            rust_timeout=30,
            yield_on_timeout=True,
            recursive=False,
            force_polling=polling or None,
            ignore_permission_denied=True,
        ):
            paths = set()
            for _, path in batch:
                folder, name = os.path.split(path)
                if path in folders or (folders.get(folder) == "" and name[0] != "." and os.path.isdir(path)):
                    return
                if folders.get(folder) and layout.is_source(folder, name):
                    paths.add(f"{folders[folder]}/{name}")
            if paths and self._ready.is_set():
                self._sync(paths)
                self._on_files()
            elif time.monotonic() >= self._due or not self._news.empty():
                self._sync(None)
                self._ready.set()
                if folders != self._folders():
                    return

    def _sync(self, paths: set[str] | None) -> None:
        news = self._take_news()
        try:
            report = self._syncer.sync() if paths is None else self._syncer.sync_files(paths)
            news += self._take_news(loads_only=True)
            self._tell(report, news)
            pause = QUIET_SECONDS if paths else _WAITING_SECONDS if report.waiting else _IDLE_SECONDS
        except Unreachable:
            self._stopped.set()
            return
        except Exception as error:
            if not isinstance(error, StliveError):
                log.exception("Syncing failed")
            problem = Problem(
                self._syncer.sources.folder, 1, 1, f"Syncing failed: {error}", code="load_failed"
            )
            self._tell(SyncReport(problems=[problem]), [])
            pause = _IDLE_SECONDS
        self._due = time.monotonic() + pause

    def _take_news(self, *, loads_only: bool = False) -> list[Changed | Loaded]:
        """An edit that came during a sync is left for the next."""
        news = [self._news.get() for _ in range(self._news.qsize())]
        for each in news:
            if loads_only and isinstance(each, Changed):
                self._news.put(each)
        return [each for each in news if isinstance(each, Loaded) or not loads_only]

    def _tell(self, report: SyncReport, news: list[Changed | Loaded]) -> None:
        edited = {each.change.key for each in news if isinstance(each, Changed)}
        # The events tell of this watcher's own loads as well: each comes before its answer.
        results = [result for each in news if isinstance(each, Loaded) for result in each.results]
        report.compiled = [each.key for each in results if each.outcome == "compiled"]
        report.removed = [each.key for each in results if each.outcome == "removed"]
        report.initialized = [Key.parse(each.key).name for each in results if each.outcome == "initialized"]
        self._mirror.refresh({Key.parse(key).name for key in (*edited, *report.compiled, *report.removed)})
        remaining = SyncReport([], [], report.problems, report.drift, report.waiting)
        remaining.misplaced_files = report.misplaced_files
        if report.changed or edited or remaining != self._last:
            self._last = remaining
            try:
                self._on_report(report)
            except Exception:
                log.exception("A report could not be delivered")
