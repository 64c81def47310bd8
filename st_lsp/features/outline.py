"""The symbols of one document: its class, with variables and methods below it."""

from collections.abc import Iterator

from lsprotocol import types
from lsprotocol.types import DocumentSymbol, SymbolKind

from st_lsp.document import EditorDocument
from st_lsp.registry import feature
from st_lsp.server import Server
from st_source.tonel.definition import TypeDefinition

_KINDS = {
    "Class": SymbolKind.Class,
    "Extension": SymbolKind.Class,
    "Trait": SymbolKind.Interface,
    "Package": SymbolKind.Package,
}


@feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def outline(
    server: Server, params: types.DocumentSymbolParams
) -> list[DocumentSymbol] | list[types.SymbolInformation]:
    _, document = server.open(params.text_document.uri)
    symbols = _symbols(document)
    if server.editor.capability("text_document.document_symbol.hierarchical_document_symbol_support"):
        return symbols
    return [
        types.SymbolInformation(
            location=types.Location(document.uri, each.range),
            name=each.name,
            kind=each.kind,
            container_name=None if each is top else top.name,
        )
        for top in symbols
        for each in (top, *(top.children or ()))
    ]


def _symbols(document: EditorDocument) -> list[DocumentSymbol]:
    if document.tonel is None:
        names = document.code_of(None).tree.body.temporaries if document.is_script else []
        return [_variable(document, each.name, each.start, each.end, SymbolKind.Variable) for each in names]
    methods = [
        DocumentSymbol(
            name=f"class >> {method.selector}" if method.is_class_side else method.selector,
            kind=SymbolKind.Function if method.is_class_side else SymbolKind.Method,
            range=document.range(method.start, method.end),
            selection_range=document.range(*method.name_span),
            detail=method.protocol or None,
        )
        for method in document.methods
    ]
    definition = document.tonel.definition
    if definition is None:
        return methods
    return [
        DocumentSymbol(
            name=definition.name,
            kind=_KINDS[definition.kind],
            range=document.range(0, len(document.text)),
            selection_range=document.range(*definition.name_span),
            detail=definition.superclass or definition.kind.lower(),
            children=[*_variables(document, definition), *methods],
        )
    ]


def _variables(document: EditorDocument, definition: TypeDefinition) -> Iterator[DocumentSymbol]:
    for slots, kind, detail in (
        (definition.slots, SymbolKind.Field, "slot"),
        (definition.class_slots, SymbolKind.Field, "class slot"),
        (definition.class_variables, SymbolKind.Variable, "class variable"),
    ):
        yield from (_variable(document, slot.name, *slot.span, kind, detail) for slot in slots)


def _variable(
    document: EditorDocument, name: str, start: int, end: int, kind: SymbolKind, detail: str | None = None
) -> DocumentSymbol:
    where = document.range(start, end)
    return DocumentSymbol(name=name, kind=kind, range=where, selection_range=where, detail=detail)
