"""The project's Tonel files, read when they are needed and kept while they do not change."""

import os
import stat
import time
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from st_source.encoding import SourceError, decode_source
from st_source.files.layout import PACKAGE_FILE
from st_source.files.placement import SCRIPT_IN_PACKAGE, is_tonel
from st_source.files.reading import read_source_bytes
from st_source.positions import LineIndex
from st_source.tonel.objections import objections_to
from st_source.tonel.reader import TonelFile, TonelMethod, read_tonel
from st_sync.model import stamps, texts
from st_sync.model.report import Problem

_KEPT = 2000
_TICK_NS = 20_000_000
_COARSE_TICK_NS = 2_000_000_000
_FILETREE = "This package is in FileTree format, and stlive reads Tonel. Convert the repository with Iceberg."
_OTHER_CLASS = "This method is for {0}, and Pharo files it with that class. Move it to a file for {0}."
_TWICE = "#{} is defined again further down, which counts. Remove one of them."


class Definition(Struct):
    key: str
    text: str | None
    """None if it is damaged."""
    source: "Source"
    offset: int
    method: TonelMethod | None = None


class Source:
    """One file. `path` is relative to the source folder, and starts with the package."""

    def __init__(self, folder: str, path: str, data: bytes | None, fault: str | None = None) -> None:
        self.path = path
        self.full_path = os.path.join(folder, *path.split("/"))
        self.package = path.partition("/")[0]
        self.data = data
        self.stamp: int | None = None
        self.is_racy = False
        """Written so lately that another write could leave the same stamp."""
        self.fault = fault
        self._text_before_fault = ""
        self.file: TonelFile | None = None
        if data is not None:
            try:
                self.file = read_tonel(decode_source(data))
            except SourceError as error:
                self.fault, self._text_before_fault = str(error), error.text_before

    @property
    def exists(self) -> bool:
        return self.data is not None or self.fault is not None

    @cached_property
    def parses(self) -> bool:
        """Whether what is missing from the file can be taken as removed."""
        if self.file is None:
            return not self.exists
        return self.file.is_sound and not any(each.parse().errors for each in self.file.methods)

    @cached_property
    def lines(self) -> LineIndex:
        return LineIndex(self.file.text if self.file else self._text_before_fault)

    @cached_property
    def definitions(self) -> dict[str, Definition]:
        if self.file is None or not is_tonel(self.path, self.file.text):
            return {}
        found, head = [], self.file.definition
        if head is not None and head.kind == "Package":
            found.append(Definition(texts.package_key(self.package), self.package, self, head.span[0]))
        elif head is not None and head.kind != "Extension":
            text = texts.shape_text(texts.shape_in_file(head, self.package))
            found.append(Definition(head.name, None if head.error else text, self, head.name_span[0]))
            if head.comment and head.comment_span:
                comment = None if head.error else head.comment
                found.append(Definition(texts.comment_key(head.name), comment, self, head.comment_span[0]))
        is_extension = head.kind == "Extension" if head else self.path.endswith(".extension.st")
        for each in self.file.methods:
            key = texts.method_key(each.class_name, each.is_class_side, each.selector)
            code = None if each.error else texts.method_text(each, self.package if is_extension else None)
            found.append(Definition(key, code, self, each.header_start, each))
        return {each.key: each for each in found}

    @cached_property
    def problems(self) -> list[Problem]:
        if self.file is None:
            return (
                [self.problem(len(self._text_before_fault), self.fault, "unreadable")] if self.fault else []
            )
        if not is_tonel(self.path, self.file.text):
            return [self.problem(0, SCRIPT_IN_PACKAGE, "syntax")]
        name = self.path.rpartition("/")[2]
        if self.file.errors:
            is_read = name != PACKAGE_FILE  # Pharo only looks whether it is there.
            return [self.problem(e.start, e.message, "syntax", is_error=is_read) for e in self.file.errors]
        return list(self._problems_of_sound(self.file, name))

    def _problems_of_sound(self, file: TonelFile, name: str) -> Iterator[Problem]:
        counted = {id(each.method) for each in self.definitions.values()}
        for each in file.methods:
            if id(each) not in counted:
                yield self.problem(each.header_start, _TWICE.format(each.selector), "duplicate")
            if file.definition and each.class_name != file.definition.name:
                message = _OTHER_CLASS.format(each.class_name)
                yield self.problem(each.header_start, message, "misfiled", is_error=False)
        for span, _, message, is_refusal in objections_to(file, self.package, name, self._is_package):
            yield self.problem(
                span[0], message, "unloadable" if is_refusal else "misfiled", is_error=is_refusal
            )

    def problem(
        self, offset: int, message: str, code: str, label: str | None = None, *, is_error: bool = True
    ) -> Problem:
        line, column = self.lines.position(offset)
        severity: Literal["error", "warning"] = "error" if is_error else "warning"
        return Problem(self.full_path, line + 1, column + 1, message, severity, code, label)

    def _is_package(self, name: str) -> bool:
        return os.path.isdir(os.path.join(os.path.dirname(os.path.dirname(self.full_path)), name))


class Sources:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.package_order: list[str] = []
        self.has_baseline = False
        self.listed: set[str] = set()
        """Paths that the folders are known to list in just that spelling."""
        self._read: OrderedDict[str, Source] = OrderedDict()

    def in_order(self, paths: Iterable[str]) -> list[str]:
        """The order in which they load, and so in which their classes are initialised."""
        rank = {name: index for index, name in enumerate(self.package_order)}
        return sorted(paths, key=lambda path: (rank.get(path.partition("/")[0], len(rank)), path))

    def precedence(self, path: str) -> tuple[int, bool, str]:
        """Of two packages that define the same thing, the greater is loaded later, and counts.

        Where the baseline does not order them, an extension is taken to come after what it extends.
        """
        package, order = path.partition("/")[0], self.package_order
        return (
            order.index(package) if package in order else len(order),
            path.endswith(".extension.st"),
            package,
        )

    def graded(self, problem: Problem) -> Problem:
        """Without a baseline Metacello loads nothing, so what it would refuse fails no clone yet."""
        if problem.code == "unloadable" and not self.has_baseline:
            return replace(problem, severity="warning")
        return problem

    def stamp(self, path: str) -> int | None:
        try:
            return stamps.stamp(path, self._status(path))
        except OSError:
            return None

    def get(self, path: str) -> Source:
        """The file as it is now. One that is not there defines nothing."""
        known = self._read.pop(path, None)
        if known is None or known.is_racy or known.stamp != self.stamp(path):
            known = self._load(path, known)
        self._read[path] = known
        if len(self._read) > _KEPT:
            self._read.popitem(last=False)
        return known

    def changed_keys(self, path: str) -> list[str]:
        """What is new or different in a file since it was last read here, if it ever was."""
        if path not in self._read:
            return []
        before, now = self._read[path].definitions, self.get(path).definitions
        return [key for key, each in now.items() if key not in before or before[key].text != each.text]

    def _status(self, path: str) -> os.stat_result:
        """After a rename in case only, macOS and Windows still find the file under its old name."""
        status = os.stat(os.path.join(self.folder, path))
        if path not in self.listed:
            folder = self.folder
            for name in path.split("/"):
                if name not in os.listdir(folder):
                    raise FileNotFoundError(path)
                folder = os.path.join(folder, name)
            self.listed.add(path)
        return status

    def _load(self, path: str, known: Source | None) -> Source:
        full_path, now = os.path.join(self.folder, path), time.time_ns()
        if "/" not in path:
            source = Source(self.folder, path, None, _FILETREE if os.path.isdir(full_path) else None)
            source.stamp = 0 if source.exists else None
            return source
        try:
            status = self._status(path)
            if not stat.S_ISREG(status.st_mode):
                raise OSError(0, "it is not a regular file")
            data = read_source_bytes(full_path)
        except (FileNotFoundError, NotADirectoryError):
            return Source(self.folder, path, None)
        except (OSError, SourceError) as error:
            fault = (
                f"The file cannot be read: {error.strerror}." if isinstance(error, OSError) else str(error)
            )
            source = Source(self.folder, path, None, fault)
            source.stamp = self.stamp(path)
            return source
        source = known if known is not None and known.data == data else Source(self.folder, path, data)
        source.stamp = stamps.stamp(path, status)
        changed = status.st_ctime_ns if os.name == "posix" else status.st_mtime_ns
        tick = _TICK_NS if changed % 1_000_000_000 else _COARSE_TICK_NS
        source.is_racy = abs(now - changed) < tick or len(data) != status.st_size
        return source
