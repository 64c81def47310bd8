"""Finds the places where a rule applies, as Pharo's rewriter does, and answers the changes to the text.

The search goes from the outside in. Inside a match it goes on only in what a variable with two backquotes
stands for. Each result is parsed again, and compared with the tree that the rule should give.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from st_source.patterns.filling import Filler, Piece, Unfit, sends_in, with_receiver
from st_source.patterns.matching import Match, match, match_method, matches_in, searched_children, span_of
from st_source.patterns.rule import Rule
from st_source.patterns.terms import Term, term_of
from st_source.syntax import nodes
from st_source.syntax.lexer import tokenize
from st_source.syntax.nodes import Method, Node, Problem, Span
from st_source.syntax.precedence import level_of, loosest_at, loosest_receiver

Splice = tuple[Span, str]


class Rewritten(NamedTuple):
    splices: list[Splice]
    """In the text's order."""
    matches: int
    skipped: list[Problem]
    """The matches that had to stay as they are."""
    nested: list[Span]
    """The matches that were not looked for, because they lie inside others."""


def spliced(text: str, splices: Sequence[Splice], span: Span | None = None) -> str:
    """The text within the span, which holds all the splices."""
    (done, end), pieces = span or (0, len(text)), []
    for (start, stop), new in sorted(splices):
        pieces += [text[done:start], new]
        done = stop
    return "".join(pieces) + text[done:end]


def rewrite(
    rule: Rule,
    text: str,
    tree: Method,
    reparse: Callable[[list[Splice]], Method],
    only: Collection[Node] | None = None,
) -> Rewritten:
    """`tree` must have no errors. `reparse` answers the tree that it becomes with some splices."""
    rewriter = _Rewriter(rule, text, tree, only)
    try:
        splices = sorted(rewriter.splices_below(tree))
        result = reparse(splices) if splices else tree
        fault = result.errors[0].message if result.errors else None
        if splices and not fault and term_of(result.body) != term_of(tree.body, rewriter.terms):
            fault = "it would be read as other code"
    except RecursionError:
        fault = "the code is nested too deeply"
    if fault:
        span = span_of(rewriter.matched[0]) if rewriter.matched else (tree.start, tree.start)
        return Rewritten([], 0, [Problem(*span, f"The replacement does not fit here: {fault}")], [])
    return Rewritten(splices, len(rewriter.matched), rewriter.skipped, rewriter.nested)


class _Rewriter:
    def __init__(self, rule: Rule, text: str, tree: Method, only: Collection[Node] | None) -> None:
        self._tree = tree
        self._rule = rule
        self._text = text
        self._only = only
        self._pieces: dict[Node, Piece] = {}
        self.terms: dict[Node, Term] = {}
        self.matched: list[Node] = []
        self.skipped: list[Problem] = []
        self.nested: list[Span] = []

    def splices_below(self, node: Node) -> list[Splice]:
        if isinstance(node, nodes.Cascade):
            return self._splices_in_cascade(node)
        return [
            splice
            for child in searched_children(node)
            for splice in self._splices_at(child, loosest_at(child, node))
        ]

    def _splices_at(self, node: Node, loosest: int) -> list[Splice]:
        piece = self._replacement(node)
        if piece is None:
            return self.splices_below(node)
        if not (isinstance(node, nodes.Expression) and node.parentheses):
            return [(span_of(node), piece.within(loosest))]
        are_spare_now = piece.level <= loosest < level_of(node)
        has_comment = '"' in self._text[node.outer_start : node.start] + self._text[node.end : node.outer_end]
        return [(node.outer_span if are_spare_now and not has_comment else span_of(node), piece.text)]

    def _splices_in_cascade(self, cascade: nodes.Cascade) -> list[Splice]:
        splices: list[Splice] = []
        sends: list[Term] = []
        receiver, is_receiver_searched = cascade.receiver, True
        for send in cascade.messages:
            if (found := self._match(send)) and (piece := self._filled(found, is_cascaded=True)):
                is_receiver_searched = receiver in found.nodes_bound(searched=True)
                splices.append((span_of(send), piece.text))
                sends += sends_in(piece.term)
            else:
                splices += self.splices_below(send)
                sends.append(term_of(send, self.terms))
        if not is_receiver_searched:
            self._note_nested(receiver)
        loosest = loosest_receiver(str(sends[0][1]))
        written = self._bound(receiver, is_receiver_searched)
        is_bare = not receiver.parentheses and written.level > loosest
        if is_bare or written.text != self._text[receiver.start : receiver.end]:
            splices.append((span_of(receiver), f"({written.text})" if is_bare else written.text))
        if splices:
            self.terms[cascade] = (
                nodes.Cascade,
                None,
                (tuple(with_receiver(e, written.term) for e in sends),),
            )
        return splices

    def _match(self, node: Node) -> Match | None:
        if self._rule.pattern.method:
            return match_method(self._rule.pattern, self._tree) if node is self._tree.body else None
        is_wanted = self._only is None or node in self._only
        return match(self._rule.pattern, node, self._rule.wanted) if is_wanted else None

    def _replacement(self, node: Node) -> Piece | None:
        found = self._match(node)
        piece = found and self._filled(found, is_cascaded=False)
        if piece:
            self.terms[node] = piece.term
        return piece

    def _filled(self, found: Match, is_cascaded: bool) -> Piece | None:
        filler, span = Filler(self._rule, self._text, found, self._bound), span_of(found.node)
        try:
            piece = filler.fill_cascaded() if is_cascaded else filler.fill()
        except Unfit as reason:
            self.skipped.append(Problem(*span, str(reason)))
            return None
        self.matched.append(found.node)
        for node in found.nodes_bound(searched=False):
            if span[0] <= node.start:
                self._note_nested(node)
        lost = _comments_in(self._text[slice(*span)]) - _comments_in(piece.text)
        return piece._replace(text=" ".join([piece.text, *lost.elements()]))

    def _note_nested(self, node: Node) -> None:
        self.nested += [span_of(each.node) for each in matches_in(self._rule.pattern, node)]

    def _bound(self, node: Node, is_searched: bool) -> Piece:
        """What a pattern variable gives to the replacement, without the node's parentheses."""
        if is_searched and node in self._pieces:
            return self._pieces[node]
        is_cascaded = isinstance(node, nodes.Message) and isinstance(node.receiver, nodes.CascadeReceiver)
        piece = self._replacement(node) if is_searched and not is_cascaded else None
        if piece is None:
            text = spliced(self._text, self.splices_below(node) if is_searched else [], span_of(node))
            piece = Piece(text, level_of(node), term_of(node, self.terms if is_searched else {}))
        if is_searched:
            self._pieces[node] = piece
        return piece


def _comments_in(code: str) -> Counter[str]:
    return Counter(code[each.start : each.end] for each in tokenize(code)[1])
