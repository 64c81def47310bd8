"""A first name for the value of an expression."""

import re

from st_source.syntax.lexer import is_identifier, selector_parts
from st_source.syntax.nodes import (
    Assignment,
    Block,
    BraceArray,
    Cascade,
    LiteralArray,
    Message,
    Node,
    Return,
    Variable,
)

_BY_SELECTOR = {
    **dict.fromkeys(
        ("<", ">", "<=", ">=", "=", "~=", "==", "~~", "&", "|", "and:", "or:", "not"), "condition"
    ),
    "+": "sum",
    "-": "difference",
    "*": "product",
    "/": "quotient",
    "//": "quotient",
    "\\\\": "remainder",
    ",": "joined",
    "@": "point",
    "->": "association",
    "at:": "element",
    "detect:": "found",
    "to:": "range",
    "collect:": "collected",
    "select:": "selected",
    "reject:": "remaining",
    "streamContents:": "text",
}
_FILLERS = re.compile(r"^(?:as|get|new)(?=[A-Z])|(?<=\w)(?:Of|For|At|With|From|To|In|On|By)$")


def name_for(node: Node) -> str:
    match node:
        case Return(value=inner) | Cascade(receiver=inner):
            return name_for(inner)
        case Assignment(variable=Variable(name=name)) | Variable(name=name):
            return _small(name)
        case Message(receiver=Variable(name=name)) if name[0].isupper() and node.selector not in _BY_SELECTOR:
            return _small(re.findall(r"[A-Z][^A-Z]*", name)[-1] if name.isascii() else name)
        case Message(selector=selector):
            keyword = selector_parts(selector)[0]
            word = _BY_SELECTOR.get(keyword) or _FILLERS.sub("", keyword.removesuffix(":"))
            is_control = re.match(r"(?:if|while)[A-Z]|do$|inject$|on$", word)
            return _small(word) if is_identifier(word) and not is_control else "result"
        case Block():
            return "block"
        case BraceArray() | LiteralArray():
            return "elements"
    return "constant"


def _small(name: str) -> str:
    return name[0].lower() + name[1:]
