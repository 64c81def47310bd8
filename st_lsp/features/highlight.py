"""The other places in a document that mean the same as the name under the cursor."""

from lsprotocol import types
from msgspec import Raw

from st_analysis.model.targets import Global, Occurrence, Target, occurrences
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.slices import in_slices
from st_source.syntax.lexer import PSEUDO_VARIABLES
from st_source.syntax.nodes import Variable, walk


@feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)
async def highlight(server: Server, params: types.DocumentHighlightParams) -> list[Raw]:
    workspace, document, target = server.target(params.text_document.uri, params.position)
    if target is None:
        return []
    found = _in_own_method(target) or occurrences(workspace.codebase_for(document), document, target.meaning)
    marks = (types.DocumentHighlight(document.range(*part), _kind(e)) for e in found for part in e.parts)
    return await in_slices(lambda: server.encoded(marks))


def _in_own_method(target: Target) -> list[Occurrence]:
    """`self` and its kin are marked within one method only."""
    if not (isinstance(target.meaning, Global) and target.meaning.name in PSEUDO_VARIABLES and target.code):
        return []
    variables = (node for node in walk(target.code.tree) if isinstance(node, Variable))
    return [Occurrence([(each.start, each.end)]) for each in variables if each.name == target.meaning.name]


def _kind(occurrence: Occurrence) -> types.DocumentHighlightKind:
    if occurrence.is_write:
        return types.DocumentHighlightKind.Write
    return types.DocumentHighlightKind.Text if occurrence.is_declaration else types.DocumentHighlightKind.Read
