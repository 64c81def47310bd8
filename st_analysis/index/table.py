"""The summaries of the files on disk, with look-ups by name."""

from collections import defaultdict
from typing import TypeVar

from st_analysis.index.names import NameSearch
from st_analysis.index.summary import ClassInfo, FileSummary, MethodInfo, Stamp
from st_analysis.pacing import paced
from st_source.syntax.nodes import Problem

T = TypeVar("T")


class Index:
    def __init__(self) -> None:
        self.files: dict[str, FileSummary] = {}
        self.classes: dict[str, list[ClassInfo]] = {}
        self.implementors: dict[str, list[MethodInfo]] = {}
        self.heirs: dict[str, list[ClassInfo]] = {}
        """The subclasses of a class, or the users of a trait."""
        self.method_files: dict[str, list[FileSummary]] = {}
        """The files that give methods to a class: its own, and extensions."""
        self._users: dict[str, list[FileSummary]] = defaultdict(list)
        self._unlisted: dict[str, FileSummary] = {}
        """By path, the files that are not in `_users` yet."""
        self.shared_variables: dict[str, list[ClassInfo]] = {}
        """The classes that have a class variable of this name."""
        self.faults: dict[str, Problem] = {}
        """By path, why a file cannot be read."""
        self.class_names = NameSearch(self.classes)
        self.selectors = NameSearch(self.implementors)
        self.revision = 0

    def outdated(self, stamps: dict[str, Stamp]) -> list[tuple[str, Stamp]]:
        """Those of these files that it lacks, or has with another stamp."""
        files = self.files
        return [
            (path, stamp)
            for path, stamp in paced(stamps.items())
            if path not in files or files[path].stamp != stamp
        ]

    def put(self, file: FileSummary) -> None:
        self.remove(file.path)
        self.revision += 1
        file.own_parts()
        self.files[file.path] = file
        if file.fault:
            self.faults[file.path] = file.fault
        if definition := file.definition:
            self.class_names.added(definition.name)
            self.classes.setdefault(definition.name, []).append(definition)
            for parent in parents_of(definition):
                self.heirs.setdefault(parent, []).append(definition)
            for name in definition.class_variables:
                self.shared_variables.setdefault(name, []).append(definition)
        implementors = self.implementors
        for method in file.methods:
            if method.selector in implementors:
                implementors[method.selector].append(method)
            else:
                implementors[method.selector] = [method]
                self.selectors.added(method.selector)
        for name in {method.class_name for method in file.methods}:
            self.method_files.setdefault(name, []).append(file)
        self._unlisted[file.path] = file

    def remove(self, path: str) -> None:
        file = self.files.pop(path, None)
        if file is None:
            return
        self.revision += 1
        self.faults.pop(path, None)
        if definition := file.definition:
            drop(self.classes, definition.name, definition)
            for parent in parents_of(definition):
                drop(self.heirs, parent, definition)
            for name in definition.class_variables:
                drop(self.shared_variables, name, definition)
        for method in file.methods:
            drop(self.implementors, method.selector, method)
        for name in {method.class_name for method in file.methods}:
            drop(self.method_files, name, file)
        if not self._unlisted.pop(path, None):
            for name in set(file.uses.names.split()):
                drop(self._users, name, file)

    def users_of(self, name: str) -> list[FileSummary]:
        """The files whose `Uses` hold the name."""
        needle = f" {name} "
        listed, unlisted = list(self._users.get(name, ())), list(self._unlisted.values())
        return listed + [file for file in paced(unlisted) if needle in file.uses.names]

    def list_users(self, most_files: int) -> bool:
        """Makes `users_of` faster, not more complete, so it is left for a quiet moment. False once done."""
        users = self._users
        for _ in range(min(most_files, len(self._unlisted))):
            _, file = self._unlisted.popitem()
            for name in set(file.uses.names.split()):
                users[name].append(file)
        return bool(self._unlisted)


def parents_of(definition: ClassInfo) -> set[str]:
    traits = {use.name for use in (*definition.traits, *definition.class_traits)}
    return traits | {definition.superclass} if definition.superclass else traits


def drop(table: dict[str, list[T]], key: str, item: T) -> None:
    table[key].remove(item)
    if not table[key]:
        del table[key]
