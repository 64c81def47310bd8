"""Offers the fixes for the name at the cursor, and for each diagnostic that the editor asks about."""

from lsprotocol import types

from st_lsp.codebase import VariableInfo
from st_lsp.fixes import messages, variables
from st_lsp.fixes.offer import Offer, Scene
from st_lsp.registry import code_actions
from st_lsp.server import Server
from st_lsp.targets import Global, Target, target_at
from st_source.syntax.nodes import Message
from st_source.syntax.scopes import Local

_MOST_DIAGNOSTICS = 20


@code_actions
async def quick_fixes(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    workspace, document = server.open(params.text_document.uri)
    if workspace.is_mirrored(document.path) or not workspace.indexer.built.is_set():
        return []
    was_asked = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
    scene = Scene(workspace, document, may_guess=was_asked or workspace.codebase.library.is_pharo)
    diagnostics = params.context.diagnostics[:_MOST_DIAGNOSTICS]
    places = [(each.range.start, [each]) for each in diagnostics] + [(params.range.start, [])]
    actions: dict[tuple[str, object], types.CodeAction] = {}
    for position, mended in places:
        target = target_at(workspace.codebase, document, document.offset(position))
        for title, edits, kind in await _offers(scene, target) if target else ():
            action = types.CodeAction(title, kind, mended or None, edit=edits.for_editor())
            actions.setdefault((title, repr(action.edit)), action)
    return list(actions.values())


async def _offers(scene: Scene, target: Target) -> list[Offer]:
    code, node = target.code, target.node
    match target.meaning:
        case Local() as local if code:
            return list(variables.remove_unused(scene, code, local))
        case VariableInfo() as variable:
            return list(variables.create_accessors(scene, variable))
        case Global():
            return list(variables.fix_unknown_name(scene, target))
    if code and isinstance(node, Message):
        return [
            *messages.fix_unknown_message(scene, code, node),
            *await messages.follow_deprecation(scene, code, node),
        ]
    return []
