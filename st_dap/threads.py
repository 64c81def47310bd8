"""Shows the image's sessions as threads, and what happens to them as events."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pharo_server.wire.messages.runs import DescribeSession, Output, RunEnded, Session, Sessions, Stop
from st_dap.protocol import ContinuedEvent, ExitedEvent, OutputEvent, Place, StoppedEvent, Thread, ThreadEvent
from st_source.positions import with_line_ends

if TYPE_CHECKING:
    from st_dap.debuggee import Debuggee

EXCEPTION_REASONS = {"exception", "assertion", "halt", "warning", "signal"}
_DESCRIPTIONS = {
    "exception": "Paused on an unhandled error",
    "assertion": "Paused on a failed assertion",
    "halt": "Paused on halt",
    "warning": "Paused on a warning",
    "signal": "Paused on a signalled exception",
    "timeout": "Paused on a timeout",
    "reshaped": "Paused because the slots of a class that it runs have changed",
    "recursion": "Paused on endless recursion",
    "memory": "Paused on runaway allocation",
}


def number_of(id: str) -> int:
    """DAP's ids are numbers: the last part of the image's `dbg-…` or `obj-…`."""
    return int(id.rpartition("-")[2])


def summary_of(stop: Stop) -> str:
    if stop.reason == "recursion":
        return "Endless recursion: " + (" -> ".join(stop.cycle) or "the stack is too deep")
    if stop.reason == "memory":
        return "OutOfMemory: The image has grown beyond STLIVE_MEMORY_MB."
    if stop.type is None:
        return stop.message or {"timeout": "It took too long.", "pause": "It was interrupted."}.get(
            stop.reason, ""
        )
    return stop.type if stop.message in (None, "", stop.type) else f"{stop.type}: {stop.message}"


class Threads:
    """`run` is the launched run, whose end ends the debug session. `moving` holds the threads that this
    client set going and that have not come to rest."""

    def __init__(self, debuggee: Debuggee) -> None:
        self._debuggee = debuggee
        self._known: dict[str, Session] = {}
        self.run: str | None = None
        self.moving: set[str] = set()

    def all(self) -> list[Thread]:
        found = self._debuggee.client.call(Sessions(forked=not self._debuggee.is_shell))
        sessions = {each.id: each for each in found if self._is_mine(each.owner)}
        for each in sessions.values():
            is_forked = each.id != each.run and each.run == self.run and each.state == "running"
            if is_forked and each.id not in self._known:  # So that the client hears of its end.
                self._known[each.id] = each
                self._debuggee.emit("thread", ThreadEvent("started", number_of(each.id)))
        if self.run in self._known:  # It stands for its forked processes, so that they can be paused.
            sessions.setdefault(self.run, self._known[self.run])
        return [Thread(number_of(each.id), f"{each.name} ({each.id})") for each in sessions.values()]

    def describe(self, id: str) -> Session:
        return self._debuggee.client.call(DescribeSession(id))

    def suspended(self) -> list[str]:
        return [id for id, session in self._known.items() if session.state == "suspended"]

    def remember_all(self) -> None:
        """Know the image's threads without announcing them, for a client that has seen them before."""
        self._known = {each.id: each for each in self._debuggee.client.call(Sessions())}

    def adopt_suspended(self, focus: str | None) -> None:
        sessions = [each for each in self._debuggee.client.call(Sessions()) if each.state == "suspended"]
        sessions.sort(key=lambda each: each.id == focus)
        for each in sessions:
            if each.id not in self._known:
                self.changed(each, keep_focus=each is not sessions[-1])

    def changed(self, session: Session, keep_focus: bool = False) -> None:
        before = self._known.get(session.id)
        # When attached, a shell's evaluation is no thread unless it stops.
        is_wanted = before is not None or session.state == "suspended" or session.id in self.moving
        if not self._is_mine(session.owner) or not (is_wanted or session.stop):
            return
        thread = number_of(session.id)
        self._known[session.id] = session
        if before is None:
            self._debuggee.emit("thread", ThreadEvent("started", thread))
        if session.state == "running":
            if before is not None and session.id not in self.moving:
                self._debuggee.emit("continued", ContinuedEvent(thread, False))
            return
        if session.state == "ended":
            self._ended(session)
        elif session.stop is not None:
            self.moving.discard(session.id)
            self.moving.discard(session.run)
            self._stopped(thread, session.stop, keep_focus)

    def output(self, event: Output) -> None:
        if event.owner == self._debuggee.owner or any(each.run == event.run for each in self._known.values()):
            text = with_line_ends(event.text, "\n")
            if event.category == "transcript":
                self._debuggee.emit("output", OutputEvent("stdout", text))
            else:
                self._debuggee.emit(
                    "output", OutputEvent("console" if event.category == "log" else "stderr", text)
                )

    def run_ended(self, event: RunEnded) -> None:
        # The image may notice the end of the run before that of each of its processes.
        for id in [id for id, each in self._known.items() if each.run == event.run and id != event.run]:
            self._forget(id)
        self._forget(event.run)
        if event.run == self.run:
            self.run = None
            self._debuggee.emit("exited", ExitedEvent(int(event.failed)))
            self._debuggee.emit("terminated")

    def _is_mine(self, owner: str) -> bool:
        return self._debuggee.sees_everything or owner == self._debuggee.owner

    def _stopped(self, thread: int, stop: Stop, keep_focus: bool) -> None:
        breakpoints = self._debuggee.breakpoints
        reason = stop.reason
        if reason in EXCEPTION_REASONS or reason in ("recursion", "memory"):
            reason = "exception"
        elif reason == "breakpoint":
            reason = breakpoints.stop_reason(stop.breakpoints)
        if stop.breakpoints and stop.message:
            self._debuggee.say(stop.message, "stderr")
        event = StoppedEvent(
            reason="pause" if reason in ("timeout", "reshaped") else reason,
            thread_id=thread,
            all_threads_stopped=False,
            description=_DESCRIPTIONS.get(stop.reason),
            text=summary_of(stop) or None,
            hit_breakpoint_ids=breakpoints.own_ids(stop.breakpoints),
            preserve_focus_hint=keep_focus,
        )
        self._debuggee.emit("stopped", event)

    def _ended(self, session: Session) -> None:
        if session.value is not None:
            self._debuggee.emit(
                "output", OutputEvent("stdout", with_line_ends(session.value.print, "\n") + "\n")
            )
        elif session.stop is not None:
            frame = session.stop.first_application_frame
            text = summary_of(session.stop) + (f"\n  in {frame.label}\n" if frame else "\n")
            place = self._debuggee.places.of(frame.code, frame.start, frame.stop) if frame else Place()
            event = OutputEvent("stderr", text, source=place.source, line=place.line, column=place.column)
            self._debuggee.emit("output", event)
        if session.id != self.run:
            self._forget(session.id)

    def _forget(self, id: str) -> None:
        self.moving.discard(id)
        if self._known.pop(id, None) is not None:
            self._debuggee.emit("thread", ThreadEvent("exited", number_of(id)))
