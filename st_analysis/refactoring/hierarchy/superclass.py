"""Puts a new class between some classes and their superclass, and pulls up what they have in common."""

import contextlib
import os
from collections.abc import Sequence
from itertools import count

from st_analysis.edits import Edits
from st_analysis.index.summary import Behavior
from st_analysis.model.sunit import is_abstract, is_test_class, tests_of
from st_analysis.refactoring.change import Change, NewName, Refusal
from st_analysis.refactoring.definitions import set_properties
from st_analysis.refactoring.draft import Draft
from st_analysis.refactoring.hierarchy.methods import are_equal, pull_up_method
from st_analysis.refactoring.hierarchy.slots import pull_up_slot
from st_analysis.refactoring.packages import BASELINE, package_of
from st_analysis.refactoring.project import ClassFile, Project
from st_analysis.refactoring.reflection import check_not_listed
from st_analysis.refactoring.slots import slots_of
from st_analysis.refactoring.uses import references_to, sends_of
from st_source.syntax.lexer import is_identifier
from st_source.tonel.patch import properties_in
from st_source.tonel.writer import MethodText, Property, Style, file_text


def extract_superclass(project: Project, class_names: Sequence[str], name: str | None = None) -> Change:
    """It goes into the first class's package. Of one class alone it takes nothing over."""
    files = [project.class_file(each) for each in dict.fromkeys(class_names)]
    first = files[0]
    name = name or _free_name(project, f"Abstract{first.definition.name}")
    _check_name(project, name, first)
    _check_classes(project, files, name)
    edits = Edits()
    for file in files:
        set_properties(edits, file, {"superclass": name})
    path = os.path.join(os.path.dirname(first.document.path), f"{name}.class.st")
    draft = Draft(project)
    draft.apply(edits.create(path, _new_file(project, files, name)))
    for side in (False, True) if len(files) > 1 else ():
        _pull_up_common(draft, [Behavior(each.definition.name, side) for each in files])
    change = Change(f"Extract superclass {name}", draft.edits())
    for _, span, text in change.edits.replacements(first.document.path):
        if "superclass" in text and (offset := text.find(name, text.index("superclass"))) >= 0:
            change.new_name = NewName(first.document.path, span, offset)
            break
    return change


def _free_name(project: Project, base: str) -> str:
    names = (base + str(number) * (number > 1) for number in count(1))
    return next(each for each in names if not project.codebase.is_global(each))


def _check_name(project: Project, name: str, first: ClassFile) -> None:
    if not is_identifier(name) or not name[0].isupper():
        raise Refusal(f"'{name}' cannot name a class: use letters and digits, and a capital first.")
    if project.codebase.is_global(name) or project.codebase.paths_of(name):
        raise Refusal(f"There is a class or global named {name} already. Choose another name.")
    for use in references_to(project, name):
        raise use.refusal(f"{name} means something else here. Choose another name.")
    # Names that differ only in case are one file on macOS and Windows.
    for each in os.listdir(os.path.dirname(first.document.path)):
        if each.lower() == f"{name}.class.st".lower():
            raise Refusal(f"The file {each} is in the way. Choose another name.")


def _check_classes(project: Project, files: list[ClassFile], name: str) -> None:
    first, plan = files[0].definition, project.load_plan()
    home = package_of(project, files[0].document.path)
    for document, _, definition in files:
        package = package_of(project, document.path)
        if (
            definition.kind != "Class"
            or definition.superclass is None
            or definition.name.startswith((BASELINE, "Manifest"))
        ):
            raise Refusal(f"{definition.name} cannot have another superclass.", document, definition.span[0])
        if definition.superclass != first.superclass:
            reason = f"{definition.name} and {first.name} have different superclasses."
            raise Refusal(reason, document, definition.span[0])
        if plan and package in plan.needs and not plan.requires(package, home):
            reason = (
                f"{name} would be in {home}, the first class's package, which {package} does not require."
            )
            raise Refusal(reason, document, definition.span[0])
    check_not_listed(project, first.superclass, f"would meet {name}")
    family = set().union(*(project.codebase.family(each.definition.name) for each in files))
    for use in sends_of(project, "superclass"):
        is_own = use.code.behavior and use.code.behavior.name in {
            *family,
            *project.codebase.lineage(first.name),
        }
        if is_own or any(each.name in family for each in use.code.scopes.free):
            raise use.refusal(f"This may ask for the superclass, which would be {name}.")


def _new_file(project: Project, files: list[ClassFile], name: str) -> str:
    first, codebase = files[0], project.codebase
    superclass, methods = first.definition.superclass or "Object", []
    properties: dict[str, Property] = {"name": name, "superclass": superclass}
    properties |= {
        key: value
        for key, value in properties_in(first.definition).items()
        if key in ("category", "package", "tag")
    }
    if first.definition.layout != "normal" and all(
        e.definition.layout == first.definition.layout for e in files
    ):
        properties["type"] = first.definition.layout
    if is_test_class(codebase, first.definition.name):
        # SUnit runs inherited tests only below an abstract class, or in a class that has none of its own.
        if tests_of(codebase, superclass) and not is_abstract(codebase, superclass):
            reason = f"{first.definition.name} would begin to run the tests of {superclass}."
            raise Refusal(reason, first.document, first.definition.span[0])
        source = f"isAbstract\r\r\t^ self == {name} or: [ super isAbstract ]"
        methods.append(MethodText(name, True, "isAbstract", "testing", source))
    return file_text("Class", properties, "", methods, Style.of(first.tonel))


def _pull_up_common(draft: Draft, behaviors: list[Behavior]) -> None:
    """What cannot be pulled up safely stays where it is."""
    first, *others = behaviors
    slots = [[each.name for each in slots_of(draft.project.class_file(b.name), b)] for b in behaviors]
    for name in (each for each in slots[0] if all(each in names for names in slots)):
        with contextlib.suppress(Refusal):
            draft.apply(pull_up_slot(draft.project, first, name).edits)
    selectors = [draft.project.codebase.own_methods(each) for each in behaviors]
    for selector in (each for each in selectors[0] if all(each in known for known in selectors)):
        with contextlib.suppress(Refusal):
            project = draft.project
            method = project.method_named(first, selector)
            if all(are_equal(project, method, project.method_named(each, selector)) for each in others):
                draft.apply(pull_up_method(project, method, is_new_class=True).edits)
