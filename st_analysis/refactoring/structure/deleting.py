"""Deletes a method, a variable or a class, if nothing can miss it."""

from st_analysis.index.summary import Behavior
from st_analysis.model.sunit import is_test_class, tests_of
from st_analysis.model.targets import Global
from st_analysis.refactoring.change import Change, Refusal, Withdrawn
from st_analysis.refactoring.code.tree import is_named
from st_analysis.refactoring.definitions import set_properties, take_out
from st_analysis.refactoring.packages import BASELINE
from st_analysis.refactoring.project import MethodFile, Project, sound_file, sound_method
from st_analysis.refactoring.reflection import (
    check_class_not_named,
    check_not_listed,
    check_slots_not_inspected,
    unseen_caller,
)
from st_analysis.refactoring.signatures.implementors import withdrawn_method
from st_analysis.refactoring.uses import references_to, sends_that_may_run, uses_of_variable
from st_source.syntax.nodes import Message, Return, Variable


def delete_method(project: Project, method: MethodFile) -> Change:
    """One that only passes the message on to super may have senders."""
    change = Change(f"Delete {method.label}")
    if not _only_forwards_to_super(project, method):
        for use in sends_that_may_run(project, method):
            if not use.is_in(method):
                raise use.refusal(f"This send may run {method.label}.")
        if refusal := unseen_caller(project, method):
            raise refusal
        change.withdrawn.append(withdrawn_method(project, method))
    take_out(change.edits, [method])
    return change


def _only_forwards_to_super(project: Project, method: MethodFile) -> bool:
    tree, behavior = method.code.tree, method.behavior
    owner = project.codebase.class_named(behavior.name)
    is_plain = (
        owner and owner.path and not (owner.is_trait or owner.traits or owner.class_traits or tree.pragmas)
    )
    if (
        not is_plain
        or tree.selector.startswith("test")
        or (behavior.is_class_side and tree.selector == "initialize")
    ):
        return False
    match tree.body.statements:
        case [Return(value=Message() as send)] if send.selector == tree.selector and is_named(
            send.receiver, "super"
        ):
            names = [each.name if isinstance(each, Variable) else None for each in send.arguments]
            return names == [each.name for each in tree.parameters]
    return False


def delete_variable(project: Project, behavior: Behavior, name: str) -> Change:
    file, variable = project.class_file(behavior.name), project.variable_named(behavior, name)
    for use in uses_of_variable(project, variable):
        raise use.refusal(f"'{name}' is used here.")
    definition = file.definition
    key, slots = {
        "slot": ("instVars", definition.slots),
        "class slot": ("classInstVars", definition.class_slots),
    }.get(variable.kind, ("classVars", definition.class_variables))
    if key != "classVars":
        check_slots_not_inspected(project, project.codebase.family(behavior.name))
    if "=>" in (slot := next(each for each in slots if each.name == name)).definition:
        raise Refusal(f"'{name}' is a special slot, which may act by itself.", file.document, slot.span[0])
    change = Change(f"Delete the {variable.kind} '{name}' of {behavior.name}")
    set_properties(change.edits, file, {key: [each.definition for each in slots if each is not slot]})
    change.withdrawn.append(Withdrawn(variable))
    return change


def delete_class(project: Project, name: str) -> Change:
    """With the methods that other packages add to it."""
    codebase, file = project.codebase, project.class_file(name)
    paths, where = codebase.paths_of(name), (file.document, file.definition.span[0])
    if heirs := codebase.heirs(name):
        raise Refusal(
            f"{heirs[0].name} {'uses' if file.definition.kind == 'Trait' else 'inherits from'} {name}.",
            *where,
        )
    if name.startswith((BASELINE, "Manifest")) or (
        is_test_class(codebase, name) and tests_of(codebase, name)
    ):
        raise Refusal(f"Pharo's own tools find {name} and run it.", *where)
    for use in references_to(project, name):
        if use.document.path not in paths:
            raise use.refusal(f"{name} is used here.")
    for path, span in codebase.global_references(name):
        if path not in paths:
            raise Refusal(f"This definition names {name}.", project.read(path), span[0])
    check_class_not_named(project, name, paths)
    check_not_listed(project, file.definition.superclass, f"would miss {name}")
    change = Change(f"Delete {name}")
    for document in map(project.read, paths):
        for each in sound_file(document).tonel.methods:
            method = sound_method(document, document.code_of(each))
            if each.class_name != name:
                raise method.refusal(f"{method.label} is in a file of {name}. Move it first.")
            if method.code.tree.pragmas or (each.is_class_side and each.selector == "initialize"):
                raise method.refusal(f"{method.label} may make {name} known to other code.")
        change.edits.remove(document.path)
    change.withdrawn.append(Withdrawn(Global(name)))
    return change
