"""Renames a selector in the project's implementors, and in the sends and symbols that mean them."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from st_analysis.edits import Doubt, Edits
from st_analysis.index.summary import MethodInfo
from st_analysis.model.document import Code, Document
from st_analysis.model.targets import Target, receiver_of
from st_analysis.refactoring.change import Change, Refusal
from st_analysis.refactoring.names import RESERVED
from st_analysis.refactoring.project import Project
from st_analysis.refactoring.signatures.parameters import Signature, change_signature
from st_analysis.refactoring.signatures.receivers import Receivers
from st_analysis.refactoring.signatures.survey import Survey, check_free, survey
from st_source.patterns.deprecations import deprecation_in
from st_source.syntax.lexer import arity, is_identifier, is_selector, selector_parts
from st_source.syntax.nodes import Literal, Message, Method, Pragma, Span, walk
from st_source.syntax.precedence import level_of_selector


def methods_meant(project: Project, document: Document, target: Target) -> list[MethodInfo]:
    """The method whose pattern the cursor is on, or that a send surely runs. Empty if that is not known."""
    code, node = target.code, target.node
    if code and code.method and isinstance(node, Method):
        methods = document.methods_by_selector.get(node.selector, [])
        return [each for each in methods if each.start == code.method.start]
    if code and isinstance(node, Message):
        classes = Receivers(project).classes_of(code, node.receiver) or ()
        receiver = receiver_of(project.codebase, code, node.receiver) or next(iter(classes), None)
        if receiver and len(classes) == 1:
            return list(
                filter(None, [project.codebase.lookup(receiver.behavior, node.selector, receiver.is_super)])
            )
    return []


def with_one_keyword(old: str, typed: str, target: Target) -> str:
    """One keyword, with or without its colon, replaces the keyword under the cursor."""
    word, parts = typed.strip().removeprefix("#").removesuffix(":"), selector_parts(old)
    spans = target.node.parts if isinstance(target.node, Message | Pragma | Method) else [target.span]
    if not (old.endswith(":") and is_identifier(word) and len(spans) == len(parts)):
        return typed
    parts[spans.index(target.span)] = word + ":"
    return "".join(parts)


def new_selector(old: str, typed: str) -> str:
    new = re.sub(r"(?<=:)\s+", "", typed.strip()).removeprefix("#")
    if not is_selector(new) or new in RESERVED:
        raise Refusal(f"'{typed}' is not a selector. Write it as in 'total', '+' or 'at:put:'.")
    if arity(new) != arity(old):
        raise Refusal(
            f"#{old} takes {arity(old)} argument(s) and #{new} takes {arity(new)}. Keep their number."
        )
    return new


def rename_selector(project: Project, old: str, typed: str, meant: Sequence[MethodInfo] = ()) -> Change:
    new = new_selector(old, typed)
    change = Change(f"Rename #{old} to #{new}")
    if new == old:
        return change
    found = survey(project, change, old, meant)
    check_free(project, found.implementors, new)
    write_selector(project, change, found, new)
    return change


def write_selector(project: Project, change: Change, found: Survey, new: str) -> None:
    old, edits = found.implementors.selector, change.edits
    sites = found.sites
    if level_of_selector(old) != level_of_selector(new):  # Then sends may need other parentheses.
        sends = [each for each in sites if isinstance(each.node, Message)]
        change_signature(project, change, found._replace(sites=sends), Signature(new, [0]))
        sites = [each for each in sites if not isinstance(each.node, Message)]
    else:
        for method in found.methods:
            _replace(edits, method.document, method.code.tree.parts, new, found.doubt)
    for document, _, node, doubt, _ in sites:
        parts = _spans_in(document, node.start, old) if isinstance(node, Literal) else node.parts
        _replace(edits, document, parts, new, doubt or found.doubt)
    sure = {each.code: each.document for each in found.sites if not each.doubt}
    for code, document in sure.items():
        _follow_in_deprecation(edits, document, code, (old, new), found.doubt)


def _replace(edits: Edits, document: Document, parts: list[Span], new: str, doubt: Doubt | None) -> None:
    for span, keyword in zip(parts, selector_parts(new), strict=True):
        edits.replace(document, span, keyword, doubt)


def _spans_in(document: Document, start: int, selector: str) -> list[Span]:
    start = document.text.index(selector, start)
    return list(pairwise(accumulate(map(len, selector_parts(selector)), initial=start)))


def _follow_in_deprecation(
    edits: Edits, document: Document, code: Code, names: tuple[str, str], doubt: Doubt | None
) -> None:
    """A deprecated method that sends the renamed one names it in two strings: its advice and its rule."""
    (old, new), send = names, deprecation_in(code.tree)
    texts = (
        [each for each in walk(send) if isinstance(each, Literal) and each.kind == "string"] if send else []
    )
    keywords = r"\s*(?:`\S+\s+)?".join(f"({re.escape(each)})" for each in selector_parts(old))
    pattern = re.compile(rf"(?<![\w`@:]){keywords}" + r"(?![\w:])" * is_identifier(old))
    if level_of_selector(old) == level_of_selector(new) and code.tree.selector != old:
        for found in (
            found for each in texts for found in pattern.finditer(document.text, each.start, each.end)
        ):
            is_prose = (
                send and found.start() < send.arguments[0].end and document.text[found.start() - 1] != "#"
            )
            spans = [found.span(number + 1) for number in range(pattern.groups)]
            if not is_prose:
                _replace(edits, document, spans, new, doubt)
