"""Looking inside a reference."""

from msgspec import Struct

from pharo_server.wire.messages.base import Request
from pharo_server.wire.messages.runs import Value


class Part(Struct):
    """A row of one of an object's own views has `cells`. In a tree, its reference leads to its `children`."""

    name: str
    value: Value
    writable: bool
    expression: str | None = None
    cells: list[str] | None = None
    children: int | None = None


class PartsPage(Struct):
    """`views` is a reference whose named parts are the object's own views, each with its kind for a class.

    Such references have a `kind` too: views, table, list, tree, text or picture.
    """

    named: list[Part]
    items: list[Part]
    total: int | None = None
    views: str | None = None
    kind: str | None = None
    columns: list[str] = []


class Parts(Request[PartsPage], tag="parts"):
    """Named parts, and a page of items; no items at all if there are more than `unless_over`."""

    ref: str
    named: bool = True
    offset: int = 0
    limit: int = 100
    unless_over: int | None = None
    print_limit: int = 200


class Slice(Struct):
    ref: str
    offset: int
    count: int


class Slices(Request[list[Slice]], tag="slices"):
    ref: str
    total: int
    length: int
