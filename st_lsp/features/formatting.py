"""Formatting of a document or a range. Pharo indents with tabs, whatever the editor's options say."""

from lsprotocol import types

from st_lsp.document import EditorDocument
from st_lsp.registry import feature
from st_lsp.server import Server
from st_source.format.formatter import format_script, format_tonel
from st_source.syntax.nodes import Span


@feature(types.TEXT_DOCUMENT_FORMATTING)
def formatting(server: Server, params: types.DocumentFormattingParams) -> list[types.TextEdit]:
    workspace, document = server.open(params.text_document.uri)
    return [] if workspace.documents.is_mirrored(document.path) else _edits(document, None)


@feature(types.TEXT_DOCUMENT_RANGE_FORMATTING)
def range_formatting(server: Server, params: types.DocumentRangeFormattingParams) -> list[types.TextEdit]:
    workspace, document = server.open(params.text_document.uri)
    start, end = document.span(params.range)
    # A selection of whole lines ends at the start of the next, which it does not touch.
    return (
        []
        if workspace.documents.is_mirrored(document.path)
        else _edits(document, (start, max(start, end - 1)))
    )


def _edits(document: EditorDocument, within: Span | None) -> list[types.TextEdit]:
    if document.unread_format:
        return []
    file = document.tonel
    changes = format_tonel(file, within) if file else format_script(document.text, within)
    return [types.TextEdit(document.range(start, end), text) for start, end, text in changes]
