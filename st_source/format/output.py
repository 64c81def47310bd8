"""The formatter's output. It copies tokens from the source, and with them the comments that lie between."""

import re
from bisect import bisect_left
from typing import NamedTuple

from st_source.syntax.nodes import Comment

LINE_WIDTH = 80
TAB_WIDTH = 4

_LINE_END = re.compile(r"\r\n?|\n")
_BLANK = " \t\r\n\f\0"


class Indent(NamedTuple):
    """Tabs for nesting, then spaces that line up with what follows a `^` or a `:=`."""

    tabs: int = 0
    spaces: int = 0

    def deeper(self) -> "Indent":
        return Indent(self.tabs + 1, self.spaces)

    def aligned(self, columns: int) -> "Indent":
        return Indent(self.tabs, self.spaces + columns)

    @property
    def width(self) -> int:
        return self.tabs * TAB_WIDTH + self.spaces


def first_line_width(text: str) -> int:
    found = _LINE_END.search(text)
    return found.start() if found else len(text)


class Output:
    """White space is asked for first and written with the next token, so no line ends in a blank."""

    def __init__(self, text: str, comments: list[Comment], line_end: str) -> None:
        self.text = text
        self._line_end = line_end
        self._comments = comments
        self._comment_starts = [comment.start for comment in comments]
        self._written_comments = 0
        self._pieces: list[str] = []
        self._column = 0
        self._wants_space = False
        self._wanted_lines = 0
        self._keeps_blank_line = False
        self._indent = Indent()

    def __str__(self) -> str:
        return "".join(self._pieces)

    # Measuring

    def breaks_before(self, offset: int) -> int:
        """How many line ends the source has in the white space just before the offset."""
        start = offset
        while start and self.text[start - 1] in _BLANK:
            start -= 1
        return len(_LINE_END.findall(self.text, start, offset))

    def comments_in(self, start: int, end: int) -> list[Comment]:
        starts = self._comment_starts
        return self._comments[bisect_left(starts, start) : bisect_left(starts, end)]

    def is_inline(self, comment: Comment) -> bool:
        """Whether it shares one line with code on both sides."""
        end = comment.end
        while self.text[end : end + 1] in (" ", "\t"):
            end += 1
        return not (self.breaks_before(comment.start) or _LINE_END.search(self.text, comment.start, end + 1))

    @property
    def room(self) -> int:
        """The columns that are left for the next token and what follows it."""
        return LINE_WIDTH - (self._indent.width if self._wanted_lines else self._column + self._wants_space)

    # Writing

    def space(self, indent: Indent) -> None:
        """The indent counts only if a comment forces a new line here."""
        self._wants_space, self._indent = True, indent

    def line(self, indent: Indent, count: int = 1, keeps_blank_line: bool = False) -> None:
        self._wanted_lines, self._indent, self._keeps_blank_line = count, indent, keeps_blank_line

    def token(self, start: int, end: int, prefix: str = "") -> None:
        if self.comments_before(start):
            self._wanted_lines = max(self._wanted_lines, min(self.breaks_before(start), 1))
        self._keep_blank_line(start)
        self.mark(prefix + self.text[start:end])
        self._written_comments = max(self._written_comments, bisect_left(self._comment_starts, end))

    def closer(self, offset: int) -> None:
        """A closing bracket stays on the line of what it closes."""
        wants_space = self._wants_space
        self.comments_before(offset)
        self._wants_space, self._wanted_lines = wants_space, 0
        self.mark(self.text[offset])

    def comments_before(self, offset: int) -> bool:
        """One that began a line still does; any other stays behind the code that it followed."""
        comments = self._comments[self._written_comments : bisect_left(self._comment_starts, offset)]
        wanted_lines, keeps_blank_line = self._wanted_lines, self._keeps_blank_line
        for comment in comments:
            self._wanted_lines = min(self.breaks_before(comment.start), 1)
            self._wants_space = bool(self._pieces)
            self._keep_blank_line(comment.start)
            self.comment(comment)
            self._wants_space, self._keeps_blank_line = True, keeps_blank_line
            self._wanted_lines = wanted_lines
        return bool(comments)

    def comment(self, comment: Comment) -> None:
        """The next one that is still to be written."""
        self.mark(self.text[comment.start : comment.end])
        self._written_comments += 1

    def mark(self, text: str) -> None:
        """Write text that has no known place in the source. Comments near it go after it."""
        if self._wanted_lines:
            indent = self._indent
            self._pieces += [self._line_end * self._wanted_lines, "\t" * indent.tabs, " " * indent.spaces]
            self._column = indent.width
        elif self._wants_space:
            self._pieces.append(" ")
            self._column += 1
        self._pieces.append(text)
        last_break = max(text.rfind("\n"), text.rfind("\r"))
        self._column = self._column + len(text) if last_break < 0 else len(text) - last_break - 1
        self._wants_space, self._wanted_lines, self._keeps_blank_line = False, 0, False

    def _keep_blank_line(self, offset: int) -> None:
        if self._keeps_blank_line and self._wanted_lines and self.breaks_before(offset) > 1:
            self._wanted_lines = 2
