"""Small aids for `--text` answers."""

import os
from collections.abc import Iterable, Sequence


def table(rows: Iterable[Sequence[object]], indent: str = "") -> str:
    cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        (
            indent + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width)
        ).rstrip()
        for row in cells
    )


def lines(*parts: str | None) -> str:
    """Those parts that have something to say, one under the other."""
    return "\n".join(part for part in parts if part)


def place(path: str | None, line: int | None = None) -> str:
    """`path:line`, as terminals link it; relative if the file is under the working folder."""
    if path is None:
        return ""
    below = path.removeprefix(os.getcwd() + os.sep)
    return (path if below == path else below.replace(os.sep, "/")) + ("" if line is None else f":{line}")


def more(next_offset: int | None, total: int | None = None) -> str:
    if next_offset is None:
        return ""
    return f"... {'more' if total is None else f'{total - next_offset} more'}: --offset {next_offset}"
