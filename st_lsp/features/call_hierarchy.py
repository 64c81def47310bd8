"""The methods that send a method's selector, and those that its own sends may run."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from lsprotocol import types
from msgspec import Struct, field

from st_analysis.index.summary import MethodInfo, method_info
from st_analysis.model.targets import Selector, possible_methods
from st_analysis.navigation.calls import callees
from st_analysis.navigation.references import FileSearch, senders_of
from st_analysis.pacing import paced
from st_lsp.listing import MAX_TREE_ITEMS, Listing
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.slices import in_slices
from st_lsp.wire import HierarchyItem, Range
from st_lsp.workspace import Workspace
from st_ops.code.browsing import MethodSearch
from st_source.syntax.nodes import Method, Span

Sends = tuple[MethodInfo, list[Span]]


class IncomingCall(Struct, gc=False, rename="camel"):
    caller: HierarchyItem = field(name="from")
    from_ranges: list[Range]


class OutgoingCall(Struct, rename="camel"):
    to: HierarchyItem
    from_ranges: list[Range]


@feature(types.TEXT_DOCUMENT_PREPARE_CALL_HIERARCHY)
async def prepare(server: Server, params: types.CallHierarchyPrepareParams) -> list[HierarchyItem] | None:
    """For the methods that the send under the cursor may run, else the method around the cursor."""
    workspace, document, target = await server.indexed_target(params.text_document.uri, params.position)
    if target and isinstance(target.meaning, Selector) and not isinstance(target.node, Method):
        selector = target.meaning.name
        find = partial(possible_methods, workspace.codebase_for(document), target, selector)
        subject = f"implementors of #{selector}"
        listing = Listing[HierarchyItem](workspace, document.path, subject, None, MAX_TREE_ITEMS)
        return await listing.of_definitions(find, partial(_item, workspace)) or None
    around = document.method_at(document.offset(params.position))
    return [_item(workspace, method_info(around, document.path))] if around else None


@feature(types.CALL_HIERARCHY_INCOMING_CALLS)
async def incoming(server: Server, params: types.CallHierarchyIncomingCallsParams) -> list[IncomingCall]:
    workspace, document = server.open(params.item.uri)
    await workspace.indexer.ready(params.work_done_token)
    documents, selector = workspace.documents, params.item.name.partition(">>#")[2]
    senders = senders_of(workspace.codebase, selector)

    def callers_in(path: str) -> list[Sends]:
        spans = senders.found_in(path)
        return _by_method(documents.methods_in(path), spans) if spans else []

    def call_for(path: str, sends: Sends) -> IncomingCall:
        method, spans = sends
        return IncomingCall(
            _item(workspace, method), [documents.location(path, each).range for each in spans]
        )

    def call_in_mirror(method: MethodInfo) -> IncomingCall:
        spans = documents.get(method.path).uses.spans_of(selector)
        return call_for(method.path, (method, sorted(s for s in spans if method.start <= s[0] < method.end)))

    async def in_image() -> list[IncomingCall]:
        methods = await workspace.mirror.methods_found_by(MethodSearch("senders", selector))
        calls = await in_slices(lambda: [call_in_mirror(each) for each in paced(methods)])
        return [each for each in calls if each.from_ranges]

    subject, token = f"methods that send #{selector}", params.partial_result_token
    listing = Listing[IncomingCall](workspace, document.path, subject, token, MAX_TREE_ITEMS)
    search = FileSearch(senders.paths, callers_in)
    return await listing.of_search(workspace.codebase, search, call_for, in_image)


@feature(types.CALL_HIERARCHY_OUTGOING_CALLS)
async def outgoing(server: Server, params: types.CallHierarchyOutgoingCallsParams) -> list[OutgoingCall]:
    workspace, document = server.open(params.item.uri)
    await workspace.indexer.ready(params.work_done_token)
    ranges: dict[tuple[str, bool, str], list[Range]] = {}

    def find() -> list[MethodInfo]:
        current = workspace.documents.get(document.path)
        method = next((method for method in current.methods if str(method) == params.item.name), None)
        code = current.code_at(method.pattern_start) if method else None
        found = callees(workspace.codebase_for(current), code) if code else []
        ranges.update({each.key: [current.location(*span).range for span in spans] for each, spans in found})
        return [callee for callee, _ in found]

    subject = f"methods that {params.item.name} may run"
    listing = Listing[OutgoingCall](workspace, document.path, subject, None, MAX_TREE_ITEMS)
    return await listing.of_definitions(
        find, lambda each: OutgoingCall(_item(workspace, each), ranges[each.key])
    )


def _by_method(methods: list[MethodInfo], spans: Sequence[Span]) -> list[Sends]:
    grouped: dict[int, list[Span]] = {}
    for span in spans:
        grouped.setdefault(bisect_right(methods, span[0], key=attrgetter("start")) - 1, []).append(span)
    return [(methods[number], each) for number, each in grouped.items() if number >= 0]


def _item(workspace: Workspace, method: MethodInfo) -> HierarchyItem:
    whole = workspace.documents.location(method.path, (method.start, method.end))
    name = workspace.documents.location(method.path, method.name_span)
    kind = types.SymbolKind.Method
    return HierarchyItem(str(method), kind, whole.uri, whole.range, name.range, method.protocol)
