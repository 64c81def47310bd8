"""Whether code may move to another package, so that each group of the baseline still loads and works."""

import os
from collections.abc import Iterable

from st_analysis.model.document import Document
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.project import Project
from st_source.files.layout import package_folders, source_files
from st_source.syntax.nodes import Node, Variable, walk

BASELINE = "BaselineOf"


def package_of(project: Project, path: str) -> str:
    return project.sources.package_of(path) or os.path.basename(os.path.dirname(path))


def package_of_class(project: Project, name: str) -> str | None:
    """None for a class of the library."""
    definition = project.codebase.class_named(name)
    return package_of(project, definition.path) if definition and definition.path else None


def package_folder(project: Project, package: str) -> str:
    """The real folder of a package that the project has."""
    if package not in package_names(project):
        raise Refusal(f"The project has no package {package}. It has: {', '.join(package_names(project))}.")
    return os.path.realpath(project.sources.folder_of(package))


def package_names(project: Project) -> list[str]:
    return sorted(each.name for each in package_folders(project.sources.path) if source_files(each.path))


def check_target(project: Project, old: str, new: str) -> None:
    """That code of the one package is loaded as before, if it is in the other."""
    plan = project.load_plan()
    if BASELINE in (old[: len(BASELINE)], new[: len(BASELINE)]):
        raise Refusal(
            "Metacello loads a baseline's package on its own, so no code moves into it or out of it."
        )
    if plan is None and any(each.startswith(BASELINE) for each in package_names(project)):
        raise Refusal(
            "It cannot be told from the baseline's text which packages need which. Move it by hand."
        )
    if plan and old in plan.needs and new not in plan.needs:
        raise Refusal(f"The baseline does not load {new}. Declare it there first.")
    if plan and (old in plan.loaded) != (new in plan.loaded):
        loaded, other = (old, new) if old in plan.loaded else (new, old)
        raise Refusal(f"The baseline loads {loaded} by default, but not {other}.")


def check_users(project: Project, old: str, new: str, users: Iterable[tuple[Document, int]]) -> None:
    """That a package which had the code at hand still has it."""
    plan = project.load_plan()
    for document, offset in users if plan else ():
        user = package_of(project, document.path)
        if plan and document.tonel and plan.requires(user, old) and not plan.requires(user, new):
            reason = f"{user} needs it here, and does not require {new}. Add that to the baseline first."
            raise Refusal(reason, document, offset)


def check_sees(project: Project, name: str, document: Document, offset: int, new: str) -> None:
    """That the code at this place will have the class at hand in the package `new`, as it has now."""
    plan, home = project.load_plan(), package_of_class(project, name)
    old = package_of(project, document.path)
    if plan and home and new in plan.needs and plan.requires(old, home) and not plan.requires(new, home):
        reason = f"This needs {name}, but {new} does not require {home}. Add that to the baseline first."
        raise Refusal(reason, document, offset)


def check_sees_classes(
    project: Project, code: Node, document: Document, new: str, apart_from: str = ""
) -> None:
    for each in walk(code):
        if isinstance(each, Variable) and each.name[0].isupper() and each.name != apart_from:
            check_sees(project, each.name, document, each.start, new)


def check_loads_first(
    project: Project, first: str | None, then: str, document: Document, offset: int
) -> None:
    """For a definition at this place, which will be in `then` and cannot load without the package `first`."""
    plan = project.load_plan()
    if (
        plan
        and first in plan.order
        and then in plan.order
        and plan.order.index(first) > plan.order.index(then)
    ):
        reason = (
            f"This could not load: the baseline loads {first} after {then}. Make {then} require it first."
        )
        raise Refusal(reason, document, offset)
