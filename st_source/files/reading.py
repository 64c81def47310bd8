"""Reads a source file, up to a size."""

import os

from st_source.encoding import SourceError, decode_source

MAX_FILE_BYTES = 16 * 1024 * 1024  # Pharo's largest file has 816 KB


def read_source(path: str | os.PathLike[str]) -> str:
    """Raises `OSError` or `SourceError`."""
    return decode_source(read_source_bytes(path))


def read_source_bytes(path: str | os.PathLike[str]) -> bytes:
    """Raises `OSError`, or `SourceError` for a file that is too large."""
    with open(path, "rb") as file:
        # Asking for the limit would allocate that much for each file. A pipe has no size.
        size = os.fstat(file.fileno()).st_size or MAX_FILE_BYTES
        data = file.read(min(size, MAX_FILE_BYTES) + 1)
    if len(data) > MAX_FILE_BYTES:
        raise SourceError(
            f"The file is larger than {MAX_FILE_BYTES >> 20} MB. Split it into smaller classes."
        )
    return data
