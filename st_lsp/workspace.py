"""One project as the editor has it open: the parts that serve it, and its files as documents."""

from __future__ import annotations

import asyncio
import logging
import os
import re
from collections.abc import Coroutine, Sequence
from typing import TYPE_CHECKING, Any

from lsprotocol import types
from pygls.uris import from_fs_path

from pharo_server.process.instance import write_private
from pharo_server.project import Project
from st_lsp.codebase import Codebase
from st_lsp.document import Document
from st_lsp.image.critic import Critic
from st_lsp.image.link import ImageLink
from st_lsp.image.mirror import Definition, MirrorView
from st_lsp.image.standing import Standing
from st_lsp.index.summary import MethodInfo, Stamp, read_text, stamp_of
from st_lsp.indexer import Indexer
from st_lsp.publisher import Publisher
from st_lsp.status import STATUS, Status, status_of
from st_lsp.wire import Location, Position, Range
from st_source.encoding import BOM, SourceError
from st_source.positions import to_cr
from st_source.syntax.nodes import Span

if TYPE_CHECKING:
    from st_lsp.server import Server


_RECENT_DOCUMENTS = 64
_PLAIN_PATH = re.compile(r"/\w[\w./-]*", re.ASCII)

log = logging.getLogger(__name__)


class Workspace:
    def __init__(self, server: Server, project: Project, sources: str, folder: str) -> None:
        """`folder` is the client's name for a place in the project, which may lead through a link."""
        self.server = server
        self.project = project
        self.root = project.folder
        self.codebase = Codebase()
        self.publisher = Publisher(self)
        self.indexer = Indexer(self, sources)
        self._folder = (os.path.join(os.path.realpath(folder), ""), os.path.join(folder, ""))
        self.image = ImageLink(self)
        self.mirror = MirrorView(self)
        self.standing = Standing(self)
        self.critic = Critic(self)
        self._status: Status | None = None
        self._mirror_buffers: dict[str, Document] = {}
        self._recent: dict[str, tuple[Stamp, Document]] = {}
        self._uris: dict[str, str] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self) -> None:
        self.indexer.start()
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
            self.server.protocol.notify(STATUS, status)

    def open_mirrored_classes(self) -> list[str]:
        return [buffer.definition.name for buffer in self._mirror_buffers.values() if buffer.definition]

    async def show(self, name: str, text: str) -> None:
        """Open a text in the editor, which can only show files."""
        path = self.project.ensure_state("views") / name
        write_private(path, text.encode(errors="replace"))
        if self.server.capability("window.show_document.support"):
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
