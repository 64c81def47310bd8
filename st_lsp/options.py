"""The client's `initializationOptions`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Options(Struct, rename="camel"):
    """They come from the user's editor settings, never from a file of the project."""

    runtime: Literal["pharo", "embedded"] | None = None
    instance: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")] = "default"
    auto_start: bool = False
    watch: bool = True
    critiques: bool = True
    accept: list[str] = []
    client_commands: list[str] = []
