"""What the name under a cursor means, and where else a document has it."""

from collections.abc import Iterator
from typing import NamedTuple

from st_analysis.index.summary import Behavior, MethodInfo, classes_named_in
from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.model.document import Code, Document
from st_analysis.pacing import paced
from st_analysis.usage.sources import LITERAL_CLASSES
from st_source.syntax.lexer import PSEUDO_VARIABLES, is_selector, selector_parts
from st_source.syntax.nodes import (
    CascadeReceiver,
    Expression,
    Literal,
    Message,
    Method,
    Node,
    Pragma,
    Span,
    Variable,
    path_to,
    walk,
)
from st_source.syntax.scopes import Local
from st_source.tonel.definition import TypeDefinition


class Global(NamedTuple):
    """A class, another global, or a name that nothing is known to declare."""

    name: str


class Selector(NamedTuple):
    name: str


Meaning = Local | VariableInfo | Global | Selector


class Target(NamedTuple):
    meaning: Meaning
    span: Span
    """The word under the cursor: one keyword, for a keyword selector."""
    code: Code | None = None
    node: Node | None = None
    """A variable, message, pragma or symbol; the method itself, in its pattern."""


class Receiver(NamedTuple):
    behavior: Behavior
    is_super: bool = False
    may_be_heir: bool = False
    """True for `self`, which may be an instance of a subclass."""


class Occurrence(NamedTuple):
    parts: list[Span]
    """One for each keyword of a message, pragma or pattern; else one."""
    is_declaration: bool = False
    is_write: bool = False
    node: Node | None = None


def target_at(codebase: Codebase, document: Document, offset: int) -> Target | None:
    code = document.code_at(offset)
    if code is None:
        definition = document.tonel.definition if document.tonel else None
        names = _names_in_definition(definition) if definition else ()
        return next((Target(meaning, span) for meaning, span, _ in names if _covers(span, offset)), None)
    if (method := code.method) and offset < method.pattern_start:
        span = (method.header_start, method.header_start + len(method.class_name))
        return Target(Global(method.class_name), span, code) if _covers(span, offset) else None

    # At a joint such as `at:index`, the word that starts at the cursor wins over the one that ends there.
    words = [word for node in path_to(code.tree, offset) for word in _words(node) if _covers(word[1], offset)]
    if not words:
        return None
    node, span = max(words, key=lambda word: word[1])
    if isinstance(node, Variable):
        return Target(meaning_of(codebase, code, node), span, code, node)
    if isinstance(node, Literal):
        return Target(Selector(str(node.value)), span, code, node)
    assert isinstance(node, Message | Pragma | Method)
    return Target(Selector(node.selector), span, code, node)


def _words(node: Node) -> list[tuple[Node, Span]]:
    if isinstance(node, Message | Pragma | Method):
        return [(node, part) for part in node.parts]
    is_selector_symbol = isinstance(node, Literal) and node.kind == "symbol" and is_selector(str(node.value))
    return [(node, (node.start, node.end))] if isinstance(node, Variable) or is_selector_symbol else []


def _covers(span: Span, offset: int) -> bool:
    return span[0] <= offset <= span[1]


def meaning_of(codebase: Codebase, code: Code, variable: Variable) -> Local | VariableInfo | Global:
    """`self` and its kin come out as globals."""
    if local := code.scopes.bindings.get(variable):
        return local
    if code.behavior and variable.name not in PSEUDO_VARIABLES:
        return codebase.variables(code.behavior).get(variable.name) or Global(variable.name)
    return Global(variable.name)


def receiver_of(codebase: Codebase, code: Code, node: Expression) -> Receiver | None:
    """The class of an expression, where the text alone tells: `self`, `super`, a class, a literal."""
    if isinstance(node, CascadeReceiver):
        node = node.target
    if isinstance(node, Variable):
        if node.name in ("self", "super"):
            return (
                Receiver(code.behavior, node.name == "super", node.name == "self") if code.behavior else None
            )
        if isinstance(meaning_of(codebase, code, node), Global) and codebase.class_named(node.name):
            return Receiver(Behavior(node.name, True))
    elif isinstance(node, Message) and node.selector == "class":
        is_self = isinstance(node.receiver, Variable) and node.receiver.name == "self"
        if is_self and code.behavior and not code.behavior.is_class_side:
            return Receiver(Behavior(code.behavior.name, True), may_be_heir=True)
    elif isinstance(node, Literal) and codebase.class_named(LITERAL_CLASSES[node.kind]):
        return Receiver(Behavior(LITERAL_CLASSES[node.kind]))
    return None


def possible_methods(codebase: Codebase, target: Target, selector: str) -> list[MethodInfo]:
    """What a send may run: every implementor, unless the receiver is known."""
    node, code = target.node, target.code
    receiver = receiver_of(codebase, code, node.receiver) if code and isinstance(node, Message) else None
    if receiver is None:
        return codebase.implementors(selector)
    name, is_class_side = receiver.behavior
    owner = codebase.class_named(name)
    is_in_trait = bool(owner and owner.is_trait)
    if is_in_trait and receiver.is_super:  # that depends on the class that uses the trait
        return codebase.implementors(selector)
    inherited = codebase.lookup(receiver.behavior, selector, receiver.is_super)
    methods = [inherited] if inherited else []
    if receiver.may_be_heir:
        methods += [
            method
            for method in paced(codebase.implementors(selector))
            if method.is_class_side == is_class_side
            and method != inherited
            and codebase.descends_from(method.class_name, name)
        ]
    return methods or (codebase.implementors(selector) if is_in_trait else [])


def _names_in_definition(definition: TypeDefinition) -> Iterator[tuple[Meaning, Span, bool]]:
    """Each with its span, and whether it is declared there."""
    owner = definition.name
    if definition.kind in ("Class", "Trait"):
        yield Global(owner), definition.name_span, True
    for name, start in classes_named_in(definition):
        yield Global(name), (start, start + len(name)), False
    yield from ((VariableInfo(s.name, "slot", owner), s.span, True) for s in definition.slots)
    yield from ((VariableInfo(s.name, "class slot", owner), s.span, True) for s in definition.class_slots)
    for slot in definition.class_variables:
        yield VariableInfo(slot.name, "class variable", owner), slot.span, True


def occurrences(codebase: Codebase, document: Document, meaning: Meaning) -> Iterator[Occurrence]:
    """Each place in the document that means the same, but for the class's name in method headers."""
    if isinstance(meaning, Local):
        for variable in meaning.occurrences:
            span = (variable.start, variable.end)
            yield Occurrence([span], variable is meaning.declaration, variable in meaning.writes, variable)
    elif isinstance(meaning, Selector):
        for code in document.all_code(holding=selector_parts(meaning.name)[0]):
            yield from _selector_occurrences(document, code, meaning.name)
    else:
        yield from _variable_occurrences(codebase, document, meaning)


def _selector_occurrences(document: Document, code: Code, selector: str) -> Iterator[Occurrence]:
    for node in walk(code.tree):
        if isinstance(node, Message | Pragma | Method) and node.selector == selector:
            yield Occurrence(node.parts, node is code.tree, node=node)
        elif isinstance(node, Literal) and node.kind == "symbol" and node.value == selector:
            start = document.text.index(selector, node.start)
            yield Occurrence([(start, start + len(selector))], node=node)


def _variable_occurrences(
    codebase: Codebase, document: Document, meaning: VariableInfo | Global
) -> Iterator[Occurrence]:
    if document.tonel and document.tonel.definition:
        for other, span, is_declaration in _names_in_definition(document.tonel.definition):
            if _same(other, meaning):
                yield Occurrence([span], is_declaration)
    is_meant: dict[Behavior | None, bool] = {}
    for code in document.all_code(holding=meaning.name):
        for variable in code.scopes.free:
            if variable.name == meaning.name:
                if code.behavior not in is_meant:
                    is_meant[code.behavior] = _same(meaning_of(codebase, code, variable), meaning)
                if is_meant[code.behavior]:
                    is_write = variable in code.scopes.assigned
                    yield Occurrence([(variable.start, variable.end)], False, is_write, variable)


def _same(one: Meaning, other: Meaning) -> bool:
    """A pool's class variable is a pool variable to the classes that share it."""
    if isinstance(one, VariableInfo) and isinstance(other, VariableInfo):
        kinds = {one.kind, other.kind}
        is_same_kind = len(kinds) == 1 or kinds == {"class variable", "pool variable"}
        return is_same_kind and (one.name, one.owner) == (other.name, other.owner)
    return type(one) is type(other) and one == other


def paths_using(codebase: Codebase, meaning: VariableInfo | Global | Selector) -> list[str]:
    """The files in which `occurrences` may find something."""
    if isinstance(meaning, Selector):
        paths = [use.path for use in paced(codebase.senders(meaning.name))]
        paths += [method.path for method in codebase.implementors(meaning.name) if method.path]
    elif meaning.name[0].isupper():
        paths = [use.path for use in paced(codebase.global_references(meaning.name))]
        paths += codebase.paths_of(meaning.owner if isinstance(meaning, VariableInfo) else meaning.name)
    elif isinstance(meaning, Global):
        paths = codebase.paths_of(meaning.name)
    else:
        names = codebase.family(meaning.owner)
        if meaning.kind == "class variable":
            users = {codebase.index.files.get(use.path) for use in codebase.global_references(meaning.owner)}
            names = names.union(*(codebase.family(f.definition.name) for f in users if f and f.definition))
        paths = [path for name in paced(names) for path in codebase.paths_of(name)]
    return sorted(set(paths))
