"""Changes to several files, as plain data. Whoever asked for them applies them."""

from typing import NamedTuple

from st_analysis.model.document import Document
from st_source.syntax.nodes import Span


class Replacement(NamedTuple):
    path: str
    span: Span
    text: str


class Edits:
    """To apply them, replace first, then create `new_files`, then do the `moves`."""

    def __init__(self) -> None:
        self.originals: dict[str, Document] = {}
        """By path, the text in which the spans of that file count."""
        self.new_files: dict[str, str] = {}
        """Texts by path."""
        self.moves: dict[str, str] = {}
        """New paths by old."""
        self._texts: dict[str, dict[Span, str]] = {}

    def replacements(self, path: str) -> list[Replacement]:
        """In the text's order."""
        return [Replacement(path, span, text) for span, text in sorted(self._texts[path].items())]

    def result_for(self, path: str) -> str:
        original, pieces, done = self.originals[path].text, [], 0
        for _, (start, end), text in self.replacements(path):
            pieces += [original[done:start], text]
            done = end
        return "".join(pieces) + original[done:]

    def replace(self, document: Document, span: Span, text: str) -> "Edits":
        self.originals[document.path] = document
        self._texts.setdefault(document.path, {})[span] = text
        return self

    def rewrite(self, document: Document, text: str) -> "Edits":
        """Make it the new text, by replacing the whole lines that differ."""
        old, new = document.text.splitlines(keepends=True), text.splitlines(keepends=True)
        start = 0
        while old and new and old[-1] == new[-1]:
            del old[-1], new[-1]
        while old and new and old[0] == new[0]:
            start += len(old.pop(0))
            del new[0]
        inserted = "".join(new)
        # Editors hide a byte order mark, so that no edit can replace one.
        inserted = inserted.removeprefix(document.text[start : document.lines.starts[0]])
        return self.replace(document, (start, start + sum(map(len, old))), inserted)

    def create(self, path: str, text: str) -> "Edits":
        self.new_files[path] = text
        return self
