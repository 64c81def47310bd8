"""DAP's base protocol: headers, a blank line, and that many bytes of JSON."""

from typing import BinaryIO

MESSAGE_LIMIT = 64 * 1024 * 1024
_HEADER_LIMIT = 1024
_MOST_HEADERS = 16


class FramingError(Exception):
    """The stream is not DAP, so no later message can be found in it."""


def read_message(stream: BinaryIO) -> bytes | None:
    """None at the end of the stream."""
    length = None
    for _ in range(_MOST_HEADERS):
        line = stream.readline(_HEADER_LIMIT)
        if not line:
            return None
        if not line.strip():
            if length is None:
                raise FramingError("a message has no Content-Length header")
            body = stream.read(length)
            return body if len(body) == length else None
        name, colon, value = line.partition(b":")
        if not (colon and name.lower().startswith(b"content-") and line.endswith(b"\n")):
            raise FramingError(f"{line[:40]!r} is not a DAP header")
        if name.lower() == b"content-length":
            length = _length(value.strip())
    raise FramingError("a message has too many headers")


def frame(body: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


def _length(text: bytes) -> int:
    if not text.isdigit():
        raise FramingError(f"Content-Length {text[:40]!r} is not a number")
    if int(text) > MESSAGE_LIMIT:
        raise FramingError("a message may be 64 MiB long at most")
    return int(text)
