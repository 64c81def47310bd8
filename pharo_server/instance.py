"""One named image of a project: its files, and how to reach it while it runs."""

from __future__ import annotations

import contextlib
import os
from typing import TYPE_CHECKING

import msgspec

from pharo_server.client import Client
from pharo_server.errors import StliveError, Unreachable
from pharo_server.project import Project

if TYPE_CHECKING:
    from pathlib import Path


class PortFile(msgspec.Struct):
    """`started` is the process's start time, which tells it from a later one with the same pid.

    An `attached` image was launched by someone else, and has neither.
    """

    port: int
    pid: int
    token: str
    runtime: str
    started: float
    attached: bool = False
    gui: bool = False
    version: int = 1


class Instance:
    def __init__(self, project: Project, name: str = "default") -> None:
        if not (name.isascii() and name.replace("-", "").replace("_", "").isalnum() and len(name) <= 64):
            raise StliveError(
                "bad_request", f"{name!r} cannot name an instance. Use letters, digits, - and _."
            )
        self.project = project
        self.name = name
        self.port_path = os.path.join(project.folder, ".stlive", f"{name}.port.json")

    @property
    def folder(self) -> Path:
        return self.project.state / "instances" / self.name

    @property
    def log_path(self) -> Path:
        return self.folder / "image.log"

    @property
    def ready_path(self) -> Path:
        return self.folder / "ready"

    def announced_port(self) -> int | None:
        """What a server that has just started wrote to `ready_path`."""
        try:
            text = self.ready_path.read_text()
        except FileNotFoundError:
            return None
        return int(text) if text.endswith("\n") else None

    def write_port_file(self, entry: PortFile) -> None:
        write_private(self.port_path, msgspec.json.encode(entry))

    def port_file(self) -> PortFile | None:
        try:
            with open(self.port_path, "rb") as file:
                return msgspec.json.decode(file.read(), type=PortFile)
        except (OSError, msgspec.DecodeError):
            return None

    def connect(self) -> Client:
        """A connection to the running image. Starts nothing."""
        found = self.port_file()
        if found is None:
            option = "" if self.name == "default" else f" --instance {self.name}"
            raise Unreachable(f"No image is running in {self.project.folder}. Run `stlive start{option}`.")
        return Client(found.port, found.token)


def write_private(path: str | Path, data: bytes) -> None:
    partial = f"{path}.partial"
    with contextlib.suppress(FileNotFoundError):
        os.unlink(partial)
    with open(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(data)
    os.replace(partial, path)
