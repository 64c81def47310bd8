"""The classes of what a name stands for: those that an image has seen, and else the likely ones."""

from collections.abc import Iterator
from typing import NamedTuple

from st_analysis.index.summary import Behavior
from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.model.document import Code, Document
from st_analysis.model.inference import Evidence, Guess, Inference
from st_analysis.model.targets import Target
from st_analysis.usage.observed import behavior_named
from st_source.syntax.nodes import Message, Method, Variable
from st_source.syntax.scopes import Local

_SPELLINGS = {"UndefinedObject": "nil", "True": "Boolean", "False": "Boolean"}


class Types(NamedTuple):
    seen: list[str]
    """As in `Cart` or `Cart class`. `UndefinedObject` counts too."""
    likely: list[str]
    """The others: from what was seen elsewhere, and all that the files alone would give."""

    @property
    def behaviors(self) -> list[Behavior]:
        names = [each for each in self.seen if each != "UndefinedObject"]
        return [behavior_named(each) for each in names + self.likely]


def types_of(codebase: Codebase, document: Document, target: Target) -> Types:
    """Of a variable's value, of a send's answer or, in a method's pattern, of its result."""
    code, node, meaning = target.code, target.node, target.meaning
    inference, observed = Inference(codebase, document), codebase.observed
    seen: list[str] = []
    guesses: list[list[Guess]] = []
    both = (inference, inference.from_files())
    if isinstance(meaning, VariableInfo):
        seen = codebase.seen_in(meaning)
    if code and isinstance(node, Method):
        seen = observed.in_method(code.behavior, node.selector).result
        guesses = [each.answers(code) for each in both]
    elif code and isinstance(node, Variable | Message):
        guesses = [each.guesses(code, node) for each in both]
        if isinstance(node, Variable) and (isinstance(meaning, Local) or node.name == "self"):
            seen = observed.in_method(code.behavior, code.tree.selector).variables.get(node.name, [])
        if isinstance(node, Variable) and code.method is None and node.name in codebase.library.playground:
            seen = [codebase.library.playground[node.name]]
    likely = dict.fromkeys(name for each in guesses for name in _best_of(each))
    return Types(codebase.existing(seen), [each for each in likely if each not in seen])


def _best_of(guesses: list[Guess]) -> list[str]:
    best = [each for each in guesses if each.evidence == guesses[0].evidence]
    is_vague = len(best) > 2 and best[0].evidence == Evidence.SUSPECTED
    return [] if is_vague else [str(each.behavior) for each in best]


def seen_in_pattern(codebase: Codebase, code: Code) -> Iterator[tuple[Variable | None, list[str]]]:
    """The classes seen in each argument, and then with None those of the result."""
    seen = codebase.observed.in_method(code.behavior, code.tree.selector)
    for parameter in code.tree.parameters:
        if classes := codebase.existing(seen.variables.get(parameter.name, ())):
            yield parameter, classes
    if seen.result != seen.variables.get("self") and (classes := codebase.existing(seen.result)):
        yield None, classes


def spelled(names: list[str], most: int) -> str:
    """Where a sample has had only one of the Booleans, the other is as likely."""
    shown = list(dict.fromkeys(_SPELLINGS.get(each, each) for each in names))
    return " | ".join(shown[:most]) + " | …" * (len(shown) > most)
