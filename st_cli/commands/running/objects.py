"""`obj`: looking into the objects that answers refer to."""

from typing import Annotated

from msgspec import Struct

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Result
from st_cli.answers.object_graph import ObjectGraph, marked
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.runs import (
    FULL_LIMIT,
    PRINT_LIMIT,
    value_text,
)
from st_cli.answers.text import lines, more, table
from st_cli.answers.variables import PART_PRINT_LIMIT, Named, all_named, listing, one_line
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops import objects
from st_ops.data import Value
from st_ops.text import count, with_line_feeds

Ref = Annotated[str, "a reference from an earlier answer, such as obj-1a2b-7"]
Full = Annotated[bool, "do not cut what the values print"]

_FIRST_ITEMS = 5


class Shown(Result):
    value: Value
    slots: list[Named]
    items: list[Named] = []
    total: int | None = None
    next_offset: int | None = None
    has_views: bool = False

    def text(self) -> str:
        rest = self.next_offset and f"... all of them: stlive obj items {self.value.ref}"
        return lines(
            f"{self.value.class_name}: {value_text(self.value)}",
            listing(self.slots),
            f"{count(self.total, 'item')}" if self.total is not None else None,
            listing(self.items),
            rest or None,
            f"Its own views: stlive obj views {self.value.ref}" if self.has_views else None,
        )


class Items(Result):
    items: list[Named]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        return lines(listing(self.items, ""), more(self.next_offset, self.total)) or f"None of {self.total}."


class Slot(Result):
    name: str
    value: Value

    def text(self) -> str:
        return value_text(self.value)


class Text(Result, rename={"content": "text"}):
    content: str
    total: int | None
    next_offset: int | None = None

    def text(self) -> str:
        return lines(with_line_feeds(self.content), more(self.next_offset, self.total))


class Compared(Result):
    identical: bool
    equal: bool | None
    differences: list[objects.Difference]
    cut: bool = False

    def text(self) -> str:
        if self.identical:
            return "They are the same object."
        verdict = {True: "equal (=)", False: "not equal (=)", None: "not comparable with ="}[self.equal]
        rows = [
            (
                ".".join(each.path) or "self",
                *(one_line(v.print) if v else "(none)" for v in (each.left, each.right)),
            )
            for each in self.differences
        ]
        ending = (
            "... the comparison was cut short" if self.cut else "" if rows else "No slot or element differs."
        )
        return lines(f"Two objects, {verdict}.", table(rows, "  "), ending)


class Referrer(Struct, omit_defaults=True, rename={"class_name": "class"}):
    class_name: str
    print: str
    ref: str | None
    via: list[str]


class Referrers(Result):
    items: list[Referrer]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        rows = [(each.ref, each.class_name, ", ".join(each.via), one_line(each.print)) for each in self.items]
        return lines(table(rows), more(self.next_offset, self.total)) or "Only its reference holds it."


class Released(Result):
    released: int

    def text(self) -> str:
        return f"Released {count(self.released, 'reference')}."


@command("obj show", "obj show obj-1a2b-7 --text")
def show(shell: Shell, ref: Ref, *, full: Full = False) -> Shown:
    """Show an object as it is now: its slots, and its first items."""
    value = objects.describe(shell.image, ref, FULL_LIMIT if full else PRINT_LIMIT)
    is_text = objects.is_text(value)
    parts = objects.parts(
        shell.image, ref, limit=0 if is_text else _FIRST_ITEMS, print_limit=_print_limit(full)
    )
    after = None if is_text else next_offset(0, len(parts.items), parts.total or 0)
    return Shown(
        value, all_named(parts.named), all_named(parts.items), parts.total, after, parts.views is not None
    )


@command("obj items", "obj items obj-1a2b-7 --offset 5 --limit 10")
def items(shell: Shell, ref: Ref, *, offset: Offset = 0, limit: Limit = 20, full: Full = False) -> Items:
    """List a page of a collection's elements, or a dictionary's entries."""
    page = objects.parts(
        shell.image, ref, named=False, offset=offset, limit=limit, print_limit=_print_limit(full)
    )
    if page.total is None:
        raise StliveError(
            "not_a_collection", f"{ref} has no elements. `stlive obj show {ref}` shows its slots."
        )
    return Items(all_named(page.items), page.total, next_offset(offset, len(page.items), page.total))


@command("obj var", "obj var obj-1a2b-7 prices")
def var(shell: Shell, ref: Ref, name: Annotated[str, "the slot"], *, full: Full = False) -> Slot:
    """Read one slot of an object."""
    slots = objects.parts(shell.image, ref, limit=0, print_limit=FULL_LIMIT if full else PRINT_LIMIT).named
    for each in slots:
        if each.name == name:
            return Slot(name, each.value)
    others = f"It has: {', '.join(each.name for each in slots)}." if slots else "It has no slots at all."
    raise StliveError("not_found", f"{ref} has no slot {name}. {others}")


@command("obj text", "obj text obj-1a2b-7 --offset 4000")
def text(
    shell: Shell,
    ref: Ref,
    *,
    offset: Annotated[int, "skip this many characters"] = 0,
    limit: Annotated[int, "answer at most this many characters"] = 4000,
) -> Text:
    """Read a long string, or all that an object prints, in pages."""
    page = objects.text(shell.image, ref, offset, limit)
    return Text(page.text, page.total, offset + len(page.text) if page.more else None)


@command("obj compare", "obj compare obj-1a2b-7 obj-1a2b-9 --text")
def compare(
    shell: Shell, left: Ref, right: Annotated[str, "another reference"], *, limit: Limit = 20
) -> Compared:
    """Say whether two objects are the same or equal, and in which slots and elements they differ."""
    found = objects.compare(shell.image, left, right, limit)
    return Compared(found.identical, found.equal, found.differences, found.cut)


@command("obj referrers", "obj referrers obj-1a2b-7")
def referrers(shell: Shell, ref: Ref, *, offset: Offset = 0, limit: Limit = 20) -> Referrers:
    """Find the objects that point to an object."""
    page = objects.referrers(shell.image, ref, offset, limit)
    found = [
        Referrer(each.value.class_name, each.value.print, each.value.ref, each.via) for each in page.items
    ]
    return Referrers(found, page.total, next_offset(offset, len(found), page.total))


@command("obj graph", "obj graph obj-1a2b-7 --depth 4 --text")
def graph(
    shell: Shell,
    ref: Ref,
    *,
    depth: Annotated[int, "follow at most this many steps"] = 3,
    limit: Annotated[int, "show at most this many objects"] = 20,
    width: Annotated[int, "show at most this many parts of each"] = 10,
) -> ObjectGraph:
    """Show the objects that can be reached from one, with cycles and shared objects marked."""
    return marked(objects.graph(shell.image, ref, depth=depth, limit=limit, width=width))


@command("obj release", "obj release obj-1a2b-7 obj-1a2b-9")
def release(shell: Shell, refs: Annotated[list[str], "references"]) -> Released:
    """Let go of references, so that their objects can be collected.

    The image also lets go of the least recently used ones by itself.
    """
    objects.release(shell.image, refs)
    return Released(len(set(refs)))


def _print_limit(full: bool) -> int:
    return FULL_LIMIT // 100 if full else PART_PRINT_LIMIT
