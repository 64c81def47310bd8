"""Gathers the actions of every source that registered with `code_actions`."""

import inspect

from lsprotocol import types

from st_lsp.registry import CODE_ACTION_SOURCES, feature
from st_lsp.server import Server

_KINDS = [
    "quickfix",
    "refactor",
    "refactor.extract",
    "refactor.inline",
    "refactor.move",
    "refactor.rewrite",
    "source",
]


@feature(
    types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=_KINDS, resolve_provider=True)
)
async def code_action(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    start = params.range.start
    is_one_character = params.range.end == types.Position(start.line, start.character + 1)
    if is_one_character and server.editor.name == "helix":  # Its cursor is such a selection.
        params.range = types.Range(start, start)
    actions: list[types.CodeAction] = []
    for source in CODE_ACTION_SOURCES:
        answer = source(server, params)
        actions += await answer if inspect.isawaitable(answer) else answer
    wanted = tuple(params.context.only or [""])
    return [action for action in actions if (action.kind or "").startswith(wanted)]
