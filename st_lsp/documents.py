"""One project's documents, open or on disk, and the URIs and positions by which the editor knows them."""

import os
import re

from lsprotocol import types
from pygls.uris import from_fs_path

from st_analysis.index.summary import MethodInfo, Stamp, stamp_of
from st_analysis.index.table import Index
from st_analysis.model.document import Document, saved_text
from st_lsp.document import EditorDocument
from st_lsp.wire import Location, Position, Range
from st_source.encoding import BOM
from st_source.positions import to_cr
from st_source.syntax.nodes import Span

_RECENT_DOCUMENTS = 64
_PLAIN_PATH = re.compile(r"/\w[\w./-]*", re.ASCII)


class Documents:
    def __init__(self, index: Index, root: str, folder: str, encoding: str) -> None:
        """`folder` is the client's name for a place in the project, which may lead through a link."""
        self._index = index
        self._folder = (os.path.join(os.path.realpath(folder), ""), os.path.join(folder, ""))
        self.encoding = encoding
        self.mirror_folder = os.path.join(root, ".stlive", "mirror", "")
        self.buffers: dict[str, EditorDocument] = {}
        """By path, every open document."""
        self.project_buffers: dict[str, EditorDocument] = {}
        """Those that count as the project's code. A mirror file can be navigated, but it is the image's."""
        self._recent: dict[str, tuple[Stamp, EditorDocument]] = {}
        self._uris: dict[str, str] = {}

    def is_mirrored(self, path: str) -> bool:
        return path.startswith(self.mirror_folder)

    def put_buffer(self, document: EditorDocument) -> None:
        self.buffers[document.path] = document
        if not self.is_mirrored(document.path):
            self.project_buffers[document.path] = document

    def drop_buffer(self, path: str) -> None:
        self.buffers.pop(path, None)
        self.project_buffers.pop(path, None)

    def open_mirrored_classes(self) -> list[str]:
        buffers = (buffer for path, buffer in self.buffers.items() if self.is_mirrored(path))
        return [buffer.definition.name for buffer in buffers if buffer.definition]

    def get(self, path: str) -> EditorDocument:
        """The open buffer, else the file."""
        return self.buffers.get(path) or self.saved(path)

    def saved(self, path: str) -> EditorDocument:
        """Empty if the file cannot be read."""
        try:
            stamp = stamp_of(os.stat(path))
        except OSError:
            return EditorDocument(self.uri_of(path), path, "", self.encoding)
        known_stamp, document = self._recent.pop(path, (None, None))
        if document is None or stamp != known_stamp:
            document = EditorDocument(self.uri_of(path), path, saved_text(path), self.encoding)
        self._recent[path] = (stamp, document)
        if len(self._recent) > _RECENT_DOCUMENTS:
            del self._recent[next(iter(self._recent))]
        return document

    def has_unsaved_edits(self, document: Document) -> bool:
        saved = self.saved(document.path).text
        return to_cr(saved).removeprefix(BOM) != to_cr(document.text).removeprefix(BOM)

    def methods_in(self, path: str) -> list[MethodInfo]:
        """In the file's order. Reads no file that the index has."""
        file = None if path in self.buffers else self._index.files.get(path)
        return (file or self.get(path)).methods

    def uri_of(self, path: str) -> str:
        if buffer := self.buffers.get(path):
            return buffer.uri
        if path not in self._uris:
            real, named = self._folder
            shown = named + path[len(real) :] if path.startswith(real) else path
            self._uris[path] = _uri_of(shown) if os.path.isabs(path) else path
        return self._uris[path]

    def location(self, path: str, span: Span) -> Location:
        """Reads no file that the index has."""
        file = self._index.files.get(path)
        if file is None or path in self.buffers:
            return self.get(path).location(*span)
        line, column, end_line, end_column = file.lines.positions(span, self.encoding)
        return Location(self.uri_of(path), Range(Position(line, column), Position(end_line, end_column)))

    def range(self, path: str, span: Span) -> types.Range:
        where = self.location(path, span).range
        return types.Range(*(types.Position(each.line, each.character) for each in (where.start, where.end)))


def _uri_of(path: str) -> str:
    """Most paths need no quoting, which would be a large part of the time that a long answer takes."""
    return f"file://{path}" if _PLAIN_PATH.fullmatch(path) else from_fs_path(path) or path
