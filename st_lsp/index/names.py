"""Fuzzy search over tens of thousands of names, in a few milliseconds."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

_MAX_RECENT = 500
_WORD_START = re.compile(r"^.|[A-Z]|(?<=[:_])\w")


def rank(query: str, name: str) -> tuple[int, int, str] | None:
    """A sort key, best first; None if the name does not hold the query's letters in order."""
    wanted, folded = query.lower(), name.lower()
    if folded.startswith(wanted):
        tier = 0 if name == query else 1 if name.startswith(query) else 2
    elif wanted in folded:
        tier = 3
    else:
        letters = iter(folded)
        if not all(letter in letters for letter in wanted):
            return None
        tier = 4 if "".join(_WORD_START.findall(name)).lower().startswith(wanted) else 5
    return tier, len(name), name


def best(query: str, names: Iterable[str], limit: int) -> list[str]:
    keys = sorted(filter(None, (rank(query, name) for name in set(names))))
    return [name for _, _, name in keys[:limit]]


class NameSearch:
    """Searches a live collection, whose owner reports each new name with `added`."""

    def __init__(self, names: Collection[str]) -> None:
        self._live = names
        self._recent: list[str] = []
        self._is_stale = True
        self._names: list[str] = []
        self._folded: list[str] = []
        self._text = ""
        self._holders: dict[str, int] = {}

    def added(self, name: str) -> None:
        if len(self._recent) < _MAX_RECENT:
            self._recent.append(name)
        else:
            self._is_stale = True

    def prepare(self, letters: str = "") -> None:
        """Build what the next search would otherwise wait for."""
        if self._is_stale:
            self._names = sorted(self._live, key=len)
            self._folded = [name.lower() for name in self._names]
            self._text = "\n" + "\n".join(self._folded)
            self._recent, self._holders, self._is_stale = [], {}, False
        for letter in set(letters) - self._holders.keys():
            self._holders[letter] = int.from_bytes(bytes([letter in name for name in self._folded]))

    def candidates(self, query: str, limit: int) -> list[str]:
        """Names among which are the best `limit`: shortest first, by prefix, substring, then letters."""
        self.prepare()
        wanted = query.lower()
        numbers = chain(self._holding("\n" + wanted), self._holding(wanted), self._spelling(wanted))
        found: dict[str, None] = {}
        for number in numbers:
            if len(found) >= limit:
                break
            if self._names[number] in self._live:
                found[self._names[number]] = None
        return [*found, *(name for name in self._recent if name in self._live)]

    def _holding(self, needle: str) -> Iterator[int]:
        text, number, counted = self._text, -1, 0
        while self._names and (found := text.find(needle, counted)) >= 0:
            number += text.count("\n", counted, found + 1)
            counted = found + 1
            yield number

    def _spelling(self, wanted: str) -> Iterator[int]:
        """One byte for each name says whether it has a letter, so an AND rules out most names at once."""
        if not wanted:
            return
        self.prepare(wanted)
        holders = self._holders[wanted[0]]
        for letter in set(wanted):
            holders &= self._holders[letter]
        flags = holders.to_bytes(len(self._names))
        spells = re.compile("".join(f"[^{each}]*+{each}" for each in map(re.escape, islice(wanted, 100))))
        number = flags.find(1)
        while number >= 0:
            if spells.match(self._folded[number]):
                yield number
            number = flags.find(1, number + 1)
