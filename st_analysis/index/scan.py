"""Finding the Tonel files of a project."""

import contextlib
import os
import stat
from collections.abc import Iterable
from pathlib import Path

from st_analysis.index.summary import Stamp, stamp_of

TONEL_SUFFIXES = (".class.st", ".trait.st", ".extension.st")


def _is_tonel_name(name: str) -> bool:
    return name.endswith(TONEL_SUFFIXES) and not name.startswith(".")


def scan(roots: Iterable[str | Path]) -> dict[str, Stamp]:
    """The Tonel files at or under these paths, by real path. Links are followed, each folder once."""
    stamps: dict[str, Stamp] = {}
    seen: set[str] = set()
    pending = [os.path.realpath(root) for root in roots]
    while pending:
        path = pending.pop()
        if path in seen:
            continue
        seen.add(path)
        with contextlib.suppress(OSError):  # it may vanish at any moment
            if _is_tonel_name(os.path.basename(path)):
                _note(path, stamps)
                continue
            for entry in list(os.scandir(path)):
                if entry.name.startswith(".") or entry.name == "node_modules":
                    continue
                if entry.is_symlink():
                    pending.append(os.path.realpath(entry.path))
                elif entry.is_dir():
                    pending.append(entry.path)
                elif entry.name.endswith(TONEL_SUFFIXES):
                    _note(entry.path, stamps)
    return stamps


def _note(path: str, stamps: dict[str, Stamp]) -> None:
    try:
        path.encode()  # a name that is not Unicode has no URI
        status = os.stat(path)
    except (OSError, UnicodeError):
        return
    if stat.S_ISREG(status.st_mode):
        stamps[path] = stamp_of(status)
