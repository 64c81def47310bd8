"""Keeps a project's index up to its files: builds it, stores it, and follows changes on disk."""

import asyncio
import contextlib
import gc
import logging
import os
from collections.abc import Callable, Collection

from lsprotocol import types
from watchfiles import Change, awatch

from pharo_server.errors import StliveError
from pharo_server.project import Project
from st_analysis.diagnostics.checks import Finding
from st_analysis.diagnostics.placement import check_files_not_loaded
from st_analysis.index.memory import collector_paused
from st_analysis.index.names import USUAL_LETTERS
from st_analysis.index.scan import Scan, SourceFolder
from st_analysis.index.store import load_index, save_index
from st_analysis.index.summary import Stamp
from st_analysis.index.table import Index
from st_analysis.pacing import checkpoint, paced
from st_lsp.editor import Editor
from st_lsp.reading import read_into
from st_lsp.slices import in_slices
from st_lsp.tasks import Tasks
from st_ops.code.caches import index_path
from st_source.files import layout, properties

MANY_FILES = 100  # fewer are read again faster than anyone notices, so they need no store and no bar
_FILES_AT_ONCE = 20
_FOLDER_POLL_SECONDS = 0.5
_TITLE = "Indexing Smalltalk"
_MARKER_FILES = (layout.PACKAGE_FILE, properties.NAME)  # not indexed, but diagnostics depend on them

log = logging.getLogger(__name__)


class Indexer:
    def __init__(
        self,
        index: Index,
        project: Project,
        sources: SourceFolder,
        editor: Editor,
        tasks: Tasks,
        *,
        on_built: Callable[[], None],
        on_change: Callable[[], None],
    ) -> None:
        self._index = index
        self._project = project
        self._editor = editor
        self._tasks = tasks
        self._on_built = on_built
        self._on_change = on_change
        self._updating = asyncio.Lock()
        self._sources = sources
        self.built = asyncio.Event()
        self.misplaced: dict[str, Finding] = {}
        self._finding_misplaced = asyncio.Lock()

    def start(self) -> None:
        self._tasks.spawn(self._watch())  # first, so that no change falls between the scan and the watch
        self._tasks.spawn(self._build())

    async def ready(self, token: types.ProgressToken | None = None) -> None:
        """Wait until the index is complete and holds every change that has been noticed."""
        if not self.built.is_set() or self._updating.locked():
            with self._editor.progress("Waiting for the Smalltalk index", token):
                await self.built.wait()
                async with self._updating:
                    pass

    async def _build(self) -> None:
        try:
            async with self._updating:
                is_worth_storing = await self._fill()
        finally:
            self.built.set()
        await asyncio.sleep(0.01)  # the requests that waited come first
        self._on_built()
        self._tasks.spawn(self._find_misplaced())
        if is_worth_storing:
            try:
                await in_slices(self._store)
            except asyncio.CancelledError:  # The next start would have to read every file again.
                self._store()
                raise
        with collector_paused():
            await self._speed_up()
            gc.freeze()

    def _store(self) -> None:
        with contextlib.suppress(OSError, StliveError):
            self._project.ensure_state()
            save_index(index_path(self._project), list(self._index.files.values()))

    async def _speed_up(self) -> None:
        """Build, a little at a time, the tables that no answer needs but that make answers fast."""

        def build_tables() -> None:
            while self._index.list_users(_FILES_AT_ONCE):
                checkpoint()
            for search in (self._index.class_names, self._index.selectors):
                search.prepare(USUAL_LETTERS)

        await in_slices(build_tables)

    async def _fill(self) -> bool:
        """From the store, then from the files. Answers whether the store lacked many of them."""
        index = self._index

        def restore() -> list[tuple[str, Stamp]]:
            stamps = self._sources.scan().stamps
            for file in paced(load_index(index_path(self._project))):
                if stamps.get(file.path) == file.stamp:
                    index.put(file)
            return index.outdated(stamps)

        with collector_paused(), self._editor.progress(_TITLE) as progress:
            lacking = await in_slices(restore)
            await read_into(index, lacking, progress.report)
            gc.freeze()  # else a later collection would stall a request
        return len(lacking) >= MANY_FILES

    async def refresh(self, paths: Collection[str] | None = None) -> None:
        """Bring the index up to what is now at these paths, files or folders; else everywhere."""
        if paths is not None:
            await self._update(paths)
        elif self._updating.locked() or await in_slices(self._differs_from_disk):
            # An update that a cancelled request left half done would lose changes.
            await asyncio.shield(self._tasks.spawn(self._update(None)))

    def _differs_from_disk(self) -> bool:
        """It changes nothing, so no request has to wait for it."""
        stamps = SourceFolder(self._sources.path).scan().stamps
        return bool(self._index.outdated(stamps)) or len(stamps) != len(self._index.files)

    async def _update(self, paths: Collection[str] | None) -> None:
        index = self._index

        def compare() -> tuple[Scan, list[tuple[str, Stamp]]]:
            scan = self._sources.scan(paths)
            for path in paced(scan.gone):
                index.remove(path)
            return scan, index.outdated(scan.stamps)

        async with self._updating:
            revision = index.revision
            is_small = paths is not None and len(paths) < MANY_FILES and self._sources.path not in paths
            (stamps, gone), outdated = compare() if is_small else await in_slices(compare)
            with collector_paused(), self._editor.progress(_TITLE) as progress:
                await read_into(index, outdated, progress.report if len(outdated) >= MANY_FILES else _quiet)
                if len(outdated) >= MANY_FILES:
                    gc.freeze()
        if index.revision != revision:
            self._on_change()
            self._tasks.spawn(self._speed_up())
        elif any(os.path.basename(each) in _MARKER_FILES for each in paths or ()):
            self._on_change()
        if paths is None or gone or not stamps.keys() >= set(paths) or self.misplaced:
            self._tasks.spawn(self._find_misplaced())

    async def _find_misplaced(self) -> None:
        async with self._finding_misplaced:
            found = await asyncio.to_thread(check_files_not_loaded, self._sources.path)
            if found or self.misplaced:
                self.misplaced = found
                self._on_change()

    async def _watch(self) -> None:
        """The source folder may not exist yet, and a checkout may replace it: a watch outlives neither."""
        if os.path.isdir(self._sources.path):
            await self._watch_sources()
        while True:
            await asyncio.sleep(_FOLDER_POLL_SECONDS)
            with contextlib.suppress(StliveError):
                self._sources.path = os.path.realpath(self._project.source_folder())
            if os.path.isdir(self._sources.path):
                self._tasks.spawn(self._update(None))
                await self._watch_sources()

    async def _watch_sources(self) -> None:
        sources, hidden = self._sources.path, os.sep + "."
        try:
            async for changes in awatch(sources, watch_filter=None, step=20, ignore_permission_denied=True):
                await self.refresh({path for _, path in changes if hidden not in path[len(sources) :]})
                if (Change.deleted, sources) in changes:
                    return
        except FileNotFoundError:
            return
        except (OSError, RuntimeError) as error:
            log.warning("Cannot watch %s (%s). Only saves made in the editor will be seen.", sources, error)
            await asyncio.Event().wait()


def _quiet(done: int, total: int) -> None:
    pass
