"""The name by which a file is shown, or stored, within a folder."""

import os


def name_within(folder: str, path: str) -> str:
    """Relative, and with `/`. On Windows no relative path leads to another drive, so that one stays whole."""
    try:
        return os.path.relpath(path, folder).replace(os.sep, "/")
    except ValueError:
        return path
