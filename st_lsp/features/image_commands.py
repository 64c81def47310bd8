"""Starting and stopping the image from an editor."""

from msgspec import Struct

from st_lsp.arguments import InProject
from st_lsp.confirming import ask_if_needed
from st_lsp.registry import command
from st_lsp.server import Server, path_of
from st_lsp.status import Status


class Place(Struct):
    uri: str | None = None
    """Any file or folder of the project; else the first project."""


class Stopping(InProject):
    confirmed: bool = False
    quiet: bool = False


@command("stlive.startImage")
async def start_image(server: Server, place: Place | None = None) -> Status:
    workspace = server.workspace_of(path_of(place.uri) if place and place.uri else "")
    await workspace.image.start()
    return workspace.status()


@command("stlive.stopImage")
async def stop_image(server: Server, stopping: Stopping) -> None:
    link = stopping.workspace(server).image
    await ask_if_needed(
        server.editor,
        link.stop(confirmed=stopping.confirmed),
        action="Stop",
        if_confirmed=lambda: link.stop(confirmed=True),
        quiet=stopping.quiet,
    )
