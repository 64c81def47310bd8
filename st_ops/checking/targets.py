"""Which files a command that takes paths is about."""

import os
from collections.abc import Sequence

from pharo_server.errors import StliveError
from st_source.files import layout


def files_at(sources: str, paths: Sequence[str], *, with_misplaced: bool = False) -> list[str]:
    """Real paths, sorted. A folder stands for the loaded files in it, and no path at all for every one.

    So a script counts only if it is named. `with_misplaced` adds the other `.st` files of the source folder.
    """
    sources = os.path.realpath(sources)
    named, folders = set(), []
    for path in paths:
        if os.path.isdir(path):
            folders.append(os.path.join(os.path.realpath(path), ""))
        elif not os.path.isfile(path):
            raise StliveError("not_found", f"There is no file or folder {path}.")
        elif not path.endswith(".st"):
            raise StliveError("usage", f"{path} is not a Smalltalk file: its name does not end in .st.")
        else:
            named.add(os.path.realpath(path))
    if paths and not folders:
        return sorted(named)
    loaded = [e.path for folder in layout.package_folders(sources) for e in layout.source_files(folder.path)]
    listed = loaded + (layout.files_not_loaded(sources) if with_misplaced else [])
    real = {each: os.path.realpath(each) for each in listed if layout.is_utf8(each) and os.path.isfile(each)}
    for folder in folders or [os.path.join(sources, "")]:
        inside = {
            target for each, target in real.items() if each.startswith(folder) or target.startswith(folder)
        }
        if not inside:
            where = folder.removesuffix(os.sep)
            hint = "Is this the project's folder?" if not loaded else f"They are in {sources}."
            raise StliveError("not_found", f"There are no Tonel packages in {where}. {hint}")
        named |= inside
    return sorted(named)
