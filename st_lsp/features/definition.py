"""Go to definition, and to every implementor."""

from lsprotocol import types

from st_analysis.model.codebase import VariableInfo
from st_analysis.model.targets import Global, Selector
from st_analysis.navigation.definitions import (
    declaration_in,
    defining_classes,
    defining_methods,
    is_defined_in,
)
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
    classes = defining_classes(codebase, target)
    if isinstance(target.meaning, VariableInfo):
        owners = [documents.get(each.path) for each in await mirror.with_paths(classes)]
        return [
            owner.location(*use.span)
            for owner in owners
            for use in declaration_in(codebase, owner, target.meaning)
        ]
    return await mirror.locations(defining_methods(codebase, target)) + await mirror.locations(classes)


@feature(types.TEXT_DOCUMENT_IMPLEMENTATION)
async def implementation(server: Server, params: types.ImplementationParams) -> list[Location]:
    """Every implementor of a selector, whatever the receiver; the direct subclasses of a class."""
    uri, token = params.text_document.uri, params.work_done_token
    workspace, document, target = await server.indexed_target(uri, params.position, token)
    codebase = workspace.codebase_for(document)
    match target.meaning if target else None:
        case Selector(name):
            return await workspace.mirror.locations(codebase.implementors(name))
        case Global(name):
            return await workspace.mirror.locations(codebase.heirs(name))
    return []
