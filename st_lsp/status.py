"""The `stlive/status` notification, for an editor's status bar."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from st_lsp.workspace import Workspace

STATUS = "stlive/status"


class Status(Struct):
    root: str
    indexed: bool
    image: Literal["off", "starting", "running"]
    runtime: str | None
    version: str | None
    drift: int
    problems: int


def status_of(workspace: Workspace) -> Status:
    image = workspace.image
    info = image.connection.info if image.connection else None
    return Status(
        root=workspace.uri_of(os.path.join(workspace.root, "")).rstrip("/"),
        indexed=workspace.indexer.built.is_set(),
        image=image.state,
        runtime=info.runtime if info else None,
        version=info.version if info else None,
        drift=len(image.report.drift) if image.report else 0,
        problems=len(image.report.errors) if image.report else 0,
    )
