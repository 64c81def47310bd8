"""Go to definition, and to the class of a value."""

from lsprotocol import types

from st_analysis.model.codebase import VariableInfo
from st_analysis.navigation.definitions import (
    declaration_in,
    defining_classes,
    defining_methods,
    is_defined_in,
)
from st_analysis.navigation.types import types_of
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
        lambda: defining_methods(codebase, document, target) or defining_classes(codebase, target),
    )


@feature(types.TEXT_DOCUMENT_TYPE_DEFINITION)
async def type_definition(server: Server, params: types.TypeDefinitionParams) -> list[Location]:
    uri, token = params.text_document.uri, params.work_done_token
    workspace, document, target = await server.indexed_target(uri, params.position, token)
    if target is None:
        return []
    codebase = workspace.informed_codebase_for(document)
    names = dict.fromkeys(each.name for each in types_of(codebase, document, target).behaviors)
    return await locations_of(
        workspace, document.path, "classes", None, lambda: [*filter(None, map(codebase.class_named, names))]
    )
