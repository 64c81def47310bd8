"""Which tests a run is to cover."""

import os
from collections.abc import Collection

from msgspec import Struct

from pharo_server.wire.messages.browse import FindPackages
from pharo_server.wire.messages.sync import Read
from pharo_server.wire.messages.testing import ListTests
from st_ops.image import Image
from st_ops.running.basis import Mismatch, relative_name
from st_ops.testing.examples import ALL, expand_examples, is_of_examples
from st_ops.testing.left_out import not_loaded, unloaded_test_classes
from st_ops.testing.targets import expand
from st_sync.model.ci_spec import CiSpec, Selection, read_ci_spec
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
    project = image.project
    spec, unloaded = read_ci_spec(project.folder), unloaded_test_classes(image)
    if targets:
        tests = [each for each in targets if not is_of_examples(each)]
        targets = expand(image, tests, unloaded) + expand_examples(image, [*filter(is_of_examples, targets)])
        homes = {name: package for package, classes in unloaded.items() for name in (package, *classes)}
        packages = {each: homes.get(each.removesuffix(ALL).partition(">>")[0].strip()) for each in targets}
        absent = sorted({each for each in packages.values() if each})
        present = [each for each, package in packages.items() if not package]
        selected = Selected(present or None, not_loaded(project, absent, asked_for=absent))
    else:
        asked_for = [name for each in _wanted_by(spec) for name in each.packages]
        selected = Selected([], not_loaded(project, unloaded, asked_for=asked_for))
        if spec is not None and (spec.only or spec.include or spec.exclude):
            _follow(image, spec, selected, unloaded)
    selected.timeout_ms = spec.timeout_ms if spec else None
    return selected


def _wanted_by(spec: CiSpec | None) -> list[Selection]:
    return [each for each in (spec.only, spec.include) if each] if spec else []


def _follow(image: Image, spec: CiSpec, selected: Selected, unloaded: Collection[str]) -> None:
    wanted = _wanted_by(spec)
    named = [name for each in wanted for name in each.classes]
    texts = list(zip(named, (each.text for each in image.call(Read(named))), strict=True))
    packages = [each.name for each in image.call(FindPackages(limit=_ALL_PACKAGES)).items]
    selected.targets = _classes_in(image, spec, [name for name, text in texts if text], packages) or None
    selected.mismatches += [_missing(name, "test class", spec) for name, text in texts if text is None]
    selected.mismatches += [
        _missing(pattern, "package", spec)
        for each in wanted
        for pattern in each.packages
        if not any(map(Selection(packages=[pattern]).has_package, [*packages, *unloaded]))
    ]
    selected.selected_by = relative_name(spec.path, image.project.folder)


def _missing(name: str, what: str, spec: CiSpec) -> Mismatch:
    """A pattern does not block, since it may be meant for the packages of another platform."""
    message = f"{os.path.basename(spec.path)} names this {what}, and the image has none of that name."
    return Mismatch("missing", name, message, spec.path, 1, blocking="*" not in name)


def _classes_in(image: Image, spec: CiSpec, named: list[str], packages: list[str]) -> list[str]:
    """`named` are the classes that `spec` names and the image has. An abstract one means its subclasses."""
    wanted = _wanted_by(spec)

    def classes_of(targets: list[str]) -> set[str]:
        return {each.class_name for each in image.call(ListTests(targets))}

    own, meant = classes_of([]), classes_of(named) if named else set()
    others = [name for name in packages if any(each.has_package(name) for each in wanted)]
    names = sorted(own | meant | (classes_of(others) if others else set()))
    chosen = []
    for name, known in zip(names, image.call(Read(names)), strict=True):
        shape = shape_of(known.text or "")
        facts = name, shape.package, f"{shape.package}-{shape.tag}" if shape.tag else shape.package
        is_wanted = name in meant or (name in own and not spec.only) or any(e.has(*facts) for e in wanted)
        if is_wanted and not (spec.exclude and spec.exclude.has(*facts)):
            chosen.append(name)
    return chosen
