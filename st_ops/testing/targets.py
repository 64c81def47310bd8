"""Targets that are paths or patterns, as the classes and methods that the image knows."""

import glob
import os
import re
from collections.abc import Callable, Collection, Iterator

from pharo_server.errors import StliveError
from pharo_server.wire.messages.testing import ListTests
from pharo_server.wire.messages.verdicts import ImageTest
from st_ops.image import Image

_LINE = re.compile(r"(.*\.st):(\d+)")


def is_path(target: str) -> bool:
    head = target.partition(">>")[0]
    return "/" in head or os.sep in head or head in (".", "..") or head.endswith(".st") or ".st:" in head


def is_pattern(target: str) -> bool:
    return "*" in target.partition("[")[0]


def expand(image: Image, targets: list[str], unloaded: Collection[str]) -> list[str]:
    """A path is from the project's root. `unloaded` packages are named if they match, to be reported."""
    sources = os.path.relpath(image.syncer.sources.folder, image.project.folder)
    targets = [os.path.join(each, "") if each == sources else each for each in targets]
    if not any(is_path(each) or is_pattern(each) for each in targets):
        return targets
    tests = image.call(ListTests([]))
    found: list[str] = []
    for target in targets:
        if is_path(target):
            matches, packages = path_test(image, target)
            absent = [each for each in unloaded if each in packages]
        elif is_pattern(target):
            matches, absent = pattern_test(target), list(filter(matcher(target), unloaded))
        else:
            found.append(target)
            continue
        names = [*_names_of(tests, matches), *absent]
        if not (names or image.report.errors):  # Otherwise what failed to load is reported with it.
            what = "holds no test" if is_path(target) else "matches no package, test class or test"
            raise StliveError("not_found", f"{target} {what}. `stlive test list` shows the tests.")
        found += names or [target]
    return list(dict.fromkeys(found))


def _names_of(tests: list[ImageTest], matches: Callable[[ImageTest], bool]) -> Iterator[str]:
    by_class: dict[str, list[ImageTest]] = {}
    for each in tests:
        by_class.setdefault(each.class_name, []).append(each)
    for name, members in by_class.items():
        chosen = list(filter(matches, members))
        yield from [name] if len(chosen) == len(members) else (f"{name}>>{e.selector}" for e in chosen)


def matcher(pattern: str) -> Callable[[str], bool]:
    compiled = re.compile(".*".join(map(re.escape, pattern.strip().removeprefix("#").split("*"))))
    return lambda name: compiled.fullmatch(name) is not None


def pattern_test(target: str) -> Callable[[ImageTest], bool]:
    owner, arrows, selector = target.partition(">>")
    is_owner, is_selector = matcher(owner), matcher(selector if arrows else "*")
    return lambda test: (is_owner(test.class_name) or is_owner(test.package)) and is_selector(test.selector)


def path_test(image: Image, target: str) -> tuple[Callable[[ImageTest], bool], set[str]]:
    """The tests of the classes that are defined there, and those whose method is. Also the packages there."""
    from st_sync.model import stamps

    path, line = (found[1], int(found[2])) if (found := _LINE.fullmatch(target)) else (target, None)
    path = os.path.join(image.project.folder, path)
    places = [path] if os.path.exists(path) else glob.glob(glob.escape(path).replace("[*]", "*"))
    if not places:
        raise StliveError("not_found", f"There is no file or folder {path}. Check the name.")
    prefixes = tuple(os.path.join(os.path.realpath(each), "") for each in places)
    sources = image.syncer.sources
    inside = [
        each
        for each in stamps.scan(sources.folder)
        if os.path.join(os.path.realpath(os.path.join(sources.folder, each)), "").startswith(prefixes)
    ]
    keys: set[str] = set()
    with image.syncer.lock:
        for source in map(sources.get, inside):
            at_line = [
                key
                for key, each in source.definitions.items()
                if line and each.method
                if source.lines.position(each.method.start)[0]
                < line
                <= source.lines.position(each.method.end)[0] + 1
            ]
            keys.update(at_line or source.definitions)
    return (
        lambda test: test.class_name in keys or f"{test.defined_in}>>#{test.selector}" in keys,
        {each.partition("/")[0] for each in inside},
    )
