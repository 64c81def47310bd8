"""Keeping `.stlive/` private, and free of what may have come with a cloned project."""

import contextlib
import os
import stat
import sys

from pharo_server.errors import StliveError
from st_source.files import in_use

ARRIVED = "arrived"
"""Marks an instance that came with a copy of `.stlive/`, until `trust` accepts it."""
_STAMP = "state.json"
_PHAROS_OWN = "pharo-local"
"""It holds clones of repositories, with links and modes of their own."""
_OTHER_STLIVES_SETTINGS = "config.json"
"""smalltalk-live-cli, whose command is also `stlive`, has this file in its `~/.stlive`."""


def is_ours(folder: str) -> bool:
    """Other programs use the name `.stlive` too. One that is empty but for hidden files is free to take."""
    names = _names_in(folder)
    return names is not None and (
        _STAMP in names or "instances" in names or all(name[0] == "." for name in names)
    )


def marks_a_project(folder: str) -> bool:
    """Our files in the other program's home folder do not make a project of all that lies beside it."""
    return is_ours(folder) and not os.path.exists(os.path.join(folder, _OTHER_STLIVES_SETTINGS))


def require_ours(folder: str) -> None:
    if not is_ours(folder):
        raise StliveError(
            "bad_project",
            f"{folder} holds another program's files, and is left as it is. smalltalk-live-cli makes such "
            "folders. Work in another folder, or stop that program and rename this one.",
        )


def _names_in(folder: str) -> list[str] | None:
    try:
        return os.listdir(folder)
    except OSError:
        return None


def ensure(folder: str) -> None:
    with contextlib.suppress(FileExistsError):
        os.mkdir(folder, 0o700)
    status = os.lstat(folder)
    if not stat.S_ISDIR(status.st_mode):
        raise StliveError(
            "bad_project", f"{folder} is a link or a file, where stlive needs a folder of its own. Remove it."
        )
    if is_foreign(status):
        raise StliveError(
            "bad_project", f"{folder} belongs to another user. Run stlive as that user, or remove the folder."
        )
    require_ours(folder)
    # No archive or repository can know which inode the folder will get.
    stamp = b'{"version":1,"place":%d}\n' % status.st_ino
    path = os.path.join(folder, _STAMP)
    is_known = read_regular(path, len(stamp) + 1) == stamp
    if sys.platform == "win32":
        from pharo_server import windows_access

        if windows_access.is_shared(folder):
            windows_access.make_private(folder)
    if _is_shared(status) or not is_known:
        os.chmod(folder, 0o700)
        tighten(folder)
    if not is_known:
        _mark_arrivals(os.path.join(folder, "instances"))
        _write(path, stamp)
    if not os.path.lexists(ignore := os.path.join(folder, ".gitignore")):
        _write(ignore, b"*\n")


def _mark_arrivals(instances: str) -> None:
    for name in os.listdir(instances) if os.path.isdir(instances) else ():
        mark = os.path.join(instances, name, ARRIVED)
        if os.path.isdir(os.path.dirname(mark)) and not os.path.lexists(mark):
            _write(mark, b"")


def is_foreign(status: os.stat_result) -> bool:
    return os.name == "posix" and status.st_uid != os.geteuid()


def _is_shared(status: os.stat_result) -> bool:
    return os.name == "posix" and bool(status.st_mode & 0o077)


def tighten(folder: str) -> None:
    """Make all that is in the folder private. Links go: writing through one would reach any file."""
    with os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(FileNotFoundError, PermissionError):  # The folder itself is private.
                status = entry.stat(follow_symlinks=False)
                is_folder = stat.S_ISDIR(status.st_mode)
                if not (is_folder or stat.S_ISREG(status.st_mode)):
                    os.unlink(entry.path)
                    continue
                # A file with two names is Pharo's sources, which is the base image's as well.
                if _is_shared(status) and (is_folder or status.st_nlink == 1):
                    os.chmod(entry.path, status.st_mode & 0o700)
                if is_folder and entry.name != _PHAROS_OWN:
                    tighten(entry.path)


def make_folder(state: str, path: str) -> None:
    """Make `path`, which is in the folder `state`, private at every level and reached through no link."""
    if os.path.normpath(path) == os.path.normpath(state):
        ensure(state)
        return
    make_folder(state, os.path.dirname(path))
    if os.path.islink(path):
        os.unlink(path)
    with contextlib.suppress(FileExistsError):
        os.mkdir(path, 0o700)


def read_regular(path: str | os.PathLike[str], limit: int = -1) -> bytes | None:
    """None unless it is a plain file: a link may lead to a device that never ends."""
    try:
        if not stat.S_ISREG(os.lstat(path).st_mode):
            return None
        with in_use.retrying(lambda: open(path, "rb")) as file:
            return file.read(limit)
    except OSError:
        return None


def private(path: str, flags: int) -> int:
    """An `opener` for `open`."""
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o600)


def _write(path: str, data: bytes) -> None:
    with open(path, "wb", opener=private) as file:
        file.write(data)
