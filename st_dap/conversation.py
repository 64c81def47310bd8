"""The adapter's half of a DAP conversation: numbering responses and events, and sending them in order."""

import contextlib
import threading
import zlib
from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from pharo_server.errors import StliveError
from st_dap.protocol import Dap, Empty, ErrorBody, ErrorMessage, Event, Request, Response

_SHOWN_TO_THE_USER = {"launch", "attach", "restart", "restartFrame", "continue", "next", "stepIn", "stepOut"}


class _Held(threading.local):
    actions: list[Callable[[], None]] | None = None


class Conversation:
    """Any thread may use it."""

    def __init__(self, send: Callable[[Response | Event], None]) -> None:
        self._send = send
        self._lock = threading.Lock()
        self._seq = 0
        self._held = _Held()

    def emit(self, event: str, body: Struct | None = None) -> None:
        self.after_response(partial(self._number_and_send, Event(0, event, body or Empty())))

    def emit_at_once(self, event: str, body: Struct) -> None:
        """Ahead of the response that this thread is working on."""
        self._number_and_send(Event(0, event, body))

    def respond(self, request: Request, answer: Dap | StliveError) -> None:
        if not isinstance(answer, StliveError):
            self._number_and_send(Response(0, request.seq, request.command, True, answer))
            return
        # The text goes in a variable, since braces in it would be read as part of the format.
        detail = ErrorMessage(
            id=zlib.crc32(answer.code.encode()) % 100_000,
            format="{message}",
            variables={"message": answer.message, "code": answer.code},
            show_user=request.command in _SHOWN_TO_THE_USER and answer.code != "cancelled",
        )
        self._number_and_send(
            Response(0, request.seq, request.command, False, ErrorBody(detail), answer.message)
        )

    @contextlib.contextmanager
    def answering(self) -> Iterator[None]:
        """Holds this thread's events back, so that a response precedes those that its request caused."""
        actions = self._held.actions = []
        try:
            yield
        finally:
            self._held.actions = None
            for each in actions:
                each()

    def after_response(self, action: Callable[[], None]) -> None:
        """At once, unless this thread is `answering`."""
        if self._held.actions is None:
            action()
        else:
            self._held.actions.append(action)

    def _number_and_send(self, message: Response | Event) -> None:
        with self._lock:
            message.seq = self._seq = self._seq + 1
            self._send(message)
