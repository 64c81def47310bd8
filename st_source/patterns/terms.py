"""Code as nested tuples, which are equal where Pharo's trees are."""

from collections.abc import Mapping, Sequence

from st_source.positions import to_cr
from st_source.syntax import nodes
from st_source.syntax.nodes import Node

Term = tuple[type[Node], object, tuple[tuple["Term", ...], ...]]
"""The kind of node, its label, and its lists of parts."""


def label_of(node: Node) -> object:
    match node:
        case nodes.Variable(name=label) | nodes.Message(selector=label) | nodes.Pragma(selector=label):
            return label
        case nodes.Literal(kind=kind, value=value):
            return kind, to_cr(value) if isinstance(value, str) else value
        case nodes.LiteralArray():
            return node.is_bytes
    return None


def parts_of(node: Node) -> tuple[Sequence[Node], ...]:
    """Each message of a cascade has the cascade's receiver as its own."""
    match node:
        case nodes.Message(receiver=nodes.CascadeReceiver(target=receiver) | receiver):
            return [receiver], node.arguments
        case nodes.Cascade():
            return (node.messages,)
        case nodes.Sequence():
            return node.temporaries, node.statements
        case nodes.Block():
            return node.parameters, [node.body]
        case nodes.Variable() | nodes.Literal():
            return ()
    return (list(node.children()),)


def term_of(node: Node, replaced: Mapping[Node, Term] = {}) -> Term:
    if node in replaced:
        return replaced[node]
    parts = tuple(tuple(term_of(each, replaced) for each in part) for part in parts_of(node))
    return type(node), label_of(node), parts
