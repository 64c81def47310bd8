"""`save`: from the image to the files."""

import os
from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.answers.drift import (
    DIFF_LIMIT,
    SHOWN,
    DriftResult,
    Folder,
    Packages,
    drift_result,
)
from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.text import lines, place, table
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.code import drift
from st_ops.text import cut


class FileInfo(Result):
    path: str
    action: str
    definitions: list[str]
    diff: str | None = None


class SaveResult(Result):
    files: list[FileInfo]
    total: int
    skipped: tuple[drift.Skipped, ...] = ()
    dry_run: bool = False
    verified: DriftResult | None = None

    def text(self) -> str:
        rows = [(e.action, place(e.path), cut(", ".join(e.definitions), 70)) for e in self.files]
        return lines(
            *(each.diff for each in self.files),
            table(rows) or ("" if self.skipped else "Nothing to save."),
            f"... and {self.total - len(rows)} more files" if self.total > len(rows) else "",
            *(f"not saved  {each.label}: {each.reason}" for each in self.skipped),
            "Nothing was written (--dry-run)." if self.dry_run and rows else "",
            self.verified.text() if self.verified else "",
        )

    def failure(self) -> StliveError | None:
        if self.skipped:
            first = self.skipped[0]
            return StliveError("not_saved", f"{first.label} is not saved. {first.reason}")
        return self.verified.failure() if self.verified else None


@command("save", "save --package Demo", "save --all --dry-run --text", "save --all --verify")
def save(
    shell: Shell,
    *,
    package: Packages = None,
    all_: Annotated[bool, "every package"] = False,
    dir_: Folder = None,
    dry_run: Annotated[bool, "show the differences, and write nothing"] = False,
    verify: Annotated[bool, "then check for drift"] = False,
) -> SaveResult:
    """Write the code that was changed in the image to its Tonel files.

    Only those definitions change. What cannot be written is named, and the exit code is 1.
    """
    if bool(package) == all_:
        raise usage_error("Say what to save: either --package NAME or --all.")
    scope = drift.Scope(packages=package or [], folder=shell.path(dir_) if dir_ else None)
    report = drift.save(shell.image, scope.packages, folder=scope.folder, dry_run=dry_run)
    files = [
        FileInfo(
            each.path,
            each.action,
            each.definitions[:SHOWN],
            _diff_from_root(shell, each) if dry_run else None,
        )
        for each in report.files[: 4 * SHOWN]
    ]
    verified = None
    if verify and not dry_run:
        verified = drift_result(drift.left_in(shell.image, scope), with_diff=False, offset=0, limit=SHOWN)
    return SaveResult(files, len(report.files), tuple(report.skipped), dry_run, verified)


def _diff_from_root(shell: Shell, file: drift.SavedFile) -> str:
    """Named as git names the file, and not from the source folder."""
    name = file.path.removeprefix(shell.project.folder + os.sep).replace(os.sep, "/")
    hunks = file.diff.split("\n")[2:]
    return cut("\n".join([f"--- {name}", f"+++ {name}", *hunks]), DIFF_LIMIT)
