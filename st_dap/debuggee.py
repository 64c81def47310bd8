"""The image that one conversation debugs, and the files that it keeps in step with it."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeVar

from pharo_server.errors import StliveError
from pharo_server.process.instance import Instance
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Event, Info
from pharo_server.wire.messages.breakpoints import BreakpointChanged
from pharo_server.wire.messages.debugger import RestartFrame, StaleFrames
from pharo_server.wire.messages.runs import (
    Execution,
    Frame,
    Output,
    Own,
    Rerun,
    RunEnded,
    SessionChanged,
    Terminate,
)
from pharo_server.wire.messages.sync import Loaded
from st_dap.places import Places, Spelling
from st_dap.protocol import ContinuedEvent, Executed, InvalidatedEvent, OutputEvent
from st_dap.settings import Attach, Launch, Target
from st_dap.threads import Threads, number_of
from st_sync.loading.syncer import Syncer
from st_sync.locating.locations import Locator
from st_sync.model.report import Problem, SyncReport

if TYPE_CHECKING:
    from st_dap.adapter import Adapter
    from st_sync.loading.watcher import Watcher

E = TypeVar("E", bound=Event)
_MOST_NAMED = 8


class Debuggee:
    """With `as_shell`, runs and breakpoints are the shell's, and outlast this connection."""

    def __init__(
        self, adapter: Adapter, instance: Instance, client: Client, target: Target, as_shell: bool = False
    ) -> None:
        self.project = instance.project
        self.client = client
        self.target = target
        self.emit = adapter.emit
        self.breakpoints = adapter.breakpoints
        self.info = client.call(Info())
        self.is_shell = as_shell
        self.sees_everything = as_shell or not isinstance(target, Launch)
        self.owner = "shell" if as_shell else client.call(Own(attached=self.sees_everything))
        self.threads = Threads(self)
        self.locator = Locator(self.project, client)
        spelling = Spelling(adapter.traits)
        self.places = Places(spelling, self.locator, self.project, spelling.path_from(target.cwd))
        self._adapter = adapter
        self._syncer = Syncer(self.project, client)
        self._watcher: Watcher | None = None
        self._problems: list[Problem] = []
        self._stale: set[str] = set()
        self._listen(SessionChanged, lambda event: self.threads.changed(event.session))
        self._listen(Output, self.threads.output)
        self._listen(RunEnded, self.threads.run_ended)
        self._listen(BreakpointChanged, lambda event: self.breakpoints.changed(self, event.breakpoint))
        client.on_close(partial(adapter.post, self._lost))

    @property
    def ignores_breakpoints(self) -> bool:
        return isinstance(self.target, Launch) and self.target.no_debug

    def session(self, thread_id: int) -> str:
        return f"dbg-{self.info.epoch}-{thread_id}"

    def ref(self, number: int) -> str:
        return f"obj-{self.info.epoch}-{number}"

    def say(self, text: str, category: Literal["console", "stderr"] = "console") -> None:
        self.emit("output", OutputEvent(category, text + "\n"))

    def execute(self, request: Execution, announce: bool = False) -> Executed:
        """Set a thread going. `announce` is for requests after which a client does not expect it to run."""
        request.wait = False
        request.print_limit = 10_000
        outcome = self.client.call(request)
        self.threads.moving.add(outcome.session.id)
        thread = number_of(outcome.session.id)
        if announce:
            self.emit("continued", ContinuedEvent(thread, all_threads_continued=False))
        return Executed(outcome.mode, thread, all_threads_continued=False)

    def rerun(self, session: str) -> Executed:
        self.sync(repeat_problems=True)
        old_run = self.threads.describe(session).run
        started = self.execute(Rerun(session))
        new_run = self.session(started.thread_id)
        if self.threads.run == old_run:
            self.threads.run = new_run
        if isinstance(self.target, Attach) and self.target.session == session:
            self.target.session = new_run
        self.say("Rerun, from the start")
        return started

    def sync(self, repeat_problems: bool = False) -> None:
        """Bring the image up to the files now: the watcher may be a moment behind a save.

        Whoever asks to run the new code is told again of what kept the old code in place.
        """
        if repeat_problems:
            self._problems = []
        self.report_problems(self._syncer.sync())

    def watch(self) -> None:
        from st_sync.loading.watcher import Watcher

        post = self._adapter.post
        self._listen(Loaded, self._loaded)
        self._watcher = Watcher(
            self._syncer,
            on_report=lambda report: post(partial(self.report_problems, report)),
            on_files=lambda: post(partial(self.breakpoints.refresh, self)),
        )
        self._watcher.start()

    def report_problems(self, report: SyncReport) -> None:
        for problem in report.errors:
            if problem not in self._problems:
                self.say(f"{problem.path}:{problem.line}:{problem.column}: {problem.message}", "stderr")
        self._problems = report.errors

    def end_run(self) -> None:
        """End the launched run without ending the debug session."""
        run, self.threads.run = self.threads.run, None
        if run is not None:
            with contextlib.suppress(StliveError):  # It may have ended by itself.
                self.client.call(Terminate(run, whole_run=True))

    def close(self) -> None:
        if self._watcher is not None:
            self._watcher.stop()
        if not self.is_shell:
            self.end_run()
        self.client.close()

    def _listen(self, kind: type[E], handler: Callable[[E], None]) -> None:
        self.client.listen(kind, lambda event: self._adapter.post(partial(handler, event)))

    def _loaded(self, event: Loaded) -> None:
        """Whichever client's watcher compiled the save."""
        for outcome in ("compiled", "removed"):
            labels = [each.key for each in event.results if each.outcome == outcome]
            if labels:
                named = ", ".join(labels) if len(labels) <= _MOST_NAMED else f"{len(labels)} definitions"
                self.say(f"{outcome.capitalize()} {named}")
        suspended = self.threads.suspended()
        if not suspended:
            return
        stale = [each for each in self.client.call(StaleFrames()) if each.session in suspended]
        fresh = [each for each in stale if each.frame.ref not in self._stale]
        self._stale = {each.frame.ref for each in stale}
        if self.target.restart_frame_on_save:
            for frame in {each.session: each.frame for each in fresh}.values():  # the lowest of each thread
                self._restart(frame)
        elif self._adapter.traits.supports_invalidated_event:
            self.emit("invalidated", InvalidatedEvent(["stacks"]))

    def _restart(self, frame: Frame) -> None:
        self.client.call(RestartFrame(frame.ref, wait=False))
        self.say(f"Restarted {frame.label.removeprefix('[] in ')} on its new code")

    def _lost(self) -> None:
        self.threads.moving.clear()
        if self._adapter.connected is self and not self._adapter.is_over:
            self.say(f"{self.client.failure} Its log is under {self.project.state}.", "stderr")
            self.emit("terminated")
