"""Starting the image from an editor."""

from msgspec import Struct

from st_lsp.registry import command
from st_lsp.server import Server, path_of
from st_lsp.status import Status


class Place(Struct):
    uri: str | None = None
    """Any file or folder of the project; else the first project."""


@command("stlive.startImage")
async def start_image(server: Server, place: Place | None = None) -> Status:
    workspace = server.workspace_of(path_of(place.uri) if place and place.uri else "")
    await workspace.image.start()
    return workspace.status()
