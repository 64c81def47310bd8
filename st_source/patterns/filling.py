"""Writes a rule's replacement for one match.

Where a node of the replacement has a counterpart in the matched code, the blanks and comments between its
parts are the counterpart's. That keeps the layout of a send whose selector is all that changes.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from st_source.patterns.matching import Match, span_of
from st_source.patterns.pattern import Hole, hole_at, hole_named, selector_hole
from st_source.patterns.rule import Rule
from st_source.patterns.terms import Term, label_of, parts_of, term_of
from st_source.positions import line_end_of, with_line_ends
from st_source.syntax import nodes
from st_source.syntax.lexer import COMMENT, arity, is_selector, selector_parts
from st_source.syntax.nodes import Node
from st_source.syntax.precedence import (
    PRIMARY,
    STATEMENT,
    level_of_selector,
    loosest_argument,
    loosest_receiver,
)

_COMMENT = re.compile(COMMENT)
_INDENT = re.compile(r"[ \t]*")


class Unfit(Exception):
    """The replacement cannot stand at this match. Its text is the reason."""


class Piece(NamedTuple):
    text: str
    level: int
    term: Term
    parentheses: tuple[str, str] | None = None
    """Those that it had, with the blanks and comments inside them."""

    def within(self, loosest: int) -> str:
        if self.parentheses and (loosest < STATEMENT or '"' in "".join(self.parentheses)):
            return self.text.join(self.parentheses)
        return f"({self.text})" if self.level > loosest else self.text


class _Item(NamedTuple):
    """A member of a list, with the matched node that it is or replaces."""

    piece: Piece
    origin: Node | None


def sends_in(term: Term) -> tuple[Term, ...]:
    """The sends of a cascade, or the one send."""
    return term[2][0] if term[0] is nodes.Cascade else (term,)


def with_receiver(send: Term, receiver: Term) -> Term:
    return send[0], send[1], ((receiver,), send[2][1])


class Filler:
    def __init__(self, rule: Rule, text: str, found: Match, bound: Callable[[Node, bool], Piece]) -> None:
        """`bound` gives a node's text, with the rule applied inside it or not."""
        self._rule = rule
        self._text = text
        self._found = found
        self._bound = bound
        self._taken = {*found.nodes_bound(searched=True), *found.nodes_bound(searched=False)}
        start = span_of(found.node)[0]
        line_start = max(text.rfind("\n", 0, start), text.rfind("\r", 0, start)) + 1
        indent = _INDENT.match(text, line_start)
        self._line_end = line_end_of(text, start)
        self._new_line = self._line_end + (indent[0] if indent else "")

    def fill(self) -> Piece:
        return self._fill(self._rule.template, self._found.node)._replace(parentheses=None)

    def fill_cascaded(self) -> Piece:
        """For a message of a cascade: its text has no receiver."""
        template, send = self._rule.template, self._found.node
        sends = template.messages if isinstance(template, nodes.Cascade) else [template]
        if isinstance(sends[0], nodes.Message):
            receiver, own = parts_of(sends[0])[0][0], parts_of(send)[0][0]
            hole = hole_at(receiver)
            value = self._found.bindings[hole] if hole else receiver
            if isinstance(value, Node) and term_of(value) == term_of(own):
                pieces = [each.piece for each in self._sends(sends, [send], term_of(own))]
                term = (nodes.Cascade, None, (tuple(each.term for each in pieces),))
                return Piece("; ".join(each.text for each in pieces), STATEMENT, term)
        raise Unfit("In a cascade, only a message to the same receiver can take a message's place")

    def _fill(self, template: Node, old: Node | None) -> Piece:
        if hole := hole_at(template):
            value = self._found.bindings[hole]
            if not isinstance(value, Node):
                raise Unfit(f"{hole.name} is a list or a selector, and cannot stand for an expression")
            return self._piece_for(hole, value)
        if type(old) is not type(template) or old in self._taken:
            old = None
        match template:
            case nodes.Message():
                return self._message(template, old)
            case nodes.Cascade():
                return self._cascade(template, old)
            case nodes.Sequence():
                return self._sequence(template, old)
            case nodes.Block():
                return self._block(template, old)
            case nodes.BraceArray() | nodes.LiteralArray():
                return self._array(template)
            case nodes.Assignment() | nodes.Return():
                return self._statement(template, old)
        written = self._rule.replacement.written[template.start : template.end]
        return Piece(with_line_ends(written, self._line_end), PRIMARY, term_of(template))

    def _piece_for(self, hole: Hole, node: Node) -> Piece:
        piece = self._bound(node, hole.is_searched_too and node is not self._found.node)
        if node.outer_start == node.start or node is self._found.node:
            return piece
        around = self._text[node.outer_start : node.start], self._text[node.end : node.outer_end]
        return piece._replace(parentheses=around)

    def _items(self, templates: Sequence[Node], olds: Sequence[Node] = ()) -> Iterator[_Item]:
        free = (each for each in olds if each not in self._taken)
        for template in templates:
            hole = self._rule.replacement.lists.get(template) or hole_at(template)
            value = self._found.bindings[hole] if hole else None
            if hole and isinstance(value, tuple | Node):
                for node in value if isinstance(value, tuple) else [value]:
                    yield _Item(self._piece_for(hole, node), node)
            else:
                old = next(free, None)
                yield _Item(self._fill(template, old), old)

    # Sends

    def _message(self, template: nodes.Message, old: Node | None) -> Piece:
        receiver = self._fill(template.receiver, parts_of(old)[0][0] if old else None)
        send = self._send(template, old, receiver.term)
        gap = " "
        if isinstance(old, nodes.Message) and old.receiver.end > old.receiver.start:
            gap = self._text[old.receiver.outer_end : old.parts[0][0]] or " "
        return send._replace(text=receiver.within(loosest_receiver(str(send.term[1]))) + gap + send.text)

    def _send(self, template: nodes.Message, old: Node | None, receiver: Term) -> Piece:
        """Its text has no receiver."""
        selector, olds = self._selector(template), old.arguments if isinstance(old, nodes.Message) else []
        arguments = [each.piece for each in self._items(template.arguments, olds)]
        if not is_selector(selector) or arity(selector) != len(arguments):
            raise Unfit(f"#{selector} cannot be sent with {len(arguments)} argument(s)")
        before, after = [""], []
        if isinstance(old, nodes.Message) and olds:
            before += [
                self._text[e.outer_end : part[0]] for e, part in zip(olds, old.parts[1:], strict=False)
            ]
            after += [
                self._text[part[1] : each.outer_start] for part, each in zip(old.parts, olds, strict=True)
            ]
        further = self._blank_like(before[-1])
        words = []
        for number, keyword in enumerate(selector_parts(selector)):
            words += [(before[number] or " " * bool(number)) if number < len(before) else further, keyword]
            for argument in arguments[number : number + 1]:
                words += [after[number] or " " if number < len(after) else " "]
                words += [argument.within(loosest_argument(selector))]
        term = (nodes.Message, selector, ((receiver,), tuple(each.term for each in arguments)))
        return Piece("".join(words), level_of_selector(selector), term)

    def _selector(self, template: nodes.Message) -> str:
        whole = selector_hole(template)
        parts = [template.selector] if whole else selector_parts(template.selector)
        return "".join(str(self._found.bindings[hole]) if (hole := hole_named(e)) else e for e in parts)

    def _sends(self, templates: Sequence[Node], olds: Sequence[Node], receiver: Term) -> list[_Item]:
        free, items = (each for each in olds if each not in self._taken), []
        for template in templates:
            if template in self._rule.replacement.lists:
                items += [
                    _Item(piece._replace(term=with_receiver(piece.term, receiver)), origin)
                    for piece, origin in self._items([template])
                ]
            elif isinstance(template, nodes.Message):
                old = next(free, None)
                items.append(_Item(self._send(template, old, receiver), old))
        return items

    def _cascade(self, template: nodes.Cascade, old: Node | None) -> Piece:
        olds = old.messages if isinstance(old, nodes.Cascade) else []
        receiver = self._fill(template.receiver, old.receiver if isinstance(old, nodes.Cascade) else None)
        items = self._sends(template.messages, olds, receiver.term)
        if not items:
            raise Unfit("The cascade would have no message")
        gap = self._text[old.receiver.outer_end : olds[0].start] if isinstance(old, nodes.Cascade) else " "
        first = items[0].piece
        text = receiver.within(loosest_receiver(str(first.term[1]))) + (gap or " ")
        text += self._joined(items, olds, ";", ";" + self._blank_like(gap))
        if len(items) == 1:
            return first._replace(text=text)
        return Piece(text, STATEMENT, (nodes.Cascade, None, (tuple(each.piece.term for each in items),)))

    # Lists

    def _sequence(self, template: nodes.Sequence, old: Node | None) -> Piece:
        source = old if isinstance(old, nodes.Sequence) else nodes.Sequence(0, 0, [], [])
        names = [each.piece for each in self._items(template.temporaries)]
        items = list(self._items(template.statements, source.statements))
        blank = " "
        if source.statements:
            last = source.statements[-1].outer_start
            blank = self._blank_like(self._text[source.start : last])
        elif re.search(r"[\r\n]", self._rule.replacement.written[template.start : template.end].strip()):
            blank = self._new_line
        text = self._joined(items, source.statements, ".", "." + blank)
        between = blank
        if source.bars and source.statements:
            between = self._text[source.bars[1] : source.statements[0].outer_start]
        if source.bars and names and [each.term for each in names] == list(map(term_of, source.temporaries)):
            text = self._text[slice(*source.bars)] + between * bool(items or between.strip()) + text
        elif names:
            text = f"| {' '.join(each.text for each in names)} |" + between * bool(items) + text
        else:
            text = between.lstrip() + text
        terms = tuple(each.term for each in names), tuple(each.piece.term for each in items)
        return Piece(text, STATEMENT, (nodes.Sequence, None, terms))

    def _joined(self, items: list[_Item], olds: Sequence[Node], mark: str, separator: str) -> str:
        """An item that had a place in `olds` keeps what stood before it. So do neighbours from elsewhere."""
        gaps = {b: self._text[a.outer_end : b.outer_start] for a, b in pairwise(olds)}
        kept = {each.origin for each in items[1:]}
        text, previous = "", None
        for number, (piece, origin) in enumerate(items):
            if number and origin in gaps:
                text += gaps[origin]
            elif number and previous and origin and self._are_neighbours(previous, origin, mark):
                text += self._text[previous.outer_end : origin.outer_start]
            elif number:
                text += separator
            # The comments before items that have gone stay before the next one.
            for gone in [
                e for e in gaps if origin and origin in olds and e not in kept and e.start <= origin.start
            ]:
                text += "".join(each + separator[1:] for each in _COMMENT.findall(gaps.pop(gone)))
            text, previous = text + piece.within(STATEMENT), origin
        return text

    def _are_neighbours(self, one: Node, other: Node, mark: str) -> bool:
        return _COMMENT.sub("", self._text[one.outer_end : other.outer_start]).strip() == mark

    def _blank_like(self, gap: str) -> str:
        """A new line with the gap's indentation, if it ends a line; else a space."""
        indented = re.search(r"[\r\n]([ \t]*)\Z", gap)
        return self._line_end + indented[1] if indented else " "

    def _block(self, template: nodes.Block, old: Node | None) -> Piece:
        source = old if isinstance(old, nodes.Block) else None
        names = [each.piece for each in self._items(template.parameters)]
        body = self._sequence(template.body, source.body if source else None)
        head, tail = "[ " + "".join(f":{each.text} " for each in names) + "| " * bool(names), " ]"
        if source and source.body.statements and body.text:
            start, end = span_of(source.body)
            tail = self._text[end : source.end]
            if [each.term for each in names] == list(map(term_of, source.parameters)):
                head = self._text[source.start : start]
        term = (nodes.Block, None, (tuple(each.term for each in names), (body.term,)))
        return Piece(head + body.text + tail if body.text else head + "]", PRIMARY, term)

    def _array(self, template: nodes.BraceArray | nodes.LiteralArray) -> Piece:
        items = list(self._items(parts_of(template)[0]))
        term = (type(template), label_of(template), (tuple(each.piece.term for each in items),))
        if isinstance(template, nodes.BraceArray):
            text = "{ " + self._joined(items, [], ".", ". ") + " }" if items else "{  }"
        else:
            opener, closer = ("#[", "]") if template.is_bytes else ("#(", ")")
            text = " ".join([opener, *(each.piece.text for each in items), closer])
        return Piece(text, PRIMARY, term)

    def _statement(self, template: nodes.Assignment | nodes.Return, old: Node | None) -> Piece:
        source = old if isinstance(old, nodes.Assignment | nodes.Return) else None
        value = self._fill(template.value, source.value if source else None)
        if isinstance(template, nodes.Return):
            head = self._text[source.start : source.value.outer_start] if source else "^ "
            return Piece(head + value.within(STATEMENT), STATEMENT, (nodes.Return, None, ((value.term,),)))
        variable, gap = self._fill(template.variable, None), " := "
        if isinstance(source, nodes.Assignment):
            gap = self._text[source.variable.end : source.value.outer_start]
        term = (nodes.Assignment, None, ((variable.term, value.term),))
        return Piece(variable.text + gap + value.within(STATEMENT), STATEMENT, term)
