"""An image that has just loaded the files, and is thrown away afterwards.

It starts from a snapshot that holds the project's dependencies and none of its code. That is the instance
`fresh-base`, which is made again when the dependencies change.
"""

import contextlib
import hashlib
import secrets
from collections.abc import Iterator, Sequence

import msgspec
from filelock import FileLock

from pharo_server.errors import StliveError
from pharo_server.process import launcher, runtimes, trust
from pharo_server.process.instance import Instance, write_private
from pharo_server.process.snapshots import Snapshots
from pharo_server.project import Project
from pharo_server.wire.messages.pharo import (
    BaselineDoIts,
    BaselineState,
    DependenciesLoad,
    LastLoad,
    PackagesLoad,
)
from pharo_server.wire.messages.runs import Operation, Run
from pharo_server.wire.messages.sync import PutTexts
from st_ops.code.class_state import renew_all
from st_ops.image import Image
from st_source.files import in_use
from st_sync.loading import dependencies
from st_sync.loading.baseline_changes import files_in, local_repositories, no_longer_wanted, own_packages
from st_sync.model.baseline import Baseline, baseline_of
from st_sync.model.local_dependencies import LocalDependency, read_local_dependencies
from st_sync.model.texts import package_key
from st_sync.saving import changes

BASE = "fresh-base"


@contextlib.contextmanager
def fresh_image(project: Project, runtime: str | None, like: Image | None) -> Iterator[Image]:
    """It gets the unsaved edits of the image `like`, and the packages that this has loaded on request."""
    runtime = runtimes.choose(runtime).name
    instance = Instance(project, f"fresh-{secrets.token_hex(4)}")
    try:
        baseline = baseline_of(project)
        has_base = runtime == "pharo" and _copy_base(instance, baseline)
        with Image(instance, runtime=runtime, idle=True, throwaway=True) as image:
            image.start()
            _load(image, baseline if has_base else None, like)
            yield image
    finally:
        remove_instance(instance)


def remove_instance(instance: Instance) -> None:
    launcher.stop(instance, save=False, force=True)
    with contextlib.suppress(OSError):
        in_use.remove_tree(instance.folder)


def _load(image: Image, baseline: Baseline | None, like: Image | None) -> None:
    """With a `baseline`, its dependencies are there. Metacello would fetch them again."""
    sources = image.project.source_folder()
    if baseline is not None and (steps := _steps_of_metacello(baseline, sources)):
        failures = (dependencies.failure_of(image.call(Run(each, quiet=True))) for each in steps)
        last = LastLoad(dependencies.declarations(baseline), next(filter(None, failures), None))
        image.call(BaselineState(last))
    image.prepare()
    if like is not None:
        extra = set(image.call(BaselineState()).not_loaded) - set(like.call(BaselineState()).not_loaded)
        if extra := extra - set(no_longer_wanted(like.client, like.project)):
            image.call(PutTexts([(package_key(each), each) for each in sorted(extra)]))
            image.prepare()
        if refused := changes.import_edits(image.client, changes.export_edits(like.client)):
            key, why = next(iter(refused.items()))
            raise StliveError("load_failed", f"The unsaved {key} cannot be made in a fresh image: {why}")
        renew_all(image)  # The initializers have run without those edits.


def _steps_of_metacello(baseline: Baseline, sources: str) -> list[Operation]:
    """What it would do once the dependencies are there. Nothing if only Metacello can do that.

    A do-it with arguments needs its loader.
    """
    packages, own = baseline.packages(), own_packages(sources)
    if not packages or not set(packages) <= set(own) or any(":" in each for _, _, each in baseline.do_its):
        return []

    def do_its(when: str, owners: Sequence[str | None]) -> list[Operation]:
        found = [each for kind, owner, each in baseline.do_its if kind.startswith(when) and owner in owners]
        return [BaselineDoIts(baseline.name, found)] if found else []

    steps = do_its("pre", [None])
    for together in [packages] if baseline.is_atomic else [[each] for each in packages]:
        load = PackagesLoad(baseline.name, sources, together, own)
        steps += [*do_its("pre", together), load, *do_its("post", together)]
    return steps + do_its("post", [None])


def _copy_base(instance: Instance, baseline: Baseline | None) -> bool:
    """False if the project has no dependencies, or they do not load. An ordinary start then says why."""
    project = instance.project
    local = read_local_dependencies(project)
    if not (local or (baseline and baseline.needed_dependencies())):
        return False
    base = Instance(project, BASE)
    key_path, key = base.folder / "dependencies", _key_of(project, baseline, local)
    with FileLock(project.ensure_state() / f"{BASE}.lock"):
        if not (key_path.is_file() and key_path.read_bytes() == key):
            remove_instance(base)
            if not _build(base, baseline, local):
                remove_instance(base)
                return False
            write_private(key_path, key)
        trust.check(base)
        with launcher.lock(instance):
            trust.accept(instance)
            Snapshots(base.folder / "pharo").copy_saved(instance.folder / "pharo")
    return True


def _build(base: Instance, baseline: Baseline | None, local: list[LocalDependency]) -> bool:
    sources = base.project.source_folder()
    loads = [dependencies.load_request(each.name, each.repository, each.groups, sources) for each in local]
    if baseline is not None:
        own = own_packages(sources)
        needed = [each for each in baseline.needed_dependencies() if each not in {e.name for e in local}]
        loads.append(Run(DependenciesLoad(baseline.name, f"tonel://{sources}", needed, own), quiet=True))
    try:
        with Image(base, runtime="pharo", follows_files=False, throwaway=True) as image:
            image.start()
            has_loaded = not any(dependencies.failure_of(image.call(each)) for each in loads)
    except BaseException:
        remove_instance(base)
        raise
    launcher.stop(base, save=has_loaded, force=True)
    return has_loaded


def _key_of(project: Project, baseline: Baseline | None, local: list[LocalDependency]) -> bytes:
    """Of all that the base was made from, as far as it is on this machine."""
    pharo = runtimes.require_pharo()
    facts = [
        baseline and baseline.path.read_bytes(),
        baseline and baseline.needed_dependencies(),
        local,
        [files_in(project, each) for each in local_repositories(project, baseline)],
        [str(pharo.vm), str(pharo.image), pharo.image.stat().st_mtime_ns],
    ]
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest().encode()
