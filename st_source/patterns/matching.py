"""Whether a pattern matches a node, and where it does in a tree."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from st_source.patterns.conditions import Unanswerable, holds
from st_source.patterns.pattern import Hole, Pattern, PatternError, hole_at, hole_named, selector_hole
from st_source.patterns.terms import label_of, parts_of, term_of
from st_source.syntax import nodes
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import Node, Span

Bound = Node | tuple[Node, ...] | str
"""A node, a list of nodes, or a selector or one keyword of it."""
Bindings = dict[Hole, Bound]
_Named = nodes.Message | nodes.Pragma | nodes.Method


class Match(NamedTuple):
    node: Node
    bindings: Bindings

    def nodes_bound(self, *, searched: bool) -> list[Node]:
        """Those that the search goes on in, or else those that it does not."""
        values = (value for hole, value in self.bindings.items() if hole.is_searched_too == searched)
        lists = ((each,) if isinstance(each, Node) else each for each in values if not isinstance(each, str))
        return [node for each in lists for node in each if node is not self.node]


def match(pattern: Pattern, node: Node, root: Node | None = None) -> Match | None:
    """`root` is the pattern's own, unless the caller wants its whole body."""
    bindings = _match(pattern, root or pattern.root, node, {}, is_statement=False)
    return None if bindings is None else Match(node, bindings)


def match_method(pattern: Pattern, method: nodes.Method) -> Match | None:
    """For the pattern of a whole method. The match is the body. The method may have further pragmas."""
    wanted = pattern.method
    if wanted is None or not method.selector:
        return None
    known = _match_selector(wanted, method, {})
    if known is not None:
        known = _match_list(pattern, wanted.parameters, method.parameters, known, are_statements=False)
    for pragma in wanted.pragmas:
        if known is not None:
            tries = [_match(pattern, pragma, each, known, is_statement=False) for each in method.pragmas]
            known = next((each for each in tries if each is not None), None)
    if known is not None:
        known = _match(pattern, wanted.body, method.body, known, is_statement=False)
    return None if known is None else Match(method.body, known)


def _match(
    pattern: Pattern, wanted: Node, node: Node, known: Bindings, is_statement: bool
) -> Bindings | None:
    if condition := pattern.conditions.get(wanted):
        is_wrapper = isinstance(wanted, nodes.Message)
        inner = _match(pattern, parts_of(wanted)[0][0], node, known, is_statement) if is_wrapper else known
        return inner if inner is not None and _holds(condition, node, inner) else None
    if hole := hole_at(wanted):
        return _bind(known, hole, node) if _fits(hole, node, is_statement) else None
    if type(wanted) is not type(node):
        return None
    bindings: Bindings | None = known
    if isinstance(wanted, nodes.Message | nodes.Pragma) and isinstance(node, nodes.Message | nodes.Pragma):
        bindings = _match_selector(wanted, node, known)
    elif label_of(wanted) != label_of(node):
        return None
    for wanted_items, items in zip(parts_of(wanted), parts_of(node), strict=True):
        if bindings is None:
            return None
        bindings = _match_list(pattern, wanted_items, items, bindings, isinstance(node, nodes.Sequence))
    return bindings


def _holds(condition: nodes.Block, node: Node, known: Bindings) -> bool:
    variables = {hole.word: list(each) if isinstance(each, tuple) else each for hole, each in known.items()}
    try:
        return holds(condition, node, variables)
    except Unanswerable as error:
        raise PatternError(str(error), error.offset) from None


def _fits(hole: Hole, node: Node, is_statement: bool) -> bool:
    if "@" in hole.marks:
        return True
    if "#" in hole.marks:
        return isinstance(node, nodes.Literal | nodes.LiteralArray)
    return is_statement if "." in hole.marks else isinstance(node, nodes.Variable)


def _match_selector(wanted: _Named, send: _Named, known: Bindings) -> Bindings | None:
    if not isinstance(wanted, nodes.Pragma) and (hole := selector_hole(wanted)):
        return _bind(known, hole, send.selector)
    if _arity(wanted) != _arity(send):
        return None
    bindings: Bindings | None = known
    for wanted_part, part in zip(selector_parts(wanted.selector), selector_parts(send.selector), strict=True):
        if bindings is not None and (hole := hole_named(wanted_part)):
            bindings = _bind(bindings, hole, part)
        elif wanted_part != part:
            return None
    return bindings


def _arity(node: _Named) -> int:
    return len(node.parameters if isinstance(node, nodes.Method) else node.arguments)


def _match_list(
    pattern: Pattern, wanted: Sequence[Node], items: Sequence[Node], known: Bindings, are_statements: bool
) -> Bindings | None:
    """A list takes as few items as it can."""
    for number, each in enumerate(wanted):
        if hole := pattern.lists.get(each):
            rest = wanted[number + 1 :]
            for end in range(number if rest else len(items), len(items) + 1):
                bound = _bind(known, hole, tuple(items[number:end]))
                if bound is not None and isinstance(each, nodes.Message):
                    bound = _match_receiver(pattern, each, items, bound)
                if bound is not None:
                    bound = _match_list(pattern, rest, items[end:], bound, are_statements)
                if bound is not None:
                    return bound
            return None
        bound = _match(pattern, each, items[number], known, are_statements) if number < len(items) else None
        if bound is None:
            return None
        known = bound
    return known if len(wanted) == len(items) else None


def _match_receiver(
    pattern: Pattern, wanted: Node, sends: Sequence[Node], known: Bindings
) -> Bindings | None:
    if not sends:
        return known
    return _match(pattern, parts_of(wanted)[0][0], parts_of(sends[0])[0][0], known, is_statement=False)


def _bind(known: Bindings, hole: Hole, value: Bound) -> Bindings | None:
    if hole not in known:
        return known | {hole: value}
    return known if known[hole] is value or _comparable(known[hole]) == _comparable(value) else None


def _comparable(value: Bound) -> object:
    if isinstance(value, str):
        return value
    return [term_of(each) for each in ((value,) if isinstance(value, Node) else value)]


def searched_children(node: Node) -> list[Node]:
    """Declarations are no code, so no search finds them."""
    match node:
        case nodes.Method():
            return [*(argument for each in node.pragmas for argument in each.arguments), node.body]
        case nodes.Block():
            return [node.body]
        case nodes.Sequence():
            return list(node.statements)
        case nodes.Message(receiver=nodes.CascadeReceiver()):
            return list(node.arguments)
    return list(node.children())


def matches_in(pattern: Pattern, tree: Node) -> Iterator[Match]:
    """Every match, also inside others, outermost first."""
    if pattern.method:
        yield from filter(None, [match_method(pattern, tree)] if isinstance(tree, nodes.Method) else [])
        return
    pending = [tree]
    while pending:
        node = pending.pop()
        if found := match(pattern, node):
            yield found
        pending += reversed(searched_children(node))


def span_of(node: Node) -> Span:
    """That of a sequence is without the blanks, comments and pragmas around its code."""
    if not isinstance(node, nodes.Sequence):
        return node.start, node.end
    spans = [*filter(None, [node.bars]), *(each.outer_span for each in node.statements)]
    return (spans[0][0], spans[-1][1]) if spans else (node.end, node.end)
