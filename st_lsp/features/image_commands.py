"""Starting the image from an editor."""

import os

from msgspec import Struct

from st_lsp.registry import command
from st_lsp.server import Server, path_of
from st_lsp.status import Status, status_of


class Place(Struct):
    uri: str | None = None
    """Any file or folder of the project; else the first project."""


@command("stlive.startImage")
async def start_image(server: Server, place: Place | None = None) -> Status:
    path = path_of(place.uri) if place and place.uri else ""
    workspace = server.workspace_of(os.path.join(path, "") if os.path.isdir(path) else path)
    await workspace.image.start()
    return status_of(workspace)
