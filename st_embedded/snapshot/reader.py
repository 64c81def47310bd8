"""Opens a snapshot on top of the current library."""

from __future__ import annotations

import json
from typing import Any

import msgspec

from st_embedded import classes
from st_embedded.classes import PACKAGES, Definition
from st_embedded.code import Closure, Context, FrameVariable, Method, NamedSlot
from st_embedded.compiler import compiled
from st_embedded.dispatch import lookup
from st_embedded.instructions import CLOSURE, IDLE
from st_embedded.loader import define_in_order
from st_embedded.objects import (
    CLASSES,
    Behavior,
    Binding,
    Bytes,
    Indexed,
    Obj,
    String,
    Value,
    character,
    global_binding,
    symbol,
)
from st_embedded.snapshot.format import FORMAT, LIBRARY, VERSION, Place, Snapshot, SnapshotError, local_key


def read_snapshot(path: str) -> list[Value]:
    """Answers the objects that want to be sent `restoredFromSnapshot`, parts before their wholes."""
    try:
        with open(path, "rb") as file:
            document = json.load(file)
        if document["format"] != FORMAT:
            raise ValueError("its format is unknown")
        if document["version"] > VERSION:
            raise SnapshotError(f"{path} was saved by a newer stlive. Upgrade stlive to open it.")
        snapshot = msgspec.convert(document, Snapshot)
        _restore_code(snapshot)
        graph = _Graph(snapshot)
        for place, value in snapshot.roots:
            _store(place, graph.value(value))
        return graph.wanting_notice()
    except (AttributeError, LookupError, TypeError, ValueError, msgspec.ValidationError) as error:
        raise SnapshotError(
            f"{path} is not an image of the embedded runtime, or is damaged ({error}). "
            "Move it away to start afresh."
        ) from error


def _restore_code(snapshot: Snapshot) -> None:
    PACKAGES.update(snapshot.packages)
    definitions = [*snapshot.classes, *(_merged(*change) for change in snapshot.changed_classes)]
    define_in_order([*_stand_ins(snapshot, definitions), *definitions])
    for name, selector, protocol, source in snapshot.methods:
        if cls := _behavior(name):
            classes.install(Method(cls, selector, source, protocol))
    for name, selector in snapshot.removed_methods:
        if (cls := _behavior(name)) and selector in cls.local_methods:
            classes.uninstall(cls, selector)
    for name in snapshot.removed_classes:
        if name in CLASSES:
            classes.remove(CLASSES[name])


def _stand_ins(snapshot: Snapshot, definitions: list[Definition]) -> list[Definition]:
    """Empty classes for those that the user's code builds on and the library no longer has."""
    needed = {name for each in definitions for name in each.needs()}
    needed |= {method[0].removesuffix(" class") for method in snapshot.methods}
    missing = needed - CLASSES.keys() - {each.name for each in definitions}
    return [Definition(name, "Object", package="_UnpackagedPackage") for name in sorted(missing)]


def _merged(before: Definition, after: Definition) -> Definition:
    """The user's changes to a library class, applied to what that class has since become."""
    fields = msgspec.structs.asdict(LIBRARY.definitions.get(before.name, before))
    for name, current in fields.items():
        old, new = getattr(before, name), getattr(after, name)
        if isinstance(current, tuple):
            kept = [each for each in current if each in new or each not in old]
            fields[name] = (*kept, *(each for each in new if each not in old and each not in current))
        elif old != new:
            fields[name] = new
    return Definition(**fields)


def _behavior(name: str) -> Behavior | None:
    cls = CLASSES.get(name.removesuffix(" class"))
    return cls.cls if cls and name.endswith(" class") else cls


def _store(place: Place, value: Value) -> None:
    kind, class_name, name = place
    cls = CLASSES.get(class_name)
    if kind == "global":
        binding = global_binding(name)
        binding.value, binding.declared = value, True
    elif kind == "variable" and cls and name in cls.variables:
        cls.variables[name].value = value
    elif kind == "slot" and cls and name in cls.cls.all_slots:
        cls.slots[cls.cls.all_slots.index(name)] = value


class _Graph:
    """Makes every object empty first and fills them afterwards, because of cycles."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._entries = snapshot.objects
        self._objects: dict[int, Any] = {}
        self._shapes = [(self.value(cls), names) for cls, names in snapshot.shapes]
        for index, entry in enumerate(self._entries):
            self._fill(self.value([index]), *entry)

    def value(self, value: Any) -> Value:
        if type(value) is not list:
            return value
        if value[0] not in self._objects:
            self._objects[value[0]] = self._make(*self._entries[value[0]])
        return self._objects[value[0]]

    def wanting_notice(self) -> list[Value]:
        wanting = {
            index for index, (cls, _) in enumerate(self._shapes) if lookup(cls, "restoredFromSnapshot")
        }
        indexes = [i for i, entry in enumerate(self._entries) if entry[0] == "object" and entry[1] in wanting]
        return [self._objects[index] for index in reversed(indexes)]

    def _make(self, kind: str, *parts: Any) -> Value:
        match kind:
            case "object":
                cls = self._shapes[parts[0]][0]
                if len(parts) == 2:
                    return Obj(cls, [])
                instance = Bytes.fromhex(parts[2]) if isinstance(parts[2], str) else Indexed()
                instance.cls = cls
                return instance
            case "class":
                return _behavior(parts[0]) or _obsolete_class(f"AnObsolete{parts[0]}", parts[1])
            case "obsolete class":
                return _obsolete_class(*parts)
            case "obsolete metaclass":
                return self.value(parts[0]).cls
            case "library":
                return LIBRARY.places.get(tuple(parts[0]))
            case "method":
                return self._method(*parts)
            case "block":
                blocks = compiled(self.value(parts[0])).with_all_blocks()[1:]
                return {block.span[0]: block for block in blocks}[parts[1]]
            case "frame":
                code = self._code(parts[0])
                return [None] * code.width + code.template
            case "frame variable":
                code = self._code(parts[0])
                local = {local_key(each): each for each in code.locals}[parts[2]]
                return FrameVariable(local, code, self.value(parts[1]))
        return _SIMPLE_MAKERS[kind](parts[0] if parts else None)

    def _method(
        self, owner: Any, selector: str, source: str, is_script: bool, bindings: Any, slots: Any = None
    ) -> Method:
        """The installed method if it still reads the same, else a copy that only its closures use."""
        installed: Method | None = self.value(owner).methods.get(selector)
        if installed is not None and installed.source == source and not is_script and slots is None:
            return installed
        method = Method(self.value(owner), selector, source, "")
        method.is_script = is_script
        method.bindings = {name: self.value(each) for name, each in bindings.items()}
        method.named_slots = None if slots is None else [self._named_slot(*each) for each in slots]
        return method

    def _named_slot(self, name: str, renamed: list[Any]) -> NamedSlot:
        slot = NamedSlot(name)
        slot.renamed = {self.value(cls): new_name for cls, new_name in renamed}
        return slot

    def _code(self, reference: Any) -> Any:
        code = self.value(reference)
        compiled(code.method)
        return code

    def _fill(self, it: Any, kind: str, *parts: Any) -> None:
        value = self.value
        if kind == "object":
            values = dict(zip(self._shapes[parts[0]][1], parts[1], strict=True))
            it.slots = [value(values.get(name)) for name in it.cls.all_slots]
            if type(it) is Indexed:
                it.extend(map(value, parts[2]))
        elif kind == "array":
            it.extend(map(value, parts[0]))
        elif kind == "variable":
            it.value = value(parts[1])
        elif kind == "closure":
            it.code, it.frame, it.outer = map(value, parts)
        elif kind == "context":
            it.code, it.frame = self._code(parts[0]), value(parts[1])
            it.sender, it.pc, it.destination = None, None, IDLE
        elif kind == "frame":
            it[0], it[CLOSURE] = value(parts[1]), value(parts[2])
            for local in self._code(parts[0]).locals:
                it[local.register] = value(parts[3].get(local_key(local)))


def _obsolete_class(name: str, slots: list[str]) -> Behavior:
    cls = classes.define(Definition("ObsoleteWhileLoading", "Object", slots=tuple(slots)))
    classes.remove(cls)
    cls.name, cls.cls.name = name, f"{name} class"
    return cls


_SIMPLE_MAKERS: dict[str, Any] = {
    "string": String,
    "symbol": symbol,
    "character": character,
    "bytes": bytearray.fromhex,
    "integer": lambda text: int(text, 16),
    "float": float.fromhex,
    "variable": Binding,
    "array": lambda _: [],
    "closure": lambda _: Closure(),
    "context": lambda _: Context(),
    "external": lambda _: None,
}
