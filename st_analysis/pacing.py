"""Points at which long work lets a caller pause or end it.

A loop that grows with the project calls `checkpoint`, or goes over `paced`. That does nothing unless the
thread runs inside `paced_by`.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


class _ThreadState(threading.local):
    hook: Callable[[], None] | None = None


_thread = _ThreadState()


def checkpoint() -> None:
    """Other work may run here, and this work may end here. So leave no shared table half changed."""
    if hook := _thread.hook:
        hook()


def paced(items: Iterable[T]) -> Iterator[T]:
    """With a checkpoint before each item."""
    hook = _thread.hook
    for item in items:
        if hook:
            hook()
        yield item


@contextmanager
def paced_by(hook: Callable[[], None]) -> Iterator[None]:
    """The hook is called at each checkpoint of this thread. It may wait, or raise to end the work."""
    outer, _thread.hook = _thread.hook, hook
    try:
        yield
    finally:
        _thread.hook = outer
