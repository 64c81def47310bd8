"""`ui`: Morphic and Spec windows, with or without an OS window around them."""

from pathlib import Path
from typing import Annotated

from pharo_server.process.instance import write_private
from st_cli.answers.envelope import Result
from st_cli.answers.runs import (
    TIMEOUT_MS,
    Rested,
    Timeout,
    answer_of,
    options_for,
)
from st_cli.answers.text import lines, place
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops import windows
from st_ops.windows import Window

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


@command("ui windows", "ui windows --text")
def list_windows(shell: Shell) -> OpenWindows:
    """List the open windows, front to back, with their texts and buttons."""
    return OpenWindows(windows.list_windows(shell.image))


@command("ui screenshot", "ui screenshot", "ui screenshot counter.png --window Counter")
def screenshot(
    shell: Shell,
    file: Annotated[str | None, "where to write the PNG; by default in .stlive/"] = None,
    *,
    window: WindowName = None,
) -> Shot:
    """Draw the whole screen, or one window, into a PNG file."""
    picture = windows.screenshot(shell.image, window)
    path = Path(shell.path(file)) if file else shell.image.instance.folder / "screenshot.png"
    (Path.write_bytes if file else write_private)(path, picture.png)
    return Shot(str(path), picture.width, picture.height)


@command("ui press", "ui press Save", "ui press OK --window Settings")
def press(
    shell: Shell,
    label: Annotated[str, "the label of a button or check box"],
    *,
    window: WindowName = None,
    timeout: Timeout = TIMEOUT_MS,
) -> Rested:
    """Press a button, in the frontmost window that has it.

    An error in its action leaves a session for `stlive debug`. If the action opens a modal dialog, the
    answer comes at once, with the state `running`.
    """
    ran = windows.press(shell.image, label, window, options_for(timeout, full=False))
    return answer_of(shell.image, ran, full=False)
