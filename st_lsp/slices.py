"""Runs long work a few milliseconds at a time, with the other requests in between.

The work is a plain function that passes checkpoints (`st_analysis.pacing`). It has a thread only so that it
can be paused at any depth: the event loop waits during each slice, so the two never run at once and share
their data without locks. The work must not use asyncio.
"""

import asyncio
import contextlib
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from functools import cached_property
from time import perf_counter
from types import FrameType
from typing import Generic, TypeVar

from st_analysis.index.memory import collector_paused, pause_collector
from st_analysis.pacing import paced_by

T = TypeVar("T")

_SLICE_SECONDS = 0.002
_BRIEF_SECONDS = 0.012
_BACKGROUND_SLICE_SECONDS = 0.001
_MAX_COLLECTOR_DELAY_SECONDS = 5
_FREE_TURNS = 10  # of the event loop after a slice; a request takes about five from its arrival to its answer

_next_slice = asyncio.Lock()
"""Long jobs queue here, so that a new request waits for one slice and not for one of each job."""


async def in_slices(work: Callable[[], T], state: Callable[[], object] = lambda: None) -> T:
    """Whenever `state` has changed after a pause, the work ends at its checkpoint and starts again.

    Cancelling ends it there too. The first slice runs at once, so short work never yields.
    """
    job, began_with = _Job(work), state()
    resume_collector = (
        pause_collector()
    )  # a collection cannot be sliced, and goes through all that the work holds
    job.run_slice()
    if job.is_over:
        resume_collector()
        return job.take_result()
    try:
        while not job.is_over:
            async with _next_slice:
                await _let_requests_pass()
                if (now := state()) != began_with:
                    job.abandon()
                    job, began_with = _Job(work), now
                job.run_slice()
    finally:
        job.abandon()
        _call_once_result_is_dropped(resume_collector)
    return job.take_result()


async def briefly(work: Callable[[], T], state: Callable[[], object] = lambda: None) -> T:
    """For work that nearly always takes a few milliseconds, to which turns with a thread would add as many.

    It runs on the event loop. If it proves long, it ends at its checkpoint and starts again `in_slices`.
    """
    deadline = perf_counter() + _BRIEF_SECONDS

    def end_if_late() -> None:
        if perf_counter() > deadline:
            raise _Abandoned

    with contextlib.suppress(_Abandoned), collector_paused(), paced_by(end_if_late):
        return work()
    return await in_slices(work, state)


async def in_background(steps: Iterator[object]) -> None:
    """For work that nobody waits for, and that pauses by yielding. The collector stays on."""
    while True:
        async with _next_slice:
            await _let_requests_pass()
            deadline = perf_counter() + _BACKGROUND_SLICE_SECONDS
            if not any(perf_counter() > deadline for _ in steps):
                return


async def _let_requests_pass() -> None:
    for _ in range(_FREE_TURNS):
        await asyncio.sleep(0)


def _call_once_result_is_dropped(action: Callable[[], None]) -> None:
    """That is when the request has been answered. Other tasks may never end."""
    if task := asyncio.current_task():
        task.add_done_callback(lambda _: action())
    asyncio.get_running_loop().call_later(_MAX_COLLECTOR_DELAY_SECONDS, action)


class _Abandoned(BaseException):
    """No `Exception`, so that the work does not catch it."""


class _Thread:
    """Takes turns with the event loop.

    It serves one job after another, since a new thread is slow to start.
    """

    def __init__(self) -> None:
        self.body: Callable[[], None] | None = None
        self._may_run, self._has_paused = threading.Lock(), threading.Lock()
        self._may_run.acquire()
        self._has_paused.acquire()
        threading.Thread(target=self._serve, name="slices", daemon=True).start()

    def run_until_paused(self) -> None:
        self._may_run.release()
        self._has_paused.acquire()

    def pause(self) -> None:
        self._has_paused.release()
        self._may_run.acquire()

    def _serve(self) -> None:
        self._may_run.acquire()
        while True:
            assert self.body is not None
            self.body()
            self.body = None
            _idle_threads.append(self)
            self.pause()


_idle_threads: list[_Thread] = []


class _Job(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self.is_over = False
        self._is_abandoned = False
        self._deadline = 0.0
        self._results: list[T] = []
        self._errors: list[BaseException] = []
        self._thread = _idle_threads.pop() if _idle_threads else _Thread()
        self._thread.body = lambda: self._run(work)

    def run_slice(self) -> None:
        self._thread.run_until_paused()

    def abandon(self) -> None:
        if not self.is_over:
            self._is_abandoned = True
            self.run_slice()

    def take_result(self) -> T:
        if self._errors:
            raise self._errors.pop()
        return self._results.pop()

    def _run(self, work: Callable[[], T]) -> None:
        self._deadline = perf_counter() + _SLICE_SECONDS
        try:
            with paced_by(self._checkpoint):
                self._results.append(work())
        except _Abandoned:
            pass
        except BaseException as error:
            traceback.clear_frames(error.__traceback__)  # else they are freed only by a collection
            self._errors.append(error)
        self.is_over = True

    def _checkpoint(self) -> None:
        if perf_counter() > self._deadline and not self._is_abandoned and not _is_in_cached_property():
            self._thread.pause()
            if self._is_abandoned:
                raise _Abandoned
            self._deadline = perf_counter() + _SLICE_SECONDS


def _is_in_cached_property() -> bool:
    """Python 3.11 holds a lock there for all instances, for which the event loop could wait for ever."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code is not cached_property.__get__.__code__:
        frame = frame.f_back
    return frame is not None
