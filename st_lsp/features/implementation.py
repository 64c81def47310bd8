"""Every implementor of a selector, whatever the receiver; the direct subclasses of a class."""

from functools import partial

from lsprotocol import types

from st_analysis.model.targets import Global, Selector
from st_lsp.listing import locations_of
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.wire import Location


@feature(types.TEXT_DOCUMENT_IMPLEMENTATION)
async def implementation(server: Server, params: types.ImplementationParams) -> list[Location]:
    uri, token = params.text_document.uri, params.partial_result_token
    workspace, document, target = await server.indexed_target(uri, params.position, params.work_done_token)
    codebase = workspace.codebase_for(document)
    match target.meaning if target else None:
        case Selector(name):
            find = partial(codebase.implementors, name)
            return await locations_of(workspace, document.path, f"implementors of #{name}", token, find)
        case Global(name):
            heirs = partial(codebase.heirs, name)
            return await locations_of(workspace, document.path, f"heirs of {name}", token, heirs)
    return []
