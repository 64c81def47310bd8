"""Keeps the methods that a reshape leaves behind on the right slots.

Contexts and closures go on running such a method, and its instructions hold slot positions. They are changed
in place to look the slot up by name, in the class of whichever receiver they run on.
"""

from __future__ import annotations

import gc
from collections.abc import Sequence

from st_embedded import instructions as op
from st_embedded.code import Method, NamedSlot
from st_embedded.objects import Behavior

_BY_NAME = {op.LOAD_SLOT: op.LOAD_NAMED_SLOT, op.STORE_SLOT: op.STORE_NAMED_SLOT}


def is_installed(method: Method) -> bool:
    return method.owner.methods.get(method.selector) is method


def retire(method: Method, slot_names: Sequence[str]) -> None:
    """`slot_names` is the layout that the method was written for."""
    if method.named_slots is None:
        method.named_slots = [NamedSlot(name) for name in slot_names]
        if method.is_compiled:
            address_slots_by_name(method, method.named_slots)


def address_slots_by_name(method: Method, slots: list[NamedSlot]) -> None:
    for code in method.with_all_blocks():
        for pc, instruction in enumerate(code.instructions):
            plain = code.instruction_at(pc)
            if plain[0] in _BY_NAME:
                named = (_BY_NAME[plain[0]], plain[1], slots[plain[2]])
                code.instructions[pc] = named if plain is instruction else (op.PROBE, named, *instruction[2:])
    if method.kind == op.ANSWER_SLOT:
        method.kind = op.ACTIVATE


def rename_slots(renames: dict[Behavior, dict[str, str]]) -> None:
    """From now on, old code that runs on an instance of such a class means the new name by the old one."""
    for method in [each for each in gc.get_objects() if type(each) is Method]:
        if method.owner in renames and not is_installed(method):
            retire(method, method.owner.all_slots)
        for slot in method.named_slots or ():
            for cls, new_names in renames.items():
                if slot.name_in(cls) in new_names:
                    slot.renamed[cls] = new_names[slot.name_in(cls)]
