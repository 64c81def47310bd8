"""Which Tonel files there are, and whether they have changed, without opening one.

Every shell call passes through here.
"""

import os
from binascii import crc32

SUFFIXES = (".class.st", ".extension.st", ".trait.st")
FILETREE_SUFFIX = ".package"
CI_SPEC_NAMES = ("smalltalk.ston", ".smalltalk.ston")
"""In the project's root, in the order in which smalltalkCI looks for them."""


def is_source(name: str) -> bool:
    """Editors keep their swap, lock and backup files beside the real ones."""
    return (name.endswith(SUFFIXES) and name[0] not in ".#~") or name == "package.st"


def is_text(path: str) -> bool:
    """A name that is not UTF-8 cannot travel to the image."""
    return path.isascii() or not any("\ud800" <= each <= "\udfff" for each in path)


def stamp(path: str, status: os.stat_result) -> int:
    return hash((crc32(os.fsencode(path)), status.st_mtime_ns, status.st_ctime_ns, status.st_size))


def package_folders(sources: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(sources) as entries:
            return [each for each in entries if each.name[0] != "." and os.path.isdir(each)]
    except OSError:
        return []


def scan(sources: str) -> dict[str, int]:
    """Stamps by path, which is `Package/Name.class.st` on every system. A FileTree package is one path."""
    stamps = {}
    for folder in package_folders(sources):
        if folder.name.endswith(FILETREE_SUFFIX) and not os.path.exists(os.path.join(folder, "package.st")):
            stamps[folder.name] = 0
            continue
        prefix = folder.name + "/"
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    if is_source(entry.name):
                        try:
                            stamps[prefix + entry.name] = stamp(prefix + entry.name, entry.stat())
                        except OSError:
                            continue  # gone since it was listed, or a link to nothing
        except OSError:
            continue
    return stamps
