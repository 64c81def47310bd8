"""What a fix is given, and what it answers."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from st_analysis.edits import Edits
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Document, Reader


class Offer(NamedTuple):
    title: str
    edits: Edits
    is_refactoring: bool = False
    """It improves code that is not wrong."""


class Scene(NamedTuple):
    codebase: Codebase
    read: Reader
    document: Document
    may_guess: bool
    """Whether an unknown name counts as missing: Pharo's names are known, or the user has asked."""
    can_create_files: bool = True
    can_move_files: bool = True

    def editable_home(self, name: str) -> Document | None:
        """The file that defines a class, if it is the project's and is sound."""
        info = self.codebase.class_named(name)
        document = self.read(info.path) if info and info.path else None
        return document if document and document.tonel and document.tonel.is_sound else None


def close_spellings(word: str, names: Iterable[str]) -> list[str]:
    """Up to three, best first. Case does not count as a difference."""
    folded = {name.lower(): name for name in names if abs(len(name) - len(word)) <= 2 and name != word}
    return [folded[each] for each in get_close_matches(word.lower(), folded, cutoff=0.75)]


def search_keys(word: str) -> list[str]:
    """One slip leaves a half of the word intact, so fuzzy searches for these find what was meant."""
    middle = len(word) // 2
    return [each for each in (word, word[:middle], word[middle + 1 :]) if each]
