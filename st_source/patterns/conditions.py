"""Answers the condition in a pattern's block, as in `{ :node | node isLiteralNode }`, without an image.

It knows the questions about syntax that Pharo's nodes answer, and a few messages for their answers.
"""

import operator
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from st_source.patterns.terms import parts_of, term_of
from st_source.syntax import nodes
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import Node, walk


class Unanswerable(Exception):
    def __init__(self, message: str, node: Node) -> None:
        super().__init__(message)
        self.offset = node.parts[0][0] if isinstance(node, nodes.Message) else node.start


class _Symbol(str):
    pass


class _Character(NamedTuple):
    letter: str


_Table = dict[str, Callable[..., object]]


def _is(kind: Any) -> Callable[[object], bool]:
    return lambda value: isinstance(value, kind)


def _is_variable(name: str) -> Callable[[object], bool]:
    return lambda node: isinstance(node, nodes.Variable) and node.name == name


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | nodes.Scaled) and not isinstance(value, bool)


def _are_equal(one: object, other: object) -> bool:
    if isinstance(one, Node) and isinstance(other, Node):
        return term_of(one) == term_of(other)
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def _value_of(node: Node) -> object:
    if isinstance(node, nodes.Literal):
        kind = {"symbol": _Symbol, "character": _Character}.get(node.kind)
        return kind(node.value) if kind else node.value
    return [_value_of(each) for each in node.children()]


def _items(value: str | list[object]) -> list[object]:
    return [_Character(each) for each in value] if isinstance(value, str) else value


_OF_ANY: _Table = {
    "=": _are_equal,
    "~=": lambda one, other: not _are_equal(one, other),
    "isNil": lambda value: value is None,
    "isNotNil": lambda value: value is not None,
    "isString": _is(str),
    "isSymbol": _is(_Symbol),
    "isCharacter": _is(_Character),
    "isNumber": _is_number,
    "isInteger": lambda value: type(value) is int,
}
_OF_NODES: _Table = {
    "isVariable": _is(nodes.Variable),
    "isSelfVariable": _is_variable("self"),
    "isSuperVariable": _is_variable("super"),
    "isLiteralNode": _is(nodes.Literal | nodes.LiteralArray),
    "isLiteralArray": _is(nodes.LiteralArray),
    "isDynamicArray": _is(nodes.BraceArray),
    "isMessage": _is(nodes.Message),
    "isCascade": _is(nodes.Cascade),
    "isBlock": _is(nodes.Block),
    "isAssignment": _is(nodes.Assignment),
    "isReturn": _is(nodes.Return),
}
_OF_SENDS: _Table = {
    "selector": lambda send: _Symbol(send.selector),
    "receiver": lambda send: parts_of(send)[0][0],
    "arguments": lambda send: send.arguments,
    "isUnary": lambda send: not send.arguments,
    "isBinary": lambda send: bool(send.arguments) and not send.selector.endswith(":"),
    "isKeyword": lambda send: send.selector.endswith(":"),
}
_OF_COLLECTIONS: _Table = {
    "size": len,
    "isEmpty": lambda value: not value,
    "isNotEmpty": bool,
    "first": lambda value: _items(value)[0],
    "last": lambda value: _items(value)[-1],
    "includes:": lambda value, item: any(_are_equal(each, item) for each in _items(value)),
    "anySatisfy:": lambda value, block: any(block(each) is True for each in _items(value)),
    "allSatisfy:": lambda value, block: all(block(each) is True for each in _items(value)),
}
_OF_BOOLEANS: _Table = {
    "not": operator.not_,
    "&": operator.and_,
    "|": operator.or_,
    "and:": lambda value, block: value and block(),
    "or:": lambda value, block: value or block(),
}
_OF_STRINGS: _Table = {
    "beginsWith:": str.startswith,
    "endsWith:": str.endswith,
    "includesSubstring:": operator.contains,
}
_UNDERSTOOD: list[tuple[Callable[[object], bool], _Table]] = [
    (lambda value: True, _OF_ANY),
    (_is(Node), _OF_NODES),
    (_is(nodes.Message), _OF_SENDS),
    (_is(nodes.Variable), {"name": lambda node: node.name}),
    (_is(nodes.Literal | nodes.LiteralArray), {"value": _value_of}),
    (_is(nodes.Assignment | nodes.Return), {"value": lambda node: node.value}),
    (_is(nodes.Assignment), {"variable": lambda node: node.variable}),
    (_is(nodes.Block), {"arguments": lambda node: node.parameters}),
    (_is(nodes.Block), {"statements": lambda node: node.body.statements}),
    (_is(str | list), _OF_COLLECTIONS),
    (_is(str), _OF_STRINGS),
    (_is(_Character), {"isUppercase": lambda value: value.letter.isupper()}),
    (_is(bool), _OF_BOOLEANS),
    (_is_number, {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}),
]
_SELECTORS = {selector for _, table in _UNDERSTOOD for selector in table}
_EXPRESSIONS = nodes.Block | nodes.Message | nodes.Variable | nodes.Literal | nodes.LiteralArray


def check_condition(block: nodes.Block, is_pattern_variable: Callable[[str], bool]) -> None:
    """Raises `Unanswerable` at what only an image could run."""
    declared = {
        each.name for node in walk(block) if isinstance(node, nodes.Block) for each in node.parameters
    }
    if len(block.parameters) > 1:
        raise Unanswerable("A condition takes only the node. Name pattern variables directly", block)
    for node in walk(block):
        if isinstance(node, nodes.Sequence):
            if len(node.statements) != 1 or node.temporaries:
                raise Unanswerable("A condition is one expression", node)
        elif not isinstance(node, _EXPRESSIONS):
            raise Unanswerable("A condition has only sends, blocks, literals and variables", node)
        elif isinstance(node, nodes.Message) and node.selector not in _SELECTORS:
            known = " ".join(sorted(_SELECTORS, key=lambda each: (len(selector_parts(each)), each)))
            raise Unanswerable(
                f"Only an image could send #{node.selector}. A condition may send: {known}", node
            )
        elif isinstance(node, nodes.Variable) and not (
            node.name in declared or is_pattern_variable(node.name)
        ):
            raise Unanswerable(
                f"A condition knows only its node and the pattern's variables, not {node.name}", node
            )


def holds(block: nodes.Block, node: Node, variables: Mapping[str, object]) -> bool:
    """Raises `Unanswerable` where Pharo would signal an error."""
    answer = _evaluate(block, variables)(*[node] * len(block.parameters))
    if not isinstance(answer, bool):
        raise Unanswerable("The condition answers neither true nor false", block.body.statements[0])
    return answer


def _evaluate(node: Node, variables: Mapping[str, object]) -> Any:
    match node:
        case nodes.Variable(name=name) if name not in variables:
            raise Unanswerable(f"{name} has matched nothing yet when this condition is asked", node)
        case nodes.Variable(name=name):
            return variables[name]
        case nodes.Block(parameters=parameters, body=body):
            names = [each.name for each in parameters]
            return lambda *values: _evaluate(
                body.statements[0], {**variables, **dict(zip(names, values, strict=True))}
            )
        case nodes.Message():
            return _send(node, *(_evaluate(each, variables) for each in (node.receiver, *node.arguments)))
    return _value_of(node)


def _send(send: nodes.Message, receiver: object, *arguments: object) -> object:
    for fits, table in _UNDERSTOOD:
        if send.selector in table and fits(receiver):
            try:
                return table[send.selector](receiver, *arguments)
            except (TypeError, ValueError, IndexError):
                break
    raise Unanswerable(
        f"#{send.selector} fails for some of the code. Ask first, as in `node isMessage and: [ … ]`", send
    )
