"""Pulls a slot up to the superclass, and pushes one down to the subclasses that use it."""

from st_analysis.index.summary import Behavior
from st_analysis.refactoring.change import Change, Refusal, Withdrawn
from st_analysis.refactoring.definitions import set_properties
from st_analysis.refactoring.hierarchy.relatives import subclass_files, superclass_file
from st_analysis.refactoring.project import ClassFile, Project
from st_analysis.refactoring.reflection import check_slots_not_inspected
from st_analysis.refactoring.slots import check_new_slot, slots_key, slots_of
from st_analysis.refactoring.uses import text_of, uses_of_variable
from st_source.tonel.definition import Slot


def pull_up_slot(project: Project, behavior: Behavior, name: str) -> Change:
    """Each class below the superclass that has a slot of this name gives it up."""
    file = project.class_file(behavior.name)
    slot, above = _slot(project, file, behavior, name), superclass_file(project, file)
    target, codebase = behavior._replace(name=above.definition.name), project.codebase
    change, owners = Change(f"Pull '{name}' up to {target}"), []
    for member in sorted(codebase.family(target.name) - {target.name}):
        variable = codebase.variables(behavior._replace(name=member)).get(name)
        if variable and variable.owner == member:
            owner = project.class_file(member)
            other = _slot(project, owner, behavior._replace(name=member), name)
            if other.definition.split() != slot.definition.split():
                raise Refusal(f"{member} has another kind of slot '{name}'.", owner.document, other.span[0])
            owners.append(member)
            _set_slots(change, owner, behavior, without=other)
    check_new_slot(project, above, target, name, given_up_by=owners)
    _set_slots(change, above, behavior, added=slot)
    return change


def push_down_slot(project: Project, behavior: Behavior, name: str) -> Change:
    file, codebase = project.class_file(behavior.name), project.codebase
    slot, users = _slot(project, file, behavior, name), set()
    below = subclass_files(project, file)
    for use in uses_of_variable(project, project.variable_named(behavior, name)):
        user = use.code.behavior.name if use.code.behavior else ""
        if user == behavior.name or text_of(use.node):
            raise use.refusal(f"{behavior} may itself need '{name}' here.")
        users.update(codebase.lineage(user))
    targets = [each for each in below if each.definition.name in users]
    if not targets:
        raise Refusal(f"No subclass uses '{name}'. Delete it instead.", file.document, slot.span[0])
    check_slots_not_inspected(project, codebase.family(behavior.name))
    change = Change(f"Push '{name}' down to {', '.join(each.definition.name for each in targets)}")
    _set_slots(change, file, behavior, without=slot)
    for each in targets:
        _set_slots(change, each, behavior, added=slot)
    change.withdrawn.append(Withdrawn(project.variable_named(behavior, name)))
    return change


def _slot(project: Project, file: ClassFile, behavior: Behavior, name: str) -> Slot:
    variable = project.variable_named(behavior, name)
    if slot := next((each for each in slots_of(file, behavior) if each.name == name), None):
        return slot
    raise Refusal(
        f"'{name}' is a {variable.kind}, and only slots move.", file.document, file.definition.span[0]
    )


def _set_slots(
    change: Change, file: ClassFile, side: Behavior, *, without: Slot | None = None, added: Slot | None = None
) -> None:
    slots = [each for each in (*slots_of(file, side), added) if each and each is not without]
    set_properties(change.edits, file, {slots_key(side): [each.definition for each in slots]})
