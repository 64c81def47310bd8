"""Where the image's code can be opened, and which code a file of the mirror stands for."""

from pharo_server.wire.messages.runs import Code
from st_ops.image import Image
from st_sync.locating.locations import Location

__all__ = ["Location", "code_at", "locate"]


def locate(image: Image, code: Code, start: int, stop: int) -> Location:
    """`start` and `stop` are the image's positions, as a frame has them."""
    return image.locator.locate(code, start, stop)


def code_at(image: Image, path: str) -> Code | None:
    """What a snippet, or an old version of a method, was written out from. None for any other file."""
    return image.locator.code_at(path)
