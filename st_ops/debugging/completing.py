"""Completing a word in a debug console."""

import re
from typing import Literal, NamedTuple

from pharo_server.wire.messages.debugger import Completions
from st_analysis.completion.console import order_globals, order_selectors
from st_analysis.usage.library import LibraryHabits
from st_analysis.usage.observed import Observed
from st_ops.code.analysing import analyse
from st_ops.code.caches import habits_path, types_path
from st_ops.image import Image

_TYPED = re.compile(r"(?:(?P<receiver>\w+)\s+|(?P<value>[)\]}'])\s*)?(?P<prefix>[^\W\d]\w*|)$")
_MOST_NAMES = 200
_MOST_CONTEXT = 200  # characters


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
        """`text` ends at the cursor.

        No user code runs, so a receiver's class is known only if it is a variable.
        """
        typed = _TYPED.search(text[-_MOST_CONTEXT:])
        assert typed  # all of it may be empty
        prefix, receiver = typed["prefix"], typed["receiver"]
        is_selector = bool(receiver or typed["value"])
        found = self._image.call(Completions(prefix, is_selector, receiver, frame))
        if is_selector:
            names = order_selectors(self._codebase, text, found.names, receiver, found.receiver_class)
            return Completed(prefix, [(each, "method") for each in names[:_MOST_NAMES]])
        names = list(dict.fromkeys(found.variables + order_globals(self._codebase, prefix, found.names)))
        return Completed(
            prefix, [(e, "class" if e[0].isupper() else "variable") for e in names[:_MOST_NAMES]]
        )
