"""Why the image may lack what the user expects it to have."""

import difflib

from pharo_server.wire.messages.browse import FindClasses
from st_cli.shell import Shell
from st_sync.model import stamps
from st_sync.model.misplaced import find_misplaced_files

_ALL_CLASSES = 5000


def close_classes(shell: Shell, name: str) -> list[str]:
    own = shell.running().call(FindClasses(limit=_ALL_CLASSES, only_application=True)).items
    return difflib.get_close_matches(name, [each.name for each in own if each.name != name], 1, 0.75)


def why_missing(shell: Shell, name: str | None = None) -> str | None:
    """The cause, if it is in the files. Without a class's `name`, any file that is left out may be it."""
    sources = shell.project.sources
    for each in find_misplaced_files(sources):
        if name in (None, each.defines):
            return each.advice()
    if not stamps.scan(str(sources)):
        return f"There are no Tonel packages in {sources}. Is this the project's folder?"
    return None
