"""Whether a new version of a class-side `initialize` is to run. Running it wipes the class's state.

A refactoring notes the versions between which it leads. The notes are a file, not state of an image, since an
image may be off, one of several, or started from a snapshot that is older than the refactoring.
"""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from pharo_server import state
from pharo_server.project import Project
from st_source.syntax.meaning import meaning_of
from st_source.syntax.parser import parse_method

_FILE = "refactored-initializers"


def note_refactored(project: Project, versions: Iterable[tuple[str, str]]) -> None:
    """Each pair has the sources before and after. Call it before the files change."""
    pairs = {(_digest(old), _digest(new)) for old, new in versions}
    if lines := "".join(f"{old} {new}\n" for old, new in pairs if old != new):
        with open(project.ensure_state() / _FILE, "a", encoding="ascii", opener=state.private) as file:
            file.write(lines)


def is_edited(project: Project, old: str, new: str, renamed: Mapping[str, str]) -> bool:
    """False if only layout, comments, the variables in `renamed`, or refactorings tell the sources apart.

    A refactoring counts in both directions, for an undo, and several may lie between two syncs.
    """
    reached, wanted = {_digest(old), _digest(old, renamed)}, _digest(new)
    pairs = _noted_pairs(project.state / _FILE)
    while more := {each for pair in pairs if not reached.isdisjoint(pair) for each in pair} - reached:
        reached |= more
    return wanted not in reached


def _noted_pairs(path: Path) -> list[list[str]]:
    try:
        return [line.split() for line in path.read_text("ascii", errors="replace").splitlines()]
    except FileNotFoundError:
        return []


def _digest(source: str, renamed: Mapping[str, str] | None = None) -> str:
    return hashlib.sha256(ascii(meaning_of(parse_method(source), renamed)).encode()).hexdigest()[:24]
