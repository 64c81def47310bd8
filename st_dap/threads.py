"""Shows the image's sessions as threads, and what happens to them as events."""

import threading

from st_dap.breakpoints import Breakpoints
from st_dap.console import Console
from st_dap.conversation import Conversation
from st_dap.ids import number_of
from st_dap.protocol import ContinuedEvent, StoppedEvent, Thread, ThreadEvent
from st_ops.data import Session, Stop
from st_ops.debugging.sessions import list_sessions
from st_ops.image import Image
from st_ops.running.events import SHELL, Output
from st_ops.running.stops import cause_of, is_exception

_DESCRIPTIONS = {
    "exception": "Paused on an unhandled error",
    "assertion": "Paused on a failed assertion",
    "halt": "Paused on halt",
    "warning": "Paused on a warning",
    "signal": "Paused on a signalled exception",
    "timeout": "Paused on a timeout",
    "recursion": "Paused on endless recursion",
    "memory": "Paused on runaway allocation",
}


class Threads:
    """The sessions of `owner` or, with `sees_everything`, of everyone.

    `launched` is the run whose end ends the debug session. `moving` holds the threads that this client set
    going and that have not come to rest. `all` may be called off the lane, which is why there is a lock.
    """

    def __init__(
        self,
        image: Image,
        conversation: Conversation,
        console: Console,
        breakpoints: Breakpoints,
        *,
        owner: str,
        sees_everything: bool,
    ) -> None:
        self.launched: str | None = None
        self.moving: set[str] = set()
        self._image = image
        self._emit = conversation.emit
        self._emit_at_once = conversation.emit_at_once
        self._console = console
        self._breakpoints = breakpoints
        self._owner = owner
        self._sees_everything = sees_everything
        self._lock = threading.RLock()
        self._known: dict[str, Session] = {}
        self._repeated: set[str] = set()
        self._replaced_runs: set[str] = set()

    def all(self) -> list[Thread]:
        with self._lock:
            found = list_sessions(self._image, forked=self._owner != SHELL)
            sessions = {each.id: each for each in found if self._is_mine(each)}
            launched = self.launched
            for each in sessions.values():
                if each.id != each.run == launched and each.state == "running" and each.id not in self._known:
                    self._known[each.id] = each  # So that the client hears of its end.
                    self._emit("thread", ThreadEvent("started", number_of(each.id)))
            if launched in self._known:  # It stands for its forked processes, so that they can be paused.
                sessions.setdefault(launched, self._known[launched])
        return [Thread(number_of(each.id), f"{each.name} ({each.id})") for each in sessions.values()]

    def suspended(self) -> list[str]:
        with self._lock:
            return [id for id, session in self._known.items() if session.state == "suspended"]

    def shows(self, session: Session) -> bool:
        """When attached, a shell's evaluation is no thread unless it stops."""
        with self._lock:
            is_known = session.id in self._known or session.id in self.moving
        return self._is_mine(session) and (is_known or session.state == "suspended" or bool(session.stop))

    def shows_output(self, output: Output) -> bool:
        with self._lock:
            return output.owner == self._owner or any(each.run == output.run for each in self._known.values())

    def remember_all(self) -> None:
        """Know the image's threads without announcing them, for a client that has seen them before."""
        with self._lock:
            self._known = {each.id: each for each in list_sessions(self._image)}

    def adopt_suspended(self, focus: str | None) -> None:
        sessions = [each for each in list_sessions(self._image) if each.state == "suspended"]
        sessions.sort(key=lambda each: each.id == focus)
        with self._lock:
            for each in sessions:
                if each.id not in self._known:
                    self.changed(each, keep_focus=each is not sessions[-1])

    def changed(self, session: Session, *, keep_focus: bool = False) -> None:
        """One that has ended stays a thread until `forget`."""
        thread = number_of(session.id)
        with self._lock:
            is_new = session.id not in self._known
            self._known[session.id] = session
        if is_new:
            self._emit("thread", ThreadEvent("started", thread))
        # A repeated stop may have crossed the client's request to go on, and then outweighs its response.
        is_unexpected = session.id not in self.moving or session.id in self._repeated
        self._repeated.discard(session.id)
        if session.state == "running" and not is_new and is_unexpected:
            self._emit("continued", ContinuedEvent(thread, all_threads_continued=False))
        elif session.state == "suspended" and session.stop is not None:
            self.moving -= {session.id, session.run}
            if session.stop.breakpoints and session.stop.message and not is_exception(session.stop):
                self._console.say(session.stop.message, "stderr")
            elif session.stop.moment is not None and session.stop.message:
                self._console.say(session.stop.message)
            self._stopped(thread, session.stop, keep_focus=keep_focus)

    def repeat_stops(self) -> None:
        """Makes a client fetch the stacks again, and leaves its focus where it is."""
        with self._lock:
            resting = [each for each in self._known.values() if each.id not in self.moving]
        for each in resting:
            if each.state == "suspended" and each.stop is not None:
                self._repeated.add(each.id)
                self._stopped(number_of(each.id), each.stop, keep_focus=True)

    def forget(self, id: str) -> None:
        self.moving.discard(id)
        with self._lock:
            if self._known.pop(id, None) is not None:
                self._emit("thread", ThreadEvent("exited", number_of(id)))

    def forget_run(self, run: str) -> None:
        """The image may notice the end of a run before that of each of its processes."""
        with self._lock:
            for id in [id for id, each in self._known.items() if each.run == run and id != run]:
                self.forget(id)
            self.forget(run)

    def replace_run(self, run: str) -> None:
        """Its threads exit now, and the events that are still on their way from it are not shown."""
        with self._lock:
            self._replaced_runs.add(run)
            for id in self.suspended():
                if self._known[id].run == run:
                    self.withdraw_stop(id)
            self.forget_run(run)

    def withdraw_stop(self, id: str) -> None:
        """For a stopped thread that the request in hand replaces.

        nvim-dap would take it for stopped still, and so resume the new thread at its stop. VS Code would
        go on showing the old stop's reason; it drops a `continued` unless a response parts it from `exited`.
        """
        self._emit_at_once("continued", ContinuedEvent(number_of(id), all_threads_continued=False))

    def _is_mine(self, session: Session) -> bool:
        if session.run in self._replaced_runs:
            return False
        return self._sees_everything or session.owner == self._owner

    def _stopped(self, thread: int, stop: Stop, *, keep_focus: bool) -> None:
        event = StoppedEvent(
            reason=self._reason(stop),
            thread_id=thread,
            all_threads_stopped=False,
            description=_DESCRIPTIONS.get(stop.reason) if stop.moment is None else "Paused in the past",
            text=cause_of(stop).headline or None,
            hit_breakpoint_ids=self._breakpoints.own_ids(stop.breakpoints),
            preserve_focus_hint=keep_focus,
        )
        self._emit("stopped", event)

    def _reason(self, stop: Stop) -> str:
        if is_exception(stop):
            return "exception"
        if stop.reason == "breakpoint":
            return self._breakpoints.stop_reason(stop.breakpoints)
        return "pause" if stop.reason == "timeout" else stop.reason
