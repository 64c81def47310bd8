"""Finding where files and image differ, and settling it for one side."""

from collections.abc import Collection

from pharo_server.errors import StliveError
from st_sync.loading.plan import Plan
from st_sync.loading.syncer import Syncer
from st_sync.model.report import Drift, SyncReport
from st_sync.saving.export import survey_of
from st_sync.saving.saver import SaveReport, save


def examine(syncer: Syncer, folder: str | None = None) -> SyncReport:
    """All drift, and the faults of the files. It loads nothing, and compares every definition."""
    plan = Plan(survey_of(syncer, folder), syncer.delay(is_quiet=True))
    for item in plan.puts:
        failure, method = item.known.failure, item.definition and item.definition.method
        if item.sync_state == "pending_removal":
            plan.hold_again(item)
        elif failure is not None and failure.text == item.file:
            plan.fail(item, failure.message, failure.position)
        elif method and (errors := method.parse().errors):
            plan.fail(item, errors[0].message, method.image_position(errors[0].start))
        else:
            what = "Removed from" if item.file is None else "Only in" if item.image is None else "Changed in"
            plan.flag(item, "file_ahead", f"{what} the file. The next sync brings that to the image.")
    return SyncReport([], [], plan.problems, sorted(plan.drift.values(), key=lambda each: each.label))


def find_drift(syncer: Syncer) -> list[Drift]:
    return examine(syncer).drift


def classes_in_files(syncer: Syncer, *drift: Drift) -> dict[str, str | None]:
    """The text that `keep_file` would give each of the classes among these."""
    names = [each.label for each in drift if each.kind == "class"]
    items = syncer.survey().items if names else {}
    return {name: items[name].file for name in names if name in items}


def class_in_file(syncer: Syncer, name: str) -> str | None:
    """Its text there, if the class has drift."""
    item = syncer.survey().items.get(name)
    return item.file if item else None


def keep_file(syncer: Syncer, *drift: Drift) -> SyncReport:
    """Make the image follow the file, which also confirms a removal. The journal keeps what is replaced."""
    labels = {each.label for each in drift}
    report = syncer.sync(confirmed=labels)
    for each in report.drift:
        if each.label in labels:
            reason = (
                report.errors[0].message if each.state != "load_failed" and report.errors else each.message
            )
            raise StliveError("load_failed", f"{each.label} stays as it is in the image. {reason}")
    return report


def keep_image(syncer: Syncer, *drift: Drift, being_edited: Collection[str] = ()) -> SaveReport:
    """Make the file follow the image, whatever the file has there."""
    report = save(syncer, forced={each.label for each in drift}, being_edited=being_edited)
    if report.skipped:
        first = report.skipped[0]
        raise StliveError("write_failed", f"{first.label} is not saved. {first.reason}")
    return report
