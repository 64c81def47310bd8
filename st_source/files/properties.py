"""`.properties`, by which Pharo's tools tell a source folder's format."""

import os
import re

from st_source.encoding import SourceError
from st_source.files.reading import read_source

NAME = ".properties"
TEXT = "{\n\t#format : #tonel\n}"
_SAYS_TONEL = re.compile(r"""format['"]?\s*:\s*[#'"]+tonel\b""")


def fault_in(sources: str) -> str | None:
    """A `tonel://` address needs no such file, so our own loads never miss it."""
    path = os.path.join(sources, NAME)
    try:
        if os.path.isfile(path) and _SAYS_TONEL.search(read_source(path)):
            return None
    except (OSError, SourceError):
        pass
    return (
        f"{path} is missing or does not say {{ #format : #tonel }}. Metacello then takes the sources for "
        "FileTree, unless their address starts with tonel://."
    )
