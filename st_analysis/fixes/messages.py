"""Fixes for sends: mend the spelling, create the method, or follow a deprecation."""

import os
from collections.abc import Iterator, Sequence

from st_analysis.edits import Edits
from st_analysis.fixes.offer import Offer, Scene, close_spellings, search_keys
from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.document import Code
from st_analysis.model.inference import Inference
from st_analysis.model.targets import Receiver, receiver_of
from st_analysis.refactoring.rewriting import rewrite_code
from st_source.patterns.deprecations import rule_for_send
from st_source.syntax.lexer import BINARY_CHARACTERS, PSEUDO_VARIABLES, arity, selector_parts
from st_source.syntax.nodes import Block, Expression, Literal, Message, Variable, walk
from st_source.tonel import patch
from st_source.tonel.writer import MethodText, Style, file_text

_SEARCH_LIMIT = 100
_MOST_IMPLEMENTORS = 5  # each may have to be fetched from the image, at every move of the cursor


def likely_receiver(scene: Scene, code: Code, send: Message) -> Receiver | None:
    return Inference(scene.codebase, scene.document).receiver(code, send.receiver)


def fix_unknown_message(
    scene: Scene, code: Code, send: Message, receiver: Receiver | None
) -> Iterator[Offer]:
    codebase, selector = scene.codebase, send.selector
    if receiver and (found := codebase.lookup(receiver.behavior, selector, receiver.is_super)):
        if not receiver.is_super and found.behavior != receiver.behavior and _is_abstract(scene, found):
            yield from _create_method(scene, receiver.behavior, send, found)
        return
    if not scene.may_guess:
        return
    if codebase.is_implemented(selector) and receiver is None:
        return
    names = list(codebase.understood(receiver.behavior, receiver.is_super)) if receiver else []
    if not receiver_of(codebase, code, send.receiver):
        names += [
            each for key in search_keys(selector) for each in codebase.search_selectors(key, _SEARCH_LIMIT)
        ]
    is_binary = selector[0] in BINARY_CHARACTERS
    alike = (n for n in names if arity(n) == arity(selector) and (n[0] in BINARY_CHARACTERS) == is_binary)
    for spelling in close_spellings(selector, alike):
        edits = Edits()
        for span, keyword in zip(send.parts, selector_parts(spelling), strict=True):
            edits.replace(scene.document, span, keyword)
        yield Offer(f"Change to #{spelling}", edits)
    if receiver:
        for behavior in codebase.lookup_order(receiver.behavior)[receiver.is_super :][:1]:
            yield from _create_method(scene, behavior, send)


def _code_holding(scene: Scene, method: MethodInfo, word: str) -> Code | None:
    """An editor asks at each move of the cursor, so a file is parsed only if the method has the word."""
    document = scene.read(method.path) if method.path else None
    is_there = document and document.text.find(word, method.start, method.end) >= 0
    return document.code_for(method) if document and is_there else None


def _is_abstract(scene: Scene, method: MethodInfo) -> bool:
    code = _code_holding(scene, method, "subclassResponsibility")
    sends = (each for each in walk(code.tree) if isinstance(each, Message)) if code else ()
    return any(each.selector == "subclassResponsibility" for each in sends)


def _pattern_for(scene: Scene, behavior: Behavior, send: Message) -> str:
    taken = {*scene.codebase.variables(behavior), *PSEUDO_VARIABLES}
    words = []
    for number, keyword in enumerate(selector_parts(send.selector)):
        words.append(keyword)
        for argument in send.arguments[number : number + 1]:
            name = _name_for(argument, taken)
            words.append(name)
            taken.add(name)
    return " ".join(words)


def _create_method(
    scene: Scene, behavior: Behavior, send: Message, overridden: MethodInfo | None = None
) -> Iterator[Offer]:
    """In its class's file. For a library class, as an extension of the package that sends it."""
    pattern = overridden.pattern if overridden else _pattern_for(scene, behavior, send)
    protocol = scene.codebase.protocol_for_stub(send.selector, overridden)
    method = MethodText(*behavior, send.selector, protocol, f"{pattern}\r\r\tself shouldBeImplemented")
    title, edits = f"Create method {behavior}>>#{send.selector}", Edits()
    home, sender = scene.editable_home(behavior.name), scene.document
    info = scene.codebase.class_named(behavior.name)
    if not (info and info.path) and sender.tonel and sender.path in scene.codebase.index.files:
        folder = os.path.dirname(sender.path)
        path = os.path.join(folder, f"{behavior.name}.extension.st")
        method.protocol = "*" + os.path.basename(folder)
        home = scene.read(path)
        if not os.path.exists(path) and scene.can_create_files:
            text = file_text("Extension", {"name": behavior.name}, "", [method], Style.of(sender.tonel))
            yield Offer(title, edits.create(path, text))
            return
    if home and home.tonel and home.tonel.is_sound:
        yield Offer(title, edits.rewrite(home, patch.put_method(home.tonel, method)))


def _name_for(argument: Expression, taken: set[str]) -> str:
    match argument:
        case Variable(name=name) if name not in taken and name[0].islower():
            return name
        case Block():
            name = "aBlock"
        case Literal(kind="string" | "symbol" | "character" | "float" as kind):
            name = f"a{kind.capitalize()}"
        case Literal(kind="integer"):
            name = "anInteger"
        case Literal(kind="true" | "false"):
            name = "aBoolean"
        case _:
            name = "anObject"
    return next(each for n in range(1, len(taken) + 2) if (each := name + str(n) * (n > 1)) not in taken)


def possibly_deprecated(
    scene: Scene, code: Code, send: Message, receiver: Receiver | None
) -> list[MethodInfo]:
    """The methods whose source `follow_deprecation` reads."""
    found = receiver and scene.codebase.lookup(receiver.behavior, send.selector, receiver.is_super)
    methods = [found] if found else scene.codebase.implementors(send.selector)
    return [] if len(methods) > _MOST_IMPLEMENTORS or code.tree.errors else methods


def follow_deprecation(
    scene: Scene, code: Code, send: Message, receiver: Receiver | None, mirrored: Sequence[MethodInfo]
) -> list[Offer]:
    """Offered when every method that the send may run has the same rule."""
    copies = {method.key: method for method in mirrored}
    methods = [
        each if each.path else copies.get(each.key, each)
        for each in possibly_deprecated(scene, code, send, receiver)
    ]
    if not methods:
        return []
    results = set()
    for method in methods:
        implementation = _code_holding(scene, method, "transformWith:")
        if not (rule := implementation and rule_for_send(implementation.tree, send)):
            return []
        results.add(tuple(rewrite_code(rule, scene.document, code, only=[send]).splices))
    if len(results) != 1 or not (splices := results.pop()):
        return []
    edits = Edits()
    for span, text in splices:
        edits.replace(scene.document, span, text)
    return [Offer(f"Replace deprecated #{send.selector}", edits)]
