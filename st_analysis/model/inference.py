"""The likely classes of an expression.

Good for ranking and for offers, never for a diagnostic or a rename.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from st_analysis.index.summary import Behavior, MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Code, Document
from st_analysis.model.targets import Receiver, receiver_of
from st_analysis.usage.cues import TYPE_IN_NAME, CueReader
from st_analysis.usage.observed import behavior_named
from st_analysis.usage.sources import Answer, Held, Instance, Named, Source, Sources
from st_source.syntax.nodes import Expression, Message, Variable

_MOST_DEPTH = 8
_MOST_STEPS = 50
MOST_GUESSES = 4
_FEW_IMPLEMENTORS = 5
_SHORT_TYPE_NAMES = {"Block": "BlockClosure"}
CONSTRUCTORS = frozenset({"new", "new:", "basicNew", "with:", "with:with:", "withAll:", "on:"})
_ANSWERS_ITS_LIKE = frozenset(
    {"copy", "deepCopy", "shallowCopy", "initialize", ",", "+", "-", "*", "/", "//", "abs", "max:", "min:"}
    | {"select:", "reject:", "collect:", "copyWith:", "copyWithout:", "copyFrom:to:", "reversed", "sorted"}
)
ANSWERS = {
    **dict.fromkeys(("printString", "displayString", "asString"), "String"),
    **dict.fromkeys(("=", "~=", "==", "<", ">", "<=", ">=", "isNil", "isEmpty", "notEmpty"), "Boolean"),
    **{f"as{name}": name for name in ("Symbol", "Array", "OrderedCollection", "Set", "Bag", "Float")},
    "size": "SmallInteger",
    "@": "Point",
    "->": "Association",
}
"""What these answer by convention. Refactorings rely on it, so a mere likelihood goes in the next table."""
_USUAL_ANSWERS = {
    **ANSWERS,
    **dict.fromkeys(("asUppercase", "asLowercase"), "String"),
    **dict.fromkeys(("~~", "and:", "or:", "not", "&", "|", "notNil", "includes:", "includesKey:"), "Boolean"),
    **{f"as{name}": name for name in ("Dictionary", "ByteArray", "Integer", "FileReference", "Character")},
    **dict.fromkeys(("hash", "indexOf:"), "SmallInteger"),
    **dict.fromkeys(("keys", "values", "associations"), "Array"),
    "readStream": "ReadStream",
    "writeStream": "WriteStream",
    "to:": "Interval",
}


class Evidence(IntEnum):
    """The strongest first."""

    CERTAIN = 0
    SEEN = 1
    """An image had such an object there."""
    DERIVED = 2
    """From assignments, what methods return, or a name such as `aString`."""
    SUSPECTED = 3
    """From the messages that it is sent, or a name like a class's."""


class Guess(NamedTuple):
    behavior: Behavior
    evidence: Evidence
    is_super: bool = False


class _Place(NamedTuple):
    """The method in which a source stands, and the class of `self` there."""

    behavior: Behavior | None
    selector: str
    receiver: Behavior | None


class Inference:
    def __init__(
        self, codebase: Codebase, document: Document, *, uses_seen: bool = True, is_at_cursor: bool = True
    ) -> None:
        """The method `is_at_cursor` may be half written, so the project's `usage` is then left without it."""
        self._codebase = codebase
        self._document = document
        self._uses_seen = uses_seen
        self._is_at_cursor = is_at_cursor
        self._steps = 0
        self._variables = cache(codebase.variables)
        self._lookup = cache(codebase.lookup)
        self._class_names_with = cache(codebase.index.class_names.candidates)
        self.sources = sources = cache(Sources)
        self.cues = cache(lambda code: CueReader(code, sources(code)))
        self.understood = cache(codebase.understood)
        self._here: Code | None = None
        self._from_files: Inference | None = None

    def guesses(self, code: Code, node: Expression) -> list[Guess]:
        """The likeliest first. Without an image, they may name classes that are not known."""
        if certain := receiver_of(self._codebase, code, node):
            return [Guess(certain.behavior, Evidence.CERTAIN, certain.is_super)]
        return self._guesses_for(code, self.sources(code).of(node))

    def from_files(self) -> "Inference":
        """The same as if nothing had been seen."""
        if self._from_files is None:
            self._from_files = Inference(
                self._codebase, self._document, uses_seen=False, is_at_cursor=self._is_at_cursor
            )
        return self._from_files

    def answers(self, code: Code) -> list[Guess]:
        """What the method returns."""
        seen = self._seen(self._codebase.observed.in_method(code.behavior, code.tree.selector).result)
        return seen or self._guesses_for(code, self.sources(code).answered())

    def receiver(self, code: Code, node: Expression) -> Receiver | None:
        """Its class, if the files point to one."""
        if certain := receiver_of(self._codebase, code, node):
            return certain
        found = self.from_files().guesses(code, node)
        if (
            found
            and found[0].evidence <= Evidence.DERIVED
            and self._codebase.class_named(found[0].behavior.name)
        ):
            return Receiver(found[0].behavior, may_be_heir=True)
        return None

    def methods(self, code: Code, message: Message) -> list[MethodInfo]:
        """The method that the send most likely runs; else every implementor."""
        receiver = self.receiver(code, message.receiver)
        found = receiver and self._lookup(receiver.behavior, message.selector, receiver.is_super)
        return [found] if found else self._codebase.implementors(message.selector)

    def seen_at(self, code: Code, message: Message) -> list[Guess]:
        """The classes that this very send has gone to."""
        return self._seen(
            self._codebase.observed.receivers_of(code.method, message) if code.method else (), with_nil=True
        )

    def ran_at(self, code: Code, message: Message) -> list[MethodInfo]:
        if isinstance(message.receiver, Variable) and message.receiver.name == "super":
            return []
        found = (self._lookup(each.behavior, message.selector, False) for each in self.seen_at(code, message))
        return list({each.key: each for each in found if each}.values())

    def _guesses_for(self, code: Code, sources: Iterable[Source]) -> list[Guess]:
        if self._here is None and self._is_at_cursor:
            self._codebase.learn_from(self._document, code)
        self._here, self._steps = code, _MOST_STEPS
        place = _Place(code.behavior, code.tree.selector, code.behavior)
        return _derived(self._all(sources, place, _MOST_DEPTH))

    def _all(self, sources: Iterable[Source], place: _Place, depth: int) -> list[Guess]:
        found: dict[Behavior, Guess] = {}
        guesses = [each for source in sources for each in self._one(source, place, depth - 1)]
        for guess in sorted(guesses, key=lambda each: each.evidence):
            found.setdefault(guess.behavior, guess)
        return list(found.values())[:MOST_GUESSES]

    def _one(self, source: Source, place: _Place, depth: int) -> list[Guess]:
        self._steps -= 1
        if depth < 0 or self._steps < 0:
            return []
        match source:
            case Instance(name):
                return [Guess(Behavior(name), Evidence.CERTAIN)]
            case Named("self" | "super" as name):
                return [Guess(place.receiver, Evidence.CERTAIN, name == "super")] if place.receiver else []
            case Named(name):
                return self._named(name, place, depth)
            case Held(name, assigned, selectors):
                found = self._all(assigned, place, depth)
                if found and all(each.evidence == Evidence.CERTAIN for each in found) and len(assigned) == 1:
                    return _derived(found)  # the text may be newer than what was seen
                seen = self._codebase.observed.in_method(place.behavior, place.selector).variables
                return self._seen(seen.get(name, ())) or _derived(found) or self._by_use(name, selectors)
            case Answer(receiver, selector, usual):
                found = self._answer(self._all(receiver, place, depth), selector, place, depth)
                is_vague = not found or found[0].evidence == Evidence.SUSPECTED
                return _derived(self._all(usual, place, depth)) if usual and is_vague else found

    def _seen(self, names: Iterable[str], *, with_nil: bool = False) -> list[Guess]:
        found = [behavior_named(e) for e in names if self._uses_seen and (with_nil or e != "UndefinedObject")]
        return [Guess(each, Evidence.SEEN) for each in found if self._codebase.class_named(each.name)]

    # Variables

    def _named(self, name: str, place: _Place, depth: int) -> list[Guess]:
        codebase, here = self._codebase, self._here
        variable = self._variables(place.behavior).get(name) if place.behavior else None
        assert here
        is_here = here.behavior == place.behavior
        is_in_script = here.method is None and is_here and place.selector == here.tree.selector
        alive = self._seen(filter(None, [codebase.library.playground.get(name)])) if is_in_script else []
        if variable is None and name[0].isupper() and name not in codebase.library.globals:
            return [Guess(Behavior(name, True), Evidence.CERTAIN)]
        sources = self.sources(here)
        found = self._all(sources.assigned_to_named().get(name, ()), place, depth) if is_here else []
        if variable is None:
            return [*alive, *_derived(found)] or self._by_use(
                name, sources.sent_to_named().get(name, ()) if is_here else ()
            )
        owner = variable.holder
        if seen := alive or self._seen(codebase.seen_in(variable)):
            return seen
        assert place.behavior
        selectors = set(sources.sent_to_named().get(name, ()) if is_here else ())
        is_shared = variable.kind.endswith("variable")
        for behavior in dict.fromkeys([place.behavior, owner, *[Behavior(owner.name, True)] * is_shared]):
            for facts in list(codebase.usage.methods_of(behavior).values()):  # it may grow at a checkpoint
                selectors.update(facts.sent_to.get(name, ()))
                if name in facts.assigned and len(found) < MOST_GUESSES:
                    receiver = (
                        place.receiver if behavior.is_class_side == place.behavior.is_class_side else behavior
                    )
                    found += self._all(
                        facts.assigned[name], _Place(behavior, facts.selector, receiver), depth
                    )
        return _derived(found) or self._by_use(name, selectors)

    def _by_use(self, name: str, selectors: Iterable[str]) -> list[Guess]:
        hint = TYPE_IN_NAME.fullmatch(name)
        word = hint[1] if hint else name[0].upper() + name[1:]
        word = _SHORT_TYPE_NAMES.get(word, word)
        if hint and word != "Object" and self._codebase.class_named(word):
            return [Guess(Behavior(word), Evidence.DERIVED)]
        understanding, alike = self._understanding(selectors), self._named_like(word)
        both = [each for each in understanding if each in alike]
        return [Guess(each, Evidence.SUSPECTED) for each in both or understanding or alike]

    def _named_like(self, word: str) -> list[Behavior]:
        """`Transaction` may mean `SoilTransaction`."""
        if len(word) < 4 or word == "Object":
            return []
        names = [each for each in self._class_names_with(word, 30) if each.endswith(word)]
        return [Behavior(each) for each in names[:2] or [word] if self._codebase.class_named(each)]

    def _understanding(self, selectors: Iterable[str]) -> list[Behavior]:
        """The few classes that implement the rarest of the selectors, and understand most of the others."""
        counted = sorted(
            (count, each) for each in selectors if (count := self._codebase.implementor_count(each))
        )
        if not counted or counted[0][0] > 2 * _FEW_IMPLEMENTORS:
            return []
        holders = [each.behavior for each in self._codebase.implementors(counted[0][1])]
        if len(holders) > _FEW_IMPLEMENTORS or Behavior("Object") in holders:
            return []
        scores = [sum(bool(self._lookup(each, s)) for _, s in counted[1:4]) for each in holders]
        return [each for each, score in zip(holders, scores, strict=True) if score == max(scores)]

    # Sends

    def _answer(self, receivers: list[Guess], selector: str, place: _Place, depth: int) -> list[Guess]:
        found = []
        for each in receivers:
            start = place.behavior if each.is_super and place.behavior else each.behavior
            method = self._lookup(start, selector, each.is_super)
            found += _at_most(each.evidence, self._result_of(method, each.behavior, selector, depth))
        if found:
            return found
        if selector in _USUAL_ANSWERS:
            return [Guess(Behavior(_USUAL_ANSWERS[selector]), Evidence.DERIVED)]
        if self._codebase.implementor_count(selector) <= 2 * _FEW_IMPLEMENTORS:
            for method in self._codebase.implementors(selector):
                if method.path:
                    found += self._result_of(method, method.behavior, selector, depth)
        if found or selector.endswith(":"):
            return _at_most(Evidence.SUSPECTED, found)
        word = selector.removeprefix("as").removeprefix("new")
        return [Guess(each, Evidence.SUSPECTED) for each in self._named_like(word[:1].upper() + word[1:])]

    def _result_of(
        self, method: MethodInfo | None, receiver: Behavior, selector: str, depth: int
    ) -> list[Guess]:
        name, is_class_side = receiver
        if is_class_side and selector in CONSTRUCTORS:
            return [Guess(Behavior(name), Evidence.CERTAIN)]
        if selector == "class":
            return [] if is_class_side else [Guess(Behavior(name, True), Evidence.CERTAIN)]
        is_creation = bool(is_class_side and method and "creation" in method.protocol)
        if method:
            facts = self._codebase.usage.methods_of(method.behavior).get(selector)
            answers = (
                facts.answers if facts and not (is_creation and facts.answers == (Named("self"),)) else ()
            )
            found = self._all(answers, _Place(method.behavior, selector, receiver), depth)
            if not found or any(each.evidence != Evidence.CERTAIN for each in found):
                found = (
                    self._seen(self._codebase.observed.in_method(method.behavior, selector).result) or found
                )
            if found:
                return [each._replace(is_super=False) for each in found]
        if is_class_side and selector not in _USUAL_ANSWERS and not (method and not method.is_class_side):
            return [Guess(Behavior(name), Evidence.DERIVED if is_creation else Evidence.SUSPECTED)]
        return [Guess(receiver, Evidence.DERIVED)] if selector in _ANSWERS_ITS_LIKE else []


def _at_most(evidence: Evidence, guesses: list[Guess]) -> list[Guess]:
    """A conclusion is no stronger than its premise."""
    return [Guess(each.behavior, max(each.evidence, evidence)) for each in guesses]


def _derived(guesses: list[Guess]) -> list[Guess]:
    """Nothing is certain that took a step: another assignment, or an override, may give another class."""
    return [Guess(each.behavior, each.evidence or Evidence.DERIVED) for each in guesses]
