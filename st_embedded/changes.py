"""Says what the next instruction of a frame is about to overwrite."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Final, Literal, NamedTuple

from st_embedded import instructions as op
from st_embedded.classes import all_behaviors
from st_embedded.code import Context, FrameVariable, Method
from st_embedded.compiler import compiled
from st_embedded.dispatch import lookup
from st_embedded.objects import Binding, String, Symbol, Value, character, class_of
from st_embedded.primitives.registry import FAIL, FAILURES, PRIMITIVES

BINDING_VALUE: Final = 2
"""The slot in which a variable's binding has its value, as on Pharo."""


class Change(NamedTuple):
    """The kinds and their old values are StliveSite's. `field` counts from 1."""

    kind: Literal["slot", "temp", "item", "items", "lost"]
    holder: Value
    field: int | None = None
    old: Value = None
    is_assignment: bool = False


def _slot(holder: Value, index: int) -> list[Change]:
    return [Change("slot", holder, index, holder.slots[index - 1])] if index >= 1 else []


def _item(holder: Value, index: int) -> list[Change]:
    old = character(holder.text[index - 1]) if isinstance(holder, String) else holder[index - 1]
    return [Change("item", holder, index, old)] if type(index) is int and index >= 1 else []


def _items(holder: Value, first: int, last: int | None, *, may_grow: bool = False) -> list[Change]:
    elements = holder.text if isinstance(holder, String) else holder
    part = elements[first - 1 : last]
    old = [first, String(part) if type(part) is str else part, len(elements) if may_grow else None]
    return [Change("items", holder, None, old)] if first >= 1 and (part or may_grow) else []


def _variable(binding: Binding) -> list[Change]:
    if isinstance(binding, FrameVariable):
        return [Change("temp", binding.frame, binding.local.register + 1, binding.value)]
    return [Change("slot", binding, BINDING_VALUE, binding.value)]


def _frame_variable(context: Context, index: int, _value: Value) -> list[Change]:
    register = context.code.locals[index - 1].register
    return [Change("temp", context.frame, register + 1, context.frame[register])]


def _stream(stream: Value, _element: Value) -> list[Change]:
    return _slot(stream, 2) + _items(stream.slots[0], stream.slots[1] + 1, None, may_grow=True)


_WRITERS: Final[dict[str, Callable[..., list[Change]]]] = {
    "Object.atPut": lambda holder, index, _: _item(holder, index),
    "Object.slotAtPut": lambda holder, index, _: _slot(holder, index),
    "Context.setSlotOf": lambda _, holder, index, __: _slot(holder, index),
    "Object.changeClass": lambda holder, _: [Change("lost", holder)],
    "Object.exchange": lambda one, other: [Change("lost", one), Change("lost", other)],
    "Sequence.replace": lambda holder, first, last, *_: _items(holder, first, last),
    "Sequence.fill": lambda holder, first, last, _: _items(holder, first, last),
    "Ordered.addLast": lambda holder, _: _item(holder.slots[0], holder.slots[2] + 1) + _slot(holder, 3),
    "Variable.setValue": lambda binding, _: _variable(binding),
    "Context.tempAtPut": _frame_variable,
    "Stream.nextPut": _stream,
    "Stream.nextPutAll": _stream,
    "Stream.nextPutWithinLimit": _stream,
    "Stream.nextPutAllWithinLimit": _stream,
    "Stream.append": _stream,
}
"""For each primitive that writes, a function of the same operands."""

_SHORT_CUTS: Final = ("Dictionary.atPut", "Dictionary.putAll", "Hashed.rehash")
"""These write too, but their methods do the same with plain writes when they fail."""


def changes_by(context: Context, instruction: op.Instruction) -> list[Change]:
    """An operand that is unfit gives none, since the write will fail."""
    try:
        if instruction[0] in (op.SEND, op.SUPER_SEND, op.AT_PUT):
            name, _, operands = _writer_called(context, instruction)
            return _WRITERS[name](*operands) if name in _WRITERS else []
        return [each._replace(is_assignment=True) for each in _assigned(context, instruction)]
    except FAILURES:
        return []


def keeping_to_plain_writes(
    run: Callable[[Context, int], Context], context: Context, instruction: op.Instruction
) -> Context:
    """Run the instruction, so that it writes only what `changes_by` has said."""
    if instruction[0] in (op.SEND, op.SUPER_SEND, op.AT_PUT):
        name, method, _ = _writer_called(context, instruction)
        if method is not None and name in _SHORT_CUTS:
            action, method.action = method.action, lambda *_: FAIL
            try:
                return run(context, 1)
            finally:
                method.action = action
    return run(context, 1)


def _assigned(context: Context, instruction: op.Instruction) -> list[Change]:
    kind, frame = instruction[0], context.frame
    if kind == op.STORE_SLOT:
        return _slot(frame[0], instruction[2] + 1)
    if kind == op.STORE_NAMED_SLOT:
        cls = class_of(frame[0])
        return _slot(frame[0], cls.all_slots.index(instruction[2].name_in(cls)) + 1)
    if kind == op.STORE_BINDING:
        return _variable(instruction[2])
    if kind == op.STORE_OUTER:
        for _ in range(instruction[3] + 1):
            frame = frame[op.CLOSURE].frame
        return [Change("temp", frame, instruction[2] + 1, frame[instruction[2]])]
    return []


def _writer_called(
    context: Context, instruction: op.Instruction
) -> tuple[str | None, Method | None, Sequence[Value]]:
    """The name of the writing primitive that a send comes to, with its method and operands."""
    message = instruction[4] if instruction[0] == op.AT_PUT else instruction
    selector = message[4]
    if selector not in _selectors():
        return None, None, ()
    operands = message[2](context.frame)
    cls = message[3].superclass if message[0] == op.SUPER_SEND else class_of(operands[0])
    if selector.startswith("perform:") and type(operands[1]) is Symbol:
        arguments = operands[2] if "withArguments:" in selector else operands[2:]
        if type(arguments) not in (list, tuple):
            return None, None, ()
        selector, operands = operands[1].text, (operands[0], *arguments)
    method = lookup(cls, selector)
    if selector == "withArgs:executeMethod:" and type(operands[1]) is list and type(operands[2]) is Method:
        method, operands = operands[2], (operands[0], *operands[1])
    if method is None or compiled(method).kind != op.PRIMITIVE:
        return None, None, ()
    return _names().get(method.action), method, operands


@cache
def _names() -> dict[Any, str]:
    return {PRIMITIVES[name]: name for name in (*_WRITERS, *_SHORT_CUTS)}


@cache
def _selectors() -> frozenset[str]:
    """Those of the library's methods that may come to a writing primitive."""
    pragmas = [f"<primitive: '{name}'" for name in (*_WRITERS, *_SHORT_CUTS)]
    return frozenset(
        selector
        for cls in all_behaviors()
        for selector, method in cls.local_methods.items()
        if selector.startswith(("perform:", "withArgs:"))
        or ("<primitive:" in method.source and any(each in method.source for each in pragmas))
    )
