"""Reads a pattern. It is ordinary code in which a name may begin with a backquote and further marks.

The marks are swapped for letters that nobody types, so that the ordinary parser reads the pattern, with the
same offsets. A condition in braces is swapped for a name of its length, which reads as a variable or,
after an operand, as a unary message.
"""

import re
from typing import NamedTuple

from st_source.encoding import SourceError
from st_source.patterns.conditions import Unanswerable, check_condition
from st_source.syntax.lexer import COMMENT, STRING, selector_parts
from st_source.syntax.nodes import (
    Block,
    BraceArray,
    Cascade,
    CascadeReceiver,
    Literal,
    LiteralArray,
    Message,
    Method,
    Node,
    Pragma,
    Sequence,
    Variable,
    walk,
)
from st_source.syntax.parser import parse_method, parse_script

_MARKS, _LETTERS = "`@#.;", "\u02cb\u1d00\u029c\u1d05\ua731"
_TO_LETTERS, _TO_MARKS = str.maketrans(_MARKS, _LETTERS), str.maketrans(_LETTERS, _MARKS)
_BACKQUOTED = re.compile(rf"{STRING}|{COMMENT}|\$.|(`[{_MARKS}]*+)(.?)", re.DOTALL)
_ASK_FOR_METHOD = ". For the pattern of a whole method, add --whole-method"
_CONDITION = "\u1d04"
_BRACES = re.compile(rf"{STRING}|{COMMENT}|\$.|(`?\{{|\}})", re.DOTALL)


class PatternError(SourceError):
    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message.translate(_TO_MARKS))
        self.offset = offset


class Hole(NamedTuple):
    """A pattern variable. It is known by its whole `name`, marks included."""

    name: str
    marks: str

    @property
    def word(self) -> str:
        """As a parsed pattern spells it."""
        return self.name.translate(_TO_LETTERS)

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


def selector_hole(send: Message | Method) -> Hole | None:
    """As in `` `@keywords: `@arguments``, which stands for any selector with all its arguments."""
    hole = hole_named(send.selector)
    operands = send.arguments if isinstance(send, Message) else send.parameters
    is_whole = hole and "@" in hole.marks and len(operands) == 1 and hole_at(operands[0])
    return hole if is_whole else None


class Pattern:
    def __init__(self, written: str, *, is_method: bool = False) -> None:
        """Raises `PatternError`."""
        self.written = written
        self.text, blocks = _without_conditions(_BACKQUOTED.sub(_with_letters, written))
        tree = (_parse_method if is_method else parse_script)(self.text)
        if tree.errors:
            hint = "" if is_method or parse_method(self.text).errors else _ASK_FOR_METHOD
            raise PatternError(tree.errors[0].message + hint, tree.errors[0].start)
        if tree.pragmas and not is_method:
            raise PatternError(f"Statements have no pragmas{_ASK_FOR_METHOD}", tree.pragmas[0].start)
        self.method = tree if is_method else None
        self.body = body = tree.body
        is_single = len(body.statements) == 1 and not body.temporaries and not is_method
        self.root: Node = body.statements[0] if is_single else body
        self.conditions = _placed(tree, blocks)
        """By the variable that stands for any node, or the unary send that stands for its receiver."""
        self.lists: dict[Node, Hole] = {}
        """The nodes that stand for any number of items."""
        for node in walk(tree):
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
            case Method():
                note(tuple(node.parameters), "" if selector_hole(node) else "@")
            case Cascade():
                for send in node.messages:
                    if (hole := hole_named(send.selector)) and ";" in hole.marks:
                        self.lists[send] = hole

    def holes(self) -> dict[str, bool]:
        """By name, whether each stands for a list."""
        found = {}
        for node in walk(self.method or self.root):
            if hole := self.lists.get(node) or hole_at(node):
                found[hole.name] = node in self.lists
            elif isinstance(node, Message | Method | Pragma):
                found |= {hole.name: False for hole in map(hole_named, selector_parts(node.selector)) if hole}
        return found

    def words(self) -> set[str]:
        """Pieces of text that all matching code holds, so that other code need not be parsed."""
        sends = (node for node in walk(self.root) if isinstance(node, Message) and node not in self.lists)
        names = {node.name for node in walk(self.root) if isinstance(node, Variable)}
        names.update(part for send in sends for part in selector_parts(send.selector))
        return {each for each in names if not hole_named(each) and not each.startswith(_CONDITION)}


def search_pattern(written: str, *, is_method: bool = False) -> Pattern:
    pattern = Pattern(written, is_method=is_method)
    if not is_method and not pattern.body.statements and not pattern.body.temporaries:
        raise PatternError("The pattern is empty")
    if (hole := hole_at(pattern.root)) and "@" in hole.marks:
        raise PatternError(f"{hole.name} alone matches all code: put something around it")
    return pattern


def _with_letters(found: re.Match[str]) -> str:
    marks, following = found[1], found[2]
    if marks is None:
        return found[0]
    if (marks, following) == ("`", "{"):
        return found[0]
    if not following.isalpha():
        raise PatternError(f"Expected a name after {marks}, as in `@receiver", found.start())
    return marks.translate(_TO_LETTERS) + following


def _parse_method(text: str) -> Method:
    """A pragma takes only literals, so a pattern variable in one is read as a symbol."""
    tree = parse_method(text)
    at = tree.errors[0].start if tree.errors else 0
    if any(each.start < at < each.end for each in tree.pragmas) and text.startswith(
        " " + _LETTERS[0], at - 1
    ):
        return _parse_method(f"{text[: at - 1]}#{text[at:]}")
    return tree


def _without_conditions(text: str) -> tuple[str, dict[int, Block]]:
    """And each condition as a block, by where its name starts."""
    blocks, opened = {}, []
    for found in (each for each in _BRACES.finditer(text) if each[1]):
        if found[1] != "}":
            opened.append(found)
        elif opened and (opener := opened.pop())[1] == "`{":
            start, end = opener.start(), found.end()
            blocks[start + 1] = _read_condition(f"{text[:start]} [{text[start + 2 : end - 1]}]", start)
            text = f"{text[:start]} {_CONDITION * (end - start - 2)} {text[end:]}"
    if unclosed := [each for each in opened if each[1] == "`{"]:
        raise PatternError("This condition has no closing brace", unclosed[0].start())
    return text, blocks


def _read_condition(text: str, start: int) -> Block:
    tree = parse_script(text, start)
    block = tree.body.statements[0]
    if tree.errors or not isinstance(block, Block) or block.end < len(text):
        fault = tree.errors[0].message if tree.errors else "A condition is one expression"
        raise PatternError(fault, tree.errors[0].start if tree.errors else start)
    try:
        check_condition(block, lambda name: hole_named(name) is not None)
    except Unanswerable as error:
        raise PatternError(str(error), error.offset) from None
    return block


def _placed(tree: Method, blocks: dict[int, Block]) -> dict[Node, Block]:
    placed: dict[Node, Block] = {}
    for node in walk(tree):
        is_send = isinstance(node, Message) and not isinstance(node.receiver, CascadeReceiver)
        start = node.parts[0][0] if isinstance(node, Message) else node.start
        if (is_send or isinstance(node, Variable)) and start in blocks:
            placed[node] = blocks.pop(start)
            hole = hole_at(node.receiver) if isinstance(node, Message) else None
            if hole and {"@", "."} <= {*hole.marks}:
                raise PatternError(f"A condition takes one node, and {hole.name} is a list", start - 1)
    if blocks:
        raise PatternError("A condition stands for an expression, or right after one", min(blocks) - 1)
    return placed
