"""A progress bar in the client. The work never waits for the client to show it."""

import asyncio
import time
import uuid
from collections.abc import Callable
from concurrent.futures import Future
from typing import Self

from lsprotocol import types
from pygls.lsp.server import LanguageServer

_SLOW_SECONDS = 0.5


class Progress:
    """With a request's `token` it uses that; else it asks for one, at the first report."""

    def __init__(
        self,
        server: LanguageServer,
        title: str,
        token: types.ProgressToken | None = None,
        on_cancel: Callable[[], None] | None = None,
    ) -> None:
        self._server = server
        self._title = title
        self._token = token
        self._on_cancel = on_cancel
        self._is_shown = False
        self._is_over = False
        self._percentage = 0
        self._slow_at = time.monotonic() + _SLOW_SECONDS

    def __enter__(self) -> Self:
        if self._token is not None:
            self._show()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over = True
        if self._is_shown:
            self._end()

    def begin_if_slow(self) -> None:
        asyncio.get_running_loop().call_later(_SLOW_SECONDS, self.begin)

    def begin(self) -> None:
        window = self._server.client_capabilities.window
        if self._token is None and not self._is_over and window and window.work_done_progress:
            self._token = str(uuid.uuid4())
            params = types.WorkDoneProgressCreateParams(self._token)
            self._server.window_work_done_progress_create(params, lambda _: self._show())

    def report_if_slow(self, done: int, total: int) -> None:
        if time.monotonic() > self._slow_at:
            self.report(done, total)

    def report(self, done: int, total: int) -> None:
        self._percentage = self._percentage or 1  # tells the client that this bar will have percentages
        if self._token is None:
            self.begin()
        percentage = min(100, 100 * done // max(total, 1))
        if self._is_shown and percentage >= self._percentage + 5:
            self._percentage = percentage
            self._send(types.WorkDoneProgressReport(message=f"{done:,} of {total:,}", percentage=percentage))

    def _show(self) -> None:
        assert self._token is not None
        self._is_shown = True
        self._send(
            types.WorkDoneProgressBegin(
                self._title, cancellable=bool(self._on_cancel), percentage=self._percentage or None
            )
        )
        if self._is_over:
            self._end()
        elif on_cancel := self._on_cancel:  # pygls cancels this future when the user cancels the bar
            cancellation = self._server.work_done_progress.tokens[self._token] = Future()
            cancellation.add_done_callback(lambda _: on_cancel())

    def _end(self) -> None:
        assert self._token is not None
        self._server.work_done_progress.tokens.pop(self._token, None)
        self._send(types.WorkDoneProgressEnd())

    def _send(self, value: object) -> None:
        assert self._token is not None
        self._server.progress(types.ProgressParams(self._token, value))
