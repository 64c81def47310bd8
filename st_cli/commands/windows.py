"""`ui`: Morphic and Spec windows, with or without an OS window around them."""

from pathlib import Path
from typing import Annotated

from pharo_server.process.instance import write_private
from pharo_server.wire.client import Client
from pharo_server.wire.messages.pharo import Press, Screenshot, Window, Windows, require_pharo
from pharo_server.wire.messages.runs import Run
from st_cli.answers import Result
from st_cli.catalog import Option, command
from st_cli.outcomes import TIMEOUT_MS, Ran, Timeout, execute
from st_cli.shell import Shell
from st_cli.wording import lines, place

WindowName = Annotated[str | None, "a window's id, its title, or a part of that", Option(metavar="NAME")]


class OpenWindows(Result):
    windows: list[Window]

    def text(self) -> str:
        return "\n".join(map(_describe, self.windows)) or "No window is open."


class Shot(Result):
    path: str
    width: int
    height: int

    def text(self) -> str:
        return f"{place(self.path)} ({self.width} x {self.height})"


def _describe(window: Window) -> str:
    buttons = " ".join(f"[{each.label}]" if each.enabled else f"({each.label})" for each in window.buttons)
    texts = " | ".join(" ".join(each.split()) for each in window.texts)
    return lines(f"{window.id}  {window.title}", texts and f"  {texts}", buttons and f"  {buttons}")


def _image(shell: Shell) -> Client:
    client = shell.current()
    require_pharo(client, "windows")
    return client


@command("ui windows", "ui windows --text")
def windows(shell: Shell) -> OpenWindows:
    """List the open windows, front to back, with their texts and buttons."""
    return OpenWindows(_image(shell).call(Windows()))


@command("ui screenshot", "ui screenshot", "ui screenshot counter.png --window Counter")
def screenshot(
    shell: Shell,
    file: Annotated[str | None, "where to write the PNG; by default in .stlive/"] = None,
    *,
    window: WindowName = None,
) -> Shot:
    """Draw the whole screen, or one window, into a PNG file."""
    picture = _image(shell).call(Screenshot(window))
    path = Path(shell.path(file)) if file else shell.instance.folder / "screenshot.png"
    (Path.write_bytes if file else write_private)(path, picture.png)
    return Shot(str(path), picture.width, picture.height)


@command("ui press", "ui press Save", "ui press OK --window Settings")
def press(
    shell: Shell,
    label: Annotated[str, "the label of a button or check box"],
    *,
    window: WindowName = None,
    timeout: Timeout = TIMEOUT_MS,
) -> Ran:
    """Press a button, in the frontmost window that has it.

    An error in its action leaves a session for `stlive debug`. If the action opens a modal dialog, the
    answer comes at once, with the state `running`.
    """
    _image(shell)
    return execute(shell, Run(Press(label, window)), timeout, False)
