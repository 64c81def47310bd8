"""Renames temporaries, arguments, playground variables, slots and class variables."""

from itertools import zip_longest

from st_analysis.edits import Doubt
from st_analysis.index.summary import Behavior, ClassInfo
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.document import Code, Document
from st_analysis.model.targets import Global, occurrences
from st_analysis.pacing import paced
from st_analysis.refactoring.change import Change, Refusal, Rename
from st_analysis.refactoring.project import Project
from st_analysis.refactoring.reflection import check_slots_not_inspected
from st_analysis.refactoring.uses import text_of, uses_of_variable
from st_analysis.renaming.texts import check_identifier, documents_naming, withdrawn_from_library
from st_source.syntax.nodes import Literal, LiteralArray, Message, Node, Span, Variable, walk
from st_source.syntax.scopes import Local

_REFLECTIVE = ("instVarNamed:", "readSlotNamed:", "writeSlotNamed:", "slotNamed:")


def slot_named_by(node: Node) -> Literal | None:
    """The argument of a send such as `instVarNamed: #total`."""
    if isinstance(node, Message) and node.selector.startswith(_REFLECTIVE):
        return node.arguments[0] if isinstance(node.arguments[0], Literal) else None
    return None


def rename_local(project: Project, document: Document, code: Code, local: Local, new: str) -> Change:
    change = Change(f"Rename '{local.name}' to '{new}'")
    if new == local.name:
        return change
    check_identifier(new, "variable")
    scope = local.owner
    for other in code.scopes.locals:
        if other.name == new and (_is_within(other.owner, scope) or _is_within(scope, other.owner)):
            where = project.place(document, other.declaration.start)
            raise Refusal(f"'{new}' is declared already ({where}). Choose another name.")
    if code.behavior and (hidden := project.codebase.variables(code.behavior).get(new)):
        raise Refusal(f"'{new}' would hide the {hidden.kind} of {hidden.owner}. Choose another name.")
    for use in code.scopes.free:
        if use.name == new and _is_within(use, scope):
            raise Refusal(
                f"'{new}' means something else at {project.place(document, use.start)}. Choose another name."
            )
    for variable in local.occurrences:
        change.edits.replace(document, (variable.start, variable.end), new)
    for send in (e for e in walk(scope) if isinstance(e, Message) and e.selector.startswith("ffiCall:")):
        # A parameter is the last word before a comma or a closing parenthesis. Others name types.
        arrays = [each.items for each in walk(send.arguments[0]) if isinstance(each, LiteralArray)][1:]
        for item, following in (pair for items in arrays for pair in zip_longest(items, items[1:])):
            if text_of(item) == local.name and (following is None or text_of(following) == ","):
                change.edits.replace(document, _name_in(document, item, local.name), new)
    return change


def _is_within(inner: Node, outer: Node) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def is_playground_variable(code: Code | None, name: str) -> bool:
    if code is None or code.method or name[0].isupper():
        return False
    return any(each.name == name and each in code.scopes.assigned for each in code.scopes.free)


def rename_playground_variable(
    project: Project, document: Document, code: Code, old: str, new: str
) -> Change:
    change = Change(f"Rename '{old}' to '{new}'")
    if new == old:
        return change
    check_identifier(new, "variable")
    if new[0].isupper():
        raise Refusal("A name with a capital would be a global. Begin it with a small letter.")
    if any(isinstance(node, Variable) and node.name == new for node in walk(code.tree)):
        raise Refusal(f"This script uses '{new}' already. Choose another name.")
    for occurrence in occurrences(project.codebase, document, Global(old)):
        change.edits.replace(document, occurrence.parts[0], new)
    return change


def rename_variable(project: Project, variable: VariableInfo, new: str) -> Change:
    change = Change(f"Rename '{variable.name}' to '{new}'")
    if new == variable.name:
        return change
    check_identifier(new, variable.kind)
    codebase, old = project.codebase, variable.name
    behaviors = _behaviors_seeing(project, variable)
    for behavior in paced(behaviors):
        if other := codebase.variables(behavior).get(new):
            raise Refusal(f"{other.owner} has a {other.kind} '{new}' already. Choose another name.")
    for each in codebase.definitions_of(variable.owner):  # that of another platform too
        if {old, new} <= {*_declared_in(each, variable)}:
            raise Refusal(f"{each.path} declares '{new}' already. Choose another name.")
    paths = {path for behavior in paced(behaviors) for path in codebase.paths_of(behavior.name)}
    for document in documents_naming(project, new, change.warnings, paths):
        for code in (each for each in document.all_code(holding=new) if each.behavior in behaviors):
            # A local of that name would hide the variable, and a global would be hidden by it.
            for use in (*code.scopes.bindings, *code.scopes.free):
                if use.name == new:
                    where = project.place(document, use.start)
                    raise Refusal(f"'{new}' means something else at {where}. Choose another name.")
    doubt, names = None, {each.name for each in behaviors}
    try:
        check_slots_not_inspected(project, names if "slot" in variable.kind else set())
    except Refusal as refusal:
        reason = (
            "This code goes by the names of slots, so its result may change. All other edits go with this."
        )
        document = project.read(refusal.path or "")
        doubt = Doubt(document.path, document.lines.starts[(refusal.line or 1) - 1], reason)
    sure = set()
    for document in documents_naming(project, old, change.warnings, paths):
        for occurrence in occurrences(codebase, document, variable):
            change.edits.replace(document, occurrence.parts[0], new, doubt)
        for code in (each for each in document.all_code(holding=old) if each.behavior in behaviors):
            for literal in _reflective_uses(code, old) if "slot" in variable.kind else ():
                sure.add((document.path, literal.start))
                change.edits.replace(document, _name_in(document, literal, old), new, doubt)
    for document, _, node in uses_of_variable(project, variable):
        if isinstance(node, Literal) and (document.path, node.start) not in sure:
            own = Doubt(
                document.path, node.start, "This may name the variable, for code that reaches it by name."
            )
            change.edits.replace(document, _name_in(document, node, old), new, own)
    change.renames.append(Rename(variable, new))
    change.withdrawn.append(withdrawn_from_library(variable))
    return change


def _name_in(document: Document, literal: Node, name: str) -> Span:
    start = document.text.index(name, literal.start)
    return start, start + len(name)


def _declared_in(definition: ClassInfo, like: VariableInfo) -> list[str]:
    slots = {"slot": definition.slots, "class slot": definition.class_slots}
    return slots.get(like.kind, definition.class_variables)


def _behaviors_seeing(project: Project, variable: VariableInfo) -> list[Behavior]:
    codebase = project.codebase
    names = codebase.family(variable.owner)
    if "slot" in variable.kind:
        return [Behavior(name, variable.kind == "class slot") for name in sorted(names)]
    definitions = [codebase.class_named(name) for name in paced(codebase.index.classes)]
    definitions += [buffer.definition for buffer in codebase.buffers.values()]
    sharers = [each.name for each in definitions if each and not names.isdisjoint(each.pools)]
    names = names.union(*map(codebase.family, sharers))
    return [Behavior(name, side) for name in sorted(names) for side in (False, True)]


def _reflective_uses(code: Code, name: str) -> list[Literal]:
    return [
        literal
        for node in walk(code.tree)
        if isinstance(node, Message) and isinstance(node.receiver, Variable) and node.receiver.name == "self"
        if (literal := slot_named_by(node)) and literal.value == name
    ]
