"""The files that a project loads, by real path, and which of them have changed."""

import os
import stat
from collections.abc import Collection
from typing import NamedTuple

from st_analysis.index.platforms import packages_by_platform
from st_analysis.index.summary import Stamp, stamp_of
from st_analysis.pacing import paced
from st_source.files import layout


class Scan(NamedTuple):
    stamps: dict[str, Stamp]
    """Of every file in the packages that were looked at."""
    gone: set[str]
    """The files of earlier scans that are no longer loaded."""


class SourceFolder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.path.realpath(path)
        self._packages: dict[str, dict[str, Stamp]] = {}
        """By the real path of the package's folder."""
        self.other_platforms: frozenset[str] = frozenset()
        """The real folders of the packages that a baseline keeps for other Smalltalks."""

    def scan(self, changed: Collection[str] | None = None) -> Scan:
        """With the paths of files or folders that have `changed`, only their packages are looked at."""
        before, folders = self._packages, self._folders()
        touched = {
            os.path.realpath(each) for path in paced(changed or ()) for each in (path, os.path.dirname(path))
        }
        is_whole = changed is None or self.path in changed
        packages, stamps, dropped = {}, {}, set[str]()
        for folder in paced(folders):
            files = before.get(folder)
            if is_whole or files is None or folder in touched or not files.keys().isdisjoint(touched):
                dropped.update(files or ())
                files = _stamps_in(folder)
                stamps.update(files)
            packages[folder] = files
        self._packages = packages
        dropped.update(*(before[folder] for folder in before.keys() - folders))
        self.other_platforms = self._find_other_platforms()
        gone = dropped - stamps.keys()
        # Through a link, another package may have the same file.
        return Scan(stamps, gone.difference(*self._packages.values()) if gone else gone)

    def loads(self, path: str) -> bool:
        """Whether the file at this real path is loaded, or would be once it was written."""
        folder, name = os.path.split(path)
        if path in self._packages.get(folder, ()):
            return True
        is_child = os.path.dirname(folder) == self.path and not os.path.basename(folder).startswith(".")
        if (
            (is_child or folder in self._folders())
            and layout.is_utf8(path)
            and layout.is_source(folder, name)
        ):
            return True
        return any(path in files for files in self._packages.values())  # a package has a link to it

    def package_of(self, path: str) -> str | None:
        """The name under which the file at this real path is loaded. A link's own name counts."""
        if not self.loads(path):
            return None
        holder = os.path.dirname(path)
        if path not in self._packages.get(holder, ()):
            holder = next((each for each, files in self._packages.items() if path in files), holder)
        if os.path.dirname(holder) == self.path:
            return os.path.basename(holder)
        return next((e.name for e in layout.package_folders(self.path) if _real_path(e) == holder), None)

    def package_names(self) -> list[str]:
        """As of the last scan, and without those that are links or have no class."""
        folders = (folder for folder, files in self._packages.items() if files)
        return [os.path.basename(each) for each in folders if os.path.dirname(each) == self.path]

    def folder_of(self, package: str) -> str:
        return os.path.join(self.path, package)

    def _find_other_platforms(self) -> frozenset[str]:
        others, pharos = set[str](), set[str]()
        for folder, files in self._packages.items():
            for path, stamp in files.items() if os.path.basename(folder).startswith("BaselineOf") else ():
                for_others, for_pharo = packages_by_platform(path, stamp)
                others, pharos = others | for_others, pharos | for_pharo
        return frozenset(
            os.path.realpath(self.folder_of(each)) for each in others - pharos if each.isprintable()
        )

    def _folders(self) -> set[str]:
        return set(map(_real_path, layout.package_folders(self.path)))


def _stamps_in(folder: str) -> dict[str, Stamp]:
    stamps = {}
    for entry in paced(layout.source_files(folder)):
        try:
            path, status = _real_path(entry), entry.stat()
        except OSError:
            continue  # gone since it was listed, or a link to nothing
        if entry.name != layout.PACKAGE_FILE and stat.S_ISREG(status.st_mode) and layout.is_utf8(path):
            stamps[path] = stamp_of(status)
    return stamps


def _real_path(entry: os.DirEntry[str]) -> str:
    """For an entry of a folder that was listed by its real path."""
    return os.path.realpath(entry) if entry.is_symlink() else entry.path
