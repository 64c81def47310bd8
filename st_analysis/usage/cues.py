"""What stands around a send, and so hints at its selector. Only what is left of it counts, as when typing."""

import re
import sys
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from st_analysis.model.document import Code
from st_analysis.usage.sources import Answer, Held, Instance, Named, Source, Sources
from st_source.syntax.lexer import BINARY_CHARACTERS, selector_parts
from st_source.syntax.nodes import (
    Assignment,
    Cascade,
    CascadeReceiver,
    Expression,
    Literal,
    Message,
    Node,
    Return,
    Sequence,
    Variable,
)

ANYWHERE = "0"
_NEAR = 15  # sends
TYPE_IN_NAME = re.compile(r"an?([A-Z]\w*?)\d*")


class Cues(NamedTuple):
    """Each begins with a digit of its own, so that one table can count them all."""

    anywhere: str
    receiver: str
    """A variable's name, the selector that gave the receiver, or the kind of a literal."""
    type: str
    after: str
    """The selector before it in the text."""
    sequel: str
    """The selector that was last sent to the same receiver."""
    role: str
    """What becomes of the answer."""
    method: str
    """The receiver, and the selector of the method that it stands in."""


class Send(NamedTuple):
    selector: str
    cues: Cues


class CueReader:
    """For one method or script."""

    def __init__(self, code: Code, sources: Sources) -> None:
        self._code, self._sources = code, sources
        self._parents: dict[Node, Node] = {}
        pending: list[Node] = [code.tree]
        for node in pending:
            for child in node.children():
                self._parents[child] = node
                pending.append(child)
        self._messages = sorted((e for e in pending if isinstance(e, Message) and e.parts), key=_position)
        self._receivers = [self._name_of(each.receiver) for each in self._messages]
        self._sends: dict[Message, Send] = {}

    def sends(self, near: int | None = None) -> Iterator[tuple[Message, Send]]:
        """All, or a few `near` a position. Without the binary ones, which nobody completes."""
        messages = self._messages
        if near is not None:
            count = bisect_left(messages, near, key=_position)
            messages = messages[max(count - _NEAR, 0) : count + _NEAR // 3]
        for each in messages:
            if each.selector and each.selector[0] not in BINARY_CHARACTERS:
                if each not in self._sends:
                    cues = self.cues(each.receiver, each, _position(each))
                    self._sends[each] = Send(sys.intern(each.selector), cues)
                yield each, self._sends[each]

    def cues(self, receiver: Expression, whole: Expression, position: int, type: str | None = None) -> Cues:
        """For a selector at `position`, where `whole` is the send."""
        name, role = self._name_of(receiver), self._role_of(whole)
        count = bisect_left(self._messages, position, key=_position)
        after = _keywords_before(self._messages[count - 1], position) if count else ""
        same = (n for n in range(count - 1, max(count - _NEAR, -1), -1) if self._receivers[n] == name)
        last = next((_keywords_before(self._messages[n], position) for n in same), "")
        type = type or self._plain_type(self._sources.of(receiver, 3)) or name
        sequel = f"{'' if last else name} {last}"
        texts = (
            ANYWHERE,
            receiver_cue(name),
            f"2{type}",
            f"3{after}",
            f"4{sequel}",
            f"5{role}",
            f"6{name} {self._code.tree.selector}",
        )
        return Cues._make(map(sys.intern, texts))

    def _name_of(self, node: Node) -> str:
        match node:
            case Variable(name="self" | "super") if self._code.behavior and self._code.behavior.is_class_side:
                return f"{node.name} class"
            case Variable():
                return node.name
            case Message():
                return f"#{node.selector}"
            case CascadeReceiver(target=inner) | Assignment(variable=inner) | Cascade(receiver=inner):
                return self._name_of(inner)
            case Literal():
                return f"'{node.kind}"
        return f"'{type(node).__name__}"

    def _plain_type(self, sources: tuple[Source, ...]) -> str | None:
        """Where no other method has to be consulted."""
        behavior = self._code.behavior
        match sources[:1]:
            case (Instance(name),) | (Answer((Named(name),), "new" | "new:" | "on:" | "with:"),):
                return behavior.name if name == "self" and behavior else name
            case (Named("self"),) if behavior:
                return str(behavior)
            case (Named(name),) if name[0].isupper():
                return f"{name} class"
            case (Held(name, assigned),):
                hint = TYPE_IN_NAME.fullmatch(name)
                return self._plain_type(assigned) or (hint[1] if hint else None)
        return None

    def _role_of(self, node: Node) -> str:
        parent = self._parents.get(node)
        while parent is not None and not getattr(node, "parentheses", None):
            if not (isinstance(parent, Cascade) or getattr(parent, "receiver", None) is node):
                break
            if isinstance(parent, Cascade) and node in parent.messages[1:]:
                return ";"
            node, parent = parent, self._parents.get(parent)
        bracket = "(" if getattr(node, "parentheses", None) else ""
        match parent:
            case Return():
                return f"^{bracket}"
            case Assignment():
                return f":={bracket}{parent.variable.name}"
            case Message() if node in parent.arguments:
                return bracket + _keywords_before(parent, node.start)
            case Sequence() if self._is_printed(node):
                return f"^{bracket}"
            case Sequence() if node is parent.statements[0] and not bracket:
                block = self._parents[parent]
                if isinstance(user := self._parents.get(block), Message) and block in user.arguments:
                    return f"[{_keywords_before(user, block.start)}"
                return "first"
        return bracket

    def _is_printed(self, node: Node) -> bool:
        """A script answers its last statement."""
        return not self._code.tree.selector and node is self._code.tree.body.statements[-1]


def receiver_cue(name: str) -> str:
    return f"1{name}"


def _position(message: Message) -> int:
    return message.parts[0][0]


def _keywords_before(message: Message, position: int) -> str:
    count = sum(start < position for start, _ in message.parts)
    return (
        message.selector if count == len(message.parts) else "".join(selector_parts(message.selector)[:count])
    )
