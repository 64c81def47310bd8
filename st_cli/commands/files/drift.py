"""`drift`: listing what differs between files and image, and settling it."""

import os
from typing import Annotated, Literal

from pharo_server.errors import StliveError
from st_cli.answers.drift import (
    SHOWN,
    DriftResult,
    Folder,
    Packages,
    drift_result,
)
from st_cli.answers.envelope import usage_error
from st_cli.answers.paging import Limit, Offset
from st_cli.inputs import names
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.code.drift import Scope, find_drift, keep_file, keep_image, left_in
from st_ops.code.slot_renames import settle_as_rename
from st_ops.data import Drift
from st_ops.text import method_label


@command(
    "drift",
    "drift --text",
    "drift 'Cart>>#total' --diff",
    "drift 'Cart>>#total' --keep image",
    "drift Cart --rename items=lines",
)
def drift(
    shell: Shell,
    name: Annotated[str | None, "only this class, or this method (Cart>>#total)"] = None,
    *,
    package: Packages = None,
    all_: Annotated[bool, "every package (the default, except with --keep)"] = False,
    dir_: Folder = None,
    diff: Annotated[bool, "show the differences"] = False,
    keep: Annotated[Literal["file", "image"] | None, "settle it: the other side follows this one"] = None,
    rename: Annotated[
        list[str] | None,
        "settle a pending removal: the class's variable OLD is now NEW",
        Option(metavar="OLD=NEW"),
    ] = None,
    force: Annotated[bool, "with --keep file or --rename: let it drop live values"] = False,
    offset: Offset = 0,
    limit: Limit = SHOWN,
) -> DriftResult:
    """List the definitions that differ between files and image. Exits with 1 if there are any.

    Loads nothing. The code that `--keep file` replaces stays in `stlive changes`. It drops live data only
    with --force, or if NAME is a class whose removal is pending. `--keep image` leaves a copy of each file
    whose edit it overrules in `.stlive/replaced/`.
    """
    if rename and (keep or not name or not all("=" in each for each in rename)):
        raise usage_error("Write it as `stlive drift CLASS --rename OLD=NEW`, without --keep.")
    if keep and not (name or package or all_):
        raise usage_error("Say what --keep is for: a class or method, --package NAME, or --all.")
    folder = _existing_folder(shell, dir_)
    if keep and folder and os.path.realpath(folder) != os.path.realpath(shell.project.source_folder()):
        raise usage_error("--keep works on the project's sources. Leave out --dir.")
    scope = Scope(
        method_label(*names.method(name, None)) if name and ">>" in name else name, package or [], folder
    )
    for old, _, new in (each.partition("=") for each in rename or ()):
        settle_as_rename(shell.image, name or "", old.strip(), new.strip(), confirmed=force)
    report = find_drift(shell.image, scope)
    chosen = report.drift if keep else []
    if keep and name and not chosen:
        raise StliveError("not_found", f"{name} has no drift. `stlive drift` lists what has.")
    copies: list[str] = []
    if chosen and keep == "file":
        keep_file(shell.image, chosen, confirmed=force or _answers_a_pending_removal(name, chosen))
    elif chosen:
        copies = keep_image(shell.image, chosen)
    result = drift_result(left_in(shell.image, scope) if chosen else report, diff, offset, limit)
    result.settled, result.copies = tuple(each.label for each in chosen[:SHOWN]), tuple(copies[:SHOWN])
    return result


def _answers_a_pending_removal(name: str | None, chosen: list[Drift]) -> bool:
    """The sync that held it back has said what would be lost, and has named this very command."""
    return bool(name) and all(each.state == "pending_removal" for each in chosen if each.kind == "class")


def _existing_folder(shell: Shell, name: str | None) -> str | None:
    folder = shell.path(name) if name else None
    if folder and not os.path.isdir(folder) and folder != shell.project.source_folder():
        raise StliveError("not_found", f"{folder} is not a folder. Name the one that holds the packages.")
    return folder
