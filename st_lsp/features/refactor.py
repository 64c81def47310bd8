"""Refactorings as code actions.

One is worked out when it is chosen: by resolving it, or else by a command.
"""

import msgspec
from lsprotocol import types
from msgspec import Struct

from pharo_server.errors import StliveError
from st_analysis.refactoring.change import Change, Refusal
from st_analysis.refactoring.offering import offers_at
from st_analysis.refactoring.project import Project
from st_lsp.critique_fixes import change_for, critique_fixes
from st_lsp.refactoring import project_for, work_out
from st_lsp.registry import code_actions, command, feature
from st_lsp.server import Server

_REFACTOR, _START_RENAME = "stlive.refactor", "stlive.startRename"


class Chosen(Struct):
    """An offer, by its title and the offsets at which it was made."""

    uri: str
    version: int | None
    span: tuple[int, int]
    title: str


@code_actions
async def refactorings(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    workspace, document = server.open(params.text_document.uri)
    is_wanted = any(kind.startswith("refactor") or not kind for kind in params.context.only or [""])
    if (
        not is_wanted
        or workspace.documents.is_mirrored(document.path)
        or not workspace.indexer.built.is_set()
    ):
        return []
    uri, span = params.text_document.uri, document.span(params.range)
    offers = await workspace.in_slices(lambda: offers_at(project_for(workspace, document), document, span))
    return [
        deferred_action(server, Chosen(uri, document.version, span, title), f"refactor.{kind}")
        for title, kind, _ in offers
    ]


def deferred_action(server: Server, chosen: Chosen, kind: str) -> types.CodeAction:
    action, data = types.CodeAction(chosen.title, kind), msgspec.to_builtins(chosen)
    if "edit" in (server.editor.capability("text_document.code_action.resolve_support.properties") or ()):
        action.data = data
    else:
        action.command = types.Command(chosen.title, _REFACTOR, arguments=[data])
    return action


@feature(types.CODE_ACTION_RESOLVE)
async def resolve(server: Server, action: types.CodeAction) -> types.CodeAction:
    """Editors hide why a request failed, so a refusal is a message, and an action without an edit."""
    try:
        chosen = msgspec.convert(action.data, Chosen)
    except msgspec.ValidationError:
        return action  # one that came complete
    try:
        change, action.edit = await _work_out(server, chosen)
    except StliveError as error:
        server.editor.warn(error.message)
        action.disabled = types.CodeActionDisabled(error.message)
    else:
        action.command = _rename_command(server, change)
    return action


@command(_REFACTOR)
async def refactor(server: Server, chosen: Chosen) -> bool:
    """Whether the editor has made the edit."""
    change, edit = await _work_out(server, chosen)
    return await server.editor.apply(change.title, edit)


async def _work_out(server: Server, chosen: Chosen) -> tuple[Change, types.WorkspaceEdit]:
    workspace, _ = server.open(chosen.uri)
    await workspace.indexer.ready()
    await workspace.indexer.refresh()  # A file may have come that the watch has not yet told of.
    _, document = server.open(chosen.uri)

    def refactoring(project: Project) -> Change:
        is_current = document.version == chosen.version and not workspace.documents.is_mirrored(document.path)
        for offer in offers_at(project, document, chosen.span) if is_current else ():
            if offer.title == chosen.title:
                return offer.work_out()
        for _, fix in critique_fixes(workspace, document, chosen.span[0]) if is_current else ():
            if fix.title == chosen.title:
                return change_for(project, fix)
        raise Refusal("The code has changed since this was offered. Ask for the code actions again.")

    return await work_out(workspace, document, refactoring)


def _rename_command(server: Server, change: Change) -> types.Command | None:
    """Has the editor begin a rename of the new name, once it has made the edit."""
    if change.new_name is None or _START_RENAME not in server.editor.options.client_commands:
        return None
    path, span, offset = change.new_name
    result = server.workspace_of(path).documents.get(path).with_text(change.edits.result_for(path), None)
    position = result.position(change.edits.start_in_result(path, span) + offset)
    return types.Command("Rename", _START_RENAME, arguments=[result.uri, position])
