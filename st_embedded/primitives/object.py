"""What every object can do: identity, slots, indexed access, copying and `perform:`."""

import gc

from st_embedded.code import Closure, Context
from st_embedded.compiler import compiled
from st_embedded.dispatch import invoke, lookup, send_from
from st_embedded.objects import (
    Behavior,
    Binding,
    Bytes,
    Indexed,
    Obj,
    String,
    Symbol,
    Value,
    character,
    class_of,
    identical,
    identity_hash,
)
from st_embedded.primitives.registry import FAIL, control_primitive, primitive

primitive("Object.class")(class_of)
primitive("Object.identical")(identical)
primitive("Object.identityHash")(identity_hash)


def _offset(index: Value) -> int:
    if type(index) is not int or index < 1:
        raise IndexError(index)
    return index - 1


@primitive("Object.size")
def size(receiver: Value) -> int:
    if isinstance(receiver, String):
        return len(receiver.text)
    return len(receiver) if isinstance(receiver, list | bytearray) else 0


@primitive("Object.at")
def at(receiver: Value, index: Value) -> Value:
    if isinstance(receiver, String):
        return character(receiver.text[_offset(index)])
    return receiver[_offset(index)]


@primitive("Object.atPut")
def at_put(receiver: Value, index: Value, value: Value) -> Value:
    offset = _offset(index)
    if type(receiver) is String and offset < len(receiver.text):
        receiver.text = receiver.text[:offset] + chr(value.code) + receiver.text[index:]
    elif isinstance(receiver, list) or type(value) is int:
        receiver[offset] = value
    else:
        return FAIL
    return value


@primitive("Object.slotAt")
def slot_at(receiver: Value, index: Value) -> Value:
    return receiver.slots[_offset(index)]


@primitive("Object.slotAtPut")
def slot_at_put(receiver: Value, index: Value, value: Value) -> Value:
    receiver.slots[_offset(index)] = value
    return value


primitive("Context.slotOf")(lambda _, anything, index: slot_at(anything, index))
primitive("Context.setSlotOf")(lambda _, anything, index, value: slot_at_put(anything, index, value))


@primitive("Object.shallowCopy")
def shallow_copy(receiver: Value) -> Value:
    kind = type(receiver)
    if kind is Obj:
        return Obj(receiver.cls, receiver.slots.copy())
    if kind is String:
        return String(receiver.text)
    if kind is list or kind is bytearray:
        return receiver.copy()
    if kind is Indexed or kind is Bytes:
        copy = kind(receiver)
        copy.cls, copy.slots = receiver.cls, receiver.slots.copy()
        return copy
    if kind is Context:
        context = Context()
        context.code, context.frame, context.sender = receiver.code, receiver.frame.copy(), receiver.sender
        context.pc, context.destination = receiver.pc, receiver.destination
        return context
    return receiver


@primitive("Object.isKindOf")
def is_kind_of(receiver: Value, wanted: Value) -> bool:
    cls: Behavior | None = class_of(receiver)
    while cls is not None and cls is not wanted:
        cls = cls.superclass
    return cls is not None


@primitive("Object.respondsTo")
def responds_to(receiver: Value, selector: Symbol) -> bool:
    return lookup(class_of(receiver), selector.text) is not None


@primitive("Object.changeClass")
def change_class(receiver: Value, cls: Behavior) -> Value:
    if type(receiver) is not Obj or cls.layout != "fixed" or len(cls.all_slots) != len(receiver.slots):
        return FAIL
    receiver.cls = cls
    return receiver


@primitive("Object.exchange")
def exchange(receiver: Value, other: Value) -> Value:
    """`become:`, by swapping what the two objects hold."""
    kind = type(receiver)
    if kind is not type(other) or kind not in (Obj, String, list, bytearray):
        return FAIL
    if kind is Obj:
        receiver.cls, other.cls = other.cls, receiver.cls
        receiver.slots, other.slots = other.slots, receiver.slots
    elif kind is String:
        receiver.text, other.text = other.text, receiver.text
    else:
        receiver[:], other[:] = other[:], receiver[:]
    return receiver


@primitive("Object.referrers")
def referrers(receiver: Value) -> list[Value]:
    """The objects, variables and live contexts that hold the receiver, found by walking from the roots."""
    return [each for each in reachable_objects() if any(part is receiver for part in _parts(each))]


def reachable_objects() -> list[Value]:
    """Python's collector finds the holders; Arrays are told from its own lists by being held by those."""
    gc.collect()
    holders = (Obj, Indexed, Bytes, Behavior, Binding, Context, Closure)
    found = [each for each in gc.get_objects() if type(each) in holders]
    seen = set(map(id, found))
    for each in found:
        for part in _parts(each):
            if type(part) in (list, bytearray, String) and id(part) not in seen:
                seen.add(id(part))
                found.append(part)
    return found


def _parts(holder: Value) -> list[Value]:
    kind = type(holder)
    if kind is Context:
        return [holder.frame[0], *(holder.frame[each.register] for each in holder.code.locals)]
    if kind is Binding:
        return [holder.value]
    return [*getattr(holder, "slots", ()), *(holder if isinstance(holder, list) else ())]


@control_primitive("Object.perform")
def perform(sender: Context, receiver: Value, selector: Symbol, *arguments: Value) -> Value:
    return perform_in_class(sender, receiver, selector, list(arguments), class_of(receiver))


@control_primitive("Object.performWithArguments")
def perform_with_arguments(sender: Context, receiver: Value, selector: Symbol, arguments: Value) -> Value:
    return perform_in_class(sender, receiver, selector, arguments, class_of(receiver))


@control_primitive("Object.performInClass")
def perform_in_class(
    sender: Context, receiver: Value, selector: Symbol, arguments: Value, cls: Behavior
) -> Value:
    name = selector.text
    arity = name.count(":") if name[0].isalpha() or name[0] == "_" else 1
    if type(arguments) is not list or len(arguments) != arity:
        return FAIL
    return send_from(cls, sender, name, (receiver, *arguments))


@control_primitive("Object.executeMethod")
def execute_method(sender: Context, receiver: Value, arguments: list[Value], method: Value) -> Value:
    if compiled(method).width != len(arguments) + 1:
        return FAIL
    return invoke(method, sender, (receiver, *arguments))
