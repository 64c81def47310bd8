"""The names in an image: its classes, their variables and selectors, and its globals."""

from collections.abc import Container, Iterable, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from st_analysis.index.memory import collector_paused
from st_analysis.index.names import USUAL_LETTERS, NameSearch
from st_analysis.index.store import load_cache, save_cache
from st_analysis.index.summary import Behavior, ClassInfo, MethodInfo, trait_uses
from st_analysis.index.table import Index, drop, parents_of

_CACHE_VERSION = 1


class ClassNames(Struct, array_like=True, gc=False):
    """A class of the image. Each list of names is one string, with spaces between.

    Methods and slots from traits are left out.
    """

    name: str
    superclass: str | None = "Object"
    is_trait: bool = False
    slots: str = ""
    class_slots: str = ""
    class_variables: str = ""
    pools: str = ""
    traits: str = ""
    """The composition, as in Tonel."""
    package: str = ""
    selectors: str = ""
    class_selectors: str = ""


class _Stored(Struct):
    runtime: str
    classes: list[ClassNames]
    globals: list[str]


class Library:
    def __init__(self, runtime: str = "") -> None:
        self.runtime = runtime
        """`pharo` or `embedded`; empty when no image has ever answered."""
        self.classes: dict[str, ClassInfo] = {}
        self.holders: dict[str, list[Behavior]] = {}
        """Who implements each selector."""
        self.heirs: dict[str, list[str]] = {}
        self.globals: set[str] = set()
        self.playground: dict[str, str] = {}
        """The class of each playground variable's value, as in `Cart` or `Cart class`."""
        self.class_names = NameSearch(self.classes)
        self.selectors = NameSearch(self.holders)
        self.revision = object()
        """Another one after each change."""
        self._names: dict[str, ClassNames] = {}

    @property
    def is_pharo(self) -> bool:
        """Only then does a name's absence mean anything: the embedded library is a small part of Pharo's."""
        return self.runtime == "pharo"

    def selectors_of(self, behavior: Behavior) -> list[str]:
        names = self._names.get(behavior.name)
        return (
            []
            if names is None
            else (names.class_selectors if behavior.is_class_side else names.selectors).split()
        )

    def implementors(self, selector: str, among: Container[str] | None = None) -> list[MethodInfo]:
        holders = self.holders.get(selector, ())
        return [MethodInfo(*each, selector) for each in holders if among is None or each[0] in among]

    def prepare_searches(self) -> None:
        for search in (self.class_names, self.selectors):
            search.prepare(USUAL_LETTERS)

    # Changing

    def update(self, classes: Sequence[ClassNames], removed: Iterable[str] = ()) -> None:
        """Take in the classes that are new or have changed, and forget those that were `removed`."""
        for name in (*removed, *(each.name for each in classes)):
            self.revision = object()
            self._remove(name)
        self._add(classes)

    @collector_paused()
    def _add(self, classes: Iterable[ClassNames]) -> None:
        for names in classes:
            self._names[names.name] = names
            definition = self.classes[names.name] = _definition_of(names)
            self.class_names.added(names.name)
            for parent in parents_of(definition):
                self.heirs.setdefault(parent, []).append(names.name)
            for behavior in _sides(names.name):
                for selector in self.selectors_of(behavior):
                    if selector in self.holders:
                        self.holders[selector].append(behavior)
                    else:
                        self.holders[selector] = [behavior]
                        self.selectors.added(selector)

    def _remove(self, name: str) -> None:
        if definition := self.classes.pop(name, None):
            for parent in parents_of(definition):
                drop(self.heirs, parent, name)
            for behavior in _sides(name):
                for selector in self.selectors_of(behavior):
                    drop(self.holders, selector, behavior)
            del self._names[name]

    # The cache, which keeps the names known while the image is off

    @classmethod
    def load(cls, path: Path) -> "Library":
        stored = load_cache(path, _CACHE_VERSION, _Stored) or _Stored("", [], [])
        library = cls(stored.runtime)
        library._add(stored.classes)
        library.globals = set(stored.globals)
        return library

    def save(self, path: Path, index: Index) -> None:
        """What the files define is left out: it must not outlive its removal from them."""
        classes = [
            replace(
                names,
                selectors=self._beside(index, name, False),
                class_selectors=self._beside(index, name, True),
            )
            if name in index.method_files
            else names
            for name, names in self._names.items()
            if name not in index.classes
        ]
        save_cache(path, _CACHE_VERSION, _Stored(self.runtime, classes, sorted(self.globals)))

    def _beside(self, index: Index, name: str, is_class_side: bool) -> str:
        behavior = Behavior(name, is_class_side)
        in_files = {
            m.selector for file in index.method_files[name] for m in file.methods if m.behavior == behavior
        }
        return " ".join(each for each in self.selectors_of(behavior) if each not in in_files)


def _sides(name: str) -> tuple[Behavior, Behavior]:
    return Behavior(name), Behavior(name, True)


def _definition_of(names: ClassNames) -> ClassInfo:
    return ClassInfo(
        names.name,
        None if names.is_trait else names.superclass,
        names.is_trait,
        names.slots.split(),
        names.class_slots.split(),
        names.class_variables.split(),
        names.pools.split(),
        trait_uses(names.traits),
        package=names.package,
    )
