"""The instruction loop. Contexts are on the heap, so Smalltalk calls never nest Python ones.

It is one long function on purpose: a Python call would cost more than most instructions do.
Operations are compared with `is`, which small integers allow and which is measurably faster here.
"""

from __future__ import annotations

from itertools import repeat
from typing import Any

from st_embedded.code import Closure, Context
from st_embedded.dispatch import NATIVE_CLASSES, fill_cache, lookup, return_from_home, send, send_from
from st_embedded.instructions import (
    ANSWER_CONSTANT,
    ANSWER_SELF,
    ANSWER_SLOT,
    ARITHMETIC,
    AT,
    BRANCH,
    BRANCH_NIL,
    CLOSURE,
    COMPARE,
    EQUAL,
    IDENTICAL,
    IDLE,
    IGNORED,
    JUMP,
    LOAD_BINDING,
    LOAD_NAMED_SLOT,
    LOAD_OUTER,
    LOAD_SLOT,
    MAKE_ARRAY,
    MAKE_CLOSURE,
    MOVE,
    NOT,
    PRIMITIVE,
    PROBE,
    PROBED,
    RETURN,
    RETURN_FROM_HOME,
    RUN_BLOCK,
    SIZE,
    STORE_BINDING,
    STORE_NAMED_SLOT,
    STORE_OUTER,
    STORE_SLOT,
    SUPER_SEND,
    THIS_CONTEXT,
    Instruction,
)
from st_embedded.memory import MEMORY
from st_embedded.objects import Behavior, Character, String, Symbol, class_of
from st_embedded.primitives.registry import FAIL, FAILURES
from st_embedded.sightings import look

_NATIVE = frozenset(NATIVE_CLASSES)
_EQUAL_AS_IN_PYTHON = frozenset({int, float, bool, Symbol, Character})


class Attention:
    """Set by a control primitive to end the current slice at once."""

    wanted = False


def run(context: Any, count: int) -> Context:
    """Execute up to `count` instructions, and answer the context that is then on top."""
    instructions, frame, pc = context.code.instructions, context.frame, context.pc
    try:
        for _ in repeat(None, count):
            instruction = instructions[pc]
            pc += 1
            op = instruction[0]
            if op:
                if op <= BRANCH_NIL:
                    if op is RETURN:
                        sender = context.sender
                        if sender is None:
                            context.pc, context.destination = pc - 1, IGNORED
                            context = send(context, "cannotReturn:", context, frame[instruction[1]])
                            break
                        value = frame[instruction[1]]
                        context.sender = context.pc = None
                        context = sender
                        instructions = sender.code.instructions
                        frame = sender.frame
                        pc = sender.pc
                        frame[sender.destination] = value
                    elif op is LOAD_SLOT:
                        frame[instruction[1]] = frame[0].slots[instruction[2]]
                    elif op is MOVE:
                        frame[instruction[1]] = frame[instruction[2]]
                    elif op is BRANCH:
                        value = frame[instruction[1]]
                        if value is True:
                            pc = instruction[2]
                        elif value is False:
                            pc = instruction[3]
                        else:
                            context.pc, context.destination = pc, IGNORED
                            context = send(context, "mustBeBoolean", value)
                            break
                    else:
                        pc = instruction[2] if frame[instruction[1]] is None else instruction[3]
                    continue
                if op < EQUAL:
                    if op is LOAD_OUTER:
                        outer = frame[CLOSURE].frame
                        if instruction[3]:
                            for _ in range(instruction[3]):
                                outer = outer[CLOSURE].frame
                        frame[instruction[1]] = outer[instruction[2]]
                    elif op is LOAD_BINDING:
                        binding = instruction[2]
                        if not binding.declared:
                            context.pc, context.destination = pc, instruction[1]
                            context = send(context, "undeclaredRead", binding)
                            break
                        frame[instruction[1]] = binding.value
                    elif op is STORE_SLOT:
                        frame[0].slots[instruction[2]] = frame[instruction[1]]
                    elif op is JUMP:
                        pc = instruction[1]
                    elif op is MAKE_CLOSURE:
                        frame[instruction[1]] = closure = Closure()
                        closure.code = instruction[2]
                        closure.frame = frame
                        closure.outer = context
                    else:  # COUNT
                        left = frame[instruction[1]]
                        right = frame[instruction[2]]
                        if type(left) is int and type(right) is int:
                            frame[instruction[1]] = left + 1
                            pc = instruction[3] if left < right else instruction[4]
                    continue
                if op > IDENTICAL:
                    context.pc = pc
                    context = _run_rare(context, instruction)
                    if Attention.wanted:
                        break
                    instructions, frame, pc = context.code.instructions, context.frame, context.pc
                    continue
                left = frame[instruction[2]]
                right = frame[instruction[3]]
                kind = type(left)
                if op <= ARITHMETIC:
                    if kind is type(right):
                        if op is ARITHMETIC:
                            if kind is int and right:
                                frame[instruction[1]] = instruction[5](left, right)
                                continue
                        elif op is COMPARE:
                            if kind is int or kind is float:
                                frame[instruction[1]] = value = instruction[7](left, right)
                                pc = instruction[5] if value else instruction[6]
                                continue
                        elif kind in _EQUAL_AS_IN_PYTHON:
                            frame[instruction[1]] = value = left == right
                            pc = instruction[5] if value else instruction[6]
                            continue
                elif op is IDENTICAL:
                    value = left is right or (kind is type(right) and kind in (int, float) and left == right)
                    frame[instruction[1]] = value = value is not instruction[4]
                    pc = instruction[5] if value else instruction[6]
                    continue
                elif op is NOT:
                    if kind is bool:
                        frame[instruction[1]] = not left
                        continue
                elif kind is list:
                    if op is SIZE:
                        frame[instruction[1]] = len(left)
                        continue
                    if type(right) is int and 0 < right <= len(left):
                        if op is not AT:
                            left[right - 1] = frame[instruction[5]]
                        frame[instruction[1]] = left[right - 1]
                        continue
                instruction = instruction[4]

            operands = instruction[2](frame)
            receiver = operands[0]
            kind = type(receiver)
            try:
                code = instruction[3][kind if kind in _NATIVE else receiver.cls]
            except KeyError:
                code = fill_cache(receiver, instruction[4])
            how = code.kind
            if how:
                if how is PRIMITIVE:
                    try:
                        value = code.action(*operands)
                    except FAILURES:
                        value = FAIL
                    if value is not FAIL:
                        frame[instruction[1]] = value
                        continue
                elif how is ANSWER_SLOT:
                    frame[instruction[1]] = receiver.slots[code.action]
                    continue
                elif how is RUN_BLOCK:
                    if receiver.code.width == len(operands):
                        context.pc = pc
                        context.destination = instruction[1]
                        sender = context
                        context = Context()
                        context.sender = sender
                        context.code = code = receiver.code
                        context.frame = frame = [*operands, *code.template]
                        context.pc = pc = 0
                        frame[0] = receiver.frame[0]
                        frame[CLOSURE] = receiver
                        instructions = code.instructions
                        continue
                elif how is ANSWER_CONSTANT:
                    frame[instruction[1]] = code.action
                    continue
                elif how is ANSWER_SELF:
                    frame[instruction[1]] = receiver
                    continue
                else:
                    context.pc = pc
                    context.destination = instruction[1]
                    try:
                        value = code.action(context, *operands)
                    except FAILURES:
                        value = FAIL
                    if value is not FAIL:
                        context = value
                        if Attention.wanted:
                            break
                        instructions, frame, pc = context.code.instructions, context.frame, context.pc
                        continue
            context.pc = pc
            context.destination = instruction[1]
            sender = context
            context = Context()
            context.sender = sender
            context.code = code
            context.frame = frame = [*operands, *code.template]
            context.pc = pc = 0
            instructions = code.instructions
        else:
            context.pc = pc
    except MemoryError:
        MEMORY.make_room_for_handling()
        context.pc, context.destination = pc, IGNORED
        context = send(context, "outOfMemory", context)
    except Exception as error:
        # A method run on an unfit receiver, or a return into a dead context: an error of that process alone.
        context.pc, context.destination = pc, IGNORED
        context = send(context, "cannotProceed:", context, String(f"{type(error).__name__}: {error}"))
    context.destination = IDLE
    top: Context = context
    return top


def _run_rare(context: Context, instruction: Instruction) -> Context:
    op, frame = instruction[0], context.frame
    context.destination = IGNORED
    if op == SUPER_SEND:
        context.destination = instruction[1]
        if context.code.method.named_slots is not None:
            return _send_super_from_old_code(context, instruction)
        return send_from(instruction[3].superclass, context, instruction[4], instruction[2](frame))
    if op == STORE_OUTER:
        outer = frame[CLOSURE].frame
        for _ in range(instruction[3]):
            outer = outer[CLOSURE].frame
        outer[instruction[2]] = frame[instruction[1]]
    elif op == RETURN_FROM_HOME:
        return return_from_home(context, frame[instruction[1]])
    elif op == MAKE_ARRAY:
        frame[instruction[1]] = [frame[register] for register in instruction[2]]
    elif op == THIS_CONTEXT:
        frame[instruction[1]] = context
    elif op == STORE_BINDING:
        if not instruction[2].declared:
            return send(context, "undeclaredWrite:", instruction[2], frame[instruction[1]])
        instruction[2].value = frame[instruction[1]]
    elif op == PROBE:
        return _run_probe(context, instruction)
    elif op in (LOAD_NAMED_SLOT, STORE_NAMED_SLOT):
        return _access_named_slot(context, instruction)
    return context


def _access_named_slot(context: Context, instruction: Instruction) -> Context:
    op, register, slot = instruction
    frame = context.frame
    cls = class_of(frame[0])
    name = slot.name_in(cls)
    if name not in cls.all_slots:
        context.destination = register if op == LOAD_NAMED_SLOT else IGNORED
        verb = "reads" if op == LOAD_NAMED_SLOT else "assigns"
        return _refuse_old_code(context, f"{cls.name} no longer has the slot {name}", verb)
    if op == LOAD_NAMED_SLOT:
        frame[register] = frame[0].slots[cls.all_slots.index(name)]
    else:
        frame[0].slots[cls.all_slots.index(name)] = frame[register]
    return context


def _send_super_from_old_code(context: Context, instruction: Instruction) -> Context:
    """The receiver may have left the hierarchy, whose methods would then use the wrong slots."""
    superclass: Behavior | None = instruction[3].superclass
    cls, method = class_of(context.frame[0]), lookup(superclass, instruction[4])
    if method is not None and method.owner.all_slots != cls.all_slots[: len(method.owner.all_slots)]:
        return _refuse_old_code(context, f"{cls.name} no longer inherits {method}", "calls")
    return send_from(superclass, context, instruction[4], instruction[2](context.frame))


def _refuse_old_code(context: Context, loss: str, verb: str) -> Context:
    method = context.code.method
    where = "a script" if method.is_script else method
    advice = "Restart that frame, or make its process or block anew."
    return send(
        context, "refuseOldCode:", context, String(f"{loss}, which old code of {where} {verb}. {advice}")
    )


def _run_probe(context: Context, instruction: Instruction) -> Context:
    """Comes here twice: first to tell the probe, then to run the instruction that it stands before."""
    _, original, before, after = instruction
    pc = context.pc = context.pc - 1
    if before is not None and context.frame[PROBED] != pc:
        context.frame[PROBED] = pc
        return send(context, "hitIn:", before, context)
    context.frame[PROBED] = None
    instructions = context.code.instructions
    instructions[pc] = original
    if before is None and after is None and not look(context, original):
        instruction = original
    try:
        top = run(context, 1)
    finally:
        instructions[pc] = instruction
    if after is None or top is not context:
        return top
    context.destination = IGNORED
    return send(context, "hitIn:", after, context)
