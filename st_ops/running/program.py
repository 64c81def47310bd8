"""Smalltalk as a command-line program, in an image that lasts for that one run."""

import contextlib
import os
import queue
import secrets
import threading
import time
from pathlib import Path
from typing import BinaryIO, Literal

from msgspec import Struct

from pharo_server import waiting
from pharo_server.errors import StliveError, Unreachable, is_broken_pipe
from pharo_server.process import launcher
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from pharo_server.wire.messages.program import Program
from pharo_server.wire.messages.runs import Run, RunEnded, Session, SessionChanged
from st_ops.debugging.sessions import stack
from st_ops.errors import placed
from st_ops.image import Image
from st_ops.running.stops import Cause, FrameInfo, cause_of
from st_ops.text import with_line_feeds
from st_source.files import in_use
from st_sync.model.report import Problem

_FRAMES_SHOWN = 12


class Script(Struct, kw_only=True):
    """`path` is the file that holds `source`, and `sources` a folder to load in place of the project's."""

    source: str
    path: str | None
    args: list[str]
    sources: str | None
    runtime: str | None
    seconds: float | None
    print_limit: int


class Ending(Struct):
    """`exited`: the program quit the image, with `exit_code`."""

    how: Literal["returned", "exited", "failed", "terminated", "timeout", "not_loaded"]
    value: str = ""
    exit_code: int = 0
    cause: Cause | None = None
    frames: list[FrameInfo] = []
    problems: list[Problem] = []


class _WithSources(Project):
    def __init__(self, root: str, sources: str) -> None:
        super().__init__(root)
        self._sources = sources

    def source_folder(self) -> str:
        return self._sources


class _Relay(threading.Thread):
    """Copies one of the runtime's streams to ours from the mark on, and to the log until then."""

    def __init__(self, mark: str, target: BinaryIO, log: Path) -> None:
        super().__init__(daemon=True)
        self._reading, self.inlet = os.pipe()
        self._mark = mark.encode()
        self._sink = target
        self._log = log

    def run(self) -> None:
        with open(self._reading, "rb", buffering=0) as pipe:
            early = b""
            while self._mark not in early and (chunk := pipe.read(65536)):
                early = early[-len(self._mark) :] + chunk
                with self._log.open("ab") as log:
                    log.write(chunk)
            chunk = early.partition(self._mark)[2]
            try:
                while chunk or (chunk := pipe.read(65536)):
                    self._sink.write(chunk)
                    self._sink.flush()
                    chunk = b""
            except OSError as error:
                if not is_broken_pipe(error):  # Then the program finds its own output closed in turn.
                    raise


def run_program(project: Project, script: Script, stdout: BinaryIO, stderr: BinaryIO) -> Ending:
    """It lasts while processes that it forked do. The streams get the program's output and nothing else."""
    program = Program(script.source, script.path, script.args, secrets.token_hex(16))
    project = _WithSources(project.folder, script.sources) if script.sources else project
    instance = Instance(project, f"run-{secrets.token_hex(4)}")
    output, errors = (_Relay(program.mark, each, instance.log_path) for each in (stdout, stderr))
    try:
        with launcher.lock(instance):
            instance.log_path.touch()
            output.start()
            errors.start()
            try:
                process = launcher.launch(
                    instance, script.runtime, streams=(None, output.inlet, errors.inlet)
                )
            finally:
                os.close(output.inlet)
                os.close(errors.inlet)
        try:
            with Image(instance, runtime=script.runtime) as image:
                ending = _supervise(image, program, script)
        except Unreachable:
            code = process.wait()
            ending = Ending("exited", exit_code=code if code >= 0 else 128 - code)
        finally:
            process.kill()
            process.wait()
        output.join()
        errors.join()
        return ending
    finally:
        in_use.remove(instance.port_path)
        with contextlib.suppress(OSError):
            in_use.remove_tree(instance.folder)


def _supervise(image: Image, program: Program, script: Script) -> Ending:
    """Raises Unreachable if the program quits the image."""
    # What only Pharo's own reader would refuse is loaded, and can run.
    if problems := [each for each in image.prepare().errors if each.code != "unloadable"]:
        return Ending("not_loaded", problems=problems)
    events: queue.SimpleQueue[Session | RunEnded | None] = queue.SimpleQueue()
    image.listen(SessionChanged, lambda event: events.put(event.session))
    image.listen(RunEnded, events.put)
    image.on_close(lambda: events.put(None))
    try:
        own = image.call(Run(program, wait=False, print_limit=script.print_limit)).session.run
    except StliveError as error:
        raise placed(error, program.source) from None
    value, started, seconds = "", time.monotonic(), script.seconds
    while True:
        try:
            event = waiting.take(events, seconds and max(started + seconds - time.monotonic(), 0))
        except queue.Empty:
            return Ending("timeout")
        if event is None:
            raise Unreachable("The program has quit.")
        if isinstance(event, RunEnded):
            if event.run == own:
                return Ending("terminated") if event.failed else Ending("returned", value)
        elif event.stop is not None and event.state == "suspended":
            frames = stack(image, event.id, 0, _FRAMES_SHOWN).frames
            return Ending("failed", cause=cause_of(event.stop), frames=frames)
        elif event.id == own and event.value is not None:
            value = with_line_feeds(event.value.print)
