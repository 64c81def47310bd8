"""`image`: the snapshot behind an instance."""

import shutil
from datetime import datetime
from pathlib import Path
from typing import Annotated

from pharo_server.errors import StliveError
from pharo_server.process import launcher, runtimes, trust
from pharo_server.process.instance import Instance, PortFile, write_private
from pharo_server.wire.messages.base import Info, SaveImage
from st_cli.answers import Result
from st_cli.catalog import command
from st_cli.commands.lifecycle import Discard, Force, Status, status
from st_cli.shell import Shell
from st_cli.wording import count, lines, place, table
from st_ops.starting.startup import open_image
from st_sync.saving import changes


class ImageView(Result):
    """`snapshot` is the file that the next start uses; an attached image has none of ours."""

    instance: str
    runtime: str
    version: str
    clients: int
    unsaved_definitions: int
    snapshot: str | None
    bytes: int | None
    saved_at: str | None
    log: str

    def text(self) -> str:
        snapshot = f"{place(self.snapshot)} ({(self.bytes or 0) / 1e6:.1f} MB, written {self.saved_at})"
        return table(
            [
                ("instance", self.instance),
                ("runtime", self.version),
                ("clients", self.clients),
                ("snapshot", snapshot if self.snapshot else "none"),
                ("not in files", count(self.unsaved_definitions, "definition")),
                ("log", place(self.log)),
            ]
        )


class Saved(Result):
    snapshot: str | None

    def text(self) -> str:
        return (
            f"Saved the image{f' to {place(self.snapshot)}' if self.snapshot else ''}. No Tonel file changed."
        )


class Reset(Result):
    runtime: str
    exported: int
    export_file: str | None

    def text(self) -> str:
        kept = f"{count(self.exported, 'change')} that only the old image had can be made again:"
        return lines(
            "Rebuilt the image from the files.",
            self.export_file and f"{kept}\n  stlive image import {place(self.export_file)}",
        )


class Imported(Result):
    failed: dict[str, str]

    def text(self) -> str:
        return lines(*(f"not made  {key}: {why}" for key, why in self.failed.items())) or "Made the changes."

    def failure(self) -> StliveError | None:
        failed = count(len(self.failed), "change")
        return StliveError("not_imported", f"{failed} could not be made.") if self.failed else None


@command("image info", "image info --text")
def info(shell: Shell) -> ImageView:
    """Show the running image's runtime, its snapshot and its log."""
    client = shell.running()
    found = client.call(Info())
    snapshot = _snapshot(shell.instance, found.runtime)
    about = snapshot.stat() if snapshot else None
    return ImageView(
        shell.instance.name,
        found.runtime,
        found.version,
        found.clients,
        len(changes.unsaved_edits(client)),
        str(snapshot) if snapshot else None,
        about.st_size if about else None,
        datetime.fromtimestamp(about.st_mtime).astimezone().isoformat(timespec="seconds") if about else None,
        str(shell.instance.log_path),
    )


@command("image save", "image save")
def save(shell: Shell) -> Saved:
    """Write a snapshot, from which the image starts next time.

    It holds code, variables and objects, but no sessions. To write code to its files, use `stlive save`.
    """
    client = shell.running()
    client.call(SaveImage())
    snapshot = _snapshot(shell.instance, client.call(Info()).runtime)
    return Saved(str(snapshot) if snapshot else None)


@command("image clone", "image clone experiment", "eval --instance experiment 'Cart removeFromSystem'")
def clone(shell: Shell, name: Annotated[str, "the new instance"]) -> Status:
    """Save the image, and start a copy of it as another instance."""
    source, target = shell.instance, Instance(shell.project, name)
    found = _launched(shell, "cloned")
    with launcher.lock(target):
        has_files = target.carried_path.exists() or any(each.is_dir() for each in target.folder.iterdir())
        if has_files or target.port_file() is not None:
            raise StliveError("already_exists", f"There is an instance {name} already. Choose another name.")
        trust.accept(target)
        shell.running().call(SaveImage())
        try:
            shutil.copytree(source.folder / found.runtime, target.folder / found.runtime)
        except BaseException:
            shutil.rmtree(target.folder / found.runtime, ignore_errors=True)
            raise
    shell.use(target)
    shell.image(found.runtime)
    return status(shell)


@command("image restart", "image restart", "image restart --force --discard")
def restart(shell: Shell, *, force: Force = False, discard: Discard = False) -> Status:
    """Save the image, quit it and start it again. References and sessions end."""
    before = shell.instance.port_file() and _launched(shell, "restarted")
    shell.close()
    launcher.stop(shell.instance, save=not discard, force=force)
    _start_like(shell, before)
    return status(shell)


@command("image reset", "image reset")
def reset(
    shell: Shell,
    *,
    force: Force = False,
    discard: Annotated[bool, "export nothing: for an image that no longer starts or answers"] = False,
) -> Reset:
    """Rebuild the image from the base image and the files. Its objects and variables are gone.

    Code that only the image had is exported first, for `stlive image import`.
    """
    instance = shell.instance
    if instance.port_file() is not None:
        _launched(shell, "reset")
    exported, path = (0, None) if discard else _export(shell)
    before = instance.port_file()
    shell.close()
    launcher.stop(instance, save=False, force=force)
    with launcher.lock(instance):
        if launcher.is_running(instance):
            raise StliveError("busy", "An editor started the image again at once. Close it, and reset again.")
        for runtime in runtimes.NAMES:
            shutil.rmtree(instance.folder / runtime, ignore_errors=True)
        instance.carried_path.unlink(missing_ok=True)
    _start_like(shell, before)
    return Reset(status(shell).runtime, exported, str(path) if path else None)


@command("image import", "image import .stlive/exports/default-20260101-120000.json")
def import_(shell: Shell, file: Annotated[str, "a file that `image reset` exported"]) -> Imported:
    """Make exported changes again, in the image. Where a file has changed since, that is a conflict."""
    return Imported(changes.import_edits(shell.image(), Path(shell.path(file)).read_bytes()))


def _export(shell: Shell) -> tuple[int, Path | None]:
    with open_image(shell.instance, sync=False)[0] as client:
        number = len(changes.unsaved_edits(client))
        if not number:
            return 0, None
        name = f"{shell.instance.name}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
        path = shell.project.ensure_state("exports") / name
        write_private(path, changes.export_edits(client), durable=True)
    return number, path


def _launched(shell: Shell, what: str) -> PortFile:
    found = shell.instance.require_port_file()
    if found.attached:
        raise StliveError("unsupported", f"An attached image cannot be {what} from here. Do that in Pharo.")
    return found


def _start_like(shell: Shell, before: PortFile | None) -> None:
    runtime = before.runtime if before else None
    if before is not None and before.gui:
        open_image(shell.instance, runtime, sync=False, gui=True)[0].close()
    shell.image(runtime)


def _snapshot(instance: Instance, runtime: str) -> Path | None:
    found = instance.port_file()
    return None if found and found.attached else next((instance.folder / runtime).glob("*.image"), None)
