"""Senders of a selector, and references to a class or variable."""

import asyncio

from lsprotocol import types

from st_analysis.index.summary import MethodInfo
from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.model.targets import Global, Selector, occurrences, paths_using
from st_analysis.navigation.references import uses_in, uses_of_global
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.wire import Location
from st_lsp.workspace import Workspace
from st_ops.code.renaming import Named, search_for
from st_source.syntax.scopes import Local

_WORTH_A_BAR = 100  # files


@feature(types.TEXT_DOCUMENT_REFERENCES)
async def references(server: Server, params: types.ReferenceParams) -> list[Location]:
    uri, token = params.text_document.uri, params.work_done_token
    workspace, document, target = server.target(uri, params.position)
    if target and not isinstance(target.meaning, Local):
        workspace, document, target = await server.indexed_target(uri, params.position, token)
    if target is None:
        return []
    meaning, with_declarations = target.meaning, params.context.include_declaration
    codebase = workspace.codebase_for(document)
    if isinstance(meaning, Selector):
        in_files = await _senders(workspace, codebase, meaning.name, with_declarations)
        return in_files + await _in_image(workspace, meaning)
    if isinstance(meaning, Global) and meaning.name[0].isupper():
        in_files = await _global_references(workspace, codebase, meaning.name, with_declarations)
        return in_files + await _in_image(workspace, meaning)
    if isinstance(meaning, VariableInfo):
        in_files = await _variable_references(workspace, codebase, meaning, with_declarations)
        return in_files + await _in_image(workspace, meaning)
    uses = uses_in(codebase, document, meaning, with_declaration=with_declarations)
    return [document.location(*use.span) for use in uses]


async def _in_image(workspace: Workspace, meaning: Named) -> list[Location]:
    """The uses in methods that no file has."""
    methods: dict[str, list[MethodInfo]] = {}
    for method in await workspace.mirror.methods_found_by(search_for(meaning)):
        methods.setdefault(method.path, []).append(method)
    return [
        document.location(*each.parts[0])
        for document in map(workspace.documents.get, methods)
        for each in occurrences(workspace.codebase, document, meaning)
        if not each.is_declaration
        and any(m.start <= each.parts[0][0] < m.end for m in methods[document.path])
    ]


async def _senders(
    workspace: Workspace, codebase: Codebase, selector: str, with_implementors: bool
) -> list[Location]:
    locations = [workspace.documents.location(*use) for use in codebase.senders(selector)]
    if with_implementors:
        locations = await workspace.mirror.locations(codebase.implementors(selector)) + locations
    return locations


async def _global_references(
    workspace: Workspace, codebase: Codebase, name: str, with_definition: bool
) -> list[Location]:
    locations = [workspace.documents.location(*use) for use in uses_of_global(codebase, name)]
    if with_definition:
        locations = await workspace.mirror.locations(list(codebase.definitions_of(name))) + locations
    return locations


async def _variable_references(
    workspace: Workspace, codebase: Codebase, variable: VariableInfo, with_declaration: bool
) -> list[Location]:
    locations = []
    paths = paths_using(codebase, variable)
    with workspace.editor.progress(f"Finding references to {variable.name}") as progress:
        for done, path in enumerate(paths):
            document = workspace.documents.get(path)
            uses = uses_in(codebase, document, variable, with_declaration=with_declaration)
            locations += [document.location(*use.span) for use in uses]
            if len(paths) >= _WORTH_A_BAR:
                progress.report(done, len(paths))
            await asyncio.sleep(0)  # lets a cancellation in
    return locations
