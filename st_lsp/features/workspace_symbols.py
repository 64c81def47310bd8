"""Fuzzy search for classes and methods, in every project. `Cart>>tot` searches within matching classes."""

from itertools import chain, islice

from lsprotocol import types
from lsprotocol.types import SymbolKind

from st_lsp.codebase import Codebase
from st_lsp.index.names import best, rank
from st_lsp.index.summary import Behavior, ClassInfo, MethodInfo
from st_lsp.registry import feature
from st_lsp.server import Server

LIMIT = 200
_CLASSES_SEARCHED = 5
_FROM_THE_IMAGE = 10  # each costs a mirror file, and a search is sent at every keystroke


@feature(types.WORKSPACE_SYMBOL)
async def workspace_symbols(
    server: Server, params: types.WorkspaceSymbolParams
) -> list[types.SymbolInformation]:
    symbols = []
    for workspace in list(server.workspaces):
        await workspace.ready(params.work_done_token)
        found = _search(workspace.codebase, params.query.strip())
        # The image's own code is offered only when the user has typed its name out.
        name = params.query.rpartition(">>")[2].strip(" #")
        in_image = [each for each in found if not each.path and _name(each) == name][:_FROM_THE_IMAGE]
        classes = await workspace.with_paths([each for each in in_image if isinstance(each, ClassInfo)])
        methods = await workspace.with_paths([each for each in in_image if isinstance(each, MethodInfo)])
        for each in chain(classes, (each for each in found if each.path), methods):
            location = workspace.location(each.path, each.name_span)
            kind, container = _describe(each)
            symbols.append(types.SymbolInformation(location, _name(each), kind, container_name=container))
    return symbols[:LIMIT]


def _search(codebase: Codebase, query: str) -> list[ClassInfo | MethodInfo]:
    if ">>" in query.lstrip(">"):
        owner, _, selector = query.partition(">>")
        name, *side = owner.split() or [""]
        behaviors = [
            Behavior(each, is_class_side)
            for each in codebase.search_globals(name, _CLASSES_SEARCHED)
            for is_class_side in ((True,) if side else (False, True))
        ]
        tables = [codebase.own_methods(behavior) for behavior in behaviors]
        return [table[each] for table in tables for each in best(selector.strip(" #"), table, LIMIT)]
    query = query.removeprefix("#")
    names = {*codebase.search_globals(query, LIMIT), *codebase.search_selectors(query, LIMIT)}
    found = (
        each
        for name in sorted(names, key=lambda name: rank(query, name) or ())
        for each in chain[ClassInfo | MethodInfo](codebase.definitions_of(name), codebase.implementors(name))
        if each.path or name == query
    )
    return list(islice(found, LIMIT))


def _name(definition: ClassInfo | MethodInfo) -> str:
    return definition.name if isinstance(definition, ClassInfo) else definition.selector


def _describe(definition: ClassInfo | MethodInfo) -> tuple[SymbolKind, str]:
    if isinstance(definition, ClassInfo):
        return SymbolKind.Interface if definition.is_trait else SymbolKind.Class, definition.package
    return SymbolKind.Function if definition.is_class_side else SymbolKind.Method, str(definition.behavior)
