"""What an image still has from an earlier version of the project's baseline."""

import hashlib
import os
from typing import Literal

from msgspec.structs import replace

from pharo_server.project import Project
from pharo_server.wire.client import Client
from pharo_server.wire.messages.pharo import BaselineMarks, Baselines, BaselineState
from st_source.files import layout
from st_sync.model import stamps
from st_sync.model.baseline import Baseline, baseline_of
from st_sync.model.local_dependencies import read_local_dependencies

Change = Literal["a package", "a dependency", "a folder", "the do-its", "the baseline"]


def own_packages(sources: str) -> list[str]:
    return sorted(each.name for each in layout.package_folders(sources) if each.name.isprintable())


def marks_of(project: Project) -> BaselineMarks:
    baseline = baseline_of(project)
    folders = {each: files_in(project, each) for each in local_repositories(project, baseline)}
    if baseline is None:
        return BaselineMarks("", "", [], folders)
    packages = [each for each in own_packages(project.source_folder()) if each in baseline.declared]
    code = _hash_of([baseline.code, baseline.ci_groups, packages])
    return BaselineMarks(code, baseline.do_it_code, sorted(baseline.needed_dependencies()), folders)


def local_repositories(project: Project, baseline: Baseline | None) -> list[str]:
    remembered = [each.repository for each in read_local_dependencies(project)]
    return remembered + (baseline.local_repositories() if baseline else [])


def files_in(project: Project, repository: str) -> str:
    """A hash that changes with them."""
    return _hash_of(sorted(stamps.scan(os.path.join(project.folder, repository.partition("://")[2])).items()))


def note_loaded(client: Client, project: Project, name: str, repository: str | None) -> None:
    """Metacello has loaded it, or for None the project's own baseline again. That unloads no dependency."""
    now = marks_of(project)
    old = client.call(BaselineState()).marks or now
    baseline = baseline_of(project)
    loaded = [repository] if repository else baseline.local_repositories() if baseline else []
    folders = old.folders | {each: now.folders[each] for each in loaded if each in now.folders}
    dependencies = old.dependencies if repository else sorted({*now.dependencies, *old.dependencies})
    by_hand = old.by_hand | ({name: repository} if repository else {})
    marks = replace(old if repository else now, dependencies=dependencies, folders=folders, by_hand=by_hand)
    client.call(BaselineState(marks=marks))


def note_that_it_loads(client: Client, project: Project) -> None:
    """Another image has shown that. Its do-its have still not run in this one."""
    if (marks := client.call(BaselineState()).marks) is not None:
        client.call(BaselineState(marks=replace(marks, code=marks_of(project).code)))


def loaded_by_hand(state: Baselines, project: Project) -> dict[str, str]:
    """The repositories of the dependencies that a fresh clone would not load from there, by their names."""
    if not state.can_load:
        return {}
    local = {each.name: each.repository for each in read_local_dependencies(project)}
    declared = baseline.dependencies if (baseline := baseline_of(project)) else {}
    loaded = (state.marks.by_hand if state.marks else {}) | local
    return {name: each for name, each in loaded.items() if f"'{each}'" not in declared.get(name, "")}


def changes_since_load(state: Baselines, project: Project) -> list[tuple[str, Change]]:
    """By the name of a package, a dependency, a repository or the baseline's class: why a fresh image may
    differ.
    """
    baseline = baseline_of(project)
    found: list[tuple[str, Change]] = [(each, "a package") for each in _dropped(project, baseline, state)]
    if state.marks is None or not state.can_load:
        return found
    now = marks_of(project)
    found += [
        (e, "a folder") for e, files in now.folders.items() if state.marks.folders.get(e, files) != files
    ]
    found += [(each, "a dependency") for each in state.marks.dependencies if each not in now.dependencies]
    name = f"BaselineOf{baseline.name if baseline else ''}"
    if now.do_it_code != state.marks.do_it_code:
        found.append((name, "the do-its"))
    elif baseline is not None and now.code != state.marks.code:
        found.append((name, "the baseline"))
    return found


def no_longer_wanted(client: Client, project: Project) -> list[str]:
    """The packages that the image has, and that a fresh one would not load since the baseline has changed."""
    return _dropped(project, baseline_of(project), client.call(BaselineState()))


def _dropped(project: Project, baseline: Baseline | None, state: Baselines) -> list[str]:
    if baseline is None or (wanted := baseline.packages()) is None:
        return []
    still_there = set(state.for_baseline) & set(state.packages) & set(own_packages(project.source_folder()))
    return sorted(each for each in still_there - set(wanted) if not each.startswith("BaselineOf"))


def _hash_of(facts: object) -> str:
    return hashlib.sha256(str(facts).encode(errors="replace")).hexdigest()
