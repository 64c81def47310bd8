"""Morphic and Spec windows. A window is named by its id, its title, or a part of that."""

from pharo_server.wire.messages.pharo import Picture, Press, Screenshot, Window, Windows
from pharo_server.wire.messages.runs import Run
from st_ops.image import Image
from st_ops.running.execution import Ran, RunOptions, execute
from st_sync.model.report import SyncReport

__all__ = ["Window", "list_windows", "press", "screenshot"]


def list_windows(image: Image) -> list[Window]:
    _prepare(image)
    return image.call(Windows())


def screenshot(image: Image, window: str | None) -> Picture:
    _prepare(image)
    return image.call(Screenshot(window))


def press(image: Image, label: str, window: str | None, options: RunOptions) -> Ran:
    return execute(image, Run(Press(label, window)), options, _prepare(image))


def _prepare(image: Image) -> SyncReport:
    report = image.prepare_running()
    image.require_pharo("windows")
    return report
