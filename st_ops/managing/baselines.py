"""Loading a baseline with Metacello."""

import contextlib
from collections.abc import Callable

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.base import SaveImage
from pharo_server.wire.messages.pharo import BaselineState
from st_ops.errors import ConfirmationRequired
from st_ops.image import Image
from st_ops.managing.snapshots import is_attached
from st_ops.text import count, cut
from st_sync.loading import dependencies
from st_sync.loading.baseline_changes import note_loaded
from st_sync.model.baseline import baseline_of
from st_sync.model.local_dependencies import LocalDependency, forget, remember
from st_sync.model.report import SyncReport

_WARNING_LIMIT = 400
_ONLY_IN_THE_IMAGE = ("image_ahead", "conflict", "pending_removal")


class LoadedBaseline(Struct):
    """`packages` are those that the image did not have before."""

    baseline: str
    packages: list[str]
    warnings: list[str]


def load(
    image: Image,
    name: str | None,
    repository: str | None,
    groups: list[str],
    *,
    confirmed: bool,
    on_progress: Callable[[str], None],
) -> LoadedBaseline:
    """Without a `repository`, it is the project's own, which would overwrite what only the image has."""
    project = image.project
    sources = project.source_folder()
    own = baseline_of(project) if repository is None else None
    if own is not None and name in (None, own.name):
        request, name = dependencies.own_load(own, sources, groups), own.name
    elif name and repository:
        request = dependencies.load_request(name, repository, groups, sources)
    elif name or repository:
        raise StliveError("usage", "Give both the baseline's name and its --repository.")
    else:
        raise StliveError(
            "usage", f"There is no single baseline in {sources}. Give a name and its --repository."
        )
    image.prepare()
    image.require_pharo("Metacello")
    if own is not None and not confirmed:
        _check_nothing_is_overwritten(image)
    before = set(image.call(BaselineState()).packages)
    image.show_progress(on_progress)
    outcome = image.run(request)
    state = dependencies.note_own_load(image.client, own, outcome) if own else image.call(BaselineState())
    warnings = [cut(" ".join(each.split()), _WARNING_LIMIT) for each in outcome.warnings]
    if (failure := dependencies.failure_of(outcome)) is not None:
        message = f"Metacello could not load {name}: {failure}. What it had loaded by then stays."
        raise StliveError("load_failed", message, {"warnings": warnings})
    if own is not None and groups:  # These are the user's choice from now on.
        asked_for = own.packages_of(groups)
        image.call(BaselineState(for_baseline=[each for each in state.for_baseline if each not in asked_for]))
    if repository is not None:
        remember(project, LocalDependency(name, repository, groups))
    note_loaded(image.client, project, name, repository)
    image.prepare()
    if not is_attached(image):
        image.call(SaveImage())  # Neither the files nor the change log hold what was loaded.
    return LoadedBaseline(name, sorted(set(state.packages) - before), warnings)


def retry_failed_load(image: Image) -> SyncReport:
    """Load the project's baseline again if it has failed, since the cause may be gone.

    That may take long, so it is only for a verdict. Metacello asks nobody, so it is refused if it would
    overwrite anything.
    """
    last = image.call(BaselineState()).last_load
    if last is None or last.failure is None or not image.follows_files:
        return image.report
    with contextlib.suppress(StliveError):  # The next report has the reason.
        load(image, None, None, [], confirmed=False, on_progress=lambda text: None)
    return image.prepare()


def forget_local_copy(image: Image, name: str) -> None:
    """A new image will not load it. The present one keeps it."""
    if not forget(image.project, name):
        raise StliveError("not_found", f"{name} was not loaded from a folder.")


def _check_nothing_is_overwritten(image: Image) -> None:
    report = image.report if image.follows_files else image.sync()
    if labels := [each.label for each in report.drift if each.state in _ONLY_IN_THE_IMAGE]:
        raise ConfirmationRequired(
            f"Loading would overwrite {count(len(labels), 'definition')} that differ from the files, "
            f"such as {labels[0]}. `stlive drift` settles them."
        )
