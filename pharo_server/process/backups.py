"""Copies of the change logs in the user's own folder, where `git clean` does not reach.

A runtime's folder in `.stlive/` holds the name of its backup. A backup that no such folder names is an
orphan: the image that it belongs to has been deleted.
"""

import contextlib
import hashlib
import os
import re
import secrets
from pathlib import Path

import msgspec
import psutil

from pharo_server import state
from pharo_server.install import home
from pharo_server.process import runtimes
from pharo_server.process.change_log import ChangeLog
from pharo_server.process.instance import Instance, write_private
from pharo_server.process.liveness import process_for
from pharo_server.project import Project
from st_source.files import in_use

_ID_FILE = "backup-id"
_ORIGIN_FILE = "origin.json"
_NAME = re.compile(r"([A-Za-z0-9_-]{1,64})\.([0-9a-f]{12})")


class _Writer(msgspec.Struct):
    pid: int
    started: float
    attached: bool = False


class _Origin(msgspec.Struct):
    """Where the project lay, and what tells it apart once it has been moved."""

    folder: bytes
    birthmark: str | None


class Backup:
    def __init__(self, instance: Instance, identity: str) -> None:
        self.instance = instance
        self.folder = _folder_of(instance.project) / f"{instance.name}.{identity}"
        self.log = ChangeLog(self.folder)
        self.export_path = self.folder.with_name(f"{self.folder.name}.json")
        """Where its code goes once it is an orphan. That file outlives it."""

    def writer(self) -> psutil.Process | None:
        """The image that it belongs to, if that still runs."""
        try:
            data = state.read_regular(self.folder / "process.json", 4096)
            return process_for(msgspec.json.decode(data or b"", type=_Writer))
        except ValueError:
            return None

    def remove(self) -> None:
        with contextlib.suppress(OSError):
            in_use.remove_tree(self.folder)
            self.folder.parent.rmdir()


def begin(instance: Instance, runtime: str, pid: int, started: float) -> Backup | None:
    """The backup for an image that has just started. None if the user's folder cannot be written."""
    try:
        if (backup := find(instance, runtime)) is None:
            identity = secrets.token_hex(6)
            write_private(instance.folder / runtime / _ID_FILE, identity.encode(), durable=True)
            backup = Backup(instance, identity)
        home.folder().mkdir(parents=True, exist_ok=True)
        for folder in (backup.folder.parents[1], backup.folder.parent, backup.folder):
            folder.mkdir(0o700, exist_ok=True)
        write_private(backup.folder / "process.json", msgspec.json.encode(_Writer(pid, started)))
        origin = _Origin(os.fsencode(instance.project.folder), _birthmark_of(instance.project))
        write_private(backup.folder / _ORIGIN_FILE, msgspec.json.encode(origin))
    except OSError:
        return None
    return backup


def find(instance: Instance, runtime: str) -> Backup | None:
    identity = (state.read_regular(instance.folder / runtime / _ID_FILE, 64) or b"").decode("latin-1")
    return Backup(instance, identity) if _NAME.fullmatch(f"{instance.name}.{identity}") else None


def of(instance: Instance) -> list[Backup]:
    return [found for name in runtimes.NAMES if (found := find(instance, name)) is not None]


def orphans(project: Project) -> list[Backup]:
    _follow_move(project)
    try:
        names = sorted(os.listdir(_folder_of(project)))
    except OSError:
        return []
    found = [Backup(Instance(project, each[1]), each[2]) for each in map(_NAME.fullmatch, names) if each]
    return [each for each in found if each.folder not in [named.folder for named in of(each.instance)]]


def _follow_move(project: Project) -> None:
    """Take over the backups that this project left under an earlier path."""
    if (birthmark := _birthmark_of(project)) is None:
        return
    folder = _folder_of(project)
    for path in list(folder.parent.glob(f"*/*/{_ORIGIN_FILE}")):
        with contextlib.suppress(OSError, ValueError):
            origin = msgspec.json.decode(path.read_bytes(), type=_Origin)
            if origin.birthmark == birthmark and not os.path.exists(origin.folder):
                folder.mkdir(0o700, exist_ok=True)
                path.parent.rename(folder / path.parent.name)


def _birthmark_of(project: Project) -> str | None:
    """The age of its repository, to the nanosecond, and its place in that. A move or a clean changes neither.

    An inode would not do: a new folder often gets that of one just deleted.
    """
    for top in (project.root, *project.root.parents):
        if (git := top / ".git").exists():
            with contextlib.suppress(OSError, ValueError):
                born = min(each.stat().st_mtime_ns for each in (git.iterdir() if git.is_dir() else [git]))
                return f"{born} {project.root.relative_to(top).as_posix()}"
            break
    return None


def _folder_of(project: Project) -> Path:
    digest = hashlib.sha256(os.fsencode(project.folder)).hexdigest()[:16]
    return home.folder() / "unsaved" / f"{project.root.name[:40]}-{digest}"
