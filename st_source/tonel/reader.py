"""Reads a Tonel file into its definition and methods, with exact spans, without parsing the bodies.

A body ends at the bracket that balances its first one. When that fails, or swallows other methods, the
method is marked broken and reading goes on at the next line that looks like the start of a method.
"""

import re
from bisect import bisect_left
from itertools import takewhile

from msgspec import Struct

from st_source import positions
from st_source.syntax.lexer import BINARY, COMMENT, IDENTIFIER
from st_source.syntax.nodes import Method, Problem, Span
from st_source.syntax.parser import parse_split_method
from st_source.tonel.definition import TypeDefinition, read_definition, trim_last_line
from st_source.tonel.ston import StonError, read_ston

_GAP = rf"\s*+(?:{COMMENT}\s*+)*+"
_PATTERN = rf"""(?: (?P<keywords>(?:{IDENTIFIER}:{_GAP}{IDENTIFIER}{_GAP})++)
    | (?P<unary>{IDENTIFIER}){_GAP} | (?P<binary>{BINARY}){_GAP}{IDENTIFIER}{_GAP} )"""
_SIDE = r"(?:[ \t]++(?P<side>classSide|classTrait|class))?"
_HEADER = re.compile(
    rf"""\s*+(?:(?P<metadata>\{{\ \#category\ :\ \#?'(?P<protocol>[^'\\\r\n]*+)'\ \}})\s*+)?
    (?P<class>{IDENTIFIER}){_SIDE}\s*+>>\s*+(?P<pattern>{_PATTERN})\[""",
    re.VERBOSE,
)
_KEYWORD = re.compile(rf"{COMMENT}|({IDENTIFIER}:)")
_NOT_BLANK = re.compile(r"\S")
_MERGE_MARKERS = re.compile(
    r"(?<![^\r\n])<{7}(?: [^\r\n]*+)?(?![^\r\n])(?:.*?[\r\n]>{7}[^\r\n]*+)?", re.DOTALL
)

_OPAQUE = r"""'[^']*+'|"[^"]*+"|\$."""
_MARK = re.compile(rf"""(?:[^\[\]()'"$#]++|{_OPAQUE}|\#(?!\())*+(\#\(|[\[\]()])""", re.DOTALL)
_MAX_RECOVERIES = 20  # broken methods in one file, after which no body is followed past the next header


def _balanced(depth: int) -> re.Pattern[str]:
    """Matches balanced code of ordinary depth, and its closer if that follows.

    `_find_closer` is far slower.
    """
    array = rf"""(?:[^()'"$]++|{_OPAQUE})*+"""
    array = rf"""(?:[^()'"$]++|{_OPAQUE}|\({array}\))*+"""
    plain = rf"""[^\[\]'"$#]++|{_OPAQUE}|\#(?:\({array}\)|(?!\())"""
    body = rf"(?:{plain})*+"
    for _ in range(depth):
        body = rf"(?:{plain}|\[{body}\])*+"
    return re.compile(body + r"(?P<closer>\])?", re.DOTALL)


_BALANCED = _balanced(6)


class TonelMethod(Struct, eq=False):
    """One method. Its offsets are those of `text`, the whole file.

    { #category : 'accessing' }      `start`, and `metadata_span`
    Cart class >> named: aName [     `header_start`; `pattern_start` to `pattern_end`
        ^ self new                   `body_start` (just after the bracket) to `body_end`
    ]                                `end` (just after the bracket)
    """

    text: str
    class_name: str
    is_class_side: bool
    selector: str
    protocol: str
    """Empty when the file gives none."""
    start: int
    metadata_span: Span | None
    header_start: int
    pattern_start: int
    pattern_end: int
    body_start: int
    body_end: int
    """Before the line end that precedes the closing bracket."""
    end: int
    error: Problem | None = None
    """Set when the method's extent is in doubt, so that it must not load. `parse` finds other faults."""

    def __repr__(self) -> str:
        return f"<{self.class_name}{' class' * self.is_class_side} >> {self.selector}>"

    @property
    def pieces(self) -> list[Span]:
        """The parts of the file that make up `source`."""
        pattern, body = (self.pattern_start, self.pattern_end), (self.body_start, self.body_end)
        joint = self.text[self.pattern_end - 1] + self.text[self.body_start : self.body_end][:1]
        if len(joint) == 2 and joint.replace("_", "a").isalnum():
            # Pharo would read `size [self basicSize]` as `sizeself basicSize`: the bracket becomes a space.
            return [pattern, (self.body_start - 1, self.body_start), body]
        return [pattern, body]

    @property
    def source(self) -> str:
        """The text for the compiler, as Pharo's own reader makes it, with CR line ends."""
        pattern, *bracket, body = (self.text[start:end] for start, end in self.pieces)
        return positions.to_cr(pattern) + " " * len(bracket) + positions.to_cr(body)

    def parse(self) -> Method:
        """The tree, in the file's offsets. Its literals keep the file's line ends: compile `source`."""
        closer = (
            self.end - 1 if self.text[self.end - 1] == "]" and self.end > self.body_end else self.body_end
        )
        return parse_split_method(
            self.text, (self.pattern_start, self.pattern_end), (self.body_start, closer)
        )

    def file_offset(self, image_position: int) -> int:
        return positions.file_offset(self.text, self.pieces, image_position)

    def file_span(self, first: int, last: int) -> Span:
        """The offsets of the image's interval `first to: last`."""
        return positions.file_span(self.text, self.pieces, first, last)

    def image_position(self, offset: int) -> int:
        return positions.image_position(self.text, self.pieces, offset)


class TonelFile(Struct, eq=False):
    text: str
    definition: TypeDefinition | None
    methods: list[TonelMethod]
    errors: list[Problem]
    """Faults in the file's structure, those of its broken methods included."""

    @property
    def is_sound(self) -> bool:
        """Whether `methods` is known to be complete, so that a method missing from it was removed."""
        return not self.errors

    def method_at(self, offset: int) -> TonelMethod | None:
        return next((method for method in self.methods if method.start <= offset <= method.end), None)


def read_tonel(text: str, earlier: TonelFile | None = None) -> TonelFile:
    """Never raises: the answer holds whatever could be read, and the errors.

    An `earlier` version of the file changes nothing in the answer. It saves reading again the methods
    before and after an edit.
    """
    definition, position, errors = read_definition(text)
    file = TonelFile(text, definition, [], errors)
    _MethodReader(file, earlier).read(position)
    if "<<<<<<<" in text:
        _mark_conflicts(file)
    file.errors.sort(key=lambda problem: problem.start)
    return file


class _MethodReader:
    def __init__(self, file: TonelFile, earlier: TonelFile | None) -> None:
        self.file = file
        self.text = file.text
        self.earlier = earlier if earlier and _name_in(earlier) == _name_in(file) else None
        """Only under the same name, since `next_boundary` goes by it."""

    def read(self, position: int) -> None:
        if self.file.definition is None:
            position = position if self.header(position) else self.next_boundary(position)
        while start := _NOT_BLANK.search(self.text, position):
            if methods := self.unchanged(start.start()):
                self.file.methods += methods
                position = methods[-1].end
            elif method := self.header(position):
                self.body(method)
                self.file.methods.append(method)
                position = method.end
            else:
                position = self.skip_stray_text(start.start())

    def unchanged(self, start: int) -> list[TonelMethod]:
        """The sound methods from `start` on that the earlier version had, as far from either of its ends."""
        if self.earlier is None or len(self.file.errors) >= _MAX_RECOVERIES:
            return []
        for distance in (0, len(self.text) - len(self.earlier.text)):
            if methods := _same_methods(self.earlier, self.text, start, distance):
                return _moved(methods, self.text, distance)
        return []

    def header(self, position: int) -> TonelMethod | None:
        """The method that starts at `position`, with its body still to be found."""
        text = self.text
        if found := _HEADER.match(text, position):
            protocol = found["protocol"]
            protocol, metadata = ("", None) if protocol is None else (protocol, found.span("metadata"))
        elif not _NOT_BLANK.search(text, position):
            return None
        else:
            try:
                value = read_ston(text, position)
            except StonError:
                return None
            found = _HEADER.match(text, value.end)
            if not found or found["metadata"] or not isinstance(value.content, dict):
                return None
            category = value.content["category"].content if "category" in value.content else ""
            protocol, metadata = category if isinstance(category, str) else "", (value.start, value.end)
        _, _, class_name, side, _, keywords, unary, binary = found.groups()
        header_start, body_start = found.start("class"), found.end()
        return TonelMethod(
            text,
            class_name,
            side is not None,
            unary or binary or "".join(_KEYWORD.findall(keywords)),
            protocol,
            metadata[0] if metadata else header_start,
            metadata,
            header_start,
            found.start("pattern"),
            body_start - (2 if text[body_start - 2] == " " else 1),
            body_start,
            body_start,
            body_start,
        )

    def body(self, method: TonelMethod) -> None:
        text, start = self.text, method.body_start
        limit = len(text) if len(self.file.errors) < _MAX_RECOVERIES else self.next_boundary(start)
        found = _BALANCED.match(text, start, limit)
        assert found  # it may be empty
        end = found.end() if found["closer"] else _find_closer(text, found.end(), limit)
        if end is None:
            self.mark_broken(method, self.next_boundary(start))
            return
        method.end = end
        is_plain = text[end - 2] == "\n" and text[end - 3] != "\r"
        method.body_end = end - 2 if is_plain else trim_last_line(text, start, end - 1)
        # A header inside the body is either quoted Tonel, or a sign that stray quotes have paired up.
        if text.find(">>", start, end) >= 0:
            boundary = self.next_boundary(start, end)
            if boundary < end and method.parse().errors:
                self.mark_broken(method, boundary)

    def mark_broken(self, method: TonelMethod, limit: int) -> None:
        text, start = self.text, method.body_start
        body = text[start:limit].rstrip()
        method.end = method.body_end = start + len(body)
        is_one_line = "\n" not in body and "\r" not in body
        if body.endswith(("\n]", "\r]")) or (is_one_line and body.endswith("]")):
            method.body_end = trim_last_line(text, start, method.end - 1)
        unclosed = Problem(start - 1, start, "This method is never closed: add ']' on a line of its own")
        method.error = next(iter(method.parse().errors), unclosed)
        self.file.errors.append(method.error)

    def skip_stray_text(self, start: int) -> int:
        text = self.text
        end = self.next_boundary(start + 1)
        if (start_of_method := _BOUNDARY.match(text, max(start - 1, 0))) and self.header(end) is None:
            end = self.next_boundary(start_of_method.end())  # metadata and its faulty header are one fault
        stray = text[start:end].rstrip()
        if self.file.methods and not (last := self.file.methods[-1]).error:
            starts_line = text[start - 1] in "\r\n"
            ends_a_body = stray.count("]") > stray.count("[")
            if (ends_a_body or not starts_line) and not _NOT_BLANK.search(text, last.end, start):
                self.mark_broken(last, end)  # one ']' too many closed it early
                return end
        self.file.errors.append(self.explain(start, stray))
        return end

    def explain(self, start: int, stray: str) -> Problem:
        if stray[0] == "{":
            try:
                after = read_ston(self.text[: start + len(stray)], start).end
            except StonError as error:
                offset = min(error.problem.start, start + len(stray) - 1)
                return Problem(offset, offset + 1, error.problem.message)
            if header := _NOT_BLANK.search(self.text, after, start + len(stray)):
                start, stray = header.start(), stray[header.start() - start :]
        name = self.file.definition.name if self.file.definition else "Cart"
        message = f"Expected a method, as in: {name} >> at: index [ … ]"
        if stray[0] == '"':
            message = "Tonel allows no comment between methods: move it into a method"
        line = stray.splitlines()[0]
        if hidden := next((each for each in line if not each.isprintable() and each != "\t"), None):
            message = f"This line holds the invisible character U+{ord(hidden):04X}: remove it"
        return Problem(start, start + len(line), message)

    def next_boundary(self, start: int, limit: int | None = None) -> int:
        """Where the next method seems to start, judging by the look of lines alone; else the limit."""
        limit = len(self.text) if limit is None else limit
        definition = self.file.definition
        for found in _BOUNDARY.finditer(self.text, max(start - 1, 0), limit):
            if definition is None or found["class"] == definition.name:
                return found.start() + 1
        return limit


_BOUNDARY = re.compile(
    rf"""[\r\n](?:\{{[^\r\n]*+\s*+|[ \t]++\{{\s*+\#category[^\r\n]*+\s*+|\{{[^\r\n}}]*+\}}[ \t]*+)?
    (?P<class>{IDENTIFIER}){_SIDE}[ \t]*+>>(?![ \t]*+\#)""",
    re.VERBOSE,
)


def _name_in(file: TonelFile) -> str | None:
    return file.definition.name if file.definition else None


def _same_methods(earlier: TonelFile, text: str, start: int, distance: int) -> list[TonelMethod]:
    """The run of methods that `text` has from `start`, and `earlier` had `distance` characters before."""
    methods, origin = earlier.methods, start - distance
    first = bisect_left(methods, origin, key=lambda method: method.start)

    def differs(last: TonelMethod) -> bool:
        return not text.startswith(earlier.text[origin : last.end], start)

    if first == len(methods) or methods[first].start != origin or differs(methods[first]):
        return []
    fault = next((each.start for each in earlier.errors if each.start >= origin), len(earlier.text))
    same = methods[first : bisect_left(methods, True, lo=first, key=differs)]
    return list(takewhile(lambda method: method.end <= fault and not method.error, same))


def _moved(methods: list[TonelMethod], text: str, distance: int) -> list[TonelMethod]:
    return [
        TonelMethod(
            text,
            each.class_name,
            each.is_class_side,
            each.selector,
            each.protocol,
            each.start + distance,
            each.metadata_span and (each.metadata_span[0] + distance, each.metadata_span[1] + distance),
            each.header_start + distance,
            each.pattern_start + distance,
            each.pattern_end + distance,
            each.body_start + distance,
            each.body_end + distance,
            each.end + distance,
        )
        for each in methods
    ]


def _find_closer(text: str, position: int, limit: int) -> int | None:
    """The offset just after the bracket that closes a body. Brackets in a literal array do not count."""
    brackets, parentheses = 1, 0
    while found := _MARK.match(text, position, limit):
        mark, position = found[1], found.end()
        if mark == "#(" or (parentheses and mark == "("):
            parentheses += 1
        elif parentheses:
            parentheses -= mark == ")"
        elif mark in "[]":
            brackets += 1 if mark == "[" else -1
            if not brackets:
                return position
    return None


def _mark_conflicts(file: TonelFile) -> None:
    for found in _MERGE_MARKERS.finditer(file.text):
        start, end = found.span()
        problem = Problem(start, start + 7, "Unresolved merge conflict: keep one side and remove the markers")
        explained = {problem for problem in file.errors if start <= problem.start <= end}
        for method in file.methods:
            if method.start < end and start < method.end:
                explained.add(method.error or problem)
                method.error = problem
        if file.definition and start < file.definition.span[1]:
            file.definition.error = problem
        file.errors = [*(each for each in file.errors if each not in explained), problem]
