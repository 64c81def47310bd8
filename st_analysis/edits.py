"""Changes to several files, as plain data. Whoever asked for them applies them."""

from collections.abc import Collection
from typing import NamedTuple

from st_analysis.model.document import Document
from st_source.syntax.nodes import Span


class Doubt(NamedTuple):
    """A question for the user, on whose answer some replacements depend."""

    path: str
    offset: int
    reason: str


class Replacement(NamedTuple):
    path: str
    span: Span
    text: str


class Edits:
    """To apply them, replace first, then create `new_files`, then do the `removals` and `moves`."""

    def __init__(self) -> None:
        self.originals: dict[str, Document] = {}
        """By path, the text in which the spans of that file count."""
        self.new_files: dict[str, str] = {}
        """Texts by path."""
        self.moves: dict[str, str] = {}
        """New paths by old, of files or folders."""
        self.removals: list[str] = []
        self._doubts: dict[tuple[str, Span], Doubt] = {}
        self._texts: dict[str, dict[Span, str]] = {}

    def replacements(self, path: str) -> list[Replacement]:
        """In the text's order."""
        return [Replacement(path, span, text) for span, text in sorted(self._texts[path].items())]

    def result_for(self, path: str, declined: Collection[Doubt] = ()) -> str:
        original, pieces, done = self.originals[path].text, [], 0
        for _, (start, end), text in self.replacements(path):
            if declined and self._doubts.get((path, (start, end))) in declined:
                continue
            pieces += [original[done:start], text]
            done = end
        return "".join(pieces) + original[done:]

    def start_in_result(self, path: str, span: Span) -> int:
        """Where the text that replaces the span begins, once all replacements are made."""
        earlier = [each for each in self.replacements(path) if each.span < span]
        return span[0] + sum(len(text) - (end - start) for _, (start, end), text in earlier)

    @property
    def doubts(self) -> list[Doubt]:
        """In the order of paths and offsets."""
        return sorted(set(self._doubts.values()))

    def doubt_about(self, replacement: Replacement) -> Doubt | None:
        return self._doubts.get((replacement.path, replacement.span))

    def decline(self, doubts: Collection[Doubt]) -> None:
        """Drop the replacements that depend on these."""
        for (path, span), doubt in list(self._doubts.items()):
            if doubt in doubts:
                del self._doubts[path, span], self._texts[path][span]
                if not self._texts[path]:
                    del self._texts[path], self.originals[path]

    def replace(self, document: Document, span: Span, text: str, doubt: Doubt | None = None) -> "Edits":
        """With a `doubt`, only if the user confirms it. Several replacements may share one."""
        self.originals[document.path] = document
        self._texts.setdefault(document.path, {})[span] = text
        if doubt:
            self._doubts[document.path, span] = doubt
        return self

    def insert(self, document: Document, offset: int, text: str) -> "Edits":
        """After whatever is inserted there already."""
        earlier = self._texts.get(document.path, {}).get((offset, offset), "")
        return self.replace(document, (offset, offset), earlier + text)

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

    def remove(self, path: str) -> "Edits":
        self.removals.append(path)
        return self
