"""Senders of a selector, and references to a class or variable."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from lsprotocol import types

from st_analysis.index.summary import ClassInfo, MethodInfo
from st_analysis.model.codebase import Codebase, VariableInfo
from st_analysis.model.targets import Global, Selector, occurrences, paths_using
from st_analysis.navigation.references import FileSearch, references_to_global, senders_of, uses_in
from st_analysis.pacing import paced
from st_lsp.listing import Listing
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.slices import in_slices
from st_lsp.wire import Location
from st_lsp.workspace import Workspace
from st_ops.code.renaming import Named, search_for
from st_source.syntax.nodes import Span
from st_source.syntax.scopes import Local

Declarations = Callable[[], Sequence[ClassInfo | MethodInfo]]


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
    if isinstance(meaning, Local) or (isinstance(meaning, Global) and not meaning.name[0].isupper()):
        uses = uses_in(codebase, document, meaning, with_declaration=with_declarations)
        return [document.location(*use.span) for use in uses]

    subject = f"senders of #{meaning.name}" if isinstance(meaning, Selector) else f"uses of {meaning.name}"
    listing = Listing[Location](workspace, document.path, subject, params.partial_result_token)
    if isinstance(meaning, VariableInfo):
        located = _variable_search(workspace, codebase, meaning, with_declarations)
        in_image = partial(_in_image, workspace, meaning, list)
        return await listing.of_search(codebase, located, lambda _, location: location, in_image)
    search = (senders_of if isinstance(meaning, Selector) else references_to_global)(codebase, meaning.name)
    declarations: Declarations = list
    if with_declarations:
        declarations = partial(_declarations, codebase, meaning)
        search = _with_declarations(codebase, search, meaning)
    in_image = partial(_in_image, workspace, meaning, declarations)
    return await listing.of_search(codebase, search, workspace.documents.location, in_image)


def _declarations(codebase: Codebase, meaning: Selector | Global) -> Sequence[ClassInfo | MethodInfo]:
    if isinstance(meaning, Selector):
        return codebase.implementors(meaning.name)
    return list(codebase.definitions_of(meaning.name))


def _with_declarations(
    codebase: Codebase, uses: FileSearch[Span], meaning: Selector | Global
) -> FileSearch[Span]:
    saved: dict[str, list[Span]] = {}

    def paths() -> Iterable[str]:
        saved.clear()
        for each in paced(_declarations(codebase, meaning)):
            if each.path:
                saved.setdefault(each.path, []).append(each.name_span)
        return {*saved, *uses.paths()}

    def declared_in(path: str) -> list[Span]:
        buffer = codebase.buffers.get(path)
        if buffer is None:
            return saved.get(path, [])
        if isinstance(meaning, Selector):
            return [each.name_span for each in buffer.methods_by_selector.get(meaning.name, ())]
        return [each.name_span for each in [buffer.definition] if each and each.name == meaning.name]

    return FileSearch(paths, lambda path: sorted([*declared_in(path), *uses.found_in(path)]))


def _variable_search(
    workspace: Workspace, codebase: Codebase, variable: VariableInfo, with_declaration: bool
) -> FileSearch[Location]:
    """The index does not hold these uses, so each file is read, and its own text gives the positions."""

    def found_in(path: str) -> list[Location]:
        document = workspace.documents.get(path)
        uses = uses_in(codebase, document, variable, with_declaration=with_declaration)
        return [document.location(*use.span) for use in uses]

    return FileSearch(lambda: paths_using(codebase, variable), found_in)


async def _in_image(workspace: Workspace, meaning: Named, declarations: Declarations) -> list[Location]:
    """The declarations and uses that no file has."""
    mirror, documents = workspace.mirror, workspace.documents
    found = await mirror.with_paths([each for each in declarations() if not each.path])
    declared = [documents.location(each.path, each.name_span) for each in found]
    methods: dict[str, list[MethodInfo]] = {}
    for method in await mirror.methods_found_by(search_for(meaning)):
        methods.setdefault(method.path, []).append(method)

    def uses() -> list[Location]:
        return [
            document.location(*each.parts[0])
            for document in map(documents.get, methods)
            for each in occurrences(workspace.codebase, document, meaning)
            if not each.is_declaration
            and any(m.start <= each.parts[0][0] < m.end for m in methods[document.path])
        ]

    return declared + await in_slices(uses) if methods else declared
