"""One image on its way up, from the newest of its snapshots that starts."""

import contextlib
import re
import secrets
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import msgspec
import psutil

from pharo_server import state
from pharo_server.errors import StliveError, Unreachable
from pharo_server.process import backups, environment, features_off, limits, runtimes
from pharo_server.process.change_log import ChangeLog
from pharo_server.process.instance import Instance, PortFile, write_private
from pharo_server.process.snapshots import Snapshots
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.runs import Check, Evaluation
from pharo_server.wire.messages.sync import Protect
from st_source.files import in_use

PHARO_LACKS = "Pharo lacks"
_NEWER = "saved by a newer stlive"
_OPENS_WINDOW = "OSWorldRenderer>>doActivate"
_OUTPUT_KEPT = 1 << 20

Streams = tuple[int | None, int, int]
"""File descriptors for standard input (None for the starter's own), output and error."""


class _Settings(msgspec.Struct):
    """What `StliveServer class>>launch` reads. The runtime adds its own."""

    ready: str
    snapshot: str
    change_log: str
    port_path: str
    process_path: str
    log_path: str
    memory_mb: int
    idle_seconds: float | None
    git_protocol: str
    token: str = ""
    epoch: str = ""


class NoSnapshotStarts(Unreachable):
    def __init__(self, message: str, log: ChangeLog) -> None:
        super().__init__(message, "start_failed")
        self.log = log


class _NoWindow(Unreachable):
    pass


class _Failure(Exception):
    """The image has not come up. `output` is what it printed."""

    def __init__(self, cause: str, output: bytes) -> None:
        self.cause = cause
        self.output = output


class Failed(msgspec.Struct):
    """A snapshot that did not start. `cause` goes after its name in a sentence."""

    kept: Path
    cause: str


class Launch:
    """Until `publish`, no other client can find the image.

    `lost` says what became of the process before it, unless that was stopped in good order. `snapshot` is
    the file that it has started from, if any.
    """

    def __init__(
        self, instance: Instance, runtime: runtimes.Runtime, gui: bool, idle: bool, streams: Streams | None
    ) -> None:
        self.instance = instance
        self.lost = _fate_of_last(instance)
        self.log = ChangeLog(instance.folder / runtime.name)
        self.snapshots = Snapshots(self.log.folder)
        self.snapshot: Path | None = None
        self.failed: list[Failed] = []
        self._runtime = runtime
        self._gui = gui
        self._streams = streams
        self._settings = _Settings(
            ready=str(instance.ready_path),
            snapshot=str(self.snapshots.saved),
            change_log=str(self.log.path),
            port_path=instance.port_path,
            process_path=str(instance.process_path),
            log_path=str(instance.log_path),
            memory_mb=int(limits.MEMORY_MB.value()),
            idle_seconds=limits.IDLE_SECONDS.value() if idle and not gui else None,
            git_protocol=environment.git_protocol(),
        )
        self._quiet_seconds = limits.RECOVERY_SECONDS.value()
        self._start_seconds = limits.START_SECONDS.value()
        limits.HANG_SECONDS.value()  # A wrong value is refused now, not when the image hangs.
        in_use.remove(instance.port_path)
        try:
            self._boot()
        except _NoWindow:
            if self.lost is None:  # The next start has no death to report.
                in_use.remove(instance.process_path)
            raise

    def connect(self) -> Client:
        return self.instance.connect_to(self._entry)

    def again(self) -> None:
        """Start over from the snapshot."""
        self.kill()
        self._boot()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def protect(self) -> None:
        """Once the log has been replayed. An image that is thrown away after one use needs none of it."""
        backup = backups.begin(self.instance, self._runtime.name, self._entry.pid, self._entry.started)
        copy = str(backup.log.path) if backup else None
        with self.connect() as client:
            client.call(Protect(copy, self._quiet_seconds, str(self.instance.unchanged_path)))

    def publish(self) -> None:
        write_private(self.instance.process_path, msgspec.json.encode(self._entry))
        self.instance.write_port_file(self._entry)
        state.tighten(str(self.instance.folder))

    def _boot(self) -> None:
        """Snapshots are set aside only if an older one starts. Otherwise the cause may be the machine's."""
        self.log.folder.mkdir(0o700, exist_ok=True)
        state.tighten(str(self.instance.folder))
        candidates = self._runtime.prepare(self.snapshots)
        self.log.begin()
        failures: dict[Path, _Failure] = {}
        for snapshot in candidates:
            try:
                self._boot_from(snapshot)
                break
            except _Failure as failure:
                if _NEWER.encode() in failure.output:
                    raise Unreachable(
                        f"{snapshot} was {_NEWER}. Upgrade to open it.", "start_failed"
                    ) from None
                failures[snapshot] = failure
        else:
            if not snapshot.exists():  # Not even a new image starts.
                raise Unreachable(_none_started(failures), "start_failed")
            raise NoSnapshotStarts(_none_started(failures), self.log)
        try:
            if snapshot == self.snapshots.previous and (failures or snapshot.exists()):
                self.lost = self.lost or (None if failures else "had lost its last snapshot")
                self.log.replay_last_save()
            kept = self.snapshots.set_aside({path: each.output for path, each in failures.items()})
        except BaseException:
            self.kill()
            raise
        self.failed += [Failed(kept[path], each.cause) for path, each in failures.items()]
        self.snapshot = next(iter(self.snapshots.newest_first()), None)

    def _boot_from(self, snapshot: Path) -> None:
        instance, path = self.instance, self.instance.folder / "launch.json"
        try:
            command, runtimes_own = self._runtime.start(snapshot)
        except runtimes.DamagedSnapshot:
            raise _Failure("is damaged", b"") from None
        for mark in (instance.ready_path, instance.hung_path, instance.unchanged_path):
            in_use.remove(mark)
        # The token travels in a private file: a command line is public, and an environment is inherited.
        settings = self._settings
        settings.token, settings.epoch = secrets.token_hex(24), secrets.token_hex(2)
        write_private(path, msgspec.json.encode(runtimes_own | msgspec.structs.asdict(settings)))
        try:
            variables = self._runtime.variables() | {"STLIVE_LAUNCH": str(path)}
            self.process = process = _spawn(instance, command, variables, self._streams)
            try:
                started = psutil.Process(process.pid).create_time()
                self._entry = PortFile(0, process.pid, settings.token, self._runtime.name, started)
                self._entry.gui, self._entry.place = self._gui, instance.project.state.stat().st_ino
                write_private(instance.process_path, msgspec.json.encode(self._entry))
                self._await_server()
            except BaseException:
                self.kill()
                raise
            threading.Thread(target=process.wait, name="image reaper", daemon=True).start()
        finally:
            in_use.remove(path)

    def _await_server(self) -> None:
        deadline = time.monotonic() + self._start_seconds
        while (port := self.instance.announced_port()) is None:
            has_exited = self.process.poll() is not None
            if self._gui:
                _check_window(self.instance.log_path)
            if has_exited:
                raise self._failure(f"exited with code {self.process.returncode}")
            if time.monotonic() > deadline:
                raise self._failure("did not come up in time")
            time.sleep(0.005)
        self._entry.port = port
        try:
            with self.connect() as client:
                check_health(client)
                features_off.apply(client)
        except StliveError:
            raise self._failure("came up, but its server did not work") from None

    def _failure(self, cause: str) -> _Failure:
        with self.instance.log_path.open("rb") as log:
            return _Failure(cause, log.read(_OUTPUT_KEPT))


def check_health(client: Client, timeout: float | None = None) -> None:
    """Raises unless the server can still answer and compile, which a change to the library may prevent."""
    client.call(Info(), timeout)
    client.call(Check(Evaluation("3 + 4")), timeout)


def _check_window(log: Path) -> None:
    """Pharo prints why its window did not open, and then waits for good. No snapshot is to blame for that."""
    output = (state.read_regular(log, _OUTPUT_KEPT) or b"").decode(errors="replace")
    if _OPENS_WINDOW in output:
        reason = re.sub(r"\x1b\[\d+m", "", output).strip().splitlines()[0][:200]
        raise _NoWindow(
            f"Pharo could not open its window ({reason}). That takes a display, and a VM and an image with "
            f"SDL2. Without --gui, windows are drawn off screen. The stack is in {log}.",
            "start_failed",
        )


def _none_started(failures: dict[Path, _Failure]) -> str:
    snapshot, first = next(iter(failures.items()))
    message = f"The image {snapshot} {first.cause}" if snapshot.exists() else f"The image {first.cause}"
    message += ", and no older snapshot starts either." if len(failures) > 1 else "."
    output = first.output.decode(errors="replace")
    if lacked := re.search(f"stlive: this {PHARO_LACKS} (.*)", output):
        message += f" This {PHARO_LACKS} {lacked[1].strip()[:600]}."
        output = output[lacked.end() :]  # Before it come the compiler's warnings about those names.
    head = output.strip()[:600]
    return f"{message} Its output {'goes on' if lacked else 'begins'}:\n{head}" if head else message


def _fate_of_last(instance: Instance) -> str | None:
    if not instance.process_path.exists():
        return None
    return "had stopped answering" if instance.hung_path.exists() else "had quit or was killed"


def _spawn(
    instance: Instance, command: list[str], variables: dict[str, str], streams: Streams | None
) -> "subprocess.Popen[bytes]":
    """The image outlives its starter, and its output stays off every protocol stream."""
    flags = 0
    if sys.platform == "win32":
        # A hidden console of its own. With none, each program that it starts would open a window. One that
        # reads the starter's input has to share the starter's console.
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | (0 if streams else subprocess.CREATE_NO_WINDOW)
    with contextlib.suppress(OSError):  # Windows does not rename an open file.
        instance.log_path.replace(instance.log_path.with_name("previous.log"))
    try:
        with open(instance.log_path, "ab", opener=state.private) as log, _without_sigio():
            stdin, stdout, stderr = streams or (subprocess.DEVNULL, log.fileno(), log.fileno())
            return subprocess.Popen(
                command,
                cwd=instance.project.folder,
                env=environment.for_image() | variables,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
                creationflags=flags,
            )
    except OSError as error:
        raise Unreachable(f"{command[0]} cannot be started: {error.strerror}.", "start_failed") from error


@contextlib.contextmanager
def _without_sigio() -> Iterator[None]:
    """A process that is started meanwhile has SIGIO blocked for good.

    Pharo's VM handles that signal on the current stack, and its x86-64 code swaps the stack pointer out for
    an instruction now and then. A request that arrives just then crashes it. The VM also polls its sockets,
    so it answers no later without the signal.
    """
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGIO})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
