"""Pulls a method up to the superclass, and pushes one down to the subclasses."""

from st_analysis.edits import Edits
from st_analysis.index.summary import Behavior
from st_analysis.model.targets import meaning_of
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.code.effects import is_abstract
from st_analysis.refactoring.code.tree import is_named
from st_analysis.refactoring.definitions import copy_of, place_method, take_out
from st_analysis.refactoring.hierarchy.relatives import subclass_files, superclass_file
from st_analysis.refactoring.names import catches_unknown_messages
from st_analysis.refactoring.packages import check_loads_first, check_sees_classes, package_of
from st_analysis.refactoring.project import ClassFile, MethodFile, Project
from st_analysis.refactoring.reflection import (
    check_has_no_instances,
    check_not_collected,
    library_method_above,
)
from st_analysis.refactoring.uses import literals_spelt, sends_of
from st_source.syntax.meaning import meaning_of as facts_of
from st_source.syntax.nodes import Message, walk


def pull_up_method(project: Project, method: MethodFile, *, is_new_class: bool = False) -> Change:
    """The equal methods of its siblings go too. No object that understood the message runs other code.

    With `is_new_class`, the superclass has no instances, and each of its subclasses has an equal method.
    """
    codebase, selector = project.codebase, method.method.selector
    above = superclass_file(project, project.class_file(method.behavior.name))
    target = method.behavior._replace(name=above.definition.name)
    check_not_collected(project, method)
    if is_new_class and selector in codebase.own_methods(target):
        raise method.refusal(f"{target} has its own #{selector}.")
    replaced = None if is_new_class else _replaced_above(project, method, target)
    _check_fits(project, method, target)
    change, leaving = Change(f"Pull #{selector} up to {target}"), [method]
    for sibling in codebase.heirs(target.name):
        twin = codebase.own_methods(target._replace(name=sibling.name)).get(selector)
        if twin and twin.path and sibling.name != method.behavior.name:
            other = project.method_file(twin)
            leaving += [other] if are_equal(project, method, other) else []
    for each in leaving:
        if _trait_with(project, each.behavior, selector):
            raise each.refusal(f"{each.behavior} would then have #{selector} from a trait.")
    if is_new_class:
        _check_not_skipped(project, leaving, selector)
    if replaced:
        leaving.append(replaced)
    _put(project, change.edits, method, above, replaced)
    take_out(change.edits, leaving)
    return change


def _check_not_skipped(project: Project, leaving: list[MethodFile], selector: str) -> None:
    """A send to super in one of these classes passes over its method, and would find that one class up."""
    names = {trait for each in leaving for trait in project.codebase.with_traits(each.behavior.name)}
    for use in sends_of(project, selector):
        is_there = use.code.behavior and use.code.behavior.name in names
        is_to_super = isinstance(use.node, Message) and is_named(use.node.receiver, "super")
        if is_there and is_to_super and not any(map(use.is_in, leaving)):
            raise use.refusal(f"This send to super would run the #{selector} that it now passes over.")


def _replaced_above(project: Project, method: MethodFile, target: Behavior) -> MethodFile | None:
    """The superclass's own method of that name, which is abstract or equal."""
    codebase, selector = project.codebase, method.method.selector
    inherited = codebase.lookup(target, selector)
    if inherited and inherited.path:
        other = project.method_file(inherited)
        if not (
            is_abstract(other.code.tree) or (other.behavior == target and are_equal(project, method, other))
        ):
            raise other.refusal(f"Objects that now run {other.label} would run {method.label} instead.")
        return other if other.behavior == target else None
    if reason := library_method_above(project, target, selector):
        raise method.refusal(f"In {target} it {reason}, for all the other subclasses too.")
    if catcher := catches_unknown_messages(project, target):
        raise method.refusal(f"#{selector} may now end in {catcher}, and would no longer.")
    for use in literals_spelt(project, selector):
        sends = (each.selector for each in walk(use.code.tree) if isinstance(each, Message))
        if not {"respondsTo:", "canUnderstand:", "includesSelector:"}.isdisjoint(sends):
            raise use.refusal(f"This asks who understands #{selector}, and more objects would.")
    return None


def push_down_method(project: Project, method: MethodFile) -> Change:
    """To each subclass that inherits it."""
    codebase, selector, behavior = project.codebase, method.method.selector, method.behavior
    file = project.class_file(behavior.name)
    below = subclass_files(project, file)
    check_not_collected(project, method)
    if behavior.is_class_side and (reason := library_method_above(project, behavior, selector)):
        raise method.refusal(f"The library may send #{selector} to {behavior.name} itself: it {reason}.")
    check_has_no_instances(project, file)
    names = {trait for each in below for trait in codebase.with_traits(each.definition.name)}
    for use in sends_of(project, selector):
        is_below = use.code.behavior and use.code.behavior.name in names
        if is_below and isinstance(use.node, Message) and is_named(use.node.receiver, "super"):
            raise use.refusal(f"This send to super needs #{selector} in {behavior}.")
    heirs = [
        each
        for each in below
        if selector not in codebase.methods(behavior._replace(name=each.definition.name))
    ]
    if not heirs:
        raise method.refusal(f"Each subclass has its own #{selector}. Delete this one instead.")
    change = Change(f"Push #{selector} down to {', '.join(each.definition.name for each in heirs)}")
    for heir in heirs:
        _check_fits(project, method, behavior._replace(name=heir.definition.name))
        _put(project, change.edits, method, heir)
    take_out(change.edits, [method])
    return change


def _check_fits(project: Project, method: MethodFile, target: Behavior) -> None:
    """That its variables and its sends to super mean the same in the other class."""
    codebase, code, selector = project.codebase, method.code, method.method.selector
    here, there = codebase.variables(method.behavior), codebase.variables(target)
    for variable in code.scopes.free:
        if (old := here.get(variable.name)) != (new := there.get(variable.name)):
            remedy = " Pull that up first." if old and "slot" in old.kind and not new else ""
            meaning = f"a {old.kind} of {old.owner}" if old else "a global"
            reason = f"'{variable.name}' is {meaning}, and would not be that in {target}.{remedy}"
            raise method.refusal(reason, variable.start)
    for local in code.scopes.locals:
        if local.name in there and local.name not in here:
            reason = f"'{local.name}' would hide a variable of {target}. Rename it first."
            raise method.refusal(reason, local.declaration.start)
    is_upwards = target.name in codebase.lineage(method.behavior.name)
    passed = codebase.methods(target if is_upwards else method.behavior)
    uncovers_trait = _trait_with(project, method.behavior, selector)
    for send in (each for each in walk(code.tree) if isinstance(each, Message)):
        is_itself = send.selector == selector and not is_upwards and not uncovers_trait
        if is_named(send.receiver, "super") and send.selector in passed and not is_itself:
            raise method.refusal(f"In {target}, super {send.selector} would run another method.", send.start)


def _trait_with(project: Project, behavior: Behavior, selector: str) -> bool:
    traits = project.codebase.with_traits(behavior.name)[1:]
    return any(selector in project.codebase.methods(behavior._replace(name=each)) for each in traits)


def are_equal(project: Project, method: MethodFile, other: MethodFile) -> bool:
    """So that nothing is lost with the other: its code, its package and its comments are the method's too."""
    comments = {each.text for each in method.code.tree.comments}
    codebase, pairs = project.codebase, zip(method.code.scopes.free, other.code.scopes.free, strict=False)
    return (
        facts_of(method.code.tree) == facts_of(other.code.tree)
        and all(each.text in comments for each in other.code.tree.comments)
        and _extension_package(project, method) == _extension_package(project, other)
        and all(meaning_of(codebase, method.code, a) == meaning_of(codebase, other.code, b) for a, b in pairs)
    )


def _extension_package(project: Project, method: MethodFile) -> str | None:
    return None if method.document.definition else package_of(project, method.document.path)


def _put(
    project: Project, edits: Edits, method: MethodFile, file: ClassFile, replaced: MethodFile | None = None
) -> None:
    """An extension stays in its package."""
    name, home = file.definition.name, package_of(project, file.document.path)
    package, start = _extension_package(project, method) or home, method.method.header_start
    check_sees_classes(project, method.code.tree, method.document, package)
    check_loads_first(project, home, package, method.document, start)
    plan = project.load_plan()
    if plan and package in plan.needs and not plan.requires(package, home):
        raise method.refusal(f"{package} would extend {name}, but does not require {home}.")
    copy = copy_of(method, method.behavior._replace(name=name))
    if replaced and is_abstract(replaced.code.tree):
        known = {each.text for each in method.code.tree.comments}
        lost = [
            replaced.document.text[e.start : e.end]
            for e in replaced.code.tree.comments
            if e.text not in known
        ]
        copy = copy_of(method, method.behavior._replace(name=name), comments=lost)
    place_method(project, edits, copy, package, method.document)
