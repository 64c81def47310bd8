"""Questions about referenced objects beyond their parts, and the playground's variables."""

from msgspec import Struct

from pharo_server.wire.messages.base import Request
from pharo_server.wire.messages.browse import Page
from pharo_server.wire.messages.runs import Value


class Describe(Request[Value], tag="object.describe"):
    ref: str
    print_limit: int = 200


class TextPage(Struct):
    """`total` is None where it would take printing the whole object to know it."""

    text: str
    more: bool
    total: int | None


class Text(Request[TextPage], tag="object.text"):
    ref: str
    offset: int
    limit: int


class Release(Request[None], tag="object.release"):
    refs: list[str]


class Difference(Struct):
    """A side is None if it has nothing at that path."""

    path: list[str]
    left: Value | None
    right: Value | None


class Comparison(Struct):
    """`equal` is None if `=` fails or does not end."""

    identical: bool
    equal: bool | None
    differences: list[Difference]
    cut: bool


class Compare(Request[Comparison], tag="object.compare"):
    left: str
    right: str
    limit: int = 20
    print_limit: int = 80


class Edge(Struct):
    """Leads `to` a node by its position in the answer, or holds the `print` of a plain value."""

    name: str
    to: int | None = None
    print: str | None = None


class Node(Struct):
    class_name: str
    ref: str
    edges: list[Edge]
    left_out: int


class Graph(Request[list[Node]], tag="object.graph"):
    """At most `limit` nodes, with at most `width` edges each. The first is the object itself."""

    ref: str
    depth: int
    limit: int
    width: int
    print_limit: int = 60


class Referrer(Struct):
    value: Value
    via: list[str]


class Referrers(Request[Page[Referrer]], tag="object.referrers"):
    ref: str
    offset: int = 0
    limit: int = 20
    print_limit: int = 80


class Variable(Struct):
    name: str
    value: Value


class Variables(Request[Page[Variable]], tag="variables"):
    offset: int = 0
    limit: int = 20
    print_limit: int = 80


class ClearVariables(Request[list[str]], tag="variables.clear"):
    """All of them, if no name is given."""

    names: list[str]
