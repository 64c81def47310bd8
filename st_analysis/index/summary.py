"""All that the index keeps of one file."""

import os
import time
from array import array
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from st_source.encoding import SourceError
from st_source.files.reading import read_source
from st_source.positions import LineTable
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import Problem, Span
from st_source.syntax.skim import GLOBAL_MARK, skim
from st_source.tonel.definition import TypeDefinition
from st_source.tonel.reader import TonelFile, TonelMethod, read_tonel
from st_source.tonel.traits import TraitUse, parse_composition

Stamp = tuple[int, int, int]

_CLOCK_TICK_NS = 20_000_000


class Behavior(NamedTuple):
    """One side of a class or trait: what holds methods."""

    name: str
    is_class_side: bool = False

    def __str__(self) -> str:
        return f"{self.name} class" if self.is_class_side else self.name


class ClassInfo(Struct, array_like=True, gc=False):
    """A class or trait. Without a `path` it is known only from the image."""

    name: str
    superclass: str | None
    is_trait: bool = False
    slots: list[str] = []
    class_slots: list[str] = []
    class_variables: list[str] = []
    pools: list[str] = []
    traits: list[TraitUse] = []
    class_traits: list[TraitUse] = []
    package: str = ""
    name_start: int = 0
    path: str = ""

    @property
    def name_span(self) -> Span:
        return self.name_start, self.name_start + len(self.name)


class MethodInfo(Struct, array_like=True, gc=False):
    """A method. Without a `path` it is known only from the image, and then has no pattern or offsets."""

    class_name: str
    is_class_side: bool
    selector: str
    protocol: str = ""
    pattern: str = ""
    """As written, such as `at: index put: value`."""
    start: int = 0
    pattern_start: int = 0
    end: int = 0
    path: str = ""

    @property
    def behavior(self) -> Behavior:
        return Behavior(self.class_name, self.is_class_side)

    @property
    def key(self) -> tuple[str, bool, str]:
        return self.class_name, self.is_class_side, self.selector

    @property
    def name_span(self) -> Span:
        return self.pattern_start, self.pattern_start + len(self.pattern)

    def __str__(self) -> str:
        return f"{self.behavior}>>#{self.selector}"


class Uses(Struct, array_like=True, gc=False):
    """Every selector and global that a file uses. Two flat values take far less room than an object each."""

    names: str
    """With a space before and after each."""
    offsets: bytes

    def spans_of(self, name: str) -> Iterator[Span]:
        """Where a selector (its first keyword) or a `GLOBAL_MARK`ed variable stands."""
        length = len(selector_parts(name.removeprefix(GLOBAL_MARK))[0])
        offsets = memoryview(self.offsets).cast("I")
        needle = f" {name} "
        index = counted = 0
        while (found := self.names.find(needle, counted)) >= 0:
            index += self.names.count(" ", counted, found + 1)
            counted = found + 1
            yield offsets[index - 1], offsets[index - 1] + length


class FileSummary(Struct, array_like=True, eq=False):
    path: str
    stamp: Stamp
    definition: ClassInfo | None
    methods: list[MethodInfo]
    uses: Uses
    lines: LineTable
    fault: Problem | None = None
    """Why the file cannot be read. `lines` then go as far as the fault."""

    @property
    def size(self) -> int:
        """In characters, up to the end of its last method."""
        return self.methods[-1].end if self.methods else 0

    def own_parts(self) -> None:
        """Give the parts their path. It is left out until now, so that stored summaries do not repeat it."""
        for part in (*self.methods, self.definition):
            if part:
                part.path = self.path


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def summarize_file(path: str, stamp: Stamp) -> FileSummary:
    """A file that cannot be read declares nothing."""
    # Both times count: on Windows the second is that of the file's creation.
    if any(abs(time.time_ns() - each) < _CLOCK_TICK_NS for each in stamp[:2]):
        stamp = (0, 0, -1)  # a second write within the same tick would leave the stamp as it is
    try:
        text = read_source(path)
    except SourceError as error:
        return _unreadable(path, stamp, str(error), error.text_before)
    except FileNotFoundError:  # removed since the scan
        text = ""
    except OSError as error:
        return _unreadable(path, stamp, f"The file cannot be read: {error.strerror}.", "")
    file = read_tonel(text)
    methods = [method_info(method) for method in file.methods]
    return FileSummary(path, stamp, class_info(file.definition), methods, uses_of(file), LineTable.of(text))


def _unreadable(path: str, stamp: Stamp, message: str, text_before: str) -> FileSummary:
    fault = Problem(len(text_before), len(text_before), message)
    return FileSummary(path, stamp, None, [], _packed([], []), LineTable.of(text_before), fault)


def method_info(method: TonelMethod, path: str = "") -> MethodInfo:
    pattern = method.text[method.pattern_start : method.pattern_end].rstrip()
    return MethodInfo(
        method.class_name,
        method.is_class_side,
        method.selector,
        method.protocol,
        pattern,
        method.start,
        method.pattern_start,
        method.end,
        path,
    )


def class_info(definition: TypeDefinition | None, path: str = "") -> ClassInfo | None:
    if definition is None or definition.kind not in ("Class", "Trait"):
        return None
    return ClassInfo(
        definition.name,
        definition.superclass if definition.kind == "Class" else None,
        definition.kind == "Trait",
        [slot.name for slot in definition.slots],
        [slot.name for slot in definition.class_slots],
        [slot.name for slot in definition.class_variables],
        definition.pools,
        trait_uses(definition.traits),
        trait_uses(definition.class_traits),
        definition.package or definition.category or "",
        definition.name_span[0],
        path,
    )


def trait_uses(composition: str | None) -> list[TraitUse]:
    try:
        return parse_composition(composition) if composition else []
    except SourceError:
        return []


def classes_named_in(definition: TypeDefinition) -> Iterator[tuple[str, int]]:
    """The other classes that a definition names, each with its offset."""
    values = definition.values
    if definition.kind == "Extension":
        yield definition.name, definition.name_span[0]
    if definition.superclass:
        yield definition.superclass, values["superclass"].content_start
    for key, composition in (("traits", definition.traits), ("classTraits", definition.class_traits)):
        for use in trait_uses(composition):
            yield use.name, values[key].content_start + use.span[0]
    if definition.pools and isinstance(pools := values["pools"].content, list):
        yield from zip(definition.pools, (pool.content_start for pool in pools), strict=True)
    for slot in (*definition.slots, *definition.class_slots, *definition.class_variables):
        if slot.name != slot.definition:  # as in `#x => WeakSlot`
            names: list[str] = []
            offsets: list[int] = []
            after_name = slot.definition.index(slot.name) + len(slot.name)
            skim(slot.definition, after_name, len(slot.definition), names, offsets)
            for name, offset in zip(names, offsets, strict=True):
                if name[0] == GLOBAL_MARK:
                    yield name[1:], slot.span[1] + offset - after_name


def uses_of(file: TonelFile) -> Uses:
    names: list[str] = []
    offsets: list[int] = []
    for name, offset in classes_named_in(file.definition) if file.definition else ():
        if name.isidentifier():
            names.append(GLOBAL_MARK + name)
            offsets.append(offset)
    for method in file.methods:
        skim(file.text, method.body_start, method.body_end, names, offsets)
    return _packed(names, offsets)


def uses_of_script(text: str) -> Uses:
    names: list[str] = []
    offsets: list[int] = []
    skim(text, 0, len(text), names, offsets)
    return _packed(names, offsets)


def _packed(names: list[str], offsets: list[int]) -> Uses:
    return Uses(f" {' '.join(names)} ", array("I", offsets).tobytes())
