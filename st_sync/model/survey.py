"""Finds the definitions that may differ, and sets file, image and last-in-step text side by side."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from pharo_server.wire.client import Client
from pharo_server.wire.messages.sync import Compare, Comparison, Known, Read, RealNames
from st_source.files.layout import is_utf8
from st_sync.model import texts
from st_sync.model.order import needs_of
from st_sync.model.report import Drift, Problem, State
from st_sync.model.sources import Definition, Source, Sources
from st_sync.model.texts import Key

SyncState = State | Literal["in_step", "alike"]


class Item(Struct, eq=False):
    """One definition, three ways."""

    label: str
    key: Key
    definition: Definition | None
    known: Known
    file: str | None
    """The text in the files. For a damaged file, it is the text that was last in step."""
    real_names: dict[str, str] = {}

    @property
    def image(self) -> str | None:
        return self.known.text

    @property
    def base(self) -> str | None:
        return self.known.entry.file if self.known.entry else None

    @property
    def path(self) -> str:
        """Of the file that has it, or had it last. Empty if none did."""
        if self.definition is not None:
            return self.definition.source.path
        return self.known.entry.path if self.known.entry else ""

    @property
    def package(self) -> str | None:
        if self.image is not None and self.known.package:
            return self.known.package
        return self.path.partition("/")[0] or self.known.package

    @property
    def shadows(self) -> bool:
        """Whether this is an extension that takes the place of a library's method."""
        known = self.known
        is_new = known.entry is None and known.edit is None and known.text is not None
        return is_new and self.key.kind == "method" and known.in_library and self.is_of_another_package

    @property
    def is_of_another_package(self) -> bool:
        return self.known.package != self.path.partition("/")[0]

    @property
    def _has_lost_its_star(self) -> bool:
        """Pharo drops the protocol `*Package` from a method of one of that package's own classes."""
        if not (self.file and self.image and self.file[0] == "*" and self.key.kind == "method"):
            return False
        return (
            not self.is_of_another_package and self.file.partition("\r")[2] == self.image.partition("\r")[2]
        )

    @property
    def sync_state(self) -> SyncState:
        """The drift table. `alike` is in step, though the ledger does not say so yet."""
        entry, edit = self.known.entry, self.known.edit
        if entry is None and edit is None and self._has_lost_its_star:
            return "alike"
        if entry is not None:
            file_changed, image_changed = self.file != entry.file, self.image != entry.image
        else:
            file_changed = self.file is not None
            image_changed = edit is not None or (file_changed and self.image is not None and not self.shadows)
        if not file_changed and not image_changed:
            return "in_step"
        if image_changed and self.path and texts.alike(self.key, self._file_with_real_names(), self.image):
            return "alike"
        if not file_changed:
            return "image_ahead"
        if image_changed:
            return "conflict"
        return "pending_removal" if entry and entry.held and entry.held.text == self.file else "file_ahead"

    def _file_with_real_names(self) -> str | None:
        if not (self.real_names and self.file):
            return self.file
        return re.sub(r"\w+", lambda word: self.real_names.get(word[0], word[0]), self.file)


class Survey:
    """Looks at the files whose stamps the image does not know, and at what is edited in the image."""

    def __init__(
        self,
        client: Client,
        sources: Sources,
        stamps: Mapping[str, int | None],
        complete: bool,
        scan: bool = False,
    ) -> None:
        self._client = client
        self.is_complete = complete
        self.sources = sources
        wire = {path: None if each is None else f"{each:x}" for path, each in stamps.items() if is_utf8(path)}
        likely = [] if complete else [key for path in wire for key in sources.changed_keys(path)]
        self.comparison = self._compare(Compare(wire, complete, scan, likely))
        self._known = dict(zip(likely, self.comparison.known, strict=True))
        # Files are read after the ledger, so they are never older than what another client has loaded.
        self.files = {
            path: sources.get(path)
            for path in sources.in_order(self.comparison.files)
            if self._is_loaded(path)
        }
        self.problems: list[Problem] = [
            sources.graded(each) for source in self.files.values() for each in source.problems
        ]
        self.unsettled = {path for path, source in self.files.items() if source.problems}
        self.items: dict[str, Item] = {}
        self._definitions: dict[str, list[Definition]] = {}
        for source in self.files.values():
            for key, definition in source.definitions.items():
                self._definitions.setdefault(key, []).append(definition)
        self.look_at([*self._changed_keys(), *self.comparison.edited, *self.comparison.held])
        self.look_at(each.key.name for each in list(self.items.values()) if not each.path)

    def look_at(self, keys: Iterable[str]) -> None:
        new = [key for key in dict.fromkeys(keys) if key not in self.items]
        if unknown := [key for key in new if key not in self._known]:
            self._known |= zip(unknown, self._read(unknown), strict=True)
        for key in new:
            known = self._known[key]
            if known.entry is None or self._is_loaded(known.entry.path):
                self.items[key] = self._item(key, known)
        self._resolve_aliases([self.items[key] for key in new if key in self.items])

    def source(self, path: str) -> Source:
        return self.files.get(path) or self.sources.get(path)

    def drift(self, item: Item, state: State, message: str) -> Drift:
        key, place = item.key, item.definition
        if place is None and key.kind != "package":
            owner = self.items.get(key.name)
            place = owner.definition if owner else None
            if place is None and item.path:
                place = self.source(item.path).definitions.get(key.name)
        file = item.file
        if not item.path and item.known.edit and isinstance(item.known.edit.original, str):
            file = item.known.edit.original  # the library's own
        return Drift(
            state,
            key.kind,
            item.label,
            None if key.kind == "package" else key.name,
            key.class_side,
            key.selector,
            item.package,
            place.source.full_path if place else None,
            place.source.lines.line_of(place.offset) + 1 if place else None,
            texts.readable(key, file),
            texts.readable(key, item.image),
            message,
        )

    def _compare(self, request: Compare) -> Comparison:
        return self._client.call(request)

    def _read(self, keys: list[str]) -> list[Known]:
        return self._client.call(Read(keys))

    def _is_loaded(self, path: str) -> bool:
        package = path.partition("/")[0]
        if package.startswith("BaselineOf") and not self.comparison.has_baselines:
            return False
        return package not in self.comparison.not_loaded

    def _changed_keys(self) -> list[str]:
        keys = []
        for path, source in self.files.items():
            before, now = self.comparison.files[path], source.definitions
            keys += [key for key, each in now.items() if each.text is None or each.text != before.get(key)]
            keys += [key for key in before if key not in now]
        return keys

    def _item(self, label: str, known: Known) -> Item:
        key, entry = Key.parse(label), known.entry
        home = self.source(entry.path) if entry else None
        # Of several in one package, the one that was loaded stays.
        found = [home and home.definitions.get(label), *self._definitions.get(label, [])]
        candidates = list({each.source.path: each for each in found if each}.values())
        definition = max(candidates, key=self._precedence, default=None)
        for other in candidates:
            if definition is not None and other is not definition:
                self._note_duplicate(other, definition)
        if definition is not None and definition.text is not None:
            return Item(label, key, definition, known, definition.text)
        is_removed = definition is None and (home is None or home.parses)
        if home is not None and not is_removed and home.path in self.files:
            self.unsettled.add(home.path)
        return Item(label, key, definition, known, None if is_removed or entry is None else entry.file)

    def _precedence(self, definition: Definition) -> tuple[int, bool, str]:
        return self.sources.precedence(definition.source.path)

    def _note_duplicate(self, hidden: Definition, counted: Definition) -> None:
        """Its file stays unsettled, so that it is at hand when the one that counts goes."""
        self.unsettled.add(hidden.source.path)
        owner, is_same_package = Key.parse(hidden.key).name, hidden.source.package == counted.source.package
        is_member = hidden.key != owner
        if is_member and (
            not is_same_package or all(owner in e.source.definitions for e in (hidden, counted))
        ):
            return  # An extension may replace another package's method, and a class speaks for its members.
        message = f"{hidden.key} is also defined in {counted.source.path}, which counts. Remove one of them."
        self.problems.append(hidden.source.problem(hidden.offset, message, "duplicate", hidden.key))
        if not is_same_package:
            self.problems[-1].severity = "warning"  # Metacello loads both, in this order.

    def _resolve_aliases(self, items: list[Item]) -> None:
        """A file may name its superclass, a trait or a pool by a second name that the image has for it."""
        unknown = {
            item: set(needs_of(item.file)) - set(needs_of(item.image))
            for item in items
            if item.key.kind == "class" and item.file and item.image and item.sync_state == "conflict"
        }
        if names := sorted({name for each in unknown.values() for name in each}):
            real_names = self._client.call(RealNames(names))
            for item in unknown:
                item.real_names = real_names
