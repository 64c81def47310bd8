"""Renames a class or trait, wherever code and definitions name it, and its files."""

import os
from collections.abc import Iterator
from itertools import combinations

from st_analysis.edits import Doubt, Edits
from st_analysis.model.document import Code, Document
from st_analysis.model.examples import example_scripts
from st_analysis.model.targets import Global, occurrences
from st_analysis.refactoring.change import Change, Refusal, Rename
from st_analysis.refactoring.code.tree import is_named
from st_analysis.refactoring.project import Project
from st_analysis.refactoring.uses import text_of
from st_analysis.renaming.texts import check_identifier, documents_naming, withdrawn_from_library
from st_source.files.layout import SUFFIXES
from st_source.syntax.nodes import Message, Node, Variable, walk

_BASELINE = "BaselineOf"
_GLOBALS, _BY_KEY = ("globals", "environment"), ("at:", "includesKey:")
_FINDS_A_CLASS = ("classNamed:", "hasClassNamed:", "classOrTraitNamed:")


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
        for start, doubt in _other_mentions(project, document, old):
            change.edits.replace(document, (start, start + len(old)), new, doubt)
        if document.tonel and document.tonel.definition and document.tonel.definition.name == old:
            _move(change.edits, document.path, old, new)
    change.renames.append(Rename(Global(old), new))
    change.withdrawn.append(withdrawn_from_library(Global(old)))
    return change


def _check_not_hidden(project: Project, document: Document, code: Code, offset: int, new: str) -> None:
    is_local = any(local.name == new for local in code.scopes.visible_at(offset))
    if is_local or (code.behavior and new in project.codebase.variables(code.behavior)):
        raise Refusal(f"At {project.place(document, offset)}, '{new}' names a variable. Choose another name.")


def _other_mentions(project: Project, document: Document, name: str) -> Iterator[tuple[int, Doubt | None]]:
    """Method headers, examples in comments, and literals. In a baseline, a literal names a package."""
    examples = list(example_scripts(document, name))
    for code in (*document.all_code(holding=name), *examples):
        owner = code.method.class_name if code.method else ""
        if code.method and owner == name:
            yield code.method.header_start, None
        for node in walk(code.tree) if code in examples else ():
            if isinstance(node, Variable) and node.name == name and node not in code.scopes.bindings:
                yield node.start, None
        if owner.startswith(_BASELINE):
            continue
        looked_up = set(_looked_up_in(code))
        for node in (each for each in walk(code.tree) if text_of(each) == name):
            is_sure = node in looked_up or (
                owner.startswith("Manifest") and name not in project.sources.package_names()
            )
            doubt = Doubt(
                document.path, node.start, "This may be a mere key or text, and not mean the class."
            )
            yield document.text.index(name, node.start), None if is_sure else doubt


def _looked_up_in(code: Code) -> Iterator[Node]:
    """The expressions that surely are a class's name, as in `Smalltalk at: #Cart`."""
    for send in (each for each in walk(code.tree) if isinstance(each, Message)):
        receiver = send.receiver
        of_globals = is_named(receiver, "Smalltalk") or getattr(receiver, "selector", "") in _GLOBALS
        if send.selector.startswith("asClass"):
            yield receiver
        elif send.selector.startswith(_FINDS_A_CLASS) or (of_globals and send.selector.startswith(_BY_KEY)):
            yield send.arguments[0]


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
