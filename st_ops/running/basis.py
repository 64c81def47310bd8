"""What a run ran on: the runtime, and every way in which the image was not the files."""

import os
from collections.abc import Collection, Iterable, Iterator
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from st_ops.image import Image
from st_ops.text import bare_label, count
from st_sync.model.report import Drift, MisplacedFile, Problem, SyncReport

Kind = Literal[
    "load_failed",
    "baseline",
    "initialize_failed",
    "duplicate",
    "unloadable",
    "conflict",
    "pending_removal",
    "file_ahead",
    "misplaced",
    "missing",
    "changed_meanwhile",
    "not_loaded",
    "stale_state",
    "unsaved",
    "altered_state",
    "loaded_by_hand",
    "unchecked",
]
KINDS: tuple[str, ...] = get_args(Kind)

_PROBLEM_KINDS: dict[str, Kind] = {
    "baseline": "baseline",
    "needs_pharo": "baseline",
    "initialize": "initialize_failed",
    "duplicate": "duplicate",
    "unloadable": "unloadable",
}


class Mismatch(Struct, omit_defaults=True):
    """One way in which the image was not the files. `name` is a definition's label, a package or a file.

    While one is `blocking`, no test run passes and no fix is verified.
    """

    kind: Kind
    name: str
    message: str = ""
    path: str | None = None
    line: int | None = None
    blocking: bool = False

    def __str__(self) -> str:
        return f"{self.name} ({self.kind})" + (f": {self.message}" if self.message else "")

    def is_accepted_by(self, accepted: Collection[str]) -> bool:
        names = {self.kind, bare_label(self.name), bare_label(self.name).partition(">>")[0]}
        return any(bare_label(each) in names for each in accepted)


class Basis(Struct):
    """The blocking mismatches come first."""

    runtime: str
    mismatches: list[Mismatch] = []

    @property
    def blocking(self) -> list[Mismatch]:
        return [each for each in self.mismatches if each.blocking]

    @property
    def runtime_name(self) -> str:
        return "Pharo" if self.runtime == "pharo" else "the embedded runtime, not Pharo"

    def plus(self, more: Iterable[Mismatch], accepted: Collection[str]) -> "Basis":
        """With these too.

        Those that the user has `accepted`, by kind or by name, are named but do not block.
        """
        found = {(each.kind, each.name, each.line): each for each in self.mismatches}
        for each in more:
            unblocked = replace(each, blocking=False) if each.is_accepted_by(accepted) else each
            found.setdefault((each.kind, each.name, each.line), unblocked)
        return Basis(self.runtime, sorted(found.values(), key=lambda each: not each.blocking))

    def objection(self) -> str | None:
        """Why a run on this basis proves nothing about the files."""
        if not (blocking := self.blocking):
            return None
        more = f" And {count(len(blocking) - 1, 'more problem')}." if len(blocking) > 1 else ""
        return f"The image does not hold the files' code: {str(blocking[0]).rstrip('.')}.{more}"


def basis_of(image: Image, report: SyncReport, accepted: Collection[str] = ()) -> Basis:
    """`report` is what `Image.prepare` answered before the run."""
    if not image.follows_files:
        return Basis(
            image.runtime, [Mismatch("unchecked", "the files", "They were not compared with the image.")]
        )
    return Basis(image.runtime).plus(mismatches_in(report, image.project.folder), accepted)


def mismatches_in(report: SyncReport, root: str) -> Iterator[Mismatch]:
    unexplained = report.errors
    for drift in report.drift:
        if drift.state == "image_ahead":
            yield Mismatch("unsaved", drift.label)
        elif drift.state == "load_failed" and (cause := _cause_of(drift, unexplained)):
            unexplained.remove(cause)
            yield Mismatch("load_failed", drift.label, cause.message, cause.path, cause.line, blocking=True)
        else:
            yield Mismatch(drift.state, drift.label, drift.message, drift.path, drift.line, blocking=True)
    for each in unexplained:
        name = each.label or relative_name(each.path, root)
        kind = _PROBLEM_KINDS.get(each.code, "load_failed")
        yield Mismatch(kind, name, each.message, each.path, each.line, blocking=True)
    yield from (misplaced(file, root) for file in report.misplaced_files if file.is_in_package)


def misplaced(file: MisplacedFile, root: str) -> Mismatch:
    """A file outside every package may well be a fixture or a backup, so only one inside a package blocks."""
    name = relative_name(file.path, root)
    return Mismatch("misplaced", name, file.advice(), file.path, 1, blocking=file.is_in_package)


def relative_name(path: str, root: str) -> str:
    return path.removeprefix(root + os.sep).replace(os.sep, "/")


def _cause_of(drift: Drift, problems: list[Problem]) -> Problem | None:
    """The problem that names the definition, or else the first syntax error from its line on."""
    named = (each for each in problems if each.label == drift.label)
    later = (
        each
        for each in problems
        if each.label is None and each.code == "syntax" and each.path == drift.path
        if each.line >= (drift.line or 0)
    )
    return next(named, None) or next(later, None)
