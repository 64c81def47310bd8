"""The names that an image knows, for analysis of code that uses its library."""

from msgspec.structs import astuple

from pharo_server.wire.messages.editor import NameChanges, Names
from st_analysis.index.library import ClassNames, Library
from st_ops.image import Image

__all__ = ["NameChanges", "names_since", "update_library"]


def names_since(image: Image, revision: int | None) -> NameChanges:
    """The classes that changed after a revision of this run of the image; all of them for None."""
    return image.call(Names(revision))


def update_library(library: Library, changes: NameChanges) -> None:
    """It asks nothing of the image, so the thread that owns the library can call it."""
    library.update([ClassNames(*astuple(each)) for each in changes.classes], changes.removed)
    library.globals = set(changes.globals)
    library.playground = set(changes.playground)
