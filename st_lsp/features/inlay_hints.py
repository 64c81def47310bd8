"""In a method's pattern, the classes that its arguments and its result have been seen to have."""

from collections.abc import Iterator

from lsprotocol import types
from msgspec import Raw

from st_analysis.index.summary import Behavior
from st_analysis.model.codebase import Codebase
from st_analysis.navigation.types import seen_in_pattern, spelled
from st_lsp.document import EditorDocument
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.slices import in_slices

_MOST_CLASSES = 2


@feature(types.TEXT_DOCUMENT_INLAY_HINT)
async def inlay_hints(server: Server, params: types.InlayHintParams) -> list[Raw]:
    workspace, document = server.open(params.text_document.uri)
    await workspace.indexer.ready()  # which says whether a class still exists
    span = document.span(params.range)
    return await in_slices(lambda: server.encoded(_hints(workspace.codebase, document, *span)))


def _hints(codebase: Codebase, document: EditorDocument, start: int, end: int) -> Iterator[types.InlayHint]:
    for method in document.tonel.methods if document.tonel and codebase.observed.methods else ():
        label = f"{Behavior(method.class_name, method.is_class_side)}>>#{method.selector}"
        if method.pattern_end < start or end < method.pattern_start or label not in codebase.observed.methods:
            continue
        code = document.code_of(method)
        for parameter, classes in seen_in_pattern(codebase, code):
            offset = (
                parameter.end
                if parameter
                else max(code.tree.parts[-1][1], *(e.end for e in code.tree.parameters), 0)
            )
            yield types.InlayHint(
                document.position(offset),
                f"{':' if parameter else '→'} {spelled(classes, _MOST_CLASSES)}",
                types.InlayHintKind.Type,
                tooltip=f"Seen while the code ran: {spelled(classes, len(classes))}",
                padding_left=parameter is None,
            )
