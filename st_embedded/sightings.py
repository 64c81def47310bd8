"""Notes the classes of the values in watched methods, at the first few passes of each instruction.

A watched instruction is a PROBE with no probe before or after it. A place is `self`, `^`, a local's name,
`:=` with the name of another variable, or the position of a send, for its receiver.
"""

from collections import Counter
from typing import Final

from st_embedded import instructions as op
from st_embedded.code import Code, Context, Method
from st_embedded.dispatch import lookup
from st_embedded.instructions import Instruction
from st_embedded.objects import CLASSES, Value, class_of
from st_embedded.old_code import is_installed

Sighting = tuple[int | str, str]

_MOST_LOOKS: Final = 16
_STORES: Final = frozenset({op.STORE_SLOT, op.STORE_BINDING})
_WATCHED: Final = op.SENDS | op.RETURNS | _STORES | {op.STORE_OUTER}

_methods: set[Method] = set()
_looks: Counter[tuple[Code, int]] = Counter()
_known: dict[Method, set[Sighting]] = {}
_news: dict[Method, list[Sighting]] = {}


def watch(methods: list[Method]) -> None:
    """They replace those that were watched. A quick method has no frame, so its senders look for it."""
    for code in (code for each in _methods for code in each.with_all_blocks()):
        for pc, instruction in enumerate(code.instructions):
            if instruction[0] == op.PROBE and instruction[2] is None and instruction[3] is None:
                code.instructions[pc] = instruction[1]
    _looks.clear()
    _methods.clear()
    _methods.update(methods)
    for code in (code for each in methods if not _is_quick(each) for code in each.with_all_blocks()):
        for pc, instruction in enumerate(code.instructions):
            if instruction[0] in _WATCHED or (pc == 0 and instruction[0] != op.PROBE):
                code.instructions[pc] = (op.PROBE, instruction, None, None)


def take() -> dict[Method, list[Sighting]]:
    """Each method that has run since the last time, with what had not been seen in it."""
    news = _news.copy()
    _news.clear()
    for method in [each for each in _known if not is_installed(each)]:
        del _known[method]
    return news


def look(context: Context, instruction: Instruction) -> bool:
    """`instruction` is the next of `context`. Answers whether it is to stay watched."""
    code, frame, pc, kind = context.code, context.frame, context.pc, instruction[0]
    method = code.method
    _note(method, "self", frame[0])
    for local in code.locals:
        # A temporary that is nil may not have been assigned yet.
        if local.first_pc <= pc < local.end_pc and (local.is_argument or frame[local.register] is not None):
            _note(method, local.name, frame[local.register])
    if kind == op.RETURN_FROM_HOME or (kind == op.RETURN and code is method):
        _note(method, "^", frame[instruction[1]])
    elif kind in _STORES and method.named_slots is None:
        name = method.owner.all_slots[instruction[2]] if kind == op.STORE_SLOT else instruction[2].name
        _note(method, f":={name}", frame[instruction[1]])
    elif kind in op.SENDS and kind != op.SUPER_SEND:
        _look_at_send(context, instruction if kind == op.SEND else instruction[4])
    _looks[code, pc] += 1
    return _looks[code, pc] < _MOST_LOOKS


def _look_at_send(context: Context, send: Instruction) -> None:
    """The sends of an inlined loop have the loop's position, where another selector stands."""
    method, start = context.code.method, context.code.spans[context.pc][0]
    receiver, selector = send[2](context.frame)[0], send[4]
    if method.source.startswith(selector.partition(":")[0], start):
        _note(method, start + 1, receiver)
    callee = lookup(class_of(receiver), selector)
    if callee in _methods and _is_quick(callee):
        first = callee.instructions[0]
        frame = [receiver, *callee.template]
        _note(callee, "self", receiver)
        _note(callee, "^", receiver.slots[first[2]] if first[0] == op.LOAD_SLOT else frame[first[1]])


def _is_quick(method: Method) -> bool:
    first, *rest = method.instructions[:2]
    is_accessor = first[0] == op.LOAD_SLOT and rest == [(op.RETURN, first[1])]
    is_constant = first[0] == op.RETURN and first[1] <= 0
    return method.width == 1 and not method.pragmas and (is_accessor or is_constant)


def _note(method: Method, place: int | str, value: Value) -> None:
    cls = class_of(value)
    while (cls.instance_side or cls).name not in CLASSES and cls.superclass is not None:
        cls = cls.superclass
    news, known = _news.setdefault(method, []), _known.setdefault(method, set())
    if (place, cls.name) not in known:
        known.add((place, cls.name))
        news.append((place, cls.name))
