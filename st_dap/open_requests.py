"""The requests that have come and have no response yet. Each gets exactly one, whichever thread gives it."""

import threading
from dataclasses import dataclass, field

from pharo_server.errors import StliveError
from st_dap.conversation import Conversation
from st_dap.protocol import Dap, Request
from st_ops.cancellation import Cancellation, cancelled


@dataclass(eq=False)
class OpenRequest:
    request: Request
    cancellation: Cancellation = field(default_factory=Cancellation)


class OpenRequests:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._lock = threading.Lock()
        self._open: dict[OpenRequest, None] = {}

    def add(self, request: Request) -> OpenRequest:
        entry = OpenRequest(request)
        with self._lock:
            self._open[entry] = None
        return entry

    def answer(self, entry: OpenRequest, answer: Dap | StliveError) -> None:
        """Does nothing if it has its response already."""
        with self._lock:
            if entry not in self._open:
                return
            del self._open[entry]
        self._conversation.respond(entry.request, answer)

    def cancel(self, seq: int) -> None:
        """One that waits for its turn, or for a load, is answered now. Any other is when its code stops."""
        for each in self._all():
            if each.request.seq == seq and each.cancellation.cancel():
                self.answer(each, cancelled())

    def give_up(self, *, but: str) -> None:
        """Cancel and answer all, except those whose command is `but`."""
        for each in self._all():
            if each.request.command != but:
                each.cancellation.cancel()
                self.answer(each, cancelled())

    def _all(self) -> list[OpenRequest]:
        with self._lock:
            return list(self._open)
