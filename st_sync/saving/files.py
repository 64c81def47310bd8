"""Replaces a user's file atomically, and only if it still is what was read."""

import contextlib
import ctypes
import os
import shutil
import sys

from st_source.files import in_use

_AT_WORKING_FOLDER, _EXCHANGE = -100, 2


class FileChanged(Exception):
    """Someone else wrote the file first. It is as they left it."""


def replace(path: str, old: bytes | None, new: bytes | None) -> None:
    """None is a file that does not exist. Raises `FileChanged` or `OSError`."""
    target = path if new is None else os.path.realpath(path)  # a link stays a link
    aside = os.path.join(os.path.dirname(target), f".stlive-{os.urandom(6).hex()}.tmp")
    if _content(target) != old:
        raise FileChanged(path)
    if old is not None and not os.access(target, os.W_OK):
        raise PermissionError(13, "the file is read-only")
    if new is not None:
        os.makedirs(os.path.dirname(target), exist_ok=True)
    try:
        if new is None:
            _remove(target, aside, old)
        else:
            with open(aside, "xb") as file:
                file.write(new)
                file.flush()
                os.fsync(file.fileno())
            if old is None:
                _create(target, aside)
            else:
                in_use.retrying(lambda: _swap(target, aside, old, new))
    except (FileExistsError, FileNotFoundError) as error:
        raise FileChanged(path) from error
    finally:
        in_use.remove(aside)


def _create(target: str, aside: str) -> None:
    try:
        os.link(aside, target)  # unlike a rename, it never overwrites
    except FileExistsError:
        raise
    except OSError:  # a file system without links
        if os.path.lexists(target):
            raise FileExistsError(target) from None
        os.rename(aside, target)


def _remove(target: str, aside: str, old: bytes | None) -> None:
    in_use.replace(target, aside)
    if _content(aside) != old:
        _create(target, aside)
        raise FileChanged(target)


def _swap(target: str, aside: str, old: bytes, new: bytes) -> None:
    """An exchange shows what was really replaced, so that an edit of the last instant can be put back."""
    shutil.copymode(target, aside)
    if _content(target) != old:
        raise FileChanged(target)
    if not _exchange(aside, target):
        _swap_in_two_steps(target, aside, old)
    elif _content(aside) != old:
        _exchange(aside, target)
        if _content(aside) != new:  # an even later edit
            _exchange(aside, target)
        raise FileChanged(target)


def _swap_in_two_steps(target: str, aside: str, old: bytes) -> None:
    """The file is checked under a name that no editor writes to, and one made meanwhile is not replaced."""
    taken = f"{aside}.old"
    try:
        os.rename(target, taken)
        if _content(taken) != old:
            raise FileChanged(target)
        _create(target, aside)
    except BaseException:
        with contextlib.suppress(FileExistsError, FileNotFoundError):
            in_use.retrying(lambda: _create(target, taken))
        in_use.remove(taken)
        raise
    in_use.remove(taken)


def _exchange(one: str, other: str) -> bool:
    """False where the system or the file system cannot."""
    if os.name != "posix":
        return False
    library, first, second = ctypes.CDLL(None), os.fsencode(one), os.fsencode(other)
    try:
        if sys.platform == "darwin":
            return bool(library.renamex_np(first, second, _EXCHANGE) == 0)
        return bool(library.renameat2(_AT_WORKING_FOLDER, first, _AT_WORKING_FOLDER, second, _EXCHANGE) == 0)
    except AttributeError:
        return False


def _content(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read()
    except (FileNotFoundError, NotADirectoryError):
        return None
