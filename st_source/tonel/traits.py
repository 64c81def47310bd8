"""Trait compositions, such as `TA + (TB - {#x} @ {#y -> #z})`."""

from msgspec import Struct

from st_source.encoding import SourceError
from st_source.syntax.nodes import BraceArray, Literal, LiteralArray, Message, Node, Span, Variable
from st_source.syntax.parser import parse_script


class TraitUse(Struct):
    name: str
    span: Span
    """Of the name, in the composition's text."""
    is_class_side: bool = False
    exclusions: list[str] = []
    aliases: dict[str, str] = {}
    """From the new selector to the trait's own."""


def parse_composition(text: str) -> list[TraitUse]:
    """The traits that a composition uses, in order. Raises `SourceError`."""
    script = parse_script(text)
    if script.errors or len(script.body.statements) > 1:
        raise _unreadable(text)
    try:
        return [use for statement in script.body.statements for use in _uses(statement, text)]
    except RecursionError:
        raise _unreadable(text) from None


def _uses(node: Node, text: str) -> list[TraitUse]:
    match node:
        case Variable(name=name):
            return [TraitUse(name, (node.start, node.end))]
        case BraceArray() | LiteralArray():
            return [use for child in node.children() for use in _uses(child, text)]
        case Message(selector="+", receiver=left, arguments=[right]):
            return _uses(left, text) + _uses(right, text)
        case Message(selector=selector, receiver=receiver, arguments=arguments):
            uses = _uses(receiver, text)
            # As in Pharo, an exclusion or alias after a sum applies to its last trait.
            for use in uses[-1:]:
                if selector in ("classTrait", "classSide", "class"):
                    use.is_class_side = True
                elif selector == "-":
                    use.exclusions += [_symbol(item, text) for item in _items(arguments[0])]
                elif selector == "@":
                    use.aliases.update(_alias(item, text) for item in _items(arguments[0]))
                # Other operators (`--`, `@@`, `withPrecedenceOf:`) change slots or priority, not the methods.
            return uses
    raise _unreadable(text)


def _items(node: Node) -> list[Node]:
    return list(node.children()) if isinstance(node, BraceArray | LiteralArray) else [node]


def _symbol(node: Node, text: str) -> str:
    if isinstance(node, Literal) and isinstance(node.value, str):
        return node.value
    raise _unreadable(text)


def _alias(node: Node, text: str) -> tuple[str, str]:
    if isinstance(node, Message) and node.selector == "->":
        return _symbol(node.receiver, text), _symbol(node.arguments[0], text)
    raise _unreadable(text)


def _unreadable(text: str) -> SourceError:
    return SourceError(
        f"Cannot read the trait composition '{text[:80]}'. Write it as in 'TA + (TB - {{#x}})'."
    )
