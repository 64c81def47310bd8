"""Tells a recorder in the image what marked methods do, and of each change of an object.

While there is a recorder, the processes that run the user's code execute one instruction at a time. The
recorder's methods run in between, to their end, in the process that they report on.
"""

from collections import deque
from functools import cache
from typing import Any, ClassVar, Final

from st_embedded import instructions as op
from st_embedded.changes import Change, changes_by, keeping_to_plain_writes
from st_embedded.code import Code, Context, Method, new_context, public_pc
from st_embedded.dispatch import send
from st_embedded.interpreter import Attention, run
from st_embedded.objects import Value, class_named, symbol
from st_embedded.write_watch import run_watching

_OPERATORS: Final = frozenset({op.EQUAL, op.COMPARE, op.ARITHMETIC})
_MOST_INSTRUCTIONS_OF_A_REPORT: Final = 10_000_000
_UNSEEN: Final = object()


class Tracing:
    recorder: Value = None
    role_key: Value = None
    """The process variable that is nil in the user's code."""
    guard_priority = 0
    """That of the server's processes which run the user's code."""
    has_role_changed = False
    watched_guard: Value = None
    """The guard that is running at full speed, until it calls a marked method."""
    stepped_guards: ClassVar[deque[Value]] = deque(maxlen=16)


_sites: dict[tuple[Any, ...], Value] = {}


def report_to(recorder: Value, role_key: Value, guard_priority: int) -> None:
    Tracing.recorder, Tracing.role_key, Tracing.guard_priority = recorder, role_key, guard_priority
    if recorder is None:
        Tracing.stepped_guards.clear()
        _sites.clear()
        _statement_pcs.cache_clear()
        _variable_registers.cache_clear()


def run_as(process: Value, role: Value, priority: int, context: Context, count: int) -> Context:
    """As `run`, while there is a recorder. It ends where the process's role changes.

    A guard mostly prints the library's objects, which changes none of the user's. So it reports only from its
    first call of the application.
    """
    is_guard = role is symbol("server") and priority == Tracing.guard_priority
    if role is None or role is symbol("condition") or (is_guard and process in Tracing.stepped_guards):
        for _ in range(count // 8 + 1):
            context = step(context, has_calls=role is None)
            if Attention.wanted:
                break
    else:
        Tracing.watched_guard = process if is_guard else None
        context = run_watching(context, count)
        Tracing.watched_guard = None
    if Tracing.has_role_changed:
        Tracing.has_role_changed = Attention.wanted = False
    return context


def _note_traced_call() -> None:
    if Tracing.watched_guard is not None:
        Tracing.stepped_guards.append(Tracing.watched_guard)
        Tracing.has_role_changed = Attention.wanted = True


Method.on_traced_call = staticmethod(_note_traced_call)


def step(context: Context, *, has_calls: bool) -> Context:
    """Execute one instruction."""
    is_traced = has_calls and context.code.method.is_traced
    if is_traced:
        catch_up(context)
    if context.is_before_probe():
        return run_watching(context, 1)
    instruction = context.code.instruction_at(context.pc)
    if is_traced:
        report_start(context)
    for change in changes_by(context, instruction):
        _report_change(change, context)
    top = keeping_to_plain_writes(run_watching, context, instruction)
    if has_calls and top.code.method.is_traced and top.pc is not None:
        catch_up(top)
    return top


def catch_up(context: Context) -> None:
    """Report that a frame has begun, or that its send has answered."""
    awaited: Any = getattr(context, "awaited", _UNSEEN)
    if awaited is None:
        return
    context.awaited = None
    if awaited is _UNSEEN:
        context.expected_pc = context.pc
        if context.pc == 0:
            _tell("enter:in:on:", _site("enter", context.code, 0), context, context.frame[0])
        return
    pc, kind, register, old = awaited
    selector = "operator:in:value:" if kind in _OPERATORS else "note:in:value:"
    _tell(selector, _site("result", context.code, pc), context, context.frame[register])
    if register in _variable_registers(context.code):
        _tell("change:in:old:", _site("temp", context.code, pc, register + 1), context.frame, old)


def report_start(context: Context) -> None:
    """Of the next instruction of a marked frame."""
    code, pc, frame = context.code, context.pc, context.frame
    instruction = code.instruction_at(pc)
    kind, register = instruction[:2]
    if pc != context.expected_pc or pc in _statement_pcs(code):
        _tell("note:in:value:", _site("reach", code, pc), context, None)
    context.expected_pc = pc + 1
    if kind in op.SENDS:
        context.awaited = pc, kind, register, frame[register]
    elif kind == op.RETURN:
        _tell("return:in:value:", _site("return", code, pc), context, frame[register])
    elif kind == op.RETURN_FROM_HOME:
        _tell("leave:in:value:", _site("leave", code, pc), context, frame[register])
    elif (kind in op.PRODUCERS or kind == op.COUNT) and register in _variable_registers(code):
        _tell("change:in:old:", _site("temp", code, pc, register + 1), frame, frame[register])


def _report_change(change: Change, context: Context) -> None:
    if change.kind == "item":
        site = change.field
    elif change.is_assignment and context.code.method.is_traced:
        site = _site(change.kind, context.code, context.pc, change.field)
    else:
        site = _site(change.kind, None, 0, change.field)
    _tell("change:in:old:", site, change.holder, change.old)


@cache
def _statement_pcs(code: Code) -> frozenset[int]:
    return frozenset(pc for pc, _ in code.statements)


@cache
def _variable_registers(code: Code) -> frozenset[int]:
    return frozenset(each.register for each in code.locals)


def _site(kind: str, code: Code | None, pc: int, index: int | None = None) -> Value:
    key = kind, code, pc, index
    if key not in _sites:
        _sites[key] = _tell("site:in:at:index:", symbol(kind), code, public_pc(pc), index)
    return _sites[key]


@cache
def _waiting_code() -> Method:
    """What a report returns to: an instruction at which `run` looks at Attention."""
    method = Method(class_named("UndefinedObject"), "report", "", "")
    method.instructions, method.template = [(op.THIS_CONTEXT, op.IGNORED)], [None] * (1 - op.IDLE)
    method.spans, method.locals, method.role, method.is_compiled = [(0, 0)], [], None, True
    return method


def _tell(selector: str, *arguments: Value) -> Value:
    if Tracing.recorder is None:
        return None
    base = new_context(_waiting_code(), (None,), None)
    base.destination = 1
    was_wanted, Attention.wanted = Attention.wanted, True
    top = send(base, selector, Tracing.recorder, *arguments)
    for _ in range(_MOST_INSTRUCTIONS_OF_A_REPORT // 1000):
        if top is base:
            Attention.wanted = was_wanted
            return base.frame[1]
        top = run(top, 1000)
    raise RuntimeError(f"The recorder does not return from #{selector}")
