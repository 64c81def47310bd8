"""What every refactoring answers: a `Change`, or a `Refusal`."""

from collections.abc import Callable
from typing import NamedTuple

from st_analysis.edits import Edits
from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.document import Document
from st_analysis.model.targets import Global, Selector
from st_source.syntax.nodes import Span


class Refusal(Exception):
    """The `reason` is whole sentences, which end with the way on if there is one."""

    def __init__(self, reason: str, document: Document | None = None, offset: int = 0) -> None:
        super().__init__(reason)
        self.reason = reason
        self.path = document.path if document else None
        self.line = document.lines.line_of(offset) + 1 if document else None


class Rename(NamedTuple):
    """An image that is told of it beforehand keeps the class's instances, or the variable's values."""

    old: Global | VariableInfo
    new_name: str

    def reversed(self) -> "Rename":
        return Rename(self.old._replace(name=self.new_name), self.old.name)


class Withdrawn(NamedTuple):
    """A name whose uses have all been changed or checked in the files. An image may know of more.

    A use in the application's unsaved code is always refused. Each use in the library is shown to
    `check_library_user`, which may raise a `Refusal`. So may `check_library_source`, which gets its source
    too.
    """

    name: Selector | Global | VariableInfo
    check_library_user: Callable[[MethodInfo], None] | None = None
    check_library_source: Callable[[MethodInfo, str], None] | None = None


class NewName(NamedTuple):
    """A name that the user may want to change: it is at `offset` in the text that replaces `span`."""

    path: str
    span: Span
    offset: int


class Change:
    """Plain data. Nothing has happened until a front applies the `edits`."""

    def __init__(self, title: str, edits: Edits | None = None) -> None:
        self.title = title
        """As in "Extract method #subtotal"."""
        self.edits = edits or Edits()
        self.warnings: list[str] = []
        self.hints: list[str] = []
        """What else could be asked for. An editor shows none, since it offers that too."""
        self.renames: list[Rename] = []
        self.withdrawn: list[Withdrawn] = []
        self.new_name: NewName | None = None
