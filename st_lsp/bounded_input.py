"""Standard input with limits: pygls reads whatever length a header claims."""

import io
import sys

MESSAGE_LIMIT = 64 * 1024 * 1024
_HEADER_LIMIT = 1024


class BoundedInput(io.BufferedReader):
    """A message over the limit reads as the end of the stream, which ends the server."""

    def __init__(self) -> None:
        super().__init__(io.FileIO(sys.stdin.fileno(), closefd=False))

    def readline(self, size: int | None = -1, /) -> bytes:
        return super().readline(_HEADER_LIMIT)

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > MESSAGE_LIMIT:
            print(f"st-lsp: a message of {size} bytes is over the limit of 64 MiB; quitting", file=sys.stderr)
            return b""
        return super().read(size)
