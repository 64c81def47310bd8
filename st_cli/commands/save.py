"""`save`: from the image to the files."""

import os
from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.answers import Result, usage_error
from st_cli.catalog import command
from st_cli.drift_report import (
    DIFF_LIMIT,
    SHOWN,
    DriftResult,
    Folder,
    Packages,
    chosen,
    drift_result,
)
from st_cli.shell import Shell
from st_cli.wording import cut, lines, place, table
from st_sync.loading.syncer import Syncer
from st_sync.saving import drift as drifting
from st_sync.saving import saver


class FileInfo(Result):
    path: str
    action: str
    definitions: list[str]
    diff: str | None = None


class SaveResult(Result):
    files: list[FileInfo]
    total: int
    skipped: tuple[saver.Skipped, ...] = ()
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
    syncer, folder = Syncer(shell.project, shell.running()), shell.path(dir_) if dir_ else None
    report = saver.save(syncer, package or None, folder=folder, dry_run=dry_run)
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
        verified = drift_result(chosen(drifting.examine(syncer, folder), None, package), False, 0, SHOWN)
    return SaveResult(files, len(report.files), tuple(report.skipped), dry_run, verified)


def _diff_from_root(shell: Shell, file: saver.SavedFile) -> str:
    """Named as git names the file, and not from the source folder."""
    name = file.path.removeprefix(shell.project.folder + os.sep)
    hunks = file.diff.split("\n")[2:]
    return cut("\n".join([f"--- {name}", f"+++ {name}", *hunks]), DIFF_LIMIT)
