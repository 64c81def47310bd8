"""Reading and searching the code in the image, as it is now. Lists come with the application's code first.

A pattern is a part of a name in any case, or the whole name with `*` for any text.
"""

import re
from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages import browse
from pharo_server.wire.messages.base import Answer, Request
from pharo_server.wire.messages.browse import (
    ClassDescription,
    ClassEntry,
    MethodEntry,
    PackageEntry,
    Page,
    SelectorEntry,
)
from pharo_server.wire.messages.runs import Code
from st_ops import cancellation
from st_ops.image import Image
from st_source.positions import UTF16, to_cr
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
    "line_found",
    "locate_class",
    "locate_found",
    "locate_method",
]


class MethodSearch(Struct):
    """`references` are to a class or global or, with `class_name`, to one of its slots or class variables."""

    kind: Literal["implementors", "senders", "references", "text", "pragma"]
    name: str
    class_name: str | None = None
    class_side: bool = False
    match_case: bool = False


def find_classes(
    image: Image,
    pattern: str = "",
    *,
    offset: int = 0,
    limit: int,
    own: bool = False,
    package: str | None = None,
) -> Page[ClassEntry]:
    return _search(image, browse.FindClasses(pattern, offset, limit, own, package))


def find_packages(
    image: Image, pattern: str = "", *, offset: int = 0, limit: int, own: bool = False
) -> Page[PackageEntry]:
    return image.call(browse.FindPackages(pattern, offset, limit, own))


def find_selectors(image: Image, pattern: str, *, offset: int, limit: int, own: bool) -> Page[SelectorEntry]:
    return _search(image, browse.FindSelectors(pattern, offset, limit, own))


def find_methods(
    image: Image,
    search: MethodSearch,
    *,
    offset: int,
    limit: int,
    own: bool = False,
    with_source: bool = False,
) -> Page[MethodEntry]:
    request = _request_for(search)
    request.offset, request.limit, request.only_application, request.with_source = (
        offset,
        limit,
        own,
        with_source,
    )
    return _search(image, request)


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
    return image.locator.locate(code, _first_use(found.source, search) + 1)


def line_found(search: MethodSearch, found: MethodEntry) -> str | None:
    """The line of its first use of what was searched for, without the indentation."""
    if search.kind == "implementors" or found.source is None:
        return None
    at = _first_use(found.source, search)
    start = max(found.source.rfind(each, 0, at) for each in "\r\n") + 1
    return re.split("[\r\n]", found.source[start:], maxsplit=1)[0].strip()


def _search(image: Image, request: Request[Answer]) -> Answer:
    """Cancelling ends it in the image too, with the error `cancelled`."""
    pending = image.client.send(request)
    with cancellation.current().interruptible(pending.interrupt):
        return pending.result()


def _request_for(search: MethodSearch) -> browse.MethodQuery:
    match search.kind:
        case "implementors":
            return browse.Implementors(search.name)
        case "senders":
            return browse.Senders(search.name)
        case "references":
            return browse.References(search.name, search.class_name, search.class_side)
        case "text":
            return browse.FindText(to_cr(search.name), search.match_case)
        case "pragma":
            return browse.FindPragmas(search.name)


def _first_use(source: str, search: MethodSearch) -> int:
    if search.kind == "implementors":
        return 0
    if search.kind == "text":
        match = re.search(re.escape(to_cr(search.name)), source, 0 if search.match_case else re.IGNORECASE)
        return match.end() - len(match[0].lstrip()) if match else 0
    starts = (_start_of_use(node, search) for node in nodes.walk(parse_method(source)))
    return min((each for each in starts if each is not None), default=0)


def _start_of_use(node: nodes.Node, search: MethodSearch) -> int | None:
    match search.kind, node:
        case ("senders" | "pragma", nodes.Pragma(selector=search.name, parts=parts)) | (
            "senders",
            nodes.Message(selector=search.name, parts=parts),
        ):
            return parts[0][0]
        case ("senders", nodes.Literal(kind="symbol", value=search.name)) | (
            "references",
            nodes.Variable(name=search.name),
        ):
            return node.start
    return None
