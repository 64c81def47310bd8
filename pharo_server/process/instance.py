"""One named image of a project: its files, and how to reach it while it runs."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec

from pharo_server import state
from pharo_server.errors import StliveError, Unreachable
from pharo_server.project import Project
from pharo_server.wire.client import GONE, Client
from st_source.files import in_use

if TYPE_CHECKING:
    from pathlib import Path

VERSION = 1


class PortFile(msgspec.Struct):
    """`started` is the process's start time, which tells it from a later one with the same pid.

    An `attached` image was launched by someone else, and has neither. Its `listener` is the user's process
    that last had the port, or 0 if the user has attached to a port of somebody else's, such as a container's.
    `place` is the inode of `.stlive/`.
    """

    port: int
    pid: int
    token: str
    runtime: str
    started: float
    attached: bool = False
    gui: bool = False
    place: int = 0
    listener: int = 0
    version: int = VERSION


class Instance:
    def __init__(self, project: Project, name: str = "default") -> None:
        if not (name.isascii() and name.replace("-", "").replace("_", "").isalnum() and len(name) <= 64):
            raise StliveError(
                "bad_request", f"{name!r} cannot name an instance. Use letters, digits, - and _."
            )
        self.project = project
        self.name = name
        self.port_path = os.path.join(project.folder, ".stlive", f"{name}.port.json")
        self._hung_name = os.path.join(project.folder, ".stlive", "instances", name, "hung")

    @property
    def folder(self) -> Path:
        return self.project.state / "instances" / self.name

    @property
    def log_path(self) -> Path:
        return self.folder / "image.log"

    @property
    def ready_path(self) -> Path:
        return self.folder / "ready"

    @property
    def process_path(self) -> Path:
        return self.folder / "process.json"

    @property
    def hung_path(self) -> Path:
        return self.folder / "hung"

    @property
    def unchanged_path(self) -> Path:
        """It exists while no object can have changed since the image's last snapshot."""
        return self.folder / "unchanged"

    @property
    def carried_path(self) -> Path:
        """The embedded image's changes, on their way to Pharo."""
        return self.folder / "carried-edits.json"

    @property
    def option(self) -> str:
        """What a command in a message needs, to be about this instance."""
        return "" if self.name == "default" else f" --instance {self.name}"

    def mark_hung(self) -> None:
        write_private(self.hung_path, b"")

    def seems_hung(self) -> bool:
        """Whether a client has given up waiting for the image."""
        return os.path.exists(self._hung_name)

    def advice_on_hang(self) -> str:
        if self.unchanged_path.exists():
            return "Unless it recovers, the next request restarts it, and nothing is lost."
        return (
            "It is left running, since it holds objects that no snapshot has. Wait and try again, or give "
            f"them up with `stlive image restart --force{self.option}`, which keeps your code."
        )

    def announced_port(self) -> int | None:
        """What a server that has just started wrote to `ready_path`."""
        try:
            text = self.ready_path.read_text()
        except FileNotFoundError:
            return None
        return int(text) if text.endswith("\n") else None

    def write_port_file(self, entry: PortFile) -> None:
        entry.place = os.stat(os.path.dirname(self.port_path)).st_ino
        write_private(self.port_path, msgspec.json.encode(entry))

    def port_file(self) -> PortFile | None:
        """None also for one that was not written here, but came with a clone or a copy of the project."""
        found = _read_entry(self.port_path)
        if found is None or found.place != os.lstat(os.path.dirname(self.port_path)).st_ino:
            return None
        return found

    def last_process(self) -> PortFile | None:
        """The process that was last launched from this folder, unless it was stopped in good order."""
        found = _read_entry(self.process_path)
        return found if found is not None and found.place == os.lstat(self.project.state).st_ino else None

    def require_port_file(self) -> PortFile:
        found = self.port_file()
        if found is None:
            raise Unreachable(
                f"No image is running in {self.project.folder}. Run `stlive start{self.option}`."
            )
        return found

    def connect(self) -> Client:
        """A connection to the running image. Starts nothing."""
        return self.connect_to(self.require_port_file())

    def connect_to(self, entry: PortFile) -> Client:
        def watch() -> Callable[[float], None]:
            from pharo_server.process.liveness import Silence

            return Silence(entry, self.folder, self.mark_hung, self.advice_on_hang).check

        # If the image is gone, whoever has its port now must get neither the token nor the request.
        if entry.attached:
            self._check_listener(entry)
        elif not _is_alive(entry):
            raise Unreachable(GONE)
        return Client(entry.port, entry.token, watch)

    def _check_listener(self, entry: PortFile) -> None:
        """An attached image keeps its token when it is closed and opened again, as another process."""
        from pharo_server.process.listeners import own_listener

        if not entry.listener:
            return
        found = own_listener(entry.port, entry.listener)
        if found is None:
            raise Unreachable(f"No image of yours listens on port {entry.port}. Open the attached image.")
        if found != entry.listener and self.port_file() == entry:
            entry.listener = found
            self.write_port_file(entry)


def _is_alive(entry: PortFile) -> bool:
    if os.name == "nt":  # There signal 0 is Ctrl-C, and a pid is soon given out again.
        from pharo_server.process.liveness import process_for

        return process_for(entry) is not None
    try:
        os.kill(entry.pid, 0)  # Importing psutil would slow down every command.
    except (OSError, OverflowError):
        return False
    return True


class _Versioned(msgspec.Struct):
    version: int = VERSION


def _read_entry(path: str | Path) -> PortFile | None:
    try:
        if state.is_foreign(os.lstat(path)):
            return None
        data = state.read_regular(path, 4096) or b""
        if msgspec.json.decode(data, type=_Versioned).version > VERSION:
            raise Unreachable(
                f"{path} was written by a newer stlive. Upgrade, or stop its image with that version.",
                "unsupported",
            )
        return msgspec.json.decode(data, type=PortFile)
    except (OSError, ValueError, RecursionError):
        return None


def write_private(path: str | Path, data: bytes, *, durable: bool = False) -> None:
    partial = f"{path}.{os.urandom(4).hex()}.tmp"
    try:
        with open(partial, "xb", opener=state.private) as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        in_use.replace(partial, path)
    except OSError:
        with contextlib.suppress(OSError):
            os.unlink(partial)
        raise
