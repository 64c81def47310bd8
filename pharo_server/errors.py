"""Errors of the tool itself, as opposed to exceptions in the user's code."""

import errno
import os


class StliveError(Exception):
    """A refusal. `code` is stable; `message` names the cause and the next step."""

    def __init__(self, code: str, message: str, details: dict[str, object] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details or {}


class Unreachable(StliveError):
    """No image answers: it is not running, did not start, or went away."""

    def __init__(self, message: str, code: str = "unreachable") -> None:
        super().__init__(code, message)


class ProtocolError(StliveError):
    """The image sent something that this client cannot read."""

    def __init__(self, message: str) -> None:
        super().__init__("protocol_error", message)


def is_broken_pipe(error: OSError) -> bool:
    """Whether a write failed because the reader has gone. Windows calls that an invalid argument."""
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)


def refuse_embedded(runtime: str, feature: str) -> None:
    if runtime != "pharo":
        raise StliveError(
            "unsupported",
            f"The embedded runtime has no {feature}. Run `stlive init` to set up Pharo, "
            "then `stlive stop` and `stlive start`.",
        )
