"""The connection to a project's image, and the watcher that runs while there is one.

Opening a folder starts nothing: the link waits for an image to appear, unless it is asked to start one.
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Literal, TypeVar

from pharo_server.errors import StliveError, Unreachable
from pharo_server.process.instance import Instance
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Answer, ImageInfo, Info, Request
from pharo_server.wire.messages.editor import Names
from st_lsp.index.library import Library
from st_lsp.progress import Progress
from st_ops.starting.startup import open_image
from st_sync.loading.syncer import Syncer
from st_sync.loading.watcher import Watcher
from st_sync.locating.mirror import Mirror
from st_sync.model.report import SyncReport

if TYPE_CHECKING:
    from st_lsp.workspace import Workspace

T = TypeVar("T")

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
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._options = workspace.server.options
        self._instance = Instance(workspace.project, self._options.instance)
        self._cache = workspace.project.state / "names.cache"
        workspace.codebase.library = Library.load(self._cache)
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
                self._workspace.server.warn(str(error))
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
            self._workspace.send_status()
            try:
                with Progress(self._workspace.server, "Starting the image") as progress:
                    progress.begin()
                    client, report = await in_thread(
                        lambda: open_image(self._instance, self._options.runtime, idle=True)
                    )
                    for note in report.notes:
                        self._workspace.server.warn(note)
                    with client:
                        await self._connect()
            finally:
                self._is_starting = False
                self._workspace.send_status()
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

        with Progress(self._workspace.server, title, on_cancel=interrupt) as progress:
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
            self._workspace.image_changed()

    async def refresh_names(self) -> None:
        codebase = self._workspace.codebase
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
            codebase.library.update(changes)
            touched = {*changes.removed, *(each.name for each in changes.classes)}
            connection.mirrored -= touched
            await self._workspace.indexer.ready()
            if has_new_globals or touched - codebase.index.classes.keys():
                codebase.library.save(self._cache, codebase.index)

    async def _connect(self) -> None:
        async with self._connecting:
            if not (self.connection and self.connection.client.is_open):
                self.connection = connection = await in_thread(lambda: Connection(self._instance))
                self._workspace.spawn(self._serve(connection))

    async def _serve(self, connection: Connection) -> None:
        """Run the watcher for as long as the connection lasts."""
        loop, workspace = asyncio.get_running_loop(), self._workspace
        closed = asyncio.Event()

        def soon(action: Callable[[], object]) -> None:
            with contextlib.suppress(RuntimeError):  # the loop has ended
                loop.call_soon_threadsafe(action)

        connection.client.on_close(lambda: soon(closed.set))
        watcher = Watcher(
            connection.syncer, lambda report: soon(lambda: workspace.spawn(self.accept(report)))
        )
        try:
            workspace.send_status()
            if self._options.watch:
                await in_thread(watcher.start)
            await self.refresh_names()
            workspace.image_changed()
            await workspace.mirror.write(workspace.open_mirrored_classes())  # written by an earlier image
            await closed.wait()
        except StliveError as error:
            if connection.client.is_open:
                workspace.server.warn(f"Saved files will not reach the image: {error}")
                await closed.wait()
        finally:
            connection.client.close()
            in_thread(watcher.stop)
        if (failure := connection.client.failure) is not None and failure.code == "hung":
            workspace.server.warn(failure.message)
        if self.connection is connection:
            self.connection = self.report = None
            workspace.codebase.library = Library.load(self._cache)
            workspace.image_changed()


def in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    """Not in asyncio's pool: a thread that waits on a hung image must block neither others nor the exit."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, name="image call", daemon=True).start()
    return asyncio.wrap_future(future)
