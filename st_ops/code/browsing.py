"""Reading and searching the code in the image, as it is now. Lists come with the application's code first.

A pattern is a part of a name in any case, or the whole name with `*` for any text.
"""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages import browse
from pharo_server.wire.messages.browse import (
    ClassDescription,
    ClassEntry,
    MethodEntry,
    PackageEntry,
    Page,
    SelectorEntry,
)
from pharo_server.wire.messages.runs import Code
from st_ops.image import Image
from st_source.positions import UTF16
from st_source.syntax import nodes
from st_source.syntax.parser import parse_method
from st_sync.locating.locations import Location

__all__ = [
    "ClassEntry",
    "Location",
    "MethodEntry",
    "MethodSearch",
    "PackageEntry",
    "Page",
    "SelectorEntry",
    "describe_class",
    "describe_method",
    "find_classes",
    "find_methods",
    "find_packages",
    "find_selectors",
    "locate_class",
    "locate_found",
    "locate_method",
]


class MethodSearch(Struct):
    """`references` are to a class or global or, with `class_name`, to one of its slots or class variables."""

    kind: Literal["implementors", "senders", "references"]
    name: str
    class_name: str | None = None
    class_side: bool = False


def find_classes(
    image: Image,
    pattern: str = "",
    *,
    offset: int = 0,
    limit: int,
    own: bool = False,
    package: str | None = None,
) -> Page[ClassEntry]:
    return image.call(browse.FindClasses(pattern, offset, limit, own, package))


def find_packages(
    image: Image, pattern: str = "", *, offset: int = 0, limit: int, own: bool = False
) -> Page[PackageEntry]:
    return image.call(browse.FindPackages(pattern, offset, limit, own))


def find_selectors(image: Image, pattern: str, *, offset: int, limit: int, own: bool) -> Page[SelectorEntry]:
    return image.call(browse.FindSelectors(pattern, offset, limit, own))


def find_methods(
    image: Image,
    search: MethodSearch,
    *,
    offset: int,
    limit: int,
    own: bool = False,
    with_source: bool = False,
) -> Page[MethodEntry]:
    request: browse.Implementors | browse.Senders | browse.References
    if search.kind == "references":
        request = browse.References(search.name, search.class_name, search.class_side)
    else:
        request = (
            browse.Senders(search.name) if search.kind == "senders" else browse.Implementors(search.name)
        )
    request.offset, request.limit, request.only_application, request.with_source = (
        offset,
        limit,
        own,
        with_source,
    )
    return image.call(request)


def describe_class(image: Image, name: str) -> ClassDescription:
    return image.call(browse.DescribeClass(name))


def describe_method(image: Image, class_name: str, class_side: bool, selector: str) -> MethodEntry:
    """The method that the class runs for the selector, which may be inherited."""
    return image.call(browse.DescribeMethod(class_name, class_side, selector))


def locate_class(image: Image, name: str, encoding: str = UTF16) -> Location | None:
    return image.locator.class_location(name, encoding)


def locate_method(
    image: Image, class_name: str, class_side: bool, selector: str, encoding: str = UTF16
) -> Location | None:
    return image.locator.method_location(class_name, class_side, selector, encoding)


def locate_found(image: Image, search: MethodSearch, found: MethodEntry) -> Location | None:
    """At its first use of what was searched for.

    None for the library's: each would need a file in the mirror.
    """
    if found.origin != "application" or found.source is None:
        return None
    code = Code(found.source, None, found.class_name, found.class_side, found.selector, found.package)
    return image.locator.locate(
        code, 1 if search.kind == "implementors" else _first_use(found.source, search.name) + 1
    )


def _first_use(source: str, used: str) -> int:
    starts = []
    for node in nodes.walk(parse_method(source)):
        if isinstance(node, nodes.Message) and node.selector == used:
            starts.append(node.parts[0][0])
        elif (isinstance(node, nodes.Variable) and node.name == used) or (
            isinstance(node, nodes.Literal) and node.value == used
        ):
            starts.append(node.start)
    return min(starts, default=0)
