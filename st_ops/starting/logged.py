"""The code in a change log, as edits and as words for the user."""

import os
import shlex
from datetime import datetime
from pathlib import Path

from pharo_server.process.change_log import Line
from st_sync.saving.changes import UnsavedEdit


def latest_in(lines: list[Line]) -> dict[str, Line]:
    """The line that counts for each definition."""
    return {each.key: each for each in lines if each.kind in ("edit", "settled")}


def edits_in(lines: list[Line]) -> dict[str, UnsavedEdit]:
    return {
        key: UnsavedEdit(key, each.text, each.base, each.path)
        for key, each in latest_in(lines).items()
        if each.kind == "edit"
    }


def quoted(path: Path) -> str:
    """For the user's shell. macOS has a space in the user's data folder."""
    return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))


def time_of(snapshot: Path) -> str:
    return f"{datetime.fromtimestamp(snapshot.stat().st_mtime):%Y-%m-%d %H:%M:%S}"
