"""What a project's `.smalltalk.ston` says to load and to test. It is smalltalkCI's configuration."""

import os
import re

from msgspec import Struct

from st_source.encoding import BOM, SourceError
from st_source.files.reading import read_source
from st_source.positions import LineIndex
from st_source.tonel.ston import Plain, StonError, read_ston
from st_sync.model.report import Problem
from st_sync.model.stamps import CI_SPEC_NAMES


class Selection(Struct):
    """Test classes, by their names or by patterns for their packages and categories."""

    classes: list[str] = []
    packages: list[str] = []
    categories: list[str] = []

    def __bool__(self) -> bool:
        return bool(self.classes or self.packages or self.categories)

    def has_package(self, package: str) -> bool:
        return any(_has_prefix(each, package) or _is_regex_for(each, package) for each in self.packages)

    def has(self, class_name: str, package: str, category: str) -> bool:
        return (
            class_name in self.classes
            or self.has_package(package)
            or any(_has_prefix(each, category) for each in self.categories)
        )


class CiSpec(Struct):
    """`groups` holds the groups to load of each baseline. With `only`, no other tests are to run."""

    path: str
    groups: dict[str, list[str]] = {}
    only: Selection | None = None
    include: Selection | None = None
    exclude: Selection | None = None
    coverage: Selection | None = None
    timeout_ms: int | None = None
    problem: Problem | None = None


def read_ci_spec(root: str) -> CiSpec | None:
    paths = [path for name in CI_SPEC_NAMES if os.path.isfile(path := os.path.join(root, name))]
    if not paths:
        return None
    path, line, column = paths[0], 0, 0
    try:
        text = read_source(path)
        return _spec(path, read_ston(text, int(text.startswith(BOM))).plain())
    except StonError as error:
        cause, (line, column) = str(error), LineIndex(text).position(error.problem.start)
    except SourceError as error:
        cause = str(error)
    except OSError as error:
        cause = str(error.strerror)
    message = f"It cannot be read, so it is not known what to load and to test. {cause}"
    return CiSpec(path, problem=Problem(path, line + 1, column + 1, message, code="baseline"))


def _spec(path: str, content: Plain) -> CiSpec:
    testing = _entry(content, "testing")
    spec = CiSpec(
        path,
        only=_selection(testing),
        include=_selection(_entry(testing, "include")),
        exclude=_selection(_entry(testing, "exclude")),
        coverage=_selection(_entry(testing, "coverage")),
    )
    if isinstance(seconds := _entry(testing, "defaultTimeout"), int | float) and seconds > 0:
        spec.timeout_ms = round(seconds * 1000)
    for each in _items(_entry(content, "loading")):
        platforms, baseline = _names(_entry(each, "platforms")), _entry(each, "baseline")
        if isinstance(baseline, str) and (not platforms or "pharo" in platforms):
            spec.groups.setdefault(baseline, []).extend(_names(_entry(each, "load")))
    return spec


def _selection(content: Plain) -> Selection | None:
    return Selection(*(_names(_entry(content, key)) for key in Selection.__struct_fields__)) or None


def _entry(content: Plain, key: str) -> Plain:
    return content.get(key) if isinstance(content, dict) else None


def _items(content: Plain) -> list[Plain]:
    return content if isinstance(content, list) else [content]


def _names(content: Plain) -> list[str]:
    return [each for each in _items(content) if isinstance(each, str)]


def _has_prefix(pattern: str, name: str) -> bool:
    """To smalltalkCI, `Shop*` and `Shop.*` both mean every name that begins with Shop."""
    return name.startswith(pattern[:-1].removesuffix(".")) if pattern.endswith("*") else name == pattern


def _is_regex_for(pattern: str, name: str) -> bool:
    """On Pharo, smalltalkCI also reads a package's pattern as a regular expression."""
    try:
        return re.fullmatch(pattern, name) is not None
    except re.error:
        return False
