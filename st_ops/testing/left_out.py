"""Tests that are in the project's folder, and that the image was never given."""

from collections.abc import Iterator

from pharo_server.project import Project
from pharo_server.wire.messages.pharo import BaselineState
from st_ops.image import Image
from st_ops.running.basis import Mismatch, misplaced
from st_source.tonel.reader import TonelFile
from st_sync.model import stamps
from st_sync.model.misplaced import find_misplaced_files


def misplaced_files(project: Project) -> Iterator[Mismatch]:
    return (misplaced(each, project.folder) for each in find_misplaced_files(project.sources))


def unloaded_test_classes(image: Image) -> dict[str, list[str]]:
    """By package, for the packages that the baseline does not load."""
    left_out, sources = image.call(BaselineState()).not_loaded, image.syncer.sources
    found: dict[str, list[str]] = {}
    for path in sorted(stamps.scan(sources.folder)) if left_out else ():
        package = path.partition("/")[0]
        if package in left_out:
            with image.syncer.lock:
                file = sources.get(path).file
            if file is not None and file.definition is not None and _holds_tests(file):
                found.setdefault(package, []).append(file.definition.name)
    return found


def not_loaded(package: str, *, was_asked_for: bool) -> Mismatch:
    message = f"The baseline does not load it, so its tests did not run. Run `stlive load --group {package}`."
    return Mismatch("not_loaded", package, message, blocking=was_asked_for)


def _holds_tests(file: TonelFile) -> bool:
    """Its superclass may be in no file, so names have to do."""
    if file.definition is not None and "Test" in (file.definition.superclass or ""):
        return True
    return any(each.selector.startswith("test") and ":" not in each.selector for each in file.methods)
