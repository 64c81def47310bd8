"""A front's hold on a project's image: the connection, starting and recovery, and keeping up with the files.

Every shell call passes through here, so all that is not needed for an unchanged project is imported late.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from pharo_server.errors import StliveError, Unreachable, refuse_embedded
from pharo_server.process.instance import Instance
from pharo_server.wire.client import Client, Pending
from pharo_server.wire.messages.base import Answer, Event, ImageInfo, Info, Request
from pharo_server.wire.messages.runs import Output
from st_ops import cancellation
from st_ops.agent.carrier import Carrier
from st_ops.starting.opening import launch, reach
from st_sync.model.report import SyncReport

if TYPE_CHECKING:
    from st_sync.loading.syncer import Syncer
    from st_sync.loading.watcher import Watcher
    from st_sync.locating.locations import Locator

E = TypeVar("E", bound=Event)


class Image:
    """Making one touches nothing. Once connected, it stays with that run of the image until `close`.

    Any number of threads may call operations on it after `prepare` or `connect` has returned.

    `runtime` is insisted on, and `idle` makes an image that is started here save and quit when it has long
    been left alone. Without `follows_files`, nothing is loaded. `on_report` hears of each sync that an
    operation makes. Nothing is recovered or kept for a `throwaway` image.
    """

    def __init__(
        self,
        instance: Instance,
        *,
        runtime: str | None = None,
        idle: bool = False,
        throwaway: bool = False,
        follows_files: bool = True,
        on_report: Callable[[SyncReport], None] = lambda report: None,
    ) -> None:
        self.instance = instance
        self.project = instance.project
        self.wanted_runtime = runtime
        self.follows_files = follows_files
        self.report = SyncReport()
        """The latest. Its problems and drift are all that were known then."""
        self._idle = idle
        self._throwaway = throwaway
        self._on_report = on_report
        self._client: Client | None = None
        self._is_started = False
        self._runtime: str | None = None
        self._info: ImageInfo | None = None
        self._syncer: Syncer | None = None
        self._locator: Locator | None = None
        self._watcher: Watcher | None = None
        self._carrier: Carrier | None = None

    def __enter__(self) -> Image:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Reaching it

    def connect(self) -> None:
        """To the image as it runs. Starts nothing and loads nothing."""
        if self._client is None:
            try:
                found = self.instance.require_port_file()
            except Unreachable as error:
                from st_ops.starting.rescue import name_lost_code

                raise Unreachable(
                    " ".join([error.message, *name_lost_code(self.project)]), error.code
                ) from None
            self._client, self._runtime = self.instance.connect_to(found), found.runtime

    def join(self) -> None:
        """Like `connect`, but later operations never restart the image either, whatever becomes of it."""
        self.connect()
        self._is_started = True
        self.carrier.offer()

    def start(self, *, gui: bool = False) -> SyncReport:
        """Start or restart the image if need be, and load nothing."""
        with cancellation.current().preparing():
            return self._tell(self._start(gui=gui, check_files=False)[0])

    def prepare(self, *, gui: bool = False, on_progress: Callable[[str], None] | None = None) -> SyncReport:
        """Start the image if need be, and bring it up to the files. Whatever runs or reads code does this.

        The options are for the first call: `gui` opens Pharo's window, and `on_progress` is given what a
        baseline prints as it loads.
        """
        with cancellation.current().preparing():
            if self._is_started:
                return self._tell(self.syncer.sync() if self.follows_files else SyncReport())
            launched, report = self._start(gui=gui, check_files=self.follows_files)
            if on_progress is not None:
                self.show_progress(on_progress)
            try:
                report = report or (self.syncer.sync() if self.follows_files else SyncReport())
            except StliveError as error:
                self.tell(launched.notes)
                if not isinstance(error, Unreachable):
                    raise
                from st_ops.starting.recovery import FATAL_FILES

                raise Unreachable(f"{FATAL_FILES} `--no-sync` starts it without them.", error.code) from error
            report.problems += launched.problems
            report.notes = launched.notes
            return self._tell(report)

    def prepare_running(self) -> SyncReport:
        """Like `prepare`, for what makes sense only in an image that already runs."""
        self.connect()
        return self.prepare()

    def load_saves(self) -> SyncReport:
        """Like `prepare`, but quicker, for an operation that gives no verdict.

        The report may miss what has happened outside the source files since the last sync.
        """
        if not (self._is_started and self.follows_files):
            return self.prepare()
        with cancellation.current().preparing():
            return self._tell(self.syncer.sync_if_files_changed())

    def sync(self) -> SyncReport:
        """Bring a running image up to the files, even one that does not follow them by itself."""
        return self._tell(self.syncer.sync())

    def watch(
        self, on_report: Callable[[SyncReport], None], on_files: Callable[[], None] = lambda: None
    ) -> None:
        """Load each saved file from now on. Both listeners run on the watcher's thread; see `Watcher`."""
        from st_sync.loading.watcher import Watcher

        def note(report: SyncReport) -> None:
            self.report = report
            on_report(report)

        self._watcher = Watcher(self.syncer, note, on_files)
        self._watcher.start()

    def wait_while_watching(self) -> None:
        """Until the image is gone."""
        if self._watcher is not None:
            self._watcher.wait()

    def close(self) -> None:
        """The image runs on. A later operation connects again."""
        client, watcher = self._client, self._watcher
        if client is not None:
            client.close()  # First: the watcher may be waiting for the image.
        if watcher is not None:
            watcher.stop()
        self._client = self._runtime = self._info = self._syncer = self._locator = self._watcher = None
        self._carrier = None
        self._is_started = False

    # What a front may ask

    @property
    def is_open(self) -> bool:
        return self._client is not None and self._client.is_open

    @property
    def failure(self) -> StliveError | None:
        """Why the connection has ended."""
        return self._client.failure if self._client else None

    def on_close(self, listener: Callable[[], None]) -> None:
        self.client.on_close(listener)

    @property
    def runtime(self) -> str:
        """pharo or embedded."""
        return self._runtime or self.info.runtime

    @property
    def info(self) -> ImageInfo:
        if self._info is None:
            self._info = self.call(Info())
        return self._info

    # What operations use

    @property
    def client(self) -> Client:
        self.connect()
        assert self._client is not None
        return self._client

    @property
    def syncer(self) -> Syncer:
        if self._syncer is None:
            from st_sync.loading.syncer import Syncer

            self._syncer = Syncer(self.project, self.client)
        return self._syncer

    @property
    def locator(self) -> Locator:
        if self._locator is None:
            from st_sync.locating.locations import Locator

            self._locator = Locator(self.project, self.client)
        return self._locator

    @property
    def carrier(self) -> Carrier:
        if self._carrier is None:
            self._carrier = Carrier(self.client)
        return self._carrier

    def call(self, request: Request[Answer], timeout: float | None = None) -> Answer:
        return self.client.call(request, timeout)

    def listen(self, kind: type[E], listener: Callable[[E], None]) -> None:
        """`listener` runs on the connection's own thread, so it must not wait for the image."""
        self.client.listen(kind, listener)

    def run(self, request: Request[Answer]) -> Answer:
        """Send a request that runs user code, and wait for it."""
        pending = self.client.send(request)
        return wait_for(pending, pending.result)

    def show_progress(self, listener: Callable[[str], None]) -> None:
        """From now on, `listener` is given what any run writes to the Transcript."""
        self.listen(Output, lambda event: listener(event.text) if event.category == "transcript" else None)

    def tell(self, notes: list[str]) -> None:
        """Pass on what the user has to know of the image, outside of any sync."""
        if notes:
            self._on_report(SyncReport(notes=notes))

    def require_pharo(self, feature: str) -> None:
        refuse_embedded(self.runtime, feature)

    def _start(self, *, gui: bool, check_files: bool) -> tuple[SyncReport, SyncReport | None]:
        """What the start itself has to report, and the last sync's report if that still holds."""
        self.close()
        reached = None if gui else reach(self.instance, self.wanted_runtime, check_files=check_files)
        if reached is None:
            self._client, launched = launch(
                self.instance, self.wanted_runtime, gui=gui, idle=self._idle, throwaway=self._throwaway
            )
        else:
            self._client, self._runtime, launched = reached.client, reached.runtime, SyncReport()
        self._is_started = True
        self.carrier.offer()
        return launched, reached.report if reached else None

    def _tell(self, report: SyncReport) -> SyncReport:
        self.report = report
        self._on_report(report)
        return report


def wait_for(pending: Pending[Answer], wait: Callable[[], Answer]) -> Answer:
    """Cancelling, or Ctrl-C, suspends the code that runs, which then answers. A second Ctrl-C gives up."""
    with cancellation.current().interruptible(pending.interrupt):
        try:
            return wait()
        except KeyboardInterrupt:
            pending.interrupt()
            return wait()
