"""The symbols of one document: its class, with variables and methods below it."""

from collections.abc import Iterator

from lsprotocol import types
from lsprotocol.types import SymbolKind
from msgspec import Struct

from st_analysis.pacing import paced
from st_lsp.document import EditorDocument
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.slices import in_slices
from st_lsp.wire import Location, Range
from st_source.tonel.definition import TypeDefinition

_KINDS = {
    "Class": SymbolKind.Class,
    "Extension": SymbolKind.Class,
    "Trait": SymbolKind.Interface,
    "Package": SymbolKind.Package,
}


class _Symbol(Struct, rename="camel", omit_defaults=True):
    name: str
    kind: SymbolKind
    range: Range
    selection_range: Range
    detail: str = ""
    children: "list[_Symbol] | None" = None


class _FlatSymbol(Struct, rename="camel", omit_defaults=True):
    name: str
    kind: SymbolKind
    location: Location
    container_name: str | None = None


@feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
async def outline(server: Server, params: types.DocumentSymbolParams) -> list[_Symbol] | list[_FlatSymbol]:
    _, document = server.open(params.text_document.uri)
    symbols = await in_slices(lambda: _symbols(document))
    if server.editor.capability("text_document.document_symbol.hierarchical_document_symbol_support"):
        return symbols
    return [
        _FlatSymbol(
            each.name, each.kind, Location(document.uri, each.range), None if each is top else top.name
        )
        for top in symbols
        for each in (top, *(top.children or ()))
    ]


def _symbols(document: EditorDocument) -> list[_Symbol]:
    if document.tonel is None:
        names = document.code_of(None).tree.body.temporaries if document.is_script else []
        return [_variable(document, each.name, each.start, each.end, SymbolKind.Variable) for each in names]
    methods = [
        _Symbol(
            name=f"class >> {method.selector}" if method.is_class_side else method.selector,
            kind=SymbolKind.Function if method.is_class_side else SymbolKind.Method,
            range=document.location(method.start, method.end).range,
            selection_range=document.location(*method.name_span).range,
            detail=method.protocol,
        )
        for method in paced(document.methods)
    ]
    definition = document.tonel.definition
    if definition is None:
        return methods
    return [
        _Symbol(
            name=definition.name,
            kind=_KINDS[definition.kind],
            range=document.location(0, len(document.text)).range,
            selection_range=document.location(*definition.name_span).range,
            detail=definition.superclass or definition.kind.lower(),
            children=[*_variables(document, definition), *methods],
        )
    ]


def _variables(document: EditorDocument, definition: TypeDefinition) -> Iterator[_Symbol]:
    for slots, kind, detail in (
        (definition.slots, SymbolKind.Field, "slot"),
        (definition.class_slots, SymbolKind.Field, "class slot"),
        (definition.class_variables, SymbolKind.Variable, "class variable"),
    ):
        yield from (_variable(document, slot.name, *slot.span, kind, detail) for slot in slots)


def _variable(
    document: EditorDocument, name: str, start: int, end: int, kind: SymbolKind, detail: str = ""
) -> _Symbol:
    where = document.location(start, end).range
    return _Symbol(name=name, kind=kind, range=where, selection_range=where, detail=detail)
