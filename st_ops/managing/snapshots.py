"""The snapshot behind an instance: writing, copying and rebuilding it."""

import contextlib
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.process import backups, delivery, launcher, runtimes, trust
from pharo_server.process.instance import Instance, PortFile, write_private
from pharo_server.process.snapshots import Snapshots
from pharo_server.wire.messages.base import SaveImage
from st_ops.errors import ConfirmationRequired
from st_ops.image import Image
from st_ops.starting.fresh import BASE, remove_instance
from st_source.files import in_use
from st_sync.saving import changes


class Exported(Struct):
    """The code that only an image had."""

    count: int = 0
    path: Path | None = None


def snapshot_of(image: Image) -> Path | None:
    """The file that the next start uses. An attached image has none of ours."""
    folder = image.instance.folder / image.runtime
    return None if is_attached(image) else next(folder.glob("*.image"), None)


def is_attached(image: Image) -> bool:
    found = image.instance.port_file()
    return found is not None and found.attached


def count_unsaved(image: Image) -> int:
    return len(changes.unsaved_edits(image.client))


def write_snapshot(image: Image) -> Path | None:
    image.call(SaveImage())
    return snapshot_of(image)


def clone(image: Image, target: Instance) -> str:
    """Save the image, and copy its snapshot to a new instance. Answers the runtime that it needs."""
    runtime = _launched(image, "cloned").runtime
    with launcher.lock(target):
        has_files = target.carried_path.exists() or any(each.is_dir() for each in target.folder.iterdir())
        if has_files or target.port_file() is not None:
            message = f"There is an instance {target.name} already. Choose another name."
            raise StliveError("already_exists", message)
        trust.accept(target)
        image.call(SaveImage())
        try:
            Snapshots(image.instance.folder / runtime).copy_saved(target.folder / runtime)
        except BaseException:
            with contextlib.suppress(OSError):
                in_use.remove_tree(target.folder / runtime)
            raise
    return runtime


def restart(image: Image, *, save: bool, confirmed: bool) -> None:
    """Unless `confirmed`, it is refused while runs are suspended, or the image hangs and cannot be saved."""
    before = image.instance.port_file() and _launched(image, "restarted")
    image.close()
    if save and launcher.is_hung(image.instance):
        if not (confirmed or image.instance.unchanged_path.exists()):
            raise ConfirmationRequired(
                "The image does not answer, so it cannot be saved. A restart keeps your code, and loses the "
                "objects that were made or changed since its last snapshot."
            )
        launcher.kill(image.instance)
    launcher.stop(image.instance, save=save, force=confirmed)
    _start_like(image, before)


def reset(image: Image, *, export: bool, confirmed: bool) -> Exported:
    """Rebuild it from the base image and the files. Unless `confirmed`, no run may be suspended."""
    instance = image.instance
    if instance.port_file() is not None:
        _launched(image, "reset")
    exported = _export_edits(instance, image.tell) if export else Exported()
    before = instance.port_file()
    image.close()
    launcher.stop(instance, save=False, force=confirmed)
    with launcher.lock(instance):
        if launcher.is_running(instance):
            raise StliveError("busy", "An editor started the image again at once. Close it, and reset again.")
        for backup in backups.of(instance):
            backup.remove()
        for runtime in runtimes.NAMES:
            in_use.remove_tree(instance.folder / runtime)
        in_use.remove(instance.carried_path)
    remove_instance(Instance(image.project, BASE))  # so that dependencies are fetched anew there too
    _start_like(image, before)
    return exported


def import_edits(image: Image, exported: bytes) -> dict[str, str]:
    """Make the changes that `reset` exported. Answers why each of those that could not be made failed."""
    image.prepare()
    return changes.import_edits(image.client, exported)


def export_for_delivery(image: Image, target: Path, *, confirmed: bool) -> list[Path]:
    """Save the image, and write a copy that holds nothing of stlive.

    Answers the files that it consists of.
    """
    if not confirmed and (target.exists() or target.with_suffix(".changes").exists()):
        raise ConfirmationRequired(f"{target.with_suffix('.*')} exists, and would be replaced.")
    image.prepare()
    image.require_pharo("images to deliver")
    if is_attached(image):
        raise StliveError(
            "unsupported", "An attached image is yours to save. Run `stlive detach --remove`, then save it."
        )
    image.call(SaveImage())
    return list(delivery.export(image.instance, target))


def _export_edits(instance: Instance, tell: Callable[[list[str]], None]) -> Exported:
    with Image(instance, follows_files=False) as image:
        tell(image.prepare().notes)
        if not (edits := changes.unsaved_edits(image.client)):
            return Exported()
        name = f"{instance.name}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
        path = instance.project.ensure_state("exports") / name
        write_private(path, changes.exported(edits), durable=True)
    return Exported(len(edits), path)


def _launched(image: Image, what: str) -> PortFile:
    found = image.instance.require_port_file()
    if found.attached:
        raise StliveError("unsupported", f"An attached image cannot be {what} from here. Do that in Pharo.")
    return found


def _start_like(image: Image, before: PortFile | None) -> None:
    image.wanted_runtime = before.runtime if before else None
    image.prepare(gui=before is not None and before.gui)
