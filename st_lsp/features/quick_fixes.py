"""Offers the fixes for the name at the cursor, and for each diagnostic that the editor asks about."""

from functools import partial

from lsprotocol import types

from st_analysis.diagnostics.loading import check_loading
from st_analysis.fixes.choose import library_methods_wanted, offers_for
from st_analysis.fixes.loading import loading_fixes
from st_analysis.fixes.offer import Offer, Scene
from st_analysis.model.targets import target_at
from st_lsp.critique_fixes import critique_fixes, may_harm_live_values
from st_lsp.edits import can_apply, workspace_edit
from st_lsp.features.refactor import Chosen, deferred_action
from st_lsp.registry import code_actions
from st_lsp.server import Server

_MOST_DIAGNOSTICS = 20


@code_actions
async def quick_fixes(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    workspace, document = server.open(params.text_document.uri)
    if workspace.documents.is_mirrored(document.path) or not workspace.indexer.built.is_set():
        return []
    was_asked = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
    scene = Scene(
        workspace.codebase_for(document),
        workspace.documents.get,
        document,
        may_guess=was_asked or workspace.codebase.library.is_pharo,
        can_create_files=can_apply(server.editor, types.ResourceOperationKind.Create),
        can_move_files=can_apply(server.editor, types.ResourceOperationKind.Rename),
    )
    diagnostics = params.context.diagnostics[:_MOST_DIAGNOSTICS]
    places = [(each.range.start, [each]) for each in diagnostics] + [(params.range.start, [])]
    actions: dict[tuple[str, object], types.CodeAction] = {}
    findings = check_loading(document, workspace.sources)
    for position, mended in places:
        offset = document.offset(position)
        offers = list(loading_fixes(scene, workspace.sources, findings, offset))
        for rule, fix in critique_fixes(workspace, document, offset):
            if any(each.code != rule for each in mended):
                continue
            if may_harm_live_values(fix):
                chosen = Chosen(params.text_document.uri, document.version, (offset, offset), fix.title)
                action = deferred_action(server, chosen, types.CodeActionKind.QuickFix)
                action.diagnostics = mended or None
                actions.setdefault((fix.title, rule), action)
            else:
                offers.append(Offer(fix.title, fix.edits))
        if target := target_at(scene.codebase, document, offset):
            mirrored = await workspace.mirror.with_paths(library_methods_wanted(scene, target))
            offers += await workspace.in_slices(partial(offers_for, scene, target, mirrored))
        for title, edits, is_refactoring in offers:
            kind = types.CodeActionKind.Refactor if is_refactoring else types.CodeActionKind.QuickFix
            edit = workspace_edit(edits, server.editor, workspace.documents)
            actions.setdefault((title, repr(edit)), types.CodeAction(title, kind, mended or None, edit=edit))
    return list(actions.values())
