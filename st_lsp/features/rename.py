"""Rename. The answer is an edit for the editor to apply: the image follows when the files are saved."""

import contextlib
from collections.abc import Iterator

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from st_analysis.model.targets import Target, target_at
from st_analysis.renaming import rename as renaming
from st_analysis.renaming.plan import Plan, Refusal
from st_lsp.document import EditorDocument
from st_lsp.edits import can_apply, workspace_edit
from st_lsp.image.renaming import announce, check_image
from st_lsp.registry import feature
from st_lsp.server import Server
from st_lsp.workspace import Workspace
from st_source.syntax.scopes import Local


@contextlib.contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise JsonRpcException(str(refusal), types.LSPErrorCodes.RequestFailed.value) from None


@feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
async def prepare_rename(server: Server, params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder:
    workspace, document = server.open(params.text_document.uri)
    with _refusals():
        target = await _renamable(workspace, document, params)
    return types.PrepareRenamePlaceholder(document.range(*target.span), target.meaning.name)


@feature(types.TEXT_DOCUMENT_RENAME, types.RenameOptions(prepare_provider=True))
async def rename(server: Server, params: types.RenameParams) -> types.WorkspaceEdit:
    workspace, document = server.open(params.text_document.uri)
    with _refusals():
        target = await _renamable(workspace, document, params)
        buffers = dict(workspace.documents.editable_buffers)

        def check_unedited() -> None:
            if (
                buffers != workspace.documents.editable_buffers
                or buffers.get(document.path, document) is not document
            ):
                raise Refusal("A file was edited while the rename was being worked out. Try again.")

        def work_out() -> tuple[Plan, types.WorkspaceEdit]:
            check_unedited()
            plan = _new_plan(workspace, document)
            renaming.rename(plan, document, target, params.new_name)
            return plan, workspace_edit(plan.edits, server.editor, workspace.documents)

        plan, edit = await workspace.in_slices(work_out)
        await check_image(plan, workspace.image)
        await announce(plan, workspace.image)
        check_unedited()
    for warning in dict.fromkeys(plan.warnings):
        server.editor.warn(warning)
    return edit


async def _renamable(
    workspace: Workspace, document: EditorDocument, params: types.PrepareRenameParams | types.RenameParams
) -> Target:
    """The name under the cursor, unless it cannot be renamed whatever the new name is."""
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
    return await workspace.in_slices(
        lambda: renaming.renamable_at(_new_plan(workspace, document), document, offset)
    )


def _new_plan(workspace: Workspace, document: EditorDocument) -> Plan:
    can_move_files = can_apply(workspace.editor, types.ResourceOperationKind.Rename)
    return Plan(workspace.codebase_for(document), workspace.root, can_move_files)
