"""Lists come in pages. An answer that was cut has a `next_offset`."""

from typing import Annotated

Offset = Annotated[int, "skip this many"]
Limit = Annotated[int, "answer at most this many"]


def next_offset(offset: int, shown: int, total: int) -> int | None:
    return offset + shown if offset + shown < total else None
