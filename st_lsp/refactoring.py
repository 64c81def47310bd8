"""Takes a refactoring from its request to the edit for the editor. The image follows when files are saved."""

import asyncio
from collections.abc import Callable

from lsprotocol import types

from pharo_server.errors import StliveError
from st_analysis.edits import Doubt, Edits
from st_analysis.model.document import Document
from st_analysis.pacing import checkpoint
from st_analysis.refactoring.change import Change, Refusal
from st_analysis.refactoring.checking import check_change
from st_analysis.refactoring.project import Project
from st_lsp.document import EditorDocument
from st_lsp.edits import can_apply, can_confirm, workspace_edit
from st_lsp.slices import in_slices
from st_lsp.workspace import Workspace
from st_ops.refactoring import image_part
from st_ops.refactoring.load_plan import load_plan_of
from st_ops.text import count, cut

_TIMEOUT_SECONDS = 10
_DOUBTS_SHOWN = 8
_CODE_SHOWN = 80


def project_for(workspace: Workspace, document: EditorDocument) -> Project:
    return Project(
        workspace.codebase_for(document),
        workspace.documents.get,
        workspace.root,
        workspace.sources,
        load_plan_of(workspace.project),
    )


async def work_out(
    workspace: Workspace, document: EditorDocument, refactoring: Callable[[Project], Change]
) -> tuple[Change, types.WorkspaceEdit]:
    """The index must be complete. Raises `StliveError`, with the code `refused`."""
    documents, project = workspace.documents, project_for(workspace, document)
    buffers = dict(documents.editable_buffers)

    def check_unedited() -> None:
        if buffers != documents.editable_buffers or buffers.get(document.path, document) is not document:
            raise Refusal("A file was edited while the change was being worked out. Try again.")

    def checked_change() -> Change:
        check_unedited()
        change = refactoring(project_for(workspace, document)._replace(read=read_at_checkpoint))
        check_change(change)
        return change

    def read_at_checkpoint(path: str) -> Document:
        checkpoint()
        return documents.get(path)

    try:
        change = await _with_names_of_image(workspace, checked_change)
        _check_editor(workspace, change.edits)
        await _check_image(workspace, project, change)
        if change.edits.doubts and not can_confirm(workspace.editor):
            await _settle_doubts(workspace, project, change.edits)
        edit = await in_slices(lambda: workspace_edit(change.edits, workspace.editor, documents))
        await in_slices(lambda: image_part.spare_initializers(workspace.project, change.edits))
        await _announce(workspace, change)
        check_unedited()
    except Refusal as refusal:
        raise StliveError("refused", project.explain(refusal)) from None
    for warning in dict.fromkeys(change.warnings):
        workspace.editor.warn(warning)
    return change, edit


async def _with_names_of_image(workspace: Workspace, work: Callable[[], Change]) -> Change:
    """An image that has just come is asked about the change, so the change must know that image's library."""
    link = workspace.image
    while True:
        connection = link.connection
        try:
            if connection and connection.names_revision is None:
                await asyncio.wait_for(asyncio.shield(link.refresh_names()), _TIMEOUT_SECONDS)
        except TimeoutError:
            raise Refusal(f"The image did not tell its names within {_TIMEOUT_SECONDS} seconds.") from None
        change = await workspace.in_slices(work)
        if link.connection is connection:
            return change


def _check_editor(workspace: Workspace, edits: Edits) -> None:
    kinds = types.ResourceOperationKind
    for paths, kind in (
        (edits.new_files, kinds.Create),
        (edits.moves, kinds.Rename),
        (edits.removals, kinds.Delete),
    ):
        if paths and not can_apply(workspace.editor, kind):
            reason = f"This editor cannot {kind.value} files for a language server."
            raise Refusal(f"{reason} Run `stlive refactor` in a shell.")


async def _check_image(workspace: Workspace, project: Project, change: Change) -> None:
    link = workspace.image
    if link.connection is None:
        return
    try:
        users = (
            await link.call(lambda image: image_part.users_of_withdrawn(image, change), _TIMEOUT_SECONDS)
            if change.withdrawn
            else []
        )
    except StliveError as error:
        raise Refusal(f"The image cannot tell who uses '{change.withdrawn[0].name.name}': {error}") from None
    image_part.check_image_code(project, change, link.report.drift, users)


async def _announce(workspace: Workspace, change: Change) -> None:
    if workspace.image.connection is None or not change.renames:
        return
    try:
        await workspace.image.call(lambda image: image_part.announce(image, change.renames), _TIMEOUT_SECONDS)
    except StliveError as error:
        raise Refusal(f"The image could not be told, so its objects might lose values: {error}") from None


async def _settle_doubts(workspace: Workspace, project: Project, edits: Edits) -> None:
    """For an editor without change annotations: one question for all, which may lead to one for each."""
    doubts = edits.doubts
    places = [project.place(project.read(each.path), each.offset) for each in doubts[:_DOUBTS_SHOWN]]
    listed = ", ".join(places) + " and more" * (len(doubts) > len(places))
    question = f"{count(len(doubts), 'edit')} may be wrong: {listed}. The first: {doubts[0].reason}"
    match await workspace.editor.choose(
        question, ["Make them too", "Leave them out", "Ask for each", "Cancel"]
    ):
        case "Make them too":
            pass
        case "Leave them out":
            edits.decline(set(doubts))
        case "Ask for each":
            edits.decline({each for each in doubts if not await _confirms(workspace, project, each)})
        case _:
            raise Refusal(f"{question} Nothing was changed.")


async def _confirms(workspace: Workspace, project: Project, doubt: Doubt) -> bool:
    document = project.read(doubt.path)
    line = document.text[slice(*document.lines.line_span(document.lines.line_of(doubt.offset)))].strip()
    question = f"{project.place(document, doubt.offset)}: {cut(line, _CODE_SHOWN)}  {doubt.reason}"
    answer = await workspace.editor.choose(question, ["Make it", "Leave it out", "Cancel"])
    if answer not in ("Make it", "Leave it out"):
        raise Refusal("Nothing was changed.")
    return answer == "Make it"
