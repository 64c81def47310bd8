"""Completing a word in a debug console."""

from typing import Literal, NamedTuple

from pharo_server.wire.messages.debugger import Completions
from st_analysis.completion.console import ConsoleWord
from st_analysis.usage.library import LibraryHabits
from st_analysis.usage.observed import Observed
from st_ops.code.analysing import analyse
from st_ops.code.caches import habits_path, types_path
from st_ops.image import Image

_MOST_NAMES = 200


class Completed(NamedTuple):
    prefix: str
    names: list[tuple[str, Literal["method", "class", "variable"]]]
    """The likeliest first."""


class Completer:
    """Making one reads the project's files. What they say later is missed, but only by the order."""

    def __init__(self, image: Image) -> None:
        self._image = image
        analysis = analyse(image)
        analysis.learn()
        self._codebase = analysis.codebase
        self._codebase.library_habits = LibraryHabits.load(habits_path(image.project)).habits()
        self._codebase.observed = Observed.load(types_path(image.project))

    def complete(self, text: str, frame: str | None) -> Completed:
        """`text` ends at the cursor. No user code runs: of live values, only the variables' are known."""
        word = ConsoleWord(self._codebase, text)
        found = self._image.call(
            Completions(word.prefix, word.is_selector, word.variables, word.receiver, frame)
        )
        if word.is_selector:
            names = word.order_selectors(found.names, found.classes)
            return Completed(word.prefix, [(each, "method") for each in names[:_MOST_NAMES]])
        names = list(dict.fromkeys(found.variables + word.order_globals(found.names)))
        return Completed(
            word.prefix, [(e, "class" if e[0].isupper() else "variable") for e in names[:_MOST_NAMES]]
        )
