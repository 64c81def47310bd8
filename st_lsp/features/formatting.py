"""Formatting of a document or a range. Pharo indents with tabs, whatever the editor's options say."""

from collections.abc import Iterator
from itertools import chain

from lsprotocol import types
from msgspec import Raw
from msgspec.structs import replace

from st_analysis.pacing import paced
from st_lsp.document import EditorDocument
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.slices import in_slices
from st_source.format.formatter import format_script, format_tonel
from st_source.syntax.nodes import Span


@feature(types.TEXT_DOCUMENT_FORMATTING)
async def formatting(server: Server, params: types.DocumentFormattingParams) -> list[Raw]:
    workspace, document = server.open(params.text_document.uri)
    if workspace.documents.is_mirrored(document.path):
        return []
    return await in_slices(lambda: server.encoded(_edits(document, None)))


@feature(types.TEXT_DOCUMENT_RANGE_FORMATTING)
async def range_formatting(server: Server, params: types.DocumentRangeFormattingParams) -> list[Raw]:
    workspace, document = server.open(params.text_document.uri)
    if workspace.documents.is_mirrored(document.path):
        return []
    start, end = document.span(params.range)
    # A selection of whole lines ends at the start of the next, which it does not touch.
    return await in_slices(lambda: server.encoded(_edits(document, (start, max(start, end - 1)))))


def _edits(document: EditorDocument, within: Span | None) -> Iterator[types.TextEdit]:
    if document.unread_format:
        return
    if file := document.tonel:
        parts = (format_tonel(replace(file, methods=[each]), within) for each in paced(file.methods))
        changes: Iterator[tuple[int, int, str]] = chain.from_iterable(parts)
    else:
        changes = format_script(document.text, within)
    yield from (types.TextEdit(document.range(start, end), text) for start, end, text in changes)
