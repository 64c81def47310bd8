"""What every operation is given: the project, its image, and a way to speak before it has finished."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pharo_server.errors import StliveError
from pharo_server.process.instance import Instance
from pharo_server.project import Project, is_root
from st_cli.answers import Answer, Result, Synced

if TYPE_CHECKING:
    from pharo_server.wire.client import Client
    from pharo_server.wire.messages.base import Answer as Reply
    from pharo_server.wire.messages.base import Request
    from st_cli.call_log import CallLog
    from st_sync.locating.locations import Locator
    from st_sync.model.report import SyncReport

_PROBLEMS_SHOWN = 3


class Shell:
    """One call's view of an instance. It connects when first asked to."""

    def __init__(
        self,
        folder: str,
        instance_name: str = "default",
        *,
        sync: bool = True,
        emit: Callable[[Result], None] = lambda result: None,
        log: CallLog | None = None,
    ) -> None:
        self.folder = folder
        self.instance_name = instance_name
        self.sync = sync
        self.emit = emit
        self._log = log
        self.report: SyncReport | None = None
        self._instance: Instance | None = None
        self._was_no_project = False
        self._client: Client | None = None
        self._locator: Locator | None = None
        self._interrupt: Callable[[], None] | None = None

    @property
    def instance(self) -> Instance:
        if self._instance is None:
            self._instance = Instance(Project.around(self.folder), self.instance_name)
            self._was_no_project = not is_root(self._instance.project.folder)
        return self._instance

    @property
    def project(self) -> Project:
        return self.instance.project

    @property
    def locator(self) -> Locator:
        if self._locator is None:
            from st_sync.locating.locations import Locator

            self._locator = Locator(self.project, self.running())
        return self._locator

    def another(self) -> Shell:
        """The same settings, for another call."""
        return Shell(self.folder, self.instance_name, sync=self.sync, log=self._log)

    def use(self, instance: Instance) -> None:
        self.close()
        self._instance = instance

    def progress(self, text: str) -> None:
        """Say something on standard error, which no program reads."""
        print(text, file=sys.stderr, flush=True)

    def record(self, command: str, arguments: dict[str, Any], answer: Answer, started: float) -> None:
        if self._log is not None:
            self._log.add(command, arguments, answer, started)

    def path(self, name: str) -> str:
        """A path that the user gave, made absolute."""
        return os.path.abspath(os.path.join(self.folder, name))

    def running(self) -> Client:
        """The image as it is. Starts nothing and loads nothing."""
        if self._client is None or not self._client.is_open:
            self._client = self.instance.connect()
        return self._client

    def image(self, runtime: str | None = None) -> Client:
        """The image, started if need be, and brought up to the files unless `--no-sync` was given."""
        if self.report is not None:
            return self.running()
        from st_ops.starting.startup import open_image

        self.close()
        self._client, self.report = open_image(self.instance, runtime, sync=self.sync)
        if self._was_no_project and not os.path.isdir(self.project.source_folder()):
            # Its `.stlive/` makes it the root for every folder below, which may not be what was meant.
            self.report.notes.append(
                f"{self.project.folder} had no project, so this image is a new one without sources. "
                "If that is the wrong folder, run `stlive stop --force` there and delete its .stlive."
            )
        return self._client

    def current(self) -> Client:
        """Like `image`, for a command that makes sense only in an image that already runs."""
        self.running()
        return self.image()

    def wait_for(self, request: Request[Reply]) -> Reply:
        """Send a request that runs user code. Ctrl-C suspends that code; a second one gives up."""
        pending = self.running().send(request)
        self._interrupt = pending.interrupt
        try:
            return pending.result()
        except KeyboardInterrupt:
            pending.interrupt()
            return pending.result()
        finally:
            self._interrupt = None

    def interrupt(self) -> None:
        """What Ctrl-C does, for another thread."""
        interrupt = self._interrupt
        if interrupt is not None:
            interrupt()

    def perform(self, operation: Callable[..., Result | None], arguments: dict[str, Any]) -> Answer:
        try:
            return Answer(operation(self, **arguments), None, self._synced())
        except StliveError as error:
            return Answer(None, error, self._synced())
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}." if error.filename else f"{error}."
            return Answer(None, StliveError("io_error", cause))

    def close(self) -> None:
        if self._client is not None:
            self._client.close()
        self._client = self._locator = self.report = None

    def _synced(self) -> Synced | None:
        report = self.report
        behind = [e for e in report.drift if e.state not in ("image_ahead", "load_failed")] if report else []
        if report is None or not (report.changed or report.errors or report.notes or behind):
            return None
        from st_cli.wording import place

        problems = [f"{place(each.path, each.line)}:{each.column}: {each.message}" for each in report.errors]
        problems += [f"{each.label} is not as in the files ({each.state}). {each.message}" for each in behind]
        shown = problems[:_PROBLEMS_SHOWN]
        return Synced(
            len(report.compiled), len(report.removed), shown, len(problems) - len(shown), report.notes
        )
