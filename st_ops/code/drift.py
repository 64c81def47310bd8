"""Finding where files and image differ, settling it for one side, and saving the image's code."""

import os
from collections.abc import Collection

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.sync import Read
from st_ops.code.losses import check_nothing_is_lost
from st_ops.image import Image
from st_ops.text import bare_label
from st_sync.model.report import Drift, SyncReport
from st_sync.model.texts import package_key
from st_sync.saving import drift, saver
from st_sync.saving.saver import SavedFile, SaveReport, Skipped

__all__ = ["SavedFile", "Scope", "Skipped", "find_drift", "keep_file", "keep_image", "left_in", "save"]


class Scope(Struct):
    """`name` is a class or a method's label. `folder` holds an export, in place of the project's sources."""

    name: str | None = None
    packages: list[str] = []
    folder: str | None = None


def find_drift(image: Image, scope: Scope) -> SyncReport:
    """Compare every definition, and load nothing. A name that nothing has is refused."""
    report = left_in(image, scope)
    # A misspelt name has no drift either, which must not read as being in step.
    for each in set(scope.packages) - {found.package for found in report.drift}:
        if not ((image.project.sources / each).is_dir() or _image_has(image, package_key(each))):
            raise StliveError(
                "not_found", f"There is no package {each}. `stlive package list` shows the names."
            )
    if scope.name and not report.drift:
        key = scope.name if ">>" in scope.name else scope.name.strip().partition(" ")[0]
        if not (key and _image_has(image, key)):
            raise StliveError(
                "not_found", f"There is no {scope.name}. `stlive drift` lists all that has drift."
            )
    return report


def left_in(image: Image, scope: Scope) -> SyncReport:
    """Like `find_drift`, for a scope that may be gone, as it is once its removal has been settled."""
    report = drift.examine(image.syncer, scope.folder)
    name, packages = scope.name and bare_label(scope.name), scope.packages
    found = [
        each
        for each in report.drift
        if (not packages or each.package in packages) and (not name or name in _names_of(each))
    ]
    paths = {each.path for each in found}
    problems = [
        each
        for each in report.problems
        if (not packages or os.path.basename(os.path.dirname(each.path)) in packages)
        and (not name or each.path in paths)
    ]
    return SyncReport(problems=problems, drift=found)


def keep_file(image: Image, chosen: Collection[Drift], *, confirmed: bool) -> None:
    """Make the image follow the file.

    The code that this replaces stays in the journal, but dropped values do not.
    """
    with image.syncer.lock:
        if not confirmed:
            check_nothing_is_lost(image, drift.classes_in_files(image.syncer, *chosen))
        drift.keep_file(image.syncer, *chosen)


def keep_image(image: Image, chosen: Collection[Drift], *, being_edited: Collection[str] = ()) -> list[str]:
    """Make the file follow the image.

    Answers the copies that were kept of files whose edits this overrules.
    """
    report = drift.keep_image(image.syncer, *chosen, being_edited=being_edited)
    return [each.copy for each in report.files if each.copy]


def save(
    image: Image,
    packages: list[str],
    *,
    folder: str | None = None,
    dry_run: bool = False,
    being_edited: Collection[str] = (),
) -> SaveReport:
    """Write what was changed in the image to the files; all of it, if no package is named.

    It refuses to write under an editor's unsaved buffers, whose real paths are `being_edited`.
    """
    return saver.save(
        image.syncer, packages or None, folder=folder, dry_run=dry_run, being_edited=being_edited
    )


def _names_of(found: Drift) -> list[str | None]:
    side = f"{found.class_name}class" if found.class_side else None
    return [found.class_name, side, bare_label(found.label)]


def _image_has(image: Image, key: str) -> bool:
    return image.call(Read([key]))[0].text is not None
