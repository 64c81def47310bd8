"""`obj views` and `obj view`: the views that an object defines for Pharo's inspector."""

from pathlib import Path
from typing import Annotated

from msgspec import Struct

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.pictures import Shot
from st_cli.answers.runs import PRINT_LIMIT
from st_cli.answers.text import lines, more, table
from st_cli.answers.variables import one_line
from st_cli.commands.running.objects import Full, Ref
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops import objects, views
from st_ops.objects import Part
from st_ops.text import count, cut

_FULL_CELL_LIMIT = 10_000


class View(Struct, omit_defaults=True):
    title: str
    kind: str
    summary: str
    ref: str | None = None


class Views(Result):
    views: list[View]

    def text(self) -> str:
        rows = [(each.title, each.kind, cut(one_line(each.summary), 100)) for each in self.views]
        return table(rows) or "It has no views of its own."


class Row(Struct, omit_defaults=True):
    """`ref` is that of the object which the row stands for."""

    cells: list[str]
    ref: str | None = None
    children: int = 0


class Rows(Result):
    kind: str
    columns: list[str]
    rows: list[Row]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        if self.kind == "text":
            return lines("\n".join(each.cells[0] for each in self.rows), more(self.next_offset, self.total))
        rows = [
            (*map(one_line, each.cells), each.ref and f"[{each.ref}]", _below(each)) for each in self.rows
        ]
        heading = [(*self.columns, "", "")] if any(self.columns) else []
        return lines(table(heading + rows), more(self.next_offset, self.total)) or f"None of {self.total}."


def _below(row: Row) -> str:
    return f"{count(row.children, 'row')} below" if row.children else ""


@command("obj views", "obj views obj-1a2b-7 --text")
def list_views(shell: Shell, ref: Ref) -> Views:
    """List the views that an object defines for Pharo's inspector. A morph or form has a picture."""
    found = views.list_views(shell.image, ref)
    return Views([View(each.name, each.value.class_name, each.value.print, each.value.ref) for each in found])


@command("obj view", "obj view obj-1a2b-7 Details --text", "obj view obj-1a2b-7 Picture --file chart.png")
def view(
    shell: Shell,
    ref: Ref,
    title: Annotated[str | None, "the view; none if the reference is a view's, or a tree's row's"] = None,
    *,
    offset: Offset = 0,
    limit: Limit = 50,
    full: Full = False,
    file: Annotated[
        str | None, "where to write a picture's PNG; by default in .stlive/", Option(metavar="FILE")
    ] = None,
) -> Rows | Shot:
    """Show a page of one of an object's own views, or write its picture to a file."""
    shown = ref if title is None else views.view_titled(shell.image, ref, title)
    print_limit = _FULL_CELL_LIMIT if full else PRINT_LIMIT
    page = objects.parts(shell.image, shown, named=False, offset=offset, limit=limit, print_limit=print_limit)
    if page.kind == "picture":
        picture = views.save_picture(shell.image, shown, Path(shell.path(file)) if file else None)
        return Shot(picture.path, picture.width, picture.height, picture.cut)
    if page.kind is None or page.total is None:
        raise StliveError("not_found", f"{ref} is no view. Add a title from `stlive obj views {ref}`.")
    if file is not None:
        raise usage_error(f"--file is for a picture, and this view is a {page.kind}.")
    rows = [_row(each, has_ref=page.kind != "text") for each in page.items]
    return Rows(page.kind, page.columns, rows, page.total, next_offset(offset, len(rows), page.total))


def _row(part: Part, *, has_ref: bool) -> Row:
    return Row(part.cells or [], part.value.ref if has_ref else None, part.children or 0)
