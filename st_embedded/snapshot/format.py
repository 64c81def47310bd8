"""What a snapshot file holds: how the image differs from a fresh one, by name and as source.

A value is null, a Boolean, a small integer or `[index]` into `objects`. An entry of `objects` is a list that
starts with its kind; docs/reference/embedded.md lists them.
"""

from __future__ import annotations

from typing import Any, Final

from msgspec import Struct

from st_embedded.classes import PACKAGES, Definition, all_behaviors, definition_of
from st_embedded.code import Local
from st_embedded.objects import CLASSES, GLOBALS, Value

FORMAT: Final = "stlive-embedded-image"
VERSION: Final = 1

Place = tuple[str, str, str]
"""Where a value is kept: ("global", "", name), ("variable", class, name) or ("slot", class, name)."""


class SnapshotError(Exception):
    """Its message is for the user."""


class Snapshot(Struct):
    format: str
    version: int
    packages: list[str]
    classes: list[Definition]
    changed_classes: list[tuple[Definition, Definition]]
    """A library class as it came, and as the user left it."""
    removed_classes: list[str]
    methods: list[tuple[str, str, str, str]]
    """Class or metaclass name, selector, protocol and source."""
    removed_methods: list[tuple[str, str]]
    roots: list[tuple[Place, Any]]
    shapes: list[tuple[Any, list[str]]]
    """A class with the slot names that its stored instances have."""
    objects: list[Any]


def local_key(local: Local) -> str:
    """Two inlined blocks can declare the same name, so the offset of the declaration goes with it."""
    return f"{local.name}@{local.offset}"


def places() -> dict[Place, Value]:
    """Every global, class variable and class-side slot, with its value."""
    found = {
        ("global", "", name): each.value
        for name, each in GLOBALS.items()
        if each.declared and (name not in CLASSES or each.value is not CLASSES[name])
    }
    for cls in CLASSES.values():
        found |= {("variable", cls.name, name): each.value for name, each in cls.variables.items()}
        found |= {
            ("slot", cls.name, name): each for name, each in zip(cls.cls.all_slots, cls.slots, strict=True)
        }
    return found


class Library:
    """The image as it was before any snapshot was opened."""

    def __init__(self) -> None:
        self.definitions: dict[str, Definition] = {}
        self.methods: dict[tuple[str, str], tuple[str, str]] = {}
        self.places: dict[Place, Value] = {}
        self.packages: set[str] = set()
        self.stateless: set[str] = set()
        """The classes whose class variables and class-side slots are never stored."""

    def remember(self, stateless: set[str]) -> None:
        self.stateless = stateless
        self.packages = set(PACKAGES)
        self.definitions = {name: definition_of(cls) for name, cls in CLASSES.items()}
        self.methods = method_texts()
        self.places = places()


def method_texts() -> dict[tuple[str, str], tuple[str, str]]:
    return {
        (cls.name, selector): (method.protocol, method.source)
        for cls in all_behaviors()
        for selector, method in cls.local_methods.items()
    }


LIBRARY: Final = Library()
