"""Read-only files under `.stlive/mirror/`, for code that no file of the project holds.

<Package>/<Class>.class.st           a class as the image has it
.old/<digest>/<Class>.extension.st   one method, as a frame runs it
.snippets/<digest>.st                evaluated text
"""

import contextlib
import hashlib
import os
import re
import shutil
import stat
import tempfile
from collections.abc import Collection

from pharo_server.errors import StliveError
from pharo_server.project import Project
from pharo_server.state import read_regular
from pharo_server.wire.client import Client
from pharo_server.wire.messages.sync import Definitions
from st_source.encoding import SourceError
from st_source.files import in_use, layout
from st_source.positions import with_line_ends
from st_source.tonel.writer import MethodText, Style, file_text, split_method
from st_sync.model import texts
from st_sync.model.texts import Key

OLD, SNIPPETS = ".old", ".snippets"
KEPT = 200
"""Old methods and snippets, of each. Classes are bounded by the image."""


class Mirror:
    def __init__(self, project: Project, client: Client) -> None:
        self._project = project
        self._client = client
        self.folder = os.path.join(project.folder, ".stlive", "mirror")

    def write_class(self, name: str) -> str | None:
        """The class as it is now, extensions included. Answers the path within the mirror."""
        found = self._client.call(Definitions(class_name=name))
        if name not in found:
            return None
        shape, style = texts.shape_of(found[name]), Style()
        methods = [texts.method_of(Key.parse(key), text) for key, text in found.items() if ">>#" in key]
        kind, comment = texts.kind_of(shape), found.get(texts.comment_key(name), "")
        text = file_text(
            kind, texts.properties_of(shape, style), comment, filter(_has_pattern, methods), style
        )
        return self._write(f"{safe_name(shape.package)}/{safe_name(name)}.{kind.lower()}.st", text)

    def write_method(self, method: MethodText) -> str:
        text = file_text("Extension", {"name": method.class_name}, "", [method], Style())
        return self._write_passing(OLD, f"{_digest(text)}/{safe_name(method.class_name)}.extension.st", text)

    def write_snippet(self, source: str) -> str:
        text = source if "\r\n" in source else with_line_ends(source, "\n")
        return self._write_passing(SNIPPETS, f"{_digest(text)}.st", text)

    def refresh(self, names: Collection[str]) -> None:
        """Bring those of these classes that are mirrored up to date."""
        if not names:
            return
        wanted = {f"{safe_name(name)}.{kind}.st": name for name in names for kind in ("class", "trait")}
        for folder in layout.package_folders(self.folder):
            for file in wanted.keys() & os.listdir(folder):
                if self.write_class(wanted[file]) != f"{folder.name}/{file}":
                    _remove(os.path.join(folder, file))

    def _write_passing(self, kind: str, name: str, text: str) -> str:
        path = f"{kind}/{name}"
        if self._holds(path, text):  # as it does at each step through a snippet
            return path
        self._write(path, text)
        with contextlib.suppress(OSError), os.scandir(os.path.join(self.folder, kind)) as entries:
            others = [each for each in entries if each.name != name.partition("/")[0]]
            if len(others) >= KEPT:
                for each in sorted(others, key=lambda each: each.stat().st_mtime_ns)[: -KEPT * 3 // 4]:
                    _remove(each.path)
        return path

    def _holds(self, path: str, text: str) -> bool:
        return read_regular(os.path.join(self.folder, path)) == text.encode(errors="replace")

    def _write(self, path: str, text: str) -> str:
        if self._holds(path, text):
            return path
        target, data = os.path.join(self.folder, path), text.encode(errors="replace")
        try:
            self._project.ensure_state("mirror", *path.split("/")[:-1])
            handle, partial = tempfile.mkstemp(prefix=".", dir=os.path.dirname(target))
            with open(handle, "wb") as new:
                new.write(data)
            os.chmod(partial, stat.S_IREAD)
            if os.name == "nt" and os.path.exists(target):
                os.chmod(target, stat.S_IWRITE)
            in_use.replace(partial, target)
        except OSError as error:
            raise StliveError("write_failed", f"{target} cannot be written: {error.strerror}.") from error
        return path


def safe_name(name: str) -> str:
    """One component of a path, whatever the name."""
    return re.sub(r"^\.|[^\w.+ -]", "_", name)[:120] or "_"


def _has_pattern(method: MethodText) -> bool:
    try:
        split_method(method.source)
    except SourceError:
        return False
    return True


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]


def _remove(path: str) -> None:
    with contextlib.suppress(OSError):
        if os.path.islink(path):
            os.unlink(path)
        elif os.path.isdir(path):
            for name in os.listdir(path):
                _remove(os.path.join(path, name))
            shutil.rmtree(path)
        else:
            os.chmod(path, stat.S_IREAD | stat.S_IWRITE)
            os.unlink(path)
