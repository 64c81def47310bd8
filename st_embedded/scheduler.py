"""Green threads. The highest priority runs; one that is preempted goes behind its equals, as on Pharo."""

from __future__ import annotations

import math
import selectors
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from st_embedded.code import Context
from st_embedded.dispatch import send
from st_embedded.instructions import COUNT, JUMP
from st_embedded.interpreter import Attention
from st_embedded.memory import MEMORY
from st_embedded.objects import Obj, Value
from st_embedded.tracing import Tracing, run_as
from st_embedded.write_watch import run_watching

# The first slots of Process and of Semaphore.
CONTEXT: Final = 0
PRIORITY: Final = 1
LIST: Final = 2
TICKET: Final = 3
VARIABLES: Final = 4
SIGNALS: Final = 0
WAITING: Final = 1

_SLICE: Final = 3000
"""Instructions between two looks at timers and sockets: about a millisecond."""
_LONGEST_SLEEP: Final = 3600
_SLICES_BETWEEN_MEMORY_CHECKS: Final = 200


def _may_be_preempted(context: Context) -> bool:
    """As on Pharo, only on entry and at the end of a loop: code counts on `n := n + 1` being atomic."""
    op, *operands = context.code.instruction_at(context.pc)
    return bool(context.pc == 0 or op == COUNT or (op == JUMP and operands[0] <= context.pc))


class Scheduler:
    def __init__(self) -> None:
        self.active: Any = None
        self.between_slices: Context | None = None
        """Where the active process stands while timers and sockets are looked at."""
        self._must_leave = False
        self._slices = 0
        self._ready: dict[int, list[Obj]] = {}
        self._deadlines: dict[Obj, float] = {}
        self._selector = selectors.DefaultSelector()
        self._watched: dict[Any, dict[int, Obj]] = {}

    # Processes and semaphores

    def resume(self, process: Obj) -> None:
        priority = process.slots[PRIORITY]
        process.slots[LIST] = queue = self._ready.setdefault(priority, [])
        queue.append(process)
        if self.active is not None and priority > self.active.slots[PRIORITY]:
            Attention.wanted = True

    def suspend(self, process: Obj) -> Value:
        """Answers the run queue or semaphore that it was on."""
        holder = process.slots[LIST]
        if holder is not None:
            (holder if type(holder) is list else holder.slots[WAITING]).remove(process)
            process.slots[LIST] = None
            self._deadlines.pop(process, None)
        if process is self.active:
            self._must_leave = Attention.wanted = True
        return holder

    def yield_to_equals(self) -> None:
        self.suspend(self.active)
        self.resume(self.active)

    def has_ready_above(self, priority: int) -> bool:
        return any(queue for each, queue in self._ready.items() if each > priority)

    def wait(self, semaphore: Obj, ticket: list[Value] | None, deadline: float | None) -> None:
        """The ticket is marked when the process gets a signal, and not when its wait ends otherwise."""
        process = self.active
        if semaphore.slots[SIGNALS] > 0:
            semaphore.slots[SIGNALS] -= 1
            if ticket:
                ticket[0] = True
            return
        semaphore.slots[WAITING].append(process)
        process.slots[LIST], process.slots[TICKET] = semaphore, ticket
        if deadline is not None:
            self._deadlines[process] = deadline
        self._must_leave = Attention.wanted = True

    def signal(self, semaphore: Obj) -> None:
        if semaphore.slots[WAITING]:
            process = semaphore.slots[WAITING].pop(0)
            if process.slots[TICKET]:
                process.slots[TICKET][0] = True
            self._deadlines.pop(process, None)
            self.resume(process)
        else:
            semaphore.slots[SIGNALS] += 1

    # Events

    def signal_when_ready(self, file: Any, event: int, semaphore: Obj) -> None:
        """Signals once. `event` is `selectors.EVENT_READ` or `EVENT_WRITE`."""
        self._watch(file, {**self._watched.get(file, {}), event: semaphore})

    def forget(self, file: Any) -> None:
        """Call before closing: whoever waits on it wakes up."""
        for semaphore in self._watched.get(file, {}).values():
            self.signal(semaphore)
        self._watch(file, {})

    def _watch(self, file: Any, semaphores: dict[int, Obj]) -> None:
        if self._watched.pop(file, None):
            self._selector.unregister(file)
        if semaphores:
            self._selector.register(file, sum(semaphores))
            self._watched[file] = semaphores

    def _poll(self, timeout: float) -> bool:
        """Answers whether anything happened."""
        happened = False
        if self._watched:
            for key, events in self._selector.select(timeout):
                semaphores = self._watched[key.fileobj]
                self._watch(
                    key.fileobj, {event: each for event, each in semaphores.items() if not event & events}
                )
                for event, semaphore in semaphores.items():
                    if event & events:
                        self.signal(semaphore)
                happened = True
        elif timeout:
            time.sleep(timeout)
        if self._deadlines and min(self._deadlines.values()) <= (now := time.monotonic()):
            for process, deadline in sorted(self._deadlines.items(), key=lambda each: each[1]):
                if deadline <= now:
                    self.suspend(process)
                    self.resume(process)
            happened = True
        return happened

    # Running

    def run(self, until: Obj | None = None) -> None:
        """Run while any process can or may yet; or only until the process `until` has ended."""
        while until is None or until.slots[CONTEXT] is not None:
            process = self._next_process()
            if process is None:
                return
            context, process.slots[CONTEXT] = process.slots[CONTEXT], None
            if type(context) is Context and context.pc is not None:
                self.active, self._must_leave = process, False
                context = self._run_active(context)
                self.active = None
                process.slots[CONTEXT] = None if context.pc is None else context
            self._poll(0)

    def _run_active(self, context: Context) -> Context:
        while True:
            Attention.wanted = False
            context = self._run(context, _SLICE)
            while not Attention.wanted and not _may_be_preempted(context):
                context = self._run(context, 1)
            if self._must_leave:
                return context
            self._slices += 1
            if self._slices % _SLICES_BETWEEN_MEMORY_CHECKS == 0 and MEMORY.has_too_many_objects():
                context = send(context, "outOfMemory", context)
            self.between_slices = context
            happened = self._poll(0)
            self.between_slices = None
            if happened or Attention.wanted:
                self.yield_to_equals()
                return context

    def _run(self, context: Context, count: int) -> Context:
        if Tracing.recorder is None:
            return run_watching(context, count)
        role = variable_value(self.active, Tracing.role_key)
        return run_as(self.active, role, self.active.slots[PRIORITY], context, count)

    def _next_process(self) -> Obj | None:
        while True:
            priority = max((each for each, queue in self._ready.items() if queue), default=None)
            if priority is not None:
                process = self._ready[priority].pop(0)
                process.slots[LIST] = None
                return process
            if not self._deadlines and not self._watched:
                return None
            soonest = min(self._deadlines.values(), default=math.inf)
            self._poll(min(max(soonest - time.monotonic(), 0), _LONGEST_SLEEP))


SCHEDULER: Final = Scheduler()


def variable_value(process: Obj, variable: Value) -> Value:
    for pair in process.slots[VARIABLES] or ():
        if pair[0] is variable:
            return pair[1]
    return None


def set_variable_value(process: Obj, variable: Value, value: Value) -> None:
    others = [pair for pair in process.slots[VARIABLES] or () if pair[0] is not variable]
    process.slots[VARIABLES] = others if value is None else [*others, [variable, value]]


@contextmanager
def as_users_code() -> Iterator[None]:
    """What a debugger executes for the active process counts as that process's own doing."""
    process, key = SCHEDULER.active, Tracing.role_key
    role = variable_value(process, key)
    set_variable_value(process, key, None)
    try:
        yield
    finally:
        set_variable_value(process, key, role)
