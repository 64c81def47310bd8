"""Starting and stopping an instance's process."""

import contextlib
import secrets
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

import msgspec
import psutil
from filelock import FileLock

from pharo_server import state
from pharo_server.errors import StliveError, Unreachable
from pharo_server.process import attachment, environment, limits, runtimes, trust
from pharo_server.process.change_log import ChangeLog
from pharo_server.process.instance import Instance, PortFile, write_private
from pharo_server.process.liveness import process_for
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Info, SaveImage
from pharo_server.wire.messages.runs import Check, Evaluation

START_SECONDS = 120
QUIT_SECONDS = 10
_LAST_CHANCE_SECONDS = 2

Streams = tuple[int | None, int, int]
"""File descriptors for standard input (None for the starter's own), output and error."""


class _Settings(msgspec.Struct):
    """What `StliveServer class>>launch` reads. The runtime adds its own."""

    ready: str
    change_log: str
    port_path: str
    process_path: str
    log_path: str
    memory_mb: int
    idle_seconds: float | None
    token: str = ""
    epoch: str = ""


class Launch:
    """An image on its way up. Until `publish`, no other client can find it.

    `lost` says what became of the process before it, unless that was stopped in good order.
    """

    def __init__(
        self, instance: Instance, runtime: runtimes.Runtime, gui: bool, idle: bool, streams: Streams | None
    ) -> None:
        self.instance = instance
        self.lost = _fate_of_last(instance)
        self.log = ChangeLog(instance.folder / runtime.name)
        self._runtime = runtime
        self._gui = gui
        self._streams = streams
        self._settings = _Settings(
            ready=str(instance.ready_path),
            change_log=str(self.log.path),
            port_path=instance.port_path,
            process_path=str(instance.process_path),
            log_path=str(instance.log_path),
            memory_mb=int(limits.MEMORY_MB.value()),
            idle_seconds=limits.IDLE_SECONDS.value() if idle and not gui else None,
        )
        limits.HANG_SECONDS.value()  # A wrong value is refused now, not when the image hangs.
        Path(instance.port_path).unlink(missing_ok=True)
        self._boot()

    def connect(self) -> Client:
        return self.instance.connect_to(self._entry)

    def again(self) -> None:
        """Start over from the snapshot."""
        self.kill()
        self._boot()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def publish(self) -> None:
        write_private(self.instance.process_path, msgspec.json.encode(self._entry))
        self.instance.write_port_file(self._entry)
        state.tighten(str(self.instance.folder))

    def _boot(self) -> None:
        instance, path = self.instance, self.instance.folder / "launch.json"
        self.log.folder.mkdir(0o700, exist_ok=True)
        state.tighten(str(instance.folder))
        command, runtimes_own = self._runtime.prepare(self.log.folder)
        self.log.begin()
        instance.ready_path.unlink(missing_ok=True)
        instance.hung_path.unlink(missing_ok=True)
        # The token travels in a private file: a command line is public, and an environment is inherited.
        settings = self._settings
        settings.token, settings.epoch = secrets.token_hex(24), secrets.token_hex(2)
        write_private(path, msgspec.json.encode(runtimes_own | msgspec.structs.asdict(settings)))
        try:
            self.process = process = _spawn(instance, command, path, self._streams)
            try:
                started = psutil.Process(process.pid).create_time()
                self._entry = PortFile(0, process.pid, settings.token, self._runtime.name, started)
                self._entry.gui, self._entry.place = self._gui, instance.project.state.stat().st_ino
                write_private(instance.process_path, msgspec.json.encode(self._entry))
                self._entry.port = _await_port(instance, process)
            except BaseException:
                self.kill()
                raise
            threading.Thread(target=process.wait, name="image reaper", daemon=True).start()
        finally:
            path.unlink()


Recover = Callable[[Launch], None]


def process_of(instance: Instance) -> psutil.Process | None:
    """The instance's live process."""
    return process_for(instance.port_file())


def is_running(instance: Instance) -> bool:
    found = instance.port_file()
    if found is not None and found.attached:
        return attachment.answers(instance)
    return process_of(instance) is not None


def start(
    instance: Instance,
    runtime: str | None = None,
    *,
    gui: bool = False,
    idle: bool = False,
    recover: Recover | None = None,
) -> Client:
    """Connect to the instance, starting it first unless it runs and answers. Loads no project code.

    With `idle`, a new image saves and quits when it has long been left alone. `recover` gets it first.
    """
    with lock(instance):
        found = _find(instance)
        if found is not None and not found.attached and not _answers(instance, found):
            _kill(found)
            found = None
        if found is None:
            last = instance.last_process()
            if last is not None and last.port and runtimes.requested(runtime) is None and not gui:
                runtime = "embedded" if last.runtime == "embedded" else None
            launch(instance, runtime, gui, idle=idle, recover=recover)
        elif runtimes.requested(runtime) not in (None, found.runtime):
            raise StliveError(
                "wrong_runtime",
                f"The image already runs on {found.runtime}. Stop it first, or use another instance.",
            )
        elif found.attached:
            return attachment.connect(instance, found)
        elif gui and not found.gui:
            runtimes.choose(runtime, gui)
            raise StliveError(
                "already_running", "The image already runs without a window. Run `stlive stop` first."
            )
        return instance.connect()


def launch(
    instance: Instance,
    runtime: str | None,
    gui: bool = False,
    streams: Streams | None = None,
    *,
    idle: bool = False,
    recover: Recover | None = None,
) -> "subprocess.Popen[bytes]":
    """Start a process for an instance that has none. The caller holds its `lock`."""
    try:
        trust.check(instance)
        trust.accept(instance)
        launched = Launch(instance, runtimes.choose(runtime, gui), gui, idle, streams)
        try:
            if recover is not None:
                recover(launched)
            launched.publish()
        except BaseException:
            launched.kill()
            raise
    except OSError as error:
        raise Unreachable(
            f"The image cannot be started: {error.strerror} in {instance.folder}. Mend that, and try again.",
            "start_failed",
        ) from error
    return launched.process


def stop(instance: Instance, *, save: bool = True, force: bool = False) -> bool:
    """Save and quit; an attached image is only let go of. Answers whether an image was running.

    Without `save` the logged changes go too, even those of an image that has died.
    """
    if instance.port_file() is None and not instance.folder.is_dir():
        return False
    with lock(instance):
        found = _find(instance)
        if found is not None and found.attached:
            return attachment.detach(instance, force=force)
        if found is not None:
            _quit(instance, found, save, force)
        if not save:
            last = found or instance.last_process()
            for name in [last.runtime] if last else runtimes.NAMES:
                ChangeLog(instance.folder / name).discard()
        Path(instance.port_path).unlink(missing_ok=True)
        if found is not None or not save:
            instance.process_path.unlink(missing_ok=True)
            instance.hung_path.unlink(missing_ok=True)
        state.tighten(str(instance.folder))
        return found is not None


def lock(instance: Instance) -> FileLock:
    """Held by whoever changes which image the instance is."""
    instance.project.ensure_state("instances", instance.name)
    path = instance.folder / "lock"
    if path.is_symlink():
        path.unlink()
    return FileLock(path, mode=0o600)


def check_health(client: Client, timeout: float | None = None) -> None:
    """Raises unless the server can still answer and compile, which a change to the library may prevent."""
    client.call(Info(), timeout)
    client.call(Check(Evaluation("3 + 4")), timeout)


def _find(instance: Instance) -> PortFile | None:
    """The image that runs. A lost port file is written again, and a start that was given up is ended."""
    found = instance.port_file()
    if found is not None and (found.attached or process_for(found)):
        return found
    last = instance.last_process()
    if last is None or process_for(last) is None:
        return None
    if not last.port:
        _kill(last)
        return None
    instance.write_port_file(last)
    return last


def _answers(instance: Instance, found: PortFile) -> bool:
    was_hung = instance.hung_path.exists()
    try:
        with instance.connect_to(found) as client:
            check_health(client, _LAST_CHANCE_SECONDS if was_hung else None)
    except StliveError as error:
        if error.code == "unknown_request":
            return True  # An older server, which says so itself.
        if error.code not in ("hung", "timeout"):
            with contextlib.suppress(psutil.Error):  # It may be on its way out.
                psutil.Process(found.pid).wait(0.2)
            if process_for(found):
                instance.mark_hung()
        return False
    instance.hung_path.unlink(missing_ok=True)
    return True


def _fate_of_last(instance: Instance) -> str | None:
    if not instance.process_path.exists():
        return None
    return "had stopped answering" if instance.hung_path.exists() else "had quit or was killed"


def _quit(instance: Instance, found: PortFile, save: bool, force: bool) -> None:
    patience = _LAST_CHANCE_SECONDS if instance.hung_path.exists() else QUIT_SECONDS
    try:
        with instance.connect_to(found) as client:
            client.call(SaveImage(save=save, quit=True, force=force), None if save else patience)
    except StliveError as error:
        # An image that does not answer is killed only if nothing in it is wanted.
        if save or error.code == "confirmation_required":
            raise
    else:
        _wait_for_exit(found)
    _kill(found)


def _kill(entry: PortFile) -> None:
    if (process := process_for(entry)) is not None:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
        _wait_for_exit(entry)


def _wait_for_exit(entry: PortFile) -> None:
    deadline = time.monotonic() + QUIT_SECONDS
    while process_for(entry) is not None and time.monotonic() < deadline:
        time.sleep(0.01)


def _spawn(
    instance: Instance, command: list[str], launch: Path, streams: Streams | None
) -> "subprocess.Popen[bytes]":
    """The image outlives its starter, and its output stays off every protocol stream."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
    with contextlib.suppress(OSError):  # Windows does not rename an open file.
        instance.log_path.replace(instance.log_path.with_name("previous.log"))
    try:
        with open(instance.log_path, "ab", opener=state.private) as log:
            stdin, stdout, stderr = streams or (subprocess.DEVNULL, log.fileno(), log.fileno())
            return subprocess.Popen(
                command,
                cwd=instance.project.folder,
                env=environment.for_image() | {"STLIVE_LAUNCH": str(launch)},
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
                creationflags=flags,
            )
    except OSError as error:
        raise Unreachable(f"{command[0]} cannot be started: {error.strerror}.", "start_failed") from error


def _await_port(instance: Instance, process: "subprocess.Popen[bytes]") -> int:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if (port := instance.announced_port()) is not None:
            return port
        time.sleep(0.005)
    cause = (
        f"exited with code {process.returncode}" if process.poll() is not None else "did not come up in time"
    )
    head = instance.log_path.read_text(errors="replace").strip()[:600]
    raise Unreachable(f"The image {cause}. Its log, {instance.log_path}, begins:\n{head}", "start_failed")
