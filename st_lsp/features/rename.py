"""Rename. The answer is an edit for the editor to apply: the image follows when the files are saved."""

import contextlib
from collections.abc import Iterator

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from st_lsp.codebase import VariableInfo
from st_lsp.document import Document
from st_lsp.registry import feature
from st_lsp.renaming import classes, selectors, variables
from st_lsp.renaming.plan import RESERVED, Plan, Refusal
from st_lsp.server import Server
from st_lsp.targets import Global, Selector, Target, target_at
from st_lsp.workspace import Workspace
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import Literal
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
        buffers, plan = dict(workspace.codebase.buffers), Plan(workspace)
        old, new, code = target.meaning.name, params.new_name.strip(), target.code
        if isinstance(target.meaning, Selector):
            new = selectors.new_selector(old, new, target)
        match target.meaning:
            case _ if new == old:
                pass
            case Local() as local if code:
                variables.rename_local(plan, document, code, local, new)
            case Global() if code and variables.is_playground_variable(code, old):
                variables.rename_playground_variable(plan, document, code, old, new)
            case VariableInfo() as variable:
                variables.rename_variable(plan, variable, new)
            case Global():
                classes.rename_class(plan, old, new)
            case Selector():
                selectors.rename_selector(plan, old, new)
        plan.check_files(selector_parts(new)[0])
        await plan.check_image(old)
        await plan.announce()
        if buffers != workspace.codebase.buffers or buffers.get(document.path, document) is not document:
            raise Refusal("A file was edited while the rename was being worked out. Try again.")
    for warning in dict.fromkeys(plan.warnings):
        server.warn(warning)
    return plan.edits.for_editor()


async def _renamable(
    workspace: Workspace, document: Document, params: types.PrepareRenameParams | types.RenameParams
) -> Target:
    """The name under the cursor, unless it cannot be renamed whatever the new name is."""
    if workspace.is_mirrored(document.path):
        raise Refusal(
            "This is a read-only copy of code in the image. Only the project's code can be renamed."
        )
    codebase, offset, plan = workspace.codebase, document.offset(params.position), Plan(workspace)
    target = target_at(codebase, document, offset)
    if target and not isinstance(target.meaning, Local):
        await workspace.indexer.ready(params.work_done_token)
        # A file may have come that the watch has not yet told of.
        await workspace.indexer.refresh([workspace.indexer.sources])
        target = target_at(codebase, document, offset)
    if target is None or target.meaning.name in RESERVED:
        raise Refusal("There is nothing to rename here. Put the cursor on a selector, a class or a variable.")
    meaning, code = target.meaning, target.code
    names_class = codebase.class_named(meaning.name) and not codebase.is_implemented(meaning.name)
    if isinstance(target.node, Literal) and names_class:
        meaning = Global(meaning.name)
    is_in_playground = isinstance(meaning, Global) and variables.is_playground_variable(code, meaning.name)
    if code and (isinstance(meaning, Local) or is_in_playground):
        variables.check_sound(plan, document, code)
    elif isinstance(meaning, Selector):
        selectors.check_renamable(plan, meaning.name)
    else:
        classes.check_own_class(plan, meaning.owner if isinstance(meaning, VariableInfo) else meaning.name)
    return target._replace(meaning=meaning)
