"""One project's documents, open or on disk, and the URIs and positions by which the editor knows them."""

import os
import re
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

from st_analysis.diagnostics.placement import is_left_out
from st_analysis.index.scan import SourceFolder
from st_analysis.index.summary import MethodInfo, Stamp, stamp_of
from st_analysis.index.table import Index
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document, saved_text
from st_lsp.document import EditorDocument
from st_lsp.wire import Location, Position, Range
from st_source.encoding import BOM
from st_source.positions import to_cr
from st_source.syntax.nodes import Span

_RECENT_DOCUMENTS = 64
_PLAIN_PATH = re.compile(r"/\w[\w./-]*", re.ASCII)


class Documents:
    def __init__(self, index: Index, sources: SourceFolder, root: str, folder: str, encoding: str) -> None:
        """`folder` is the client's name for a place in the project, which may lead through a link."""
        self._index = index
        self._sources = sources
        self._folder = (os.path.join(os.path.realpath(folder), ""), os.path.join(folder, ""))
        self.encoding = encoding
        self.mirror_folder = os.path.join(root, ".stlive", "mirror", "")
        self.buffers: dict[str, EditorDocument] = {}
        """By path, every open document."""
        self.editable_buffers: dict[str, EditorDocument] = {}
        """Without the mirror's files, which can be navigated but are the image's code."""
        self.project_buffers: dict[str, EditorDocument] = {}
        """Without, in addition, the Tonel files that the project does not load."""
        self.revision = 0
        """Counts the changes to these three."""
        self._recent: dict[str, tuple[Stamp, EditorDocument]] = {}
        self._uris: dict[str, str] = {}

    def is_mirrored(self, path: str) -> bool:
        return path.startswith(self.mirror_folder)

    def put_buffer(self, document: EditorDocument) -> None:
        self.revision += 1
        self.buffers[document.path] = document
        if not self.is_mirrored(document.path):
            self.editable_buffers[document.path] = document
            self._classify(document)

    def classify_buffers(self) -> None:
        """Whether a file is loaded depends on the files beside it, which may change."""
        before = set(self.project_buffers)
        for document in self.editable_buffers.values():
            self._classify(document)
        self.revision += before != self.project_buffers.keys()

    def _classify(self, document: EditorDocument) -> None:
        if is_left_out(document, self._sources):
            self.project_buffers.pop(document.path, None)
        else:
            self.project_buffers[document.path] = document

    def is_left_out(self, path: str) -> bool:
        """Whether it is an open Tonel file that the project does not load."""
        return path in self.editable_buffers and path not in self.project_buffers

    def codebase_for(self, path: str, project: Codebase) -> Codebase:
        """The project does not see a file that is left out, but that file sees itself and the open ones."""
        seen = project.with_buffers(self.editable_buffers) if self.is_left_out(path) else project
        return seen.seen_from(path, self._sources.other_platforms)

    def drop_buffer(self, path: str) -> None:
        self.revision += 1
        self.buffers.pop(path, None)
        self.editable_buffers.pop(path, None)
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

    def paths_with_unsaved_edits(self) -> set[str]:
        return {path for path, buffer in self.editable_buffers.items() if self.has_unsaved_edits(buffer)}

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
        if path in self.buffers or path not in self._index.files:
            return self.get(path).location(*span)
        return self.indexed_location(path, span)

    def indexed_location(self, path: str, span: Span) -> Location:
        """For a span in the file as the index has it, whether or not it is open."""
        line, column, end_line, end_column = self._index.files[path].lines.positions(span, self.encoding)
        return Location(self.uri_of(path), Range(Position(line, column), Position(end_line, end_column)))

    def range(self, path: str, span: Span) -> types.Range:
        where = self.location(path, span).range
        return types.Range(*(types.Position(each.line, each.character) for each in (where.start, where.end)))


def path_named_by(uri: str) -> str | None:
    """With a capital drive letter, as Windows spells it. pygls answers a small one."""
    if not (path := to_fs_path(uri)):
        return None
    drive, rest = os.path.splitdrive(path)
    return drive.upper() + rest if drive.endswith(":") else path


def _uri_of(path: str) -> str:
    """Most paths need no quoting, which would be a large part of the time that a long answer takes."""
    return f"file://{path}" if _PLAIN_PATH.fullmatch(path) else Path(path).as_uri()
