"""The one queue through which requests, the image's events and changes to files go, in order."""

import queue
import threading
import traceback
from collections.abc import Callable

OVERTAKE_SECONDS = 0.1


class Lane:
    """One thread calls `serve` or `work`. Any thread may post, and stop it."""

    def __init__(self) -> None:
        self._queue: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._is_stopped = False

    def post(self, work: Callable[[], None]) -> None:
        self._queue.put(work)

    def post_or_overtake(self, work: Callable[[], None]) -> None:
        """If its turn does not come soon, `work` is done on a thread of its own."""
        unclaimed = threading.Lock()

        def claim() -> None:
            if unclaimed.acquire(blocking=False):
                timer.cancel()
                work()

        timer = threading.Timer(OVERTAKE_SECONDS, claim)
        timer.daemon = True
        timer.start()
        self.post(claim)

    def serve(self) -> None:
        while not self._is_stopped:
            self.work()

    def work(self, timeout: float | None = None) -> bool:
        """Do the next thing in the queue. Answers whether there was one."""
        try:
            work = self._queue.get(timeout=timeout)
        except queue.Empty:
            return False
        try:
            work()
        except Exception:  # A fault in one piece of work must not end the session.
            traceback.print_exc()
        return True

    def stop(self) -> None:
        """The work in hand is finished, and the rest is dropped."""
        self._is_stopped = True
        self.post(lambda: None)
