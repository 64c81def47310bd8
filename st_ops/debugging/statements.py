"""Finds the statements of a Tonel file or a script, which are where breakpoints go."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.breakpoints import BreakpointSpec
from st_source import positions
from st_source.encoding import BOM, SourceError
from st_source.files.reading import read_source
from st_source.syntax.nodes import Method, Sequence, Span, walk
from st_source.syntax.parser import parse_script
from st_source.tonel.reader import TonelMethod, read_tonel


class Statement(Struct):
    """`span` is in the file's offsets."""

    span: Span
    spec: BreakpointSpec


def read_text(path: Path) -> str:
    try:
        return read_source(path)
    except OSError as error:
        raise StliveError("not_found", f"{path} cannot be read: {error.strerror}.") from error
    except SourceError as error:
        raise StliveError("bad_source", f"{path}: {error}") from error


def script_source(text: str) -> str:
    """A script file's text as the image is given it."""
    return positions.to_cr(text.removeprefix(BOM))


def same_lines(text: str, other: str) -> bool:
    """An editor's buffer need not have the line ends of its file."""
    return script_source(text).rstrip("\r") == script_source(other).rstrip("\r")


def find_excerpt(text: str, excerpt: str, line: int) -> tuple[int, int] | None:
    """The line and column at which `excerpt` begins, if `text` has it in a place that takes in `line`."""
    text, excerpt = script_source(text), script_source(excerpt)
    lines = positions.LineIndex(text)
    start = text.find(excerpt) if excerpt.strip() else -1
    while start >= 0:
        first, column = lines.position(start)
        if first <= line <= first + excerpt.rstrip().count("\r"):
            return first, column
        start = text.find(excerpt, start + 1)
    return None


class SourceFile:
    """Lines count from 0 here. `script` is the image's name for the text, should it be a script."""

    def __init__(self, text: str, script: str, *, is_unsaved: bool = False) -> None:
        self.text = text
        self.lines = positions.LineIndex(text)
        self._script = script
        self._is_unsaved = is_unsaved
        tonel = read_tonel(text)
        self.is_script = tonel.definition is None and not tonel.methods
        self._methods = None if self.is_script else tonel.methods

    @classmethod
    def read(cls, path: Path) -> "SourceFile":
        return cls(read_text(path), str(path.resolve()))

    def between(self, start: int, end: int) -> list[Statement]:
        """The statements that begin in this range of offsets."""
        try:
            return [each for each in self._around(start, end) if start <= each.span[0] <= end]
        except StliveError:
            return []

    def at(self, line: int, column: int | None) -> Statement:
        """The statement on a line; else the one that the line continues; else the method's next."""
        if not 0 <= line < len(self.lines.starts):
            raise StliveError("no_statement", "The file has no such line.")
        start, end = self.lines.line_span(line)
        candidates = list(self._around(start, end))
        on_line = [each for each in candidates if start <= each.span[0] <= end]
        if on_line:
            offset = start if column is None else self.lines.offset(line, column)
            return next((each for each in reversed(on_line) if each.span[0] <= offset), on_line[0])
        later = [each for each in candidates if each.span[0] > end]
        around = [each for each in candidates if each.span[0] < start < each.span[1]]
        text = self.text[start:end].strip()
        is_filler = not text or text.startswith(('"', "|"))
        if around and not (is_filler and later and later[0].span[0] < around[-1].span[1]):
            return around[-1]
        if later:
            return later[0]
        raise StliveError(
            "no_statement", "There is no statement on this line, or after it in the same method."
        )

    def _around(self, start: int, end: int) -> Iterator[Statement]:
        if self._methods is None:
            yield from self._in_script()
            return
        for method in self._methods:
            if method.start <= end and start <= method.end:
                yield from self._in_method(method)

    def _in_script(self) -> Iterator[Statement]:
        pieces = [(int(self.text.startswith(BOM)), len(self.text))]
        source = script_source(self.text)
        tree = parse_script(self.text, pieces[0][0])
        if tree.errors:
            line = self.lines.position(tree.errors[0].start)[0] + 1
            raise StliveError(
                "compile_error",
                f"This is neither Tonel nor a script that runs. Line {line}: {tree.errors[0].message}",
            )
        for span in _spans(tree):
            position = positions.image_position(self.text, pieces, span[0])
            spec = BreakpointSpec(script=self._script, source=source, position=position)
            if self._is_unsaved:
                spec.unsaved_end = positions.image_position(self.text, pieces, span[1] - 1)
            yield Statement(span, spec)

    def _in_method(self, method: TonelMethod) -> Iterator[Statement]:
        tree, source = method.parse(), method.source
        for span in _spans(tree) or [(method.header_start, method.pattern_end)]:
            spec = BreakpointSpec(
                class_name=method.class_name,
                class_side=method.is_class_side,
                selector=method.selector,
                source=source,
                position=method.image_position(span[0]),
                unsaved_end=method.image_position(span[1] - 1) if self._is_unsaved else None,
            )
            yield Statement(span, spec)


def _spans(tree: Method) -> list[Span]:
    sequences = (node for node in walk(tree) if isinstance(node, Sequence))
    return sorted((each.start, each.end) for sequence in sequences for each in sequence.statements)
