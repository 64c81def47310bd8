"""Choosing a runtime, and what it takes to start each one for an instance."""

import os
import shutil
import sys
from pathlib import Path
from typing import Protocol

import msgspec

from pharo_server import server_code
from pharo_server.errors import StliveError


class Runtime(Protocol):
    name: str

    def prepare(self, folder: Path) -> tuple[list[str], dict[str, str]]:
        """Set up this runtime's files in `folder`; answer its command line and extra launch settings."""


class Pharo:
    name = "pharo"

    def __init__(self, vm: Path, image: Path) -> None:
        self.vm = vm
        self.image = image

    def prepare(self, folder: Path) -> tuple[list[str], dict[str, str]]:
        image = folder / "Pharo.image"
        if not image.exists():
            self._copy_base(image)
        digest = server_code.digest(self.name)
        code = folder / f"server-{digest}.json"
        if not code.exists():
            for old in folder.glob("server-*.json"):
                old.unlink()
            partial = code.with_suffix(".partial")
            partial.write_bytes(msgspec.json.encode(server_code.read(self.name)))
            partial.replace(code)
        script = Path(__file__).with_name("install.st")
        command = [str(self.vm), "--headless", str(image), "--no-default-preferences", "st", str(script)]
        return command, {"digest": digest, "code": str(code)}

    def _copy_base(self, image: Path) -> None:
        """The image comes last, so that a copy which was cut short is made again."""
        for sources in self.image.parent.glob("*.sources"):
            target = image.with_name(sources.name)
            target.unlink(missing_ok=True)
            try:
                os.link(sources, target)  # Pharo only reads it, and it is large.
            except OSError:
                shutil.copyfile(sources, target)
        changes = self.image.with_suffix(".changes")
        if changes.exists():
            shutil.copyfile(changes, image.with_suffix(".changes"))
        partial = image.with_suffix(".partial")
        shutil.copyfile(self.image, partial)
        partial.replace(image)


class Embedded:
    name = "embedded"

    def prepare(self, folder: Path) -> tuple[list[str], dict[str, str]]:
        script = folder / "launch.st"
        script.write_text("StliveServer launch\n")
        # -P keeps the project's folder, which is the working one, off Python's module path.
        command = [sys.executable, "-P", "-m", "st_embedded", "--image", str(folder / "embedded.image")]
        for package in server_code.packages(self.name):
            command += ["--load", str(package)]
        return [*command, "st", str(script)], {}


def requested(name: str | None = None) -> str | None:
    """The runtime that the caller or `STLIVE_RUNTIME` insists on, if any."""
    name = name or os.environ.get("STLIVE_RUNTIME") or None
    if name not in (None, "pharo", "embedded"):
        raise StliveError("bad_request", f"There is no runtime {name!r}. Choose pharo or embedded.")
    return name


def choose(name: str | None = None) -> Runtime:
    """Pharo where one is set up, else the embedded runtime."""
    name = requested(name)
    if name == "embedded":
        return Embedded()
    pharo = _configured_pharo()
    if pharo is None and name == "pharo":
        raise StliveError("no_pharo", "No Pharo is set up. Set STLIVE_VM and STLIVE_IMAGE.")
    return pharo or Embedded()


def _configured_pharo() -> Pharo | None:
    vm, image = os.environ.get("STLIVE_VM"), os.environ.get("STLIVE_IMAGE")
    if not vm and not image:
        return None
    if not vm or not image:
        missing = "STLIVE_IMAGE" if vm else "STLIVE_VM"
        raise StliveError(
            "no_pharo", f"{missing} is not set. Set both STLIVE_VM and STLIVE_IMAGE, or neither."
        )
    executable = shutil.which(vm)
    if executable is None:
        raise StliveError(
            "no_pharo", f"STLIVE_VM names {vm}, which is not an executable. Point it at Pharo's VM."
        )
    if not os.path.isfile(image):
        raise StliveError(
            "no_pharo", f"STLIVE_IMAGE names {image}, which is not a file. Point it at a Pharo image."
        )
    return Pharo(Path(executable).absolute(), Path(image).absolute())
