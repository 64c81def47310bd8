"""Superclasses and traits above a class; subclasses and users below."""

from functools import partial

from lsprotocol import types

from st_analysis.index.summary import ClassInfo
from st_analysis.index.table import parents_of
from st_analysis.model.targets import Global
from st_lsp.listing import MAX_TREE_ITEMS, Listing
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.wire import HierarchyItem
from st_lsp.workspace import Workspace

Items = list[HierarchyItem]


@feature(types.TEXT_DOCUMENT_PREPARE_TYPE_HIERARCHY)
async def prepare(server: Server, params: types.TypeHierarchyPrepareParams) -> Items | None:
    """For the class under the cursor, else the one that the file is about."""
    workspace, document, target = await server.indexed_target(params.text_document.uri, params.position)
    names = [target.meaning.name] if target and isinstance(target.meaning, Global) else []
    if document.tonel and document.tonel.definition:
        names.append(document.tonel.definition.name)
    codebase = workspace.codebase_for(document)
    definitions = [definition for name in names if (definition := codebase.class_named(name))]
    return await _items(workspace, definitions[:1]) or None


@feature(types.TYPE_HIERARCHY_SUPERTYPES)
async def supertypes(server: Server, params: types.TypeHierarchySupertypesParams) -> Items:
    workspace, document = server.open(params.item.uri)
    codebase = workspace.codebase_for(document)
    definition = codebase.class_named(params.item.name)
    parents = filter(None, map(codebase.class_named, parents_of(definition) if definition else ()))
    return await _items(workspace, sorted(parents, key=lambda parent: (parent.is_trait, parent.name)))


@feature(types.TYPE_HIERARCHY_SUBTYPES)
async def subtypes(server: Server, params: types.TypeHierarchySubtypesParams) -> Items:
    workspace, document = server.open(params.item.uri)
    await workspace.indexer.ready(params.work_done_token)
    name, token = params.item.name, params.partial_result_token
    listing = Listing[HierarchyItem](workspace, document.path, f"heirs of {name}", token, MAX_TREE_ITEMS)
    return await listing.of_definitions(partial(workspace.codebase.heirs, name), partial(_item, workspace))


async def _items(workspace: Workspace, definitions: list[ClassInfo]) -> Items:
    return [_item(workspace, each) for each in await workspace.mirror.with_paths(definitions)]


def _item(workspace: Workspace, definition: ClassInfo) -> HierarchyItem:
    where = workspace.documents.location(definition.path, definition.name_span)
    kind = types.SymbolKind.Interface if definition.is_trait else types.SymbolKind.Class
    return HierarchyItem(definition.name, kind, where.uri, where.range, where.range, definition.package)
