"""Cancelling an operation from another thread.

An operation blocks its caller. A front runs it inside `Cancellation.scope`, and may call `cancel` at any
time.
"""

import contextlib
import threading
from collections.abc import Callable, Iterator

from pharo_server.errors import StliveError


class Cancellation:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._is_cancelled = False
        self._is_preparing = True
        self._interrupt: Callable[[], None] | None = None
        self._on_running: Callable[[], None] = lambda: None

    def cancel(self) -> bool:
        """Suspend the code that the operation waits for.

        Answers True if the operation is sure to end as `cancelled` without running any code. A front may then
        say so at once, though a load that the operation began still has to finish.
        """
        with self._lock:
            self._is_cancelled = True
            interrupt, is_preparing = self._interrupt, self._is_preparing
        if interrupt is not None:
            with contextlib.suppress(StliveError):  # The image is gone, as the operation will say.
                interrupt()
        return is_preparing

    @property
    def is_cancelled(self) -> bool:
        return self._is_cancelled

    @contextlib.contextmanager
    def scope(self, on_running: Callable[[], None] = lambda: None) -> Iterator[None]:
        """The operations that this thread calls meanwhile are the ones to cancel.

        `on_running` is called whenever one has given the image its code, and begins to wait.
        """
        self._on_running = on_running
        self._set_preparing(False)
        outer, _thread.current = _thread.current, self
        try:
            yield
        finally:
            _thread.current = outer

    @contextlib.contextmanager
    def preparing(self) -> Iterator[None]:
        """Around a start or a load. Neither can be left half done, so it is what follows that is given up."""
        self._set_preparing(True)
        yield
        self._set_preparing(False)

    @contextlib.contextmanager
    def interruptible(self, interrupt: Callable[[], None]) -> Iterator[None]:
        with self._lock:
            self._interrupt, is_late = interrupt, self._is_cancelled
        try:
            if is_late:
                interrupt()
            self._on_running()
            yield
        finally:
            self._interrupt = None

    def _set_preparing(self, is_preparing: bool) -> None:
        with self._lock:
            if self._is_cancelled:
                raise cancelled()
            self._is_preparing = is_preparing


class _ThreadState(threading.local):
    current: Cancellation | None = None


_thread = _ThreadState()


def current() -> Cancellation:
    """Outside every scope, one that nobody can cancel."""
    return _thread.current or Cancellation()


def cancelled() -> StliveError:
    return StliveError("cancelled", "cancelled")  # DAP fixes this message.
