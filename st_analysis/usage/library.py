"""The library's habits, learnt from a sample of an image's methods, and their cache."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from st_analysis.index.store import load_cache, save_cache
from st_analysis.index.summary import Behavior
from st_analysis.model.document import Code
from st_analysis.usage.cues import CueReader, Send
from st_analysis.usage.habits import Habits
from st_analysis.usage.sources import Sources
from st_source.syntax.parser import parse_method

_CACHE_VERSION = 1  # raise it when the cues change
_LEAST_COUNT = 2  # a send that the library has once is that method's own affair


class SampledMethod(NamedTuple):
    behavior: Behavior
    source: str

    def sends(self) -> list[Send]:
        code = Code(parse_method(self.source), None)
        code.behavior = self.behavior
        return [] if code.tree.errors else [send for _, send in CueReader(code, Sources(code)).sends()]


class LibraryHabits(Struct):
    version: str = ""
    """Of the image that they are from."""
    counts: dict[str, dict[str, int]] = {}

    @classmethod
    def of(cls, version: str, habits: Habits) -> "LibraryHabits":
        common = ({s: n for s, n in found.items() if n >= _LEAST_COUNT} for found in habits.counts.values())
        return cls(version, {cue: found for cue, found in zip(habits.counts, common, strict=True) if found})

    @classmethod
    def load(cls, path: Path) -> "LibraryHabits":
        return load_cache(path, _CACHE_VERSION, cls) or cls()

    def save(self, path: Path) -> None:
        save_cache(path, _CACHE_VERSION, self)

    def habits(self) -> Habits:
        return Habits(self.counts)
