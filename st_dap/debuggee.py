"""The image that one DAP session debugs: the parts that show it, and how its events reach them."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from pharo_server.errors import StliveError
from st_dap import ids
from st_dap.breakpoints import Breakpoints
from st_dap.console import Console
from st_dap.conversation import Conversation
from st_dap.lane import Lane
from st_dap.places import Places, Spelling
from st_dap.protocol import ContinuedEvent, Executed, InvalidatedEvent
from st_dap.runs import Runs
from st_dap.settings import Attach, ClientTraits, Launch, Target
from st_dap.threads import Threads
from st_ops.code.changes import Load, on_load
from st_ops.debugging import breakpoints as breakpoint_ops
from st_ops.debugging import moves
from st_ops.debugging.sessions import stale_frames
from st_ops.image import Image
from st_ops.running import events
from st_ops.running.execution import Ran
from st_ops.starting import deaths
from st_ops.text import some

if TYPE_CHECKING:
    from st_ops.debugging.completing import Completed, Completer

E = TypeVar("E")


class Debuggee:
    """`image` is prepared. With `as_shell`, runs and breakpoints are the shell's, and outlast it."""

    def __init__(
        self,
        image: Image,
        target: Target,
        traits: ClientTraits,
        conversation: Conversation,
        lane: Lane,
        breakpoints: Breakpoints,
        *,
        as_shell: bool,
    ) -> None:
        sees_everything = as_shell or not isinstance(target, Launch)
        owner = events.SHELL if as_shell else events.own_runs(image, attached=sees_everything)
        spelling = Spelling(traits)
        self.image = image
        self.target = target
        self.is_shell = as_shell
        self.places = Places(spelling, image, spelling.path_from(target.cwd))
        self.console = Console(conversation, self.places)
        self.threads = Threads(
            image, conversation, self.console, breakpoints, owner=owner, sees_everything=sees_everything
        )
        self.runs = Runs(image, conversation, self.console, self.threads, self._post)
        self._epoch = image.info.epoch
        self._traits = traits
        self._emit = conversation.emit
        self._lane = lane
        self._breakpoints = breakpoints
        self._stale_frames: set[str] = set()
        self._is_closed = False
        self._completer: Completer | None = None
        self._completing = threading.Lock()
        events.on_session(image, self._on_lane(self.runs.session_changed))
        events.on_output(image, self._on_lane(self._printed))
        events.on_run_ended(image, self._on_lane(self.runs.run_ended))
        breakpoint_ops.on_change(image, self._on_lane(breakpoints.changed))
        image.on_close(partial(self._post, self._lost))

    def session(self, thread_id: int) -> str:
        return ids.session_id(self._epoch, thread_id)

    def ref(self, number: int) -> str:
        return ids.object_ref(self._epoch, number)

    def complete(self, text: str, frame: str | None) -> "Completed":
        """Any thread may call it.

        Only a session that completes has the analysis imported, and the files read.
        """
        from st_ops.debugging.completing import Completer

        with self._completing:
            self._completer = self._completer or Completer(self.image)
            return self._completer.complete(text, frame)

    def rerun(self, session: str) -> Executed:
        was_stopped = session in self.threads.suspended()
        ran = self.runs.rerun(session)
        if was_stopped:
            self.threads.withdraw_stop(session)
        if isinstance(self.target, Attach) and self.target.session == session:
            self.target.session = ran.session.id
        self.console.say("Rerun, from the start")
        return self.runs.follow(ran)

    def follow_unasked(self, ran: Ran) -> Executed:
        """A client does not expect a thread to run after a request that DAP does not know."""
        self._emit("continued", ContinuedEvent(ids.number_of(ran.session.id), all_threads_continued=False))
        return self.runs.follow(ran)

    def watch(self) -> None:
        on_load(self.image, self._on_lane(self._loaded))
        self.image.watch(
            on_report=self._on_lane(self.console.show_problems),
            on_files=partial(self._post, self._files_changed),
        )

    def invalidate_stacks(self) -> None:
        if self.target.stacks_event == "stopped":
            self.threads.repeat_stops()
        elif self.target.stacks_event or self._traits.supports_invalidated_event:
            self._emit("invalidated", InvalidatedEvent(["stacks"]))

    def close(self) -> None:
        self._is_closed = True
        self.runs.abandon()
        self.image.close()

    def _on_lane(self, handler: Callable[[E], None]) -> Callable[[E], None]:
        return lambda event: self._post(partial(handler, event))

    def _post(self, work: Callable[[], None]) -> None:
        def do() -> None:
            try:
                if not self._is_closed:
                    work()
            except StliveError as error:
                if self.image.is_open:
                    self.console.say(error.message, "stderr")

        self._lane.post(do)

    def _files_changed(self) -> None:
        self._breakpoints.files_changed(ask_again=self._traits.client_id == "neovim")

    def _printed(self, output: events.Output) -> None:
        if self.threads.shows_output(output):
            self.console.show_output(output)

    def _loaded(self, load: Load) -> None:
        """Whichever client loaded the save."""
        self.console.show_load(load)
        suspended = self.threads.suspended()
        if not suspended:
            return
        stale = [each for each in stale_frames(self.image) if each.session in suspended]
        fresh = [each for each in stale if each.frame.ref not in self._stale_frames]
        self._stale_frames = {each.frame.ref for each in stale}
        if self.target.restart_frame_on_save:
            for frame in {each.session: each.frame for each in fresh}.values():  # the lowest of each thread
                ran = moves.restart_frame(self.image, frame.ref, self.runs.options, pause=True)
                self.console.say(f"Restarted {frame.label.removeprefix('[] in ')} on its new code")
                self.console.show_basis(ran.basis)
            return
        if labels := list(dict.fromkeys(each.frame.label.removeprefix("[] in ") for each in fresh)):
            self.console.say(f"Stale until you restart the frame or rerun: {some(labels)}")
        self.invalidate_stacks()

    def _lost(self) -> None:
        self.threads.moving.clear()
        failure = self.image.failure
        if failure is not None and failure.code == "hung":
            self.console.say(failure.message, "stderr")
        else:
            death = deaths.examine(self.image.instance)
            self.console.say(death.message if death else "The image has quit.", "stderr")
        self.runs.image_lost()
