"""The methods that send a method's selector, and those that its own sends may run."""

from bisect import bisect_right

from lsprotocol import types

from st_analysis.index.summary import MethodInfo, method_info
from st_analysis.model.codebase import Use
from st_analysis.model.targets import Selector, possible_methods
from st_analysis.navigation.calls import callees
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.workspace import Workspace
from st_ops.code.browsing import MethodSearch
from st_source.syntax.nodes import Method


@feature(types.TEXT_DOCUMENT_PREPARE_CALL_HIERARCHY)
async def prepare(
    server: Server, params: types.CallHierarchyPrepareParams
) -> list[types.CallHierarchyItem] | None:
    """For the methods that the send under the cursor may run, else the method around the cursor."""
    workspace, document, target = await server.indexed_target(params.text_document.uri, params.position)
    methods = []
    if target and isinstance(target.meaning, Selector) and not isinstance(target.node, Method):
        methods = await workspace.mirror.with_paths(
            possible_methods(workspace.codebase_for(document), target, target.meaning.name)
        )
    elif around := document.method_at(document.offset(params.position)):
        methods = [method_info(around, document.path)]
    return [_item(workspace, method) for method in methods] or None


@feature(types.CALL_HIERARCHY_INCOMING_CALLS)
async def incoming(
    server: Server, params: types.CallHierarchyIncomingCallsParams
) -> list[types.CallHierarchyIncomingCall]:
    workspace, _ = server.open(params.item.uri)
    await workspace.indexer.ready(params.work_done_token)
    calls: dict[tuple[str, int], types.CallHierarchyIncomingCall] = {}
    selector = _selector_of(params.item)
    uses = workspace.codebase.senders(selector)
    for method in await workspace.mirror.methods_found_by(MethodSearch("senders", selector)):
        spans = workspace.documents.get(method.path).uses.spans_of(selector)
        uses += [Use(method.path, span) for span in spans if method.start <= span[0] < method.end]
    for path, span in uses:
        methods = workspace.documents.methods_in(path)
        number = bisect_right(methods, span[0], key=lambda method: method.start) - 1
        if number >= 0:
            if (path, number) not in calls:
                calls[path, number] = types.CallHierarchyIncomingCall(_item(workspace, methods[number]), [])
            call = calls[path, number]
            call.from_ranges = [*call.from_ranges, workspace.documents.range(path, span)]
    return list(calls.values())


@feature(types.CALL_HIERARCHY_OUTGOING_CALLS)
async def outgoing(
    server: Server, params: types.CallHierarchyOutgoingCallsParams
) -> list[types.CallHierarchyOutgoingCall]:
    workspace, document = server.open(params.item.uri)
    await workspace.indexer.ready(params.work_done_token)
    method = next((method for method in document.methods if str(method) == params.item.name), None)
    code = document.code_at(method.pattern_start) if method else None
    found = callees(workspace.codebase_for(document), code) if code else []
    ranges = {callee.key: [document.range(*span) for span in spans] for callee, spans in found}
    return [
        types.CallHierarchyOutgoingCall(_item(workspace, callee), ranges[callee.key])
        for callee in await workspace.mirror.with_paths([callee for callee, _ in found])
    ]


def _selector_of(item: types.CallHierarchyItem) -> str:
    return item.name.partition(">>#")[2]


def _item(workspace: Workspace, method: MethodInfo) -> types.CallHierarchyItem:
    return types.CallHierarchyItem(
        name=str(method),
        kind=types.SymbolKind.Method,
        uri=workspace.documents.uri_of(method.path),
        range=workspace.documents.range(method.path, (method.start, method.end)),
        selection_range=workspace.documents.range(method.path, method.name_span),
        detail=method.protocol or None,
    )
