"""Go to definition, and to every implementor."""

from lsprotocol import types

from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.model.targets import Global, Selector, Target, occurrences, possible_methods
from st_lsp.document import EditorDocument
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.wire import Location
from st_lsp.workspace import Workspace
from st_source.syntax.nodes import Message, Variable
from st_source.syntax.scopes import Local


@feature(types.TEXT_DOCUMENT_DEFINITION)
async def definition(server: Server, params: types.DefinitionParams) -> list[Location]:
    uri = params.text_document.uri
    workspace, document, target = server.target(uri, params.position)
    if target and isinstance(target.meaning, Local):
        return [document.location(target.meaning.declaration.start, target.meaning.declaration.end)]
    if target and not workspace.indexer.built.is_set() and not _is_defined_here(target, document):
        workspace, document, target = await server.indexed_target(
            uri, params.position, params.work_done_token
        )
    codebase = workspace.codebase_for(document)
    match target.meaning if target else None:
        case VariableInfo() as variable:
            return await _declaration_of(workspace, codebase, variable)
        case Global(name):
            is_self = name in ("self", "super")
            if is_self and target and target.code and target.code.behavior:
                name = [*codebase.lineage(target.code.behavior.name), ""][name == "super"]
            return await workspace.mirror.locations(list(codebase.definitions_of(name)))
        case Selector(name) if target:
            methods = possible_methods(codebase, target, name)
            classes = [] if methods else list(codebase.definitions_of(name))  # as in `Smalltalk at: #Cart`
            return await workspace.mirror.locations(methods) + await workspace.mirror.locations(classes)
    return []


def _is_defined_here(target: Target, document: EditorDocument) -> bool:
    """Whether the open file can answer alone, while the index builds."""
    own = document.definition
    match target.meaning, target.node:
        case ((VariableInfo(owner=name) | Global(name)), _):
            return own is not None and own.name == name
        case Selector(name), Message(receiver=Variable(name="self")) if target.code:
            return any(
                each.behavior == target.code.behavior for each in document.methods_by_selector.get(name, ())
            )
    return False


async def _declaration_of(workspace: Workspace, codebase: Codebase, variable: VariableInfo) -> list[Location]:
    owners = await workspace.mirror.with_paths(list(codebase.definitions_of(variable.owner)))
    return [
        document.location(*occurrence.parts[0])
        for document in (workspace.documents.get(owner.path) for owner in owners)
        for occurrence in [next(occurrences(codebase, document, variable), None)]
        if occurrence and occurrence.is_declaration
    ]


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
