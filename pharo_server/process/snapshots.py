"""The snapshots of an instance on one runtime. StliveSnapshots writes them.

They differ only in their extension, because Pharo finds its one changes file by the rest of the name.
Whatever changes them needs the instance's lock.
"""

import os
import shutil
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from pharo_server.process.instance import write_private
from st_source.files import in_use

_STEMS = {"pharo": "Pharo", "embedded": "embedded"}


class Snapshots:
    """`saved` is the user's last save, and `previous` the one before it. `recovery` is newer than both."""

    def __init__(self, folder: Path) -> None:
        """`folder` is named after the runtime."""
        self.folder = folder
        self.saved = folder / f"{_STEMS[folder.name]}.image"
        self.previous = self.saved.with_suffix(".previous")
        self.recovery = self.saved.with_suffix(".recovery")

    def newest_first(self) -> list[Path]:
        return [each for each in (self.recovery, self.saved, self.previous) if each.exists()]

    def finish_writing(self, is_whole: Callable[[Path], bool]) -> None:
        """Deal with what is left by a save that quit, or by a kill during a snapshot."""
        for path in (self.recovery, self.previous):
            undo_move_aside(path)
        draft = self.saved.with_name(f"{self.saved.name}.partial")
        if draft.is_file() and is_whole(draft):
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            in_use.remove(self.recovery)
            if self.saved.exists():
                in_use.replace(self.saved, self.previous)
            in_use.replace(draft, self.saved)
        for each in self.folder.glob(f"{self.saved.stem}.*.partial"):
            in_use.remove(each)

    def copy_saved(self, folder: Path) -> None:
        """Make `folder` that of an instance which starts from the last save."""
        others = shutil.ignore_patterns("*.previous*", "*.recovery*", "*-failed-*")
        shutil.copytree(self.folder, folder, ignore=others)

    def drop_recovery(self) -> None:
        undo_move_aside(self.recovery)
        in_use.remove(self.recovery)

    def set_aside(self, outputs: dict[Path, bytes]) -> dict[Path, Path]:
        """Keep snapshots that do not start, each with what it printed. Answers where they are now."""
        time = f"{datetime.now():%Y%m%d-%H%M%S-%f}"
        kept = {each: each.with_suffix(f"{each.suffix}-failed-{time}") for each in outputs}
        for path, output in outputs.items():
            write_private(f"{kept[path]}.log", output)
            in_use.replace(path, kept[path])
        if self.previous.exists() and not self.saved.exists():
            in_use.replace(self.previous, self.saved)
        return kept


def undo_move_aside(path: Path) -> None:
    """On Windows the image replaces a file in two steps, between which the old one has another name."""
    aside = path.with_name(f"{path.name}.old")
    if aside.exists() and not path.exists():
        in_use.replace(aside, path)
    in_use.remove(aside)
