"""Tells a rename from a removal and an addition, so that live objects keep their class and their values.

An editor may announce a rename. Otherwise one is assumed only where the rest of the code bears it out.
"""

import re

from pharo_server.messages.sync import Carry, ClassShape, Rename, Side
from st_sync import texts
from st_sync.survey import Item, Survey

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
        pairs = [(a, b) for a in gone for b in new if _is_successor(survey, gone[a], new[b])]
        olds, news = [a for a, _ in pairs], [b for _, b in pairs]
        found |= {a: b for a, b in pairs if olds.count(a) == 1 and news.count(b) == 1}
    refused = {name: each.known.failure.text for name, each in survey.items.items() if each.known.failure}
    return {old: new for old, new in found.items() if refused.get(old) != new}


def _is_successor(survey: Survey, old: Item, new: Item) -> bool:
    """As many slots, and nearly the same methods but for the names."""
    assert old.base and new.file and new.definition
    before, after = texts.shape_of(old.base), texts.shape_of(new.file)
    names = {old.label: new.label}
    for side in _SIDES:
        were, are = texts.slot_names(before, side), texts.slot_names(after, side)
        if before.is_trait != after.is_trait or len(were) != len(are):
            return False
        names |= zip((e for e in were if e not in are), (e for e in are if e not in were), strict=False)
    had = {
        _renamed(f"{key} {text}", names)
        for key, text in survey.comparison.files.get(old.path, {}).items()
        if ">>#" in key
    }
    has = {
        _renamed(f"{key} {each.text}", names)
        for key, each in new.definition.source.definitions.items()
        if each.method
    }
    if not had and not has:
        return (bool(before.slots) and len(names) == 1) or old.path == new.path
    return len(had & has) >= 0.75 * max(len(had), len(has))


def carries(survey: Survey, changed: list[Item]) -> list[Carry]:
    """The slots that these class definitions rename, or pass to one another."""
    after = {each.label: texts.shape_of(each.file) for each in changed if each.file}
    before = {each.label: texts.shape_of(each.image) for each in changed if each.image and each.file}
    found = []
    for name, old in before.items():
        for side in _SIDES:
            had, has = texts.slot_names(old, side), texts.slot_names(after[name], side)
            for slot in (each for each in had if each not in has):
                new = _announced(survey, name, side, slot) or _replacement(survey, name, had, has, slot, side)
                if new in has and new not in had:
                    found.append(Carry(name, side, slot, new))
                elif side != "shared" and _moves(survey, name, slot, side, after):
                    found.append(Carry(name, side, slot, slot))
    return found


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


def _replacement(
    survey: Survey, name: str, had: list[str], has: list[str], slot: str, side: Side
) -> str | None:
    """A new slot that the methods use just as they used the old or, if none did, that stands in its place."""
    added = [each for each in has if each not in had]
    word = re.compile(rf"\b{re.escape(slot)}\b")
    entry = survey.items[name].known.entry
    before = survey.comparison.files.get(entry.path, {}) if entry else {}
    users = [text.partition("\r")[2] for key, text in before.items() if ">>#" in key]
    users = [each for each in users if word.search(each)]
    if not users:
        in_place = has[had.index(slot)] if side != "shared" and len(had) == len(has) else None
        return in_place if in_place in added else None
    sources = [e.file.partition("\r")[2] for e in survey.items.values() if e.key.name == name and e.file]
    for new in added:
        if {_renamed(each, {slot: new}) for each in users} & {
            _renamed(each, {slot: new}) for each in sources
        }:
            return new
    return None


def _moves(survey: Survey, name: str, slot: str, side: Side, after: dict[str, ClassShape]) -> bool:
    takers = [other for other, shape in after.items() if slot in texts.slot_names(shape, side)]
    return any(t in _lineage(survey, name) or name in _lineage(survey, t) for t in takers)


def _lineage(survey: Survey, name: str) -> list[str]:
    """The class and its superclasses, as they will be."""
    found: list[str] = []
    current: str | None = name
    while current is not None and current not in found:
        found.append(current)
        survey.look_at([current])
        item = survey.items.get(current)
        text = item and (item.file or item.image)
        current = texts.shape_of(text).superclass if text else None
    return found
