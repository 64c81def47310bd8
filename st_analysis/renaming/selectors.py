"""Renames a selector in all its implementors, sends, pragmas, symbols and trait compositions."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from st_analysis.index.summary import MethodInfo
from st_analysis.model.document import Code, Document
from st_analysis.model.targets import Global, Selector, Target, meaning_of, receiver_of
from st_analysis.pacing import paced
from st_analysis.renaming.plan import RESERVED, Plan, Refusal, code_in_definition
from st_analysis.renaming.variables import slot_named_by
from st_source.syntax.lexer import BINARY_CHARACTERS, arity, is_identifier, is_selector, selector_parts
from st_source.syntax.nodes import Literal, Message, Method, Pragma, Span, Variable, walk

_DEFINITION_KEYS = ("traits", "classTraits", "instVars", "classInstVars", "classVars")

# Until Pharo has told us its library's names, these stand in for them: what every object understands or
# the system sends to it, and what everyday collections, numbers, streams and tests understand.
_OF_EVERY_OBJECT = """
    = ~= == ~~ -> hash initialize new new: basicNew class yourself copy postCopy printOn: printString
    displayString asString value size at: at:put: isNil notNil ifNil: ifNotNil: ifNil:ifNotNil:
    ifTrue: ifFalse: ifTrue:ifFalse: ifFalse:ifTrue: and: or: whileTrue: whileFalse: to:do: to:by:do:
    timesRepeat: error: halt inspect assert: perform: respondsTo: isKindOf: isString
    doesNotUnderstand: species ifNotNil:ifNil:
"""
_OF_EVERYDAY_CLASSES = """
    + - * / // \\\\ < > <= >= , @ & | << name do: collect: select: reject: detect: detect:ifNone: inject:into:
    add: addAll: remove: remove:ifAbsent: removeKey: includes: includesKey: at:ifAbsent: at:ifAbsentPut: keys
    values key first last isEmpty notEmpty isNotEmpty ifEmpty: sum max: min: abs negated rounded not value:
    value:value: on:do: ensure: signal signal: messageText next nextPut: nextPutAll: print: contents close
    with: withAll: on: asArray asSymbol asNumber setUp tearDown assert:equals: deny: should:raise: baseline:
"""


def check_renamable(plan: Plan, selector: str) -> list[MethodInfo]:
    """Answers its implementors."""
    codebase = plan.codebase
    methods = [method for method in paced(codebase.implementors(selector)) if not plan.is_the_servers(method)]
    for method in paced(methods):
        if not plan.is_in_project(method):
            owner = codebase.class_named(method.class_name)
            if owner and owner.path:
                raise Refusal(
                    f"{method} exists only in the image. Save it to a file (`stlive save --all`) first."
                )
            raise Refusal(
                f"The library implements #{selector} too ({method}), and its sends cannot be told from "
                "those to your classes. Change the ones that you mean by hand."
            )
    if not methods:
        raise Refusal(f"No file of the project implements #{selector}, so there is no method to rename.")
    if not _knows_library(plan) and selector in (_OF_EVERY_OBJECT + _OF_EVERYDAY_CLASSES).split():
        raise Refusal(
            f"Pharo's library implements #{selector} too, and its sends cannot be told from those to your "
            "classes. Change the ones that you mean by hand."
        )
    return methods


def _knows_library(plan: Plan) -> bool:
    """The embedded library is only a part of Pharo's. A project that defines Object is the library."""
    return plan.codebase.library.is_pharo or "Object" in plan.codebase.index.classes


def new_selector(old: str, typed: str, target: Target) -> str:
    """One keyword, with or without its colon, replaces the keyword under the cursor."""
    new, parts = "".join(typed.split()).removeprefix("#"), selector_parts(old)
    if old.endswith(":") and is_identifier(new.removesuffix(":")):
        spans = target.node.parts if isinstance(target.node, Message | Pragma | Method) else [target.span]
        if len(spans) == len(parts):
            parts[spans.index(target.span)] = new.removesuffix(":") + ":"
            return "".join(parts)
    is_one_word = old.endswith(":") or len(typed.split()) == 1
    if not (is_selector(new) and is_one_word) or new in RESERVED:
        raise Refusal(f"'{typed}' is not a selector. Write it as in 'total', '+' or 'at:put:'.")
    if arity(new) != arity(old):
        raise Refusal(
            f"#{old} takes {arity(old)} argument(s) and #{new} takes {arity(new)}. Keep their number."
        )
    if (new[0] in BINARY_CHARACTERS) != (old[0] in BINARY_CHARACTERS):
        raise Refusal(
            "An operator binds tighter than a keyword, so sends would change meaning. Keep the kind."
        )
    return new


def rename_selector(plan: Plan, old: str, new: str) -> None:
    _check_free(plan, check_renamable(plan, old), new)
    for document in plan.documents_holding(selector_parts(old)[0]):
        if not _knows_library(plan):
            _check_receivers(plan, document, old)
        for parts in _places(document, old):
            for span, keyword in zip(parts, selector_parts(new), strict=True):
                plan.edits.replace(document, span, keyword)
    plan.renamed = Selector(old)
    if not (_knows_library(plan) or plan.codebase.library.runtime):
        plan.warnings.append(f"No image has run yet, so it is not known whether the library uses #{old} too.")


def _check_free(plan: Plan, methods: list[MethodInfo], new: str) -> None:
    codebase = plan.codebase
    if new in _OF_EVERY_OBJECT.split() and not codebase.implementors(new):
        raise Refusal(f"#{new} has a meaning of its own in Pharo. Choose another name.")
    for method in methods:
        for name in paced(sorted(codebase.family(method.class_name))):
            if other := codebase.lookup(method.behavior._replace(name=name), new):
                raise Refusal(
                    f"{other} exists: one would replace or override the other. Choose another name."
                )


def _check_receivers(plan: Plan, document: Document, selector: str) -> None:
    """Without the library's names, a send may still show that the library implements the selector."""
    codebase = plan.codebase
    is_extension = any(not codebase.class_named(each.class_name) for each in codebase.implementors(selector))
    for code in () if is_extension else document.all_code(holding=selector_parts(selector)[0]):
        for send in walk(code.tree):
            if isinstance(send, Message) and send.selector == selector and _leaves_project(plan, code, send):
                where = plan.place(document, send.parts[0][0])
                raise Refusal(
                    f"{where} sends #{selector} to a class outside the project, so the name must stay."
                )


def _leaves_project(plan: Plan, code: Code, send: Message) -> bool:
    codebase, node = plan.codebase, send.receiver
    if receiver := receiver_of(codebase, code, node):
        owner = codebase.class_named(receiver.behavior.name)
        is_above = receiver.is_super and not (owner and owner.is_trait)
        return is_above and not codebase.lookup(receiver.behavior, send.selector, is_super=True)
    if isinstance(node, Variable):
        return node.name[0].isupper() and isinstance(meaning_of(codebase, code, node), Global)
    return isinstance(node, Literal)


def _places(document: Document, selector: str) -> Iterator[list[Span]]:
    """The keywords of each use."""
    for code in document.all_code(holding=selector_parts(selector)[0]):
        yield from _places_in(document, code.tree, selector)
    for tree in code_in_definition(document, _DEFINITION_KEYS):
        # In `#total => LazySlot`, the first symbol names the slot.
        yield from (parts for parts in _places_in(document, tree, selector) if parts[0][0] != tree.start + 1)


def _places_in(document: Document, tree: Method, selector: str) -> Iterator[list[Span]]:
    slot_names = {literal for node in walk(tree) if (literal := slot_named_by(node))}
    for node in walk(tree):
        if isinstance(node, Message | Pragma | Method) and node.selector == selector:
            yield node.parts
        elif (
            isinstance(node, Literal)
            and (node.kind, node.value) == ("symbol", selector)
            and node not in slot_names
        ):
            start = document.text.index(selector, node.start)
            yield list(pairwise(accumulate(map(len, selector_parts(selector)), initial=start)))
