"""Every conversion between positions.

There are three kinds:

- an *offset* counts characters of a file's text from 0, whatever its line ends;
- a *client position* is a 0-based line and a column in UTF-8, UTF-16 or UTF-32 units. Editors hide a byte
  order mark, so it takes no column;
- an *image position* counts characters of a method's source from 1, and there every line ends in one CR.

Positions out of range are moved to the nearest valid one, since clients and images may lag behind the text.
"""

import re
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct

from st_source.encoding import BOM
from st_source.syntax.nodes import Span

UTF8, UTF16, UTF32 = "utf-8", "utf-16", "utf-32"

_LINE_END = re.compile(r"\r\n?|\n")
_WIDE = re.compile(r"[^\0-\x7f][^\r\n]*+")


def to_cr(text: str) -> str:
    """The text with the image's line ends."""
    return text.replace("\r\n", "\r").replace("\n", "\r")


def with_line_ends(text: str, line_end: str) -> str:
    return to_cr(text).replace("\r", line_end)


def line_end_of(text: str, offset: int = 0) -> str:
    """That of the line at the offset, else of the line before it; LF if the text has none."""
    found = _LINE_END.search(text, offset)
    if found is None:
        last = max(text.rfind("\r"), text.rfind("\n"))
        return "\n" if last < 0 else "\r\n" if text.endswith("\r\n", 0, last + 1) else text[last]
    return found[0]


def width(text: str, encoding: str) -> int:
    """How many columns the text takes."""
    if encoding == UTF32 or text.isascii():
        return len(text)
    if encoding == UTF8:
        return len(text.encode("utf-8", "surrogatepass"))
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def line_starts(text: str) -> list[int]:
    # One byte for each character. Unlike a `str`, bytes split only at CR and LF. The "." ends the last line.
    lines = (text + ".").encode("ascii", "replace").splitlines(keepends=True)
    starts = list(accumulate(map(len, lines[:-1]), initial=0))
    starts[0] = int(text.startswith(BOM))
    return starts


class LineIndex:
    """Converts between the offsets of one text and client positions."""

    __slots__ = ("starts", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.starts = line_starts(text)

    def line_of(self, offset: int) -> int:
        return max(bisect_right(self.starts, offset) - 1, 0)

    def line_span(self, line: int) -> Span:
        """The offsets of a line, without its line end."""
        start = self.starts[line]
        if line + 1 == len(self.starts):
            return start, len(self.text)
        end = self.starts[line + 1] - 1
        return start, end - 1 if end > start and self.text[end - 1 : end + 1] == "\r\n" else end

    def position(self, offset: int, encoding: str = UTF16) -> tuple[int, int]:
        line = self.line_of(offset)
        start, end = self.line_span(line)
        return line, width(self.text[start : max(start, min(offset, end))], encoding)

    def offset(self, line: int, column: int, encoding: str = UTF16) -> int:
        """A column inside a character means the start of that character."""
        if line >= len(self.starts):
            return len(self.text)
        if line < 0:
            return self.starts[0]
        start, end = self.line_span(line)
        before = self.text[start : min(end, start + max(column, 0))]
        if encoding == UTF32 or before.isascii():
            return start + len(before)
        return start + bisect_right(list(accumulate(width(each, encoding) for each in before)), column)


class LineTable(Struct, array_like=True, gc=False):
    """Turns offsets into client positions without the text, of which it keeps only the non-ASCII lines."""

    starts: bytes
    wide_lines: dict[int, str]

    @classmethod
    def of(cls, text: str) -> "LineTable":
        lines = LineIndex(text)
        wide = () if text.isascii() else {lines.line_of(found.start()) for found in _WIDE.finditer(text)}
        return cls(array("I", lines.starts).tobytes(), {n: text[slice(*lines.line_span(n))] for n in wide})

    def positions(self, span: Span, encoding: str = UTF16) -> tuple[int, int, int, int]:
        """The line and column of the start, then of the end."""
        start, end = span
        starts = memoryview(self.starts).cast("I")
        following = bisect_right(starts, start)
        if following and not self.wide_lines and (following == len(starts) or end < starts[following]):
            line_start = starts[following - 1]  # most spans are one word, and most files ASCII
            return following - 1, start - line_start, following - 1, end - line_start
        first, last = (following or 1) - 1, (bisect_right(starts, end) or 1) - 1
        start, end = max(start - starts[first], 0), max(end - starts[last], 0)
        if first in self.wide_lines:
            start = width(self.wide_lines[first][:start], encoding)
        if last in self.wide_lines:
            end = width(self.wide_lines[last][:end], encoding)
        return first, start, last, end


def file_offset(text: str, pieces: Sequence[Span], image_position: int) -> int:
    """The offset of a character of the source that is made of these `pieces` of `text`.

    The position just after the source gives the end of the last piece.
    """
    remaining = max(image_position - 1, 0)
    for start, end in pieces:
        length = end - start - text.count("\r\n", start, end)
        if remaining < length:
            offset, pair = start + remaining, text.find("\r\n", start, end)
            while 0 <= pair < offset:
                offset += 1
                pair = text.find("\r\n", pair + 2, end)
            return offset
        remaining -= length
    return pieces[-1][1]


def file_span(text: str, pieces: Sequence[Span], first: int, last: int) -> Span:
    """The offsets of the image's interval `first to: last`, which includes both ends."""
    start = file_offset(text, pieces, first)
    if last < first:
        return start, start
    end = file_offset(text, pieces, last)
    return start, min(end + (2 if text.startswith("\r\n", end) else 1), pieces[-1][1])


def image_position(text: str, pieces: Sequence[Span], offset: int) -> int:
    """The reverse of `file_offset`. An offset between two pieces means the start of the second."""
    position = 1
    for start, end in pieces:
        stop = max(start, min(offset, end))
        position += stop - start - text.count("\r\n", start, min(stop + 1, end))
    return position
