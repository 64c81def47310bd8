"""How tightly expressions bind, and so where they need parentheses."""

from st_source.syntax.lexer import BINARY_CHARACTERS
from st_source.syntax.nodes import Assignment, Cascade, Message, Node, Return, Sequence

PRIMARY, UNARY, BINARY, KEYWORD, STATEMENT = range(5)


def level_of_selector(selector: str) -> int:
    return BINARY if selector[0] in BINARY_CHARACTERS else KEYWORD if selector.endswith(":") else UNARY


def level_of(node: Node) -> int:
    """Without the parentheses that it has."""
    if isinstance(node, Message):
        return level_of_selector(node.selector)
    return STATEMENT if isinstance(node, Cascade | Assignment | Return | Sequence) else PRIMARY


def loosest_receiver(selector: str) -> int:
    return min(level_of_selector(selector), BINARY)


def loosest_argument(selector: str) -> int:
    return level_of_selector(selector) - 1


def loosest_at(child: Node, parent: Node) -> int:
    """The loosest kind of expression that can stand in the child's place without parentheses."""
    if isinstance(parent, Cascade) and child is parent.receiver:
        return loosest_receiver(parent.messages[0].selector)
    if not isinstance(parent, Message):
        return STATEMENT
    return (
        loosest_receiver(parent.selector) if child is parent.receiver else loosest_argument(parent.selector)
    )
