"""Applies the rule of a `deprecated:transformWith:` to a send of the deprecated method."""

import re

from st_source.syntax.lexer import BINARY_CHARACTERS
from st_source.syntax.nodes import (
    Assignment,
    Cascade,
    CascadeReceiver,
    Expression,
    Literal,
    Message,
    Method,
    Node,
    Variable,
    walk,
)
from st_source.syntax.parser import parse_script

_PATTERN_VARIABLE = re.compile(r"`[@`#]*(?=\w)")
_MARK = "pattern_"
_PRIMARY, _UNARY, _BINARY, _KEYWORD, _STATEMENT = range(5)


def deprecation_rule(method: Method) -> tuple[str, str] | None:
    """What to look for, and what to put in its place. A rule with a `when:` needs a running image."""
    for node in method.body.statements:
        if isinstance(node, Message) and node.selector.startswith("deprecated:"):
            match node.arguments[-1] if node.selector.endswith(":transformWith:") else None:
                case Message(
                    selector="->", receiver=Literal(value=str(old)), arguments=[Literal(value=str(new))]
                ):
                    return old, new
    return None


def rewrite_send(text: str, send: Message, parent: Node, rule: tuple[str, str]) -> str | None:
    """The text for the send's range; None unless the rule fits, and runs each part of the send just once."""
    (_, pattern), (template, replacement) = map(_parsed, rule)
    if not isinstance(pattern, Message) or pattern.selector != send.selector or replacement is None:
        return None
    bound: dict[str, Expression] = {}
    for name, value in zip(pattern.children(), [send.receiver, *send.arguments], strict=True):
        if not (isinstance(name, Variable) and name.name.startswith(_MARK)) or name.name in bound:
            return None
        bound[name.name] = value
    uses = [
        (child, node)
        for node in walk(Assignment(0, 0, Variable(0, 0, ""), replacement))
        for child in node.children()
        if isinstance(child, Variable) and child.name.startswith(_MARK)
    ]
    names = [use.name for use, _ in uses]
    if template.count(_MARK) != len(names) or not bound.keys() >= set(names):
        return None
    if any(
        names.count(name) != 1 and not isinstance(value, Variable | Literal) for name, value in bound.items()
    ):
        return None
    result, end = "", replacement.end
    for use, user in sorted(uses, key=lambda pair: -pair[0].start):
        value = bound[use.name]
        is_plain_send = user is replacement and isinstance(user, Message) and user.receiver is use
        if isinstance(value, CascadeReceiver) and not is_plain_send:
            return None
        written = text[value.outer_start : value.outer_end]
        needs_parentheses = not value.parentheses and _level(value) > _loosest(use, user)
        result = (f"({written})" if needs_parentheses else written) + template[use.end : end] + result
        end = use.start
    result = (template[replacement.start : end] + result).strip()
    return f"({result})" if _level(replacement) > _loosest(send, parent) else result


def _parsed(pattern: str) -> tuple[str, Expression | None]:
    text = _PATTERN_VARIABLE.sub(_MARK, pattern)
    tree = parse_script(text)
    match tree.body.statements:
        case [Expression() as only] if not tree.errors and not tree.body.temporaries:
            return text, only
    return text, None


def _level(node: Node) -> int:
    if isinstance(node, Message):
        if node.selector[0] in BINARY_CHARACTERS:
            return _BINARY
        return _KEYWORD if node.selector.endswith(":") else _UNARY
    return _STATEMENT if isinstance(node, Cascade | Assignment) else _PRIMARY


def _loosest(place: Expression, parent: Node) -> int:
    """The loosest kind of expression that can stand there without new parentheses."""
    if place.parentheses:
        return _STATEMENT
    if isinstance(parent, Cascade) and place is parent.receiver:
        return min(_level(parent.messages[0]), _BINARY)
    if not isinstance(parent, Message):
        return _STATEMENT
    return min(_level(parent), _BINARY) if place is parent.receiver else _level(parent) - 1
