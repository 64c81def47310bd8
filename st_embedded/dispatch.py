"""Method lookup, and the sends and returns that are too rare for the interpreter's own loop."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from st_embedded import instructions as op
from st_embedded.caches import cache_for
from st_embedded.code import Context, Method, block_context, new_context
from st_embedded.compiler import compiled
from st_embedded.objects import Behavior, Value, class_named, class_of, instantiate, symbol
from st_embedded.primitives.registry import FAIL, FAILURES

NATIVE_CLASSES: dict[type, tuple[str, ...]] = {
    int: ("SmallInteger", "LargePositiveInteger", "LargeNegativeInteger"),
    float: ("SmallFloat64", "BoxedFloat64"),
    bool: ("True", "False"),
    type(None): ("UndefinedObject",),
    list: ("Array",),
    bytearray: ("ByteArray",),
}


def lookup(cls: Behavior | None, selector: str) -> Method | None:
    while cls is not None:
        method: Method | None = cls.methods.get(selector)
        if method is not None:
            return method
        cls = cls.superclass
    return None


def fill_cache(receiver: Value, selector: str) -> Method:
    """Where the cache key does not settle the method, the entry sends the message the slow way."""
    kind = type(receiver)
    if kind in NATIVE_CLASSES:
        key: type | Behavior = kind
        found = {lookup(class_named(name), selector) for name in NATIVE_CLASSES[kind]}
    else:
        key = receiver.cls
        found = {lookup(receiver.cls, selector)}
    method = found.pop()
    if method is None or found:
        method = Method(class_of(receiver), selector, "", "")
        method.kind, method.action = op.CONTROL, partial(_send_slowly, selector)
    else:
        compiled(method)
    cache_for(selector)[key] = method
    return method


def _send_slowly(selector: str, sender: Context, *operands: Value) -> Context:
    return send(sender, selector, *operands)


def send(sender: Context, selector: str, *operands: Value) -> Context:
    """Send to `operands[0]`, and answer the context to go on in."""
    return send_from(class_of(operands[0]), sender, selector, operands)


def send_from(cls: Behavior | None, sender: Context, selector: str, operands: Sequence[Value]) -> Context:
    cache = cache_for(selector)
    method = cache.get((cls,))
    if method is None:
        method = lookup(cls, selector)
        if method is None:
            return _not_understood(cls, sender, selector, operands)
        cache[cls,] = compiled(method)
    return invoke(method, sender, operands)


def _not_understood(
    cls: Behavior | None, sender: Context, selector: str, operands: Sequence[Value]
) -> Context:
    message = instantiate("Message", selector=symbol(selector), args=list(operands[1:]), lookupClass=cls)
    handler = lookup(class_of(operands[0]), "doesNotUnderstand:")
    handler = handler or class_named("ProtoObject").methods["doesNotUnderstand:"]
    return invoke(compiled(handler), sender, (operands[0], message))


def invoke(method: Method, sender: Context, operands: Sequence[Value]) -> Context:
    kind, receiver = method.kind, operands[0]
    if kind == op.ANSWER_SLOT:
        return sender.answer(receiver.slots[method.action])
    if kind == op.ANSWER_SELF:
        return sender.answer(receiver)
    if kind == op.ANSWER_CONSTANT:
        return sender.answer(method.action)
    if kind == op.RUN_BLOCK and receiver.code.width == len(operands):
        return block_context(receiver, operands[1:], sender)
    if kind in (op.PRIMITIVE, op.CONTROL):
        try:
            result = method.action(*operands) if kind == op.PRIMITIVE else method.action(sender, *operands)
        except FAILURES:
            result = FAIL
        if result is not FAIL:
            return sender.answer(result) if kind == op.PRIMITIVE else result
    return new_context(method, operands, sender)


def return_from_home(context: Context, value: Value) -> Context:
    """A `^` inside a block."""
    home = context.home()
    has_unwind_block = False
    each: Context | None = context
    while each is not home:
        if each is None:
            break
        has_unwind_block = has_unwind_block or each.code.role == "unwind"
        each = each.sender
    target = home.sender
    if each is None or target is None:
        return send(context, "cannotReturn:", context, value)
    if has_unwind_block:
        return send(context, "return:", home, value)
    discard(context, target)
    return target.answer(value)


def discard(top: Context | None, survivor: Context | None) -> None:
    """Mark the contexts from `top` down to just above `survivor` as dead."""
    while top is not survivor and top is not None:
        top.pc, top.sender, top = None, None, top.sender
