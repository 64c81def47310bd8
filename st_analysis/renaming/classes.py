"""Renames a class or trait, wherever code and definitions name it, and its files."""

import os
from itertools import combinations

from st_analysis.model.document import Code, Document
from st_analysis.model.targets import Global, occurrences
from st_analysis.renaming.plan import Plan, Refusal, check_identifier
from st_source.files.layout import SUFFIXES
from st_source.syntax.nodes import Literal, walk

_BASELINE = "BaselineOf"


def check_own_class(plan: Plan, name: str) -> None:
    definitions = list(plan.codebase.definitions_of(name))
    if not definitions or not definitions[0].path:
        raise Refusal(f"No file of the project defines '{name}'. Only the project's own code can be renamed.")
    # One in each of several packages is one for each platform. They are renamed together.
    for one, other in combinations(definitions, 2):
        if os.path.dirname(one.path) == os.path.dirname(other.path):
            raise Refusal(f"{name} is defined twice, in {one.path} and {other.path}. Remove one first.")


def rename_class(plan: Plan, old: str, new: str) -> None:
    check_identifier(new, "class")
    if not new[0].isupper():
        raise Refusal(f"A class name begins with a capital. Write '{new[0].upper()}{new[1:]}'.")
    if old.startswith(_BASELINE):
        raise Refusal(
            "Metacello finds a baseline by its package's name. Rename the folder and class by hand."
        )
    if plan.codebase.is_global(new) or plan.codebase.paths_of(new):
        raise Refusal(f"There is a class or global named {new} already. Choose another name.")
    for document in plan.documents_holding(old):
        for occurrence in occurrences(plan.codebase, document, Global(old)):
            if code := occurrence.node and document.code_at(occurrence.node.start):
                _check_not_hidden(plan, document, code, occurrence.parts[0][0], new)
            plan.edits.replace(document, occurrence.parts[0], new)
        for start in _other_mentions(plan, document, old):
            plan.edits.replace(document, (start, start + len(old)), new)
        if document.tonel and document.tonel.definition and document.tonel.definition.name == old:
            _move(plan, document.path, old, new)
    plan.renamed = Global(old)


def _check_not_hidden(plan: Plan, document: Document, code: Code, offset: int, new: str) -> None:
    is_local = any(local.name == new for local in code.scopes.visible_at(offset))
    if is_local or (code.behavior and new in plan.codebase.variables(code.behavior)):
        raise Refusal(f"At {plan.place(document, offset)}, '{new}' names a variable. Choose another name.")


def _other_mentions(plan: Plan, document: Document, name: str) -> list[int]:
    """Method headers, and symbols as in `Smalltalk at: #Cart`. In a baseline, a symbol names a package."""
    starts = []
    for code in document.all_code(holding=name):
        if code.method and code.method.class_name == name:
            starts.append(code.method.header_start)
        is_baseline = code.method and code.method.class_name.startswith(_BASELINE)
        if not is_baseline and not plan.codebase.is_implemented(name):
            starts += [
                document.text.index(name, node.start)
                for node in walk(code.tree)
                if isinstance(node, Literal) and node.kind == "symbol" and node.value == name
            ]
    return starts


def _move(plan: Plan, path: str, old: str, new: str) -> None:
    folder, name = os.path.split(path)
    suffix = name.removeprefix(old)
    if suffix not in SUFFIXES or not os.path.exists(path):
        return
    if not plan.can_move_files:
        raise Refusal(
            f"This editor cannot rename files for a language server, and {name} must follow its class."
        )
    # Names that differ only in case are one file on macOS and Windows.
    if twins := [
        each for each in os.listdir(folder) if each != name and each.lower() == (new + suffix).lower()
    ]:
        raise Refusal(f"{os.path.join(folder, twins[0])} is in the way. Remove it, or choose another name.")
    plan.edits.moves[path] = os.path.join(folder, new + suffix)
