"""Where an expression's value comes from, as far as its own method tells.

`Inference` makes classes of that.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from st_analysis.model.document import Code
from st_source.syntax.lexer import PSEUDO_VARIABLES
from st_source.syntax.nodes import (
    Assignment,
    Block,
    BraceArray,
    Cascade,
    CascadeReceiver,
    Literal,
    LiteralArray,
    Message,
    Node,
    Return,
    Variable,
    walk,
)
from st_source.syntax.scopes import Local

LITERAL_CLASSES = {
    "string": "ByteString",
    "symbol": "ByteSymbol",
    "character": "Character",
    "integer": "SmallInteger",
    "float": "SmallFloat64",
    "scaled": "ScaledDecimal",
    "true": "True",
    "false": "False",
    "nil": "UndefinedObject",
}
_MOST_DEPTH = 6
_MOST_ASSIGNMENTS = 3
_BRANCHING = re.compile(r"(?:if(?:True|False|Nil|NotNil|Empty|NotEmpty):)++")
_OR_ITS_RECEIVER = frozenset({"ifNil:", "ifEmpty:"})
_ANSWERS_LAST_ARGUMENT = frozenset({"add:", "addFirst:", "addLast:", "at:put:"})
_ANSWERS_LAST_BLOCK = frozenset({"at:ifAbsent:", "at:ifAbsentPut:"})
_ANSWERS_ITS_BLOCK = frozenset({"value", "ensure:", "on:do:", "ifCurtailed:"})


class Instance(NamedTuple):
    class_name: str


class Named(NamedTuple):
    """`self`, `super`, a slot, a class variable, a global or a playground variable."""

    name: str


class Held(NamedTuple):
    """An argument or temporary, with what is assigned to it."""

    name: str
    assigned: tuple[Source, ...]
    selectors: frozenset[str]
    """What is sent to it."""


class Answer(NamedTuple):
    receiver: tuple[Source, ...]
    selector: str
    usual: tuple[Source, ...] = ()
    """What the library's collections answer to it."""


Source = Instance | Named | Held | Answer


class Sources:
    """For the expressions of one method or script.

    An answer holds alternatives, and none if nothing is known.
    """

    def __init__(self, code: Code) -> None:
        self._scopes = code.scopes
        self._assignments: dict[Local | str, list[Assignment]] = {}
        self._sent: dict[Local | str, set[str]] = {}
        self._returns: list[Return] = []
        self._statements = code.tree.body.statements
        for node in walk(code.tree):
            if isinstance(node, Assignment):
                self._assignments.setdefault(self._identity(node.variable), []).append(node)
            elif isinstance(node, Return):
                self._returns.append(node)
            elif isinstance(node, Message):
                receiver = node.receiver
                if isinstance(receiver := getattr(receiver, "target", receiver), Variable):
                    self._sent.setdefault(self._identity(receiver), set()).add(node.selector)

    def answered(self) -> tuple[Source, ...]:
        found = [source for each in self._returns for source in self.of(each.value)]
        falls_through = not (self._statements and isinstance(self._statements[-1], Return))
        return (*found, Named("self")) if falls_through and not found else tuple(found)

    def assigned_to_named(self) -> dict[str, tuple[Source, ...]]:
        return {
            name: self._assigned(name, _MOST_DEPTH) for name in self._assignments if isinstance(name, str)
        }

    def sent_to_named(self) -> dict[str, frozenset[str]]:
        return {
            name: frozenset(selectors)
            for name, selectors in self._sent.items()
            if isinstance(name, str) and name not in PSEUDO_VARIABLES
        }

    def of(self, node: Node, depth: int = _MOST_DEPTH) -> tuple[Source, ...]:
        if not depth:
            return ()
        match node:
            case Variable():
                identity = self._identity(node)
                if isinstance(identity, str):
                    return (Named(node.name),)
                sent = frozenset(self._sent.get(identity, ()))
                return (Held(node.name, self._assigned(identity, depth - 1, node), sent),)
            case Message():
                return self._answer(node, depth)
            case Literal() if node.kind != "nil":
                return (Instance(LITERAL_CLASSES[node.kind]),)
            case CascadeReceiver(target=inner) | Assignment(value=inner):
                return self.of(inner, depth)
            case Cascade(messages=[*_, last]):
                return self.of(last, depth)
            case Block():
                return (Instance("BlockClosure"),)
            case BraceArray() | LiteralArray():
                return (Instance("ByteArray" if getattr(node, "is_bytes", False) else "Array"),)
        return ()

    def _identity(self, variable: Variable) -> Local | str:
        return self._scopes.bindings.get(variable) or variable.name

    def _assigned(self, variable: Local | str, depth: int, use: Node | None = None) -> tuple[Source, ...]:
        """An assignment cannot explain a `use` in its own value."""
        assignments = [
            each
            for each in self._assignments.get(variable, ())
            if use is None or not each.value.start <= use.start < each.end
        ]
        return tuple(
            found for each in assignments[:_MOST_ASSIGNMENTS] for found in self.of(each.value, depth)
        )

    def _answer(self, message: Message, depth: int) -> tuple[Source, ...]:
        selector, receiver, depth = message.selector, message.receiver, depth - 1
        if selector == "yourself":
            return self.of(receiver, depth)
        if _BRANCHING.fullmatch(selector):
            found = [source for each in message.arguments for source in self._value_of(each, depth)]
            return (*self.of(receiver, depth), *found) if selector in _OR_ITS_RECEIVER else tuple(found)
        if selector in _ANSWERS_LAST_ARGUMENT | _ANSWERS_LAST_BLOCK:
            last = self.of if selector in _ANSWERS_LAST_ARGUMENT else self._value_of
            return (Answer(self.of(receiver, depth), selector, last(message.arguments[-1], depth)),)
        if selector in _ANSWERS_ITS_BLOCK and isinstance(receiver, Block):
            return self._value_of(receiver, depth)
        return (Answer(self.of(receiver, depth), selector),)

    def _value_of(self, block: Node, depth: int) -> tuple[Source, ...]:
        statements = block.body.statements if isinstance(block, Block) else []
        return self.of(statements[-1], depth) if statements else ()
