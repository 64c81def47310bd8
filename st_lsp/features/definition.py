"""Go to definition."""

from lsprotocol import types

from st_analysis.model.codebase import VariableInfo
from st_analysis.navigation.definitions import (
    declaration_in,
    defining_classes,
    defining_methods,
    is_defined_in,
)
from st_lsp.listing import locations_of
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.wire import Location
from st_source.syntax.scopes import Local


@feature(types.TEXT_DOCUMENT_DEFINITION)
async def definition(server: Server, params: types.DefinitionParams) -> list[Location]:
    uri = params.text_document.uri
    workspace, document, target = server.target(uri, params.position)
    if target and isinstance(target.meaning, Local):
        return [document.location(target.meaning.declaration.start, target.meaning.declaration.end)]
    if target and not workspace.indexer.built.is_set() and not is_defined_in(document, target):
        workspace, document, target = await server.indexed_target(
            uri, params.position, params.work_done_token
        )
    if target is None:
        return []
    codebase, mirror, documents = workspace.codebase_for(document), workspace.mirror, workspace.documents
    if isinstance(target.meaning, VariableInfo):
        owners = [
            documents.get(each.path) for each in await mirror.with_paths(defining_classes(codebase, target))
        ]
        return [
            owner.location(*use.span)
            for owner in owners
            for use in declaration_in(codebase, owner, target.meaning)
        ]
    return await locations_of(
        workspace,
        document.path,
        f"definitions of {target.meaning.name}",
        params.partial_result_token,
        lambda: defining_methods(codebase, target) or defining_classes(codebase, target),
    )
