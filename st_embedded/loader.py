"""Loads folders of Tonel files. Method bodies are left unparsed until they are needed."""

from __future__ import annotations

import os
from collections.abc import Iterable

from st_embedded import classes
from st_embedded.classes import Definition, DefinitionError
from st_embedded.code import Method
from st_embedded.objects import CLASSES, Behavior
from st_source.encoding import SourceError
from st_source.files import layout
from st_source.files.reading import read_source
from st_source.tonel.definition import TypeDefinition
from st_source.tonel.reader import read_tonel

LIBRARY = os.path.join(os.path.dirname(__file__), "library")

_LAYOUTS = {"variable": "pointers", "weak": "pointers", "words": "pointers", "bytes": "bytes"}

MethodText = tuple[str, bool, str, str, str]
"""Class name, whether on the class side, selector, protocol and source."""


class LoadError(Exception):
    """Its message is for the user."""


def tonel_files(folders: Iterable[str]) -> list[str]:
    """The files in these packages, or folders of packages."""
    paths = []
    for folder in folders:
        if not os.path.isdir(folder):
            raise LoadError(f"{folder} is not a folder. Name a Tonel package, or a folder of packages.")
        own = layout.source_files(folder)
        inner = [file for each in layout.package_folders(folder) for file in layout.source_files(each.path)]
        loaded = sorted((file.path for file in own or inner), key=os.path.split)
        others = {*layout.files_not_loaded(folder), *(file.path for file in inner)}.difference(loaded)
        if misplaced := [path for path in others if layout.has_tonel_name(os.path.basename(path))]:
            raise LoadError(f"{min(misplaced)} does not lie directly in a package's folder. Move it there.")
        if not loaded:
            raise LoadError(f"{folder} holds no Tonel package. Name one, or a folder of packages.")
        paths += loaded
    return [path for path in paths if os.path.basename(path) != layout.PACKAGE_FILE]


def read_text(path: str) -> str:
    try:
        return read_source(path)
    except (OSError, SourceError) as error:
        raise LoadError(f"Cannot read {path}: {error}") from error


def read(paths: Iterable[str]) -> tuple[list[Definition], list[MethodText]]:
    definitions: list[Definition] = []
    methods: list[MethodText] = []
    for path in paths:
        tonel = read_tonel(read_text(path))
        for problem in tonel.errors:
            line = tonel.text.count("\n", 0, problem.start) + 1
            raise LoadError(f"{path}:{line}: {problem.message}")
        package = os.path.basename(os.path.dirname(os.path.abspath(path)))
        if tonel.definition is not None and tonel.definition.kind in ("Class", "Trait"):
            definitions.append(_definition(tonel.definition, package))
        classes.PACKAGES.add(package)
        for each in tonel.methods:
            protocol = each.protocol or "as yet unclassified"
            methods.append((each.class_name, each.is_class_side, each.selector, protocol, each.source))
    return definitions, methods


def _definition(found: TypeDefinition, package: str) -> Definition:
    category = found.category or ""
    return Definition(
        name=found.name,
        superclass=found.superclass if found.kind == "Class" else None,
        is_trait=found.kind == "Trait",
        layout=_LAYOUTS.get(found.layout, "fixed"),
        slots=tuple(each.name for each in found.slots),
        class_slots=tuple(each.name for each in found.class_slots),
        variables=tuple(each.name for each in found.class_variables),
        pools=tuple(found.pools),
        traits=found.traits or "",
        class_traits=found.class_traits or "",
        package=package,
        tag=found.tag or (category[len(package) + 1 :] if category.startswith(package + "-") else ""),
        comment=found.comment or "",
    )


def define_in_order(definitions: Iterable[Definition]) -> list[Behavior]:
    """Superclasses and traits first."""
    pending = {each.name: each for each in definitions}
    defined = []

    def define(name: str) -> None:
        definition = pending.pop(name, None)
        if definition is not None:
            for needed in (*definition.needs(), *definition.pools):
                define(needed)
            defined.append(classes.define(definition))

    try:
        for name in list(pending):
            define(name)
    except DefinitionError as error:
        raise LoadError(f"{error}.") from error
    return defined


def install(definitions: list[Definition], methods: list[MethodText]) -> list[Behavior]:
    """Answers the classes that are to be sent `initialize`, superclasses first."""
    defined = define_in_order(definitions)
    for class_name, is_class_side, selector, protocol, source in methods:
        if class_name not in CLASSES:
            raise LoadError(f"{class_name}>>#{selector} extends a class that is not defined.")
        cls = CLASSES[class_name].cls if is_class_side else CLASSES[class_name]
        classes.install(Method(cls, selector, source, protocol))
    return [cls for cls in defined if "initialize" in cls.cls.local_methods and not cls.is_trait]
