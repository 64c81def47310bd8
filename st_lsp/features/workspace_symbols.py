"""Fuzzy search for classes and methods, in every project. `Cart>>tot` searches within matching classes."""

from itertools import chain, islice

from lsprotocol import types
from lsprotocol.types import SymbolKind
from msgspec import Struct

from st_lsp.codebase import Codebase
from st_lsp.index.names import best
from st_lsp.index.summary import Behavior, ClassInfo, MethodInfo
from st_lsp.registry import feature
from st_lsp.server import Server

LIMIT = 200
_CLASSES_SEARCHED = 5
_FROM_THE_IMAGE = 10  # each costs a mirror file, and a search is sent at every keystroke


# lsprotocol's types take several times as long to make and encode, and this is asked at each keystroke.
class _Position(Struct, gc=False):
    line: int
    character: int


class _Range(Struct, gc=False):
    start: _Position
    end: _Position


class _Location(Struct, gc=False):
    uri: str
    range: _Range


class Symbol(Struct, gc=False, rename="camel"):
    name: str
    location: _Location
    kind: SymbolKind
    container_name: str


@feature(types.WORKSPACE_SYMBOL)
async def workspace_symbols(server: Server, params: types.WorkspaceSymbolParams) -> list[Symbol]:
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
            line, column, end_line, end_column = workspace.positions(each.path, each.name_span)
            where = _Range(_Position(line, column), _Position(end_line, end_column))
            symbols.append(
                Symbol(_name(each), _Location(workspace.uri_of(each.path), where), *_describe(each))
            )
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
    names = codebase.selector_candidates(query, LIMIT) + codebase.global_candidates(query, LIMIT)
    found = (
        each
        for name in best(query, names, len(names))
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
