"""Looking into the objects that answers refer to, and the playground's variables."""

from pharo_server.wire.messages import inspect, objects
from pharo_server.wire.messages.browse import Page
from pharo_server.wire.messages.inspect import Comparison, Difference, Node, Referrer, TextPage, Variable
from pharo_server.wire.messages.objects import Part, PartsPage, Slice
from pharo_server.wire.messages.runs import Value
from st_ops.image import Image

__all__ = [
    "Difference",
    "Node",
    "Part",
    "PartsPage",
    "Variable",
    "clear_variables",
    "compare",
    "describe",
    "graph",
    "is_text",
    "parts",
    "referrers",
    "release",
    "slices",
    "text",
    "variables",
]

_TEXTS = {"ByteString", "WideString", "ByteSymbol", "WideSymbol"}


def is_text(value: Value) -> bool:
    """Its print shows what it holds, so nobody wants its characters listed."""
    return value.class_name in _TEXTS


def describe(image: Image, ref: str, print_limit: int) -> Value:
    return image.call(inspect.Describe(ref, print_limit))


def parts(
    image: Image,
    ref: str,
    *,
    named: bool = True,
    offset: int = 0,
    limit: int = 100,
    unless_over: int | None = None,
    print_limit: int = 200,
) -> PartsPage:
    """The slots if `named`, and a page of elements; none if there are more than `unless_over`."""
    return image.call(objects.Parts(ref, named, offset, limit, unless_over, print_limit))


def slices(image: Image, ref: str, total: int, length: int) -> list[Slice]:
    """References to runs of `length` elements."""
    return image.call(objects.Slices(ref, total, length))


def text(image: Image, ref: str, offset: int, limit: int) -> TextPage:
    return image.call(inspect.Text(ref, offset, limit))


def compare(image: Image, left: str, right: str, limit: int) -> Comparison:
    return image.call(inspect.Compare(left, right, limit))


def referrers(image: Image, ref: str, offset: int, limit: int) -> Page[Referrer]:
    return image.call(inspect.Referrers(ref, offset, limit))


def graph(image: Image, ref: str, *, depth: int, limit: int, width: int) -> list[Node]:
    return image.call(inspect.Graph(ref, depth, limit, width))


def release(image: Image, refs: list[str]) -> None:
    image.call(inspect.Release(refs))


def variables(image: Image, offset: int, limit: int, print_limit: int = 80) -> Page[Variable]:
    image.prepare()
    return image.call(inspect.Variables(offset, limit, print_limit))


def clear_variables(image: Image, names: list[str]) -> list[str]:
    """All of them, if no name is given."""
    image.prepare()
    return image.call(inspect.ClearVariables(names))
