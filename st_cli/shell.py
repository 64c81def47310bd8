"""What every command is given: the project's image, and a way to speak before it has finished."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pharo_server.errors import StliveError
from pharo_server.process.instance import Instance
from pharo_server.project import Project, is_root
from st_cli.answers.envelope import Answer, Result
from st_cli.answers.refusals import for_shell
from st_cli.answers.synced import synced_by
from st_ops.data import SyncReport
from st_ops.image import Image
from st_ops.text import with_line_feeds

if TYPE_CHECKING:
    from st_cli.answers.call_log import CallLog


class Shell:
    """The settings of one call, and the reports of the syncs that it has made."""

    def __init__(
        self,
        folder: str,
        instance_name: str = "default",
        *,
        sync: bool = True,
        emit: Callable[[Result], None] = lambda result: None,
        log: CallLog | None = None,
    ) -> None:
        self.emit = emit
        self._folder = folder
        self._instance_name = instance_name
        self._sync = sync
        self._log = log
        self._image: Image | None = None
        self._reports: list[SyncReport] = []
        self._was_no_project = False

    @property
    def image(self) -> Image:
        """It is reached only when an operation needs it."""
        if self._image is None:
            project = Project.around(self._folder)
            self._was_no_project = not is_root(project.folder)
            return self.use(Instance(project, self._instance_name))
        return self._image

    @property
    def project(self) -> Project:
        return self.image.project

    def prepared(self) -> Image:
        """The image, started and up to the files, for operations that only read it."""
        self.image.prepare()
        return self.image

    def use(self, instance: Instance) -> Image:
        self.close()
        self._image = Image(instance, follows_files=self._sync, on_report=self._reports.append)
        return self._image

    def another(self) -> Shell:
        """The same settings, for another call."""
        return Shell(self._folder, self._instance_name, sync=self._sync, log=self._log)

    def progress(self, text: str) -> None:
        """Say something on standard error, which no program reads."""
        print(with_line_feeds(text), end="", file=sys.stderr, flush=True)

    def interrupt_on_sigterm(self) -> None:
        """Treat it as Ctrl-C. MCP's calls run on other threads, and are cancelled by their client."""
        if threading.current_thread() is threading.main_thread():
            import signal

            signal.signal(signal.SIGTERM, signal.default_int_handler)

    def record(self, command: str, arguments: dict[str, Any], answer: Answer, started: float) -> None:
        if self._log is not None:
            self._log.add(command, arguments, answer, started)

    def path(self, name: str) -> str:
        """A path that the user gave, made absolute."""
        return os.path.abspath(os.path.join(self._folder, name))

    def perform(self, command: Callable[..., Result | None], arguments: dict[str, Any]) -> Answer:
        try:
            return Answer(command(self, **arguments), None, synced_by(self._reports, self._notes()))
        except StliveError as error:
            return Answer(None, for_shell(error), synced_by(self._reports, self._notes()))
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}." if error.filename else f"{error}."
            return Answer(None, StliveError("io_error", cause))

    def close(self) -> None:
        if self._image is not None:
            self._image.close()

    def _notes(self) -> list[str]:
        if not (self._reports and self._was_no_project) or os.path.isdir(self.project.source_folder()):
            return []
        # Its `.stlive/` makes it the root for every folder below, which may not be what was meant.
        return [
            f"{self.project.folder} had no project, so this image is a new one without sources. "
            "If that is the wrong folder, run `stlive stop --force` there and delete its .stlive."
        ]
