"""Work that goes on beside the requests."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, ParamSpec, TypeVar

from st_ops.task import Task

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)


class Tasks:
    """The background work of one workspace, which ends when the workspace closes."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._forget)
        return task

    def cancel_all(self) -> None:
        for task in self._running:
            task.cancel()

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())


def in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    """Not in asyncio's pool: a thread that waits on a hung image must block neither others nor the exit."""
    return asyncio.wrap_future(Task(work).future)


def from_thread(listener: Callable[P, object]) -> Callable[P, None]:
    """A listener that any thread may call, and that then runs on this event loop."""
    loop = asyncio.get_running_loop()

    def call_soon(*arguments: P.args, **keywords: P.kwargs) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has ended
            loop.call_soon_threadsafe(partial(listener, *arguments, **keywords))

    return call_soon
