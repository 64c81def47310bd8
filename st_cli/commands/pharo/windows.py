"""`ui`: Morphic and Spec windows, with or without an OS window around them."""

from pathlib import Path
from typing import Annotated

from pharo_server.process.instance import write_private
from st_cli.answers.envelope import Result
from st_cli.answers.pictures import Shot
from st_cli.answers.runs import (
    TIMEOUT_MS,
    Rested,
    Timeout,
    answer_of,
    options_for,
)
from st_cli.answers.text import lines
from st_cli.answers.widgets import WidgetTrees
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops import windows
from st_ops.windows import Window

WindowName = Annotated[str | None, "a window's id, its title, or a part of that", Option(metavar="NAME")]


class OpenWindows(Result):
    windows: list[Window]

    def text(self) -> str:
        return "\n".join(map(_describe, self.windows)) or "No window is open."


def _describe(window: Window) -> str:
    buttons = " ".join(f"[{each.label}]" if each.enabled else f"({each.label})" for each in window.buttons)
    texts = " | ".join(" ".join(each.split()) for each in window.texts)
    return lines(f"{window.id}  {window.title}", texts and f"  {texts}", buttons and f"  {buttons}")


@command("ui windows", "ui windows --text")
def list_windows(shell: Shell) -> OpenWindows:
    """List the open windows, front to back, with their texts and buttons."""
    return OpenWindows(windows.list_windows(shell.image))


@command("ui tree", "ui tree --text", "ui tree --window Orders --rows 50")
def tree(
    shell: Shell, *, window: WindowName = None, rows: Annotated[int, "show so many rows of each list"] = 10
) -> WidgetTrees:
    """List the windows' widgets, with their roles, names and contents, and references to their presenters."""
    return WidgetTrees(windows.widgets(shell.image, window, rows))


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
    return Shot(str(path), picture.width, picture.height, picture.cut)


@command("ui press", "ui press Save", "ui press OK --window Settings")
def press(
    shell: Shell,
    label: Annotated[str, "the label, name or reference of a button or check box"],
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


@command("ui type", "ui type Ada --into nameField", "ui type 'green tea' --submit")
def type_text(
    shell: Shell,
    text: Annotated[str, "the text; - reads standard input", Option(stdin=True)],
    *,
    into: Annotated[str | None, "the field's name, label or reference", Option(metavar="WIDGET")] = None,
    window: WindowName = None,
    append: Annotated[bool, "keep what the field holds"] = False,
    submit: Annotated[bool, "then press Return, or in a text area the key that saves"] = False,
    timeout: Timeout = TIMEOUT_MS,
) -> Rested:
    """Type into a field or text area, in place of what it holds.

    Without --into, it is the only one of the frontmost window that has any.
    """
    options = options_for(timeout, full=False)
    ran = windows.type_text(
        shell.image, text, options, into=into, window=window, append=append, submit=submit
    )
    return answer_of(shell.image, ran, full=False)


@command("ui select", "ui select Ada", "ui select File Export CSV", "ui select --row 3 --in orders --menu")
def select(
    shell: Shell,
    path: Annotated[list[str] | None, "the text of a cell, tab or item; several in a tree or menu"] = None,
    *,
    row: Annotated[int | None, "the row's number instead, from 1"] = None,
    in_: Annotated[str | None, "the widget's name, label or reference", Option(metavar="WIDGET")] = None,
    window: WindowName = None,
    activate: Annotated[bool, "double-click the row"] = False,
    menu: Annotated[bool, "open the row's context menu, to select from next"] = False,
    timeout: Timeout = TIMEOUT_MS,
) -> Rested:
    """Select a row of a list, table, tree or drop-down list, a tab, or an item of a menu."""
    options = options_for(timeout, full=False)
    ran = windows.select(
        shell.image, path or [], options, row=row, within=in_, window=window, activate=activate, menu=menu
    )
    return answer_of(shell.image, ran, full=False)
