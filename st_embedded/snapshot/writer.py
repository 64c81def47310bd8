"""Writes a snapshot, atomically."""

from __future__ import annotations

import contextlib
import json
import os
from typing import Any

import msgspec

from st_embedded.classes import PACKAGES, definition_of
from st_embedded.code import BlockCode, Closure, Code, Context, FrameVariable, Method, NamedSlot
from st_embedded.instructions import CLOSURE
from st_embedded.objects import (
    CLASSES,
    Behavior,
    Binding,
    Bytes,
    Character,
    Indexed,
    Obj,
    String,
    Symbol,
    Value,
    class_named,
    identical,
)
from st_embedded.scheduler import CONTEXT, LIST, VARIABLES, WAITING
from st_embedded.snapshot.format import FORMAT, LIBRARY, VERSION, Snapshot, local_key, method_texts, places
from st_source.files import in_use


def write_snapshot(path: str, omitted: list[Behavior]) -> None:
    """Instances of the omitted classes and their subclasses are stored as nil."""
    partial = f"{path}.partial"
    try:
        with open(
            os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w", encoding="ascii"
        ) as file:
            # While the partial file is there, clients know why the image is silent.
            file.write(json.dumps(msgspec.to_builtins(_snapshot(omitted)), separators=(",", ":")))
            file.flush()
            os.fsync(file.fileno())
        in_use.replace(partial, path)
    finally:
        with contextlib.suppress(OSError):
            os.unlink(partial)


def _snapshot(omitted: list[Behavior]) -> Snapshot:
    graph = _Graph({each for cls in omitted for each in cls.family()})
    roots = [
        (place, graph.value(value))
        for place, value in places().items()
        if place not in LIBRARY.places or not identical(LIBRARY.places[place], value)
        if place[1] not in LIBRARY.stateless and not graph.omits(value)
    ]
    graph.describe_all()
    definitions = {name: definition_of(cls) for name, cls in CLASSES.items()}
    methods = method_texts()
    return Snapshot(
        format=FORMAT,
        version=VERSION,
        packages=sorted(PACKAGES - LIBRARY.packages),
        classes=[each for name, each in definitions.items() if name not in LIBRARY.definitions],
        changed_classes=[
            (each, definitions[name])
            for name, each in LIBRARY.definitions.items()
            if definitions.get(name, each) != each
        ],
        removed_classes=[name for name in LIBRARY.definitions if name not in definitions],
        methods=[(*key, *text) for key, text in methods.items() if LIBRARY.methods.get(key) != text],
        removed_methods=[key for key in LIBRARY.methods if key not in methods],
        roots=roots,
        shapes=graph.shapes,
        objects=graph.entries,
    )


class _Frame:
    def __init__(self, code: Code, registers: list[Value]) -> None:
        self.code = code
        self.registers = registers


class _Graph:
    """Numbers objects as it meets them and describes them later, so that no chain is too long for it."""

    def __init__(self, omitted: set[Behavior]) -> None:
        self._omitted = omitted
        self.entries: list[Any] = []
        self.shapes: list[tuple[Any, list[str]]] = []
        self._objects: list[Any] = []
        self._indexes: dict[int, int] = {}
        self._shape_indexes: dict[Behavior, int] = {}
        self._library_places = {
            id(each): place for place, each in LIBRARY.places.items() if type(each) is Obj
        }
        self._processes = set(class_named("Process").family())
        self._semaphores = set(class_named("Semaphore").family())

    def omits(self, value: Value) -> bool:
        return type(value) is Obj and value.cls in self._omitted

    def value(self, value: Value) -> Any:
        if self.omits(value):
            return None
        if value is None or type(value) is bool or (type(value) is int and abs(value) < 2**53):
            return value
        key = id(value.registers if type(value) is _Frame else value)
        if key not in self._indexes:
            self._indexes[key] = len(self._objects)
            self._objects.append(value)
        return [self._indexes[key]]

    def describe_all(self) -> None:
        for each in self._objects:
            self.entries.append(self._describe(each))

    def _values(self, values: Any) -> list[Any]:
        return [self.value(each) for each in values]

    def _describe(self, it: Any) -> list[Any]:
        kind = type(it)
        if kind in (Obj, Indexed, Bytes):
            return self._instance(it)
        if kind in (String, Symbol, Character):
            return [kind.__name__.lower(), it.text]
        if kind is list:
            return ["array", self._values(it)]
        if kind is bytearray:
            return ["bytes", it.hex()]
        if kind is int:
            return ["integer", hex(it)]
        if kind is float:
            return ["float", it.hex()]
        if kind is Behavior:
            cls = it.instance_side or it
            if CLASSES.get(cls.name) is cls:
                return ["class", it.name, it.all_slots]
            if it is not cls:
                return ["obsolete metaclass", self.value(cls)]
            return ["obsolete class", cls.name, cls.all_slots]
        return self._describe_code(it)

    def _instance(self, it: Any) -> list[Any]:
        if id(it) in self._library_places:
            return ["library", self._library_places[id(it)]]
        if it.cls not in self._shape_indexes:
            self._shape_indexes[it.cls] = len(self.shapes)
            self.shapes.append((self.value(it.cls), it.cls.all_slots))
        slots = list(it.slots)
        if it.cls in self._processes:
            slots[CONTEXT] = slots[LIST] = slots[VARIABLES] = None
        elif it.cls in self._semaphores:
            slots[WAITING] = []
        entry = ["object", self._shape_indexes[it.cls], self._values(slots)]
        if type(it) is not Obj:
            entry.append(it.hex() if type(it) is Bytes else self._values(it))
        return entry

    def _named_slot(self, slot: NamedSlot) -> list[Any]:
        return [slot.name, [[self.value(cls), name] for cls, name in slot.renamed.items()]]

    def _describe_code(self, it: Any) -> list[Any]:
        kind, value = type(it), self.value
        if kind is Method:
            bindings = {name: value(each) for name, each in it.bindings.items()}
            entry = ["method", value(it.owner), it.selector, it.source, it.is_script, bindings]
            return entry if it.named_slots is None else [*entry, list(map(self._named_slot, it.named_slots))]
        if kind is BlockCode:
            return ["block", value(it.method), it.span[0]]
        if kind is Closure:
            return ["closure", value(it.code), value(_Frame(it.code.outer, it.frame)), value(it.outer)]
        if kind is Context:
            return ["context", value(it.code), value(_Frame(it.code, it.frame))]
        if kind is _Frame:
            variables = {local_key(each): value(it.registers[each.register]) for each in it.code.locals}
            return ["frame", value(it.code), value(it.registers[0]), value(it.registers[CLOSURE]), variables]
        if kind is FrameVariable:
            return ["frame variable", value(it.code), value(_Frame(it.code, it.frame)), local_key(it.local)]
        if kind is Binding:
            return ["variable", it.name, value(it.value)]
        return ["external"]  # A socket or the like, which means nothing to another process.
