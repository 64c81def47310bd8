"""Finds what the cursor is on, and hands the rename to the module for that kind of name."""

from st_analysis.model.codebase import VariableInfo
from st_analysis.model.document import Document
from st_analysis.model.targets import Global, Selector, Target, target_at
from st_analysis.renaming import classes, selectors, variables
from st_analysis.renaming.plan import RESERVED, Plan, Refusal
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import Literal
from st_source.syntax.scopes import Local


def renamable_at(plan: Plan, document: Document, offset: int) -> Target:
    """The name at the offset. Raises `Refusal` if it cannot be renamed, whatever the new name is."""
    codebase = plan.codebase
    target = target_at(codebase, document, offset)
    if target is None or target.meaning.name in RESERVED:
        raise Refusal("There is nothing to rename here. Put the cursor on a selector, a class or a variable.")
    meaning, code = target.meaning, target.code
    names_class = codebase.class_named(meaning.name) and not codebase.is_implemented(meaning.name)
    if isinstance(target.node, Literal) and names_class:
        meaning = Global(meaning.name)
    is_in_playground = isinstance(meaning, Global) and variables.is_playground_variable(code, meaning.name)
    if code and (isinstance(meaning, Local) or is_in_playground):
        variables.check_sound(plan, document, code)
    elif isinstance(meaning, Selector):
        selectors.check_renamable(plan, meaning.name)
    else:
        classes.check_own_class(plan, meaning.owner if isinstance(meaning, VariableInfo) else meaning.name)
    return target._replace(meaning=meaning)


def rename(plan: Plan, document: Document, target: Target, typed: str) -> None:
    """Fill the plan with the edits that give the name `typed` to what `renamable_at` found."""
    old, new, code = target.meaning.name, typed.strip(), target.code
    if isinstance(target.meaning, Selector):
        new = selectors.new_selector(old, new, target)
    match target.meaning:
        case _ if new == old:
            pass
        case Local() as local if code:
            variables.rename_local(plan, document, code, local, new)
        case Global() if code and variables.is_playground_variable(code, old):
            variables.rename_playground_variable(plan, document, code, old, new)
        case VariableInfo() as variable:
            variables.rename_variable(plan, variable, new)
        case Global():
            classes.rename_class(plan, old, new)
        case Selector():
            selectors.rename_selector(plan, old, new)
    plan.check_files(selector_parts(new)[0])
    plan.new_name = new
