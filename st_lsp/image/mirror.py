"""Gives code that only the image has a place in a file, so that it can be an answer like any other."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from pharo_server.errors import StliveError
from pharo_server.messages.browse import References, Senders
from st_lsp.document import Document
from st_lsp.image.link import in_thread
from st_lsp.index.summary import ClassInfo, MethodInfo
from st_sync.mirror import safe_name

if TYPE_CHECKING:
    from st_lsp.workspace import Workspace

Definition = TypeVar("Definition", ClassInfo, MethodInfo)

MAX_CLASSES = 50
"""For one answer. Each is a file to write, and `size` has senders in thousands."""
_MAX_METHODS = 500
_PATIENCE_SECONDS = 3

log = logging.getLogger(__name__)


class MirrorView:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.folder = os.path.join(workspace.root, ".stlive", "mirror", "")

    def path_of(self, name: str) -> str | None:
        """Where a class of the image is mirrored, if it is."""
        definition = self._workspace.codebase.library.classes.get(name)
        if definition is None:
            return None
        file = f"{safe_name(name)}.{'trait' if definition.is_trait else 'class'}.st"
        return os.path.join(self.folder, safe_name(definition.package), file)

    async def with_paths(self, definitions: Sequence[Definition]) -> list[Definition]:
        """Those that cannot get a place are left out. With the image off, earlier mirror files serve."""
        names = list(dict.fromkeys(_class_of(each) for each in definitions if not each.path))
        if not names:
            return list(definitions)
        await self.write(names[:MAX_CLASSES])
        paths = {name: self.path_of(name) for name in names[:MAX_CLASSES]}
        documents = {name: self._workspace.document(path) for name, path in paths.items() if path}
        if len(names) > MAX_CLASSES and self._workspace.image.connection:
            self._workspace.server.tell(
                f"The image has more results: only those in its first {MAX_CLASSES} classes are listed. "
                "The `stlive` command pages through them all."
            )
        placed = (each if each.path else _find(each, documents.get(_class_of(each))) for each in definitions)
        return [each for each in placed if each]

    async def write(self, names: Iterable[str]) -> None:
        """A slow image goes on writing in the background, for the next time."""
        connection = self._workspace.image.connection
        if connection is None:
            return

        def write_each(wanted: list[str]) -> None:
            try:
                for name in wanted:
                    connection.mirror.write_class(name)
                    connection.mirrored.add(name)
            except StliveError as error:
                log.warning("The mirror is incomplete: %s", error)

        wanted = [
            n for n in names if n not in connection.mirrored or not os.path.exists(self.path_of(n) or "")
        ]
        if wanted:
            await asyncio.wait([in_thread(lambda: write_each(wanted))], timeout=_PATIENCE_SECONDS)

    async def methods_found_by(self, search: Senders | References) -> list[MethodInfo]:
        """Those that no file has, each with its place in the mirror. None if the image is off or slow."""
        workspace = self._workspace
        found: list[MethodInfo] = []
        search.limit = _MAX_METHODS
        with contextlib.suppress(StliveError):
            while workspace.image.connection and len({each.class_name for each in found}) <= MAX_CLASSES:
                page = await workspace.image.ask(search, _PATIENCE_SECONDS)
                methods = (MethodInfo(each.class_name, each.class_side, each.selector) for each in page.items)
                found += [method for method in methods if not workspace.codebase.is_in_files(method)]
                search.offset += len(page.items)
                if not page.items or search.offset >= page.total:
                    break
        return await self.with_paths(found)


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
