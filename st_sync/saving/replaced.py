"""`.stlive/replaced/`: a copy of each file whose edit was overruled, in one folder for each save."""

import os
import shutil
from collections.abc import Mapping
from datetime import datetime, timedelta
from pathlib import Path

from pharo_server.errors import StliveError
from pharo_server.process.instance import write_private
from pharo_server.project import Project

_KEPT_SAVES = 100
_KEPT_FOR = timedelta(days=30)
_TIME = "%Y%m%d-%H%M%S"
_SAVES = f"{'[0-9]' * 8}-{'[0-9]' * 6}-????"


def keep(project: Project, files: Mapping[str, bytes]) -> dict[str, str]:
    """Answers where each copy is, by the file's path in the source folder."""
    save, copies = f"{datetime.now():{_TIME}}-{os.urandom(2).hex()}", {}
    for path, data in files.items():
        *folders, name = path.split("/")
        try:
            copy = project.ensure_state("replaced", save, *folders) / f"{name}.old"
            write_private(copy, data, durable=True)
        except OSError as error:
            message = f"Nothing is saved: {path} cannot be copied to .stlive/replaced/ ({error.strerror})."
            raise StliveError("write_failed", message) from None
        copies[path] = str(copy)
    if copies:
        _prune(project.state / "replaced")
    return copies


def _prune(folder: Path) -> None:
    """A copy may be the only one of an edit, so neither its age nor many later ones are enough alone."""
    oldest = f"{datetime.now() - _KEPT_FOR:{_TIME}}"
    for each in sorted(folder.glob(_SAVES))[:-_KEPT_SAVES]:
        if each.name < oldest:
            shutil.rmtree(each, ignore_errors=True)
