"""Reads method bodies at quiet moments, for completion's ranking and for inference.

Parsing is too slow and its results too large for all of a huge project. There it keeps to the packages that
were opened last, and to those with names like theirs.
"""

import asyncio
import os
from collections.abc import Callable, Generator, Iterable, Iterator

from st_analysis.index.names import shared_length
from st_analysis.index.summary import FileSummary
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document, saved_text
from st_analysis.usage.project import MOST_BYTES
from st_lsp.documents import Documents
from st_lsp.indexer import Indexer
from st_lsp.slices import in_background
from st_lsp.tasks import Tasks

_FEW_BYTES = 20_000
_RECENT_PACKAGES = 8
_QUIET_SECONDS = 0.25


class Learner:
    def __init__(
        self,
        codebase: Codebase,
        documents: Documents,
        indexer: Indexer,
        tasks: Tasks,
        *,
        on_learnt: Callable[[], None],
    ) -> None:
        self._on_learnt = on_learnt
        self._has_news = False
        self._codebase = codebase
        self._documents = documents
        self._indexer = indexer
        self._tasks = tasks
        self._read: dict[str, FileSummary | Document] = {}
        """By path, the version that was read."""
        self._recent: list[str] = []
        """Folders, the last opened first."""
        self._task: asyncio.Task[None] | None = None

    def opened(self, path: str) -> None:
        if path in self._documents.project_buffers:
            self._recent = list(dict.fromkeys([os.path.dirname(path), *self._recent]))[:_RECENT_PACKAGES]
        self.renew()

    def closed(self, path: str) -> None:
        """Requests may have taken in its unsaved text."""
        self._read.pop(path, None)
        if path not in self._codebase.index.files:
            self._codebase.usage.forget(path)
        self.renew()

    def edited(self) -> None:
        """Reading waits for the next pause in typing, and then goes on where it was."""
        if self._task and not self._task.done():
            self.renew()

    def renew(self) -> None:
        """The files have changed."""
        if self._task:
            self._task.cancel()
        self._task = self._tasks.spawn(self._learn())

    def catch_up(self) -> None:
        """A project of a few files is read at once, so that even a first request knows all of it."""
        files = self._codebase.index.files
        if self._task and not self._task.done() and len(files) < 100 and _size(files.values()) <= _FEW_BYTES:
            for _ in self._reading():
                pass

    async def _learn(self) -> None:
        await self._indexer.built.wait()
        await asyncio.sleep(_QUIET_SECONDS)
        await in_background(self._reading())
        if self._has_news:
            self._has_news = False
            self._on_learnt()

    def _reading(self) -> Iterator[object]:
        usage, buffers = self._codebase.usage, self._documents.project_buffers
        nearest = yield from self._nearest_files()
        wanted: dict[str, FileSummary | Document] = {**buffers}
        wanted |= {each.path: each for each in nearest if each.path not in buffers}
        for path in self._read.keys() - wanted.keys():
            usage.forget(path)
            self._read.pop(path, None)
            yield path
        for path, version in wanted.items():
            if self._read.get(path) is not version:
                self._read.setdefault(path, _BEGUN)
                document = version if isinstance(version, Document) else Document(path, saved_text(path))
                for step in usage.reading(document):
                    self._has_news = True
                    yield step
                self._read[path] = version
                yield path

    def _nearest_files(self) -> Generator[None, None, list[FileSummary]]:
        """It yields only to pause."""
        packages: dict[str, list[FileSummary]] = {}
        distances = {}
        for file in list(self._codebase.index.files.values()):
            if (folder := file.path.rpartition(os.sep)[0]) not in packages:
                packages[folder], distances[folder] = [], self._distance(folder)
                yield
            packages[folder].append(file)
        found, room = [], MOST_BYTES
        for folder in sorted(packages, key=distances.__getitem__):
            if (room := room - _size(packages[folder])) < 0 and folder not in self._recent[:1]:
                break
            found += packages[folder]
        return found

    def _distance(self, folder: str) -> tuple[int, int, str]:
        if folder in self._recent:
            return 0, self._recent.index(folder), folder
        return 1, -shared_length(folder, self._recent[0] if self._recent else ""), folder


_BEGUN = Document("", "")


def _size(files: Iterable[FileSummary]) -> int:
    return sum(each.size for each in files)
