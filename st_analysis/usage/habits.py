"""How often each selector is sent after each cue."""

from collections.abc import Iterable, Mapping

from st_analysis.usage.cues import ANYWHERE, Send

FEW = 15
_NONE: Mapping[str, int] = {}


class Habits:
    def __init__(self, counts: dict[str, dict[str, int]] | None = None) -> None:
        self.counts = counts or {}
        """By cue, then by selector."""
        self._by_initial: dict[str, list[str]] = {}
        self._commonest: dict[str, list[str]] = {}

    @classmethod
    def of(cls, sends: Iterable[Send]) -> "Habits":
        habits = cls()
        habits.add(sends)
        return habits

    def after(self, cue: str) -> Mapping[str, int]:
        return self.counts.get(cue, _NONE)

    def commonest_after(self, cue: str) -> list[str]:
        """The first `FEW`."""
        counts = self.after(cue)
        if len(counts) <= FEW:
            return list(counts)
        if cue not in self._commonest:
            self._commonest[cue] = sorted(counts, key=counts.__getitem__, reverse=True)[:FEW]
        return self._commonest[cue]

    def beginning_with(self, letter: str) -> list[str]:
        """In either case."""
        if not self._by_initial:
            for selector in self.after(ANYWHERE):
                self._by_initial.setdefault(selector[0].lower(), []).append(selector)
        return self._by_initial.get(letter.lower(), [])

    def add(self, sends: Iterable[Send]) -> None:
        counts, self._commonest = self.counts, {}
        for selector, cues in sends:
            if self._by_initial and selector not in self.after(ANYWHERE):
                self._by_initial.setdefault(selector[0].lower(), []).append(selector)
            for cue in cues:
                if (found := counts.get(cue)) is None:
                    counts[cue] = {selector: 1}
                else:
                    found[selector] = found.get(selector, 0) + 1

    def remove(self, sends: Iterable[Send]) -> None:
        counts, self._commonest = self.counts, {}
        for selector, cues in sends:
            for cue in cues:
                found = counts[cue]
                found[selector] -= 1
                if not found[selector]:
                    del found[selector]
                    if not found:
                        del counts[cue]
            if self._by_initial and selector not in self.after(ANYWHERE):
                self._by_initial[selector[0].lower()].remove(selector)
