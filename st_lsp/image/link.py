"""The connection to a project's image, and the watcher that runs while there is one.

Opening a folder starts nothing: the link waits for an image to appear, unless it is asked to start one.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from typing import Literal

from msgspec.structs import astuple

from pharo_server.errors import StliveError, Unreachable
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Answer, ImageInfo, Info, Request
from pharo_server.wire.messages.editor import Names
from st_analysis.index.library import ClassNames, Library
from st_analysis.model.codebase import Codebase
from st_lsp.caches import library_path
from st_lsp.editor import Editor
from st_lsp.indexer import Indexer
from st_lsp.tasks import Tasks, in_thread
from st_ops.starting.startup import open_image
from st_sync.loading.syncer import Syncer
from st_sync.loading.watcher import Watcher
from st_sync.locating.mirror import Mirror
from st_sync.model.report import SyncReport

_POLL_SECONDS = 0.25
_RETRY_SECONDS = 5

log = logging.getLogger(__name__)


class Connection:
    """All that belongs to one run of the image."""

    def __init__(self, instance: Instance) -> None:
        self.client: Client = instance.connect()
        try:
            self.info: ImageInfo = self.client.call(Info())
            self.syncer = Syncer(instance.project, self.client)
        except BaseException:
            self.client.close()
            raise
        self._mirror = Mirror(instance.project, self.client)
        self.mirrored: set[str] = set()
        """The classes whose mirror file is known to be current."""
        self.names_revision: int | None = None

    def write_mirror(self, names: list[str]) -> None:
        for name in names:
            self._mirror.write_class(name)
            self.mirrored.add(name)


class ImageLink:
    def __init__(
        self,
        project: Project,
        codebase: Codebase,
        indexer: Indexer,
        editor: Editor,
        tasks: Tasks,
        *,
        on_state: Callable[[], None],
        on_connect: Callable[[], None],
        on_change: Callable[[], None],
    ) -> None:
        """`on_state` follows `state`. `on_change` follows `report` and the codebase's library."""
        self._codebase = codebase
        self._indexer = indexer
        self._editor = editor
        self._tasks = tasks
        self._on_state = on_state
        self._on_connect = on_connect
        self._on_change = on_change
        self._options = editor.options
        self._instance = Instance(project, self._options.instance)
        self._cache = library_path(project)
        codebase.library = Library.load(self._cache)
        self._connecting = asyncio.Lock()
        self._naming = asyncio.Lock()
        self._is_starting = False
        self.connection: Connection | None = None
        self.report: SyncReport | None = None
        """The latest, which holds the standing problems and drift."""

    @property
    def state(self) -> Literal["off", "starting", "running"]:
        return "starting" if self._is_starting else "running" if self.connection else "off"

    async def follow(self) -> None:
        """Connect whenever the instance runs."""
        if self._options.auto_start:
            try:
                await self.start()
            except StliveError as error:
                self._editor.warn(str(error))
        while True:
            if not self.connection and not self._is_starting and await self._is_running():
                try:
                    await self._connect()
                except StliveError as error:
                    log.warning("Cannot connect to the image: %s", error)
                    await asyncio.sleep(_RETRY_SECONDS)
            await asyncio.sleep(_POLL_SECONDS)

    async def _is_running(self) -> bool:
        try:
            if self._instance.port_file() is None or self._instance.seems_hung():
                return False
        except StliveError:
            return False  # A newer stlive's, as a request that needs the image will say.
        from pharo_server.process import (
            launcher,  # late: psutil and filelock would slow every start of the server
        )

        return await in_thread(lambda: launcher.is_running(self._instance))

    async def start(self) -> None:
        """Start the image if need be, and bring it up to the files."""
        if not (self.connection and self.connection.client.is_open):
            self._is_starting = True
            self._on_state()
            try:
                with self._editor.progress("Starting the image") as progress:
                    progress.begin()
                    client, report = await in_thread(
                        lambda: open_image(self._instance, self._options.runtime, idle=True)
                    )
                    for note in report.notes:
                        self._editor.warn(note)
                    with client:
                        await self._connect()
            finally:
                self._is_starting = False
                self._on_state()
        await self.sync()

    async def sync(self) -> None:
        await self.accept(await in_thread(self.connected().syncer.sync))

    def connected(self) -> Connection:
        if self.connection is None:
            raise Unreachable("No image is running. Start one with `stlive start`.")
        return self.connection

    async def ask(self, request: Request[Answer], timeout: float | None = None) -> Answer:
        client = self.connected().client
        return await in_thread(lambda: client.call(request, timeout))

    async def run(self, request: Request[Answer], title: str) -> Answer:
        """For user code. Cancelling the request or its progress bar suspends it, for the debugger."""
        pending = self.connected().client.send(request)

        def interrupt() -> None:
            with contextlib.suppress(StliveError):
                pending.interrupt()

        with self._editor.progress(title, on_cancel=interrupt) as progress:
            progress.begin_if_slow()
            try:
                return await in_thread(pending.result)
            except asyncio.CancelledError:
                interrupt()
                raise

    async def accept(self, report: SyncReport) -> None:
        """Take in what has changed in the files or in the image."""
        if self.connection:
            self.report = report
            await self.refresh_names()
            self._on_change()

    async def refresh_names(self) -> None:
        codebase = self._codebase
        async with self._naming:
            if (connection := self.connection) is None:
                return
            try:
                changes = await self.ask(Names(connection.names_revision))
            except StliveError as error:
                log.info("No names from the image: %s", error)
                return
            if connection is not self.connection:
                return
            if connection.names_revision is None:
                codebase.library = Library(connection.info.runtime)
            connection.names_revision = changes.revision
            has_new_globals = set(changes.globals) != codebase.library.globals
            codebase.library.update([ClassNames(*astuple(each)) for each in changes.classes], changes.removed)
            codebase.library.globals = set(changes.globals)
            codebase.library.playground = set(changes.playground)
            touched = {*changes.removed, *(each.name for each in changes.classes)}
            connection.mirrored -= touched
            await self._indexer.ready()
            if has_new_globals or touched - codebase.index.classes.keys():
                codebase.library.save(self._cache, codebase.index)

    async def _connect(self) -> None:
        async with self._connecting:
            if not (self.connection and self.connection.client.is_open):
                self.connection = connection = await in_thread(lambda: Connection(self._instance))
                self._tasks.spawn(self._serve(connection))

    async def _serve(self, connection: Connection) -> None:
        """Run the watcher for as long as the connection lasts."""
        loop = asyncio.get_running_loop()
        closed = asyncio.Event()

        def soon(action: Callable[[], object]) -> None:
            with contextlib.suppress(RuntimeError):  # the loop has ended
                loop.call_soon_threadsafe(action)

        connection.client.on_close(lambda: soon(closed.set))
        watcher = Watcher(
            connection.syncer, lambda report: soon(lambda: self._tasks.spawn(self.accept(report)))
        )
        try:
            self._on_state()
            if self._options.watch:
                await in_thread(watcher.start)
            await self.refresh_names()
            self._on_change()
            self._on_connect()
            await closed.wait()
        except StliveError as error:
            if connection.client.is_open:
                self._editor.warn(f"Saved files will not reach the image: {error}")
                await closed.wait()
        finally:
            connection.client.close()
            in_thread(watcher.stop)
        if (failure := connection.client.failure) is not None and failure.code == "hung":
            self._editor.warn(failure.message)
        if self.connection is connection:
            self.connection = self.report = None
            self._codebase.library = Library.load(self._cache)
            self._on_change()
