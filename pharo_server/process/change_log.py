"""The files in which an image logs its unsaved code. StliveChangeLog writes the lines.

A start moves the log's lines to the pending file, which is removed once they have been replayed. Whatever
changes these files needs the instance's lock, and no running image.
"""

import json
import os
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.process.instance import write_private
from pharo_server.process.snapshots import undo_move_aside
from st_source.files import in_use

FORMAT, VERSION = "stlive-change-log", 1
_HEADER = msgspec.json.encode({"format": FORMAT, "version": VERSION}) + b"\n"


class Line(Struct):
    """`text` is an edit's text, a renamed class's new name, or what a suspended run was.

    A rename has the number of the last record that was in the `journal` before it.
    """

    kind: Literal["edit", "settled", "rename", "suspended", "ended"]
    key: str
    text: str | None = None
    base: str | None = None
    path: str | None = None
    journal: int | None = None


class _Header(Struct):
    format: str
    version: int


class ChangeLog:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "changes.log"
        self._pending = folder / "pending.log"
        self._replaying = folder / "replaying"
        self._saved = folder / "saved.log"

    def begin(self) -> None:
        """Give the next image an empty log. What a replay that was cut short has logged is only a part."""
        undo_move_aside(self.path)
        waiting = _body(self._pending)
        if not self._replaying.exists() and (logged := _body(self.path)):
            write_private(self._pending, _HEADER + waiting + logged, durable=True)
        write_private(self.path, _HEADER)
        in_use.remove(self._replaying)

    def pending(self) -> tuple[list[Line], bytes]:
        """The lines to replay, and those that cannot be read."""
        return _parse(_body(self._pending))

    def unsaved(self) -> list[Line]:
        """All the code that is in no file, as far as the logs know it."""
        logged = _body(self._pending) + (b"" if self._replaying.exists() else _body(self.path))
        return _parse(logged or _body(self._saved))[0]

    def replay_last_save(self) -> None:
        """For a start from the save before it. After `discard`, no other log has the code between the two."""
        if not self._pending.exists() and (saved := _body(self._saved)):
            write_private(self._pending, _HEADER + saved, durable=True)

    def start_replay(self) -> None:
        write_private(self._replaying, b"")

    def end_replay(self) -> None:
        """In this order, a kill at any point leaves one of the two logs in force."""
        in_use.remove(self._replaying)
        in_use.remove(self._pending)

    def discard(self) -> None:
        undo_move_aside(self.path)
        for path in (self._pending, self.path, self._replaying):
            in_use.remove(path)


def _parse(body: bytes) -> tuple[list[Line], bytes]:
    lines, damaged = [], b""
    for text in body.splitlines(keepends=True):
        try:
            lines.append(msgspec.convert(json.loads(text.decode()), Line))
        except (ValueError, RecursionError):
            damaged += text
    return lines, damaged


def _body(path: Path) -> bytes:
    """A last line without its end was being written when the image died, and was never acknowledged."""
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        return b""
    first, _, rest = data.partition(b"\n")
    try:
        header = msgspec.json.decode(first, type=_Header)
    except (ValueError, RecursionError):
        return data + b"\n" if data else b""  # `pending` saves what it can, and names the rest.
    if header.format == FORMAT and header.version > VERSION:
        raise StliveError(
            "unsupported",
            f"{os.fspath(path)} holds unsaved changes in the format of a newer stlive. Upgrade stlive, "
            "or drop them with `stlive stop --discard`.",
        )
    return rest[: rest.rfind(b"\n") + 1]
