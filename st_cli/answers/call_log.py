"""`--log`: one JSON line for each call. It holds a short summary, and never whole code or answers."""

import sys
import time
from datetime import UTC, datetime
from typing import Any

import msgspec

from st_cli.answers.envelope import Answer
from st_ops.text import cut

SUMMARY_LENGTH = 60


class Entry(msgspec.Struct):
    time: datetime
    tag: str | None
    instance: str
    command: str
    summary: str
    ok: bool
    exit: int
    error: str | None
    ms: int
    bytes: int
    version: int = 1


class CallLog:
    def __init__(self, path: str, tag: str | None, instance: str) -> None:
        self._path = path
        self._tag = tag
        self._instance = instance

    def add(self, command: str, arguments: dict[str, Any], answer: Answer, started: float) -> None:
        """`started` is a `time.monotonic()`. A log that cannot be written does not fail the call."""
        values = [
            each for value in arguments.values() for each in (value if isinstance(value, list) else [value])
        ]
        words = " ".join(each for each in values if isinstance(each, str)).split()
        entry = Entry(
            datetime.now(UTC),
            self._tag,
            self._instance,
            command,
            cut(" ".join(words), SUMMARY_LENGTH),
            answer.exit_code == 0,
            answer.exit_code,
            answer.error.code if answer.error else None,
            round((time.monotonic() - started) * 1000),
            len(answer.json()),
        )
        try:
            with open(self._path, "ab", buffering=0) as file:
                file.write(msgspec.json.encode(entry) + b"\n")
        except OSError as error:
            print(f"stlive: the log {self._path} cannot be written: {error.strerror}.", file=sys.stderr)
