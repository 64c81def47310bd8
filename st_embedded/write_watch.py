"""Tells a listener of each write to the objects that it watches.

An Array is a plain list, which cannot report anything. So while any object is watched, instructions run one
at a time, and the objects that one of them may write to are compared before and after it.
"""

from itertools import zip_longest
from operator import is_
from typing import Final

from st_embedded import instructions as op
from st_embedded.code import Context
from st_embedded.dispatch import lookup, send
from st_embedded.interpreter import Attention, run
from st_embedded.objects import String, Value, class_of, identical

WATCHED: Final[dict[int, tuple[Value, Value]]] = {}
"""By id, each object with its listener."""

_STORES = (op.STORE_SLOT, op.STORE_NAMED_SLOT)
_READING = frozenset(
    {
        "at:",
        "basicAt:",
        "instVarAt:",
        "size",
        "basicSize",
        "class",
        "objectClass:",
        "identityHash",
        "scanFor:",
    }
)
"""Frequent messages whose primitives write nothing."""


def run_watching(context: Context, count: int) -> Context:
    """As `run`. After a write, the listener gets `noteChanges:in:`."""
    if not WATCHED:
        return run(context, count)
    for _ in range(count):
        exposed = _exposed(context)
        context = _run_comparing(context, exposed) if exposed else run(context, 1)
        if Attention.wanted:
            break
    return context


def _exposed(context: Context) -> list[Value]:
    """The watched objects that the next instruction may write to."""
    instruction = context.code.instruction_at(context.pc)
    kind = instruction[0]
    if kind in _STORES:
        return [context.frame[0]] if id(context.frame[0]) in WATCHED else []
    if kind not in (op.SEND, op.SUPER_SEND, op.AT_PUT):
        return []
    message = instruction[4] if kind == op.AT_PUT else instruction
    if message[4] in _READING:
        return []
    operands = message[2](context.frame)
    near = [each for one in operands for each in (one, *getattr(one, "slots", ())) if id(each) in WATCHED]
    if not near:
        return []
    method = lookup(message[3].superclass if kind == op.SUPER_SEND else class_of(operands[0]), message[4])
    if method is None or (method.is_compiled and method.kind not in (op.PRIMITIVE, op.CONTROL)):
        return []
    # A dictionary's primitives also write to the associations in its table.
    tables = [
        each for each in getattr(operands[0], "slots", ()) if type(each) is list and id(each) in WATCHED
    ]
    near += [each for table in tables for each in table if id(each) in WATCHED]
    return list({id(each): each for each in near}.values())


def _run_comparing(context: Context, exposed: list[Value]) -> Context:
    listener = WATCHED[id(exposed[0])][1]
    before = [_fields(each) for each in exposed]
    top = run(context, 1)
    changes = [each for part, old in zip(exposed, before, strict=True) for each in _changes(part, old)]
    if not changes:
        return top
    top.destination = op.IGNORED
    return send(top, "noteChanges:in:", listener, changes, context)


def _fields(part: Value) -> list[Value]:
    """Text and bytes count as one field."""
    if isinstance(part, String):
        return [part.text]
    elements = part if isinstance(part, list) else [bytes(part)] if isinstance(part, bytearray) else ()
    return [*getattr(part, "slots", ()), *elements]


def _changes(part: Value, old: list[Value]) -> list[Value]:
    """Each holds the object, a field, and its old and new value; field 0 and nils for text and bytes."""
    new = _fields(part)
    if len(old) == len(new) and all(map(is_, old, new)):
        return []
    found = []
    for field, (was, now) in enumerate(zip_longest(old, new), 1):
        if type(was) in (str, bytes):
            found += [[part, 0, None, None]] * (was != now)
        elif not identical(was, now):
            found.append([part, field, was, now])
    return found
