"""Finds the uses of a name in the texts themselves: the index may miss one in a file that does not parse."""

import os
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from st_analysis.model.codebase import VariableInfo
from st_analysis.model.document import Code, Document
from st_analysis.model.examples import example_scripts
from st_analysis.model.targets import receiver_of
from st_analysis.pacing import paced
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.project import MethodFile, Project, check_sound
from st_source.encoding import SourceError
from st_source.files.layout import OTHER_TOOLS, has_tonel_name
from st_source.files.reading import read_source_bytes
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import Literal, Message, Node, Variable, walk

_BY_NAME = re.compile(r"[iI]nstVar|[sS]lot|classVar|classPool|^ffiCall:")


class Use(NamedTuple):
    document: Document
    code: Code
    node: Node

    @property
    def place(self) -> tuple[Document, int]:
        return self.document, self.node.parts[0][0] if isinstance(self.node, Message) else self.node.start

    def refusal(self, reason: str) -> Refusal:
        return Refusal(reason, *self.place)

    def is_in(self, method: MethodFile) -> bool:
        """In its code, or in one of its examples."""
        is_inside = method.method.start <= self.node.start < method.method.end
        return is_inside and self.document.path == method.document.path


def documents_holding(project: Project, text: str, paths: Collection[str] = ()) -> Iterator[Document]:
    """Among these files, else the project's and the scripts under its root."""
    codebase = project.codebase
    for path in paced(
        sorted(paths or {*codebase.index.files, *codebase.buffers, *_scripts_under(project.root)})
    ):
        if path in codebase.buffers or _file_holds(path, text):
            document, is_loaded = project.read(path), path in codebase.index.files or path in codebase.buffers
            if path in codebase.index.faults and path not in codebase.buffers:
                raise Refusal(f"{project.relative(path)} may use '{text}' but cannot be read. Mend it first.")
            if text in document.text and (is_loaded or document.tonel is None):
                yield document


def _file_holds(path: str, text: str) -> bool:
    try:
        return text.encode(errors="replace") in read_source_bytes(path).replace(b"\0", b"")  # in UTF-16 too
    except FileNotFoundError:
        return False
    except (OSError, SourceError):
        return True


def _scripts_under(root: str) -> Iterator[str]:
    for folder, folders, names in paced(os.walk(root)):
        folders[:] = [name for name in folders if name[0] != "." and name not in OTHER_TOOLS]
        paths = (
            os.path.join(folder, name) for name in names if name.endswith(".st") and not has_tonel_name(name)
        )
        yield from (os.path.realpath(each) for each in paths if os.path.isfile(each))


def nodes_near(project: Project, text: str, paths: Collection[str] = ()) -> Iterator[Use]:
    """Each node of all code that holds the text. A method that does not parse is refused; a script is not."""
    for document in documents_holding(project, text, paths):
        if document.tonel and (fault := next(iter(document.tonel.errors), None)):
            raise Refusal(
                f"This file may use '{text}' but does not parse. Mend it first.", document, fault.start
            )
        for code in (*document.all_code(holding=text), *example_scripts(document, text)):
            if code.method:
                check_sound(document, code)
            yield from (Use(document, code, node) for node in walk(code.tree) if not code.tree.errors)


def sends_of(project: Project, selector: str, paths: Collection[str] = ()) -> list[Use]:
    found = nodes_near(project, selector_parts(selector)[0], paths)
    return [each for each in found if isinstance(each.node, Message) and each.node.selector == selector]


def sends_that_may_run(project: Project, method: MethodFile, paths: Collection[str] = ()) -> list[Use]:
    return [
        each for each in sends_of(project, method.method.selector, paths) if _may_run(project, each, method)
    ]


def _may_run(project: Project, use: Use, method: MethodFile) -> bool:
    codebase, selector = project.codebase, method.method.selector
    assert isinstance(use.node, Message)
    receiver = receiver_of(codebase, use.code, use.node.receiver)
    owner = codebase.class_named(receiver.behavior.name) if receiver else None
    if receiver is None or owner is None or (owner.is_trait and receiver.is_super):
        return True
    if receiver.may_be_heir and not owner.path:
        return True
    names = codebase.family(owner.name) if receiver.may_be_heir else [owner.name]
    found = (
        codebase.lookup(receiver.behavior._replace(name=each), selector, receiver.is_super) for each in names
    )
    return any(each and each.key == (*method.behavior, selector) for each in found)


def literals_spelt(project: Project, name: str) -> list[Use]:
    """The symbols and strings that are exactly this name."""
    return [each for each in nodes_near(project, name) if text_of(each.node) == name]


def text_of(node: Node) -> str | None:
    return str(node.value) if isinstance(node, Literal) and node.kind in ("string", "symbol") else None


def references_to(project: Project, name: str) -> list[Use]:
    """The variables of this name that no method declares itself."""
    found = nodes_near(project, name)
    return [
        e
        for e in found
        if isinstance(e.node, Variable) and e.node.name == name and e.node not in e.code.scopes.bindings
    ]


def definition_naming(project: Project, selector: str) -> tuple[Document, int] | None:
    """A trait composition or a slot's definition that has the selector."""
    pattern = re.compile(rf"(?<![\w:]){re.escape(selector)}(?![\w:])")
    for document in documents_holding(project, selector):
        definition = document.tonel.definition if document.tonel else None
        slots = (
            [*definition.slots, *definition.class_slots, *definition.class_variables] if definition else []
        )
        texts = [each.definition.partition("=>")[2] for each in slots]
        texts += [definition.traits or "", definition.class_traits or ""] if definition else []
        if definition and any(map(pattern.search, texts)):
            return document, definition.span[0]
    return None


def uses_of_variable(project: Project, variable: VariableInfo) -> list[Use]:
    """Its reads and writes, and its name as a literal in methods that reach variables by their names."""
    codebase, name = project.codebase, variable.name
    found = []
    for use in references_to(project, name):
        meaning = codebase.variables(use.code.behavior).get(name) if use.code.behavior else None
        if (
            meaning
            and meaning.owner == variable.owner
            and ("slot" not in variable.kind or meaning == variable)
        ):
            found.append(use)
    for use in literals_spelt(project, name):
        sends = (each.selector for each in walk(use.code.tree) if isinstance(each, Message))
        found += [use] if any(map(_BY_NAME.search, sends)) else []
    return found
