"""An operation on a thread of its own, for a front whose queue must go on."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

from st_ops.cancellation import Cancellation

T = TypeVar("T")


class Task(Generic[T]):
    """Its thread is in no pool: one that waits on a hung image must block neither others nor the exit."""

    def __init__(self, operation: Callable[[], T], cancellation: Cancellation | None = None) -> None:
        self.future: Future[T] = Future()
        self.future.set_running_or_notify_cancel()
        self._cancellation = cancellation or Cancellation()
        self._is_under_way = threading.Event()
        threading.Thread(target=self._run, args=(operation,), name="operation", daemon=True).start()

    def cancel(self) -> None:
        """The operation still answers: with where its code was suspended, or with the error `cancelled`."""
        self._cancellation.cancel()

    def stop(self) -> None:
        """Cancel, and wait until none of its code runs any more. A load is not waited for."""
        if not self._cancellation.cancel():
            wait([self.future])

    def wait_until_under_way(self) -> None:
        """Until the image has been sent the code to run, or the operation has ended."""
        self._is_under_way.wait()

    def _run(self, operation: Callable[[], T]) -> None:
        try:
            with self._cancellation.scope(on_running=self._is_under_way.set):
                result = operation()
        except BaseException as error:
            self.future.set_exception(error)
        else:
            self.future.set_result(result)
        finally:
            self._is_under_way.set()
