"""Which methods of a selector change with it, and which must stay because the library may run them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.model.targets import Selector
from st_analysis.pacing import paced
from st_analysis.refactoring.change import Refusal, Withdrawn
from st_analysis.refactoring.names import is_everyday_selector
from st_analysis.refactoring.project import MethodFile, Project
from st_source.syntax.nodes import Message, Variable, walk
from st_source.syntax.parser import parse_method

_SERVER_PACKAGES = "Stlive-"

# Until Pharo has told us its library's names, these stand in for what is overridden below its classes.
_OF_TESTS = """
    setUp tearDown runCase performTest defaultTimeLimit expectedFailures resources isAbstract testSelectors
    shouldInheritSelectors testParameters suite buildSuite assert:equals: deny: fail skip should:raise:
"""
_OF_EXCEPTIONS = "messageText messageText: description signal signal: defaultAction isResumable return retry"


class Implementors(NamedTuple):
    selector: str
    changed: list[MethodInfo]
    kept: list[MethodInfo]
    """The library's, and those of the project that override one of them."""


def knows_library(codebase: Codebase) -> bool:
    """The embedded library is only a part of Pharo's. A project that defines Object is the library."""
    return codebase.library.is_pharo or "Object" in codebase.index.classes


def implementors_to_change(project: Project, selector: str, meant: Sequence[MethodInfo] = ()) -> Implementors:
    """Refuses if one of those that are `meant` must stay; with none, if all must."""
    codebase = project.codebase
    methods = [each for each in paced(codebase.implementors(selector)) if not _is_the_servers(codebase, each)]
    own, kept = [each for each in methods if each.path], [each for each in methods if not each.path]
    for method in kept:
        if (owner := codebase.class_named(method.class_name)) and owner.path:
            raise Refusal(
                f"{method} exists only in the image. Save it to a file (`stlive save --all`) first."
            )
    if not own:
        raise Refusal(f"No file of the project implements #{selector}, so there is no method to change.")
    ties = {each.key: tie for each in paced(own) if (tie := _tie_without_names(project, each))}
    pending = kept + [each for each in own if each.key in ties]
    lineages = {each.key: _lineages(codebase, each) for each in paced(own)}
    for other in paced(pending):  # It grows meanwhile.
        above_other = _lineage(codebase, other.behavior)
        for method in (each for each in own if each.key not in ties):
            if other.behavior in lineages[method.key]:
                ties[method.key] = f"overrides {other}"
            elif method.behavior in above_other:
                ties[method.key] = f"is overridden by {other}"
            else:
                continue
            pending.append(method)
    changed = [each for each in own if each.key not in ties]
    for method in meant or (own if not changed else ()):
        if not method.path:
            raise Refusal(f"This runs {method}, which is the library's. Only the project's code is changed.")
        if method.key in ties:
            reason = (
                f"{method} {ties[method.key]}, so the library may send #{selector} to it. The name must stay."
            )
            raise Refusal(reason, project.read(method.path), method.pattern_start)
    return Implementors(selector, changed, kept + [each for each in own if each.key in ties])


def unknown_ancestor(codebase: Codebase, method: MethodInfo) -> str | None:
    """A class or trait outside the project whose methods this one may override, for all that is known."""
    if knows_library(codebase):
        return None
    names = [trait for each in codebase.lineage(method.class_name) for trait in codebase.with_traits(each)]
    outside = (each for each in names if not ((found := codebase.class_named(each)) and found.path))
    name = next((each for each in outside if each not in ("Object", "ProtoObject")), None)
    return None if name is None or _stand_ins(name) else name


def check_library_sender(project: Project, found: Implementors, sender: MethodInfo, source: str) -> None:
    """Refuses if this method of the library, which has the selector, can come to run one of the project's."""
    codebase, selector = project.codebase, found.selector
    heirs = [each for each in found.changed if sender.behavior in _lineages(codebase, each)]
    if found.kept and not heirs:
        return
    for send in (each for each in walk(parse_method(source)) if isinstance(each, Message)):
        receiver = getattr(send.receiver, "target", send.receiver)
        is_to_self = isinstance(receiver, Variable) and receiver.name == "self"
        if send.selector == selector and (bool(heirs) if is_to_self else not found.kept):
            method = (heirs or found.changed)[0]
            why = "to its subclasses" if is_to_self else "although none of its classes implements it"
            reason = (
                f"The library's {sender} sends #{selector} {why}, so it may run {method}. The name must stay."
            )
            raise Refusal(reason, project.read(method.path), method.pattern_start)


def withdrawn_method(project: Project, method: MethodFile) -> Withdrawn:
    """For a method that goes, while any others of its selector stay."""
    selector = method.method.selector
    others = project.codebase.implementors(selector)
    gone = [each for each in others if each.behavior == method.behavior and each.path]
    found = Implementors(selector, gone, [each for each in others if not each.path])
    return Withdrawn(Selector(selector), check_library_source=partial(check_library_sender, project, found))


def _is_the_servers(codebase: Codebase, method: MethodInfo) -> bool:
    """Our own server shares the image, but its classes never meet the project's."""
    owner = codebase.class_named(method.class_name)
    return bool(owner and not owner.path and owner.package.startswith(_SERVER_PACKAGES))


def _lineage(codebase: Codebase, behavior: Behavior) -> set[Behavior]:
    order = codebase.lookup_order(behavior)
    return {each._replace(name=trait) for each in order for trait in codebase.with_traits(each.name)}


def _lineages(codebase: Codebase, method: MethodInfo) -> set[Behavior]:
    """All that share an instance with the method. For a trait's, those above the trait's users too."""
    owner = codebase.class_named(method.class_name)
    names = codebase.family(owner.name) if owner and owner.is_trait else [method.class_name]
    return set().union(*(_lineage(codebase, method.behavior._replace(name=each)) for each in names))


def _stand_ins(class_name: str) -> list[str]:
    if class_name == "TestCase":
        return _OF_TESTS.split()
    return _OF_EXCEPTIONS.split() if class_name in ("Error", "Exception") else []


def _tie_without_names(project: Project, method: MethodInfo) -> str | None:
    codebase, selector = project.codebase, method.selector
    if method.is_class_side and "PackageManifest" in codebase.lineage(method.class_name):
        return "is found by Pharo through its name"
    if knows_library(codebase):
        return None
    if is_everyday_selector(project, method.behavior, selector):
        return "overrides a method of Pharo's"
    if above := next(
        (each for each in codebase.lineage(method.class_name) if selector in _stand_ins(each)), None
    ):
        return f"overrides a method of {above}"
    code, owner = project.read(method.path).code_for(method), codebase.class_named(method.class_name)
    for node in walk(code.tree) if code and not (owner and owner.is_trait) else ():
        match node:
            case Message(receiver=Variable(name="super")) if node.selector == selector:
                if not codebase.lookup(method.behavior, selector, is_super=True):
                    return "overrides a method outside the project, as its send to super shows"
    return None
