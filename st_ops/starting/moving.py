"""Moving a project from the embedded runtime to Pharo, with the code that only its old image has."""

from filelock import FileLock

from pharo_server.errors import StliveError
from pharo_server.process import launcher, runtimes, trust
from pharo_server.process.instance import Instance, write_private
from pharo_server.process.snapshots import Snapshots
from pharo_server.wire.messages.base import SaveImage
from st_ops.starting import recovery
from st_sync.loading.syncer import Syncer
from st_sync.model.report import Problem, SyncReport
from st_sync.saving import changes

_MOVED = (
    "The project has moved from the embedded runtime to Pharo, with its code. Its objects and playground "
    "variables stay in the old image, which `stlive stop` and then `stlive start --runtime embedded` opens."
)


def is_due(instance: Instance, runtime: str | None) -> bool:
    """Whether this start is the first on Pharo, or follows one that was cut short."""
    folder = instance.folder
    is_first = not Snapshots(folder / runtimes.Pharo.name).newest_first()
    if not (folder / runtimes.Embedded.name).is_dir() or not (is_first or instance.carried_path.exists()):
        return False
    return not launcher.is_running(instance) and runtimes.choose(runtime).name == runtimes.Pharo.name


def move(instance: Instance, gui: bool) -> SyncReport:
    """Leave Pharo running. The old image stays as it is, for `--runtime embedded`."""
    instance.project.ensure_state("instances", instance.name)
    trust.check(instance)
    carried = instance.carried_path
    with FileLock(instance.folder / "move.lock"):
        if not is_due(instance, "pharo"):
            return SyncReport()  # Another client has just done it.
        if not carried.exists():
            write_private(carried, _embedded_edits(instance))
        with recovery.start(instance, "pharo", gui=gui)[0] as client:
            Syncer(instance.project, client).sync()
            failures = changes.import_edits(client, carried.read_bytes())
            client.call(SaveImage())
        if not failures:
            carried.unlink()
            return SyncReport(notes=[_MOVED])
        kept = carried.replace(carried.with_name("not-carried-edits.json"))
    problems = [
        Problem(str(kept), 1, 1, f"{key} stays in the embedded image alone: {reason}", code="load_failed")
        for key, reason in failures.items()
    ]
    return SyncReport(problems=problems, notes=[_MOVED])


def _embedded_edits(instance: Instance) -> bytes:
    try:
        with recovery.start(instance, "embedded")[0] as client:
            Syncer(instance.project, client).sync()
            return changes.export_edits(client)
    except StliveError as error:
        raise StliveError(
            error.code,
            f"The changes in the embedded image cannot be read, so the project has not moved to Pharo. To go "
            f"on without them, rename {instance.folder / runtimes.Embedded.name}. {error.message}",
        ) from error
    finally:
        launcher.stop(instance, force=True)
