"""Which tests a run is to cover."""

import os

from msgspec import Struct

from pharo_server.wire.messages.browse import FindPackages
from pharo_server.wire.messages.sync import Read
from pharo_server.wire.messages.testing import ListTests
from st_ops.image import Image
from st_ops.running.basis import Mismatch, relative_name
from st_ops.testing.left_out import not_loaded, unloaded_test_classes
from st_sync.model.ci_spec import CiSpec, read_ci_spec
from st_sync.model.texts import shape_of

_ALL_PACKAGES = 100_000


class Selected(Struct):
    """`targets` is empty for all of the application's tests, and None if there is nothing to run."""

    targets: list[str] | None
    mismatches: list[Mismatch]
    timeout_ms: int | None = None
    selected_by: str | None = None


def select(image: Image, targets: list[str]) -> Selected:
    """Without targets: what the project's CI spec says to test, or else all of the application's tests."""
    spec, unloaded = read_ci_spec(image.project.folder), unloaded_test_classes(image)
    if targets:
        homes = {name: package for package, classes in unloaded.items() for name in (package, *classes)}
        packages = {each: homes.get(each.partition(">>")[0].strip()) for each in targets}
        absent = sorted({each for each in packages.values() if each})
        present = [each for each, package in packages.items() if not package]
        selected = Selected(present or None, [not_loaded(each, was_asked_for=True) for each in absent])
    else:
        selected = Selected([], [not_loaded(each, was_asked_for=False) for each in unloaded])
        if spec is not None and (spec.only or spec.include or spec.exclude):
            named = [name for each in (spec.only, spec.include) if each for name in each.classes]
            texts = list(zip(named, (each.text for each in image.call(Read(named))), strict=True))
            selected.targets = _classes_in(image, spec, [name for name, text in texts if text]) or None
            selected.mismatches += [_missing(name, spec) for name, text in texts if text is None]
            selected.selected_by = relative_name(spec.path, image.project.folder)
    selected.timeout_ms = spec.timeout_ms if spec else None
    return selected


def _missing(name: str, spec: CiSpec) -> Mismatch:
    message = f"{os.path.basename(spec.path)} names this test class, and the image has none of that name."
    return Mismatch("missing", name, message, spec.path, 1, blocking=True)


def _classes_in(image: Image, spec: CiSpec, named: list[str]) -> list[str]:
    """`named` are the classes that `spec` names and the image has."""
    wanted = [each for each in (spec.only, spec.include) if each]
    others = named + [
        package.name
        for package in image.call(FindPackages(limit=_ALL_PACKAGES)).items
        if any(each.has_package(package.name) for each in wanted)
    ]
    own = {each.class_name for each in image.call(ListTests([]))}
    names = sorted(own | {each.class_name for each in image.call(ListTests(others))} if others else own)
    chosen = []
    for name, known in zip(names, image.call(Read(names)), strict=True):
        shape = shape_of(known.text or "")
        facts = name, shape.package, f"{shape.package}-{shape.tag}" if shape.tag else shape.package
        is_wanted = (name in own and not spec.only) or any(each.has(*facts) for each in wanted)
        if is_wanted and not (spec.exclude and spec.exclude.has(*facts)):
            chosen.append(name)
    return chosen
