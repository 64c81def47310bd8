"""`image`: the snapshot behind an instance."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

from pharo_server.errors import StliveError
from pharo_server.process.instance import Instance
from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.text import lines, place, table
from st_cli.commands.image.lifecycle import Discard, Force, Status, started, status
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.managing import snapshots
from st_ops.text import count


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


class Exported(Result):
    image: str
    files: list[str]

    def text(self) -> str:
        return lines("Exported, without stlive's server:", *(f"  {place(each)}" for each in self.files))


@command("image info", "image info --text")
def info(shell: Shell) -> ImageView:
    """Show the running image's runtime, its snapshot and its log."""
    image = shell.image
    found, snapshot = image.info, snapshots.snapshot_of(image)
    about = snapshot.stat() if snapshot else None
    return ImageView(
        image.instance.name,
        found.runtime,
        found.version,
        found.clients,
        snapshots.count_unsaved(image),
        str(snapshot) if snapshot else None,
        about.st_size if about else None,
        datetime.fromtimestamp(about.st_mtime).astimezone().isoformat(timespec="seconds") if about else None,
        str(image.instance.log_path),
    )


@command("image save", "image save")
def save(shell: Shell) -> Saved:
    """Write a snapshot, from which the image starts next time.

    It holds code, variables and objects, but no sessions. To write code to its files, use `stlive save`.
    """
    snapshot = snapshots.write_snapshot(shell.image)
    return Saved(str(snapshot) if snapshot else None)


@command("image clone", "image clone experiment", "eval --instance experiment 'Cart removeFromSystem'")
def clone(shell: Shell, name: Annotated[str, "the new instance"]) -> Status:
    """Save the image, and start a copy of it as another instance."""
    target = Instance(shell.project, name)
    runtime = snapshots.clone(shell.image, target)
    shell.use(target).wanted_runtime = runtime
    shell.image.prepare()
    return status(shell)


@command("image restart", "image restart", "image restart --force --discard")
def restart(shell: Shell, *, force: Force = False, discard: Discard = False) -> Status:
    """Save the image, quit it and start it again. References and sessions end.

    With --force, an image that hangs is restarted unsaved: it keeps its code, and loses its latest objects.
    """
    snapshots.restart(shell.image, save=not discard, confirmed=force)
    return started(shell)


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
    exported = snapshots.reset(shell.image, export=not discard, confirmed=force)
    return Reset(shell.image.runtime, exported.count, str(exported.path) if exported.path else None)


@command("image import", "image import .stlive/exports/default-20260101-120000.json")
def import_(shell: Shell, file: Annotated[str, "a file that `image reset` exported"]) -> Imported:
    """Make exported changes again, in the image. Where a file has changed since, that is a conflict."""
    return Imported(snapshots.import_edits(shell.image, Path(shell.path(file)).read_bytes()))


@command("image export", "image export build/Shop.image")
def export(
    shell: Shell,
    file: Annotated[str, "the .image file to write; its .changes and .sources go beside it"],
    *,
    force: Annotated[bool, "replace an image that is there"] = False,
) -> Exported:
    """Save the image, and write a copy for delivery that holds nothing of stlive."""
    target = Path(shell.path(file))
    if target.suffix != ".image":
        raise usage_error(f"{file} does not end in .image, as Pharo needs it to.")
    files = snapshots.export_for_delivery(shell.image, target, confirmed=force)
    return Exported(str(target), [str(each) for each in files])
