"""One named image of a project: its files, and how to reach it while it runs."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

import msgspec

from pharo_server.client import Client
from pharo_server.errors import StliveError, Unreachable
from pharo_server.project import Project

if TYPE_CHECKING:
    from pathlib import Path


class PortFile(msgspec.Struct):
    """`started` is the process's start time, which tells it from a later one with the same pid."""

    port: int
    pid: int
    token: str
    runtime: str
    started: float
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
