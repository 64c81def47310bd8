"""The likely class of an expression. Good for ranking and for offers, never for a diagnostic or a rename."""

import re

from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.model.document import Code, Document
from st_analysis.model.targets import Receiver, meaning_of, receiver_of
from st_source.syntax.nodes import (
    Assignment,
    Block,
    BraceArray,
    Cascade,
    CascadeReceiver,
    Expression,
    Literal,
    LiteralArray,
    Message,
    Variable,
    walk,
)
from st_source.syntax.scopes import Local

_MOST_STEPS = 16
_TYPE_IN_NAME = re.compile(r"an?([A-Z]\w*?)\d*")
_SHORT_TYPE_NAMES = {"Block": "BlockClosure"}
CONSTRUCTORS = frozenset({"new", "new:", "basicNew", "with:", "with:with:", "withAll:", "on:"})
ANSWERS = {
    **dict.fromkeys(("printString", "displayString", "asString"), "String"),
    **dict.fromkeys(("=", "~=", "==", "<", ">", "<=", ">=", "isNil", "isEmpty", "notEmpty"), "Boolean"),
    **{f"as{name}": name for name in ("Symbol", "Array", "OrderedCollection", "Set", "Bag", "Float")},
    "size": "SmallInteger",
    "@": "Point",
    "->": "Association",
}


class Inference:
    def __init__(self, codebase: Codebase, document: Document) -> None:
        self._codebase = codebase
        self._document = document

    def receiver(self, code: Code, node: Expression, steps: int = _MOST_STEPS) -> Receiver | None:
        if not steps:
            return None
        if certain := receiver_of(self._codebase, code, node):
            return certain
        match node:
            case CascadeReceiver(target=inner) | Assignment(value=inner):
                return self.receiver(code, inner, steps - 1)
            case Cascade(messages=[*_, last]):
                return self.receiver(code, last, steps - 1)
            case Message():
                return self._answer(code, node, steps - 1)
            case Variable():
                return self._variable(code, node, steps - 1)
            case Block():
                return self._instance_of("BlockClosure")
            case BraceArray() | LiteralArray(is_bytes=False):
                return self._instance_of("Array")
        return None

    def methods(self, code: Code, message: Message) -> list[MethodInfo]:
        """The method that the send most likely runs; else every implementor."""
        receiver = self.receiver(code, message.receiver)
        found = receiver and self._codebase.lookup(receiver.behavior, message.selector, receiver.is_super)
        return [found] if found else self._codebase.implementors(message.selector)

    def _instance_of(self, name: str) -> Receiver | None:
        return Receiver(Behavior(name), may_be_heir=True) if self._codebase.class_named(name) else None

    def _answer(self, code: Code, message: Message, steps: int) -> Receiver | None:
        selector = message.selector
        if selector in ANSWERS:
            return self._instance_of(ANSWERS[selector])
        receiver = self.receiver(code, message.receiver, steps)
        if receiver is None or selector in ("yourself", "copy"):
            return receiver and receiver._replace(is_super=False)
        name, is_class_side = receiver.behavior
        if not is_class_side:
            return Receiver(Behavior(name, True)) if selector == "class" else None
        method = self._codebase.lookup(receiver.behavior, selector)
        is_constructor = selector in CONSTRUCTORS or (method and "creation" in method.protocol)
        return Receiver(Behavior(name)) if is_constructor else None

    def _variable(self, code: Code, variable: Variable, steps: int) -> Receiver | None:
        """By what is assigned to it in this document, else by a name such as `aString`."""
        meaning = meaning_of(self._codebase, code, variable)
        places = [code]
        if isinstance(meaning, VariableInfo):
            places = [
                each
                for each in self._document.all_code(holding=f"{variable.name} :=")
                if each.behavior == code.behavior
            ][:_MOST_STEPS]
        values = [
            (place, node.value)
            for place in places
            for node in walk(place.tree)
            if isinstance(node, Assignment)
            and node.variable.name == variable.name
            and place.scopes.bindings.get(node.variable) is (meaning if isinstance(meaning, Local) else None)
            and not (isinstance(node.value, Literal) and node.value.kind == "nil")
            and not node.start <= variable.start < node.end
        ]
        for place, value in values[:2]:
            if found := self.receiver(place, value, steps // 2):
                return found
        hint = _TYPE_IN_NAME.fullmatch(variable.name)
        return self._instance_of(_SHORT_TYPE_NAMES.get(hint[1], hint[1])) if hint else None
