"""Processes, semaphores and timers."""

import time

from st_embedded.code import Context
from st_embedded.interpreter import Attention
from st_embedded.objects import Obj, Value
from st_embedded.primitives.registry import FAIL, control_primitive, primitive
from st_embedded.scheduler import (
    CONTEXT,
    LIST,
    PRIORITY,
    SCHEDULER,
    SIGNALS,
    TICKET,
    WAITING,
    set_variable_value,
    variable_value,
)
from st_embedded.tracing import Tracing

_SEMAPHORE, _OWNER = 0, 1  # the slots of a Mutex


@primitive("Process.active")
def active(_: Value) -> Value:
    return SCHEDULER.active


@control_primitive("Process.resume")
def resume(sender: Context, process: Obj) -> Value:
    if type(process.slots[CONTEXT]) is not Context or process.slots[LIST] is not None:
        return FAIL
    SCHEDULER.resume(process)
    return sender.answer(process)


@control_primitive("Process.suspend")
def suspend(sender: Context, process: Obj) -> Value:
    holder = SCHEDULER.suspend(process)
    return sender.answer((type(holder) is Obj and process.slots[TICKET]) or holder)


@control_primitive("Process.end")
def end(sender: Context, _: Value) -> Value:
    """The scheduler keeps no context for a process that leaves with a dead one."""
    SCHEDULER.suspend(SCHEDULER.active)
    sender.sender = sender.pc = None
    return sender


@control_primitive("Process.setPriority")
def set_priority(sender: Context, process: Obj, priority: Value) -> Value:
    if type(priority) is not int or not 10 <= priority <= 80:
        return FAIL
    is_ready = type(process.slots[LIST]) is list
    if is_ready:
        SCHEDULER.suspend(process)
    if process is SCHEDULER.active and SCHEDULER.has_ready_above(priority):
        Attention.wanted = True
    process.slots[PRIORITY] = priority
    if is_ready:
        SCHEDULER.resume(process)
    return sender.answer(process)


@control_primitive("Process.yield")
def yield_to_equals(sender: Context, receiver: Value) -> Value:
    SCHEDULER.yield_to_equals()
    return sender.answer(receiver)


primitive("Process.variable")(variable_value)


@primitive("Process.activeVariable")
def active_variable_value(variable: Value) -> Value:
    value = variable_value(SCHEDULER.active, variable)
    return FAIL if value is None else value


@control_primitive("Process.setVariable")
def set_variable(sender: Context, process: Obj, variable: Value, value: Value) -> Value:
    set_variable_value(process, variable, value)
    if variable is Tracing.role_key and Tracing.recorder is not None and not Attention.wanted:
        Tracing.has_role_changed = Attention.wanted = True
    return sender.answer(value)


@control_primitive("Semaphore.wait")
def wait(sender: Context, semaphore: Obj, ticket: Value = None, milliseconds: Value = None) -> Value:
    SCHEDULER.wait(semaphore, ticket, None if milliseconds is None else milliseconds / 1000)
    return sender.answer(semaphore)


@control_primitive("Semaphore.signal")
def signal(sender: Context, semaphore: Obj) -> Value:
    SCHEDULER.signal(semaphore)
    return sender.answer(semaphore)


@primitive("Mutex.lock")
def lock(mutex: Obj, ticket: list[Value]) -> Value:
    semaphore = mutex.slots[_SEMAPHORE].slots
    if not semaphore[SIGNALS]:
        return FAIL
    semaphore[SIGNALS] -= 1
    ticket[0], mutex.slots[_OWNER] = True, SCHEDULER.active
    return mutex


@primitive("Mutex.unlock")
def unlock(mutex: Obj, ticket: list[Value]) -> Value:
    semaphore = mutex.slots[_SEMAPHORE].slots
    if not ticket[0] or semaphore[WAITING]:
        return FAIL
    semaphore[SIGNALS] += 1
    mutex.slots[_OWNER] = None
    return mutex


@primitive("Semaphore.clock")
def clock(_: Value) -> float:
    return time.monotonic() * 1000
