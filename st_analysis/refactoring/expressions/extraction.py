"""What a method that is made of some code takes and answers, and where else its class has the same code."""

import contextlib
import re
from collections.abc import Iterator
from typing import Literal as OneOf
from typing import NamedTuple

from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.code import flow
from st_analysis.refactoring.code.selection import Selection, is_expression, selection_of
from st_analysis.refactoring.code.tree import Tree, first_return, is_within, walk_all
from st_analysis.refactoring.project import check_sound
from st_source.syntax.lexer import tokenize
from st_source.syntax.nodes import (
    Assignment,
    Block,
    Expression,
    Literal,
    LiteralArray,
    Message,
    Node,
    Return,
    Sequence,
    Variable,
    walk,
)
from st_source.syntax.scopes import Local
from st_source.tonel.reader import TonelMethod

_MAX_ARGUMENTS = 15  # the compiler's limit
_WORDS_COMPARED = 6
_GAP = r'(?:[\s().]|"[^"]*+")*+'


class Extraction(NamedTuple):
    tree: Tree
    selection: Selection
    parameters: list[Local]
    temporaries: list[Local]
    """Those that the new method declares."""
    result: Local | None
    """The temporary that the caller sets to the answer."""
    answer: OneOf["none", "value", "return"]
    """Without a `result`: whether the caller ignores the answer, uses it, or returns it."""

    @property
    def unused_afterwards(self) -> list[Local]:
        span = self.selection.span
        return [e for e in self.temporaries if all(is_within(use, span) for use in (*e.reads, *e.writes))]


def extraction_of(tree: Tree, selection: Selection) -> Extraction:
    nodes: list[Node] = [*selection.nodes]
    tree.check_movable(nodes)
    answer = _answer(tree, selection)
    parameters, temporaries, results = [], [], []
    leaves_method = answer == "return" or (isinstance(tree.parents[nodes[0]], Return))
    for local in flow.outer_locals(tree, nodes):
        is_updated = _is_updated_last(tree, selection, local)
        if is_updated or not any(is_within(each, selection.span) for each in local.writes):
            _check_parameter(tree, selection, local)
            parameters.append(local)
            results += [local] * is_updated
            continue
        _check_assigned(tree, selection, local)
        temporaries.append(local)
        is_seen = flow.is_watched(tree, local) or not leaves_method
        results += [local] if is_seen and flow.may_be_read_after(tree, local, nodes) else []
    if len(parameters) > _MAX_ARGUMENTS:
        raise tree.refusal(f"A method takes at most {_MAX_ARGUMENTS} arguments. Select less.", nodes[0])
    extraction = Extraction(tree, selection, parameters, temporaries, None, answer)
    return _with_result(extraction, results) if results else extraction


def _is_updated_last(tree: Tree, selection: Selection, local: Local) -> bool:
    """Whether it is read, and then assigned only by the last statement, as in `sum := sum + each`."""
    last, writes = selection.nodes[-1], [each for each in local.writes if is_within(each, selection.span)]
    is_last = selection.sequence is not None and isinstance(last, Assignment) and writes == [last.variable]
    return is_last and any(is_within(each, selection.span) for each in local.reads)


def _answer(tree: Tree, selection: Selection) -> OneOf["none", "value", "return"]:
    nodes, sequence = selection.nodes, selection.sequence
    found = first_return(nodes)
    if found is None or (sequence is None and isinstance(tree.parents[nodes[0]], Return)):
        return "value" if flow.is_value_used(tree, nodes[-1]) else "none"
    is_last = sequence is not None and nodes[-1] is sequence.statements[-1]
    if is_last and (sequence is tree.root.body or flow.always_returns(nodes)):
        return "return"
    reason = "This return would leave only the new method. Select all up to the end of the method."
    raise tree.refusal(reason, found)


def _runs_later(tree: Tree, selection: Selection, variable: Variable) -> bool:
    """Whether a block of the selection holds it that may outlive the new method."""
    blocks = [each for each in tree.blocks_between(variable, tree.root) if is_within(each, selection.span)]
    return any(each in selection.nodes or not flow.runner_of(tree, each) for each in blocks)


def _check_parameter(tree: Tree, selection: Selection, local: Local) -> None:
    """The new method gets a copy of it, which later assignments do not reach."""
    reads = [each for each in local.reads if is_within(each, selection.span)]
    if flow.is_volatile(tree, local):
        raise tree.refusal(f"A block may assign '{local.name}' while this code runs.", reads[0])
    for read in reads:
        if _runs_later(tree, selection, read) and not flow.is_settled(tree, local, selection.nodes[0]):
            raise tree.refusal(f"This block may run later, when '{local.name}' has another value.", read)


def _check_assigned(tree: Tree, selection: Selection, local: Local) -> None:
    """It becomes a temporary of the new method."""
    name, uses = local.name, [*local.reads, *local.writes]
    inside = [each for each in uses if is_within(each, selection.span)]
    is_private = len(inside) == len(uses) and not flow.may_repeat(tree, selection.nodes[0], local.owner)
    if is_private:
        return
    if read := flow.Setting(tree, local, selection.nodes).early_read:
        reason = (
            f"This code changes '{name}', and needs the value that it had. Select its first assignment too."
        )
        raise tree.refusal(reason, read)
    for use in uses:
        if _runs_later(tree, selection, use) if use in inside else flow.may_run_later(tree, use, local.owner):
            raise tree.refusal(f"This block may run later, and would no longer share '{name}'.", use)


def _with_result(extraction: Extraction, results: list[Local]) -> Extraction:
    tree, selection, result = extraction.tree, extraction.selection, results[0]
    nodes, last = selection.nodes, selection.nodes[-1]
    write = next(each for each in result.writes if is_within(each, selection.span))
    if len(results) > 1:
        names = " and ".join(f"'{each.name}'" for each in results)
        raise tree.refusal(f"Later code needs {names}, but a method answers only one value.", write)
    ends_with_it = isinstance(last, Assignment) and tree.local(last.variable) is result
    if (
        selection.sequence is None
        or extraction.answer == "return"
        or (extraction.answer == "value" and not ends_with_it)
    ):
        raise tree.refusal(f"Later code needs both '{result.name}' and the value of this code.", write)
    if not flow.Setting(tree, result, nodes).is_always_set:
        raise tree.refusal(
            f"Later code needs '{result.name}', which this code does not always assign.", write
        )
    is_set_by_caller = ends_with_it and sum(is_within(each, selection.span) for each in result.writes) == 1
    if flow.is_watched(tree, result) and not is_set_by_caller:
        raise tree.refusal(
            f"If this code fails, a handler may need what it has put in '{result.name}'.", write
        )
    temporaries = [each for each in extraction.temporaries if each is not result or not is_set_by_caller]
    return extraction._replace(temporaries=temporaries, result=result, answer="none")


def duplicates_of(original: Extraction) -> list[Extraction]:
    """Those in the methods of the same side and file. The parameters of each are in the original's order."""
    tree, selection = original.tree, original.selection
    if not any(isinstance(each, Message) for each in walk_all(selection.nodes)):
        return []
    shape, found = _shape(tree, selection), []
    for method in _likely_holders(tree, selection):
        code = tree.document.code_of(method)
        with contextlib.suppress(Refusal):
            check_sound(tree.document, code)
            found += _duplicates_in(tree if code is tree.code else Tree(tree.document, code), original, shape)
    return found


def _likely_holders(tree: Tree, selection: Selection) -> list[TonelMethod]:
    """By their text alone: an editor asks for each selection, and parsing all would take too long."""
    text, methods = tree.text, tree.document.tonel.methods if tree.document.tonel else []
    locals_at = {each.start for each in walk_all(selection.nodes) if tree.local(each)}
    tokens = [each for each in tokenize(text, *selection.span)[0][:-1] if each.kind not in ("(", ")", ".")]
    words = [None if each.start in locals_at else text[each.start : each.end] for each in tokens]
    methods = [each for each in methods if (each.class_name, each.is_class_side) == tree.behavior]
    for word in sorted(set(filter(None, words)), key=len, reverse=True):
        methods = [each for each in methods if text.find(word, each.body_start, each.end) >= 0]
    if len(methods) < 2:
        return methods
    start = re.compile(_GAP.join(re.escape(each) if each else r"\b\w++" for each in words[:_WORDS_COMPARED]))
    return [each for each in methods if start.search(text, each.body_start, each.end)]


def _duplicates_in(tree: Tree, original: Extraction, shape: list[object]) -> list[Extraction]:
    found = [original]
    for candidate in _candidates(tree, original.selection):
        start, end = candidate.span
        is_apart = all(end <= a or b <= start for a, b in (each.selection.span for each in found))
        if (
            is_apart
            and _shape(tree, candidate) == shape
            and (match := _same_extraction(original, tree, candidate))
        ):
            found.append(match)
    return found[1:]


def _candidates(tree: Tree, like: Selection) -> Iterator[Selection]:
    first, size = like.nodes[0], len(like.nodes)
    for node in walk(tree.root.body):
        if size > 1 and isinstance(node, Sequence):
            runs = (node.statements[at : at + size] for at in range(len(node.statements) - size + 1))
            yield from (Selection(run, node, (run[0].outer_start, run[-1].outer_end)) for run in runs)
        elif size == 1 and type(node) is type(first) and isinstance(node, Expression | Return):
            is_alike = getattr(node, "selector", None) == getattr(first, "selector", None)
            if is_alike and (isinstance(node, Return) or is_expression(tree, node)):
                yield selection_of(tree, node)


def _shape(tree: Tree, selection: Selection) -> list[object]:
    """Equal for code that differs only in the names of its arguments and temporaries."""
    numbers: dict[Local, int] = {}
    facts: list[object] = []
    for node in walk_all(selection.nodes):
        facts.append((type(node), len(tuple(node.children()))))
        match node:
            case Variable(name=name):
                local = tree.local(node)
                facts.append(numbers.setdefault(local, len(numbers)) if local else name)
            case Message(selector=selector):
                facts.append(selector)
            case Literal(kind=kind, value=value):
                facts.append((kind, repr(value)))
            case LiteralArray(is_bytes=is_bytes):
                facts.append(is_bytes)
            case Sequence(temporaries=declared) | Block(parameters=declared):
                facts.append(len(declared))
    return facts


def _same_extraction(original: Extraction, tree: Tree, selection: Selection) -> Extraction | None:
    try:
        other = extraction_of(tree, selection)
    except Refusal:
        return None
    twins = dict(
        zip(
            flow.outer_locals(original.tree, [*original.selection.nodes]),
            flow.outer_locals(tree, [*selection.nodes]),
            strict=True,
        )
    )
    has_same_result = other.result is (original.result and twins[original.result])
    takes_answer = other.answer == original.answer or (other.answer, original.answer) == ("none", "value")
    if not (has_same_result and takes_answer):
        return None
    return other._replace(parameters=[twins[each] for each in original.parameters])
