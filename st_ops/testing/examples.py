"""The examples in method comments, such as "3 + 4 >>> 7", as tests.

One has an id like `Cart>>#total[example 1]`. Any other target means its examples if it ends in `[examples]`.
"""

import os
import re
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pharo_server.errors import StliveError
from pharo_server.wire.messages.runs import Code
from pharo_server.wire.messages.testing import ListTests
from pharo_server.wire.messages.verdicts import ImageTest
from st_ops.image import Image
from st_ops.testing.targets import is_path, is_pattern, path_test, pattern_test

if TYPE_CHECKING:
    from st_sync.locating.locations import Location

ALL = "[examples]"
ADVICE = 'An example is a comment in a method, such as "3 + 4 >>> 7".'
_ENDING = re.compile(r"\[example(s| \d+)\]\s*\Z")


def is_of_examples(target: str) -> bool:
    return _ENDING.search(target) is not None


def examples_in(targets: list[str]) -> list[str]:
    """Without targets, all of the application's."""
    return [each if is_of_examples(each) else each + ALL for each in targets] or [ALL]


def expand_examples(image: Image, targets: list[str]) -> list[str]:
    """Paths and patterns become ids. A path is from the project's root."""
    found: list[str] = []
    listed: list[ImageTest] | None = None
    for target in targets:
        place = target.removesuffix(ALL)
        if place == target or not (is_path(place) or _is_pattern(place) or place == _sources_of(image)):
            found.append(target)
            continue
        listed = image.call(ListTests([ALL])) if listed is None else listed
        matches = pattern_test(place) if _is_pattern(place) else path_test(image, place)[0]
        ids = [e.id for e in listed if matches(e) or matches(replace(e, class_name=e.class_name.split()[0]))]
        if not ids:
            raise StliveError("not_found", f"There are no examples in {place}. {ADVICE}")
        found += ids
    return found


def comment_of(image: Image, test: ImageTest) -> "Location":
    assert test.example is not None
    name, _, side = test.defined_in.partition(" ")
    code = Code(test.example.source, None, name, bool(side), test.selector, test.package)
    return image.locator.locate(code, test.example.position)


def _is_pattern(place: str) -> bool:
    """The selector `*` is none."""
    owner, _, selector = place.partition(">>")
    return not is_path(place) and (
        is_pattern(owner) or (is_pattern(selector) and any(map(str.isalpha, selector)))
    )


def _sources_of(image: Image) -> str:
    return os.path.relpath(image.project.source_folder(), image.project.folder)
