"""`init`: setting up Pharo."""

import os
import sys
from typing import Annotated

from pharo_server.install import home, local_pharo
from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.text import lines
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell

_VERSIONS = (12, 13, 14)
_BAR_WIDTH = 30


class SetUp(Result):
    vm: str
    image: str
    downloaded: bool
    notes: list[str] = []

    def text(self) -> str:
        return lines("Pharo is set up.", f"  VM     {self.vm}", f"  image  {self.image}", *self.notes)


@command("init", "init", "init --pharo 12", "init --vm ~/Pharo.app --image ~/images/Pharo.image")
def init(
    shell: Shell,
    *,
    pharo: Annotated[int | None, "the version to download: 12, 13 (the default) or 14"] = None,
    vm: Annotated[str | None, "a local VM: its executable, its folder or its app bundle"] = None,
    image: Annotated[str | None, "a local image, which is copied and never changed"] = None,
    mirror: Annotated[str | None, "download from here, not from Pharo's site", Option(metavar="URL")] = None,
    force: Annotated[bool, "download again, to get the newest build"] = False,
) -> SetUp:
    """Download the official Pharo, or name a local one, for all your projects.

    A project that ran on the embedded runtime moves to Pharo at its next start.
    """
    if vm is None and image is None:
        from pharo_server.install import download

        version = 13 if pharo is None else pharo
        if version not in _VERSIONS:
            raise usage_error(f"There is no download for Pharo {version}. Choose 12, 13 or 14.")
        bar = _ProgressBar()
        try:
            installed = download.install(version, mirror or download.OFFICIAL, bar.show, again=force)
        finally:
            bar.end()
        return SetUp(str(installed.vm), str(installed.image), installed.downloaded, _notes(shell))
    if vm is None or image is None or pharo is not None or mirror is not None:
        raise usage_error("A local Pharo takes both --vm and --image, and neither --pharo nor --mirror.")
    executable = local_pharo.find_vm(shell.path(vm) if os.path.exists(shell.path(vm)) else vm, "--vm")
    base = local_pharo.find_image(shell.path(image), "--image")
    home.write_choice(executable, base)
    return SetUp(str(executable), str(base), False, _notes(shell))


def _notes(shell: Shell) -> list[str]:
    from pharo_server.process import launcher, runtimes

    notes = []
    if os.environ.get("STLIVE_VM") or os.environ.get("STLIVE_IMAGE"):
        notes.append("STLIVE_VM and STLIVE_IMAGE come first. Unset them to use this Pharo.")
    found = shell.image.instance.port_file()
    if (shell.image.instance.folder / "pharo" / runtimes.IMAGE_NAME).exists():
        notes.append("This project keeps the image that it has. `stlive image reset` makes it a new one.")
    elif found is not None and found.runtime == "embedded" and launcher.is_running(shell.image.instance):
        notes.append("This project still runs on the embedded runtime. Run `stlive stop`, then start it.")
    return notes


class _ProgressBar:
    """On standard error: redrawn on a terminal, and one line for each archive elsewhere."""

    def __init__(self) -> None:
        self._part: str | None = None
        self._line = ""

    def show(self, part: str, done: int, total: int | None) -> None:
        if part != self._part:
            self.end()
            self._part = part
            print(f"Downloading the {'VM' if part == 'vm' else part}", file=sys.stderr, flush=True)
        line = f"{done / 1e6:.1f} MB"
        if total:
            line = f"[{'#' * (_BAR_WIDTH * done // total):{_BAR_WIDTH}}] {line} of {total / 1e6:.1f}"
        if sys.stderr.isatty() and line != self._line:
            self._line = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def end(self) -> None:
        if self._line:
            print(file=sys.stderr)
        self._line = ""
