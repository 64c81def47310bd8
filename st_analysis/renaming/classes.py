"""Renames a class or trait, wherever code and definitions name it, and its files."""

import os
from itertools import combinations

from st_analysis.edits import Edits
from st_analysis.model.document import Code, Document
from st_analysis.model.targets import Global, occurrences
from st_analysis.refactoring.change import Change, Refusal, Rename
from st_analysis.refactoring.project import Project
from st_analysis.renaming.texts import check_identifier, documents_naming, withdrawn_from_library
from st_source.files.layout import SUFFIXES
from st_source.syntax.nodes import Literal, walk

_BASELINE = "BaselineOf"


def check_own_class(project: Project, name: str) -> None:
    definitions = list(project.codebase.definitions_of(name))
    if not definitions or not definitions[0].path:
        raise Refusal(f"No file of the project defines '{name}'. Only the project's own code can be renamed.")
    # One in each of several packages is one for each platform. They are renamed together.
    for one, other in combinations(definitions, 2):
        if os.path.dirname(one.path) == os.path.dirname(other.path):
            raise Refusal(f"{name} is defined twice, in {one.path} and {other.path}. Remove one first.")


def rename_class(project: Project, old: str, new: str) -> Change:
    check_own_class(project, old)
    change = Change(f"Rename {old} to {new}")
    if new == old:
        return change
    check_identifier(new, "class")
    if not new[0].isupper():
        raise Refusal(f"A class name begins with a capital. Write '{new[0].upper()}{new[1:]}'.")
    if old.startswith(_BASELINE):
        raise Refusal(
            "Metacello finds a baseline by its package's name. Rename the folder and class by hand."
        )
    if project.codebase.is_global(new) or project.codebase.paths_of(new):
        raise Refusal(f"There is a class or global named {new} already. Choose another name.")
    for document in documents_naming(project, old, change.warnings):
        for occurrence in occurrences(project.codebase, document, Global(old)):
            if code := occurrence.node and document.code_at(occurrence.node.start):
                _check_not_hidden(project, document, code, occurrence.parts[0][0], new)
            change.edits.replace(document, occurrence.parts[0], new)
        for start in _other_mentions(project, document, old):
            change.edits.replace(document, (start, start + len(old)), new)
        if document.tonel and document.tonel.definition and document.tonel.definition.name == old:
            _move(change.edits, document.path, old, new)
    change.renames.append(Rename(Global(old), new))
    change.withdrawn.append(withdrawn_from_library(Global(old)))
    return change


def _check_not_hidden(project: Project, document: Document, code: Code, offset: int, new: str) -> None:
    is_local = any(local.name == new for local in code.scopes.visible_at(offset))
    if is_local or (code.behavior and new in project.codebase.variables(code.behavior)):
        raise Refusal(f"At {project.place(document, offset)}, '{new}' names a variable. Choose another name.")


def _other_mentions(project: Project, document: Document, name: str) -> list[int]:
    """Method headers, and symbols as in `Smalltalk at: #Cart`. In a baseline, a symbol names a package."""
    starts = []
    for code in document.all_code(holding=name):
        if code.method and code.method.class_name == name:
            starts.append(code.method.header_start)
        is_baseline = code.method and code.method.class_name.startswith(_BASELINE)
        if not is_baseline and not project.codebase.is_implemented(name):
            starts += [
                document.text.index(name, node.start)
                for node in walk(code.tree)
                if isinstance(node, Literal) and node.kind == "symbol" and node.value == name
            ]
    return starts


def _move(edits: Edits, path: str, old: str, new: str) -> None:
    folder, name = os.path.split(path)
    suffix = name.removeprefix(old)
    if suffix not in SUFFIXES or not os.path.exists(path):
        return
    # Names that differ only in case are one file on macOS and Windows.
    if twins := [
        each for each in os.listdir(folder) if each != name and each.lower() == (new + suffix).lower()
    ]:
        raise Refusal(f"{os.path.join(folder, twins[0])} is in the way. Remove it, or choose another name.")
    edits.moves[path] = os.path.join(folder, new + suffix)
