"""What folds: the class comment and definition, methods, blocks, arrays and comments."""

from collections.abc import Iterator

from lsprotocol import types
from msgspec import Raw

from st_lsp.document import EditorDocument
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.slices import in_slices
from st_source.syntax.nodes import Block, BraceArray, LiteralArray, walk


@feature(types.TEXT_DOCUMENT_FOLDING_RANGE)
async def folding(server: Server, params: types.FoldingRangeParams) -> list[Raw]:
    _, document = server.open(params.text_document.uri)
    return await in_slices(lambda: server.encoded(_folds(document)))


def _folds(document: EditorDocument) -> list[types.FoldingRange]:
    lines = document.lines
    folds: dict[int, types.FoldingRange] = {}
    for start, end, is_comment in _regions(document):
        first, last = lines.line_of(start), lines.line_of(end - 1)
        if not is_comment and not document.text[lines.starts[last] : end - 1].strip():
            last -= 1  # a closer on a line of its own stays in sight
        if last > first and first not in folds:
            kind = types.FoldingRangeKind.Comment if is_comment else None
            folds[first] = types.FoldingRange(first, last, kind=kind)
    return [folds[line] for line in sorted(folds)]


def _regions(document: EditorDocument) -> Iterator[tuple[int, int, bool]]:
    """Outer ones first."""
    if document.tonel and (definition := document.tonel.definition):
        if definition.comment_span:
            yield *definition.comment_span, True
        yield *definition.span, False
    for code in document.all_code():
        if code.method:
            yield code.method.header_start, code.method.end, False
        for node in walk(code.tree):
            if isinstance(node, Block | BraceArray | LiteralArray):
                yield node.start, node.end, False
        yield from ((comment.start, comment.end, True) for comment in code.tree.comments)
