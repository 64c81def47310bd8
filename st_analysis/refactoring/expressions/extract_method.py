"""Moves an expression or statements into a new method, and sends that in their place."""

import re
from collections.abc import Iterator
from itertools import count

from st_analysis.refactoring.change import Change, NewName, Refusal
from st_analysis.refactoring.code import layout
from st_analysis.refactoring.code.selection import Selection
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.definitions import add_methods
from st_analysis.refactoring.expressions.extraction import Extraction, duplicates_of, extraction_of
from st_analysis.refactoring.expressions.naming import name_for
from st_analysis.refactoring.names import check_new_selector
from st_analysis.refactoring.project import Project, sound_file
from st_source.positions import to_cr
from st_source.syntax.lexer import arity, is_selector, selector_parts, tokenize
from st_source.syntax.nodes import Assignment, Node, Span
from st_source.syntax.parser import parse_method
from st_source.syntax.precedence import level_of_selector
from st_source.tonel.writer import MethodText

_BLANK_LINE = re.compile(r"(?:[ \t]*+(?>\r\n?|\n)){2}")


def extract_method(
    project: Project, tree: Tree, selection: Selection, name: str | None = None, *, duplicates: bool = False
) -> Change:
    """`name` is a selector, or a pattern such as `priceOf: each in: cart`, which orders the arguments."""
    file, extraction = sound_file(tree.document), extraction_of(tree, selection)
    selector, extraction = (
        _named(extraction, name) if name else (_free_selector(project, extraction), extraction)
    )
    check_new_selector(project, tree.behavior, selector)
    change, others = Change(f"Extract method #{selector}"), duplicates_of(extraction)
    if others and not duplicates:
        listed = ", ".join(project.place(tree.document, each.selection.span[0]) for each in others)
        change.hints.append(f"The same code is at {listed}. Ask for duplicates to replace it there too.")
    places_by_method: dict[Tree, list[Extraction]] = {}
    for each in [extraction, *others] if duplicates else [extraction]:
        places_by_method.setdefault(each.tree, []).append(each)
        span, text = _call(each, selector, keeps_comments=each is not extraction)
        change.edits.replace(tree.document, span, text)
        if each is extraction:
            change.new_name = NewName(tree.document.path, span, text.index("self ") + len("self "))
    for method, places in places_by_method.items():
        layout.undeclare(
            change.edits,
            method,
            [e for each in places for e in each.unused_afterwards if e is not each.result],
        )
    protocol = tree.code.method.protocol if tree.code.method else ""
    source = to_cr(_source(extraction, selector))
    method_text = MethodText(
        *tree.behavior, selector, protocol if protocol.startswith("*") else "private", source
    )
    add_methods(change.edits, file, [method_text])
    return change


def _pattern(extraction: Extraction, selector: str) -> str:
    names = [each.name for each in extraction.parameters]
    return (
        " ".join(f"{keyword} {each}" for keyword, each in zip(selector_parts(selector), names, strict=False))
        or selector
    )


def _named(extraction: Extraction, name: str) -> tuple[str, Extraction]:
    selector, by_name = name.strip().removeprefix("#"), {each.name: each for each in extraction.parameters}
    if is_selector(selector) and arity(selector) == len(by_name):
        return selector, extraction
    pattern = parse_method(selector)
    names = [each.name for each in pattern.parameters]
    if not (pattern.errors or pattern.body.statements or pattern.body.bars) and sorted(names) == sorted(
        by_name
    ):
        return pattern.selector, extraction._replace(parameters=[by_name[each] for each in names])
    word = re.match(r"[^\W\d]\w*", selector)
    example = _pattern(extraction, _with_keywords(word[0] if word else "name", len(by_name)))
    takes = f"takes {' and '.join(by_name)}" if by_name else "takes no argument"
    raise extraction.tree.refusal(
        f"The new method {takes}. Name it as in '{example}'.", extraction.selection.nodes[0]
    )


def _with_keywords(word: str, arguments: int) -> str:
    return word + ":" + "with:" * (arguments - 1) if arguments else word


def _free_selector(project: Project, extraction: Extraction) -> str:
    """One that nothing implements or sends, so that renaming it is simple."""
    codebase = project.codebase
    for word in _words(extraction):
        selector = _with_keywords(word + "For" * bool(extraction.parameters), len(extraction.parameters))
        if not codebase.is_implemented(selector) and not codebase.senders(selector):
            try:
                check_new_selector(project, extraction.tree.behavior, selector)
            except Refusal:
                continue
            return selector
    raise AssertionError("the words never end")


def _words(extraction: Extraction) -> Iterator[str]:
    last: Node = extraction.selection.nodes[-1]
    parent = extraction.tree.parents[last]
    if extraction.result or extraction.answer != "none":
        word = (
            extraction.result.name
            if extraction.result
            else name_for(parent if isinstance(parent, Assignment) else last)
        )
        yield from (word, "compute" + word[0].upper() + word[1:])
    yield from ("extractedMethod" + str(number) * (number > 1) for number in count(1))


def _call(extraction: Extraction, selector: str, *, keeps_comments: bool) -> tuple[Span, str]:
    tree, selection, node = extraction.tree, extraction.selection, extraction.selection.nodes[0]
    call = f"self {_pattern(extraction, selector)}"
    inner = (node.start, node.end) if selection.sequence is None else selection.span
    comments = layout.remarks(tree, tree.comments_in(*inner)) if keeps_comments else ""
    if selection.sequence is None:
        return layout.in_place_of(tree, node, call + comments, level_of_selector(selector))
    head = f"{extraction.result.name} := " if extraction.result else "^ " * (extraction.answer == "return")
    start, end = selection.span
    ends_in_comment = end > selection.nodes[-1].outer_end
    period = "." * (
        ends_in_comment
        and any(each.kind == "." for each in tokenize(tree.text, selection.nodes[-1].outer_end, end)[0])
    )
    return (start, end), layout.fitted(tree, (start, end), head + call + period + comments)


def _source(extraction: Extraction, selector: str) -> str:
    tree, selection, result = extraction.tree, extraction.selection, extraction.result
    last = selection.nodes[-1]
    start, end = (last.start, last.end) if selection.sequence is None else selection.span
    text, after = (
        tree.text[start : last.outer_start],
        layout.remarks(tree, tree.comments_in(last.outer_end, end)),
    )
    if selection.sequence is None:
        text = "^ " + tree.text[start:end]
    elif result and isinstance(last, Assignment) and result not in extraction.temporaries:
        text += "^ " + tree.text[last.value.outer_start : last.value.outer_end]
        after = layout.remarks(tree, tree.comments_in(last.outer_start, end, outside=[last.value.outer_span]))
    else:
        text += "^ " * (extraction.answer == "value") + tree.text[slice(*last.outer_span)]
        after = f".{after}\n^ {result.name}" if result else after
    indent = layout.margin_of(tree, start, selection.nodes if selection.sequence else ())
    names = [each.name for each in sorted(extraction.temporaries, key=lambda each: each.declaration.start)]
    body = f"| {' '.join(names)} |\n" * bool(names) + layout.dedented(text, indent) + after
    opening = _BLANK_LINE.match(tree.text, tree.code.method.body_start) if tree.code.method else None
    gap = "\n\n" if opening or tree.comments_in(0, tree.root.body.statements[0].start) else "\n"
    return _pattern(extraction, selector) + layout.indented(gap + body, layout.indent_step(tree))
