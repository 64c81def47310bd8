"""Answers that grow with the project: found in slices, and sent in parts or else cut to the nearest."""

import os
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from lsprotocol import types
from msgspec import Struct

from st_analysis.index.names import shared_length
from st_analysis.index.summary import ClassInfo, MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.navigation.references import FileSearch
from st_analysis.pacing import paced
from st_lsp.slices import in_slices
from st_lsp.wire import Location
from st_lsp.workspace import Workspace

Found = TypeVar("Found")
Item = TypeVar("Item", bound=Struct)
Definition = TypeVar("Definition", bound=ClassInfo | MethodInfo)

MAX_LOCATIONS = 10_000
MAX_TREE_ITEMS = 2_000
_FEW = 200  # items, which are converted in less than a slice
_PART = 500  # items; while a message is being written and read, no other can pass it


class _Part(Struct):
    token: types.ProgressToken
    value: Sequence[Any]


class _Kept(NamedTuple, Generic[Item]):
    items: list[Item]
    total: int


class Listing(Generic[Item]):
    """The answer to one request. Each item is right for the text that the server has when it is sent."""

    def __init__(
        self,
        workspace: Workspace,
        home: str,
        subject: str,
        token: types.ProgressToken | None,
        limit: int = MAX_LOCATIONS,
    ) -> None:
        """Nearness counts from the path `home`. `subject` is a plural, such as "senders of #do:".

        With the client's `token` for partial results nothing is cut, and the answer itself is empty.
        """
        self._workspace = workspace
        self._home = home
        self._subject = subject
        self._token = token
        self._limit = limit
        self._sent_paths: set[str] = set()

    async def of_search(
        self,
        codebase: Codebase,
        search: FileSearch[Found],
        item_for: Callable[[str, Found], Item],
        in_image: Callable[[], Awaitable[list[Item]]],
    ) -> list[Item]:
        """What only the image has comes last, so it is not asked for an answer that is full."""
        workspace = self._workspace
        with workspace.editor.cancellable_progress(f"Finding {self._subject}") as progress:

            def in_files() -> _Kept[Item]:
                paths = self._nearest_first(p for p in paced(search.paths()) if p not in codebase.buffers)

                def closed() -> Iterator[tuple[str, Sequence[Found]]]:
                    for done, path in enumerate(paths):
                        progress.report_if_slow(done, len(paths))
                        yield path, search.found_in(path)

                if self._token is not None:
                    self._send_buffers(codebase, search, item_for)
                    return self._send(closed(), item_for)
                far = self._keep(closed(), item_for)
                near = self._keep_buffers(codebase, search, item_for)
                return _Kept(near.items + far.items, near.total + far.total)

            kept = await in_slices(in_files, workspace.structure)
            if kept.total > self._limit:
                return self._answer(kept)
            revision = workspace.revision()
            more = await in_image()
            if self._token is None and workspace.revision() != revision:
                kept = await in_slices(in_files, workspace.structure)
        return self._answer(_Kept(kept.items + more, kept.total + len(more)))

    async def of_definitions(
        self, find: Callable[[], Sequence[Definition]], item_for: Callable[[Definition], Item]
    ) -> list[Item]:
        """In the order of `find`, unless they are cut. Those without a path get one in the mirror."""
        workspace = self._workspace
        found = await workspace.in_slices(find)
        revision = workspace.revision()
        mirrored = await workspace.mirror.place(found)

        def convert() -> _Kept[Item]:
            current = found if workspace.revision() == revision else find()
            placed = [d for each in paced(current) if (d := each if each.path else mirrored(each))]
            if self._token is None and len(placed) <= self._limit:
                return _Kept([item_for(each) for each in paced(placed)], len(placed))
            by_path: dict[str, list[Definition]] = {}
            for each in paced(placed):
                by_path.setdefault(each.path, []).append(each)
            files = ((path, by_path[path]) for path in self._nearest_first(by_path))
            return (self._keep if self._token is None else self._send)(files, lambda _, each: item_for(each))

        is_quick = len(found) <= _FEW and workspace.revision() == revision
        return self._answer(convert() if is_quick else await workspace.in_slices(convert))

    def _nearest_first(self, paths: Iterable[str]) -> list[str]:
        """The home, the open files, then packages by how far their names agree with the home's."""
        is_open, home = self._workspace.documents.buffers.__contains__, self._home.rpartition(os.sep)[0]
        opened, folders = [], dict[str, list[str]]()
        for path in paced(paths):
            if path == self._home or is_open(path):
                opened.append(path)
            else:
                folders.setdefault(path.rpartition(os.sep)[0], []).append(path)
        ranked = sorted((-shared_length(home, each), each) for each in paced(folders))
        opened.sort(key=lambda path: (path != self._home, path))
        return opened + [path for _, folder in paced(ranked) for path in sorted(folders[folder])]

    # One answer

    def _keep(
        self, files: Iterable[tuple[str, Sequence[Found]]], item_for: Callable[[str, Found], Item]
    ) -> _Kept[Item]:
        items: list[Item] = []
        total = 0
        for path, found in paced(files):
            if total < self._limit:
                items += [item_for(path, each) for each in paced(found[: self._limit - total])]
            total += len(found)
        return _Kept(items, total)

    def _keep_buffers(
        self, codebase: Codebase, search: FileSearch[Found], item_for: Callable[[str, Found], Item]
    ) -> _Kept[Item]:
        """They are searched last, so that typing does not make the whole search start again."""
        return while_unedited(
            codebase,
            lambda paths: self._keep(((p, search.found_in(p)) for p in self._nearest_first(paths)), item_for),
        )

    def _answer(self, kept: _Kept[Item]) -> list[Item]:
        if self._token is not None:
            self._send_parts(kept.items)
            return []
        if kept.total > self._limit:
            self._workspace.editor.warn(
                f"Found {kept.total:,} {self._subject}. Only the nearest {self._limit:,} are listed."
            )
        return kept.items[: self._limit]

    # Partial results

    def _send(
        self, files: Iterable[tuple[str, Sequence[Found]]], item_for: Callable[[str, Found], Item]
    ) -> _Kept[Item]:
        """A file goes out whole or not at all, so that work which starts again can leave it out."""
        items: list[Item] = []
        paths: list[str] = []
        for path, found in paced(files):
            if path not in self._sent_paths:
                items += [item_for(path, each) for each in paced(found)]
                paths.append(path)
            if len(items) >= _PART:
                self._send_parts(items, paths)
                items, paths = [], []
        self._send_parts(items, paths)
        return _Kept([], 0)

    def _send_buffers(
        self, codebase: Codebase, search: FileSearch[Found], item_for: Callable[[str, Found], Item]
    ) -> None:
        def convert(paths: list[str]) -> list[Item]:
            unsent = self._nearest_first(path for path in paths if path not in self._sent_paths)
            return [item_for(path, each) for path in paced(unsent) for each in paced(search.found_in(path))]

        self._send_parts(while_unedited(codebase, convert), codebase.buffers)

    def _send_parts(self, items: list[Item], paths: Iterable[str] = ()) -> None:
        assert self._token is not None
        self._sent_paths.update(paths)
        for first in range(0, len(items), _PART):
            self._workspace.editor.notify(types.PROGRESS, _Part(self._token, items[first : first + _PART]))


async def count_of(workspace: Workspace, codebase: Codebase, search: FileSearch[Any]) -> int:
    """How many items a listing of this search has in the files."""

    def count(paths: Iterable[str]) -> int:
        return sum(len(search.found_in(path)) for path in paced(paths))

    def count_all() -> int:
        closed = count(path for path in search.paths() if path not in codebase.buffers)
        return closed + while_unedited(codebase, count)

    return await in_slices(count_all, workspace.structure)


async def locations_of(
    workspace: Workspace,
    home: str,
    subject: str,
    token: types.ProgressToken | None,
    find: Callable[[], Sequence[ClassInfo | MethodInfo]],
) -> list[Location]:
    """Of the names of these classes and methods."""
    listing = Listing[Location](workspace, home, subject, token)
    return await listing.of_definitions(find, lambda d: workspace.documents.location(d.path, d.name_span))


def while_unedited(codebase: Codebase, work: Callable[[list[str]], Found]) -> Found:
    """Does work on the buffers' paths, and again if one of them was edited at one of its checkpoints."""
    while True:
        before = dict(codebase.buffers)
        result = work(list(before))
        if before == codebase.buffers:
            return result
