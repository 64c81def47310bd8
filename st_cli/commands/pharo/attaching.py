"""`attach` and `detach`: working with an image that is already open."""

import os
import sys
from typing import Annotated

from st_cli.answers.envelope import Result, usage_error
from st_cli.commands.image.lifecycle import Force, Status, status
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.managing import attaching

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
    address = (port, token) if port is not None and token else None
    attaching.attach(shell.image, address=address, show_line=_show, wait_seconds=wait)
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
    attaching.detach(shell.image, remove_server=remove, confirmed=force)
    return Detached(True, remove)
