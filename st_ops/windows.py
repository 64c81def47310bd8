"""Morphic and Spec windows. A window is named by its id, its title, or a part of that."""

from pharo_server.errors import StliveError
from pharo_server.wire.messages.pharo import (
    Picture,
    Press,
    Screenshot,
    Selection,
    Typing,
    Widget,
    Widgets,
    Window,
    Windows,
)
from pharo_server.wire.messages.runs import Run
from st_ops.image import Image
from st_ops.running.execution import Ran, RunOptions, execute
from st_sync.model.report import SyncReport

__all__ = ["Widget", "Window", "list_windows", "press", "screenshot", "select", "type_text", "widgets"]


def list_windows(image: Image) -> list[Window]:
    _prepare(image)
    return image.call(Windows())


def widgets(image: Image, window: str | None, rows: int) -> list[Widget]:
    """A tree for each window, with the first `rows` of each list."""
    _prepare(image)
    return image.call(Widgets(window, rows))


def screenshot(image: Image, window: str | None) -> Picture:
    _prepare(image)
    return image.call(Screenshot(window))


def press(image: Image, label: str, window: str | None, options: RunOptions) -> Ran:
    return execute(image, Run(Press(label, window)), options, _prepare(image))


def type_text(
    image: Image,
    text: str,
    options: RunOptions,
    *,
    into: str | None,
    window: str | None,
    append: bool,
    submit: bool,
) -> Ran:
    return execute(image, Run(Typing(text, into, window, append, submit)), options, _prepare(image))


def select(
    image: Image,
    path: list[str],
    options: RunOptions,
    *,
    row: int | None,
    within: str | None,
    window: str | None,
    activate: bool,
    menu: bool,
) -> Ran:
    if bool(path) == (row is not None):
        raise StliveError("bad_request", "Give either the text of what to select, or the number of its row.")
    return execute(image, Run(Selection(path, row, within, window, activate, menu)), options, _prepare(image))


def _prepare(image: Image) -> SyncReport:
    report = image.prepare_running()
    image.require_pharo("windows")
    return report
