"""Keeps the codebase's observed types up to the image's, and in a cache for while the image is off."""

import asyncio
import logging
from collections.abc import Iterator
from time import monotonic

from pharo_server.errors import StliveError
from pharo_server.project import Project
from st_analysis.index.summary import FileSummary, MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document, saved_text
from st_analysis.usage.observed import Observed, behavior_named
from st_lsp.editor import Editor
from st_lsp.image.link import Connection, ImageLink
from st_lsp.indexer import Indexer
from st_lsp.slices import in_background
from st_lsp.tasks import Tasks, from_thread
from st_ops.code import seen_types
from st_ops.code.caches import types_path
from st_source.tonel.reader import read_tonel

_QUIET_SECONDS = 0.25
_SEARCH_PERIOD_SECONDS = 30
"""A search for a class's instances holds up the image, so typing repeats it no sooner."""
_HOVER_SEARCH_PERIOD_SECONDS = 2
_HOVER_WAIT_SECONDS = 0.5

log = logging.getLogger(__name__)


class Observations:
    def __init__(
        self,
        image: ImageLink,
        codebase: Codebase,
        project: Project,
        indexer: Indexer,
        editor: Editor,
        tasks: Tasks,
    ) -> None:
        self._image, self._codebase, self._indexer = image, codebase, indexer
        self._editor, self._tasks, self._cache = editor, tasks, types_path(project)
        self._is_due = asyncio.Event()
        self._asking = asyncio.Lock()
        self._known: tuple[Connection, int] | None = None
        """The image's revision that the codebase has."""
        self._told: set[str] = set()
        """The labels of the methods that the running image has told of."""
        self._compared: dict[str, FileSummary] = {}
        """By path, the version whose methods were last compared with what was seen."""
        self._searched: dict[str, float] = {}
        """When the instances of each class were last looked for."""
        self._focus: Document | None = None

    def start(self) -> None:
        self._tasks.spawn(self._keep_current())

    def renew(self) -> None:
        """The files or the image have changed."""
        self._is_due.set()

    async def follow(self) -> None:
        """An image has connected. Any client may run its tests."""
        renew = from_thread(self.renew)
        self._searched.clear()
        try:
            await self._image.call(lambda image: seen_types.on_types_seen(image, renew))
        except StliveError as error:
            log.info("No types from the image: %s", error)
        self.renew()
        if self._focus:
            self.focus_on(self._focus)

    def focus_on(self, document: Document) -> None:
        """The user works in it, so its class's live instances are worth a look."""
        self._focus = document
        self._search(document, _SEARCH_PERIOD_SECONDS)

    async def look_at_instances(self, document: Document) -> None:
        """For a question about one of its slots, which waits a moment for the answer."""
        if search := self._search(document, _HOVER_SEARCH_PERIOD_SECONDS):
            await asyncio.wait([search], timeout=_HOVER_WAIT_SECONDS)

    def _search(self, document: Document, period: float) -> asyncio.Task[None] | None:
        name = document.definition.name if document.definition else ""
        if not self._image.connection or name not in self._codebase.index.classes:
            return None
        if monotonic() < self._searched.get(name, -period) + period:
            return None
        self._searched[name] = monotonic()
        return self._tasks.spawn(self._update([name]))

    async def _keep_current(self) -> None:
        async with self._asking:
            await asyncio.sleep(0.1)  # not in the way of the first answers
            self._codebase.observed = Observed.load(self._cache)
        if self._codebase.observed.methods:
            self._editor.refresh_types()
        while True:
            await self._update([])
            await self._is_due.wait()
            await asyncio.sleep(_QUIET_SECONDS)
            self._is_due.clear()

    async def _update(self, live: list[str]) -> None:
        await self._indexer.built.wait()
        async with self._asking:
            has_news, observed = await self._ask(live), self._codebase.observed
            count = len(observed.methods)
            await in_background(self._forgetting())
            if has_news or len(observed.methods) != count:
                observed.save(self._cache)
                self._editor.refresh_types()

    async def _ask(self, live: list[str]) -> bool:
        """Answers whether there was any news.

        What only an earlier image saw stays: this one may have started from an older snapshot.
        """
        connection = self._image.connection
        since = self._known[1] if self._known and self._known[0] is connection else None
        if since is None:
            self._told.clear()
        if connection is None:
            return False
        try:
            news = await self._image.call(lambda image: seen_types.types_since(image, since, live))
        except StliveError as error:
            log.info("No types from the image: %s", error)
            return False
        observed, self._known = self._codebase.observed, (connection, news.revision)
        # Where the image has lost its notes, the files still decide whether the cached ones hold.
        methods = {label: seen for label, seen in news.methods.items() if seen or label in self._told}
        self._told.update(methods)
        if not methods and news.slots == observed.slots:
            return False
        observed.update(methods, news.slots)
        for file in self._files_of(set(methods)):
            self._compared.pop(file.path, None)
        return True

    def _forgetting(self) -> Iterator[None]:
        """What the files have changed or removed. The image may be off, or have other code than they."""
        observed = self._codebase.observed
        for label in observed.methods.keys() - self._told:
            owner, _, selector = label.partition(">>#")
            if not self._codebase.is_in_files(MethodInfo(*behavior_named(owner), selector)):
                observed.forget([label])
            yield
        for file in self._files_of(set(observed.methods)):
            if self._compared.get(file.path) is not file:
                self._compared[file.path] = file
                observed.forget_changed(read_tonel(saved_text(file.path)).methods)
                yield

    def _files_of(self, labels: set[str]) -> list[FileSummary]:
        names = {each.partition(">>")[0].removesuffix(" class") for each in labels}
        return [file for name in names for file in self._codebase.index.method_files.get(name, ())]
