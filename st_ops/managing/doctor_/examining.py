"""What is wrong with the setup, and what to do about it."""

import os
import re
import tempfile
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from pharo_server import state
from pharo_server.errors import StliveError
from pharo_server.process import launcher, runtimes, trust
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.pharo import BaselineState
from st_ops.image import Image
from st_ops.managing.instances import ANSWER_SECONDS
from st_ops.text import count
from st_source.files import properties
from st_sync.model import stamps
from st_sync.model.baseline import baseline_of
from st_sync.model.misplaced import find_misplaced_files

_OLDEST_PHARO = 12
_MISPLACED_FILES_SHOWN = 10


class Check(Struct):
    name: str
    status: Literal["ok", "warning", "problem"]
    message: str


def examine(image: Image) -> list[Check]:
    """Tries Pharo on a scratch copy of its image. Runs none of the project's code."""
    checks: list[Check] = []
    for name, check in (("pharo", _pharo), ("sources", _sources), ("image", _image)):
        try:
            checks.extend(check(image))
        except StliveError as error:
            checks.append(Check(name, "problem", error.message))
        except OSError as error:
            checks.append(Check(name, "problem", f"{error.filename}: {error.strerror}."))
    return checks


def _pharo(image: Image) -> Iterator[Check]:
    pharo = runtimes.configured_pharo()
    if pharo is None:
        yield Check("pharo", "warning", "None is set up, so the embedded runtime serves. Run `stlive init`.")
        return
    if runtimes.requested() == "embedded":
        yield Check("pharo", "warning", "STLIVE_RUNTIME chooses the embedded runtime. Unset it for Pharo.")
    with tempfile.TemporaryDirectory(prefix="stlive-doctor-", ignore_cleanup_errors=True) as folder:
        scratch = Instance(Project(folder))
        try:
            with launcher.start(scratch, "pharo") as client:
                version, can_load = client.call(Info()).version, client.call(BaselineState()).can_load
        except StliveError as error:
            said = error.message.replace(f", {scratch.log_path},", "")
            advice = "`stlive init --force` downloads a VM and an image that belong together."
            raise StliveError(
                error.code, f"{pharo.vm} does not run {pharo.image}. {advice} {said}"
            ) from error
        finally:
            launcher.stop(scratch, save=False, force=True)
    major = re.search(r"\d+", version)
    if major and int(major[0]) < _OLDEST_PHARO:
        yield Check("pharo", "problem", f"{version} is older than Pharo {_OLDEST_PHARO}. Run `stlive init`.")
    else:
        yield Check("pharo", "ok", f"{version} starts from {pharo.image}.")
    if not can_load:
        yield Check("pharo", "warning", "Its image has no Metacello. `stlive init` downloads a full one.")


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
