"""Where a project's root, sources and state are.

Every shell call passes through here, so it uses `os.path`: importing `pathlib` costs more than a request.
"""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from pharo_server import state
from pharo_server.errors import StliveError

if TYPE_CHECKING:
    from pathlib import Path

_MARKERS = (".project", ".git")
_SKIPPED = {"node_modules", "pharo-local", "__pycache__"}


class Project:
    """A folder with Tonel sources. `folder` is its root, with symbolic links resolved."""

    def __init__(self, root: str | os.PathLike[str]) -> None:
        self.folder = os.path.realpath(root)

    @classmethod
    def around(cls, start: str | os.PathLike[str]) -> Project:
        """The nearest folder with `.project`, `.git` or a `.stlive` of ours, else `start` itself."""
        try:
            first = folder = os.path.realpath(start)
        except FileNotFoundError:
            raise StliveError(
                "not_found", "The working folder has been removed. Change to another."
            ) from None
        if not os.path.isdir(first):
            raise StliveError("not_found", f"{os.fspath(start)} is not a folder. Name the project's folder.")
        while not is_root(folder):
            folder, child = os.path.dirname(folder), folder
            if folder == child:
                return cls(first)
        return cls(folder)

    @property
    def root(self) -> Path:
        from pathlib import Path

        return Path(self.folder)

    @property
    def state(self) -> Path:
        return self.root / ".stlive"

    @property
    def sources(self) -> Path:
        return self.root / self.source_folder()

    def source_folder(self) -> str:
        """`.project`'s `srcDirectory`, else `src`, else the folder that holds the first Tonel package."""
        default = os.path.join(self.folder, "src")
        declared = self._declared_sources()
        if declared is not None:
            return os.path.normpath(os.path.join(self.folder, declared))
        if os.path.isdir(default):
            return default
        return self._folder_with_packages() or default

    def ensure_state(self, *below: str) -> Path:
        """Make `.stlive/` and a folder `below` it, private to the user and ignored by git."""
        path = self.state.joinpath(*below)
        state.make_folder(str(self.state), str(path))
        return path

    def _declared_sources(self) -> str | None:
        try:
            with open(os.path.join(self.folder, ".project"), encoding="utf-8", errors="replace") as file:
                text = file.read(65536)
        except OSError:
            return None
        match = re.search(r"""srcDirectory['"]?\s*:\s*['"]([^'"]*)['"]""", text)
        if match is None:
            return None
        declared = match[1]
        if os.path.isabs(declared) or os.path.normpath(declared).split(os.sep)[0] == "..":
            raise StliveError(
                "bad_project",
                f".project names the source folder {declared!r}, which is outside {self.folder}. "
                "Give srcDirectory as a path inside the project.",
            )
        return declared

    def _folder_with_packages(self) -> str | None:
        level = [self.folder]
        for _ in range(3):
            below = []
            for folder in level:
                for child in _subfolders(folder):
                    if os.path.isfile(os.path.join(child, "package.st")):
                        return folder
                    below.append(child)
            level = below
        return None


def is_root(folder: str) -> bool:
    has_marker = any(os.path.exists(os.path.join(folder, marker)) for marker in _MARKERS)
    return has_marker or state.marks_a_project(os.path.join(folder, ".stlive"))


def _subfolders(folder: str) -> list[str]:
    try:
        with os.scandir(folder) as entries:
            return sorted(
                e.path for e in entries if e.is_dir() and e.name[0] != "." and e.name not in _SKIPPED
            )
    except OSError:
        return []
