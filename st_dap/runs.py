"""Following the runs that a client sets going to their ends, and the launched one to `exited`."""

import contextlib
from collections.abc import Callable
from functools import partial

from pharo_server.errors import StliveError
from st_dap.console import Console
from st_dap.conversation import Conversation
from st_dap.ids import number_of
from st_dap.protocol import Executed, ExitedEvent
from st_dap.threads import Threads
from st_ops.data import Session
from st_ops.debugging import moves
from st_ops.debugging.sessions import describe
from st_ops.image import Image
from st_ops.running.basis import Basis
from st_ops.running.events import RunEnded
from st_ops.running.execution import Ran, RunOptions
from st_ops.running.following import FollowedRun
from st_ops.task import Task
from st_ops.testing.report import TestReport
from st_ops.testing.results import results_of
from st_ops.testing.runner import run_tests


class Runs:
    """What is launched is either a run, which is a thread, or tests without a debugger, which are none.

    `post` hands work to the lane.
    """

    def __init__(
        self,
        image: Image,
        conversation: Conversation,
        console: Console,
        threads: Threads,
        post: Callable[[Callable[[], None]], None],
    ) -> None:
        self.options = RunOptions(wait=False, print_limit=10_000)
        self._image = image
        self._emit = conversation.emit
        self._console = console
        self._threads = threads
        self._post = post
        self._followed: dict[str, FollowedRun] = {}
        self._tests: Task[TestReport] | None = None
        self._keeps_alive = False
        self._withheld_success: bool | None = None
        self._has_ended = False

    @property
    def is_moving(self) -> bool:
        """Whether something that this client set going has not come to rest."""
        return bool(self._threads.moving) or self.is_testing

    @property
    def is_testing(self) -> bool:
        return self._tests is not None

    # Setting going

    def follow(self, ran: Ran) -> Executed:
        """`ran` is the answer of an operation that was given `options`."""
        session = ran.session
        self._followed.setdefault(session.run, FollowedRun(ran.basis, self.options.accept))
        self._threads.moving.add(session.id)
        self._console.show_basis(ran.basis, repeat=ran.mode in ("evaluate", "restart", "rerun"))
        return Executed(ran.mode, number_of(session.id), all_threads_continued=False)

    def follow_launched(self, ran: Ran) -> Executed:
        self._threads.launched, self._has_ended = ran.session.run, False
        return self.follow(ran)

    def launch_tests(self, targets: list[str], *, keep_alive: bool) -> None:
        """As the shell runs them."""
        operation = partial(
            run_tests,
            self._image,
            targets,
            accept=self.options.accept,
            keep_sessions=False,
            details=True,
            on_results=lambda cases: self._post(partial(self._console.show_cases, cases)),
        )
        task = self._tests = Task(operation)
        self._keeps_alive, self._has_ended = keep_alive, False
        task.future.add_done_callback(lambda _: self._post(partial(self._tests_ended, task)))

    def rerun(self, session: str) -> Ran:
        old_run = describe(self._image, session).run
        ran = moves.rerun(self._image, session, self.options)
        if (old := self._followed.pop(old_run, None)) is not None:
            self._followed[ran.session.run] = old.again(ran.basis)
        if self._threads.launched == old_run:
            self._threads.launched = ran.session.run
        return ran

    # Ending

    def terminate(self) -> None:
        """End what was launched, and with it the debug session."""
        if self._tests is not None:
            self._keeps_alive = False
            self._tests.cancel()
        elif self._withheld_success is not None:
            self._exit(has_succeeded=self._withheld_success)
        elif self._threads.launched is None:
            self._end_session()
        else:
            try:
                moves.terminate(self._image, self._threads.launched, whole_run=True)
            except StliveError as error:
                if error.code != "stale_ref":  # It has just ended, and its events are on their way.
                    raise

    def abandon(self) -> None:
        """End what was launched, but not the debug session. It gets no verdict and no exit code."""
        run, self._threads.launched = self._threads.launched, None
        tests, self._tests, self._withheld_success = self._tests, None, None
        if run is not None:
            self._followed.pop(run, None)
            with contextlib.suppress(StliveError):  # It may have ended by itself.
                moves.terminate(self._image, run, whole_run=True)
        if tests is not None:
            tests.stop()

    # What the image tells

    def session_changed(self, session: Session) -> None:
        if not self._threads.shows(session):
            return
        self._threads.changed(session)
        if session.state != "ended":
            return
        try:
            followed = self._followed.get(session.run)
            if followed is None and session.value is None and session.stop is None:
                return  # It was terminated, and this client awaits no result of it.
            ran = (followed or FollowedRun(Basis(self._image.runtime))).note_end(self._image, session)
            if ran.tests is None:
                self._console.show_end(ran)
            else:
                self._show_verdict(ran.tests)
        finally:
            if session.id != self._threads.launched:
                self._threads.forget(session.id)

    def run_ended(self, event: RunEnded) -> None:
        self._threads.forget_run(event.run)
        followed = self._followed.pop(event.run, None)
        if followed is not None and event.run == self._threads.launched:
            self._threads.launched = None
            self._exit(has_succeeded=followed.has_succeeded(event))

    def _tests_ended(self, task: Task[TestReport]) -> None:
        if task is not self._tests:
            return
        self._tests, has_succeeded = None, False
        try:
            report = task.future.result()
            self._show_verdict(report)
            has_succeeded = report.verdict == "passed"
        except StliveError as error:
            if error.code != "cancelled" and self._image.is_open:
                self._console.say(error.message, "stderr")
        finally:
            if self._keeps_alive:
                self._withheld_success = has_succeeded
            elif self._image.is_open:  # Otherwise the loss of the image ends the session.
                self._exit(has_succeeded=has_succeeded)

    def image_lost(self) -> None:
        if self._threads.launched is not None or self._tests is not None:
            self._exit(has_succeeded=False)
        else:
            self._end_session()

    def _show_verdict(self, report: TestReport) -> None:
        self._console.show_verdict(report)
        self._emit("pharo/testResults", results_of(report))

    def _exit(self, *, has_succeeded: bool) -> None:
        self._withheld_success = None
        self._emit("exited", ExitedEvent(0 if has_succeeded else 1))
        self._end_session()

    def _end_session(self) -> None:
        """Only once: dape answers each `terminated` with a `terminate`."""
        if not self._has_ended:
            self._has_ended = True
            self._emit("terminated")
