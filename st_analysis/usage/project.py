"""What the bodies of the project's methods tell. The index has only their names.

It holds the files that it is given: all of an ordinary project, and of a huge one those near the open ones.
"""

from collections import deque
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from st_analysis.index.summary import Behavior
from st_analysis.model.document import Code, Document
from st_analysis.usage.cues import CueReader, Send
from st_analysis.usage.habits import Habits
from st_analysis.usage.sources import Source, Sources
from st_source.tonel.reader import TonelMethod

MOST_BYTES = 1_500_000
"""Of a project's files, that are worth the time and the memory."""
_MOST_AT_ONCE = 1000  # characters


class MethodFacts(NamedTuple):
    behavior: Behavior
    selector: str
    sends: tuple[Send, ...]
    answers: tuple[Source, ...]
    assigned: dict[str, tuple[Source, ...]]
    """By the name of a slot or other variable that the method does not declare."""
    sent_to: dict[str, frozenset[str]]

    @classmethod
    def of(cls, code: Code) -> "MethodFacts":
        sources = Sources(code)
        return cls(
            code.behavior or Behavior(""),
            code.tree.selector,
            tuple(send for _, send in CueReader(code, sources).sends()),
            sources.answered(),
            sources.assigned_to_named(),
            sources.sent_to_named(),
        )


class Usage:
    def __init__(self) -> None:
        self.habits = Habits()
        self._files: dict[str, dict[int, MethodFacts]] = {}
        """By path, then by the hash of a method's text."""
        self._methods: dict[Behavior, dict[str, MethodFacts]] = {}
        self._focus = ("", Habits())
        self._caught_up: tuple[Document, TonelMethod | None] | None = None
        self._set_aside: dict[int, MethodFacts] = {}
        """Those that were removed last. A method comes back unchanged when the cursor has left it."""

    def methods_of(self, behavior: Behavior) -> dict[str, MethodFacts]:
        return self._methods.get(behavior, {})

    def habits_in(self, path: str) -> Habits:
        if self._focus[0] != path:
            self._focus = (
                path,
                Habits.of(s for each in self._files.get(path, {}).values() for s in each.sends),
            )
        return self._focus[1]

    def catch_up(self, document: Document, without: TonelMethod | None = None) -> None:
        """With the edits of a file that has been read, as far as a request has time for."""
        if document.path not in self._files or self._caught_up == (document, without):
            return
        self._caught_up = document, without
        for length in accumulate(self.reading(document, without)):
            if length > _MOST_AT_ONCE:
                return

    def read(self, document: Document) -> None:
        deque(self.reading(document), maxlen=0)

    def reading(self, document: Document, without: TonelMethod | None = None) -> Iterator[int]:
        """Takes in a file's methods, and yields the length of each that is new.

        Other readers may take turns.
        """
        path, found = document.path, document.tonel.methods if document.tonel else []
        methods = {hash(e.text[e.start : e.end]): e for e in found if not e.error and e is not without}
        known = self._files.setdefault(path, {})
        aside, self._set_aside = self._set_aside, {}
        for key in known.keys() - methods.keys():
            self._remove(path, self._set_aside.setdefault(key, known.pop(key)))
        self._set_aside = self._set_aside or aside
        for key, method in methods.items():
            if key not in known and self._files.get(path) is known:
                known[key] = facts = aside.get(key) or MethodFacts.of(Code(method.parse(), method))
                self._methods.setdefault(facts.behavior, {})[facts.selector] = facts
                for habits in self._habits_of(path):
                    habits.add(facts.sends)
                yield method.end - method.start

    def forget(self, path: str) -> None:
        for facts in self._files.pop(path, {}).values():
            self._remove(path, facts)

    def _remove(self, path: str, facts: MethodFacts) -> None:
        if (methods := self.methods_of(facts.behavior)).get(facts.selector) is facts:
            del methods[facts.selector]
        for habits in self._habits_of(path):
            habits.remove(facts.sends)

    def _habits_of(self, path: str) -> list[Habits]:
        return [self.habits, self._focus[1]] if self._focus[0] == path else [self.habits]
