"""Tests that are in the project's folder, and that the image was never given."""

from collections.abc import Collection, Iterator

from pharo_server.project import Project
from pharo_server.wire.messages.pharo import BaselineState
from pharo_server.wire.messages.sync import Read
from st_ops.image import Image
from st_ops.running.basis import Mismatch, misplaced
from st_source.tonel.reader import TonelFile
from st_sync.model import stamps
from st_sync.model.baseline import baseline_of
from st_sync.model.misplaced import find_misplaced_files
from st_sync.model.texts import shape_of


def misplaced_files(project: Project) -> Iterator[Mismatch]:
    return (misplaced(each, project.folder) for each in find_misplaced_files(project.sources))


def unloaded_test_classes(image: Image) -> dict[str, list[str]]:
    """The test classes of each package that the baseline does not load, and that may hold tests."""
    left_out, sources = image.call(BaselineState(brief=True)).not_loaded, image.syncer.sources
    found: dict[str, list[str]] = {each: [] for each in left_out if each.endswith(".package")}  # FileTree
    paths = (
        [e for e in sorted(stamps.scan(sources.folder)) if e.partition("/")[0] in left_out]
        if left_out
        else []
    )
    with image.syncer.lock:
        files = [(each.partition("/")[0], sources.get(each).file) for each in paths]
    heads = [file.definition for _, file in files if file and file.definition]
    superclasses = _with_those_in(
        image, {each.name: each.superclass for each in heads if each.kind == "Class"}
    )
    for package, file in files:
        if file is not None and (head := file.definition) is not None and _holds_tests(file, superclasses):
            found.setdefault(package, []).extend([head.name] if head.kind == "Class" else [])
    return found


def not_loaded(project: Project, packages: Collection[str], *, asked_for: Collection[str]) -> list[Mismatch]:
    baseline = baseline_of(project) if packages else None
    found = []
    for package in packages:
        is_declared = baseline is not None and package in baseline.declared
        advice = f"Run `stlive load --group {package}`." if is_declared else "Add it to the baseline."
        message = f"The baseline does not load it, so its tests did not run. {advice}"
        found.append(Mismatch("not_loaded", package, message, blocking=package in asked_for))
    return found


def _with_those_in(image: Image, superclasses: dict[str, str | None]) -> dict[str, str | None]:
    """Adds the superclass of each superclass, as far as the image has them."""
    while unknown := sorted({each for each in superclasses.values() if each} - superclasses.keys()):
        for name, known in zip(unknown, image.call(Read(unknown)), strict=True):
            superclasses[name] = shape_of(known.text).superclass if known.text else None
    return superclasses


def _holds_tests(file: TonelFile, superclasses: dict[str, str | None]) -> bool:
    """A superclass may be in a dependency that is not loaded either, so names have to do."""
    ancestors: list[str] = []
    name = file.definition.superclass if file.definition else None
    while name and name not in ancestors:
        ancestors.append(name)
        name = superclasses.get(name)
    if any("Test" in each for each in ancestors):
        return True
    return any(each.selector.startswith("test") and ":" not in each.selector for each in file.methods)
