"""`run`: Smalltalk as a command-line program, in an image that lasts for that one run."""

import os
import queue
import secrets
import shutil
import signal
import sys
import threading
import time
from pathlib import Path
from typing import Annotated, BinaryIO

from pharo_server.errors import StliveError, Unreachable
from pharo_server.process import launcher
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from pharo_server.wire.messages.debugger import Frames
from pharo_server.wire.messages.program import Program
from pharo_server.wire.messages.runs import Run, RunEnded, Session, SessionChanged
from st_cli.answers import FAILED, OK, TIMEOUT, Answer, Exit, usage_error
from st_cli.catalog import Option, command
from st_cli.commands.lifecycle import Runtime
from st_cli.outcomes import FULL_LIMIT, cause_of, frame_info, headline, located
from st_cli.shell import Shell
from st_cli.source_input import source_from
from st_cli.wording import lines, table, with_line_feeds

_FRAMES_SHOWN = 12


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
            except BrokenPipeError:
                return  # The program finds its own output closed in turn.


@command(
    "run",
    "run --load src --eval 'Transcript showCr: args first' -- hello",
    "run --file report.st -- 2026",
    "run --eval '(Coupon percent: 25) applyTo: 80' --print",
)
def run(
    shell: Shell,
    args: Annotated[list[str] | None, "the program's arguments, after --; its variable args"] = None,
    *,
    eval_: Annotated[str | None, "the program; - reads stdin", Option(metavar="SOURCE", stdin=True)] = None,
    file: Annotated[str | None, "a script file instead"] = None,
    load: Annotated[str | None, "the Tonel packages (default: the project's)", Option(metavar="DIR")] = None,
    print_: Annotated[bool, "print the program's value at the end"] = False,
    timeout: Annotated[int, "end the program after this long; 0 never does", Option(metavar="MS")] = 0,
    runtime: Runtime = None,
) -> None:
    """Run a program in a fresh image, which is thrown away afterwards.

    Standard output is the program's alone: its Transcript and Stdio stdout. It lasts while processes that
    it forked do. The exit code is that of `Smalltalk exit:`, else 0, or 1 after an unhandled error.
    """
    try:
        source = source_from(shell, eval_, file)
        if load is not None and not os.path.isdir(shell.path(load)):
            raise usage_error(f"{load} is not a folder. Give the folder that holds the Tonel packages.")
        project = _WithSources(shell.project.folder, shell.path(load)) if load else shell.project
        program = Program(source, file and shell.path(file), args or [], secrets.token_hex(16))
        shell.use(Instance(project, f"run-{secrets.token_hex(4)}"))
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        code = _in_fresh_image(shell, program, runtime, timeout / 1000 or None, print_)
    except StliveError as error:
        answer = Answer(None, error)
        print(answer.text()[1], file=sys.stderr)
        code = answer.exit_code
    except KeyboardInterrupt:
        code = 128 + signal.SIGINT
    raise Exit(code)


def _in_fresh_image(
    shell: Shell, program: Program, runtime: str | None, seconds: float | None, show: bool
) -> int:
    instance = shell.instance
    output, errors = (
        _Relay(program.mark, each.buffer, instance.log_path) for each in (sys.stdout, sys.stderr)
    )
    try:
        with launcher.lock(instance):
            instance.log_path.touch()
            output.start()
            errors.start()
            try:
                process = launcher.launch(instance, runtime, streams=(None, output.inlet, errors.inlet))
            finally:
                os.close(output.inlet)
                os.close(errors.inlet)
        try:
            code, last_words = _supervise(shell, program, seconds, show)
        except Unreachable:
            code, last_words = process.wait(), ""
            code = code if code >= 0 else 128 - code
        finally:
            process.kill()
            process.wait()
        output.join()
        errors.join()
        if last_words:
            print(last_words, file=sys.stdout if code == OK else sys.stderr)
        return code
    finally:
        Path(instance.port_path).unlink(missing_ok=True)
        shutil.rmtree(instance.folder, ignore_errors=True)


def _supervise(shell: Shell, program: Program, seconds: float | None, show: bool) -> tuple[int, str]:
    """The exit code, and what is left to say. Raises Unreachable if the program quits the image."""
    shell.sync = True
    client = shell.image()
    if shell.report is not None and shell.report.errors:
        return FAILED, lines(*map(str, shell.report.errors))
    events: queue.Queue[Session | RunEnded | None] = queue.Queue()
    client.listen(SessionChanged, lambda event: events.put(event.session))
    client.listen(RunEnded, events.put)
    client.on_close(lambda: events.put(None))
    try:
        own = client.call(Run(program, wait=False, print_limit=FULL_LIMIT if show else 1)).session.run
    except StliveError as error:
        raise located(error, program.source) from None
    value, started = "", time.monotonic()
    while True:
        try:
            event = events.get(timeout=seconds and max(started + seconds - time.monotonic(), 0))
        except queue.Empty:
            return TIMEOUT, "error: The program did not end in time. Raise --timeout."
        if event is None:
            raise Unreachable("The program has quit.")
        if isinstance(event, RunEnded):
            if event.run == own:
                return (
                    (FAILED, "error: The program's process was terminated.") if event.failed else (OK, value)
                )
        elif event.state == "suspended":
            return FAILED, _trace(shell, event)
        elif show and event.id == own and event.value is not None:
            value = with_line_feeds(event.value.print)


def _trace(shell: Shell, session: Session) -> str:
    assert session.stop is not None
    _, kind, message = cause_of(session.stop, full=True)
    frames = [
        frame_info(shell, each) for each in shell.running().call(Frames(session.id, 0, _FRAMES_SHOWN)).frames
    ]
    return lines(headline(kind, message), table((each.row()[1:] for each in frames), "  "))
