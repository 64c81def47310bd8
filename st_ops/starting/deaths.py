"""For a front whose connection has ended: whether the image has died, and what waits for the next one."""

import contextlib

import psutil
from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.process import launcher
from pharo_server.process.change_log import ChangeLog
from pharo_server.process.instance import Instance
from pharo_server.process.liveness import process_for
from pharo_server.process.snapshots import Snapshots
from st_ops.starting import logged, rescue
from st_ops.text import count, some

_EXIT_SECONDS = 2


class Death(Struct):
    """`waiting` counts the unsaved changes in the log."""

    waiting: int
    message: str


def examine(instance: Instance) -> Death | None:
    """None if it was stopped in good order, or runs again. Waits for a stop or start that is under way."""
    try:
        if not instance.folder.is_dir():
            notes = rescue.name_lost_code(instance.project)
            return Death(0, " ".join(notes)) if notes else None
        with launcher.lock(instance):
            return _examine(instance)
    except (OSError, StliveError) as error:
        return Death(0, f"The image is gone, and its change log cannot be read: {error}")


def _examine(instance: Instance) -> Death | None:
    last = instance.last_process()
    if last is None:
        return None
    if (process := process_for(last)) is not None:
        with contextlib.suppress(psutil.Error):  # Its sockets close before it is gone.
            process.wait(_EXIT_SECONDS)
        if process_for(last) is not None:
            return None
    folder = instance.folder / last.runtime
    keys = list(logged.edits_in(ChangeLog(folder).unsaved()))
    code = "It had no unsaved code."
    if keys:
        verb = "waits" if len(keys) == 1 else "wait"
        code = f"{count(len(keys), 'unsaved change')} {verb} in its log: {some(keys)}."
    snapshot = next(iter(Snapshots(folder).newest_first()), None)
    if instance.unchanged_path.exists():
        objects = "with all its objects"
    elif snapshot is not None:
        objects = f"with the objects that it had at {logged.time_of(snapshot)}"
    else:
        objects = "without its objects"
    return Death(
        len(keys),
        f"The image has quit or was killed. {code} The next evaluation, or `stlive start{instance.option}`, "
        f"restarts it {objects}. Its output is in {instance.log_path}.",
    )
