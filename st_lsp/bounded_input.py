"""Standard input with limits: pygls reads whatever length a header claims."""

import io
import re
import sys

MESSAGE_LIMIT = 64 * 1024 * 1024
_HEADER_LIMIT = 1024
_LENGTH = re.compile(rb"Content-Length: (\d+)\r\n")


class BoundedInput(io.BufferedReader):
    """A message over the limit reads as the end of the stream, which ends the server."""

    def __init__(self) -> None:
        super().__init__(io.FileIO(sys.stdin.fileno(), closefd=False))
        self._seen = io.BytesIO()

    def preview(self) -> bytes:
        """The body of the first message, which is then read again. Empty if its headers are unusual."""
        seen, body = super().readline(_HEADER_LIMIT), b""
        if (length := _LENGTH.fullmatch(seen)) and int(length[1]) <= MESSAGE_LIMIT:
            line = super().readline(_HEADER_LIMIT)
            if line.startswith(b"Content-Type:"):
                seen, line = seen + line, super().readline(_HEADER_LIMIT)
            if line == b"\r\n":
                body = super().read(int(length[1]))
            seen += line + body
        self._seen = io.BytesIO(seen)
        return body

    def readline(self, size: int | None = -1, /) -> bytes:
        return self._seen.readline() or super().readline(_HEADER_LIMIT)

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > MESSAGE_LIMIT:
            print(f"st-lsp: a message of {size} bytes is over the limit of 64 MiB; quitting", file=sys.stderr)
            return b""
        return self._seen.read(size) or super().read(size)
