"""The files of the classes above and below a class."""

from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.project import ClassFile, Project


def superclass_file(project: Project, file: ClassFile) -> ClassFile:
    definition = file.definition
    above = project.codebase.class_named(definition.superclass or "")
    if definition.kind != "Class" or not (above and above.path):
        reason = f"{definition.name} has no superclass in the project. Extract one first."
        raise Refusal(reason, file.document, definition.span[0])
    return project.class_file(above.name)


def subclass_files(project: Project, file: ClassFile) -> list[ClassFile]:
    definition = file.definition
    heirs = project.codebase.heirs(definition.name)
    if definition.kind != "Class" or not heirs:
        raise Refusal(f"{definition.name} has no subclass.", file.document, definition.span[0])
    if unsaved := [each.name for each in heirs if not each.path]:
        raise Refusal(
            f"Its subclass {unsaved[0]} is in no file of the project.", file.document, definition.span[0]
        )
    return [project.class_file(each.name) for each in heirs]
