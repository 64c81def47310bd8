"""Waits that Ctrl-C ends.

On Windows before Python 3.14, a thread that waits for a lock sees Ctrl-C only once that wait is over. So the
main thread waits in short slices.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import queue

T = TypeVar("T")

SLICE_SECONDS = 0.2


def wait(event: threading.Event, timeout: float | None = None) -> bool:
    return any(event.wait(each) for each in _slices(timeout))


def take(items: queue.SimpleQueue[T], timeout: float | None = None) -> T:
    """Raises `queue.Empty` after the timeout. Ctrl-C may drop an item that arrives with it."""
    import queue

    for each in _slices(timeout):
        try:
            return items.get(timeout=each)
        except queue.Empty:
            continue
    raise queue.Empty


def _slices(timeout: float | None) -> Iterator[float | None]:
    if threading.current_thread() is not threading.main_thread():
        yield timeout
        return
    deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
    while (left := deadline - time.monotonic()) > SLICE_SECONDS:
        yield SLICE_SECONDS
    yield max(left, 0)
