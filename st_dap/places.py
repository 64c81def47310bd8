"""Paths, lines and columns as this client spells them."""

import os
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from st_dap.protocol import Place, Source
from st_dap.settings import ClientTraits
from st_ops.code.places import Location, locate
from st_ops.data import Code
from st_ops.image import Image

_REMEMBERED_SOURCES = 256
_NAMES = {"snippet": "DoIt", "old": "old code"}  # The names of these files would mislead.


class Spelling:
    """Ours are 1-based, with columns in UTF-16 as DAP has them."""

    def __init__(self, traits: ClientTraits) -> None:
        self.line_shift = 0 if traits.lines_start_at1 else 1
        self.column_shift = 0 if traits.columns_start_at1 else 1
        self._uris = traits.path_format == "uri"

    def path_from(self, text: str) -> Path:
        if text.startswith("file:"):
            text = url2pathname(urlsplit(text).path)
        return Path(text)

    def path_to(self, path: Path) -> str:
        return path.as_uri() if self._uris else str(path)

    def place(self, source: Source | None, line: int, column: int, end_line: int, end_column: int) -> Place:
        return Place(
            source=source,
            line=line - self.line_shift,
            column=column - self.column_shift,
            end_line=end_line - self.line_shift,
            end_column=end_column - self.column_shift,
        )


class Places:
    def __init__(self, spelling: Spelling, image: Image, cwd: Path) -> None:
        self.spelling = spelling
        self._image = image
        self._root = image.project.root
        # An editor that reached the project through a symbolic link would open its real path as another file.
        given = Path(os.path.abspath(cwd))
        self._root_as_given = next(
            (p for p in (given, *given.parents) if p.resolve() == self._root), self._root
        )
        self._source = lru_cache(_REMEMBERED_SOURCES)(self._new_source)  # Each step asks for the same few.
        self._origins: dict[str, tuple[Source, int, int]] = {}

    def of(self, code: Code, start: int, stop: int) -> Place:
        return self.at(locate(self._image, code, start, stop))

    def show_expression_in(self, playground: Source, expression: str, line: int, column: int) -> None:
        """In place of its copy in the mirror. It begins at `line` and `column`, which count from 0."""
        self._origins[locate(self._image, Code(expression, ""), 1, 1).path] = playground, line, column

    def at(self, found: Location) -> Place:
        if origin := self._origins.get(found.path):
            playground, lines, indent = origin
            first = found.line + lines, found.column + (indent if found.line == 1 else 0)
            last = found.end_line + lines, found.end_column + (indent if found.end_line == 1 else 0)
            return self.spelling.place(playground, *first, *last)
        source = self._source(found.path, found.kind)
        return self.spelling.place(source, found.line, found.column, found.end_line, found.end_column)

    def line(self, path: str, line: int) -> Place:
        return Place(source=self._source(path, "file"), line=line - self.spelling.line_shift)

    def _new_source(self, text: str, kind: str) -> Source:
        path = shown = Path(text)
        if path.is_relative_to(self._root):
            shown = self._root_as_given / path.relative_to(self._root)
        name = _NAMES.get(kind, path.name)
        origin = "read-only, from the image" if path.is_relative_to(self._root / ".stlive") else None
        return Source(self.spelling.path_to(shown), name, origin)
