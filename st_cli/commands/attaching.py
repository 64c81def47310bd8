"""`attach` and `detach`: working with an image that is already open."""

import os
import sys
from typing import Annotated

from pharo_server.errors import StliveError
from pharo_server.process import attachment, launcher
from st_cli.answers import Result, usage_error
from st_cli.catalog import Option, command
from st_cli.commands.lifecycle import Force, Status, status
from st_cli.shell import Shell

_LAST_PORT = 65535


class Detached(Result):
    detached: bool
    removed: bool

    def text(self) -> str:
        return "The server is removed. Save the image to keep it so." if self.removed else "Detached."


@command("attach", "attach", "attach --port 4040 --token 9f2c")
def attach(
    shell: Shell,
    *,
    port: Annotated[int | None, "join a server that already listens on this loopback port"] = None,
    token: Annotated[str | None, "that server's token (STLIVE_TOKEN)"] = None,
    wait: Annotated[int, "how long to wait for the line to be evaluated", Option(metavar="SECONDS")] = 300,
) -> Status:
    """Make a running Pharo, such as your open IDE, this project's image.

    Prints one line to evaluate there, and waits for it. The image is then brought up to the files; where
    the two differ, neither is changed.
    """
    token = token or os.environ.get("STLIVE_TOKEN")
    if port is not None and not (token and 0 < port <= _LAST_PORT):
        raise usage_error("--port takes a port and needs --token. `StliveAttachment listenOn:` answers both.")
    instance = shell.instance
    with launcher.lock(instance):
        found = instance.port_file()
        is_running = launcher.is_running(instance)
        if is_running and found is not None and not found.attached:
            raise StliveError(
                "already_running", "The project's own image runs. Stop it, or attach with another --instance."
            )
        if port is not None and token:
            attachment.join(instance, port, token)
        elif not is_running:
            attachment.invite(instance, _show, wait)
    shell.image("pharo")
    return status(shell)


def _show(line: str) -> None:
    print(f"Evaluate this in a Playground of the image:\n\n{line}\n", file=sys.stderr, flush=True)


@command("detach", "detach", "detach --remove")
def detach(
    shell: Shell,
    *,
    remove: Annotated[bool, "also take the server's code out of the image"] = False,
    force: Force = False,
) -> Detached:
    """Let go of an attached image, which goes on running."""
    with launcher.lock(shell.instance):
        found = shell.instance.port_file()
        if found is None or not found.attached:
            raise StliveError("not_attached", "No image is attached. `stlive stop` ends the project's own.")
        attachment.detach(shell.instance, force=force, remove=remove)
    return Detached(True, remove)
