"""Which Tonel files there are, and whether they have changed, without opening one.

Every shell call passes through here.
"""

import os
from binascii import crc32

from st_source.files import layout

CI_SPEC_NAMES = ("smalltalk.ston", ".smalltalk.ston")
"""In the project's root, in the order in which smalltalkCI looks for them."""
LOCAL_DEPENDENCIES_NAME = "local-dependencies.json"
"""In the project's `.stlive/`."""


def stamp(path: str, status: os.stat_result) -> int:
    return hash((crc32(os.fsencode(path)), status.st_mtime_ns, status.st_ctime_ns, status.st_size))


def scan(sources: str) -> dict[str, int]:
    """Stamps by path, which is `Package/Name.class.st` on every system. A FileTree package is one path."""
    stamps = {}
    for folder in layout.package_folders(sources):
        if layout.is_filetree(folder.path):
            stamps[folder.name] = 0
        for entry in layout.source_files(folder.path):
            path = f"{folder.name}/{entry.name}"
            try:
                stamps[path] = stamp(path, entry.stat())
            except OSError:
                continue  # gone since it was listed, or a link to nothing
    return stamps
