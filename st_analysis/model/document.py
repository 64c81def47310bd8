"""One version of one text, with what has been worked out about it so far."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property

from st_analysis.index.summary import (
    Behavior,
    ClassInfo,
    MethodInfo,
    Uses,
    class_info,
    method_info,
    uses_of,
    uses_of_script,
)
from st_analysis.pacing import checkpoint
from st_source.encoding import BOM, SourceError
from st_source.files.formats import unread_format
from st_source.files.placement import is_tonel
from st_source.files.reading import read_source
from st_source.positions import LineIndex
from st_source.syntax.nodes import Method
from st_source.syntax.parser import parse_script
from st_source.syntax.scopes import Scopes, resolve
from st_source.tonel.reader import TonelFile, TonelMethod, read_tonel


class Code:
    """A parsed method, or a whole script. Its offsets are the document's."""

    def __init__(self, tree: Method, method: TonelMethod | None) -> None:
        self.tree = tree
        self.method = method
        self.behavior = Behavior(method.class_name, method.is_class_side) if method else None

    @cached_property
    def scopes(self) -> Scopes:
        return resolve(self.tree)


class Document:
    """Immutable: an edit makes a new one. `path` is the real path, or the URI of a text that has no file."""

    def __init__(
        self, path: str, text: str, version: int | None = None, earlier: Document | None = None
    ) -> None:
        """Given an `earlier` version of the text, only the methods that differ from it are read again."""
        self.path = path
        self.text = text
        self.version = version
        self._code: dict[TonelMethod | None, Code] = {}
        self._earlier: TonelFile | None = (
            (earlier.__dict__.get("tonel") or earlier._earlier) if earlier else None
        )

    @cached_property
    def lines(self) -> LineIndex:
        return LineIndex(self.text)

    # Structure

    @cached_property
    def tonel(self) -> TonelFile | None:
        """None for a script, and for an `unread_format`."""
        earlier, self._earlier = self._earlier, None
        return read_tonel(self.text, earlier) if is_tonel(self.path, self.text) else None

    @cached_property
    def unread_format(self) -> str | None:
        """Its name, if this is neither Tonel nor a script. Such a document has no code, and is not edited."""
        return None if self.tonel else unread_format(self.path, self.text)

    @property
    def is_script(self) -> bool:
        return self.tonel is None and self.unread_format is None

    def code_of(self, method: TonelMethod | None) -> Code:
        """The code of one of this document's methods, or with None, of the script."""
        if method not in self._code:
            tree = method.parse() if method else parse_script(self.text, int(self.text.startswith(BOM)))
            self._code[method] = Code(tree, method)
        return self._code[method]

    def method_at(self, offset: int) -> TonelMethod | None:
        methods = self.tonel.methods if self.tonel else []
        number = bisect_right(methods, offset, key=lambda method: method.start) - 1
        if number < 0:
            return None
        method = methods[number]
        # While a method lacks its closing bracket, the blank lines after it are where the user types.
        is_open = method.body_end == method.end and not self.text[method.end : offset].strip()
        return method if offset <= method.end or is_open else None

    def code_at(self, offset: int) -> Code | None:
        """None in a class comment or definition, and between methods."""
        method = self.method_at(offset)
        return self.code_of(method) if method or self.is_script else None

    def code_for(self, method: MethodInfo) -> Code | None:
        """None if the method is no longer where its summary says."""
        code = self.code_at(method.pattern_start)
        return code if code and code.method and code.method.selector == method.selector else None

    def all_code(self, holding: str = "") -> Iterator[Code]:
        """Each method, or the script. Methods whose text lacks `holding` are skipped unparsed."""
        if self.is_script:
            yield self.code_of(None)
        for method in self.tonel.methods if self.tonel else ():
            if self.text.find(holding, method.start, method.end) >= 0:
                checkpoint()
                yield self.code_of(method)

    # What it gives to the index

    @cached_property
    def definition(self) -> ClassInfo | None:
        return class_info(self.tonel.definition, self.path) if self.tonel else None

    @cached_property
    def methods(self) -> list[MethodInfo]:
        return [method_info(method, self.path) for method in self.tonel.methods] if self.tonel else []

    @cached_property
    def class_names(self) -> set[str]:
        """Of the classes that it gives methods to."""
        return {method.class_name for method in self.tonel.methods} if self.tonel else set()

    @cached_property
    def methods_by_selector(self) -> dict[str, list[MethodInfo]]:
        table: dict[str, list[MethodInfo]] = {}
        for method in self.methods:
            table.setdefault(method.selector, []).append(method)
        return table

    @cached_property
    def uses(self) -> Uses:
        return uses_of(self.tonel) if self.tonel else uses_of_script(self.text if self.is_script else "")


Reader = Callable[[str], Document]
"""Gives the document at a path: its open buffer, else its file."""


def saved_text(path: str) -> str:
    """Empty if the file cannot be read."""
    try:
        return read_source(path)
    except (OSError, SourceError):
        return ""
