"""Fuzzy search over tens of thousands of names, in a few milliseconds."""

import os
import re
import string
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, chain, repeat
from typing import NamedTuple

from st_analysis.pacing import checkpoint, paced

USUAL_LETTERS = string.ascii_lowercase + string.digits + ":_"
_MAX_RECENT = 500
_END = ord("\n")
_IS_NOT_ZERO = bytes([0] + [1] * 255)
_NO_MATCH = bytes(2048)
_BITS = [[bit for bit in range(8) if byte >> bit & 1] for byte in range(256)]
_WORD_START = re.compile(r"^.|[A-Z]|(?<=[:_])\w")


def rank(query: str, name: str) -> tuple[int, int, str] | None:
    """A sort key, best first; None if the name does not hold the query's letters in order."""
    wanted, folded = query.lower(), name.lower()
    if folded.startswith(wanted):
        tier = 0 if name == query else 1 if name.startswith(query) else 2
    elif wanted in folded:
        tier = 3
    else:
        after = 0
        for letter in wanted:  # quicker than compiling a pattern for each query
            if not (after := folded.find(letter, after) + 1):
                return None
        tier = 4 if folded[0] == wanted[0] and _initials(name).startswith(wanted) else 5
    return tier, len(name), name


def shared_length(one: str, other: str) -> int:
    """Of the start that both have."""
    return len(os.path.commonprefix([one, other]))  # noqa: RUF071


def _initials(name: str) -> str:
    return "".join(_WORD_START.findall(name)).lower()


def best(query: str, names: Iterable[str], limit: int) -> list[str]:
    keys = sorted(filter(None, map(rank, repeat(query), set(names))))
    return [name for _, _, name in keys[:limit]]


class _Letter(NamedTuple):
    places: int
    others: int
    """The places of all other letters."""


class NameSearch:
    """Searches a live collection, whose owner reports each new name with `added`.

    The names are joined into one text, and each letter has an integer with a bit set wherever the text has
    that letter. A few operations on those integers then match a query against all names at once.
    """

    def __init__(self, names: Collection[str]) -> None:
        self._live = names
        self._recent: list[str] = []
        self._is_stale = True
        self._additions = 0
        self._names: list[str] = []
        self._ends: list[int] = []
        self._backwards = b""
        self._starts = self._within = 0
        """The places of each name's first letter, and of all its letters."""
        self._letters: dict[int, _Letter] = {}

    def added(self, name: str) -> None:
        self._additions += 1
        if len(self._recent) < _MAX_RECENT:
            self._recent.append(name)
        else:
            self._is_stale = True

    def prepare(self, letters: str = "") -> None:
        """Build what the next search would otherwise wait for."""
        wanted = set(_folded(letters)) - {_END}
        while self._is_stale or not wanted <= self._letters.keys():
            if self._is_stale:
                self._join_names()
            else:
                letter = min(wanted - self._letters.keys())
                places = _places_of(letter, self._backwards)
                self._letters[letter] = _Letter(places, self._within ^ places)
            checkpoint()

    def _join_names(self) -> None:
        """It stays stale if a name is added at one of the checkpoints."""
        additions, names = self._additions, sorted(self._live, key=len)
        lines = [_folded(name) + b"\n" for name in paced(names)]
        name_ends = list(accumulate(map(len, lines)))
        backwards = b"".join(lines)[::-1]  # so that the first letter is the lowest bit
        checkpoint()
        if self._is_stale and additions == self._additions:
            self._names, self._ends, self._backwards = names, name_ends, backwards
            self._recent, self._letters, self._is_stale = [], {}, False
            everywhere, ends = (1 << len(backwards)) - 1, _places_of(_END, backwards)
            self._starts, self._within = (ends << 1 | 1) & everywhere, everywhere ^ ends

    def candidates(self, query: str, limit: int) -> list[str]:
        """Names among which are the best `limit`: shortest first, by prefix, substring, then letters."""
        self.prepare(query)
        found: dict[str, None] = {}
        live = self._live
        for name in chain.from_iterable(map(self._names_at, filter(None, self._matches(_folded(query))))):
            if name in live:
                found[name] = None
                if len(found) >= limit:
                    break
        return [*found, *(name for name in self._recent if name in live)]

    def _matches(self, wanted: bytes) -> Iterator[int]:
        """For each way to match, the places where its last letter does."""
        letters = [self._letters[letter] for letter in wanted if letter != _END]
        if not letters:
            yield self._starts
            return
        first, *rest = letters
        substrings = first.places
        for letter in rest:
            substrings = (substrings << 1) & letter.places
        if substrings:
            prefixes = substrings & (self._starts << len(rest))
            yield prefixes
            yield substrings ^ prefixes
        cursors = (self._starts + first.others) & first.places
        for letter in rest:
            # Adding carries each cursor over the other letters, to the next of this one or to its name's end.
            cursors = cursors and ((cursors << 1) + letter.others) & letter.places
        yield cursors

    def _names_at(self, places: int) -> Iterator[str]:
        """Most stretches of the text have no match, and a comparison passes over those at once."""
        data, names, ends = places.to_bytes((places.bit_length() + 7) // 8, "little"), self._names, self._ends
        for start in range(0, len(data), len(_NO_MATCH)):
            if data.startswith(_NO_MATCH, start):
                continue
            flags = data[start : start + len(_NO_MATCH)].translate(_IS_NOT_ZERO)
            index = flags.find(1)
            while index >= 0:
                for bit in _BITS[data[start + index]]:
                    yield names[bisect_right(ends, (start + index) * 8 + bit)]
                index = flags.find(1, index + 1)


def _places_of(letter: int, backwards: bytes) -> int:
    digits = b"0" * letter + b"1" + b"0" * (255 - letter)
    return int(b"0" + backwards.translate(digits), 2)


def _folded(text: str) -> bytes:
    """All that is not ASCII becomes one letter: `rank` sorts out what matches only for that."""
    return text.lower().encode("ascii", "replace")
