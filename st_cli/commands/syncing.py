"""Keeping files and image in step: watch, drift and save."""

import os
from typing import Annotated, Literal

from pharo_server.errors import StliveError, Unreachable
from st_cli.answers import Result, usage_error
from st_cli.catalog import Option, command
from st_cli.shell import Shell
from st_cli.wording import count, cut, lines, more, place, table
from st_sync import drift as drifting
from st_sync import saving
from st_sync.report import Drift, Problem, SyncReport
from st_sync.syncer import Syncer

Packages = Annotated[list[str] | None, "only this package (may be repeated)", Option(metavar="NAME")]
Folder = Annotated[
    str | None, "a folder of Tonel packages (default: the project's sources)", Option(metavar="DIR")
]

SHOWN = 50
DIFF_LIMIT = 8000


class DriftInfo(Result, rename={"class_name": "class"}):
    class_name: str | None
    selector: str | None
    state: str
    label: str
    message: str
    class_side: bool = False
    package: str | None = None
    path: str | None = None
    line: int | None = None
    diff: str | None = None

    @classmethod
    def of(cls, each: Drift, with_diff: bool = False) -> "DriftInfo":
        diff = cut(each.diff(), DIFF_LIMIT) if with_diff else None
        where = each.class_side, each.package, each.path, each.line
        return cls(each.class_name, each.selector, each.state, each.label, each.message, *where, diff)

    def text(self) -> str:
        head = f"{self.state}  {self.label}  {place(self.path, self.line)}".rstrip()
        return lines(head, f"    {self.message}", self.diff)


class DriftResult(Result):
    drift: list[DriftInfo]
    total: int
    next_offset: int | None = None
    problems: tuple[str, ...] = ()
    settled: tuple[str, ...] = ()
    copies: tuple[str, ...] = ()

    def text(self) -> str:
        return (
            lines(
                *(f"settled  {each}" for each in self.settled),
                *(f"the file as it was: {place(each)}" for each in self.copies),
                *(each.text() for each in self.drift),
                more(self.next_offset, self.total),
                *self.problems,
            )
            or "Files and image are in step."
        )

    def failure(self) -> StliveError | None:
        if self.total:
            return StliveError("drift", f"Files and image differ in {count(self.total, 'definition')}.")
        return StliveError("drift", "Some files cannot be loaded.") if self.problems else None


class FileInfo(Result):
    path: str
    action: str
    definitions: list[str]
    diff: str | None = None


class SaveResult(Result):
    files: list[FileInfo]
    total: int
    skipped: tuple[saving.Skipped, ...] = ()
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


class Watched(Result):
    """One line of `watch`. Problems and drift are all that there is at the moment."""

    event: Literal["watching", "synced"]
    compiled: list[str]
    removed: list[str]
    problems: list[str]
    drift: list[DriftInfo]
    cut: bool = False
    same_drift: bool = False
    """As in the line before."""

    def text(self) -> str:
        drift = [each for each in self.drift if each.state != "load_failed"]
        said = lines(
            *(f"compiled  {each}" for each in self.compiled),
            *(f"removed   {each}" for each in self.removed),
            *self.problems,
            *(() if self.same_drift else (each.text() for each in drift)),
            f"Drift as before: {count(len(drift), 'definition')}." if self.same_drift and drift else "",
            "... and more" if self.cut else "",
        )
        return lines(said, "Watching. Ctrl-C ends it.") if self.event == "watching" else said or "In step."


@command("watch", "watch --text")
def watch(shell: Shell) -> None:
    """Compile each saved file into the image, until Ctrl-C.

    Prints a line for each change. The language server and the debug adapter do this by themselves.
    """
    from st_sync.watcher import Watcher

    last: Watched | None = None

    def tell(report: SyncReport) -> None:
        nonlocal last
        # What waits for a quiet moment is not worth a line; what waits for git is.
        drift = [each for each in report.drift if each.state != "file_ahead" or "git" in each.message]
        line = Watched(
            "synced" if last else "watching",
            report.compiled[:SHOWN],
            report.removed[:SHOWN],
            [_problem_line(each) for each in report.problems[:SHOWN]],
            [DriftInfo.of(each) for each in drift[:SHOWN]],
            max(len(report.compiled), len(report.removed), len(report.problems), len(drift)) > SHOWN,
        )
        line.same_drift = last is not None and line.drift == last.drift
        if last is None or report.changed or (line.problems, line.drift) != (last.problems, last.drift):
            shell.emit(line)
        last = line

    watcher = Watcher(Syncer(shell.project, shell.image()), tell)
    try:
        watcher.start()
        watcher.wait()
    except KeyboardInterrupt:
        return
    finally:
        watcher.stop()
    raise Unreachable("The image has stopped, so there is nothing to keep in step. Run `stlive watch` again.")


@command("drift", "drift --text", "drift 'Cart>>#total' --diff", "drift 'Cart>>#total' --keep image")
def drift(
    shell: Shell,
    name: Annotated[str | None, "only this class, or this method (Cart>>#total)"] = None,
    *,
    package: Packages = None,
    all_: Annotated[bool, "every package (the default, except with --keep)"] = False,
    dir_: Folder = None,
    diff: Annotated[bool, "show the differences"] = False,
    keep: Annotated[Literal["file", "image"] | None, "settle it: the other side follows this one"] = None,
    offset: Annotated[int, "skip this many"] = 0,
    limit: Annotated[int, "show this many at most"] = SHOWN,
) -> DriftResult:
    """List the definitions that differ between files and image. Exits with 1 if there are any.

    Loads nothing. `--keep file` also confirms a pending removal; what it replaces stays in `stlive changes`.
    `--keep image` leaves a copy of each file whose edit it overrules in `.stlive/replaced/`.
    """
    if keep and not (name or package or all_):
        raise usage_error("Say what --keep is for: a class or method, --package NAME, or --all.")
    syncer, folder = Syncer(shell.project, shell.running()), _existing_folder(shell, dir_)
    if keep and folder and os.path.realpath(folder) != os.path.realpath(syncer.sources.folder):
        raise usage_error("--keep works on the project's sources. Leave out --dir.")
    report = _chosen(drifting.examine(syncer, folder), name, package)
    settled = tuple(each.label for each in report.drift) if keep else ()
    if keep and name and not settled:
        raise StliveError("not_found", f"{name} has no drift. `stlive drift` lists what has.")
    copies: list[str] = []
    if settled:
        if keep == "file":
            drifting.keep_file(syncer, *report.drift)
        else:
            copies = [each.copy for each in drifting.keep_image(syncer, *report.drift).files if each.copy]
        report = _chosen(drifting.examine(syncer), name, package)
    result = _drift_result(report, diff, max(offset, 0), max(limit, 1))
    result.settled, result.copies = settled[:SHOWN], tuple(copies[:SHOWN])
    return result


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
    report = saving.save(syncer, package or None, folder=folder, dry_run=dry_run)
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
        verified = _drift_result(_chosen(drifting.examine(syncer, folder), None, package), False, 0, SHOWN)
    return SaveResult(files, len(report.files), tuple(report.skipped), dry_run, verified)


def _diff_from_root(shell: Shell, file: saving.SavedFile) -> str:
    """Named as git names the file, and not from the source folder."""
    name = file.path.removeprefix(shell.project.folder + os.sep)
    hunks = file.diff.split("\n")[2:]
    return cut("\n".join([f"--- {name}", f"+++ {name}", *hunks]), DIFF_LIMIT)


def _existing_folder(shell: Shell, name: str | None) -> str | None:
    folder = shell.path(name) if name else None
    if folder and not os.path.isdir(folder) and folder != shell.project.source_folder():
        raise StliveError("not_found", f"{folder} is not a folder. Name the one that holds the packages.")
    return folder


def _chosen(report: SyncReport, name: str | None, packages: list[str] | None) -> SyncReport:
    bare = (name or "").replace(" ", "").replace(">>#", ">>")
    drift = [
        each
        for each in report.drift
        if (not packages or each.package in packages)
        and (not name or bare in (each.class_name, each.label.replace(" ", "").replace(">>#", ">>")))
    ]
    problems = [
        each
        for each in report.errors
        if (not packages or os.path.basename(os.path.dirname(each.path)) in packages)
        and (not name or each.path in {found.path for found in drift})
    ]
    return SyncReport([], [], problems, drift)


def _drift_result(report: SyncReport, with_diff: bool, offset: int, limit: int) -> DriftResult:
    total, end = len(report.drift), offset + limit
    page = [DriftInfo.of(each, with_diff) for each in report.drift[offset:end]]
    problems = tuple(_problem_line(each) for each in report.problems[:SHOWN])
    return DriftResult(page, total, end if end < total else None, problems)


def _problem_line(problem: Problem) -> str:
    return f"{place(problem.path, problem.line)}:{problem.column}: {problem.severity}: {problem.message}"
