"""Fuzzy search for classes and methods, in every project."""

from functools import partial
from itertools import chain

from lsprotocol import types
from lsprotocol.types import SymbolKind
from msgspec import Struct

from st_analysis.index.summary import ClassInfo, MethodInfo
from st_analysis.navigation.search import LIMIT, search
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.wire import Location

_FROM_THE_IMAGE = 10  # each costs a mirror file, and a search is sent at every keystroke


class Symbol(Struct, gc=False, rename="camel"):
    name: str
    location: Location
    kind: SymbolKind
    container_name: str


@feature(types.WORKSPACE_SYMBOL)
async def workspace_symbols(server: Server, params: types.WorkspaceSymbolParams) -> list[Symbol]:
    symbols = []
    for workspace in list(server.workspaces):
        await workspace.indexer.ready(params.work_done_token)
        found = await workspace.briefly(partial(search, workspace.codebase, params.query.strip()))
        # The image's own code is offered only when the user has typed its name out.
        name = params.query.rpartition(">>")[2].strip(" #")
        in_image = [each for each in found if not each.path and _name(each) == name][:_FROM_THE_IMAGE]
        classes = await workspace.mirror.with_paths(
            [each for each in in_image if isinstance(each, ClassInfo)]
        )
        methods = await workspace.mirror.with_paths(
            [each for each in in_image if isinstance(each, MethodInfo)]
        )
        placed = chain[ClassInfo | MethodInfo](classes, (each for each in found if each.path), methods)
        symbols += [_symbol(each, workspace.documents.location(each.path, each.name_span)) for each in placed]
    return symbols[:LIMIT]


def _name(definition: ClassInfo | MethodInfo) -> str:
    return definition.name if isinstance(definition, ClassInfo) else definition.selector


def _symbol(definition: ClassInfo | MethodInfo, location: Location) -> Symbol:
    if isinstance(definition, ClassInfo):
        kind = SymbolKind.Interface if definition.is_trait else SymbolKind.Class
        return Symbol(definition.name, location, kind, definition.package)
    if definition.is_class_side:
        return Symbol(definition.selector, location, SymbolKind.Function, str(definition.behavior))
    return Symbol(definition.selector, location, SymbolKind.Method, definition.class_name)
