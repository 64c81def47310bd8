"""The names that an image knows, for analysis of code that uses its library."""

from msgspec.structs import astuple

from pharo_server.wire.messages.editor import NameChanges, Names, Sample
from st_analysis.index.library import ClassNames, Library
from st_analysis.index.summary import Behavior
from st_analysis.usage.library import SampledMethod
from st_ops.image import Image

__all__ = ["SAMPLE_PARTS", "NameChanges", "library_of", "library_sample", "names_since", "update_library"]

SAMPLE_PARTS = 10
_SAMPLED_METHODS = 10_000


def names_since(image: Image, revision: int | None) -> NameChanges:
    """The classes that changed after a revision of this run of the image; all of them for None."""
    return image.call(Names(revision))


def update_library(library: Library, changes: NameChanges) -> None:
    """It asks nothing of the image, so the thread that owns the library can call it."""
    library.update([ClassNames(*astuple(each)) for each in changes.classes], changes.removed)
    library.globals = set(changes.globals)
    library.playground = changes.playground


def library_of(image: Image, all_names: NameChanges) -> Library:
    library = Library(image.runtime)
    update_library(library, all_names)
    return library


def library_sample(image: Image, part: int) -> list[SampledMethod]:
    """One of `SAMPLE_PARTS`. Together they show the library's habits."""
    found = image.call(Sample(_SAMPLED_METHODS, part, SAMPLE_PARTS))
    return [SampledMethod(Behavior(name, is_class_side), source) for name, is_class_side, source in found]
