"""The last refactoring, kept so that it can be taken back."""

import os
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.process.instance import write_private
from pharo_server.project import Project
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.targets import Global
from st_analysis.refactoring.change import Rename
from st_ops.refactoring.files import FileChange
from st_source.files import in_use, layout
from st_source.files.naming import name_within


class Record(Struct):
    title: str
    files: list[FileChange]
    """Their paths start at the project's root, so that a copy of the project changes only itself."""
    classes: list[tuple[Global, str]]
    variables: list[tuple[VariableInfo, str]]

    @property
    def renames(self) -> list[Rename]:
        return [Rename(*each) for each in self.classes] + [Rename(*each) for each in self.variables]


def _path(project: Project) -> Path:
    return project.state / "last-refactoring"


def _with_paths(file: FileChange, convert: Callable[[str], str]) -> FileChange:
    return FileChange(convert(file.path), file.before, file.after, file.origin and convert(file.origin))


def _without_links(path: str) -> str:
    """On Windows `realpath` also gives the file's present spelling, which a rename may have changed."""
    given, real = os.path.normpath(path), os.path.realpath(path)
    return given if os.path.normcase(given) == os.path.normcase(real) else real


def remember(project: Project, title: str, files: list[FileChange], renames: list[Rename]) -> bytes | None:
    """Answers what was kept until now, for `restore`."""
    record = Record(
        title,
        [_with_paths(each, lambda path: name_within(project.folder, path)) for each in files],
        [(old, new) for old, new in renames if isinstance(old, Global)],
        [(old, new) for old, new in renames if isinstance(old, VariableInfo)],
    )
    project.ensure_state()
    earlier = _path(project).read_bytes() if _path(project).is_file() else None
    write_private(_path(project), msgspec.msgpack.encode(record), durable=True)
    return earlier


def restore(project: Project, earlier: bytes | None) -> None:
    if earlier is None:
        in_use.remove(_path(project))
    else:
        write_private(_path(project), earlier)


def recall(project: Project) -> Record:
    """With absolute paths."""
    if not _path(project).is_file():
        raise StliveError("not_found", "There is no refactoring to undo. Only the last one is kept.")
    try:
        record = msgspec.msgpack.decode(_path(project).read_bytes(), type=Record)
    except msgspec.DecodeError:
        raise StliveError("not_found", f"{_path(project)} is damaged, so nothing can be undone.") from None
    # A cloned project may bring a record of its own. A package's folder may be a link.
    folders = [project.folder, *map(os.path.realpath, layout.package_folders(project.source_folder()))]
    record.files = [
        _with_paths(each, lambda path: _without_links(os.path.join(project.folder, path)))
        for each in record.files
    ]
    for each in record.files:
        path = Path(each.path)
        inside = [path.relative_to(folder).parts[:-1] for folder in folders if path.is_relative_to(folder)]
        if all(any(name.startswith(".") for name in names) for names in inside):
            raise StliveError(
                "not_found", f"The last refactoring names {each.path}, which is not the project's."
            )
    return record
