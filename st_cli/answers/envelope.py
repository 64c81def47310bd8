"""What a command answers, as JSON and as text, and the exit code that goes with it."""

from typing import Any

import msgspec
from msgspec import Struct

from pharo_server.errors import StliveError, Unreachable
from st_ops.text import initialized_again

OK, FAILED, USAGE, UNREACHABLE, PROTOCOL, TIMEOUT = range(6)

_EXIT_CODES = {
    "usage": USAGE,
    "bad_request": USAGE,
    "unauthorized": UNREACHABLE,
    "protocol_error": PROTOCOL,
    "unknown_request": PROTOCOL,
    "internal_error": PROTOCOL,
    "timeout": TIMEOUT,
}


class Result(Struct, omit_defaults=True):
    """The `result` of an answer. A field that has its default is left out, so a fixed key has no default."""

    def text(self) -> str:
        """For `--text`."""
        return "\n".join(f"{key}: {value}" for key, value in msgspec.to_builtins(self).items())

    def remark(self) -> str | None:
        """For standard error under `--text`, so that a script reads only the text."""
        return None

    def is_fragment(self) -> bool:
        """Whether `text` is a piece of a stream, to which no line end is added."""
        return False

    def text_has_problems(self) -> bool:
        """Whether `text` names the files' problems itself, so that they need not go to standard error."""
        return False

    def failure(self) -> StliveError | None:
        """Why the command counts as failed although it has a result, as with red tests."""
        return None


class Bare(Result):
    """A result whose keys stand at the top of the answer, because another protocol has fixed them."""


class Exit(Exception):
    """Ends a command that has said all by itself, with this exit code."""

    def __init__(self, code: int) -> None:
        self.code = code


class Described(StliveError):
    """An error with its own wording for `--text`."""

    def __init__(self, code: str, message: str, details: dict[str, object], text: str) -> None:
        super().__init__(code, message, details)
        self.text = text


class Synced(Struct, omit_defaults=True):
    """What bringing the image up to the files did, if it did anything or met a problem."""

    compiled: int = 0
    removed: int = 0
    renamed: dict[str, str] = {}
    initialized: list[str] = []
    problems: list[str] = []
    more_problems: int = 0
    notes: list[str] = []


class Answer:
    def __init__(
        self,
        result: Result | None,
        error: StliveError | None,
        synced: Synced | None = None,
        exit_code: int = OK,
    ) -> None:
        self.result = result
        self.error = error or (result.failure() if result is not None else None)
        self.synced = synced
        self.exit_code = exit_code if self.error is None else _exit_code_of(self.error)

    def json(self, pretty: bool = False) -> bytes:
        error = self.error
        mode = getattr(self.result, "mode", None) or (error and error.details.get("mode"))
        fields: dict[str, Any] = {
            "ok": error is None,
            "mode": mode,
            "result": self.result,
            "error": error and {"code": error.code, "message": error.message, **error.details},
            "sync": self.synced,
        }
        if mode == "evaluate":
            del fields["mode"]
        if isinstance(self.result, Bare):
            fields |= msgspec.to_builtins(fields.pop("result"))
        data = msgspec.json.encode({key: value for key, value in fields.items() if value is not None})
        return msgspec.json.format(data) if pretty else data

    def text(self) -> tuple[str, str]:
        """For standard output, and for standard error."""
        notes = list(self.synced.notes) if self.synced else []
        for old, new in self.synced.renamed.items() if self.synced else ():
            notes.append(f"Took {new} for {old} renamed, so it has that class's instances.")
        if self.synced and self.synced.initialized:
            notes.append(initialized_again(self.synced.initialized))
        if self.synced and not (self.result is not None and self.result.text_has_problems()):
            notes += self.synced.problems
            if self.synced.more_problems:
                notes.append(f"... and {self.synced.more_problems} more problems in the files")
        if self.result is not None and (remark := self.result.remark()):
            notes.append(remark)
        if isinstance(self.error, Described):
            notes.append(self.error.text)
        elif self.error is not None and self.result is None:
            notes.append(f"error: {self.error.message}")
        return self.result.text() if self.result is not None else "", "\n".join(notes)


def usage_error(message: str) -> StliveError:
    return StliveError("usage", message)


def _exit_code_of(error: StliveError) -> int:
    return UNREACHABLE if isinstance(error, Unreachable) else _EXIT_CODES.get(error.code, FAILED)
