"""What every refactoring in the shell shares: its options, and its answer."""

import difflib
import re
from collections.abc import Callable
from typing import Annotated

from pharo_server.errors import StliveError
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.project import Project
from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.text import lines, place, table
from st_cli.line.catalog import Option
from st_cli.shell import Shell
from st_ops.refactoring.applying import Question, Refactored, refactor
from st_ops.refactoring.files import FileChange
from st_ops.text import count, cut
from st_source.files.naming import name_within

DryRun = Annotated[bool, "show the differences, and write nothing"]
Confirm = Annotated[
    str | None,
    "which of the doubtful edits to make: all, none, or numbers as in 1,3",
    Option(metavar="EDITS"),
]

_FILES_SHOWN, _QUESTIONS_SHOWN, _DIFF_LIMIT, _CODE_LIMIT = 200, 500, 8000, 100


class ChangedFile(Result):
    path: str
    action: str
    """changed, created, removed or moved."""
    origin: str | None = None
    diff: str | None = None


class RefactorResult(Result):
    title: str
    written: bool
    files: list[ChangedFile]
    total: int
    warnings: list[str] = []
    doubtful: list[Question] = []
    more_doubtful: int = 0
    dry_run: bool = False

    def text(self) -> str:
        rows = [(e.action, f"{place(e.origin)} -> " * bool(e.origin) + place(e.path)) for e in self.files]
        doubts = [(f"{e.number}.", place(e.path, e.line), f"{e.code}  ({e.reason})") for e in self.doubtful]
        return lines(
            *(each.diff for each in self.files),
            self.title,
            table(rows, "  ") or "  Nothing changes.",
            f"  ... and {self.total - len(rows)} more files" if self.total > len(rows) else "",
            *(f"warning: {each}" for each in self.warnings),
            table(doubts),
            f"... and {self.more_doubtful} more" if self.more_doubtful else "",
            self._advice() if doubts else "",
            "Nothing was written (--dry-run)." if self.dry_run else "",
        )

    def failure(self) -> StliveError | None:
        return (
            StliveError("confirmation_required", self._advice())
            if self.doubtful and not self.dry_run
            else None
        )

    def _advice(self) -> str:
        doubtful = count(len(self.doubtful) + self.more_doubtful, "doubtful edit")
        return (
            f"Nothing is written until you settle {doubtful}: add --confirm all, none, or numbers like 1,3."
        )


def perform(
    shell: Shell, work_out: Callable[[Project], Change], dry_run: bool, confirm: str | None = None
) -> RefactorResult:
    if confirm is not None and not re.fullmatch(r"all|none|\d{1,9}(, ?\d{1,9})*", confirm, re.ASCII):
        raise usage_error(f"--confirm takes all, none, or numbers as in 1,3, and not {confirm!r}.")
    numbers = None if confirm is None else {int(each) for each in re.findall(r"\d+", confirm)}
    done = refactor(shell.image, work_out, dry_run=dry_run, confirmed="all" if confirm == "all" else numbers)
    return result_of(shell, done, dry_run)


def result_of(shell: Shell, done: Refactored, dry_run: bool) -> RefactorResult:
    by_path = {each.path: each for each in done.files}
    moved = {each.origin for each in done.files}
    changes, files = [each for each in done.files if each.path not in moved], []
    for each in changes[:_FILES_SHOWN]:
        old = by_path.get(each.origin or each.path, each)
        action = "created" if each.before is None else "removed" if each.after is None else "changed"
        diff = _diff(shell.project.folder, old, each) if dry_run else None
        files.append(ChangedFile(each.path, "moved" if each.origin else action, each.origin, diff))
    questions = done.questions[:_QUESTIONS_SHOWN]
    for question in questions:
        question.code = cut(question.code, _CODE_LIMIT)
    more = len(done.questions) - len(questions)
    return RefactorResult(
        done.title, done.is_written, files, len(changes), done.warnings, questions, more, dry_run
    )


def _diff(root: str, old: FileChange, new: FileChange) -> str:
    versions = [(old.path, old.before), (new.path, new.after)]
    before, after = (
        [line.decode(errors="replace") for line in (data or b"").splitlines()] for _, data in versions
    )
    old_name, new_name = ("/dev/null" if data is None else name_within(root, path) for path, data in versions)
    return cut("\n".join(difflib.unified_diff(before, after, old_name, new_name, lineterm="")), _DIFF_LIMIT)
