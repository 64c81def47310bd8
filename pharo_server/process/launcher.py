"""Starting and stopping an instance's process."""

import contextlib
import subprocess
import time
from collections.abc import Callable
from typing import Literal

import psutil
from filelock import FileLock

from pharo_server import state
from pharo_server.errors import StliveError, Unreachable
from pharo_server.process import attachment, backups, runtimes, trust
from pharo_server.process.change_log import ChangeLog
from pharo_server.process.instance import Instance, PortFile
from pharo_server.process.launch import Launch, Streams, check_health
from pharo_server.process.liveness import HANG_CAUSES, process_for
from pharo_server.process.snapshots import Snapshots
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import SaveImage
from st_source.files import in_use

QUIT_SECONDS = 10
_LAST_CHANCE_SECONDS = 2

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
    A silent image is restarted only if no object would be lost.
    """
    with lock(instance):
        found = _find(instance)
        if found is not None and not found.attached and (health := _examine(instance, found)) != "answers":
            if health == "silent" and not instance.unchanged_path.exists():
                message = f"The image still does not answer, {HANG_CAUSES}. {instance.advice_on_hang()}"
                raise Unreachable(message, "hung")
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

    Without `save` the logged changes and the recovery snapshot go too, even those of an image that has died.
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
                _discard(instance, name)
        in_use.remove(instance.port_path)
        if found is not None or not save:
            in_use.remove(instance.process_path)
            in_use.remove(instance.hung_path)
        state.tighten(str(instance.folder))
        return found is not None


def is_hung(instance: Instance) -> bool:
    """Whether a client has given up on the image, and it is still silent."""
    found = instance.port_file()
    if found is None or not instance.seems_hung() or process_for(found) is None:
        return False
    return _examine(instance, found) != "answers"


def kill(instance: Instance) -> None:
    """The next start recovers what it can."""
    with lock(instance):
        if (found := _find(instance)) is not None:
            _kill(found)


def lock(instance: Instance) -> FileLock:
    """Held by whoever changes which image the instance is."""
    instance.project.ensure_state("instances", instance.name)
    path = instance.folder / "lock"
    if path.is_symlink():
        in_use.remove(path)
    return FileLock(path, mode=0o600)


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


def _examine(instance: Instance, found: PortFile) -> Literal["answers", "silent", "broken"]:
    """A silent image may yet come back. A broken one can no longer be asked to save."""
    was_hung = instance.hung_path.exists()
    try:
        with instance.connect_to(found) as client:
            check_health(client, _LAST_CHANCE_SECONDS if was_hung else None)
    except StliveError as error:
        if error.code == "unknown_request":
            return "answers"  # An older server, which says so itself.
        if error.code in ("hung", "timeout"):
            return "silent"
        with contextlib.suppress(psutil.Error):  # It may be on its way out.
            psutil.Process(found.pid).wait(0.2)
        if process_for(found):
            instance.mark_hung()
        return "broken"
    in_use.remove(instance.hung_path)
    return "answers"


def _discard(instance: Instance, runtime: str) -> None:
    """Go back to the user's own last save."""
    Snapshots(instance.folder / runtime).drop_recovery()
    ChangeLog(instance.folder / runtime).discard()
    if (backup := backups.find(instance, runtime)) is not None:
        with contextlib.suppress(OSError):
            backup.log.discard()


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
