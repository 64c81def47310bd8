"""Where a project's caches are."""

from pathlib import Path

from pharo_server.project import Project


def index_path(project: Project) -> Path:
    return project.state / "index.cache"


def library_path(project: Project) -> Path:
    return project.state / "names.cache"


def habits_path(project: Project) -> Path:
    return project.state / "habits.cache"


def types_path(project: Project) -> Path:
    return project.state / "types.cache"
