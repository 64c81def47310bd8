"""The expression or the statements that a range of text means."""

from typing import NamedTuple, TypeVar

from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.code.tree import Tree, is_named
from st_source.syntax.lexer import Token, tokenize
from st_source.syntax.nodes import (
    Cascade,
    CascadeReceiver,
    Expression,
    LiteralArray,
    Node,
    Sequence,
    Span,
    Statement,
    walk,
)
from st_source.syntax.scopes import Local

T = TypeVar("T")


class Selection(NamedTuple):
    nodes: list[Statement]
    sequence: Sequence | None
    """Whose statements they are. None for one expression inside a statement."""
    span: Span
    """Of statements, with the selected comments around them."""


def selection_at(tree: Tree, span: Span) -> Selection:
    """Blanks, comments, periods and temporaries at its ends do not count."""
    body = tree.root.body
    sequences = [each for each in walk(body) if isinstance(each, Sequence)]
    start, end = span
    start = max(
        [start, *(each.bars[1] for each in sequences if each.bars and _begins_at(tree, span, each.bars))]
    )
    tokens = [each for each in _tokens(tree) if start < each.end and each.start < end and each.kind != "."]
    if tokens:
        first, last = tokens[0].start, tokens[-1].end
        for sequence in sequences:
            run = [
                each for each in sequence.statements if first <= each.outer_start and each.outer_end <= last
            ]
            if run and (run[0].outer_start, run[-1].outer_end) == (first, last):
                comments = [
                    each for each in tree.comments_in(max(start, sequence.start), end) if each.end <= end
                ]
                ends = [first, last, *(at for each in comments for at in (each.start, each.end))]
                return Selection(run, sequence, (min(ends), max(ends)))
        for node in walk(body):
            is_covered = node.outer_start <= first <= node.start and node.end <= last <= node.outer_end
            if is_covered and isinstance(node, Expression) and is_expression(tree, node):
                return selection_of(tree, node)
    raise Refusal("Select a whole expression, or whole statements.", tree.document, span[0])


def _begins_at(tree: Tree, span: Span, bars: Span) -> bool:
    return span[0] <= bars[0] < span[1] and len(tokenize(tree.text, span[0], bars[0])[0]) == 1


def selection_of(tree: Tree, node: Statement) -> Selection:
    parent = tree.parents[node]
    return Selection([node], parent if isinstance(parent, Sequence) else None, node.outer_span)


def is_expression(tree: Tree, node: Node) -> bool:
    """Whether it has a value of its own, so that another expression could take its place."""
    parent, local = tree.parents[node], tree.local(node)
    return not (
        not isinstance(node, Expression)
        or isinstance(node, CascadeReceiver)
        or is_named(node, "super")
        or node in tree.code.scopes.assigned
        or (local and local.declaration is node)
        or isinstance(parent, LiteralArray)
        or (isinstance(parent, Cascade) and node is not parent.receiver)
    )


def _tokens(tree: Tree) -> list[Token]:
    method = tree.code.method
    assert method is not None
    return tokenize(tree.text, method.body_start, method.body_end)[0][:-1]


def selection_spelt(tree: Tree, code: str, occurrence: int | None) -> Selection:
    """Where the method has this code, whatever its layout."""
    tokens, comments = tokenize(code)
    wanted = [(each.kind, each.text) for each in tokens[:-1] if each.kind != "."]
    own = [each for each in _tokens(tree) if each.kind != "."]
    words, found = [(each.kind, each.text) for each in own], []
    refusal = tree.refusal(f"This method does not have the code {code.strip()!r}.", tree.root)
    for at in (at for at in range(len(own)) if wanted and words[at : at + len(wanted)] == wanted):
        start, end, after = own[at].start, own[at + len(wanted) - 1].end, own[at + len(wanted) :]
        beside = tree.comments_in(own[at - 1].end if at else 0, after[0].start if after else tree.root.end)
        named = [
            each
            for each in beside
            if " ".join(each.text.split()) in [" ".join(c.text.split()) for c in comments]
        ]
        try:
            span = min([start, *(each.start for each in named)]), max([end, *(each.end for each in named)])
            found.append(selection_at(tree, span))
        except Refusal as fault:
            refusal = fault
    if not found:
        raise refusal
    return one_of(tree, {each.span[0]: each for each in found}, "that code", occurrence)


def local_named(tree: Tree, name: str, occurrence: int | None) -> Local:
    found = {each.declaration.start: each for each in tree.code.scopes.locals if each.name == name}
    return one_of(tree, found, f"a variable '{name}'", occurrence)


def one_of(tree: Tree, by_offset: dict[int, T], what: str, occurrence: int | None) -> T:
    """`occurrence` counts from 1. It may be left out if there is only one."""
    offsets = sorted(by_offset)
    if not offsets:
        raise tree.refusal(f"This method does not have {what}.", tree.root)
    if occurrence is None and len(offsets) == 1:
        return by_offset[offsets[0]]
    if occurrence is None or not 1 <= occurrence <= len(offsets):
        lines = ", ".join(str(tree.document.lines.line_of(each) + 1) for each in offsets)
        times = "once, in line" if len(offsets) == 1 else f"{len(offsets)} times, in lines"
        raise tree.refusal(
            f"This method has {what} {times} {lines}. Say which occurrence, from 1.", tree.root
        )
    return by_offset[offsets[occurrence - 1]]
