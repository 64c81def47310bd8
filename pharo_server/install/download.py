"""Downloading an official Pharo. It appears in the user's folder whole, by one rename, or not at all."""

import http.client
import os
import platform
import shutil
import stat
import urllib.error
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from pharo_server import web
from pharo_server.errors import StliveError
from pharo_server.install import home, local_pharo
from st_source.files import in_use

OFFICIAL = "https://files.pharo.org/get-files"
_SILENT_SECONDS = 60

Progress = Callable[[str, int, int | None], None]
"""Gets what is being fetched, the bytes so far, and all of them if the server says."""


class Build(NamedTuple):
    """A system and a processor, spelt as in the archives' names."""

    system: str
    processor: str


class Installed(NamedTuple):
    vm: Path
    image: Path
    downloaded: bool


def build_for(system: str, machine: str) -> Build:
    """From what `platform.system` and `platform.machine` answer."""
    is_arm, is_intel = machine.lower() in ("arm64", "aarch64"), machine.lower() in ("x86_64", "amd64")
    if system == "Windows" and (is_arm or is_intel):
        return Build(system, "x86_64")  # Windows on ARM emulates it.
    if system in ("Linux", "Darwin") and (is_arm or is_intel):
        return Build(system, "x86_64" if is_intel else "aarch64" if system == "Linux" else "arm64")
    raise StliveError(
        "unsupported",
        f"There is no official 64-bit Pharo for {system} on {machine}. "
        "Build one, and name it with `stlive init --vm VM --image IMAGE`.",
    )


def urls(base: str, version: int, build: Build) -> dict[str, str]:
    folder = f"{base.rstrip('/')}/{version}0"
    return {
        "vm": f"{folder}/pharo-vm-{build.system}-{build.processor}-stable.zip",
        "image": f"{folder}/pharoImage-{build.processor}.zip",
    }


def install(
    version: int, base: str, progress: Progress, *, again: bool = False, build: Build | None = None
) -> Installed:
    """Fetch Pharo `version` unless it is there already, and make it the one that projects start on."""
    if not web.is_protected(base):
        raise StliveError(
            "bad_request",
            f"{base!r} is not an https address, and a VM that comes over plain HTTP from another host could "
            "be swapped on its way. Give the mirror's https URL, or name a local Pharo with "
            "`stlive init --vm VM --image IMAGE`.",
        )
    build = build or build_for(platform.system(), platform.machine())
    store = home.folder() / "pharo"
    store.mkdir(parents=True, exist_ok=True)
    with FileLock(store / "lock"):
        partial = store / "partial"
        shutil.rmtree(partial, ignore_errors=True)  # what a killed download left
        prefix = f"{version}-{build.processor}-"
        numbers = sorted(int(each.name.removeprefix(prefix)) for each in store.glob(f"{prefix}[0-9]*"))
        target = store / f"{prefix}{numbers[-1] if numbers else 0}"
        downloaded = again or not _is_whole(target)
        if downloaded:
            # A new folder, because running images still need the old one's VM.
            target = store / f"{prefix}{numbers[-1] + 1 if numbers else 1}"
            try:
                for part, url in urls(base, version, build).items():
                    _fetch(url, partial / part, part, progress)
                _contents(partial)
                in_use.replace(partial, target)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
        vm, image = _contents(target)
        home.write_choice(vm, image)
    return Installed(vm, image, downloaded)


def _is_whole(folder: Path) -> bool:
    try:
        _contents(folder)
    except StliveError:
        return False
    return True


def _contents(folder: Path) -> tuple[Path, Path]:
    vm = local_pharo.vm_in(folder / "vm")
    image = next((each for each in sorted(folder.glob("image/**/*.image")) if each.name[0] != "."), None)
    if vm is None or image is None:
        missing = "VM" if vm is None else "image"
        raise _failed(f"The {missing} archive holds no Pharo {missing}")
    if not os.access(vm, os.X_OK):
        vm.chmod(0o755)
    try:
        return vm, local_pharo.find_image(str(image), "The archive")
    except StliveError as error:
        raise _failed(f"{image.name} is not a 64-bit Pharo image") from error


def _fetch(url: str, folder: Path, part: str, progress: Progress) -> None:
    folder.mkdir(parents=True)
    archive = folder.with_suffix(".zip")
    try:
        opener = web.opener(follows_redirects=True)
        with opener.open(url, timeout=_SILENT_SECONDS) as response, archive.open("wb") as file:
            total, done = response.length, 0
            while chunk := response.read(1 << 16):
                done += file.write(chunk)
                progress(part, done, total)
    except urllib.error.HTTPError as error:
        raise _failed(f"{url} answered {error.code} {error.reason}") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise _failed(f"{url} could not be fetched ({web.cause_of(error)})") from error
    if total is not None and done != total:
        raise _failed(f"{url} broke off after {done} of {total} bytes")
    try:
        _unpack(archive, folder)
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise _failed(f"{url} is not a sound zip archive ({error})") from error
    archive.unlink()


def _unpack(archive: Path, folder: Path) -> None:
    """`zipfile` drops modes and symbolic links, and a VM needs both. Links come last, so none is followed."""
    links = []
    with zipfile.ZipFile(archive) as opened:
        for member in opened.infolist():
            mode = member.external_attr >> 16
            path = Path(opened.extract(member, folder))
            if stat.S_ISLNK(mode):
                links.append((path, path.read_text()))
            elif mode & 0o111 and not member.is_dir():
                path.chmod(0o755)
    for path, target in links:
        if not (path.parent / target).resolve().is_relative_to(folder.resolve()):
            raise zipfile.BadZipFile(f"the link {path.name} leads out of it")
        path.unlink()
        path.symlink_to(target)


def _failed(cause: str) -> StliveError:
    return StliveError(
        "download_failed",
        f"{cause}. Nothing was changed. Try again, or name a local Pharo with "
        "`stlive init --vm VM --image IMAGE`.",
    )
