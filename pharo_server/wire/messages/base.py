"""What every request shares, and the requests about the connection itself."""

from typing import Generic, TypeVar

from msgspec import Struct

Answer = TypeVar("Answer")


class Request(Struct, Generic[Answer], tag_field="op"):
    """Subclass as `class X(Request[ItsAnswer], tag="op")`; the tag is the StliveCommand's `op`."""


class Event(Struct, tag_field="event"):
    """Something that the image pushes to the clients that subscribed to its tag."""


class ImageInfo(Struct):
    runtime: str
    version: str
    epoch: str
    clients: int


class Info(Request[ImageInfo], tag="info"):
    pass


class Subscribe(Request[None], tag="subscribe"):
    events: list[str]


class Interrupt(Request[None], tag="interrupt"):
    request: int


class SaveImage(Request[None], tag="image.save"):
    save: bool = True
    quit: bool = False
    force: bool = False
