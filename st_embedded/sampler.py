"""Samples the stack of the running process, for a profiler.

It looks from a thread of its own, and not between two slices: those are counted in instructions, so a long
primitive would weigh no more than an addition.
"""

from __future__ import annotations

import gc
import sys
import threading
import time
from types import FrameType
from typing import Any, Final

from st_embedded import interpreter
from st_embedded.code import Code, Context
from st_embedded.objects import Obj, Value
from st_embedded.scheduler import CONTEXT, LIST, SCHEDULER, VARIABLES

Site = tuple[Code, int] | tuple[None, None]

_INNERMOST, _OUTERMOST = 300, 100
"""The frames that are kept of a very deep stack."""
_SHORTEST_PAUSE: Final = 0.005
_PAUSE_PER_COST: Final = 40
_WAITS_ARE_COARSE: Final = sys.platform == "win32"
"""Windows waits whole milliseconds. A slice is shorter, so there most looks fall between two slices."""
_SWITCH_INTERVAL: Final = 0.001 if _WAITS_ARE_COARSE else 0.0001
"""How long the thread asks for the interpreter's lock before it takes it, and so how long it may keep it."""


class Sampler:
    """A node is a site under its caller's node.

    A sample is a node, the microseconds since the last look, those of them that went into garbage collection,
    and 1 if the process was waiting.
    """

    def __init__(self) -> None:
        self._sites: dict[Site, int] = {}
        self._nodes: dict[tuple[int, int], int] = {}
        self._samples: list[int] = []
        self._collecting = self._collection_began = self._sampled = 0.0
        self._thread: threading.Thread | None = None
        self._paused = threading.Event()
        self._usual_switch_interval = sys.getswitchinterval()

    def resume(self, variable: Value, mark: Value, main: Obj | None) -> None:
        """Sample the processes in which `variable` is `mark`; while none of them runs, `main` if it waits."""
        self.pause()
        self._paused.clear()
        gc.callbacks.append(self._time_collection)
        sys.setswitchinterval(_SWITCH_INTERVAL)
        arguments = variable, mark, main, threading.get_ident()
        self._thread = threading.Thread(target=self._sample, args=arguments, daemon=True)
        self._thread.start()

    def pause(self) -> None:
        if self._thread is not None:
            self._paused.set()
            self._thread.join()
            self._thread = None
            gc.callbacks.remove(self._time_collection)
            sys.setswitchinterval(self._usual_switch_interval)

    def tree(self) -> tuple[list[Site], list[int], list[int]]:
        """The sites, then each node's caller and site in one list, then the samples in one list."""
        return [*self._sites], [each for node in self._nodes for each in node], self._samples

    def _time_collection(self, phase: str, _: object) -> None:
        if phase == "start":
            self._collection_began = time.perf_counter()
        else:
            self._collecting += time.perf_counter() - self._collection_began

    def _sample(self, variable: Value, mark: Value, main: Obj | None, thread: int) -> None:
        looked_at, cost, self._collecting = time.perf_counter(), 0.0, 0.0
        while not self._paused.wait(self._pause_after(cost)):
            began, began_working, collecting = time.perf_counter(), time.thread_time(), self._collecting
            process, stack, is_waiting = SCHEDULER.active, [], False
            if process and any(v is variable and m is mark for v, m in process.slots[VARIABLES] or ()):
                stack = _running_stack(thread)
                if not stack:  # It is between two slices. The next look stands for this time too.
                    continue
            elif main is not None and type(main.slots[LIST]) is Obj:
                stack, is_waiting = _callers(main.slots[CONTEXT]), True
            if stack:
                times = began - looked_at, 0 if is_waiting else min(collecting, began - looked_at)
                self._samples += [self._node_of(stack), *(int(e * 1e6) for e in times), int(is_waiting)]
            self._sampled += began - looked_at
            # On Windows the thread's clock moves in steps of 16 ms, and so it alone could claim far too much.
            cost = min(time.thread_time() - began_working, time.perf_counter() - began)
            cost -= self._collecting - collecting
            looked_at, self._collecting = time.perf_counter(), 0.0

    def _pause_after(self, cost: float) -> float:
        """Looking takes little of the time, and a long profile or a large tree grows ever more slowly."""
        for_size = (len(self._nodes) / 15_000) ** 2 / 1000
        return max(_SHORTEST_PAUSE, min(cost * _PAUSE_PER_COST, 1), self._sampled / 2000, for_size)

    def _node_of(self, stack: list[Site]) -> int:
        if len(stack) > _INNERMOST + _OUTERMOST:
            stack = [*stack[:_INNERMOST], (None, None), *stack[-_OUTERMOST:]]
        sites, nodes, node = self._sites, self._nodes, -1
        for site in reversed(stack):
            node = nodes.setdefault((node, sites.setdefault(site, len(sites))), len(nodes))
        return node


def _running_stack(thread: int) -> list[Site]:
    """The instruction loop keeps its context and pc in local variables."""
    if _WAITS_ARE_COARSE and (stopped := SCHEDULER.between_slices) is not None:
        return [(stopped.code, stopped.pc or 0), *_callers(stopped.sender)]
    local = _variables_of_loop(thread)
    context, pc, last = (local.get(name) for name in ("context", "pc", "instruction"))
    code = getattr(context, "code", None)
    if code is None or pc is None or code.instructions is not local["instructions"]:
        return []
    if pc and (code.instructions[pc - 1] is last or any(last is e for e in code.instructions[pc - 1][4:5])):
        pc -= 1  # It has not jumped, and may still be in that instruction's primitive.
    return [(code, min(pc, len(code.instructions) - 1)), *_callers(getattr(context, "sender", None))]


def _variables_of_loop(thread: int) -> dict[str, Any]:
    """Python 3.11 may collect garbage as it makes a frame's object, and crashes if the frame ends then."""
    gc.disable()
    try:
        frame: FrameType | None = sys._current_frames()[thread]
        while frame is not None and frame.f_code is not interpreter.run.__code__:
            frame = frame.f_back
        return dict(frame.f_locals) if frame else {}
    finally:
        gc.enable()


def _callers(context: Context | None) -> list[Site]:
    """Innermost first."""
    return [(each.code, max((each.pc or 0) - 1, 0)) for each in context.stack()] if context else []
