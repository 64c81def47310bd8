"""Code that is reached, or that looks at other code, without naming it in a send or a variable."""

import re

from st_analysis.index.summary import Behavior
from st_analysis.model.sunit import is_abstract, is_test_class
from st_analysis.model.targets import receiver_of
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.names import is_everyday_selector
from st_analysis.refactoring.project import ClassFile, MethodFile, Project
from st_analysis.refactoring.uses import (
    Use,
    definition_naming,
    literals_spelt,
    nodes_near,
    references_to,
    text_of,
)
from st_source.syntax.lexer import arity, is_identifier
from st_source.syntax.nodes import Message, walk

# The library sends these to whatever it is given.
_PROTOCOL = """
    do: value: value:value: cull: cull:cull: next next: nextPut: nextPutAll: atEnd peek contents close flush
    add: isEmpty key name negated handles: putOn: asStringOn: adaptToNumber:andSend: finalize
"""
_ASKS_A_CLASS = re.compile(
    r"isKindOf:|isMemberOf:|inheritsFrom:|includesBehavior:|on:do:|should(nt)?:raise:.*|==?"
)
_LISTS_SUBCLASSES = re.compile(r"(?:all|withAll)?[sS]ubclasses(?:Do:)?")


def library_method_above(project: Project, behavior: Behavior, selector: str) -> str | None:
    """Why a method of this class would be taken for one of the library's, if it would."""
    codebase = project.codebase
    owner = codebase.class_named(behavior.name)
    names = sorted(codebase.family(behavior.name)) if owner and owner.is_trait else [behavior.name]
    lineage = {each for name in names for each in codebase.lookup_order(behavior._replace(name=name))}
    lineage |= {each._replace(name=trait) for each in lineage for trait in codebase.with_traits(each.name)}
    for other in codebase.implementors(selector):
        if not other.path and other.behavior in lineage and other.behavior != behavior:
            return f"overrides {other}"
    if is_everyday_selector(project, behavior, selector):
        return "overrides a method of Pharo's"
    above = (
        trait for name in names for each in codebase.lineage(name) for trait in codebase.with_traits(each)
    )
    outside = [
        each for each in above if not _is_own_class(project, each) and each not in ("Object", "ProtoObject")
    ]
    if not codebase.library.is_pharo and outside:
        return f"may override a method of {outside[0]}, which is not known until Pharo has run once"
    return None


def _is_own_class(project: Project, name: str) -> bool:
    definition = project.codebase.class_named(name)
    return bool(definition and definition.path)


def check_not_collected(project: Project, method: MethodFile) -> None:
    """Refuses a method that the system finds by where it is: a test, an initializer, one with a pragma."""
    selector, behavior = method.method.selector, method.behavior
    if method.code.tree.pragmas:
        raise method.refusal(f"{method.label} has a pragma, by which other code may find it.")
    is_test = selector.startswith("test") and not arity(selector) and not behavior.is_class_side
    if is_test and any(
        is_test_class(project.codebase, each) for each in project.codebase.family(behavior.name)
    ):
        raise method.refusal(f"{method.label} is a test, and other tests would run.")
    if (behavior.is_class_side and selector == "initialize") or behavior.name.startswith(
        ("BaselineOf", "Manifest")
    ):
        raise method.refusal(f"Pharo itself sends #{selector} to {behavior.name}.")


def unseen_caller(project: Project, method: MethodFile) -> Refusal | None:
    """Why the method may be run by something else than the project's sends of its selector."""
    selector = method.method.selector
    try:
        check_not_collected(project, method)
    except Refusal as refusal:
        return refusal
    if reason := library_method_above(project, method.behavior, selector):
        return method.refusal(f"The library may send #{selector}: {method.label} {reason}.")
    if is_sent_to_anything(selector):
        return method.refusal(f"The library sends #{selector} to objects that it is given.")
    if place := definition_naming(project, selector):
        return Refusal(f"This definition names #{selector}.", *place)
    getter = [selector[:-1]] if arity(selector) == 1 else []  # as in `#name asMutator`
    for use in (each for name in [selector, *getter] for each in literals_spelt(project, name)):
        if not use.is_in(method) and not _is_mere_text(use, selector):
            return use.refusal(f"#{selector} may be performed by this name.")
    for use in pieces_of_names(project, selector):
        return use.refusal(f"#{selector} may be put together from this text, and performed.")
    return None


def is_sent_to_anything(selector: str) -> bool:
    """Whether the library sends it to objects of any class, as sorting does with `<=`."""
    return not is_identifier(selector[0]) or selector in _PROTOCOL.split()


def _is_mere_text(use: Use, selector: str) -> bool:
    """A string is not taken for a setter's name: too many are."""
    return getattr(use.node, "kind", "") == "string" and text_of(use.node) != selector


def pieces_of_names(project: Project, name: str) -> list[Use]:
    """Texts that begin or end the name, in methods that make symbols."""
    found = ((each, text_of(each.node) or "") for each in nodes_near(project, "asSymbol"))
    return [each for each, text in found if len(text) > 2 and (name.startswith(text) or name.endswith(text))]


def check_class_not_named(project: Project, name: str, own_paths: list[str]) -> None:
    for use in [*literals_spelt(project, name), *pieces_of_names(project, name)]:
        if use.document.path not in own_paths:
            raise use.refusal(f"{name} may be looked up by this name.")


def check_not_listed(project: Project, superclass: str | None, what: str) -> None:
    """Refuses if code asks this class, or one above it, for its subclasses.

    Code that is given the class to ask is taken to be given one of the project's.
    """
    codebase = project.codebase
    above = codebase.lineage(superclass) if superclass else []
    for use in nodes_near(project, "ubclasses"):
        if isinstance(use.node, Message) and _LISTS_SUBCLASSES.fullmatch(use.node.selector):
            receiver = receiver_of(codebase, use.code, use.node.receiver)
            if receiver.behavior.name in above if receiver else any(_is_own_class(project, e) for e in above):
                raise use.refusal(f"This code goes through subclasses, and {what}.")


def check_has_no_instances(project: Project, file: ClassFile) -> None:
    """Refuses unless only subclasses of the class can receive messages, as far as the project shows."""
    name, codebase = file.definition.name, project.codebase
    if is_test_class(codebase, name) and not is_abstract(codebase, name):
        raise Refusal(f"SUnit makes instances of {name} itself.", file.document, file.definition.span[0])
    for code in (each for each in file.document.all_code() if each.behavior == (name, True)):
        if code.tree.pragmas or code.tree.selector == "initialize":
            reason = (
                f"Pharo sends #{code.tree.selector} to {name} itself, so it may have instances of its own."
            )
            raise Refusal(reason, file.document, code.tree.start)
    for use in references_to(project, name):
        parent = next(each for each in walk(use.code.tree) if use.node in each.children())
        is_operand = isinstance(parent, Message) and use.node in parent.arguments
        selector = parent.selector if isinstance(parent, Message) else ""
        if not (_ASKS_A_CLASS if is_operand else _LISTS_SUBCLASSES).fullmatch(selector):
            raise use.refusal(f"{name} itself is used here, so it may have instances of its own.")
    check_class_not_named(project, name, [])
    check_not_listed(project, file.definition.superclass, f"may make instances of {name}")


def check_slots_not_inspected(project: Project, names: set[str]) -> None:
    """Refuses if code asks for the slots of one of these classes: their number or order would change."""
    lineage = {each for name in names for each in project.codebase.lineage(name)}
    for use in (each for text in ("nstVar", "instSize", "lots") for each in nodes_near(project, text)):
        if isinstance(use.node, Message) and re.search(
            r"[iI]nstVar(?:s|At|Names)|^instSize|^(?:allS|s)lots$", use.node.selector
        ):
            is_own = use.code.behavior and use.code.behavior.name in lineage
            if is_own or any(each.name in names for each in use.code.scopes.free):
                raise use.refusal(
                    f"#{use.node.selector} may depend on which slots there are, or on their order."
                )
