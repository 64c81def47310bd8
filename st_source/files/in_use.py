"""Replacing and removing files, also on Windows, which refuses both while another process has the file open.

That process is mostly another stlive, an editor or a virus scanner, and is done in a moment.
"""

from __future__ import annotations

import os
import stat
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_RETRY_SECONDS = 2 if os.name == "nt" else 0


def retrying(action: Callable[[], T]) -> T:
    """Windows tells a file that is in use from a forbidden one only by what happens later."""
    deadline = time.monotonic() + _RETRY_SECONDS
    while True:
        try:
            return action()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.01)


def replace(source: str | os.PathLike[str], target: str | os.PathLike[str]) -> None:
    retrying(lambda: os.replace(source, target))


def remove(path: str | os.PathLike[str]) -> None:
    """A file that is not there counts as removed."""
    try:
        retrying(lambda: os.unlink(path))
    except FileNotFoundError:
        return


def remove_tree(folder: str | os.PathLike[str]) -> None:
    """Read-only files go too, such as git's. Removes all that it can, and then raises the first failure."""
    import shutil

    failures: list[OSError] = []

    def try_again(
        action: Callable[[str], object], path: str, why: tuple[object, BaseException, object]
    ) -> None:
        try:
            if action not in (os.unlink, os.rmdir):
                raise why[1]
            if os.name == "nt" and not os.path.islink(path):
                os.chmod(path, stat.S_IWRITE)
            if not failures:  # One wait is enough, and the folders above a failure cannot go.
                retrying(lambda: action(path))
            else:
                action(path)
        except FileNotFoundError:
            return
        except OSError as error:
            failures.append(error)

    shutil.rmtree(folder, onerror=try_again)
    if failures:
        raise failures[0]
