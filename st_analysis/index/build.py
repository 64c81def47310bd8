"""Bringing an index up to the files."""

from st_analysis.index.summary import Stamp
from st_analysis.index.table import Index


def outdated(index: Index, stamps: dict[str, Stamp]) -> list[tuple[str, Stamp]]:
    files = index.files
    return [
        (path, stamp) for path, stamp in stamps.items() if path not in files or files[path].stamp != stamp
    ]
