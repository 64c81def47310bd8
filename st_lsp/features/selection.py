"""Growing a selection along the syntax tree."""

from collections.abc import Iterator

from lsprotocol import types

from st_lsp.document import EditorDocument
from st_lsp.registry import feature
from st_lsp.server import Server
from st_source.syntax.nodes import Expression, Message, Method, Sequence, Span, path_to

_MAX_STEPS = 100  # each is a level of JSON


@feature(types.TEXT_DOCUMENT_SELECTION_RANGE)
def selection(server: Server, params: types.SelectionRangeParams) -> list[types.SelectionRange]:
    _, document = server.open(params.text_document.uri)
    return [_selection_at(document, document.offset(position)) for position in params.positions]


def _selection_at(document: EditorDocument, offset: int) -> types.SelectionRange:
    spans = [(0, len(document.text))]
    for start, end in _spans_around(document, offset):
        if (
            spans[-1][0] <= start <= offset <= end <= spans[-1][1]
            and (start, end) != spans[-1]
            and start < end
        ):
            spans.append((start, end))
    selection = types.SelectionRange(document.range(*spans[0]))
    for span in spans[1:][-_MAX_STEPS:]:
        selection = types.SelectionRange(document.range(*span), selection)
    return selection


def _spans_around(document: EditorDocument, offset: int) -> Iterator[Span]:
    """Outermost first. Those that miss the cursor are dropped later."""
    code = document.code_at(offset)
    if code is None:
        if document.tonel and (definition := document.tonel.definition):
            yield from filter(None, (definition.comment_span, definition.span, definition.name_span))
            yield from (
                slot.span for slot in definition.slots + definition.class_slots + definition.class_variables
            )
        return
    if method := code.method:
        yield method.start, method.end
        yield method.pattern_start, method.pattern_end
    for node in path_to(code.tree, offset):
        if isinstance(node, Sequence):
            if node.statements:
                yield node.statements[0].outer_start, node.statements[-1].outer_end
            yield from filter(None, [node.bars])
        elif not isinstance(node, Method):
            if isinstance(node, Expression) and node.parentheses:
                yield node.parentheses
            yield node.start, node.end
        if isinstance(node, Message | Method):
            yield from (part for part in node.parts if offset < part[1] or not node.selector.endswith(":"))
    yield from ((comment.start, comment.end) for comment in code.tree.comments)
