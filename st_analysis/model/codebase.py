"""Questions about one project's code. Answers merge three layers, of which the first that knows wins:
open buffers, the files on disk, and the image's library. Nothing here waits or does I/O.
"""

import copy
import os
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import chain
from typing import Literal, NamedTuple

from st_analysis.index.library import Library
from st_analysis.index.memory import collector_paused
from st_analysis.index.names import best
from st_analysis.index.summary import Behavior, ClassInfo, MethodInfo
from st_analysis.index.table import Index, parents_of
from st_analysis.model.document import Code, Document
from st_analysis.pacing import checkpoint, paced
from st_analysis.usage.habits import Habits
from st_analysis.usage.observed import Observed
from st_analysis.usage.project import Usage
from st_source.syntax.nodes import Span
from st_source.syntax.skim import GLOBAL_MARK
from st_source.tonel.protocols import protocol_for_stub

VariableKind = Literal["slot", "class slot", "class variable", "pool variable"]

_KEPT_CLASSES = 500
_ROOTS = {"Object": "ProtoObject", "ProtoObject": None}  # known without an image; they have no slots
_ABOVE_METACLASSES = ("Class", "ClassDescription", "Behavior", "Object", "ProtoObject")

# The slots of Class and its superclasses, in Pharo 12 to 14. Class-side methods see them.
SLOTS_OF_CLASSES = frozenset(
    {"superclass", "methodDict", "format", "layout", "organization", "protocols", "commentSourcePointer"}
    | {"subclasses", "name", "classPool", "sharedPools", "environment", "category", "packageTag"}
)


class VariableInfo(NamedTuple):
    name: str
    kind: VariableKind
    owner: str
    """The class, trait or pool that declares it."""

    @property
    def holder(self) -> Behavior:
        return Behavior(self.owner, self.kind == "class slot")


class Use(NamedTuple):
    path: str
    span: Span


class Codebase:
    def __init__(self, index: Index, buffers: Mapping[str, Document]) -> None:
        """The caller goes on updating both. `buffers` are by path."""
        self.index = index
        self.buffers = buffers
        self.library = Library()
        self.library_habits = Habits()
        self.usage = Usage()
        self.observed = Observed()
        self._saved_methods: dict[Behavior, tuple[object, dict[str, MethodInfo]]] = {}
        """For `own_methods`, each with the versions of the index and the library that it was made from."""
        self._home = ""
        self._other_platforms: frozenset[str] = frozenset()

    def with_buffers(self, buffers: Mapping[str, Document]) -> "Codebase":
        """The same files and library under other buffers. Do not keep it: the library may be replaced."""
        view = copy.copy(self)
        view.buffers = buffers
        return view

    def seen_from(self, path: str, other_platforms: frozenset[str]) -> "Codebase":
        """A class may be defined once for each platform. Here a name means the one that goes with this file.

        `other_platforms` are the folders of the packages that are not for Pharo. Do not keep the answer.
        """
        view = copy.copy(self)
        view._home, view._other_platforms = os.path.dirname(path), other_platforms
        return view

    @property
    def is_for_another_platform(self) -> bool:
        """Then Pharo's library says nothing about the code."""
        return self._home in self._other_platforms

    def _distance(self, definition: ClassInfo | MethodInfo) -> tuple[bool, bool]:
        folder = os.path.dirname(definition.path)
        return folder != self._home, (folder in self._other_platforms) != self.is_for_another_platform

    def learn_from(self, document: Document, code: Code) -> None:
        """Brings `usage` up to an open document, but for the method at work, which may be half written."""
        if document.path in self.buffers:
            self.usage.catch_up(document, without=code.method)

    def seen_in(self, variable: VariableInfo) -> list[str]:
        """The classes that an image has seen in it, in its own class and in those that inherit it."""
        places = self.observed.in_variables_named(variable.name)
        is_slot = variable.kind in ("slot", "class slot")
        own = (
            names
            for each, names in places.items()
            if each == variable.holder
            or (
                (not is_slot or self.descends_from(each.name, variable.owner))
                and self.variables(each).get(variable.name) == variable
            )
        )
        return self.existing(dict.fromkeys(name for names in own for name in names))

    def existing(self, seen: Iterable[str]) -> list[str]:
        """Without the classes that have gone since they were seen. Only with a library can one tell."""
        return [each for each in seen if not self.library.runtime or self.class_named(each.partition(" ")[0])]

    # Classes

    def class_named(self, name: str) -> ClassInfo | None:
        for buffer in self.buffers.values():
            if (definition := buffer.definition) and definition.name == name:
                return next(self.definitions_of(name))
        on_disk = self.index.classes.get(name)
        if on_disk is None:
            return self.library.classes.get(name)
        if len(on_disk) == 1 and on_disk[0].path not in self.buffers:  # nearly always, and much quicker
            return on_disk[0]
        return next(self.definitions_of(name), None)

    def definitions_of(self, name: str) -> Iterator[ClassInfo]:
        """Usually one; else the nearest first. The image's counts only if no file has one."""
        in_buffers = [d for buffer in self.buffers.values() if (d := buffer.definition) and d.name == name]
        on_disk = self.index.classes.get(name, ())
        found = in_buffers + [definition for definition in on_disk if definition.path not in self.buffers]
        yield from sorted(found, key=self._distance) if len(found) > 1 else found
        if not in_buffers and not on_disk and name in self.library.classes:
            yield self.library.classes[name]

    def is_global(self, name: str) -> bool:
        return name in self.library.globals or self.class_named(name) is not None

    def lineage(self, name: str) -> list[str]:
        """The class and its superclasses. An unknown class is taken to descend from Object."""
        checkpoint()  # nearly every loop over classes or methods comes through here
        names: list[str] = []
        current: str | None = name
        while current and current not in names:
            names.append(current)
            definition = self.class_named(current)
            current = definition.superclass if definition else _ROOTS.get(current, "Object")
        return names

    def lookup_order(self, behavior: Behavior) -> list[Behavior]:
        order = [Behavior(name, behavior.is_class_side) for name in self.lineage(behavior.name)]
        return order + [Behavior(name) for name in _ABOVE_METACLASSES] if behavior.is_class_side else order

    def heirs(self, name: str) -> list[ClassInfo]:
        """The direct subclasses of a class, or the direct users of a trait, by name."""
        return list(self._heirs_among(name, sorted(set(self._likely_heirs(name)))))

    def has_heirs(self, name: str) -> bool:
        return any(self._heirs_among(name, self._likely_heirs(name)))

    def _likely_heirs(self, name: str) -> list[str]:
        names = [each.name for each in self.index.heirs.get(name, ())] + self.library.heirs.get(name, [])
        return names + [buffer.definition.name for buffer in self.buffers.values() if buffer.definition]

    def _heirs_among(self, name: str, names: Iterable[str]) -> Iterator[ClassInfo]:
        return (d for each in paced(names) if (d := self.class_named(each)) and name in parents_of(d))

    def family(self, name: str) -> set[str]:
        """The class or trait, and all that inherit from it or use it."""
        names, pending = {name}, [name]
        while pending:
            checkpoint()
            heirs = {heir.name for heir in self.heirs(pending.pop())} - names
            names |= heirs
            pending += heirs
        return names

    def with_traits(self, name: str) -> list[str]:
        """The class or trait, and the traits that it uses, directly or not."""
        names = [name]
        for each in names:
            if definition := self.class_named(each):
                uses = (*definition.traits, *definition.class_traits)
                names += [trait for trait in dict.fromkeys(use.name for use in uses) if trait not in names]
        return names

    def descends_from(self, name: str, ancestor: str) -> bool:
        """Whether it is, inherits from or uses the ancestor."""
        return any(ancestor in self.with_traits(each) for each in self.lineage(name))

    def paths_of(self, name: str) -> list[str]:
        """The files that define a class or give it methods."""
        paths = [file.path for file in self.index.method_files.get(name, ())]
        paths += [definition.path for definition in self.index.classes.get(name, ())]
        return [path for path in dict.fromkeys(paths) if path not in self.buffers] + [
            path
            for path, buffer in self.buffers.items()
            if buffer.tonel
            and (
                (buffer.definition and buffer.definition.name == name)
                or any(method.class_name == name for method in buffer.tonel.methods)
            )
        ]

    # Variables

    def variables(self, behavior: Behavior) -> dict[str, VariableInfo]:
        """The slots, class variables and pool variables that the methods of `behavior` can name."""
        found: dict[str, VariableInfo] = {}

        def add(names: list[str], kind: VariableKind, owner: str) -> None:
            for name in names:
                found.setdefault(name, VariableInfo(name, kind, owner))

        for each in self.lookup_order(behavior):
            for owner in filter(None, map(self.class_named, self.with_traits(each.name))):
                if each.is_class_side:
                    add(owner.class_slots, "class slot", owner.name)
                else:
                    add(owner.slots, "slot", owner.name)
        for owner in filter(None, map(self.class_named, self.lineage(behavior.name))):
            add(owner.class_variables, "class variable", owner.name)
            for pool in filter(None, map(self.class_named, chain(*map(self.lineage, owner.pools)))):
                add(pool.class_variables, "pool variable", pool.name)
        return found

    def knows_all_variables(self, behavior: Behavior) -> bool:
        """Whether every superclass, trait and pool is known as Pharo has it. `Class` itself may not be."""
        knows_library = self.library.is_pharo and not self.is_for_another_platform
        for each in self.lineage(behavior.name):
            for name in self.with_traits(each):
                if name in _ROOTS:
                    continue
                others = self.definitions_of(name)
                definition = next(others, None)
                if definition is None or not (definition.path or knows_library):
                    return False
                if any(self._distance(other) == self._distance(definition) for other in others):
                    return False  # which of them is loaded with this code is not known
                if not all(map(self.class_named, definition.pools)):
                    return False
        return True

    # Methods

    def implementors(self, selector: str, among: Container[str] | None = None) -> list[MethodInfo]:
        """Those in files first. `among` are the names of the only classes that count."""
        on_disk = self.index.implementors.get(selector, [])
        buffers = [
            e for e in self.buffers.values() if among is None or any(n in among for n in e.class_names)
        ]
        methods = [m for buffer in buffers for m in buffer.methods_by_selector.get(selector, ())]
        if among is not None:
            on_disk, methods = ([m for m in each if m.class_name in among] for each in (on_disk, methods))
        methods += [method for method in on_disk if method.path not in self.buffers]
        if in_image := self.library.implementors(selector, among):
            # The image still has a method that was deleted in a buffer, so the saved file hides it too.
            in_files = {method.key for method in chain(methods, on_disk)}
            methods += [method for method in in_image if method.key not in in_files]
        return methods

    def implementors_in_files(self, selector: str) -> list[MethodInfo]:
        """The first of the `implementors`, found more quickly."""
        buffers = self.buffers
        methods = [m for each in buffers.values() for m in each.methods_by_selector.get(selector, ())]
        return methods + [m for m in self.index.implementors.get(selector, ()) if m.path not in buffers]

    def protocol_for_stub(self, selector: str, overridden: MethodInfo | None) -> str:
        namesakes = (each.protocol for each in self.implementors(selector))
        return protocol_for_stub(overridden.protocol if overridden else None, namesakes)

    def is_in_files(self, method: MethodInfo) -> bool:
        """Whether a file or buffer has a method of this class and selector."""
        tables = (self.index.implementors, *(buffer.methods_by_selector for buffer in self.buffers.values()))
        return any(each.key == method.key for table in tables for each in table.get(method.selector, ()))

    def implementor_count(self, selector: str) -> int:
        """Quick and rough: a method that several layers have counts once for each."""
        in_buffers = sum(len(each.methods_by_selector.get(selector, ())) for each in self.buffers.values())
        return (
            in_buffers
            + len(self.index.implementors.get(selector, ()))
            + len(self.library.holders.get(selector, ()))
        )

    def has_namesake(self, method: MethodInfo) -> bool:
        """Whether another class implements its selector."""
        saved, in_image = (
            self.index.implementors.get(method.selector, ()),
            self.library.holders.get(method.selector, ()),
        )
        return any(each.key != method.key for each in saved) or any(
            each != method.behavior for each in in_image
        )

    def is_implemented(self, selector: str) -> bool:
        return (
            selector in self.library.holders
            or any(method.path not in self.buffers for method in self.index.implementors.get(selector, ()))
            or any(selector in buffer.methods_by_selector for buffer in self.buffers.values())
        )

    def own_methods(self, behavior: Behavior) -> dict[str, MethodInfo]:
        """The methods defined for it, extensions included, but not those from traits or superclasses."""
        files = self.index.method_files.get(behavior.name, ())
        if any(behavior.name in each.class_names for each in self.buffers.values()) or any(
            file.path in self.buffers for file in files
        ):
            return self._own_methods(behavior)
        version = (self.index.revision, self.library.revision)
        if (known := self._saved_methods.get(behavior)) is None or known[0] != version:
            if len(self._saved_methods) > _KEPT_CLASSES:
                self._saved_methods.clear()
            known = self._saved_methods[behavior] = version, self._own_methods(behavior)
        return dict(known[1])

    def _own_methods(self, behavior: Behavior) -> dict[str, MethodInfo]:
        name, is_class_side = behavior
        files = self.index.method_files.get(name, ())
        in_files = chain(
            *(file.methods for file in files if file.path not in self.buffers),
            *(buffer.methods for buffer in self.buffers.values() if name in buffer.class_names),
        )
        methods = {
            m.selector: m for m in in_files if m.class_name == name and m.is_class_side == is_class_side
        }
        saved = {
            m.selector for f in files if f.path in self.buffers for m in f.methods if m.behavior == behavior
        }
        for selector in self.library.selectors_of(behavior):
            if selector not in methods and selector not in saved:
                methods[selector] = MethodInfo(name, is_class_side, selector)
        return methods

    def methods(self, behavior: Behavior, _within: tuple[str, ...] = ()) -> dict[str, MethodInfo]:
        """Its own methods and those from its traits. An alias maps to the method that it stands for."""
        methods: dict[str, MethodInfo] = {}
        definition = self.class_named(behavior.name)
        if definition and behavior.name not in _within:
            uses = definition.class_traits if behavior.is_class_side else definition.traits
            if behavior.is_class_side and not uses:
                uses = definition.traits
            for use in uses:
                trait = Behavior(use.name, behavior.is_class_side)
                offered = self.methods(trait, (*_within, behavior.name))
                methods |= {new: offered[old] for new, old in use.aliases.items() if old in offered}
                methods |= {selector: m for selector, m in offered.items() if selector not in use.exclusions}
        return methods | self.own_methods(behavior) if methods else self.own_methods(behavior)

    def understood(self, behavior: Behavior, is_super: bool = False) -> dict[str, MethodInfo]:
        """Every method that it inherits or has, nearest class first."""
        tables = [self.methods(each) for each in self.lookup_order(behavior)[is_super:]]
        methods: dict[str, MethodInfo] = {}
        for table in (*tables, *reversed(tables)):  # the first round gives the order, the second the methods
            methods.update(table)
        return methods

    def lookup(self, behavior: Behavior, selector: str, is_super: bool = False) -> MethodInfo | None:
        """The method that a send would run."""
        order = self.lookup_order(behavior)[is_super:]
        holders: dict[Behavior, list[MethodInfo]] = {}
        for implementor in self.implementors(selector, {each.name for each in order}):
            holders.setdefault(implementor.behavior, []).append(implementor)
        for each in order:
            if each in holders:
                return min(holders[each], key=self._distance)
            definition = self.class_named(each.name)
            has_traits = definition and (definition.traits or definition.class_traits)
            if has_traits and (method := self.methods(each).get(selector)):
                return method
        return None

    # Uses. Those in methods that only the image has are not known here.

    def senders(self, selector: str) -> list[Use]:
        """Sends, pragmas and symbols. Each span is that of the first keyword."""
        return self._uses(selector)

    def global_references(self, name: str) -> list[Use]:
        """Capitalised variables of this name, whatever they are bound to, and mentions in definitions."""
        return self._uses(GLOBAL_MARK + name)

    @collector_paused()  # a common selector has tens of thousands
    def _uses(self, name: str) -> list[Use]:
        saved = {f.path: f.uses for f in paced(self.index.users_of(name)) if f.path not in self.buffers}
        first_word = name.removeprefix(GLOBAL_MARK).partition(":")[0]
        uses = saved | {path: each.uses for path, each in self.buffers.items() if first_word in each.text}
        return [Use(path, span) for path in paced(sorted(uses)) for span in sorted(uses[path].spans_of(name))]

    # Search

    def search_globals(self, query: str, limit: int) -> list[str]:
        """Names of classes and other globals that match fuzzily, best first."""
        return list(filter(self.is_global, best(query, self.global_candidates(query, limit), limit)))

    def search_selectors(self, query: str, limit: int) -> list[str]:
        """Implemented selectors that match fuzzily, best first."""
        return list(filter(self.is_implemented, best(query, self.selector_candidates(query, limit), limit)))

    def global_candidates(self, query: str, limit: int) -> list[str]:
        """Unranked, and some may not match."""
        names = self.index.class_names.candidates(query, limit)
        names += [*self.library.class_names.candidates(query, limit), *self.library.globals]
        return names + [buffer.definition.name for buffer in self.buffers.values() if buffer.definition]

    def selector_candidates(self, query: str, limit: int) -> list[str]:
        """Unranked, and some may not match."""
        saved = self.index.implementors
        names = [s for buffer in self.buffers.values() for s in buffer.methods_by_selector if s not in saved]
        names += self.index.selectors.candidates(query, limit)
        return names + self.library.selectors.candidates(query, limit)
