"""`drift`: listing what differs between files and image, and settling it."""

import os
from typing import Annotated, Literal

from pharo_server.errors import StliveError
from pharo_server.wire.messages.sync import Read
from st_cli import names
from st_cli.answers import usage_error
from st_cli.catalog import command
from st_cli.drift_report import (
    SHOWN,
    DriftResult,
    Folder,
    Packages,
    chosen,
    drift_result,
)
from st_cli.paging import Limit, Offset
from st_cli.shell import Shell
from st_sync.loading.syncer import Syncer
from st_sync.model.report import SyncReport
from st_sync.model.texts import package_key
from st_sync.saving import drift as drifting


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
    offset: Offset = 0,
    limit: Limit = SHOWN,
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
    report = chosen(drifting.examine(syncer, folder), name, package)
    _check_names(shell, report, name, package or [])
    settled = tuple(each.label for each in report.drift) if keep else ()
    if keep and name and not settled:
        raise StliveError("not_found", f"{name} has no drift. `stlive drift` lists what has.")
    copies: list[str] = []
    if settled:
        if keep == "file":
            drifting.keep_file(syncer, *report.drift)
        else:
            copies = [each.copy for each in drifting.keep_image(syncer, *report.drift).files if each.copy]
        report = chosen(drifting.examine(syncer), name, package)
    result = drift_result(report, diff, offset, limit)
    result.settled, result.copies = settled[:SHOWN], tuple(copies[:SHOWN])
    return result


def _check_names(shell: Shell, report: SyncReport, name: str | None, packages: list[str]) -> None:
    """A misspelt name has no drift either, which must not read as being in step."""
    for each in set(packages) - {found.package for found in report.drift}:
        if not ((shell.project.sources / each).is_dir() or _image_has(shell, package_key(each))):
            raise StliveError(
                "not_found", f"There is no package {each}. `stlive package list` shows the names."
            )
    if name and not report.drift:
        key = names.label(*names.method(name, None)) if ">>" in name else name.strip().partition(" ")[0]
        if not (key and _image_has(shell, key)):
            raise StliveError("not_found", f"There is no {name}. `stlive drift` lists all that has drift.")


def _image_has(shell: Shell, key: str) -> bool:
    return shell.running().call(Read([key]))[0].text is not None


def _existing_folder(shell: Shell, name: str | None) -> str | None:
    folder = shell.path(name) if name else None
    if folder and not os.path.isdir(folder) and folder != shell.project.source_folder():
        raise StliveError("not_found", f"{folder} is not a folder. Name the one that holds the packages.")
    return folder
