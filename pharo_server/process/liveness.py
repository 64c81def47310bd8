"""Whether an image's process is there, and whether its silence means that it hangs."""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import psutil

from pharo_server.errors import Unreachable
from pharo_server.process.limits import HANG_SECONDS

HANG_CAUSES = "as in one long primitive or a loop at top priority"
_WAITING_FACTOR = 15
"""How many times longer an image may be silent while it waits, as in a call into C, or writes a snapshot."""
_BUSY_SHARE = 0.1


class ProcessEntry(Protocol):
    """What a port file says about the image's process."""

    pid: int
    started: float
    attached: bool


def process_for(entry: ProcessEntry | None) -> psutil.Process | None:
    """The entry may be stale, and its pid someone else's by now."""
    if entry is None or entry.attached:
        return None
    try:
        process = psutil.Process(entry.pid)
        if abs(process.create_time() - entry.started) < 2 and process.status() != psutil.STATUS_ZOMBIE:
            return process
    except (psutil.Error, ValueError, OverflowError):
        pass
    return None


class Silence:
    """One stretch of time in which an image has not answered a ping."""

    def __init__(
        self, entry: ProcessEntry, folder: Path, on_hung: Callable[[], None], advice: Callable[[], str]
    ) -> None:
        """`folder` is the instance's, where the image writes its snapshots."""
        self._entry = entry
        self._folder = folder
        self._on_hung = on_hung
        self._advice = advice
        self._limit = HANG_SECONDS.value()
        self._seconds = self._busy_seconds = 0.0
        self._cpu: float | None = None
        self._looked = time.monotonic()

    def check(self, seconds: float) -> None:
        """Another `seconds` have passed. They are counted, not read off a clock: the machine may sleep."""
        self._seconds += seconds
        if not self._entry.attached:
            process = process_for(self._entry)
            if process is None:
                raise Unreachable("The image is gone, and something else has its port. Run `stlive start`.")
            if self._is_busy(process) and not any(self._folder.glob("*/*.partial")):
                self._busy_seconds += seconds
        if self._busy_seconds >= self._limit or self._seconds >= self._limit * _WAITING_FACTOR:
            raise self._verdict()

    def _is_busy(self, process: psutil.Process) -> bool:
        before, since = self._cpu, self._looked
        with contextlib.suppress(psutil.Error):
            self._cpu, self._looked = sum(process.cpu_times()[:2]), time.monotonic()
        if before is None or self._cpu is None:
            return False
        return self._cpu - before > _BUSY_SHARE * (self._looked - since)

    def _verdict(self) -> Unreachable:
        silent = f"The image has not answered for {self._seconds:.0f} seconds"
        if self._entry.attached:
            return Unreachable(f"{silent}. Interrupt it in its own window.", "hung")
        with contextlib.suppress(OSError):  # The next request then has to notice for itself.
            self._on_hung()
        return Unreachable(f"{silent}, {HANG_CAUSES}. {self._advice()}", "hung")
