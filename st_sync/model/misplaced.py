"""Tonel files in the source folder that are not loaded, because of their name or their place."""

import os

from pharo_server.state import read_regular
from st_source.files import layout
from st_source.files.placement import is_tonel, wanted_path
from st_source.tonel.definition import read_definition
from st_sync.model.report import MisplacedFile

_HEAD_BYTES = 65536


def find_misplaced_files(sources: str | os.PathLike[str]) -> list[MisplacedFile]:
    """Scripts may lie anywhere but directly in a package's folder, so they are not listed."""
    sources, found = os.fspath(sources), []
    for path in sorted(layout.files_not_loaded(sources)):
        text = (read_regular(os.path.realpath(path), _HEAD_BYTES) or b"").decode(errors="replace")
        name = os.path.basename(path)
        if name == layout.PACKAGE_FILE or not is_tonel(path, text):
            continue
        head = read_definition(text)[0]
        top, is_in_folder, _ = os.path.relpath(path, sources).partition(os.sep)
        # A package whose files are all nested has none that marks its folder, but they name it.
        is_in_package = bool(is_in_folder) and (
            bool(layout.source_files(os.path.join(sources, top)))
            or (head is not None and top in (head.package, head.category))
        )
        found.append(
            MisplacedFile(
                path=_shown(path),
                defines=head.name if head else _shown(name).partition(".")[0],
                wanted=_shown(wanted_path(sources, path, head)),
                is_in_package=is_in_package,
            )
        )
    return found


def _shown(path: str) -> str:
    return path.encode(errors="replace").decode()
