"""The widgets of windows, as indented trees."""

from collections.abc import Iterator

from st_cli.answers.envelope import Result
from st_cli.answers.text import table
from st_cli.answers.variables import one_line
from st_ops.text import count, cut
from st_ops.windows import Widget


class WidgetTrees(Result):
    windows: list[Widget]

    def text(self) -> str:
        return "\n".join(line for each in self.windows for line in _lines(each, "")) or "No window is open."


def _lines(widget: Widget, indent: str) -> Iterator[str]:
    words = [
        widget.role,
        widget.name,
        widget.label and f'"{one_line(widget.label)}"',
        widget.text is not None and f"= '{cut(one_line(widget.text), 100)}'",
        widget.checked is not None and ("(on)" if widget.checked else "(off)"),
        not widget.enabled and "(disabled)",
        widget.total is not None and f"({count(widget.total, 'row')})",
        widget.role == "group" and widget.class_name,
        f" [{widget.ref}]",
    ]
    yield indent + " ".join(each for each in words if each)
    if widget.rows:
        yield _rows(widget, indent + "  ")
    if hidden := [str(each) for each in widget.selected if each > len(widget.rows)]:
        yield f"{indent}  > {', '.join(hidden)}"
    for child in widget.children:
        yield from _lines(child, indent + "  ")
    if widget.cut and widget.text is None:
        yield f"{indent}  ... more widgets"


def _rows(widget: Widget, indent: str) -> str:
    rows = [["", *widget.columns]] if any(widget.columns) else []
    for number, cells in enumerate(widget.rows, 1):
        first, *others = map(one_line, cells or [""])
        depth = widget.depths[number - 1] if widget.depths else 0
        rows.append([f"{'>' if number in widget.selected else ' '} {number}", "  " * depth + first, *others])
    return table(rows, indent)
