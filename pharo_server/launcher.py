"""Starting and stopping an instance's process."""

import contextlib
import os
import secrets
import subprocess
import sys
import threading
import time
from pathlib import Path

import msgspec
import psutil
from filelock import FileLock

from pharo_server import attachment, runtimes
from pharo_server.client import Client
from pharo_server.errors import StliveError, Unreachable
from pharo_server.instance import Instance, PortFile, write_private
from pharo_server.messages.base import SaveImage

START_SECONDS = 120
QUIT_SECONDS = 10

Streams = tuple[int | None, int, int]
"""File descriptors for standard input (None for the starter's own), output and error."""


def process_of(instance: Instance) -> psutil.Process | None:
    """The instance's live process. A port file may be stale, and its pid someone else's by now."""
    found = instance.port_file()
    if found is None or found.attached:
        return None
    try:
        process = psutil.Process(found.pid)
        if abs(process.create_time() - found.started) < 2 and process.status() != psutil.STATUS_ZOMBIE:
            return process
    except (psutil.Error, ValueError):
        pass
    return None


def is_running(instance: Instance) -> bool:
    found = instance.port_file()
    if found is not None and found.attached:
        return attachment.answers(instance)
    return process_of(instance) is not None


def start(instance: Instance, runtime: str | None = None, *, gui: bool = False) -> Client:
    """Connect to the instance, starting it first unless it runs. Loads no project code."""
    with lock(instance):
        found = instance.port_file()
        if found is None or not (found.attached or process_of(instance)):
            launch(instance, runtime, gui)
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


def stop(instance: Instance, *, save: bool = True, force: bool = False) -> bool:
    """Save and quit; an attached image is only let go of. Answers whether an image was running."""
    found = instance.port_file()
    if found is None:
        return False
    with lock(instance):
        if found.attached:
            return attachment.detach(instance, force=force)
        process = process_of(instance)
        if process is not None:
            _quit(instance, process, save, force)
        Path(instance.port_path).unlink(missing_ok=True)
        return process is not None


def lock(instance: Instance) -> FileLock:
    """Held by whoever changes which image the instance is."""
    instance.project.ensure_state()
    instance.folder.mkdir(parents=True, exist_ok=True)
    return FileLock(instance.folder / "lock")


def _quit(instance: Instance, process: psutil.Process, save: bool, force: bool) -> None:
    try:
        with instance.connect() as client:
            client.call(SaveImage(save=save, quit=True, force=force), None if save else QUIT_SECONDS)
    except StliveError as error:
        # An image that does not answer is killed only if nothing in it is wanted.
        if save or error.code not in ("unreachable", "timeout"):
            raise
    else:
        _wait_for_exit(instance)
    if process_of(instance) is not None:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
        _wait_for_exit(instance)


def _wait_for_exit(instance: Instance) -> None:
    deadline = time.monotonic() + QUIT_SECONDS
    while process_of(instance) is not None and time.monotonic() < deadline:
        time.sleep(0.01)


def launch(
    instance: Instance, runtime_name: str | None, gui: bool = False, streams: Streams | None = None
) -> "subprocess.Popen[bytes]":
    """Start a process for an instance that has none. The caller holds its `lock`."""
    runtime = runtimes.choose(runtime_name, gui)
    folder = instance.folder / runtime.name
    folder.mkdir(exist_ok=True)
    command, settings = runtime.prepare(folder)
    ready, launch = instance.ready_path, instance.folder / "launch.json"
    ready.unlink(missing_ok=True)
    # The token travels in a private file: a command line is public, and an environment is inherited.
    token = secrets.token_hex(24)
    settings |= {"token": token, "epoch": secrets.token_hex(2), "ready": str(ready)}
    write_private(launch, msgspec.json.encode(settings))
    try:
        process = _spawn(instance, command, launch, streams)
        try:
            port = _await_port(instance, process)
        except BaseException:
            process.kill()
            raise
        finally:
            threading.Thread(target=process.wait, name="image reaper", daemon=True).start()
    finally:
        launch.unlink()
    started = psutil.Process(process.pid).create_time()
    instance.write_port_file(PortFile(port, process.pid, token, runtime.name, started, gui=gui))
    return process


def _spawn(
    instance: Instance, command: list[str], launch: Path, streams: Streams | None
) -> "subprocess.Popen[bytes]":
    """The image outlives its starter, and its output stays off every protocol stream."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
    try:
        with instance.log_path.open("wb") as log:
            stdin, stdout, stderr = streams or (subprocess.DEVNULL, log.fileno(), log.fileno())
            return subprocess.Popen(
                command,
                cwd=instance.project.folder,
                env=os.environ | {"STLIVE_LAUNCH": str(launch)},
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
