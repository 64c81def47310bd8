"""Choosing a runtime, and what it takes to start each one for an instance."""

import json
import os
import sys
from pathlib import Path
from typing import Protocol

from pharo_server.errors import StliveError
from pharo_server.install import home, local_pharo, server_code
from pharo_server.process.snapshots import Snapshots

IMAGE_NAME = "Pharo.image"
_PYTHON: str = vars(sys)["_base_executable"] if os.name == "nt" else sys.executable
"""On Windows a virtual environment's python.exe only launches this one, so its pid would not be the image's.

`multiprocessing` goes round it in the same way.
"""


class Runtime(Protocol):
    name: str

    def prepare(self, snapshots: Snapshots) -> list[Path]:
        """Set up this runtime's files, and answer the snapshots to try, in order."""

    def start(self, snapshot: Path) -> tuple[list[str], dict[str, str]]:
        """The command line, and this runtime's own launch settings."""

    def variables(self) -> dict[str, str]:
        """What the command needs in its environment."""


class DamagedSnapshot(Exception):
    pass


class Pharo:
    name = "pharo"

    def __init__(self, vm: Path, image: Path, gui: bool = False) -> None:
        self.vm = vm
        self.image = image
        self.gui = gui
        self._is_new = False

    def prepare(self, snapshots: Snapshots) -> list[Path]:
        snapshots.finish_writing(local_pharo.is_whole)
        self._is_new = not snapshots.newest_first()
        if self._is_new:
            local_pharo.copy_image(self.image, snapshots.saved)
        return snapshots.newest_first()

    def start(self, snapshot: Path) -> tuple[list[str], dict[str, str]]:
        # What is wrong with a copy of the base image is for the VM to say.
        if not (self._is_new or local_pharo.is_whole(snapshot)):
            raise DamagedSnapshot
        settings = server_code.install_settings(snapshot.parent)
        return self.command(snapshot, str(server_code.INSTALLER)), settings

    def variables(self) -> dict[str, str]:
        return {}

    def command(self, image: Path, *arguments: str) -> list[str]:
        """Run a script. Since Pharo 9 the VM is always headless, and the image opens its own window."""
        window = ["--interactive"] if self.gui else []
        return [str(self.vm), "--headless", str(image), "--no-default-preferences", "st", *arguments, *window]


class Embedded:
    name = "embedded"

    def prepare(self, snapshots: Snapshots) -> list[Path]:
        """Before its first save there was no snapshot: a file that is not there stands for that."""
        snapshots.finish_writing(_is_json)
        found = snapshots.newest_first()
        return found if snapshots.previous in found else [*found, snapshots.previous]

    def start(self, snapshot: Path) -> tuple[list[str], dict[str, str]]:
        script = snapshot.with_name("launch.st")
        script.write_text("StliveServer launch\n")
        # -P keeps the project's folder, which is the working one, off Python's module path.
        command = [_PYTHON, "-P", "-m", "st_embedded", "--image", str(snapshot)]
        for package in server_code.packages(self.name):
            command += ["--load", str(package)]
        return [*command, "st", str(script)], {}

    def variables(self) -> dict[str, str]:
        return {} if sys.executable == _PYTHON else {"__PYVENV_LAUNCHER__": sys.executable}


def _is_json(path: Path) -> bool:
    try:
        json.loads(path.read_bytes())
    except ValueError:
        return False
    return True


NAMES = (Pharo.name, Embedded.name)


def requested(name: str | None = None) -> str | None:
    """The runtime that the caller or `STLIVE_RUNTIME` insists on, if any."""
    name = name or os.environ.get("STLIVE_RUNTIME") or None
    if name not in (None, *NAMES):
        raise StliveError("bad_request", f"There is no runtime {name!r}. Choose pharo or embedded.")
    return name


def choose(name: str | None = None, gui: bool = False) -> Runtime:
    """Pharo where one is set up, else the embedded runtime."""
    name = requested(name)
    pharo = None if name == "embedded" else require_pharo() if name else configured_pharo()
    if pharo is not None:
        return Pharo(pharo.vm, pharo.image, gui)
    if gui:
        raise StliveError("unsupported", "The embedded runtime has no windows. Run `stlive init` for Pharo.")
    return Embedded()


def require_pharo() -> Pharo:
    pharo = configured_pharo()
    if pharo is None:
        raise StliveError("no_pharo", "No Pharo is set up. Run `stlive init`.")
    return pharo


def configured_pharo() -> Pharo | None:
    """The one that the environment names, else the one that `stlive init` chose."""
    vm, image = os.environ.get("STLIVE_VM"), os.environ.get("STLIVE_IMAGE")
    if vm and image:
        return Pharo(local_pharo.find_vm(vm, "STLIVE_VM"), local_pharo.find_image(image, "STLIVE_IMAGE"))
    if vm or image:
        missing = "STLIVE_IMAGE" if vm else "STLIVE_VM"
        raise StliveError(
            "no_pharo", f"{missing} is not set. Set both STLIVE_VM and STLIVE_IMAGE, or neither."
        )
    choice = home.read_choice()
    if choice is None:
        return None
    for path in (choice.vm, choice.image):
        if not os.path.exists(path):
            raise StliveError("no_pharo", f"{path} is gone. Run `stlive init` again.")
    source = str(home.choice_path())
    return Pharo(local_pharo.find_vm(choice.vm, source), local_pharo.find_image(choice.image, source))
