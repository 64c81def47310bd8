"""The doctor's checks of the runtime, the sources and the project's image."""

import os
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from pharo_server import state
from pharo_server.errors import StliveError
from pharo_server.process import features_off, launcher, runtimes, trust
from pharo_server.process.launch import PHARO_LACKS
from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.features import Features
from st_ops.doctor.check import Check
from st_ops.doctor.rehearsal import Rehearsal, rehearse
from st_ops.doctor.runtime_checks import checks_of_pharo, checks_of_trials
from st_ops.image import Image
from st_ops.managing.instances import ANSWER_SECONDS
from st_ops.text import count
from st_source.files import properties
from st_sync.model import stamps
from st_sync.model.baseline import baseline_of
from st_sync.model.misplaced import find_misplaced_files

_MISPLACED_FILES_SHOWN = 10


class Examination(Struct):
    """`files` are Pharo's VM and IMAGE."""

    of_runtime: list[Check] = []
    of_project: list[Check] = []
    rehearsal: Rehearsal | None = None
    files: dict[str, Path] = {}


def examine(image: Image, *, try_embedded: bool = False) -> Examination:
    """Tries Pharo in a scratch image, and turns off the features that fail. Runs none of the project's code.

    With `try_embedded`, the embedded runtime is tried where no Pharo is set up.
    """
    found = Examination()
    found.of_runtime = _gathered("pharo", _runtime(found, try_embedded=try_embedded))
    found.of_project = _gathered("sources", _sources(image)) + _gathered("image", _image(image))
    return found


def _gathered(name: str, checks: Iterator[Check]) -> list[Check]:
    found: list[Check] = []
    try:
        found.extend(checks)
    except StliveError as error:
        found.append(Check(name, "problem", error.message))
    except OSError as error:
        found.append(Check(name, "problem", f"{error.filename}: {error.strerror}."))
    return found


def _runtime(found: Examination, *, try_embedded: bool) -> Iterator[Check]:
    pharo = runtimes.configured_pharo()
    if pharo is None:
        yield Check("pharo", "warning", "None is set up, so the embedded runtime serves. Run `stlive init`.")
        if not try_embedded:
            return
        found.rehearsal = rehearse("embedded")
        yield from checks_of_trials(found.rehearsal)
    else:
        found.files = {"VM": pharo.vm, "IMAGE": pharo.image}
        if runtimes.requested() == "embedded":
            yield Check("pharo", "warning", "STLIVE_RUNTIME is embedded. Unset it to run on Pharo.")
        try:
            found.rehearsal = rehearse("pharo")
        except StliveError as error:
            advice = "`stlive init --force` downloads a VM and an image that belong together."
            if PHARO_LACKS in error.message:
                advice = "Choose another Pharo with `stlive init`."
            message = f"{pharo.vm} does not run {pharo.image}. {advice} {error.message}"
            raise StliveError(error.code, message) from error
        yield from checks_of_pharo(found.rehearsal, str(pharo.image))
    if found.rehearsal.failure is None:
        features_off.keep(found.rehearsal.version, found.rehearsal.off)


def _sources(image: Image) -> Iterator[Check]:
    sources = image.project.sources
    paths = stamps.scan(str(sources))
    packages = {path.partition("/")[0] for path in paths if "/" in path}
    if any("/" not in path for path in paths):
        yield Check("sources", "problem", f"{sources} holds FileTree packages. Convert them to Tonel.")
    elif packages:
        yield Check("sources", "ok", f"{count(len(packages), 'Tonel package')} in {sources}.")
        if fault := properties.fault_in(str(sources)):
            yield Check("sources", "warning", fault)
    else:
        advice = "Add one, or name their folder as srcDirectory in .project."
        yield Check("sources", "warning", f"There is no Tonel package in {sources}. {advice}")
    for misplaced in find_misplaced_files(sources)[:_MISPLACED_FILES_SHOWN]:
        yield Check("sources", "warning", misplaced.advice())
    baseline = baseline_of(image.project)
    if baseline is None:
        return
    needed = ", ".join(baseline.needed_dependencies())
    if needed and runtimes.choose().name == "embedded":
        yield Check("baseline", "problem", f"It depends on {needed}, which needs Pharo. Run `stlive init`.")
    else:
        yield Check("baseline", "ok", f"{baseline.name} depends on {needed or 'no other project'}.")


def _image(image: Image) -> Iterator[Check]:
    instance = image.instance
    found = instance.port_file()
    folder = instance.project.state if instance.project.state.exists() else instance.project.root
    if not os.access(folder, os.W_OK):
        yield Check("image", "problem", f"{folder} is read-only, and the image is kept there. Allow writing.")
    elif found is None and instance.folder.is_dir():
        instance.project.ensure_state()
        trust.check(instance)
    elif instance.project.state.is_dir():
        state.require_ours(str(instance.project.state))
    if found is None:
        yield Check("image", "ok", "None is running. `stlive start` starts it.")
    elif not launcher.is_running(instance):
        crashed = f"It ended without `stlive stop`; see {instance.log_path}. `stlive start` starts it again."
        gone = "The attached image does not answer. Open it again, or run `stlive detach`."
        yield Check("image", "warning", gone if found.attached else crashed)
    else:
        try:
            info = image.call(Info(), ANSWER_SECONDS)
        except StliveError as error:
            raise StliveError(
                error.code, "It runs, but does not answer. Run `stlive stop --discard`."
            ) from error
        if info.runtime == "embedded" and runtimes.choose().name == "pharo":
            advice = "Run `stlive stop` and `stlive start` to move it to Pharo."
            yield Check("image", "warning", f"It still runs on the embedded runtime. {advice}")
        else:
            yield Check("image", "ok", f"It runs on {info.version}.")
        yield from _features_of_image(image, info.version)


def _features_of_image(image: Image, version: str) -> Iterator[Check]:
    try:
        features = image.call(Features(features_off.verdicts_for(version)), ANSWER_SECONDS)
    except StliveError as error:
        yield Check("image", "warning", error.message)
        return
    for each in features:
        if each.off is not None:
            yield Check("image", "warning", f"{each.name} is off in it, because {each.off}.")
