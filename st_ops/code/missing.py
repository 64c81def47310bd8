"""Why the image may lack what the user expects it to have."""

import difflib

from pharo_server.project import Project
from pharo_server.wire.messages.browse import FindClasses
from st_ops.image import Image
from st_sync.model import stamps
from st_sync.model.misplaced import find_misplaced_files

_ALL_CLASSES = 5000


def close_classes(image: Image, name: str) -> list[str]:
    own = image.call(FindClasses(limit=_ALL_CLASSES, only_application=True)).items
    return difflib.get_close_matches(name, [each.name for each in own if each.name != name], 1, 0.75)


def why_missing(project: Project, name: str | None = None) -> str | None:
    """The cause, if it is in the files. Without a class's `name`, any file that is left out may be it."""
    for each in find_misplaced_files(project.sources):
        if name in (None, each.defines):
            return each.advice()
    if not stamps.scan(str(project.sources)):
        return f"There are no Tonel packages in {project.sources}. Is this the project's folder?"
    return None
