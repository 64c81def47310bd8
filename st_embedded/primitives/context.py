"""Contexts and closures: what exceptions and a debugger are built from."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from st_embedded import instructions as op
from st_embedded import tracing
from st_embedded.code import Closure, Code, Context, Method, block_context, new_context, public_pc
from st_embedded.compiler import compiled
from st_embedded.dispatch import discard, lookup
from st_embedded.objects import Value, class_of
from st_embedded.primitives.method import interval, selector_at
from st_embedded.primitives.registry import FAIL, control_primitive, primitive
from st_embedded.scheduler import as_users_code
from st_embedded.write_watch import WATCHED, run_watching


def _next_operation(context: Context) -> int:
    return op.PROBE if context.is_before_probe() else context.code.instruction_at(context.pc)[0]


_READERS: dict[str, Callable[[Any], Value]] = {
    "Context.sender": lambda context: context.sender,
    "Context.receiver": lambda context: context.frame[0],
    "Context.code": lambda context: context.code,
    "Context.method": lambda context: context.code.method,
    "Context.isDead": lambda context: context.pc is None,
    "Context.closure": lambda context: context.frame[op.CLOSURE],
    "Context.home": Context.home,
    "Context.arguments": lambda context: context.frame[1 : context.code.width],
    "Context.variables": lambda context: list(context.variables().values()),
    "Context.depth": lambda context: sum(1 for _ in context.stack()),
    "Context.willSend": lambda context: _next_operation(context) in op.SENDS,
    "Context.willReturn": lambda context: _next_operation(context) in op.RETURNS,
    "Context.isHandler": lambda context: context.code.role == "handler",
    "Context.isUnwind": lambda context: context.code.role == "unwind",
    "Block.code": lambda closure: closure.code,
    "Block.outerContext": lambda closure: closure.outer,
    "Block.receiver": lambda closure: closure.frame[0],
    "Block.argumentCount": lambda closure: closure.code.width - 1,
}
for _name, _reader in _READERS.items():
    primitive(_name)(_reader)


@control_primitive("Block.valueWithArguments")
def value_with_arguments(sender: Context, closure: Closure, arguments: Value) -> Value:
    if type(arguments) is not list or len(arguments) != closure.code.width - 1:
        return FAIL
    return block_context(closure, arguments, sender)


@control_primitive("Block.cull")
def cull(sender: Context, closure: Closure, *arguments: Value) -> Value:
    return value_with_arguments(sender, closure, list(arguments[: closure.code.width - 1]))


@primitive("Block.asContext")
def as_context(closure: Closure, sender: Context | None) -> Context:
    return block_context(closure, [None] * (closure.code.width - 1), sender)


@primitive("Context.new")
def new(_: Value, sender: Context | None, receiver: Value, method: Method, arguments: list[Value]) -> Value:
    if compiled(method).width != len(arguments) + 1:
        return FAIL
    return new_context(method, (receiver, *arguments), sender)


primitive("Context.objectClass")(lambda _, anything: class_of(anything))


@primitive("Context.setSender")
def set_sender(context: Context, sender: Value) -> Value:
    if sender is not None and type(sender) is not Context:
        return FAIL
    context.sender = sender
    return context


@primitive("Context.tempAt")
def temp_at(context: Context, index: int) -> Value:
    return context.frame[context.code.locals[index - 1].register]


@primitive("Context.tempAtPut")
def temp_at_put(context: Context, index: int, value: Value) -> Value:
    context.frame[context.code.locals[index - 1].register] = value
    return value


@primitive("Context.refresh")
def refresh(context: Context, code: Code) -> Value:
    compiled(code.method)
    if code.width != context.code.width:
        return FAIL
    closure = context.frame[op.CLOSURE]
    context.code, context.frame = code, [*context.frame[: code.width], *code.template]
    context.frame[op.CLOSURE], context.pc, context.destination = closure, 0, op.IDLE
    return context


# The sender chain


@primitive("Context.hasSender")
def has_sender(context: Context, wanted: Value) -> bool:
    return context is not wanted and wanted in context.stack()


@primitive("Context.senderAt")
def sender_at(context: Context, distance: int) -> Value:
    return next(islice(context.stack(), distance, None), None)


@primitive("Context.nextHandler")
def next_handler(context: Context) -> Value:
    """While a handler block runs, its own `on:do:` and those inside that are out of the search."""
    each = context.sender
    while each is not None and each.code.role != "handler":
        each = (each.frame[0] if each.code.role == "signalling" else each).sender
    return each


@primitive("Context.nextUnwind")
def next_unwind(context: Context, limit: Value) -> Value:
    each = context.sender
    while each is not None and each is not limit:
        if each.code.role == "unwind":
            return each
        each = each.sender
    return None


@primitive("Context.terminateTo")
def terminate_to(context: Context, survivor: Context | None) -> Value:
    if survivor is None or has_sender(context, survivor):
        discard(context.sender, survivor)
    context.sender = survivor
    return context


@primitive("Context.terminate")
def terminate(context: Context) -> Value:
    context.sender = context.pc = None
    return context


# Running


@control_primitive("Context.jump")
def jump(_: Context, context: Context) -> Value:
    return FAIL if context.pc is None else context


@primitive("Context.pc")
def pc_of(context: Context) -> Value:
    return None if context.pc is None else public_pc(context.pc) - context.is_before_probe()


@primitive("Context.passProbe")
def pass_probe(context: Context) -> Value:
    is_probed = context.code.instructions[context.pc][0] == op.PROBE
    context.frame[op.PROBED] = context.pc if is_probed else None
    return context


@control_primitive("Context.step")
def step(sender: Context, context: Context) -> Value:
    if context.pc is None or context is sender:
        return FAIL
    if tracing.Tracing.recorder is None:
        return sender.answer(run_watching(context, 1))
    with as_users_code():
        return sender.answer(tracing.step(context, has_calls=True))


@primitive("Context.watchWrites")
def watch_writes(context: Context, watched: Value, listener: Value) -> Value:
    if listener is None:
        WATCHED.pop(id(watched), None)
    else:
        WATCHED[id(watched)] = watched, listener
    return context


@primitive("Context.watchNoWrites")
def watch_no_writes(context: Context) -> Value:
    WATCHED.clear()
    return context


# A register machine has no stack. These give a debugger the one place that it means by the top of it: the
# result of the latest instruction.


def _latest_result(context: Context) -> int:
    previous = context.code.instruction_at(context.pc - 1)
    register: int = previous[1] if context.pc and previous[0] in op.PRODUCERS else op.IDLE
    return register


@primitive("Context.push")
def push(context: Context, value: Value) -> Value:
    context.answer(value).destination = op.IDLE
    return value


@primitive("Context.pop")
def pop(context: Context) -> Value:
    context.destination = _latest_result(context)
    return context.frame[context.destination]


@primitive("Context.top")
def top(context: Context) -> Value:
    following = context.code.instruction_at(context.pc)
    return context.frame[following[1] if following[0] in op.RETURNS else _latest_result(context)]


@primitive("Context.methodToSend")
def method_to_send(context: Context) -> Value:
    if _next_operation(context) not in op.SENDS:
        return None
    send = _next_send(context)
    cls = send[3].superclass if send[0] == op.SUPER_SEND else class_of(send[2](context.frame)[0])
    return lookup(cls, send[4])


@primitive("Context.skipSend")
def skip_send(context: Context) -> Value:
    if _next_operation(context) not in op.SENDS:
        return FAIL
    if tracing.Tracing.recorder is not None and context.code.method.is_traced:
        with as_users_code():
            tracing.catch_up(context)
            tracing.report_start(context)
    send = _next_send(context)
    context.pc, context.destination, context.frame[op.PROBED] = context.pc + 1, send[1], None
    return list(send[2](context.frame))


def _next_send(context: Context) -> op.Instruction:
    instruction = context.code.instruction_at(context.pc)
    send: op.Instruction = instruction if instruction[0] in (op.SEND, op.SUPER_SEND) else instruction[4]
    return send


@primitive("Context.interval")
def current_interval(context: Context) -> list[int]:
    """Just after a send, that send is still the place to show."""
    pc = context.current_pc()
    if pc and pc == context.pc != context.frame[op.PROBED] and selector_at(context.code, pc - 1):
        pc -= 1
    return interval(context.code.spans[pc])
