"""Fuzzy search over tens of thousands of names, in a few milliseconds."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache, reduce
from itertools import compress, repeat
from operator import and_, contains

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
        if not _spelling(wanted).match(folded):
            return None
        tier = 4 if folded[0] == wanted[0] and _initials(name).startswith(wanted) else 5
    return tier, len(name), name


@lru_cache(maxsize=8)
def _spelling(letters: str) -> re.Pattern[str]:
    return re.compile("".join(f"[^{each}]*+{each}" for each in map(re.escape, letters)))


def _initials(name: str) -> str:
    return "".join(_WORD_START.findall(name)).lower()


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
        self._alphabet: list[tuple[str, int]] = []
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
            self._alphabet = sorted(zip(self._folded, range(len(self._names)), strict=True))
            self._recent, self._holders, self._is_stale = [], {}, False
        for letter in set(letters) - self._holders.keys():
            self._holders[letter] = int.from_bytes(bytes([letter in name for name in self._folded]))

    def candidates(self, query: str, limit: int) -> list[str]:
        """Names among which are the best `limit`: shortest first, by prefix, substring, then letters."""
        wanted = query.lower()
        self.prepare(wanted)
        found: dict[str, None] = {}
        for name in self._matches(wanted):
            if len(found) >= limit:
                break
            if name in self._live:
                found[name] = None
        return [*found, *(name for name in self._recent if name in self._live)]

    def _matches(self, wanted: str) -> Iterator[str]:
        first = bisect_left(self._alphabet, (wanted, 0))
        last = bisect_left(self._alphabet, (wanted + "\U0010ffff", 0))
        yield from (self._names[n] for n in sorted([number for _, number in self._alphabet[first:last]]))
        if not wanted:
            return
        # One byte for each name says whether it has a letter, so an AND rules out most names at once.
        flags = reduce(and_, (self._holders[letter] for letter in set(wanted))).to_bytes(len(self._names))
        names, folded = list(compress(self._names, flags)), list(compress(self._folded, flags))
        yield from compress(names, map(contains, folded, repeat(wanted)))
        yield from compress(names, map(_spelling(wanted).match, folded))
