"""Works out a refactoring and writes it, whole or not at all; and takes the last one back."""

from collections.abc import Callable, Collection
from typing import Literal

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.process.snapshots import Snapshots
from st_analysis.edits import Edits
from st_analysis.model.document import Document, saved_text
from st_analysis.refactoring.change import Change, Refusal, Rename
from st_analysis.refactoring.checking import check_change
from st_analysis.refactoring.project import Project
from st_ops.code.analysing import analyse, join_if_running
from st_ops.image import Image
from st_ops.refactoring import history, image_part
from st_ops.refactoring.files import FileChange, content_as_spelt, file_changes, write_all
from st_ops.refactoring.load_plan import load_plan_of


class Question(Struct):
    """An edit that needs confirmation. `code` is the line that it is in."""

    number: int
    path: str
    line: int
    code: str
    reason: str


class Refactored(Struct):
    title: str
    files: list[FileChange]
    is_written: bool
    warnings: list[str] = []
    questions: list[Question] = []
    """Those that are still open. Nothing is written while there are any, and `files` has their edits too."""


def refactor(
    image: Image,
    work_out: Callable[[Project], Change],
    *,
    dry_run: bool = False,
    confirmed: Literal["all"] | Collection[int] | None = None,
) -> Refactored:
    """`confirmed` has the numbers of the doubtful edits to make. The others are left out.

    An image that is off is started only if it has saved objects that must follow a rename.
    """
    join_if_running(image)
    change = _checked_change(image, work_out)
    if not dry_run and _start_for(image, change.renames):
        change = _checked_change(image, work_out)
    questions = _questions(change.edits)
    if confirmed is not None:
        _decline_others(change.edits, confirmed)
        questions = []
    files, writes = file_changes(change.edits), not (dry_run or questions)
    if writes and files:
        image_part.spare_initializers(image.project, change.edits)
        earlier = history.remember(image.project, change.title, files, change.renames)
        try:
            _write(image, files, change.renames)
        except StliveError:
            history.restore(image.project, earlier)
            raise
        _load(image)
    return Refactored(
        change.title, files, writes, list(dict.fromkeys(change.warnings + change.hints)), questions
    )


def undo(image: Image, *, dry_run: bool = False) -> Refactored:
    """A file that is as before already is left alone: the refactoring may have been killed halfway."""
    record = history.recall(image.project)
    files, moved_to = [], {each.origin: each.path for each in record.files}
    other_names = moved_to | {each.path: each.origin for each in record.files if each.origin}
    for each in record.files:
        other = other_names.get(each.path)
        content = content_as_spelt(each.path, other if other and other.lower() == each.path.lower() else None)
        if content not in (each.before, each.after):
            message = f"{each.path} has changed since '{record.title}', so nothing was undone."
            raise StliveError("file_changed", message, {"path": each.path})
        if content != each.before:
            files.append(FileChange(each.path, content, each.before, moved_to.get(each.path)))
    if not dry_run:
        renames = [each.reversed() for each in reversed(record.renames)] if files else []
        if not join_if_running(image):
            _start_for(image, renames)
        _write(image, files, renames)
        history.restore(image.project, None)
        _load(image)
    return Refactored(f"Undo: {record.title}", files, not dry_run)


def _checked_change(image: Image, work_out: Callable[[Project], Change]) -> Change:
    project = analyse(image).for_refactoring()._replace(load_plan=load_plan_of(image.project))
    try:
        change = work_out(project)
        check_change(change)
        if image.is_open:
            users = image_part.users_of_withdrawn(image, change)
            image_part.check_image_code(project, change, image.report.drift, users)
    except Refusal as refusal:
        place: dict[str, object] = {"path": refusal.path, "line": refusal.line} if refusal.path else {}
        raise StliveError("refused", project.explain(refusal), place) from None
    return change


def _start_for(image: Image, renames: list[Rename]) -> bool:
    """Whether it had to start the image."""
    saved = (Snapshots(image.instance.folder / each).newest_first() for each in ("pharo", "embedded"))
    if image.is_open or not renames or not any(saved):
        return False
    image.prepare()
    return True


def _questions(edits: Edits) -> list[Question]:
    questions = []
    for number, (path, offset, reason) in enumerate(edits.doubts, 1):
        document = edits.originals.get(path) or Document(path, saved_text(path))
        line = document.lines.line_of(offset)
        code = document.text[slice(*document.lines.line_span(line))].strip()
        questions.append(Question(number, path, line + 1, code, reason))
    return questions


def _decline_others(edits: Edits, confirmed: Literal["all"] | Collection[int]) -> None:
    doubts = dict(enumerate(edits.doubts, 1))
    if confirmed == "all":
        return
    if unknown := [each for each in confirmed if each not in doubts]:
        raise StliveError("usage", f"No edit has the number {unknown[0]}: {len(doubts)} need confirmation.")
    edits.decline({doubt for number, doubt in doubts.items() if number not in confirmed})


def _write(image: Image, files: list[FileChange], renames: list[Rename]) -> None:
    if image.is_open:
        image_part.announce(image, renames)
    write_all(files)


def _load(image: Image) -> None:
    if image.is_open:
        image.prepare()
