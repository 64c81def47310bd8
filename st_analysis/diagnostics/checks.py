"""What is wrong with a document, as far as its text and the codebase can tell. Nothing here guesses."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from st_analysis.diagnostics.bans import BANNABLE_CODES, bans_for, is_banned
from st_analysis.index.summary import Behavior, classes_named_in
from st_analysis.model.codebase import SLOTS_OF_CLASSES, Codebase
from st_analysis.model.document import Code, Document
from st_source.encoding import SourceError
from st_source.syntax.lexer import PSEUDO_VARIABLES
from st_source.syntax.nodes import Message, Return, Sequence, Span, walk
from st_source.syntax.pragmas import ignored_selectors
from st_source.syntax.scopes import Local
from st_source.tonel.definition import TypeDefinition
from st_source.tonel.reader import TonelFile, TonelMethod
from st_source.tonel.traits import parse_composition

# Classes of every Pharo, which are known as such before any image has run.
_EVERYDAY_CLASSES = frozenset(
    {"Object", "Array", "OrderedCollection", "Dictionary", "Set", "Bag", "String", "Symbol", "Character"}
    | {"Integer", "Float", "Number", "Point", "Date", "Time", "Error", "Exception", "Class", "Collection"}
)

Severity = Literal["error", "warning", "information", "unneeded"]


class Finding(NamedTuple):
    start: int
    end: int
    code: str
    message: str
    severity: Severity = "warning"
    source: str = "stlive"

    def moved(self, distance: int) -> "Finding":
        return self._replace(start=self.start + distance, end=self.end + distance)


class _Facts(NamedTuple):
    """What a method's text says on its own. Offsets count from the method's start, so they survive edits."""

    findings: list[Finding]
    free: dict[str, list[Span]]
    sends: dict[str, list[Span]]
    assigned_globals: tuple[tuple[str, Span], ...] = ()
    """Capitalised names left of `:=` that the method does not declare."""


class Checker:
    """Checks the successive versions of one document, parsing only the methods whose text has changed."""

    def __init__(self) -> None:
        self._facts: dict[str, _Facts] = {}

    def check(self, document: Document, codebase: Codebase, is_indexed: bool) -> list[Finding]:
        if document.unread_format:
            return []
        knows_all_names = is_indexed and codebase.library.is_pharo and not codebase.is_for_another_platform
        file = document.tonel
        if file is None:
            facts = _facts_of(document.code_of(None), 0)
            findings = facts.findings + _unknown_names(codebase, None, [(0, facts)], knows_all_names)
            return findings + _assigned_classes(codebase, None, facts)

        findings = [Finding(each.start, each.end, "syntax", each.message, "error") for each in file.errors]
        findings += _misplaced_methods(file)
        if file.definition:
            findings += _check_definition(codebase, file.definition, knows_all_names)
        known, self._facts = self._facts, {}
        sides: dict[tuple[str, bool], list[tuple[int, _Facts]]] = {}
        for method in file.methods:
            if not method.error:
                text = file.text[method.start : method.end]
                facts = self._facts[text] = known.get(text) or _facts_of(
                    document.code_of(method), method.start
                )
                if facts.findings:
                    findings += [finding.moved(method.start) for finding in facts.findings]
                if facts.assigned_globals:
                    behavior = Behavior(method.class_name, method.is_class_side)
                    findings += [
                        each.moved(method.start) for each in _assigned_classes(codebase, behavior, facts)
                    ]
                sides.setdefault((method.class_name, method.is_class_side), []).append((method.start, facts))
        for side, methods in sides.items():
            findings += _unknown_names(codebase, Behavior(*side), methods, knows_all_names)
        return sorted(_without_banned(findings, document, codebase))


def _without_banned(findings: list[Finding], document: Document, codebase: Codebase) -> list[Finding]:
    if not any(each.code in BANNABLE_CODES for each in findings) or not (
        bans := bans_for(document, codebase)
    ):
        return findings
    return [
        each
        for each in findings
        if not ((method := document.method_at(each.start)) and is_banned(bans, each.code, method))
    ]


def _facts_of(code: Code, origin: int) -> _Facts:
    if code.tree.errors:  # the tree is a guess, and so would be anything more
        errors = [Finding(each.start, each.end, "syntax", each.message, "error") for each in code.tree.errors]
        return _Facts([error.moved(-origin) for error in errors], {}, {})
    findings = [finding for local in code.scopes.locals for finding in _check_local(code, local)]
    for variable in code.scopes.assigned:
        if variable.name in PSEUDO_VARIABLES:
            message = f"'{variable.name}' cannot be assigned"
            findings.append(Finding(variable.start, variable.end, "read-only-variable", message, "error"))
    free: dict[str, list[Span]] = {}
    made_here = set() if code.method else {variable.name for variable in code.scopes.assigned}
    for variable in (each for each in code.scopes.free if each.name not in made_here):
        free.setdefault(variable.name, []).append((variable.start - origin, variable.end - origin))
    sends: dict[str, list[Span]] = {}
    for node in walk(code.tree):
        if isinstance(node, Message):
            sends.setdefault(node.selector, []).append(
                (node.parts[0][0] - origin, node.parts[-1][1] - origin)
            )
        elif isinstance(node, Sequence):
            findings += _unreachable(node)
    for selector in ignored_selectors(code.tree):
        sends.pop(selector, None)
    assigned_globals = tuple(
        (each.name, (each.start - origin, each.end - origin))
        for each in code.scopes.assigned
        if each.name[0].isupper() and each not in code.scopes.bindings
    )
    return _Facts([finding.moved(-origin) for finding in findings], free, sends, assigned_globals)


def _assigned_classes(codebase: Codebase, behavior: Behavior | None, facts: _Facts) -> list[Finding]:
    """Other globals can be assigned, and so can a class variable that has a class's name."""
    if codebase.is_for_another_platform or (behavior and not codebase.knows_all_variables(behavior)):
        return []
    variables = codebase.variables(behavior) if behavior else {}
    return [
        Finding(*span, "read-only-variable", f"'{name}' is a class and cannot be assigned", "error")
        for name, span in facts.assigned_globals
        if name not in variables and (name in _EVERYDAY_CLASSES or codebase.class_named(name))
    ]


def _check_local(code: Code, local: Local) -> Iterator[Finding]:
    name, where = local.name, (local.declaration.start, local.declaration.end)
    if local.shadows and local.shadows.owner is local.owner:
        yield Finding(*where, "duplicate-variable", f"'{name}' is declared twice")
    elif local.shadows or name in PSEUDO_VARIABLES:
        yield Finding(*where, "shadowed-variable", f"'{name}' hides an outer variable of the same name")
    if local.is_argument:
        for write in local.writes:
            message = f"'{name}' is an argument and cannot be assigned: copy it to a temporary"
            yield Finding(write.start, write.end, "assignment-to-argument", message, "error")
    elif not local.reads and local.declaration in local.owner.body.temporaries:
        is_redeclared = any(
            each.shadows is local and each.owner is local.owner for each in code.scopes.locals
        )
        if not is_redeclared:
            fault = "assigned but never read" if local.writes else "never used"
            yield Finding(*where, "unused-variable", f"'{name}' is {fault}", "unneeded")


def _unreachable(sequence: Sequence) -> Iterator[Finding]:
    statements = sequence.statements
    for statement, following in pairwise(statements):
        if isinstance(statement, Return):
            message = "This never runs: it follows a return"
            yield Finding(following.start, statements[-1].end, "unreachable-code", message, "unneeded")
            return


def _unknown_names(
    codebase: Codebase, behavior: Behavior | None, methods: list[tuple[int, _Facts]], knows_all_names: bool
) -> list[Finding]:
    undeclared: set[str] = set().union(*(facts.free for _, facts in methods))
    if behavior is None:  # in a script, a new lowercase name is a playground variable
        undeclared = {name for name in undeclared if name[0].isupper()} - codebase.library.playground.keys()
    elif codebase.knows_all_variables(behavior):
        undeclared -= codebase.variables(behavior).keys()
        undeclared -= SLOTS_OF_CLASSES if behavior.is_class_side else set()
    else:
        undeclared = set()
    undeclared = {
        n for n in undeclared if (knows_all_names or not n[0].isupper()) and not codebase.is_global(n)
    }
    sent: set[str] = set().union(*(facts.sends for _, facts in methods)) if knows_all_names else set()
    unimplemented = {selector for selector in sent if not codebase.is_implemented(selector)}

    findings = []
    for origin, facts in methods if undeclared or unimplemented else ():
        for name in undeclared.intersection(facts.free):
            kind = "class, class variable or global" if name[0].isupper() else "temporary, argument or slot"
            message = f"'{name}' is not declared: there is no {kind} of that name"
            findings += [
                Finding(*span, "undeclared-variable", message).moved(origin) for span in facts.free[name]
            ]
        for selector in unimplemented.intersection(facts.sends):
            message = f"No class implements #{selector}"
            findings += [
                Finding(*span, "unknown-selector", message).moved(origin) for span in facts.sends[selector]
            ]
    return findings


def _misplaced_methods(file: TonelFile) -> Iterator[Finding]:
    seen: dict[tuple[str, bool, str], TonelMethod] = {}
    for method in file.methods:
        if file.definition and method.class_name != file.definition.name:
            message = f"This file is for {file.definition.name}, but the method names {method.class_name}"
            end = method.header_start + len(method.class_name)
            yield Finding(method.header_start, end, "misplaced-method", message)
        first = seen.setdefault((method.class_name, method.is_class_side, method.selector), method)
        if first is not method and not (first.error or method.error):
            message = f"#{method.selector} is defined twice in this file: remove or rename one"
            yield Finding(method.pattern_start, method.pattern_end, "duplicate-method", message, "error")


def _check_definition(
    codebase: Codebase, definition: TypeDefinition, knows_all_names: bool
) -> Iterator[Finding]:
    for key, composition in (("traits", definition.traits), ("classTraits", definition.class_traits)):
        try:
            parse_composition(composition or "")
        except SourceError as error:
            value = definition.values[key]
            yield Finding(value.start, value.end, "syntax", str(error), "error")
    for slots in (definition.slots, definition.class_slots, definition.class_variables):
        seen = set()
        for slot in slots:
            if slot.name in seen:
                yield Finding(*slot.span, "duplicate-variable", f"'{slot.name}' is declared twice", "error")
            seen.add(slot.name)
    for name, start in classes_named_in(definition) if knows_all_names else ():
        if not codebase.is_global(name):
            message = f"There is no class '{name}' in the files or in the image"
            yield Finding(start, start + len(name), "unknown-class", message)
