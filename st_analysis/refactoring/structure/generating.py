"""Writes the methods that follow from a class's variables: accessors, `=` with `hash`, and `printOn:`."""

from collections.abc import Sequence

from st_analysis.index.summary import Behavior
from st_analysis.model.codebase import VariableInfo
from st_analysis.refactoring.change import Change, Refusal
from st_analysis.refactoring.definitions import add_methods
from st_analysis.refactoring.names import check_new_selector, free_variable_name
from st_analysis.refactoring.project import ClassFile, Project
from st_source.syntax.nodes import Return, Variable
from st_source.tonel.writer import MethodText


def generate_accessors(project: Project, behavior: Behavior, names: Sequence[str] = ()) -> Change:
    """For these variables, else all slots of that side. A selector that is taken is left out."""
    file = project.class_file(behavior.name)
    slots = file.definition.class_slots if behavior.is_class_side else file.definition.slots
    variables = [project.variable_named(behavior, name) for name in names or [each.name for each in slots]]
    methods, taken = {}, []
    for method in (each for variable in variables for each in _accessors(project, variable)):
        try:
            check_new_selector(project, Behavior(method.class_name, method.is_class_side), method.selector)
            methods[method.is_class_side, method.selector] = method
        except Refusal:
            taken.append(f"#{method.selector}")
    if not methods:
        reason = (
            f"{_listed(taken)} cannot be added: the selectors are taken."
            if taken
            else f"{behavior} has no slots."
        )
        raise Refusal(reason, file.document, file.definition.span[0])
    selectors = [f"#{each.selector}" for each in methods.values()]
    change = Change(f"Create accessor{'s' * (len(selectors) > 1)} {_listed(selectors)}")
    if taken:
        change.hints.append(f"Left out {_listed(taken)}, which would replace or override a method.")
    add_methods(change.edits, file, methods.values())
    return change


def _accessors(project: Project, variable: VariableInfo) -> list[MethodText]:
    name, behavior = variable.name, Behavior(variable.owner, variable.kind != "slot")
    getter, argument = name[0].lower() + name[1:], free_variable_name(project, behavior, "anObject")
    return [
        MethodText(*behavior, getter, "accessing", f"{getter}\r\r\t^ {name}"),
        MethodText(*behavior, f"{getter}:", "accessing", f"{getter}: {argument}\r\r\t{name} := {argument}"),
    ]


def generate_equality(project: Project, class_name: str, names: Sequence[str] = ()) -> Change:
    """Two instances of one class are then equal if these slots are, else all that they have."""
    file, behavior = project.class_file(class_name), Behavior(class_name)
    slots = _chosen_slots(project, file, names, ("=", "hash"))
    other, getters = free_variable_name(project, behavior, "anObject"), []
    for name in slots:
        if not _has_getter(project, behavior, name):
            try:
                check_new_selector(project, behavior, name)
            except Refusal as refusal:
                reason = f"#= has to read '{name}' of the other object, but #{name} is no plain accessor."
                raise Refusal(f"{reason} {refusal.reason}", file.document, file.definition.span[0]) from None
            getters.append(MethodText(class_name, False, name, "accessing", f"{name}\r\r\t^ {name}"))
    *others, last = [f"{name} = {other} {name}" for name in slots]
    guards = [f"self == {other} ifTrue: [ ^ true ]", f"self class = {other} class ifFalse: [ ^ false ]"]
    statements = [*guards, *(f"{each} ifFalse: [ ^ false ]" for each in others), f"^ {last}"]
    hashes = f"{slots[0]} hash"
    for number, name in enumerate(slots[1:]):
        hashes = f"({hashes})" if number else hashes
        hashes += f" hashMultiply bitXor: {name} hash"
    change = Change(f"Create #= and #hash in {class_name}")
    equals = MethodText(class_name, False, "=", "comparing", f"= {other}\r\r\t" + ".\r\t".join(statements))
    hash_method = MethodText(class_name, False, "hash", "comparing", f"hash\r\r\t^ {hashes}")
    add_methods(change.edits, file, [equals, hash_method, *getters])
    change.warnings.append(f"Live sets and dictionaries that have a {class_name} as a key need `rehash`.")
    return change


def generate_print_on(project: Project, class_name: str, names: Sequence[str] = ()) -> Change:
    """An instance then prints as `a Point(x: 1, y: 2)`."""
    file = project.class_file(class_name)
    slots = _chosen_slots(project, file, names, ("printOn:",))
    stream = free_variable_name(project, Behavior(class_name), "aStream")
    sends = []
    for number, name in enumerate(slots):
        sends += [f"nextPutAll: '{', ' if number else '('}{name}: '", f"print: {name}"]
    cascade = ";\r\t\t".join([*sends, "nextPut: $)"])
    source = f"printOn: {stream}\r\r\tsuper printOn: {stream}.\r\t{stream}\r\t\t{cascade}"
    change = Change(f"Create #printOn: in {class_name}")
    add_methods(change.edits, file, [MethodText(class_name, False, "printOn:", "printing", source)])
    return change


def _chosen_slots(
    project: Project, file: ClassFile, names: Sequence[str], selectors: Sequence[str]
) -> list[str]:
    behavior, start = Behavior(file.definition.name), file.definition.span[0]
    own = project.codebase.methods(behavior)
    if present := [each for each in selectors if each in own]:
        raise Refusal(f"{behavior} has #{present[0]} already. Remove it first.", file.document, start)
    variables = project.codebase.variables(behavior)
    lineage = project.codebase.lineage(behavior.name)
    slots = [each for each in variables.values() if each.kind == "slot"]
    slots.sort(key=lambda each: -lineage.index(each.owner) if each.owner in lineage else 0)
    if unknown := [name for name in names if name not in [each.name for each in slots]]:
        raise Refusal(f"{behavior} has no slot '{unknown[0]}'.", file.document, start)
    is_own = {each.name: bool(project.codebase.paths_of(each.owner)) for each in slots}
    if not (chosen := list(dict.fromkeys(names)) or [name for name in is_own if is_own[name]]):
        raise Refusal(f"{behavior} has no slots.", file.document, start)
    return chosen


def _has_getter(project: Project, behavior: Behavior, name: str) -> bool:
    method = project.codebase.lookup(behavior, name)
    code = project.read(method.path).code_for(method) if method and method.path else None
    match code.tree.body.statements if code else None:
        case [Return(value=Variable(name=answered))]:
            return answered == name
    return False


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
