"""One DAP conversation.

Requests, image events and file changes all go through one queue and are handled on one thread, in order.
So no state needs a lock, and a response always precedes the events that its request caused.
"""

from __future__ import annotations

import contextlib
import queue
import threading
import traceback
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from pharo_server.errors import StliveError
from st_dap.breakpoints import Breakpoints
from st_dap.debuggee import Debuggee
from st_dap.protocol import Dap, Empty, ErrorBody, ErrorMessage, Event, Request, Response
from st_dap.requests import breakpoints, evaluate, exceptions, execution, lifecycle, repair, stack, variables
from st_dap.routing import ROUTES, Later
from st_dap.settings import ClientTraits

# Importing these registers their handlers.
FEATURES = (breakpoints, evaluate, exceptions, execution, lifecycle, repair, stack, variables)
_SHOWN_TO_THE_USER = {"launch", "attach", "restart", "restartFrame", "continue", "next", "stepIn", "stepOut"}


class Adapter:
    def __init__(self, send: Callable[[Response | Event], None], token: str | None = None) -> None:
        self.token = token
        self.traits = ClientTraits()
        self.breakpoints = Breakpoints()
        self.is_configured = False
        self.is_over = False
        self.connected: Debuggee | None = None
        self._send = send
        self._seq = 0
        self._work: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._held: list[tuple[str, Dap]] | None = None
        self._waiting: dict[int, Later[Any]] = {}
        self._cancelled: set[int] = set()

    @property
    def debuggee(self) -> Debuggee:
        if self.connected is None:
            raise StliveError("not_launched", "Nothing is being debugged. Send launch or attach first.")
        return self.connected

    def post(self, work: Callable[[], None]) -> None:
        """The only method that other threads may call."""
        self._work.put(work)

    def serve(self) -> None:
        try:
            while not self.is_over:
                self.work()
        finally:
            if self.connected is not None:
                self.connected.close()

    def work(self, timeout: float | None = None) -> bool:
        """Do the next thing in the queue. Answers whether there was one."""
        try:
            work = self._work.get(timeout=timeout)
        except queue.Empty:
            return False
        try:
            work()
        except StliveError as error:
            if self.connected is not None and self.connected.client.is_open:
                self.connected.say(error.message, "stderr")
        except Exception:  # Nor must a fault in one event end the session.
            traceback.print_exc()
        return True

    def end(self) -> None:
        self.is_over = True

    def emit(self, event: str, body: Dap | None = None) -> None:
        if self._held is not None:
            self._held.append((event, body or Empty()))
        else:
            self._send(Event(self._next_seq(), event, body or Empty()))

    def handle(self, request: Request) -> None:
        self._answer(request, partial(self._dispatch, request))

    def cancel(self, seq: int) -> None:
        if seq in self._waiting:
            self._cancelled.add(seq)
            self._waiting[seq].pending.interrupt()

    def _dispatch(self, request: Request) -> Dap | Later[Any]:
        route = ROUTES.get(request.command)
        if route is None:
            raise StliveError("unsupported", f"This adapter has no request {request.command!r}.")
        try:
            arguments = msgspec.convert(_without_nulls(request.arguments or {}), route.arguments)
        except msgspec.ValidationError as error:
            raise StliveError(
                "bad_request", f"The arguments of {request.command} are wrong: {error}."
            ) from error
        return route.handler(self, arguments)

    def _answer(self, request: Request, compute: Callable[[], Dap | Later[Any]]) -> None:
        self._held = []
        try:
            body = compute()
        except StliveError as error:
            self._refuse(request, error)
        except Exception as error:  # A fault in one request must not end the session.
            traceback.print_exc()
            self._refuse(
                request, StliveError("internal_error", f"st-dap failed on {request.command}: {error!r}")
            )
        else:
            if isinstance(body, Later):
                self._defer(request, body)
            else:
                self._send(Response(self._next_seq(), request.seq, request.command, True, body))
        held, self._held = self._held, None
        for event, event_body in held:
            self.emit(event, event_body)

    def _defer(self, request: Request, later: Later[Any]) -> None:
        def finish() -> Dap:
            self._waiting.pop(request.seq, None)
            if request.seq in self._cancelled:
                self._cancelled.remove(request.seq)
                raise StliveError("cancelled", "cancelled")
            return later.finish(later.pending.result())

        def wait() -> None:
            with contextlib.suppress(StliveError):  # `finish` meets it again, and answers with it.
                later.pending.result()
            self.post(partial(self._answer, request, finish))

        self._waiting[request.seq] = later
        threading.Thread(target=wait, daemon=True).start()

    def _refuse(self, request: Request, error: StliveError) -> None:
        # The text goes in a variable, since braces in it would be read as part of the format.
        detail = ErrorMessage(
            id=zlib.crc32(error.code.encode()) % 100_000,
            format="{message}",
            variables={"message": error.message, "code": error.code},
            show_user=request.command in _SHOWN_TO_THE_USER,
        )
        self._send(
            Response(self._next_seq(), request.seq, request.command, False, ErrorBody(detail), error.message)
        )

    def _next_seq(self) -> int:
        self._seq += 1
        return self._seq


def _without_nulls(value: object) -> object:
    """Some clients send null for an optional field."""
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [_without_nulls(each) for each in value]
    return value
