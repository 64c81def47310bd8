"""A refactoring as an editor lists it: cheap to offer, and worked out only once it is chosen."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from st_analysis.refactoring.change import Change

Kind = Literal["extract", "inline", "move", "rewrite"]


class Offer(NamedTuple):
    title: str
    """No two offers at one place have the same."""
    kind: Kind
    work_out: Callable[[], Change]
    """It may still refuse, for a reason that takes more than the open file to see."""
