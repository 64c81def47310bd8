"""The `stlive/status` notification, for an editor's status bar."""

from typing import Literal

from msgspec import Struct

from st_lsp.image.link import ImageLink

STATUS = "stlive/status"


class Status(Struct):
    root: str
    indexed: bool
    image: Literal["off", "starting", "running"]
    runtime: str | None
    version: str | None
    drift: int
    problems: int


def status_of(root: str, is_indexed: bool, image: ImageLink) -> Status:
    """`root` is the project's URI."""
    info = image.connection.info if image.connection else None
    return Status(
        root=root,
        indexed=is_indexed,
        image=image.state,
        runtime=info.runtime if info else None,
        version=info.version if info else None,
        drift=len(image.report.drift) if image.report else 0,
        problems=len(image.report.errors) if image.report else 0,
    )
