"""A document as the editor knows it: by a URI, and with lines and columns in place of offsets."""

import re

from lsprotocol import types

from st_analysis.model.document import Document
from st_lsp.wire import Location, Position, Range
from st_source.syntax.nodes import Span

_WORD = re.compile(r"\w+:?|[^\r\n]?")


class EditorDocument(Document):
    def __init__(
        self,
        uri: str,
        path: str,
        text: str,
        encoding: str,
        version: int | None = None,
        earlier: Document | None = None,
    ) -> None:
        super().__init__(path, text, version, earlier)
        self.uri = uri
        self.encoding = encoding

    def with_text(self, text: str, version: int | None) -> "EditorDocument":
        return EditorDocument(self.uri, self.path, text, self.encoding, version, earlier=self)

    def offset(self, position: types.Position) -> int:
        return self.lines.offset(position.line, position.character, self.encoding)

    def span(self, where: types.Range) -> Span:
        start, end = sorted((self.offset(where.start), self.offset(where.end)))
        return start, end

    def word_at(self, offset: int) -> Span:
        """What to underline for a fault of which only the start is known."""
        word = _WORD.match(self.text, offset)
        return offset, word.end() if word else offset

    def position(self, offset: int) -> types.Position:
        return types.Position(*self.lines.position(offset, self.encoding))

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def location(self, start: int, end: int) -> Location:
        lines, encoding = self.lines, self.encoding
        where = Range(Position(*lines.position(start, encoding)), Position(*lines.position(end, encoding)))
        return Location(self.uri, where)
