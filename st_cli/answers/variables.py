"""Named values, as objects, frames and the playground show them."""

from collections.abc import Iterable

from msgspec import Struct

from st_cli.answers.text import table
from st_ops.data import Value
from st_ops.objects import Part, Variable
from st_ops.text import with_line_feeds

PART_PRINT_LIMIT = 80


class Named(Struct, omit_defaults=True, rename={"class_name": "class"}):
    """A value's own keys, and its `name`: a variable's, an index or a dictionary's key."""

    name: str
    class_name: str
    print: str
    cut: bool = False
    ref: str | None = None
    size: int | None = None


def named(name: str, value: Value) -> Named:
    return Named(name, value.class_name, value.print, value.cut, value.ref, value.size)


def all_named(parts: Iterable[Part | Variable]) -> list[Named]:
    return [named(each.name, each.value) for each in parts]


def listing(values: Iterable[Named], indent: str = "  ") -> str:
    return table(
        [(each.name, one_line(each.print) + (f"  [{each.ref}]" if each.ref else "")) for each in values],
        indent,
    )


def one_line(text: str) -> str:
    return with_line_feeds(text).replace("\n", "\\n")
