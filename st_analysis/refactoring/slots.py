"""The slots of one side of a class, and whether it may have one more."""

from collections.abc import Collection

from st_analysis.index.summary import Behavior
from st_analysis.model.codebase import SLOTS_OF_CLASSES
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.names import free_variable_name
from st_analysis.refactoring.project import ClassFile, Project
from st_analysis.refactoring.reflection import check_slots_not_inspected
from st_source.tonel.definition import Slot

_LAYOUTS_WITH_SLOTS = ("normal", "variable", "weak", "ephemeron")


def slots_key(behavior: Behavior) -> str:
    return "classInstVars" if behavior.is_class_side else "instVars"


def slots_of(file: ClassFile, behavior: Behavior) -> list[Slot]:
    return file.definition.class_slots if behavior.is_class_side else file.definition.slots


def free_slot_name(project: Project, behavior: Behavior, base: str, *, apart_from: tuple[str, int]) -> str:
    """`base`, with a number if the class or an heir has that name, but for the temporary `apart_from`."""
    codebase, taken = project.codebase, set[str]()
    for member in (behavior._replace(name=each) for each in codebase.family(behavior.name)):
        taken.update(codebase.variables(member))
        for document in map(project.read, codebase.paths_of(member.name)):
            for code in (each for each in document.all_code(holding=base) if each.behavior == member):
                uses = [each.declaration for each in code.scopes.locals] + code.scopes.free
                taken.update(each.name for each in uses if (document.path, each.start) != apart_from)
    return free_variable_name(project, behavior, base, taken)


def check_new_slot(
    project: Project,
    file: ClassFile,
    behavior: Behavior,
    name: str,
    *,
    given_up_by: Collection[str] = (),
    apart_from: tuple[str, int] | None = None,
) -> None:
    """The classes `given_up_by` lose their slot of that name, and the temporary `apart_from` goes too."""
    codebase, where = project.codebase, (file.document, file.definition.span[0])
    family = codebase.family(behavior.name)
    if not codebase.knows_all_variables(behavior):
        reason = f"Until Pharo has run once, it is not known whether {behavior} inherits a slot '{name}'."
        raise Refusal(reason, *where)
    if behavior.is_class_side and name in SLOTS_OF_CLASSES:
        raise Refusal(f"Every class has a slot '{name}' already.", *where)
    for member in sorted(family):
        other = codebase.variables(behavior._replace(name=member)).get(name)
        if other and other.owner not in given_up_by:
            raise Refusal(f"{other.owner} has a {other.kind} '{name}' already.", *where)
        paths = codebase.paths_of(member)
        for document in map(project.read, paths):
            definition = document.tonel.definition if document.tonel else None
            if definition and not behavior.is_class_side and definition.layout not in _LAYOUTS_WITH_SLOTS:
                raise Refusal(
                    f"A class of the type {definition.layout} has no slots.", document, definition.span[0]
                )
            for code in (
                each
                for each in document.all_code(holding=name)
                if each.behavior == (member, behavior.is_class_side)
            ):
                uses = [each.declaration for each in code.scopes.locals] + ([] if other else code.scopes.free)
                for use in (
                    each for each in uses if each.name == name and (document.path, each.start) != apart_from
                ):
                    raise Refusal(
                        f"This '{name}' would clash with the slot. Rename it first.", document, use.start
                    )
    check_slots_not_inspected(project, family)
