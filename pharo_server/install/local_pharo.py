"""Recognising a Pharo VM and a Pharo image on disk."""

import os
import shutil
from pathlib import Path

from pharo_server.errors import StliveError
from st_source.files import in_use

# Where each official archive has its VM. On Linux the topmost `pharo` is a script that sets the library
# path for the real one, and on Windows only the console VM writes to a log.
_VM_PLACES = (
    "PharoConsole.exe",
    "Pharo.app/Contents/MacOS/Pharo",
    "Contents/MacOS/Pharo",
    "pharo",
    "bin/pharo",
    "Pharo.exe",
)
# Pharo's own installer puts these beside a `pharo-vm` folder. They run the VM as a child, whose process
# id we would not know.
_STARTER_SCRIPTS = ("pharo", "pharo-ui")
_SPUR_64 = 68021
_MULTIPLE_BYTECODE_SETS = 512


def vm_in(folder: Path) -> Path | None:
    return next((folder / place for place in _VM_PLACES if (folder / place).is_file()), None)


def find_vm(name: str, source: str) -> Path:
    """The executable that `name` stands for: itself, a command on the PATH, an app bundle or a VM's folder.

    `source` says who named it.
    """
    path = Path(name)
    inside = vm_in(path / "pharo-vm") or vm_in(path) if path.is_dir() else None
    if path.is_file() and path.name in _STARTER_SCRIPTS:
        inside = vm_in(path.with_name("pharo-vm"))
    found = shutil.which(inside.absolute() if inside else name)
    if found is None:
        raise StliveError(
            "no_pharo", f"{source} names {name}, which is not an executable. Point it at Pharo's VM."
        )
    return Path(found).absolute()


def find_image(name: str, source: str) -> Path:
    try:
        with open(name, "rb") as file:
            format_number = int.from_bytes(file.read(4), "little")
    except OSError as error:
        raise StliveError(
            "no_pharo", f"{source} names {name}, which is not a file. Point it at a Pharo image."
        ) from error
    if format_number & ~_MULTIPLE_BYTECODE_SETS != _SPUR_64:
        raise StliveError(
            "no_pharo",
            f"{source} names {name}, which is not a 64-bit Pharo image. Name one of Pharo 12 or later.",
        )
    return Path(name).absolute()


def is_whole(image: Path) -> bool:
    """An image begins with its format, the size of its header, and the size of what follows."""
    if image.is_dir():
        return True  # The composed format of later VMs.
    with image.open("rb") as file:
        header = file.read(16)
    size = int.from_bytes(header[4:8], "little") + int.from_bytes(header[8:], "little")
    return len(header) == 16 and 0 < size <= image.stat().st_size


def copy_image(source: Path, target: Path) -> None:
    """Copy an image with its changes and sources. The image comes last, so a copy cut short is no image."""
    for sources in source.parent.glob("*.sources"):
        copy = target.with_name(sources.name)
        if copy.exists() and copy.samefile(sources):
            continue
        in_use.remove(copy)
        try:
            os.link(sources, copy)  # Pharo only reads it, and it is large.
        except OSError:
            shutil.copyfile(sources, copy)
    changes = source.with_suffix(".changes")
    if changes.exists():
        shutil.copyfile(changes, target.with_suffix(".changes"))
    partial = target.with_suffix(".partial")
    shutil.copyfile(source, partial)
    in_use.replace(partial, target)
