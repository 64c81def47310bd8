"""Rename. The answer is an edit for the editor to apply: the image follows when the files are saved."""

import contextlib
from collections.abc import Iterator

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from pharo_server.errors import StliveError
from st_analysis.model.targets import target_at
from st_analysis.refactoring.change import Refusal
from st_analysis.renaming.rename import renamable_at, rename_at
from st_lsp.document import EditorDocument
from st_lsp.refactoring import project_for, work_out
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.workspace import Workspace
from st_source.syntax.scopes import Local


@contextlib.contextmanager
def _refusals(workspace: Workspace, document: EditorDocument) -> Iterator[None]:
    try:
        yield
    except (Refusal, StliveError) as error:
        reason = (
            project_for(workspace, document).explain(error) if isinstance(error, Refusal) else error.message
        )
        raise JsonRpcException(reason, types.LSPErrorCodes.RequestFailed.value) from None


@feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
async def prepare_rename(server: Server, params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder:
    workspace, document = server.open(params.text_document.uri)
    with _refusals(workspace, document):
        offset = await _ready_offset(workspace, document, params)
        target = await workspace.in_slices(
            lambda: renamable_at(project_for(workspace, document), document, offset)
        )
    return types.PrepareRenamePlaceholder(document.range(*target.span), target.meaning.name)


@feature(types.TEXT_DOCUMENT_RENAME, types.RenameOptions(prepare_provider=True))
async def rename(server: Server, params: types.RenameParams) -> types.WorkspaceEdit:
    workspace, document = server.open(params.text_document.uri)
    with _refusals(workspace, document):
        offset = await _ready_offset(workspace, document, params)
        _, edit = await work_out(
            workspace, document, lambda project: rename_at(project, document, offset, params.new_name)
        )
    return edit


async def _ready_offset(
    workspace: Workspace, document: EditorDocument, params: types.PrepareRenameParams | types.RenameParams
) -> int:
    """That of the cursor, once the index has all that the name there needs."""
    if workspace.documents.is_mirrored(document.path):
        raise Refusal(
            "This is a read-only copy of code in the image. Only the project's code can be renamed."
        )
    offset = document.offset(params.position)
    target = target_at(workspace.codebase_for(document), document, offset)
    if target and not isinstance(target.meaning, Local):
        await workspace.indexer.ready(params.work_done_token)
        # A file may have come that the watch has not yet told of.
        await workspace.indexer.refresh()
    return offset
