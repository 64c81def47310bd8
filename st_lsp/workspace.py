"""One project as the editor has it open: its codebase, kept current, and its files as documents."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import logging
import os
import re
import string
from collections.abc import Coroutine, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import msgspec
from lsprotocol import types
from pygls.uris import from_fs_path
from watchfiles import Change, awatch

from pharo_server.errors import StliveError
from pharo_server.instance import write_private
from pharo_server.project import Project
from st_lsp.codebase import Codebase
from st_lsp.document import Document
from st_lsp.image.critic import Critic
from st_lsp.image.link import ImageLink
from st_lsp.image.mirror import Definition, MirrorView
from st_lsp.image.standing import Standing
from st_lsp.index.build import outdated, read_into
from st_lsp.index.memory import collector_paused
from st_lsp.index.scan import scan
from st_lsp.index.store import index_path, load_index, save_index
from st_lsp.index.summary import MethodInfo, Stamp, read_text, stamp_of
from st_lsp.progress import Progress
from st_lsp.publisher import Publisher
from st_lsp.status import STATUS, Status, status_of
from st_lsp.wire import Location, Position, Range
from st_source.encoding import BOM, SourceError
from st_source.nodes import Span
from st_source.positions import to_cr

if TYPE_CHECKING:
    from st_lsp.server import Server


_WORTH_STORING = 100  # files; fewer are read again faster than anyone notices
_RECENT_DOCUMENTS = 64
_PLAIN_PATH = re.compile(r"/\w[\w./-]*", re.ASCII)
_FOLDER_POLL_SECONDS = 0.5

log = logging.getLogger(__name__)


class Workspace:
    def __init__(self, server: Server, project: Project, sources: str, folder: str) -> None:
        """`folder` is the client's name for a place in the project, which may lead through a link."""
        self.server = server
        self.project = project
        self.root = project.folder
        self.sources = os.path.realpath(sources)
        self.codebase = Codebase()
        self.publisher = Publisher(self)
        self.indexed = asyncio.Event()
        self._folder = (os.path.join(os.path.realpath(folder), ""), os.path.join(folder, ""))
        self.image = ImageLink(self)
        self.mirror = MirrorView(self)
        self.standing = Standing(self)
        self.critic = Critic(self)
        self._status: Status | None = None
        self._mirror_buffers: dict[str, Document] = {}
        self._recent: dict[str, tuple[Stamp, Document]] = {}
        self._uris: dict[str, str] = {}
        self._updating = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self) -> None:
        self.spawn(self._watch())
        self.spawn(self._build_index())
        self.spawn(self.image.follow())
        self.send_status()

    def stop(self) -> None:
        self.publisher.stop()
        self.standing.update(None)
        self.publisher.publish_all()
        for task in self._tasks:
            task.cancel()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Run in the background, until the workspace closes."""

        def forget(task: asyncio.Task[Any]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and task.exception():
                log.error("Background work failed", exc_info=task.exception())

        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(forget)
        return task

    # The index

    async def ready(self, token: types.ProgressToken | None = None) -> None:
        """Wait until the index is complete and holds every change that has been noticed."""
        if not self.indexed.is_set() or self._updating.locked():
            with Progress(self.server, "Waiting for the Smalltalk index", token):
                await self.indexed.wait()
                async with self._updating:
                    pass

    async def _build_index(self) -> None:
        index, store = self.codebase.index, index_path(self.project)
        try:
            async with self._updating:
                with collector_paused(), Progress(self.server, "Indexing Smalltalk") as progress:
                    stamps = scan([self.sources])
                    for file in load_index(store):
                        if stamps.get(file.path) == file.stamp:
                            index.put(file)
                    is_worth_storing = len(outdated(index, stamps)) >= _WORTH_STORING
                    under_way = self.server.under_way.pop(self.sources, ())
                    await read_into(index, stamps, progress.report, under_way)
                    gc.freeze()  # else a later collection would stall a request
        finally:
            self.indexed.set()
        await asyncio.sleep(0.01)  # the requests that waited come first
        self.publisher.publish_all()
        self.server.refresh_views()
        self.send_status()
        if is_worth_storing:
            with contextlib.suppress(OSError, StliveError):
                self.project.ensure_state()
                save_index(store, list(index.files.values()))
        for search in (index.class_names, index.selectors):
            for letter in string.ascii_lowercase + ":":
                search.prepare(letter)
                await asyncio.sleep(0)

    async def refresh(self, paths: Iterable[str]) -> None:
        """Bring the index up to what is now at these paths, files or folders."""
        index = self.codebase.index
        async with self._updating:
            revision = index.revision
            sources = os.path.join(self.sources, "")
            pairs = [(os.path.join(path, ""), os.path.realpath(path)) for path in paths]
            changed = {real for path, real in pairs if real in index.files or path.startswith(sources)}
            stamps = scan(changed)
            folders = tuple(os.path.join(path, "") for path in changed if path not in stamps)
            for path in [p for p in index.files if p in changed or p.startswith(folders)] if folders else ():
                if path not in stamps:
                    index.remove(path)
            with Progress(self.server, "Indexing Smalltalk") as progress:
                await read_into(index, stamps, progress.report if len(stamps) >= _WORTH_STORING else _quiet)
        if index.revision != revision:
            self.publisher.publish_all_soon()
            self.server.refresh_views()

    async def _watch(self) -> None:
        """The source folder may not exist yet, and a checkout may replace it: a watch outlives neither."""
        if os.path.isdir(self.sources):
            await self._watch_sources()
        while True:
            await asyncio.sleep(_FOLDER_POLL_SECONDS)
            with contextlib.suppress(StliveError):
                self.sources = os.path.realpath(self.project.source_folder())
            if os.path.isdir(self.sources):
                self.spawn(self.refresh([self.sources]))
                await self._watch_sources()

    async def _watch_sources(self) -> None:
        sources, hidden = self.sources, os.sep + "."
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

    # The image

    def image_changed(self) -> None:
        """It has come, gone or changed: tell the client whatever follows from that."""
        self.standing.update(self.image.report)
        if classes := self.standing.mirrored_classes():
            self.spawn(self.mirror.write(classes)).add_done_callback(lambda _: self.publisher.publish_all())
        self.critic.review()
        self.publisher.publish_all()
        self.server.refresh_views()
        self.send_status()

    def send_status(self) -> None:
        if (status := status_of(self)) != self._status:
            self._status = status
            self.server.protocol.notify(STATUS, msgspec.to_builtins(status))

    def open_mirrored_classes(self) -> list[str]:
        return [buffer.definition.name for buffer in self._mirror_buffers.values() if buffer.definition]

    async def show(self, name: str, text: str) -> None:
        """Open a text in the editor, which can only show files."""
        path = self.project.ensure_state("views") / name
        write_private(path, text.encode(errors="replace"))
        window = self.server.client_capabilities.window
        if window and window.show_document and window.show_document.support:
            await self.server.window_show_document_async(types.ShowDocumentParams(self.uri_of(str(path))))
        else:
            self.server.tell(f"Written to {path}")

    # Documents

    def is_mirrored(self, path: str) -> bool:
        return path.startswith(self.mirror.folder)

    def buffers_for(self, path: str) -> dict[str, Document]:
        """Mirror files can be read and navigated, but they are the image's code, not the project's."""
        return self._mirror_buffers if self.is_mirrored(path) else self.codebase.buffers

    def put_buffer(self, document: Document) -> None:
        buffers = self.buffers_for(document.path)
        is_new = document.path not in buffers
        buffers[document.path] = document
        if is_new:
            self.critic.review()
        self.publisher.publish(document.path, even_if_same=True)
        self.publisher.publish_all_soon()

    def drop_buffer(self, path: str) -> None:
        self.buffers_for(path).pop(path, None)
        self.publisher.publish(path)
        self.publisher.publish_all_soon()

    def release_buffers(self) -> list[Document]:
        buffers = [*self.codebase.buffers.values(), *self._mirror_buffers.values()]
        for buffer in buffers:
            self.drop_buffer(buffer.path)
        return buffers

    def methods_in(self, path: str) -> list[MethodInfo]:
        """In the file's order. Reads no file that the index has."""
        file = None if path in self.codebase.buffers else self.codebase.index.files.get(path)
        return (file or self.document(path)).methods

    def document(self, path: str) -> Document:
        """The open buffer, else the file."""
        return self.buffers_for(path).get(path) or self.saved_document(path)

    def has_unsaved_edits(self, document: Document) -> bool:
        saved = self.saved_document(document.path).text
        return to_cr(saved).removeprefix(BOM) != to_cr(document.text).removeprefix(BOM)

    def saved_document(self, path: str) -> Document:
        """Empty if the file cannot be read."""
        try:
            stamp = stamp_of(os.stat(path))
            known_stamp, document = self._recent.pop(path, (None, None))
            if document is None or stamp != known_stamp:
                document = Document(self.uri_of(path), path, read_text(path), self.server.encoding)
        except (OSError, SourceError):
            return Document(self.uri_of(path), path, "", self.server.encoding)
        self._recent[path] = (stamp, document)
        if len(self._recent) > _RECENT_DOCUMENTS:
            del self._recent[next(iter(self._recent))]
        return document

    def uri_of(self, path: str) -> str:
        if buffer := self.buffers_for(path).get(path):
            return buffer.uri
        if path not in self._uris:
            real, named = self._folder
            shown = named + path[len(real) :] if path.startswith(real) else path
            self._uris[path] = _uri_of(shown) if os.path.isabs(path) else path
        return self._uris[path]

    def location(self, path: str, span: Span) -> Location:
        """Reads no file that the index has."""
        file = self.codebase.index.files.get(path)
        if file is None or path in self.codebase.buffers:
            return self.document(path).location(*span)
        line, column, end_line, end_column = file.lines.positions(span, self.server.encoding)
        return Location(self.uri_of(path), Range(Position(line, column), Position(end_line, end_column)))

    def range(self, path: str, span: Span) -> types.Range:
        where = self.location(path, span).range
        return types.Range(*(types.Position(each.line, each.character) for each in (where.start, where.end)))

    async def with_paths(self, definitions: Sequence[Definition]) -> list[Definition]:
        """Give those that only the image has a place in the mirror, or else leave them out."""
        return await self.mirror.with_paths(definitions)

    async def locations(self, definitions: Sequence[Definition]) -> list[Location]:
        placed = await self.with_paths(definitions)
        if definitions and not placed and not self.image.connection:
            self.server.tell(
                "That code is in the image's library. Start the image to read it: `stlive start`."
            )
        return [self.location(each.path, each.name_span) for each in placed]


def _uri_of(path: str) -> str:
    """Most paths need no quoting, which would be a large part of the time that a long answer takes."""
    return f"file://{path}" if _PLAIN_PATH.fullmatch(path) else from_fs_path(path) or path


def _quiet(done: int, total: int) -> None:
    pass
