"""Unsaved code whose image has been deleted with `.stlive/`, as by `git clean -x`."""

import contextlib

import psutil

from pharo_server.process import backups
from pharo_server.process.backups import Backup
from pharo_server.process.instance import write_private
from pharo_server.process.launcher import QUIT_SECONDS
from pharo_server.project import Project
from st_ops.starting import logged
from st_ops.text import count, some
from st_sync.saving.changes import exported


def name_lost_code(project: Project) -> list[str]:
    """Notes that name the files to import. They are repeated until `clear_away`."""
    return [note for each in backups.orphans(project) if (note := _export(each))]


def end_lost_images(project: Project) -> list[str]:
    """As `name_lost_code`. An image that still runs is ended: it would write into its successor's files."""
    return [note for each in backups.orphans(project) if (note := _end(each))]


def clear_away(project: Project) -> None:
    """Once the user has been told. The files to import stay."""
    for backup in backups.orphans(project):
        if backup.export_path.exists() or not logged.edits_in(backup.log.unsaved()):
            backup.remove()


def _end(backup: Backup) -> str | None:
    if (process := backup.writer()) is not None:
        with contextlib.suppress(psutil.Error):
            process.kill()
            process.wait(QUIT_SECONDS)
    return _export(backup) or (f"{_deleted(backup)} It had no unsaved code." if process else None)


def _export(backup: Backup) -> str | None:
    edits = list(logged.edits_in(backup.log.unsaved()).values())
    if not edits:
        return None
    named = some([each.key for each in edits])
    had = f"{_deleted(backup)} It had {count(len(edits), 'unsaved change')} ({named})."
    try:
        write_private(backup.export_path, exported(edits), durable=True)
    except OSError as error:
        return (
            f"{had} That code waits in {backup.folder}, until a file can be written there: {error.strerror}."
        )
    command = f"stlive image import {logged.quoted(backup.export_path)}{backup.instance.option}"
    return f"{had} To get that code back, run `{command}`."


def _deleted(backup: Backup) -> str:
    return (
        f"The image in {backup.instance.folder} was deleted, as by `git clean -x`, and its objects are gone."
    )
