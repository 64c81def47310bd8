"""The baselines that the user has loaded from folders. A new image loads them before the project's own."""

from pathlib import Path

import msgspec
from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.process.instance import write_private
from pharo_server.project import Project
from st_sync.model.stamps import LOCAL_DEPENDENCIES_NAME

_LOCAL = ("tonel://", "filetree://", "gitlocal://")


class LocalDependency(Struct):
    name: str
    repository: str
    groups: list[str]


class _File(Struct):
    version: int
    dependencies: list[LocalDependency]


def path_in(project: Project) -> Path:
    return project.state / LOCAL_DEPENDENCIES_NAME


def read_local_dependencies(project: Project) -> list[LocalDependency]:
    """In the order in which they were first loaded."""
    path = path_in(project)
    try:
        found = msgspec.json.decode(path.read_bytes(), type=_File).dependencies
    except FileNotFoundError:
        return []
    except msgspec.DecodeError as error:
        raise StliveError("bad_file", f"{path} cannot be read ({error}). Mend it, or delete it.") from error
    return [each for each in found if each.repository.startswith(_LOCAL)]


def remember(project: Project, loaded: LocalDependency) -> None:
    """A load from elsewhere than a folder ends the use of a local copy."""
    if not loaded.repository.startswith(_LOCAL):
        forget(project, loaded.name)
        return
    known = {each.name: each for each in read_local_dependencies(project)}
    if (earlier := known.get(loaded.name)) and earlier.repository == loaded.repository and earlier != loaded:
        loaded.groups = list(
            dict.fromkeys([*(earlier.groups or ["default"]), *(loaded.groups or ["default"])])
        )
    _write(project, list((known | {loaded.name: loaded}).values()))


def forget(project: Project, name: str) -> bool:
    known = read_local_dependencies(project)
    if (others := [each for each in known if each.name != name]) != known:
        _write(project, others)
    return others != known


def _write(project: Project, dependencies: list[LocalDependency]) -> None:
    project.ensure_state()
    write_private(path_in(project), msgspec.json.format(msgspec.json.encode(_File(1, dependencies))))
