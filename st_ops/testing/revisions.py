"""What differs between a git revision and the files as they are now."""

import os
import re
import subprocess

from pharo_server.errors import StliveError
from pharo_server.project import Project
from pharo_server.wire.messages.testing import Differences
from st_source.files import layout
from st_source.files.reading import read_source_bytes
from st_sync.model.sources import Source
from st_sync.model.texts import Key, shape_of

_PRAGMA = re.compile(r"<\s*[A-Za-z_]\w*\s*[:>]")


def differences_since(project: Project, revision: str) -> Differences:
    """Files that git does not track yet count as new."""
    commit = _commit_named(project, revision)
    names = _git(project, "diff", "--name-only", "-z", "--no-renames", "--relative", commit, "--")
    names += _git(project, "ls-files", "-z", "--others", "--exclude-standard")
    paths = [
        os.path.join(project.folder, *each.split("/")) for each in os.fsdecode(names).split("\0") if each
    ]
    found = Differences(files=[*paths, *sorted({os.path.dirname(each) for each in paths})])
    folder = project.source_folder()
    then: dict[str, str | None] = {}
    now: dict[str, str | None] = {}
    for path in paths:
        package, name = os.path.split(path)
        if os.path.dirname(package) == folder and layout.is_source(package, name):
            inner = f"{os.path.basename(package)}/{name}"
            then |= _texts(Source(folder, inner, _bytes_at(project, commit, path)), found)
            now |= _texts(
                Source(folder, inner, read_source_bytes(path) if os.path.isfile(path) else None), found
            )
    for key in sorted(then.keys() | now.keys()):
        if then.get(key) != now.get(key):
            _add(found, key, [each for each in (then.get(key), now.get(key)) if each is not None])
    return found


def _texts(source: Source, found: Differences) -> dict[str, str | None]:
    found.everything |= not source.parses
    return {key: each.text for key, each in source.definitions.items()}


def _add(found: Differences, text_of_key: str, versions: list[str]) -> None:
    """A baseline or a class-side initialize may have done anything."""
    key = Key.parse(text_of_key)
    if key.name.startswith("BaselineOf") or (key.class_side and key.selector == "initialize"):
        found.everything = True
    elif key.kind == "method":
        found.methods.append(text_of_key)
        found.pragmas |= any(_PRAGMA.search(each) for each in versions)
    elif key.kind == "class":
        found.classes += [(key.name, shape_of(each).superclass) for each in versions]
    elif key.kind == "comment":
        found.comments.append(key.name)


def _commit_named(project: Project, revision: str) -> str:
    _git(project, "rev-parse", "--git-dir")
    named = _run(project, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if named.returncode:
        raise StliveError(
            "not_found", f"git knows no revision {revision!r}. Name a branch, a tag or a commit."
        )
    return named.stdout.decode().strip()


def _bytes_at(project: Project, commit: str, path: str) -> bytes | None:
    name = os.path.relpath(path, project.folder).replace(os.sep, "/")
    shown = _run(project, "cat-file", "blob", f"{commit}:./{name}")
    return None if shown.returncode else shown.stdout


def _git(project: Project, *arguments: str) -> bytes:
    done = _run(project, *arguments)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise StliveError("failed", f"git cannot compare {project.folder} with a revision: {reason}")
    return done.stdout


def _run(project: Project, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    """It takes no lock, which a watcher would take for git at work."""
    command = ["git", "--no-optional-locks", "-c", "diff.autoRefreshIndex=false", *arguments]
    try:
        return subprocess.run(command, cwd=project.folder, stdin=subprocess.DEVNULL, capture_output=True)
    except FileNotFoundError:
        raise StliveError("not_found", "Comparing with a revision needs git, which is not on PATH.") from None
