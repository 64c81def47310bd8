"""An image that has just loaded the files, and is thrown away afterwards.

It starts from a snapshot that holds the project's dependencies and none of its code. That is the instance
`fresh-base`, which is made again when the dependencies change.
"""

import contextlib
import hashlib
import secrets
from collections.abc import Iterator

import msgspec
from filelock import FileLock

from pharo_server.errors import StliveError
from pharo_server.process import launcher, runtimes, trust
from pharo_server.process.instance import Instance, write_private
from pharo_server.process.snapshots import Snapshots
from pharo_server.project import Project
from pharo_server.wire.messages.pharo import BaselineDoIts, BaselineState, DependenciesLoad, LastLoad
from pharo_server.wire.messages.runs import Run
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
    """With a `baseline`, its dependencies are there.

    Metacello would fetch them again, so a sync loads the rest.
    """
    if baseline is not None and _can_do_without_metacello(baseline):
        image.call(
            BaselineState(LastLoad(dependencies.declarations(baseline), _run_do_its(image, baseline, "pre")))
        )
        image.prepare()
        if failure := _run_do_its(image, baseline, "post"):
            image.call(BaselineState(LastLoad(dependencies.declarations(baseline), failure)))
    image.prepare()
    if like is not None:
        extra = set(image.call(BaselineState()).not_loaded) - set(like.call(BaselineState()).not_loaded)
        if extra := extra - set(no_longer_wanted(like.client, like.project)):
            image.call(PutTexts([(package_key(each), each) for each in sorted(extra)]))
            image.prepare()
        if failures := changes.import_edits(image.client, changes.export_edits(like.client)):
            key, why = next(iter(failures.items()))
            raise StliveError("load_failed", f"The unsaved {key} cannot be made in a fresh image: {why}")
        renew_all(image)  # The initializers have run without those edits.


def _can_do_without_metacello(baseline: Baseline) -> bool:
    """A do-it with arguments needs Metacello's loader, and one before a package may need other packages."""
    return baseline.is_understood and not any(
        ":" in selector or (kind == "preLoadDoIt:" and package) for kind, package, selector in baseline.do_its
    )


def _run_do_its(image: Image, baseline: Baseline, when: str) -> str | None:
    """Answers why they failed. The packages' come in their order, and then the baseline's own."""
    selectors = [
        selector
        for owner in (*(baseline.packages() or ()), None)
        for kind, package, selector in baseline.do_its
        if kind.startswith(when) and package == owner
    ]
    if not selectors:
        return None
    return dependencies.failure_of(image.call(Run(BaselineDoIts(baseline.name, selectors), quiet=True)))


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
