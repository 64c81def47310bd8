"""Where code that the image runs can be opened: always in a file, and one that holds exactly that code."""

import os
import threading
from typing import Literal

from msgspec import Struct

from pharo_server.project import Project
from pharo_server.wire.client import Client
from pharo_server.wire.messages.runs import Code
from pharo_server.wire.messages.sync import Read
from st_source import positions
from st_source.encoding import BOM, SourceError
from st_source.files import layout
from st_source.files.naming import name_within
from st_source.files.reading import read_source
from st_source.positions import UTF16, LineIndex, to_cr
from st_source.tonel.patch import UNCLASSIFIED
from st_source.tonel.writer import MethodText
from st_sync.locating.mirror import OLD, SNIPPETS, Mirror, safe_name
from st_sync.model import texts
from st_sync.model.sources import Definition, Sources

Kind = Literal["file", "script", "mirror", "old", "snippet"]
_REMEMBERED = 500


class Location(Struct):
    """Lines and columns count from 1, and the end is just after the last character."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    kind: Kind


def location_in(
    path: str, lines: LineIndex, span: tuple[int, int], kind: Kind, encoding: str = UTF16
) -> Location:
    (line, column), (end_line, end_column) = (lines.position(each, encoding) for each in span)
    return Location(path, line + 1, column + 1, end_line + 1, end_column + 1, kind)


class Locator:
    """Any number of threads may share it. It may ask the image, so the client's reader must not call it."""

    def __init__(self, project: Project, client: Client) -> None:
        self._project = project
        self._client = client
        self._mirror = Mirror(project, client)
        self._sources = Sources(project.source_folder())
        self._mirrored = Sources(self._mirror.folder)
        self._class_paths: dict[str, str] = {}
        self._old_paths: dict[tuple[str, str], str] = {}
        self._lock = threading.Lock()

    def locate(self, code: Code, start: int = 1, stop: int | None = None, encoding: str = UTF16) -> Location:
        """The place of the image's interval `start to: stop`; without `stop`, the point before `start`."""
        stop = start - 1 if stop is None else stop
        with self._lock:
            found = self._method_for(code) if code.script is None else None
            if found is None:
                return self._in_script(code, start, stop, encoding)
            place, kind = found
            assert place.method
            first, last = (_without_lead(code.source, each) for each in (start, stop))
            span = place.method.file_span(max(first, 1), last)
            return location_in(place.source.full_path, place.source.lines, span, kind, encoding)

    def class_location(self, name: str, encoding: str = UTF16) -> Location | None:
        """The name in the class's definition."""
        return self._definition_location(name, name, encoding)

    def method_location(
        self,
        class_name: str,
        class_side: bool,
        selector: str,
        encoding: str = UTF16,
        package: str | None = None,
    ) -> Location | None:
        """The pattern of the method that the image has now. With `package`, the image is seldom asked."""
        key = texts.method_key(class_name, class_side, selector)
        with self._lock:
            place = (
                self._in_package(package, class_name, key) if package and self._has_folder(package) else None
            )
        return (
            _name_location(place, "file", encoding)
            if place
            else self._definition_location(key, class_name, encoding)
        )

    def code_at(self, path: str) -> Code | None:
        """What a one-method file or a snippet of the mirror holds. None for any other file."""
        inner = name_within(self._mirror.folder, os.path.realpath(path))
        if not inner.startswith((OLD + "/", SNIPPETS + "/")):
            return None
        with self._lock:
            file = self._mirrored.get(inner).file
        if file is None or inner.startswith(SNIPPETS):
            return Code(file.text, script="") if file else None
        return next(
            (Code(m.source, None, m.class_name, m.is_class_side, m.selector) for m in file.methods), None
        )

    def _definition_location(self, key: str, class_name: str, encoding: str) -> Location | None:
        with self._lock:
            [known] = self._client.call(Read([key]))
            kind: Kind = "file"
            place = known.entry and self._sources.get(known.entry.path).definitions.get(key)
            if not place and known.text is not None:
                kind, place = "mirror", self._mirror_now(class_name, key)
            return _name_location(place, kind, encoding) if place else None

    def _method_for(self, code: Code) -> tuple[Definition, Kind] | None:
        if code.class_name is None or code.selector is None:
            return None
        name, source = code.class_name, to_cr(code.source).lstrip()
        key = texts.method_key(name, code.class_side, code.selector)
        in_file = self._in_project(code, key)
        if in_file is not None and _holds(in_file, source):
            return in_file, "file"
        old = self._old_paths.get((key, source))
        if in_file is None:
            path = self._class_paths.get(name)
            place = self._mirrored.get(path).definitions.get(key) if path else None
            if not (place and _holds(place, source)) and old is None:
                place = self._mirror_now(name, key)
            if place and _holds(place, source):
                return place, "mirror"
        if old is None or not self._mirrored.get(old).exists:
            protocol = (in_file and in_file.method and in_file.method.protocol) or UNCLASSIFIED
            try:
                old = self._mirror.write_method(
                    MethodText(name, code.class_side, code.selector, protocol, source)
                )
            except SourceError:
                return None
            if len(self._old_paths) > _REMEMBERED:
                self._old_paths.clear()
            self._old_paths[key, source] = old
        place = self._mirrored.get(old).definitions.get(key)
        return (place, "old") if place and _holds(place, source) else None

    def _in_project(self, code: Code, key: str) -> Definition | None:
        if code.package is not None:
            if not self._has_folder(code.package):
                return None
            if place := self._in_package(code.package, code.class_name or "", key):
                return place
        [known] = self._client.call(Read([key]))  # a file need not be named after its class
        return self._sources.get(known.entry.path).definitions.get(key) if known.entry else None

    def _has_folder(self, package: str) -> bool:
        return package == safe_name(package) and os.path.isdir(os.path.join(self._sources.folder, package))

    def _in_package(self, package: str, class_name: str, key: str) -> Definition | None:
        """Looks only in the files that are named after the class."""
        for suffix in layout.SUFFIXES:
            if place := self._sources.get(f"{package}/{class_name}{suffix}").definitions.get(key):
                return place
        return None

    def _mirror_now(self, class_name: str, key: str) -> Definition | None:
        path = self._mirror.write_class(class_name)
        if path is None:
            return None
        self._class_paths[class_name] = path
        return self._mirrored.get(path).definitions.get(key)

    def _in_script(self, code: Code, start: int, stop: int, encoding: str) -> Location:
        kind: Kind = "script"
        path = os.path.join(self._project.folder, code.script or "")
        text = _script_text(path) if code.script else None
        if text is None or to_cr(text.removeprefix(BOM)) != to_cr(code.source.removeprefix(BOM)):
            kind, text = "snippet", code.source
            path = os.path.join(self._mirror.folder, *self._mirror.write_snippet(text).split("/"))
        first, last = (_with_cr(code.source, each) for each in (start, stop))
        skipped = text.startswith(BOM) and not code.source.startswith(BOM)
        span = positions.file_span(text, [(int(skipped), len(text))], first, last)
        return location_in(path, LineIndex(text), span, kind, encoding)


def _name_location(place: Definition, kind: Kind, encoding: str) -> Location:
    method = place.method
    span = (
        (method.pattern_start, method.pattern_end)
        if method
        else (place.offset, place.offset + len(place.key))
    )
    return location_in(place.source.full_path, place.source.lines, span, kind, encoding)


def _holds(place: Definition, source: str) -> bool:
    return place.method is not None and place.method.source == source


def _with_cr(source: str, position: int) -> int:
    """The image counts a CRLF as two characters, if that is what it was given."""
    return position - source.count("\r\n", 0, max(position, 0))


def _without_lead(source: str, position: int) -> int:
    """Tonel keeps no blanks before a method's pattern."""
    lead = source[: len(source) - len(source.lstrip())]
    return _with_cr(source, position) - len(to_cr(lead))


def _script_text(path: str) -> str | None:
    try:
        return read_source(path)
    except (OSError, SourceError):
        return None
