"""The classes that an image has seen in the application's methods and live objects."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.browse import MethodEntry, Origin
from pharo_server.wire.messages.types import MethodTypes, Types, TypesSeen
from st_analysis.usage.observed import SeenInMethod, digest_of
from st_ops.code import browsing
from st_ops.image import Image
from st_ops.text import method_label
from st_source.syntax.nodes import Message, Variable, walk
from st_source.syntax.parser import parse_method
from st_source.syntax.scopes import resolve

_MOST_USERS = 500  # methods, of one variable


class TypeNews(NamedTuple):
    """The arguments of `Observed.update`, and the revision from which to ask the next time."""

    revision: int
    methods: dict[str, SeenInMethod | None]
    slots: dict[str, dict[str, list[str]]]


class SendTypes(Struct):
    selector: str
    line: int
    """In the method's source, from 1."""
    receivers: list[str]


class TypesInMethod(Struct):
    """Each list holds the names of classes.

    `slots` has the slots and class variables that the method names, wherever their values were seen.
    """

    label: str
    path: str | None
    line: int | None
    origin: Origin
    receivers: list[str]
    arguments: dict[str, list[str]]
    temporaries: dict[str, list[str]]
    slots: dict[str, list[str]]
    results: list[str]
    sends: list[SendTypes]


def on_types_seen(image: Image, listener: Callable[[], None]) -> None:
    image.listen(TypesSeen, lambda _: listener())


def types_since(image: Image, revision: int | None, live: Iterable[str] = ()) -> TypeNews:
    """What changed after a revision of this run of the image; all for None. `live` is as in `Types`."""
    found = image.call(Types(revision, live=list(live)))
    return TypeNews(found.revision, {each.label: _seen_in(each) for each in found.methods}, found.slots)


def types_in(image: Image, class_name: str, class_side: bool, selector: str) -> TypesInMethod:
    """The method may be inherited."""
    method = browsing.describe_method(image, class_name, class_side, selector)
    label = method_label(method.class_name, method.class_side, method.selector)
    found = image.call(Types(label=label, live=[method.class_name]))
    seen = _seen_in(found.methods[0]) or SeenInMethod()
    source = method.source or ""
    tree = parse_method(source)
    nodes = sorted(walk(tree), key=lambda node: node.start)
    names = dict.fromkeys(each.name for each in nodes if isinstance(each, Variable))
    parameters = [each.name for each in tree.parameters]
    sides = (method.class_name, f"{method.class_name} class")
    live = found.slots.get(sides[0], {}) | found.slots.get(sides[method.class_side], {})
    free = dict.fromkeys(each.name for each in resolve(tree).free)
    slots = {
        each: list(dict.fromkeys(_assigned_to(image, each, method) + live.get(each, []))) for each in free
    }
    location = browsing.locate_method(image, method.class_name, method.class_side, method.selector)
    sends = {
        each.parts[0][0] + 1: each.selector for each in nodes if isinstance(each, Message) and each.parts
    }
    return TypesInMethod(
        label,
        path=location.path if location else None,
        line=location.line if location else None,
        origin=method.origin,
        receivers=seen.variables.get("self", []),
        arguments={each: seen.variables[each] for each in parameters if each in seen.variables},
        temporaries={
            e: seen.variables[e] for e in names if e in seen.variables and e not in (*parameters, "self")
        },
        slots={name: classes for name, classes in slots.items() if classes},
        results=seen.result,
        sends=[
            SendTypes(sends[position], source.count("\r", 0, position) + 1, classes)
            for position, classes in sorted(seen.receivers.items())
            if position in sends
        ],
    )


def _assigned_to(image: Image, name: str, user: MethodEntry) -> list[str]:
    """By any method, to the variable that `user` means by that name."""
    search = browsing.MethodSearch("references", name, user.class_name, user.class_side)
    try:
        users = browsing.find_methods(image, search, offset=0, limit=_MOST_USERS, own=True, with_source=True)
    except StliveError as error:
        if error.code != "not_found":
            raise
        return []  # a global
    classes = []
    for each in users.items:
        if re.search(rf"\b{name}\s*:=", each.source or ""):
            [found] = image.call(
                Types(label=method_label(each.class_name, each.class_side, each.selector))
            ).methods
            classes += (_seen_in(found) or SeenInMethod()).assigned.get(name, [])
    return classes


def _seen_in(method: MethodTypes) -> SeenInMethod | None:
    if method.source is None:
        return None
    seen = SeenInMethod(digest_of(method.source))
    for key, names in method.notes:
        if isinstance(key, int):
            seen.receivers[key] = names
        elif key == "^":
            seen.result = names
        elif key.startswith(":="):
            seen.assigned[key.removeprefix(":=")] = names
        else:
            seen.variables[key] = names
    return seen
