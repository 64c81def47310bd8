"""A progress bar in the client. The work never waits for the client to show it."""

import uuid
from typing import Self

from lsprotocol import types
from pygls.lsp.server import LanguageServer


class Progress:
    """With a request's `token` it uses that; else it asks for one, at the first report."""

    def __init__(self, server: LanguageServer, title: str, token: types.ProgressToken | None = None) -> None:
        self._server = server
        self._title = title
        self._token = token
        self._is_shown = False
        self._is_over = False
        self._percentage = 0

    def __enter__(self) -> Self:
        if self._token is not None:
            self._show()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over = True
        if self._is_shown:
            self._send(types.WorkDoneProgressEnd())

    def begin(self) -> None:
        window = self._server.client_capabilities.window
        if self._token is None and window and window.work_done_progress:
            self._token = str(uuid.uuid4())
            params = types.WorkDoneProgressCreateParams(self._token)
            self._server.window_work_done_progress_create(params, lambda _: self._show())

    def report(self, done: int, total: int) -> None:
        self.begin()
        percentage = min(100, 100 * done // max(total, 1))
        if self._is_shown and percentage >= self._percentage + 5:
            self._percentage = percentage
            self._send(types.WorkDoneProgressReport(message=f"{done:,} of {total:,}", percentage=percentage))

    def _show(self) -> None:
        self._is_shown = True
        self._send(types.WorkDoneProgressBegin(title=self._title, percentage=0))
        if self._is_over:
            self._send(types.WorkDoneProgressEnd())

    def _send(self, value: object) -> None:
        assert self._token is not None
        self._server.progress(types.ProgressParams(self._token, value))
