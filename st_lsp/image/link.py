"""Runs operations on a project's image without blocking the event loop, and passes on the image's news.

Opening a folder starts nothing: the link waits for an image to appear, unless it is asked to start one.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from pharo_server.errors import StliveError, Unreachable
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from st_analysis.index.library import Library
from st_analysis.model.codebase import Codebase
from st_lsp.editor import Editor
from st_lsp.indexer import Indexer
from st_lsp.slices import in_slices
from st_lsp.tasks import Tasks, from_thread, in_thread
from st_ops.code import names
from st_ops.code.caches import library_path
from st_ops.code.changes import Load, on_load
from st_ops.data import SyncReport
from st_ops.image import Image
from st_ops.managing import instances
from st_ops.running.events import on_run_ended
from st_ops.starting import presence
from st_ops.task import Task
from st_ops.text import count, initialized_again

T = TypeVar("T")

_POLL_SECONDS = 0.25
_RETRY_SECONDS = 5
_AFTER_RUN_SECONDS = 0.2

log = logging.getLogger(__name__)


class Connection:
    """All that belongs to one run of the image. Making one asks the image, so it takes a thread."""

    def __init__(self, image: Image) -> None:
        self.image = image
        self.version = image.info.version
        self.mirrored: set[str] = set()
        """The classes whose mirror file is known to be current."""
        self.names_revision: int | None = None
        self.announces_changes = False
        """Whether the editor has asked for `stlive/imageChanged`."""


class Trouble(NamedTuple):
    """Why the image is off, when nobody stopped it."""

    summary: str
    message: str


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
        self._latest_refresh: asyncio.Task[None] | None = None
        self._are_variables_due = False
        self.connection: Connection | None = None
        self.trouble: Trouble | None = None

    @property
    def state(self) -> Literal["off", "starting", "running"]:
        return "starting" if self._is_starting else "running" if self.connection else "off"

    @property
    def report(self) -> SyncReport:
        """The latest, which holds all known problems and drift. Empty while the image is off."""
        return self.connection.image.report if self.connection else SyncReport()

    def connected(self) -> Connection:
        if self.connection is None:
            raise Unreachable("No image is running. Start one with `stlive start`.")
        return self.connection

    # Operations

    async def call(self, operation: Callable[[Image], T], timeout: float | None = None) -> T:
        """For an operation that runs no user code. It needs an image that is running already."""
        image = self.connected().image
        try:
            return await asyncio.wait_for(in_thread(lambda: operation(image)), timeout)
        except TimeoutError:
            raise StliveError("timeout", f"The image did not answer within {timeout} seconds.") from None

    async def run(
        self,
        operation: Callable[[Image], T],
        title: str | None,
        *,
        answers_if_cancelled: bool = False,
        starts_image: bool = True,
    ) -> T:
        """For an operation that runs user code. With `starts_image`, it starts the image if need be.

        A slow one gets a progress bar with the `title`. Cancelling the request or that bar suspends the code.
        """

        def run_apart() -> T:
            with Image(self._instance, runtime=self._options.runtime) as image:
                return operation(image)

        if starts_image:
            await self._require_image()
        task = Task(partial(operation, self.connected().image) if starts_image else run_apart)
        answer = asyncio.wrap_future(task.future)
        with self._editor.progress(title or "", on_cancel=task.cancel) as progress:
            if title:
                progress.begin_if_slow()
            try:
                return await (asyncio.shield(answer) if answers_if_cancelled else answer)
            except asyncio.CancelledError:
                task.cancel()
                if not answers_if_cancelled:
                    raise
                return await answer

    async def start(self) -> None:
        """Start the image if need be, and bring it up to the files."""
        await self._require_image()
        await self.sync()

    async def stop(self, *, confirmed: bool) -> None:
        """Save the image and quit it. The connection is left alone, since the stop may be refused."""
        with self._editor.progress("Saving and stopping the image") as progress:
            progress.begin_if_slow()
            await in_thread(lambda: instances.stop(Image(self._instance), save=True, confirmed=confirmed))

    async def sync(self) -> None:
        """The image passes its report to `_hear` before it answers, which begins the refresh."""
        await self.call(Image.sync)
        assert self._latest_refresh is not None
        await asyncio.shield(self._latest_refresh)

    async def refresh(self) -> None:
        """Take in what has changed in the files or in the image."""
        if self.connection:
            await self.refresh_names()
            self._on_change()

    async def refresh_names(self) -> None:
        codebase = self._codebase

        def ask(image: Image, revision: int | None) -> tuple[names.NameChanges, Library | None]:
            """A whole library takes too long to build on the event loop."""
            changes = names.names_since(image, revision)
            return changes, names.library_of(image, changes) if revision is None else None

        async with self._naming:
            if (connection := self.connection) is None:
                return
            try:
                changes, whole = await self.call(partial(ask, revision=connection.names_revision))
            except StliveError as error:
                log.info("No names from the image: %s", error)
                return
            if connection is not self.connection:
                return
            connection.names_revision = changes.revision
            has_new_globals = whole is not None or set(changes.globals) != codebase.library.globals
            if whole is None:
                names.update_library(codebase.library, changes)
            else:
                codebase.library = whole
                self._tasks.spawn(in_slices(whole.prepare_searches))
            touched = {*changes.removed, *(each.name for each in changes.classes)}
            connection.mirrored -= touched
            await self._indexer.ready()
            if has_new_globals or touched - codebase.index.classes.keys():
                codebase.library.save(self._cache, codebase.index)

    # The image comes and goes

    async def follow(self) -> None:
        """Connect whenever the instance runs."""
        instance = self._instance
        if self._options.auto_start:
            try:
                await self.start()
            except StliveError as error:
                self._editor.warn(str(error))
        while True:
            if self.trouble is not None and presence.was_stopped(instance):
                self.trouble = None
                self._on_state()
            is_due = not (self.connection or self._is_starting) and presence.may_be_running(instance)
            if is_due and await in_thread(lambda: presence.is_running(instance)):
                try:
                    await self._connect(Image.join)
                except StliveError as error:
                    log.warning("Cannot connect to the image: %s", error)
                    await asyncio.sleep(_RETRY_SECONDS)
            await asyncio.sleep(_POLL_SECONDS)

    def _is_open(self) -> bool:
        return self.connection is not None and self.connection.image.is_open

    async def _require_image(self) -> None:
        """A start goes on if the request is cancelled, since it cannot be left half done."""
        if not self._is_open():
            failure = await asyncio.shield(self._tasks.spawn(self._start()))
            if failure is not None:
                raise failure

    async def _start(self) -> StliveError | None:
        self._is_starting = True
        self._on_state()
        try:
            with self._editor.progress("Starting the image") as progress:
                progress.begin()
                await self._connect(Image.prepare)
        except StliveError as error:
            return error
        finally:
            self._is_starting = False
            self._on_state()
        return None

    async def _connect(self, reach: Callable[[Image], object]) -> None:
        options = self._options

        def connect() -> Connection:
            try:
                reach(image)
                return Connection(image)
            except BaseException:
                image.close()
                raise

        async with self._connecting:
            if not self._is_open():
                on_report = from_thread(self._hear)
                image = Image(self._instance, runtime=options.runtime, idle=True, on_report=on_report)
                self.connection = connection = await in_thread(connect)
                self.trouble = None
                self._tasks.spawn(self._serve(connection))

    def _hear(self, report: SyncReport) -> None:
        for note in report.notes:
            self._editor.warn(note)
        self._latest_refresh = self._tasks.spawn(self.refresh())

    def _hear_load(self, load: Load) -> None:
        if load.initialized:
            self._editor.tell(initialized_again(load.initialized))

    def _hear_run_ended(self, _: object) -> None:
        """Any client's run may have assigned a playground variable or a global."""
        if not self._are_variables_due:
            self._are_variables_due = True
            self._tasks.spawn(self._refresh_variables())

    async def _refresh_variables(self) -> None:
        await asyncio.sleep(_AFTER_RUN_SECONDS)
        self._are_variables_due = False
        codebase = self._codebase
        before = codebase.library.globals, codebase.library.playground
        await self.refresh_names()
        if (codebase.library.globals, codebase.library.playground) != before:
            self._on_change()

    async def _serve(self, connection: Connection) -> None:
        """Have saved files loaded for as long as the connection lasts. The watcher ends with it."""
        image, closed = connection.image, asyncio.Event()
        image.on_close(from_thread(closed.set))
        try:
            self._on_state()
            with contextlib.suppress(StliveError):  # It has ended already.
                on_loaded = from_thread(self._hear_load)
                await in_thread(lambda: on_load(image, on_loaded))
                on_ended = from_thread(self._hear_run_ended)
                await in_thread(lambda: on_run_ended(image, on_ended))
            if self._options.watch:
                on_report = from_thread(self._hear)
                try:
                    await in_thread(lambda: image.watch(on_report))
                except StliveError as error:
                    if image.is_open:
                        self._editor.warn(f"Saved files will not reach the image: {error}")
            await self.refresh()
            self._on_connect()
            await closed.wait()
        except asyncio.CancelledError:
            self.connection = None
            in_thread(image.close)
            raise
        if self.connection is connection:
            self.connection = None
            self._codebase.library = Library.load(self._cache)
            self._on_change()
        if (trouble := await self._trouble_with(image)) is not None:
            self._editor.warn(trouble.message)
            if self.connection is None:
                self.trouble = trouble
                self._on_state()

    async def _trouble_with(self, image: Image) -> Trouble | None:
        if (failure := image.failure) is not None and failure.code == "hung":
            return Trouble("image not answering", failure.message)
        from st_ops.starting import deaths  # late: psutil and filelock would slow every start

        if (death := await in_thread(lambda: deaths.examine(self._instance))) is None:
            return None
        waiting = f": {count(death.waiting, 'change')} in its log" if death.waiting else ""
        return Trouble(f"image died{waiting}", death.message)
