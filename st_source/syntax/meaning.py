"""What code does, apart from how it is laid out and commented."""

from collections.abc import Mapping

from st_source.syntax.nodes import Literal, Message, Method, Pragma, Variable, walk


def meaning_of(tree: Method, renamed: Mapping[str, str] | None = None) -> list[object]:
    """Equal for two trees that compile to the same code, once the variables in `renamed` have their new
    names.
    """
    facts: list[object] = []
    for node in walk(tree):
        facts.append((type(node), len(tuple(node.children()))))
        match node:
            case Variable(name=name):
                facts.append(renamed.get(name, name) if renamed else name)
            case Message(selector=name) | Pragma(selector=name):
                facts.append(name)
            case Literal(kind=kind, value=value):
                facts.append((kind, value))
    return facts
