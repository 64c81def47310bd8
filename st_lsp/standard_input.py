"""Standard input for pygls, with limits: pygls reads whatever length a header claims."""

import asyncio
import contextlib
import os
import sys
import threading

from st_lsp.tasks import from_thread

MESSAGE_LIMIT = 64 * 1024 * 1024
_HEADER_LIMIT = 1024
_CHUNK = 1 << 16


class StandardInput:
    """Reads ahead. pygls's own reader goes to a thread for each line, which is slow while a search runs."""

    def __init__(self) -> None:
        self._stream = stream = asyncio.StreamReader(_HEADER_LIMIT)
        feed, end = from_thread(stream.feed_data), from_thread(stream.feed_eof)

        def read_all() -> None:
            with contextlib.suppress(OSError):
                while chunk := os.read(sys.stdin.fileno(), _CHUNK):
                    feed(chunk)
            end()

        threading.Thread(target=read_all, name="input", daemon=True).start()

    async def readline(self) -> bytes:
        while True:
            with contextlib.suppress(ValueError):  # too long for a header, and dropped
                return await self._stream.readline()

    async def readexactly(self, size: int) -> bytes:
        """A message over the limit reads as the end of the stream, which ends the server."""
        if size > MESSAGE_LIMIT:
            print(f"st-lsp: a message of {size} bytes is over the limit of 64 MiB; quitting", file=sys.stderr)
            return b""
        # The handler of the last request must start first: this message may edit the text that it is about.
        await asyncio.sleep(0)
        try:
            return await self._stream.readexactly(size)
        except asyncio.IncompleteReadError:
            return b""
