"""Tells a rename from a removal and an addition, so that live objects keep their class and their values.

A class counts as renamed if that was announced, or if its code bears it out. A slot's values move only if its
rename was announced, since `balance := 0` replaced by `failedLogins := 0` looks just like one.
"""

import re
from collections.abc import Collection, Mapping
from functools import partial

from pharo_server.wire.messages.sync import Carry, ClassShape, Rename, Side
from st_sync.model import texts
from st_sync.model.order import needs_of
from st_sync.model.survey import Item, Survey
from st_sync.model.texts import Key

_Shapes = Mapping[str, ClassShape]

_SIDES: tuple[Side, ...] = ("instance", "class", "shared")
_GUESS_LIMIT = 2500  # pairs of classes: beyond that, a checkout is at work rather than a person


def _renamed(text: str, names: dict[str, str]) -> str:
    return re.sub(rf"\b(?:{'|'.join(map(re.escape, names))})\b", lambda found: names[found[0]], text)


def class_renames(survey: Survey) -> dict[str, str]:
    """New names by old, for classes that have left the files while their successors came."""
    classes = [each for each in survey.items.values() if each.key.kind == "class"]
    gone = {e.label: e for e in classes if e.file is None and e.base and e.image is not None}
    new = {e.label: e for e in classes if e.file and e.base is None and e.image is None}
    found = {}
    for each in survey.comparison.renames:
        if each.slot is None and each.class_name in gone and each.new_name in new:
            found[gone.pop(each.class_name).label] = new.pop(each.new_name).label
    if len(gone) * len(new) <= _GUESS_LIMIT:
        pairs = [(a, b) for a in gone for b in new if _is_successor(survey, gone[a], new[b], gone)]
        olds, news = [a for a, _ in pairs], [b for _, b in pairs]
        found |= {a: b for a, b in pairs if olds.count(a) == 1 and news.count(b) == 1}
    refused = {name: each.known.failure.text for name, each in survey.items.items() if each.known.failure}
    return {old: new for old, new in found.items() if refused.get(old) != new}


def _is_successor(survey: Survey, old: Item, new: Item, gone: Collection[str]) -> bool:
    """The same superclass, as many slots, and nearly the same methods but for the names."""
    assert old.base and new.file and new.definition
    before, after = texts.shape_of(old.base), texts.shape_of(new.file)
    if before.is_trait != after.is_trait or before.superclass not in (after.superclass, *gone):
        return False
    slots: dict[str, str] = {}
    for side in _SIDES:
        were, are = texts.slot_names(before, side), texts.slot_names(after, side)
        if len(were) != len(are):
            return False
        slots |= zip((e for e in were if e not in are), (e for e in are if e not in were), strict=False)

    def distinctive(methods: Mapping[str, str | None]) -> set[str]:
        """Without accessors, which prove nothing: those of any two slots are equal but for the names."""
        return {
            _renamed(f"{key} {text}", {old.label: new.label, **slots})
            for key, text in methods.items()
            if (selector := Key.parse(key).selector) and selector.rstrip(":") not in (*slots, *slots.values())
        }

    had = distinctive(survey.comparison.files.get(old.path, {}))
    has = distinctive({key: each.text for key, each in new.definition.source.definitions.items()})
    if not had and old.path == new.path:
        return True  # Also when a typo in the name is mended: its methods could not load meanwhile.
    return bool(had) and len(had & has) >= 0.75 * max(len(had), len(has))


def carries(survey: Survey, changed: list[Item]) -> list[Carry]:
    """The slots that these class definitions rename, or pass to one another."""
    after = {each.label: texts.shape_of(each.file) for each in changed if each.file}
    before = {each.label: texts.shape_of(each.image) for each in changed if each.image and each.file}
    found = []
    for name, old in before.items():
        for side in _SIDES:
            had, has = texts.slot_names(old, side), texts.slot_names(after[name], side)
            for slot in (each for each in had if each not in has):
                if (new := _announced(survey, name, side, slot)) and new in has:
                    found.append(Carry(name, side, slot, new))
                elif new_owners := _new_owners(survey, name, slot, side, before, after):
                    found.append(Carry(name, side, slot, slot, new_owners))
    return found


def likely_renames(survey: Survey, item: Item) -> list[tuple[str, str]]:
    """Old and new names, for the slots that a class's definition may rename. They are only ever offered."""
    if item.image is None or item.file is None:
        return []
    old, new, held = (
        texts.shape_of(item.image),
        texts.shape_of(item.file),
        item.known.entry and item.known.entry.held,
    )
    earlier, found = dict(held.likely_renames if held else ()), []
    for side in _SIDES:
        had, has = texts.slot_names(old, side), texts.slot_names(new, side)
        gone, added = [each for each in had if each not in has], [each for each in has if each not in had]
        for slot in gone:
            only_one = added[0] if len(gone) == len(added) == 1 else None
            if (guess := _replacement(survey, slot, added) or only_one or earlier.get(slot)) and guess in has:
                found.append((slot, guess))
    return found


def is_announced_for(survey: Survey, name: str) -> bool:
    return any(each.class_name == name and each.slot for each in survey.comparison.renames)


def unfulfilled(survey: Survey, classes: dict[str, str], slots: list[Carry]) -> list[Rename] | None:
    """The announced renames that are still to come, or None if that is all of them."""
    done = {(old, None) for old in classes} | {(each.class_name, each.old) for each in slots}
    left = [each for each in survey.comparison.renames if (each.class_name, each.slot) not in done]
    return None if left == survey.comparison.renames else left


def _announced(survey: Survey, name: str, side: Side, slot: str) -> str | None:
    for each in reversed(survey.comparison.renames):
        if (each.class_name, each.slot) == (name, slot) and (
            side == "shared" or each.class_side == (side == "class")
        ):
            return each.new_name
    return None


def _replacement(survey: Survey, slot: str, added: list[str]) -> str | None:
    """The new slot whose name has taken the place of the old one's in a method that is otherwise the same."""
    word = re.compile(rf"\b{re.escape(slot)}\b")
    edits = [
        (each.base.partition("\r")[2], each.file.partition("\r")[2])
        for each in survey.items.values()
        if each.key.kind == "method" and each.base and each.file
    ]
    edits = [(was, now) for was, now in edits if len(word.findall(was)) > len(word.findall(now))]
    found = [new for new in added if any(word.sub(new, was) == word.sub(new, now) for was, now in edits)]
    return found[0] if len(found) == 1 else None


def _new_owners(
    survey: Survey, name: str, slot: str, side: Side, before: _Shapes, after: _Shapes
) -> list[str]:
    """If a slot moves to relatives of its class: see `Carry.new_owners`."""
    family = partial(ancestry, survey, with_pools=side == "shared")
    homes = [other for other, shape in after.items() if slot in texts.slot_names(shape, side)]
    homes = [each for each in homes if each not in before or slot not in texts.slot_names(before[each], side)]
    homes = [each for each in homes if each in family(name) or name in family(each)]
    if side == "shared" or not homes:
        return homes
    return [each for each in after if family(each).intersection(homes)]


def ancestry(survey: Survey, name: str, *, with_pools: bool = True) -> set[str]:
    """The class and all that it gets variables from, as they will be: superclasses, traits and pools."""
    found: set[str] = set()
    names = {name}
    while names := names - found:
        found |= names
        survey.look_at(names)
        items = [survey.items[each] for each in names if each in survey.items]
        shapes = [each.file or each.image or "" for each in items]
        names = {needed for each in shapes for needed in needs_of(each, with_pools=with_pools)}
    return found
