"""The editor at the other end: what it can do, how it is set up, and what can be sent to it."""

import asyncio
from collections.abc import Callable
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from st_lsp.options import Options
from st_lsp.progress import Progress


class Editor:
    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self.encoding: str = types.PositionEncodingKind.Utf16.value
        self.options = Options()
        self.name = ""

    def capability(self, path: str) -> Any:
        """The value at a dotted path of the client's capabilities; None if a part of it is missing."""
        value: object = self._server.client_capabilities
        for name in path.split("."):
            value = getattr(value, name, None)
        return value

    def notify(self, method: str, params: object) -> None:
        self._server.protocol.notify(method, params)

    def refresh_views(self) -> None:
        """Have the client ask again for what depends on other files."""
        self.refresh_lenses()
        if self.capability("workspace.semantic_tokens.refresh_support"):
            self._server.workspace_semantic_tokens_refresh(None)

    def refresh_lenses(self) -> None:
        if self.capability("workspace.code_lens.refresh_support"):
            self._server.workspace_code_lens_refresh(None)

    def refresh_types(self) -> None:
        """The hints show them, and the lenses count by them."""
        self.refresh_lenses()
        if self.capability("workspace.inlay_hint.refresh_support"):
            self._server.workspace_inlay_hint_refresh(None)

    def progress(
        self,
        title: str,
        token: types.ProgressToken | None = None,
        on_cancel: Callable[[], None] | None = None,
    ) -> Progress:
        return Progress(self._server, title, token, on_cancel)

    def cancellable_progress(self, title: str) -> Progress:
        """Its button cancels the request that is being handled."""
        task = asyncio.current_task()
        assert task is not None

        def cancel() -> None:
            task.cancel()

        return self.progress(title, on_cancel=cancel)

    async def show_document(self, uri: str) -> None:
        await self._server.window_show_document_async(types.ShowDocumentParams(uri))

    async def apply(self, title: str, edit: types.WorkspaceEdit) -> bool:
        """Whether the editor has made the edit."""
        return (
            await self._server.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(edit, title))
        ).applied

    async def confirm(self, question: str, action: str) -> bool:
        """True only if the user picks the action. A client that cannot ask has not confirmed."""
        return await self.choose(question, ["Cancel", action]) == action

    async def choose(self, question: str, choices: list[str]) -> str | None:
        """None if the user picks none, or the client cannot ask."""
        items = [types.MessageActionItem(each) for each in choices]
        params = types.ShowMessageRequestParams(types.MessageType.Warning, question, items)
        try:
            chosen = await self._server.window_show_message_request_async(params)
        except JsonRpcException:
            return None
        return chosen.title if chosen else None

    def tell(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        self._server.window_show_message(types.ShowMessageParams(kind, message))

    def log(self, text: str) -> None:
        self._server.window_log_message(types.LogMessageParams(types.MessageType.Log, text))

    def warn(self, message: str) -> None:
        self.tell(message, types.MessageType.Warning)
