"""The places that name a selector, and whether each surely means the methods that change."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from st_analysis.edits import Doubt
from st_analysis.model.document import Code, Document
from st_analysis.model.examples import example_scripts
from st_analysis.model.inference import Inference
from st_analysis.model.targets import Receiver
from st_analysis.pacing import paced
from st_analysis.refactoring.project import Project
from st_analysis.refactoring.signatures.implementors import Implementors, knows_library
from st_analysis.refactoring.signatures.receivers import Receivers
from st_analysis.renaming.texts import documents_naming
from st_analysis.renaming.variables import slot_named_by
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import Literal, Message, Node, Pragma, walk
from st_source.syntax.parser import parse_script

_SENT_TO_RECEIVER = re.compile(r"perform:.*|respondsTo:")
_SENT_TO_OTHERS = re.compile(
    r"(?:do|collect|select|reject|detect|flatCollect|count|sum|sumNumbers|detectMax|detectMin|groupedBy"
    r"|anySatisfy|allSatisfy|noneSatisfy|ifNotNil):.*"
)
_COMPOSITIONS, _SLOTS = ("traits", "classTraits"), ("instVars", "classInstVars", "classVars")
_KEY = "This symbol may be a mere key or name."


class Site(NamedTuple):
    document: Document
    code: Code
    node: Message | Pragma | Literal
    doubt: Doubt | None
    is_in_definition: bool = False

    @property
    def may_be_key(self) -> bool:
        return bool(self.doubt and self.doubt.reason == _KEY)


class _Elsewhere(Exception):
    """The place surely means another method."""


def sites_of(project: Project, found: Implementors, warnings: list[str]) -> list[Site]:
    """All but the methods' own patterns, and the places that surely mean another method."""
    judge, word, sites = _Judge(project, found), selector_parts(found.selector)[0], list[Site]()
    for document in documents_naming(project, word, warnings):
        for code in paced((*document.all_code(holding=word), *example_scripts(document, word))):
            sites += judge.sites_in(document, code)
        for code, is_composition in _code_in_definition(document):
            for site in judge.sites_in(document, code):
                if (
                    site.node.start == code.tree.start
                    and isinstance(site.node, Literal)
                    and not is_composition
                ):
                    continue  # In `#total => LazySlot`, the first symbol names the slot.
                is_sure = is_composition and not any(each.path for each in found.kept)
                sites.append(site._replace(doubt=None if is_sure else site.doubt, is_in_definition=True))
    return sites


def _code_in_definition(document: Document) -> Iterator[tuple[Code, bool]]:
    """Trait compositions and slot definitions are code in strings. The trees have the file's offsets."""
    values = document.tonel.definition.values if document.tonel and document.tonel.definition else {}
    for key in (each for each in _COMPOSITIONS + _SLOTS if each in values):
        content = values[key].content
        for entry in content if isinstance(content, list) else [values[key]]:
            if document.text[entry.end - 1] == "'":
                text = document.text[: entry.end - 1].replace("\\'", " '")
                yield Code(parse_script(text, entry.content_start), None), key in _COMPOSITIONS


class _Judge:
    def __init__(self, project: Project, found: Implementors) -> None:
        self._codebase = project.codebase
        self._found = found
        self._receivers = Receivers(project)
        self._changed = {each.key for each in found.changed}
        owners = (project.codebase.class_named(each.class_name) for each in found.changed)
        self._has_extensions = not all(each and each.path for each in owners)

    def sites_in(self, document: Document, code: Code) -> Iterator[Site]:
        selector = self._found.selector
        parents = {child: node for node in walk(code.tree) for child in node.children()}
        for node, parent in parents.items():
            try:
                if isinstance(node, Message) and node.selector == selector:
                    reason = self._about_send(document, code, node)
                elif isinstance(node, Pragma) and node.selector == selector:
                    reason = "A pragma of this name need not mean the method."
                elif (
                    isinstance(node, Literal) and node.value == selector and node is not slot_named_by(parent)
                ):
                    reason = self._about_literal(code, node, parent)
                else:
                    continue
            except _Elsewhere:
                continue
            offset = node.start if isinstance(node, Literal) else node.parts[0][0]
            yield Site(document, code, node, Doubt(document.path, offset, reason) if reason else None)

    def _about_send(self, document: Document, code: Code, send: Message) -> str | None:
        reason = self._about_receiver(code, send.receiver)
        guess = reason and Inference(self._codebase, document).receiver(code, send.receiver)
        return f"{reason} It looks like an instance of {guess.behavior}." if guess else reason

    def _about_literal(self, code: Code, literal: Literal, parent: Node) -> str | None:
        selector = parent.selector if isinstance(parent, Message) else ""
        if literal.kind == "string" and selector == "asSymbol":
            return _KEY
        if literal.kind != "symbol":
            raise _Elsewhere
        if isinstance(parent, Message) and parent.arguments[:1] == [literal]:
            if _SENT_TO_RECEIVER.fullmatch(selector):
                return self._about_receiver(code, parent.receiver)
            if _SENT_TO_OTHERS.fullmatch(selector):
                return self._about_any_receiver()
        return self._about_any_receiver() if str(literal.value).endswith(":") else _KEY

    def _about_receiver(self, code: Code, node: Node) -> str | None:
        """Why the send is in doubt, if it is."""
        receivers = self._receivers.classes_of(code, node)
        outcomes = set[bool | None]().union(*map(self._outcomes, receivers)) if receivers else {None}
        if outcomes == {False}:
            raise _Elsewhere
        if outcomes == {True}:
            return None
        return self._about_any_receiver() or (
            "The receiver may be the library's." if False in outcomes else None
        )

    def _outcomes(self, receiver: Receiver) -> set[bool | None]:
        """For each method that it may run, whether that changes. None stands for one that is not known."""
        codebase, methods = self._codebase, self._receivers.methods_run(receiver, self._found.selector)
        if methods:
            return {each.key in self._changed for each in methods}
        owner = codebase.class_named(receiver.behavior.name)
        is_outside = not (owner and owner.path) or (receiver.is_super and not owner.is_trait)
        return {False if is_outside and not self._has_extensions else None}

    def _about_any_receiver(self) -> str | None:
        if kept := self._found.kept:
            more = f" or {len(kept) - 1} more" * (len(kept) > 1)
            return f"The receiver is not known, so this may mean {kept[0]}{more}."
        if not knows_library(self._codebase):
            return "The receiver is not known, and nor are Pharo's own selectors until it has run once."
        return None
