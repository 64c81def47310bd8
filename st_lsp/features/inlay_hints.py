"""In a method's pattern, the classes that its arguments and its result have been seen to have."""

from lsprotocol import types

from st_analysis.index.summary import Behavior
from st_analysis.navigation.types import seen_in_pattern, spelled
from st_lsp.registry import feature
from st_lsp.server import Server

_MOST_CLASSES = 2


@feature(types.TEXT_DOCUMENT_INLAY_HINT)
def inlay_hints(server: Server, params: types.InlayHintParams) -> list[types.InlayHint]:
    workspace, document = server.open(params.text_document.uri)
    codebase, (start, end) = workspace.codebase, document.span(params.range)
    hints = []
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
            hint = types.InlayHint(
                document.position(offset),
                f"{':' if parameter else '→'} {spelled(classes, _MOST_CLASSES)}",
                types.InlayHintKind.Type,
                tooltip=f"Seen while the code ran: {spelled(classes, len(classes))}",
                padding_left=parameter is None,
            )
            hints.append(hint)
    return hints
