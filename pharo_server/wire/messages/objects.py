"""Looking inside a reference."""

from msgspec import Struct

from pharo_server.wire.messages.base import Request
from pharo_server.wire.messages.runs import Value


class Part(Struct):
    name: str
    value: Value
    writable: bool
    expression: str | None = None


class PartsPage(Struct):
    named: list[Part]
    items: list[Part]
    total: int | None = None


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
