"""Which selectors could be sent at a place, and the evidence for each.

A selector's score is the sum of its pieces of evidence, each times a weight. `benchmarks/ranking.py` fits the
weights to what programmers really wrote.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice
from math import log1p, sqrt
from pathlib import Path
from typing import NamedTuple

import msgspec

from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Code, Document
from st_analysis.model.inference import Evidence, Guess, Inference
from st_analysis.usage.cues import Cues
from st_analysis.usage.habits import FEW, Habits
from st_source.syntax.nodes import Assignment, Expression, path_to

WEIGHTS_PATH = Path(__file__).with_name("weights.json")
WEIGHTS = msgspec.json.decode(WEIGHTS_PATH.read_bytes(), type=dict[str, float])

_MOST = 30  # candidates from one source
_GENERAL_CLASSES = frozenset({"Object", "ProtoObject", "Class", "ClassDescription", "Behavior"})
_KINDS = {
    Evidence.CERTAIN: "certain",
    Evidence.SEEN: "derived",
    Evidence.DERIVED: "derived",
    Evidence.SUSPECTED: "suspected",
}
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Za-z][a-z]+")

Piece = tuple[str, Mapping[str, float]]
"""A kind of evidence, and how much of it each selector has."""


class Place(NamedTuple):
    code: Code
    receiver: Expression
    whole: Expression
    """The send that is being written."""
    position: int
    """Of its first keyword."""
    begun: str = ""
    """The keywords that it has already."""
    form: str = ""
    """`unary` or `keyword`, where only that can be meant."""


class Selectors:
    def __init__(
        self, codebase: Codebase, document: Document, inference: Inference, place: Place, typed: str
    ) -> None:
        self._codebase, self.place, self.typed = codebase, place, typed
        code = place.code
        self._guesses = inference.guesses(code, place.receiver)
        codebase.learn_from(document, code)
        self._protocols = [inference.understood(each.behavior, each.is_super) for each in self._guesses]
        reader = inference.cues(code)
        type_name = str(self._guesses[0].behavior) if self._guesses else None
        self._cues = reader.cues(place.receiver, place.whole, place.position, type_name)
        self._habits = {
            "method": Habits.of(
                send for message, send in reader.sends(place.position) if message is not place.whole
            ),
            "file": codebase.usage.habits_in(document.path),
            "project": codebase.usage.habits,
            "library": codebase.library_habits,
        }

    def method_for(self, selector: str) -> MethodInfo | None:
        return next((each[selector] for each in self._protocols if selector in each), None)

    def scores(self) -> dict[str, float]:
        scores = dict.fromkeys(self.candidates, 0.0)
        for kind, amounts in self.evidence():
            if weight := WEIGHTS.get(kind):
                for selector, amount in amounts.items():
                    scores[selector] += weight * amount
        return scores

    # Candidates

    @cached_property
    def candidates(self) -> set[str]:
        """Those that begin with what is typed. If they are few, also those that only hold its letters."""
        begun, typed = self.place.begun, self.typed
        end = {"unary": ".*(?<!:)$", "keyword": ".*:$"}.get(self.place.form, "")
        letters = "".join(f"[^{each}]*+{each}" for each in typed)
        found = self._matching(re.compile(rf"{begun}(?=\w)(?i:{typed}){end}").match)
        if typed and len(found) < FEW:
            found |= self._matching(re.compile(rf"{begun}(?=\w)(?i:{letters}){end}").match)
        return found

    def _matching(self, fits: Callable[[str], object]) -> set[str]:
        codebase, library, is_closed = self._codebase, self._codebase.library, self._is_closed
        found = {each for methods in self._protocols for each in islice(filter(fits, methods), 2 * _MOST)}
        sent = self._usual(fits)
        if not library.is_pharo:  # then only the sends tell what the library has
            found |= sent
        elif is_closed:  # an abstract class may send itself what only its subclasses have
            own = self._habits["file"].after(self._cues.receiver)
            found.update(
                e for e in sent if e in self._protocols[0] or (e in own and codebase.is_implemented(e))
            )
        else:
            found.update(filter(codebase.is_implemented, sent))
        query = self.place.begun + self.typed
        if not is_closed and (query or len(found) < _MOST):
            names = self._named_in_files if len(found) >= 2 * _MOST else self._named_anywhere
            found.update(filter(codebase.is_implemented, filter(fits, names)))
        return found

    @cached_property
    def _named_in_files(self) -> list[str]:
        return self._codebase.index.selectors.candidates(self.place.begun + self.typed, _MOST)

    @cached_property
    def _named_anywhere(self) -> list[str]:
        return self._codebase.selector_candidates(self.place.begun + self.typed, _MOST)

    def _usual(self, fits: Callable[[str], object]) -> set[str]:
        """The commonest after each cue."""
        found: set[str] = set()
        initial = (self.place.begun + self.typed)[:1]
        if not initial:
            found.update(*(e.commonest_after(cue) for e in self._habits.values() for cue in self._cues))
            return set(filter(fits, found))
        for habits in self._habits.values():
            fitting = set(filter(fits, habits.beginning_with(initial)))
            if len(fitting) <= _MOST:
                found |= fitting
                continue
            for counts in map(habits.after, self._cues):
                sent = sorted(counts.keys() & fitting)
                found.update(sorted(sent, key=counts.__getitem__, reverse=True)[:FEW])
        return found

    @cached_property
    def _is_closed(self) -> bool:
        """A guess may be wrong, a trait's `self` is of any class, and a superclass may be unknown."""
        if not self._guesses or self._guesses[0].evidence != Evidence.CERTAIN:
            return False
        above = [
            self._codebase.class_named(each)
            for each in self._codebase.lineage(self._guesses[0].behavior.name)
        ]
        return all(info and not info.is_trait for info in above[:-2] or above[:1])

    # Evidence

    def evidence(self) -> Iterator[Piece]:
        yield from self._from_habits()
        yield from self._from_types()
        yield from self._from_words()

    def _from_habits(self) -> Iterator[Piece]:
        for scope, habits in self._habits.items():
            for name, cue in zip(Cues._fields, self._cues, strict=True):
                counts = habits.after(cue)
                if sent := counts.keys() & self.candidates:
                    total = sum(counts[each] for each in sent) + 1
                    yield f"{scope}, {name}", {each: sqrt(counts[each] / total) for each in sent}
                    if name == "anywhere":
                        yield f"{scope}, how often", {each: log1p(counts[each]) for each in sent}

    def _from_types(self) -> Iterator[Piece]:
        codebase, candidates = self._codebase, self.candidates
        in_files = candidates & codebase.index.implementors.keys()
        yield "in the files", dict.fromkeys(in_files, 1.0)
        if not self._guesses:
            yield "no type, in the files", dict.fromkeys(in_files, 1.0)
            return
        first = self._guesses[0]
        methods = {each: method for each in candidates if (method := self.method_for(each))}
        kind = _KINDS[first.evidence] + ("" if self._is_known(first) else ", partly unknown")
        special = [s for s, method in methods.items() if method.class_name not in _GENERAL_CLASSES]
        yield f"{kind}: understood", dict.fromkeys(methods, 1.0)
        if first.evidence == Evidence.SEEN:
            yield "seen: understood", dict.fromkeys(methods, 1.0)
        yield f"{kind}: not by every object", dict.fromkeys(special, 1.0)
        yield f"{kind}: in its own class", {s: 1.0 for s in special if methods[s].behavior == first.behavior}
        yield f"{kind}: in its files", {s: 1.0 for s in special if methods[s].path}
        yield f"{kind}: only in other files", dict.fromkeys(in_files - methods.keys(), 1.0)

    def _is_known(self, guess: Guess) -> bool:
        return all(map(self._codebase.class_named, self._codebase.lineage(guess.behavior.name)))

    def _from_words(self) -> Iterator[Piece]:
        place, candidates = self.place, self.candidates
        code, query = place.code, place.begun + self.typed
        own, role = code.tree.selector, self._cues.role[1:]
        name = self._cues.receiver[1:].removesuffix(" class")
        receiver = name if name in ("self", "super") else "another"
        yield f"the method's own, to {receiver}", dict.fromkeys(candidates & {own}, 1.0)
        yield "a test", {each: 1.0 for each in candidates if each.startswith("test")}
        yield "in the same case", {each: 1.0 for each in candidates if each.startswith(query)}
        yield "typed out", dict.fromkeys(candidates & {query, f"{query}:"}, 1.0)
        yield (
            "length",
            {each: log1p(len(each) - len(query)) for each in candidates if len(each) >= len(query)},
        )
        is_statement = role in ("", "first", ";") or role.startswith("[")
        use = "in brackets" if "(" in role else "as a statement" if is_statement else "as a value"
        yield f"keywords {use}", {each: 1.0 for each in candidates if each.endswith(":")}
        yield "many keywords", {each: each.count(":") - 1.0 for each in candidates if each.count(":") > 1}
        if place.begun or place.form:
            yield "goes on" if place.begun else f"only {place.form}", dict.fromkeys(candidates, 1.0)
        assigned = (e for e in path_to(code.tree, place.position) if isinstance(e, Assignment))
        texts = {
            "the method's name": own,
            "the variable assigned": " ".join(each.variable.name for each in assigned),
            "the locals": " ".join(each.name for each in code.scopes.visible_at(place.position)),
        }
        for name, text in texts.items():
            if words := _words_of(text):
                alike = [(e, its) for e in candidates if not words.isdisjoint(its := _words_of(e))]
                yield f"words of {name}", {each: len(words & its) / len(its) for each, its in alike}


@lru_cache(maxsize=8192)
def _words_of(name: str) -> frozenset[str]:
    return frozenset(each.lower().removesuffix("s") for each in _WORD.findall(name))
