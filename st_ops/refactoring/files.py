"""Turns edits into the old and new bytes of files, and writes all of those or none."""

import contextlib
import os
from collections.abc import Sequence

from msgspec import Struct

from pharo_server.errors import StliveError
from st_analysis.edits import Edits
from st_source.files import in_use
from st_sync.saving.files import FileChanged, replace


class FileChange(Struct, array_like=True):
    """None stands for no file. A move is a removal, and a new file that names its `origin`."""

    path: str
    before: bytes | None
    after: bytes | None
    origin: str | None = None


def file_changes(edits: Edits) -> list[FileChange]:
    changes = {
        path: FileChange(path, old.text.encode(), edits.result_for(path).encode())
        for path, old in edits.originals.items()
    }
    changes |= {path: FileChange(path, None, text.encode()) for path, text in edits.new_files.items()}
    changes |= {path: FileChange(path, content_of(path), None) for path in edits.removals}
    for source, target in edits.moves.items():
        for path in _files_at(source, [each for each in changes if each not in edits.removals]):
            content = None if path in changes else content_of(path)
            old, new_path = (
                changes.get(path) or FileChange(path, content, content),
                target + path[len(source) :],
            )
            changes[path] = FileChange(path, old.before, None)
            if old.after is not None:
                changes[new_path] = FileChange(new_path, None, old.after, origin=path)
    return [each for _, each in sorted(changes.items()) if each.before != each.after]


def _files_at(path: str, planned: list[str]) -> set[str]:
    """The file itself, or all that a folder has or will have."""
    if not os.path.isdir(path):
        return {path}
    found = {os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names}
    return found | {each for each in planned if each.startswith(os.path.join(path, ""))}


def content_of(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read()
    except (FileNotFoundError, NotADirectoryError):
        return None


def content_as_spelt(path: str, respelt: str | None) -> bytes | None:
    """None if the file is there only as `respelt`, which macOS and Windows take for the same name."""
    content = content_of(path)
    while content is not None and respelt is not None and path != respelt:
        if not _is_spelt_so(path):
            return None
        path, respelt = os.path.dirname(path), os.path.dirname(respelt)
    return content


def write_all(changes: Sequence[FileChange]) -> None:
    """If one file cannot be written, or is no longer as it was read, the others are put back."""
    written: list[FileChange] = []
    try:
        for each in _in_safe_order(changes):
            replace(each.path, each.before, each.after)
            written.append(each)
        for each in changes:
            _respell_folder(each)
    except BaseException as error:
        left = [each.path for each in reversed(written) if not _put_back(each)]
        outcome = f"{', '.join(left)} could not be put back." if left else "No file was changed."
        if isinstance(error, FileChanged):
            raise StliveError("file_changed", f"{error} has just changed. {outcome} Try again.") from None
        if isinstance(error, OSError):
            raise StliveError(
                "io_error", f"{each.path} cannot be written: {error.strerror}. {outcome}"
            ) from None
        raise
    finally:
        _remove_empty_folders(written)


def _in_safe_order(changes: Sequence[FileChange]) -> list[FileChange]:
    """Files that grow come first, so that a watcher never sees moved code in neither place.

    The exception is a move between two spellings of one name, which some systems take for one file.
    """
    new = {each.path.lower() for each in changes if each.before is None}
    return sorted(
        changes,
        key=lambda e: (
            not (e.after is None and e.path.lower() in new),
            len(e.before or b"") - len(e.after or b""),
        ),
    )


def _respell_folder(change: FileChange) -> None:
    """Where two spellings are one folder, the files have stayed in it, and it still has the old one."""
    old, new = os.path.dirname(change.origin or change.path), os.path.dirname(change.path)
    is_respelt = old != new and old.lower() == new.lower()
    if is_respelt and os.path.exists(old) and os.path.samefile(old, new) and not _is_spelt_so(new):
        between = f"{new}-{os.urandom(4).hex()}"  # Some systems ignore a rename to the same name.
        in_use.retrying(lambda: os.rename(old, between))
        in_use.retrying(lambda: os.rename(between, new))


def _is_spelt_so(path: str) -> bool:
    folder, name = os.path.split(path)
    return name in os.listdir(folder)


def _put_back(change: FileChange) -> bool:
    try:
        replace(change.path, change.after, change.before)
    except (FileChanged, OSError):
        return False
    return True


def _remove_empty_folders(changes: Sequence[FileChange]) -> None:
    folders = {os.path.dirname(each.path) for each in changes if None in (each.before, each.after)}
    for folder in sorted(folders, reverse=True):
        with contextlib.suppress(OSError):
            os.rmdir(folder)
