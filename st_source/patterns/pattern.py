"""Reads a pattern. It is ordinary code in which a name may begin with a backquote and further marks.

The marks are swapped for letters that nobody types, so that the ordinary parser reads the pattern, with the
same offsets.
"""

import re
from typing import NamedTuple

from st_source.encoding import SourceError
from st_source.syntax.lexer import COMMENT, STRING, selector_parts
from st_source.syntax.nodes import (
    Block,
    BraceArray,
    Cascade,
    Literal,
    LiteralArray,
    Message,
    Node,
    Sequence,
    Variable,
    walk,
)
from st_source.syntax.parser import parse_script

_MARKS, _LETTERS = "`@#.;", "\u02cb\u1d00\u029c\u1d05\ua731"
_TO_LETTERS, _TO_MARKS = str.maketrans(_MARKS, _LETTERS), str.maketrans(_LETTERS, _MARKS)
_BACKQUOTED = re.compile(rf"{STRING}|{COMMENT}|\$.|(`[{_MARKS}]*+)(.?)", re.DOTALL)


class PatternError(SourceError):
    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


class Hole(NamedTuple):
    """A pattern variable. It is known by its whole `name`, marks included."""

    name: str
    marks: str

    @property
    def is_searched_too(self) -> bool:
        return "`" in self.marks


def hole_named(word: str) -> Hole | None:
    """For a variable or a keyword of a parsed pattern."""
    if not word.startswith(_LETTERS[0]):
        return None
    marks = word[1 : len(word) - len(word.lstrip(_LETTERS))]
    return Hole(word.translate(_TO_MARKS), marks.translate(_TO_MARKS))


def hole_at(node: Node) -> Hole | None:
    """In a literal array, the parser takes a pattern variable for a symbol."""
    match node:
        case Variable(name=word) | Literal(kind="symbol", value=str(word)):
            return hole_named(word)
    return None


def selector_hole(send: Message) -> Hole | None:
    """As in `` `@keywords: `@arguments``, which stands for any selector with all its arguments."""
    hole = hole_named(send.selector)
    is_whole = hole and "@" in hole.marks and len(send.arguments) == 1 and hole_at(send.arguments[0])
    return hole if is_whole else None


class Pattern:
    def __init__(self, written: str) -> None:
        """Raises `PatternError`."""
        self.written = written
        self.text = _BACKQUOTED.sub(_with_letters, written)
        tree = parse_script(self.text)
        if tree.errors:
            raise PatternError(tree.errors[0].message.translate(_TO_MARKS), tree.errors[0].start)
        if tree.pragmas:
            raise PatternError("A pattern is made of statements, and has no pragmas", tree.pragmas[0].start)
        self.body = body = tree.body
        self.root: Node = body.statements[0] if len(body.statements) == 1 and not body.temporaries else body
        self.lists: dict[Node, Hole] = {}
        """The nodes that stand for any number of items."""
        for node in walk(body):
            self._find_lists(node)

    def _find_lists(self, node: Node) -> None:
        def note(items: "list[Node] | tuple[Node, ...]", marks: str) -> None:
            for item in items:
                if (hole := hole_at(item)) and all(mark in hole.marks for mark in marks):
                    self.lists[item] = hole

        match node:
            case Sequence():
                note(tuple(node.temporaries), "@")
                note(tuple(node.statements), "@.")
            case BraceArray():
                note(tuple(node.statements), "@.")
            case Block():
                note(tuple(node.parameters), "@")
            case LiteralArray():
                note(tuple(node.items), "@")
            case Message() if selector_hole(node):
                note(tuple(node.arguments), "")
            case Cascade():
                for send in node.messages:
                    if (hole := hole_named(send.selector)) and ";" in hole.marks:
                        self.lists[send] = hole

    def holes(self) -> dict[str, bool]:
        """By name, whether each stands for a list."""
        found = {}
        for node in walk(self.root):
            if hole := self.lists.get(node) or hole_at(node):
                found[hole.name] = node in self.lists
            elif isinstance(node, Message):
                found |= {hole.name: False for hole in map(hole_named, selector_parts(node.selector)) if hole}
        return found

    def words(self) -> set[str]:
        """Pieces of text that all matching code holds, so that other code need not be parsed."""
        sends = (node for node in walk(self.root) if isinstance(node, Message) and node not in self.lists)
        names = {node.name for node in walk(self.root) if isinstance(node, Variable)}
        names.update(part for send in sends for part in selector_parts(send.selector))
        return {each for each in names if not hole_named(each)}


def search_pattern(written: str) -> Pattern:
    pattern = Pattern(written)
    if not pattern.body.statements and not pattern.body.temporaries:
        raise PatternError("The pattern is empty")
    if (hole := hole_at(pattern.root)) and "@" in hole.marks:
        raise PatternError(f"{hole.name} alone matches all code: put something around it")
    return pattern


def _with_letters(found: re.Match[str]) -> str:
    marks, following = found[1], found[2]
    if marks is None:
        return found[0]
    if following == "{":
        raise PatternError("A block in a pattern is code to run, which only an image can do", found.start())
    if not following.isalpha():
        raise PatternError(f"Expected a name after {marks}, as in `@receiver", found.start())
    return marks.translate(_TO_LETTERS) + following
