"""Gives code that only the image has a place in a file, so that it can be an answer like any other."""

import asyncio
import logging
import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from pharo_server.errors import StliveError
from st_analysis.index.summary import ClassInfo, MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.model.document import Code, Document
from st_analysis.pacing import paced
from st_lsp.documents import Documents
from st_lsp.editor import Editor
from st_lsp.image.link import Connection, ImageLink
from st_lsp.slices import in_slices
from st_ops.code.browsing import MethodSearch, find_methods
from st_ops.code.mirror import class_file, mirror_class
from st_ops.task import Task

Definition = TypeVar("Definition", bound=ClassInfo | MethodInfo)
T = TypeVar("T")

MAX_CLASSES = 50
"""For one answer. Each is a file to write, and `size` has senders in thousands."""
_PAGE = 500
_TIMEOUT_SECONDS = 3

log = logging.getLogger(__name__)


class MirrorView:
    def __init__(self, image: ImageLink, codebase: Codebase, documents: Documents, editor: Editor) -> None:
        self._image = image
        self._codebase = codebase
        self._documents = documents
        self._editor = editor
        self._overdue: asyncio.Future[Any] | None = None

    def path_of(self, name: str) -> str | None:
        """Where a class of the image is mirrored, if it is."""
        definition = self._codebase.library.classes.get(name)
        if definition is None:
            return None
        return class_file(
            self._documents.mirror_folder, definition.package, name, is_trait=definition.is_trait
        )

    async def with_paths(self, definitions: Sequence[Definition]) -> list[Definition]:
        """Those that cannot get a place are left out. With the image off, earlier mirror files serve."""
        mirrored = await self._mirror(definitions)
        if all(each.path for each in definitions):
            return list(definitions)
        return await in_slices(
            lambda: [d for each in paced(definitions) if (d := each if each.path else mirrored(each))]
        )

    async def place(self, definitions: Sequence[Definition]) -> Callable[[Definition], Definition | None]:
        """Answers a function that finds those without a path in the mirror. Says so if none has a place."""
        mirrored = await self._mirror(definitions)
        if definitions and not self._image.connection and not any(d.path or mirrored(d) for d in definitions):
            self._editor.tell(
                "That code is in the image's library. Start the image to read it: `stlive start`."
            )
        return mirrored

    async def _mirror(self, definitions: Sequence[Definition]) -> Callable[[Definition], Definition | None]:
        names = list(dict.fromkeys(_class_of(each) for each in definitions if not each.path))
        await self.write(names[:MAX_CLASSES])
        paths = {name: self.path_of(name) for name in names[:MAX_CLASSES]}
        documents = {name: self._documents.get(path) for name, path in paths.items() if path}
        if len(names) > MAX_CLASSES and self._image.connection:
            self._editor.tell(
                f"The image has more results: only those in its first {MAX_CLASSES} classes are listed. "
                "The `stlive` command pages through them all."
            )
        return lambda each: _find(each, documents.get(_class_of(each)))

    async def code_of(self, method: MethodInfo) -> Code | None:
        """None for a library method while neither the image nor the mirror has its source."""
        placed = await self.with_paths([method])
        return self._documents.get(placed[0].path).code_for(placed[0]) if placed else None

    async def home_of(self, definition: ClassInfo) -> Document | None:
        """The file that defines the class, or its mirror."""
        placed = await self.with_paths([definition])
        return self._documents.get(placed[0].path) if placed else None

    async def write(self, names: Iterable[str]) -> None:
        if connection := self._image.connection:
            written = connection.mirrored
            wanted = [n for n in names if n not in written or not os.path.exists(self.path_of(n) or "")]
            if wanted:
                await self._briefly(lambda: _write(connection, wanted))

    async def methods_found_by(self, search: MethodSearch) -> list[MethodInfo]:
        """Those that no file has, each with its place in the mirror."""
        codebase, connection = self._codebase, self._image.connection
        found: list[MethodInfo] = []
        offset = 0
        while connection and len({each.class_name for each in found}) <= MAX_CLASSES:
            page = await self._briefly(
                partial(find_methods, connection.image, search, offset=offset, limit=_PAGE)
            )
            if page is None or not page.items:
                break
            methods = [MethodInfo(each.class_name, each.class_side, each.selector) for each in page.items]
            found += await in_slices(partial(_not_in_files, codebase, methods))
            offset += len(page.items)
            if offset >= page.total:
                break
        return await self.with_paths(found)

    async def _briefly(self, work: Callable[[], T]) -> T | None:
        """Slow work goes on in the background, and until it ends the image is asked for nothing more."""

        def attempt() -> T | None:
            try:
                return work()
            except StliveError as error:
                log.info("The image adds nothing: %s", error)
                return None

        if self._overdue and not self._overdue.done():
            return None
        task = Task(attempt)
        future = asyncio.wrap_future(task.future)
        try:
            await asyncio.wait([future], timeout=_TIMEOUT_SECONDS)
        except asyncio.CancelledError:
            task.cancel()
            raise
        if future.done():
            return future.result()
        self._overdue = future
        self._editor.tell("The image is slow to answer, so code that only it has may be missing for now.")
        return None


def _not_in_files(codebase: Codebase, methods: list[MethodInfo]) -> list[MethodInfo]:
    return [method for method in paced(methods) if not codebase.is_in_files(method)]


def _write(connection: Connection, names: list[str]) -> None:
    for name in names:
        mirror_class(connection.image, name)
        connection.mirrored.add(name)


def _class_of(definition: ClassInfo | MethodInfo) -> str:
    return definition.name if isinstance(definition, ClassInfo) else definition.class_name


def _find(definition: Definition, document: Document | None) -> Definition | None:
    if document is None:
        return None
    found: ClassInfo | MethodInfo | None = document.definition
    if isinstance(definition, MethodInfo):
        methods = document.methods_by_selector.get(definition.selector, ())
        found = next((method for method in methods if method.key == definition.key), None)
    return found if isinstance(found, type(definition)) else None
