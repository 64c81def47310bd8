"""Finds what the cursor is on, and hands the rename to the module for that kind of name."""

from st_analysis.model.codebase import VariableInfo
from st_analysis.model.document import Document
from st_analysis.model.targets import Global, Selector, Target, target_at
from st_analysis.refactoring.change import Change, Refusal
from st_analysis.refactoring.names import RESERVED
from st_analysis.refactoring.project import Project, check_sound
from st_analysis.refactoring.signatures.implementors import implementors_to_change
from st_analysis.refactoring.structure.package_rename import package_name_at, rename_package
from st_analysis.renaming import classes, selectors, variables
from st_source.syntax.nodes import Literal
from st_source.syntax.scopes import Local


def renamable_at(project: Project, document: Document, offset: int) -> Target:
    """The name at the offset. Raises `Refusal` if it cannot be renamed, whatever the new name is."""
    codebase = project.codebase
    if span := package_name_at(project, document, offset):
        return Target(Global(document.text[slice(*span)]), span)
    target = target_at(codebase, document, offset)
    if target is None or target.meaning.name in RESERVED:
        raise Refusal("There is nothing to rename here. Put the cursor on a selector, a class or a variable.")
    meaning, code = target.meaning, target.code
    names_class = codebase.class_named(meaning.name) and not codebase.is_implemented(meaning.name)
    if isinstance(target.node, Literal) and names_class:
        meaning = Global(meaning.name)
    is_in_playground = isinstance(meaning, Global) and variables.is_playground_variable(code, meaning.name)
    if code and (isinstance(meaning, Local) or is_in_playground):
        check_sound(document, code)
    elif isinstance(meaning, Selector):
        implementors_to_change(project, meaning.name, selectors.methods_meant(project, document, target))
    else:
        classes.check_own_class(project, meaning.owner if isinstance(meaning, VariableInfo) else meaning.name)
    return target._replace(meaning=meaning)


def rename_at(project: Project, document: Document, offset: int, typed: str) -> Change:
    target = renamable_at(project, document, offset)
    old, new, code = target.meaning.name, typed.strip(), target.code
    if package_name_at(project, document, offset):
        return rename_package(project, old, new)
    match target.meaning:
        case Selector():
            meant = selectors.methods_meant(project, document, target)
            return selectors.rename_selector(
                project, old, selectors.with_one_keyword(old, new, target), meant
            )
        case Local() as local if code:
            return variables.rename_local(project, document, code, local, new)
        case Global() if code and variables.is_playground_variable(code, old):
            return variables.rename_playground_variable(project, document, code, old, new)
        case VariableInfo() as variable:
            return variables.rename_variable(project, variable, new)
    return classes.rename_class(project, old, new)
