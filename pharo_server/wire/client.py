"""One connection to an image's server. Any number of threads may share it."""

from __future__ import annotations

import contextlib
import selectors
import socket
import threading
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar, get_args

import msgspec
from msgspec import Raw, Struct

from pharo_server import waiting
from pharo_server.errors import ProtocolError, StliveError, Unreachable
from pharo_server.wire.messages.base import Answer, Event, Interrupt, Request, Subscribe

E = TypeVar("E", bound=Event)

GONE = "The image has quit or was killed. `stlive start`, or any evaluation, restarts it with your changes."
REQUEST_LIMIT = 64 * 1024 * 1024
_PING = b'{"id":0,"request":{"op":"ping"}}\n'
_PING_SECONDS = 2.0
_LOOK_SECONDS = 0.5

Watch = Callable[[], Callable[[float], None]]
"""Called when a ping goes unanswered. Its answer is told how time passes, and raises when it is up."""


class _Refusal(Struct):
    code: str
    message: str
    details: dict[str, object] = {}


class _Tagged(Struct):
    event: str


class _Line(Struct):
    id: int | None = None
    result: Raw = Raw(b"null")
    error: _Refusal | None = None
    event: Raw = Raw()


class Pending(Generic[Answer]):
    """A request that has been sent."""

    def __init__(
        self, client: Client, number: int, request: Request[Answer], on_answer: Callable[[], None] | None
    ) -> None:
        self._client = client
        self._number = number
        self._request = request
        self._done = threading.Event()
        self._answer: Raw | StliveError = Raw()
        self._on_answer = on_answer

    def settle(self, answer: Raw | StliveError) -> None:
        self._answer = answer
        self._done.set()
        if self._on_answer is not None:
            _notify(self._on_answer)

    def interrupt(self) -> None:
        """Suspend the code that the request waits for; `result` then answers where it stopped."""
        self._client.send(Interrupt(self._number))

    def result(self, timeout: float | None = None) -> Answer:
        if not waiting.wait(self._done, timeout):
            raise StliveError("timeout", f"The image did not answer within {timeout:g} seconds.")
        if isinstance(self._answer, StliveError):
            raise self._answer
        answer: Answer = _decode(self._answer, _answer_type(type(self._request)))
        return answer


class Client:
    def __init__(self, port: int, token: str, watch: Watch | None = None) -> None:
        self._watch = watch
        self._socket = socket.socket()
        try:
            self._socket.connect(("127.0.0.1", port))
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._socket.sendall(msgspec.json.encode({"token": token}) + b"\n")
        except (OSError, OverflowError) as error:
            self._socket.close()
            raise Unreachable(f"No image answers on port {port}. Run `stlive start`.") from error
        self._state = threading.Lock()
        self._writing = threading.Lock()
        self._last = 0
        self._pending: dict[int, Pending[Any]] = {}
        self._listeners: dict[str, tuple[type[Event], list[Callable[[Any], None]]]] = {}
        self._on_close: list[Callable[[], None]] = []
        self._failure: StliveError | None = None
        threading.Thread(target=self._read, name="image reader", daemon=True).start()

    def __enter__(self) -> Client:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def is_open(self) -> bool:
        return self._failure is None

    @property
    def failure(self) -> StliveError | None:
        """Why the connection has ended."""
        return self._failure

    def call(self, request: Request[Answer], timeout: float | None = None) -> Answer:
        return self.send(request).result(timeout)

    def send(self, request: Request[Answer], on_answer: Callable[[], None] | None = None) -> Pending[Answer]:
        """`on_answer` runs on the reader thread, after the listeners of all events that came first."""
        with self._state:
            if self._failure is not None:
                raise self._failure
            number = self._last = self._last + 1
            pending = self._pending[number] = Pending(self, number, request, on_answer)
        try:
            line = msgspec.json.encode({"id": number, "request": request})
        except UnicodeEncodeError as error:
            raise StliveError("bad_request", "The text is not valid Unicode. Send it as UTF-8.") from error
        if len(line) > REQUEST_LIMIT:
            del self._pending[number]
            raise StliveError("too_large", "A request may be 64 MiB long at most. Send it in parts.")
        try:
            with self._writing:
                self._socket.sendall(line + b"\n")
        except OSError:
            pass  # The reader fails the request, with the server's reason if it gave one.
        return pending

    def listen(self, kind: type[E], listener: Callable[[E], None]) -> None:
        """Subscribe to an event. `listener` runs on the reader thread: it must not wait for the image."""
        self.expect(kind, listener)
        with self._state:
            events = list(self._listeners)
        self.call(Subscribe(events))

    def expect(self, kind: type[E], listener: Callable[[E], None]) -> None:
        """Like `listen`, for an event that comes without a subscription."""
        with self._state:
            self._listeners.setdefault(str(kind.__struct_config__.tag), (kind, []))[1].append(listener)

    def on_close(self, listener: Callable[[], None]) -> None:
        """Call `listener` once the connection is gone, whichever side ended it."""
        with self._state:
            if self._failure is None:
                self._on_close.append(listener)
                return
        listener()

    def close(self) -> None:
        with self._state:
            self._failure = self._failure or Unreachable("This connection to the image has been closed.")
        try:
            self._socket.shutdown(socket.SHUT_RDWR)
        except OSError:
            return  # The image closed it first.

    def _read(self) -> None:
        failure: StliveError = Unreachable(GONE)
        parts: list[bytes] = []
        try:
            for chunk in self._chunks():
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    self._receive(_decode(b"".join([*parts, end]), _Line))
                    parts.clear()
                parts.append(rest)
        except StliveError as error:
            failure = error
        except OSError:
            pass
        finally:
            self._end(failure)

    def _chunks(self) -> Iterator[bytes]:
        """Pings an image that is quiet, so that one which hangs is noticed whether or not a request waits."""
        with selectors.DefaultSelector() as selector:
            selector.register(self._socket, selectors.EVENT_READ)
            while True:
                if not selector.select(_PING_SECONDS if self._watch else None) and self._watch:
                    check, is_sent = None, self._ping()
                    while not selector.select(_LOOK_SECONDS):
                        is_sent = is_sent or self._ping()
                        check = check or self._watch()
                        check(_LOOK_SECONDS)
                if not (chunk := self._socket.recv(1 << 18)):
                    return
                yield chunk

    def _ping(self) -> bool:
        """Never blocks, though a hung image reads nothing."""
        if not self._writing.acquire(blocking=False):
            return False
        try:
            with selectors.DefaultSelector() as selector:
                selector.register(self._socket, selectors.EVENT_WRITE)
                if not selector.select(0):
                    return False
            self._socket.sendall(_PING)
            return True
        finally:
            self._writing.release()

    def _receive(self, line: _Line) -> None:
        if line.event:
            kind, listeners = self._listeners.get(_decode(line.event, _Tagged).event, (_Tagged, []))
            event = _decode(line.event, kind)
            for listener in listeners:
                _notify(listener, event)
            return
        error = line.error and StliveError(line.error.code, line.error.message, line.error.details)
        if line.id is None:
            raise error or ProtocolError("The image sent an answer to no request.")
        with self._state:
            pending = self._pending.pop(line.id, None)
        if pending is not None:
            pending.settle(error or line.result)

    def _end(self, failure: StliveError) -> None:
        with self._state:
            self._failure = failure
            pending, self._pending = self._pending, {}
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)  # It wakes a thread that is stuck in a send.
        self._socket.close()
        for each in pending.values():
            each.settle(failure)
        for listener in self._on_close:
            _notify(listener)


def _notify(listener: Callable[..., None], *arguments: object) -> None:
    """A listener's fault is the client's own. It must not end the connection, as if the image had quit."""
    try:
        listener(*arguments)
    except Exception:
        import logging

        logging.getLogger(__name__).exception("A listener for the image's events failed")


def _answer_type(request: type) -> Any:
    for each in request.__mro__:
        for base in each.__dict__.get("__orig_bases__", ()):
            if getattr(base, "__origin__", None) is Request:
                return get_args(base)[0]
    raise TypeError(f"{request.__name__} does not say what it answers")


def _decode(data: bytes | Raw, kind: Any) -> Any:
    try:
        try:
            return msgspec.json.decode(data, type=kind)
        except msgspec.ValidationError:
            raise
        except (msgspec.DecodeError, UnicodeError):
            return msgspec.json.decode(_without_lone_surrogates(bytes(data)), type=kind)
    except (ValueError, RecursionError) as error:
        raise ProtocolError(
            f"The image's answer cannot be read ({error}). Stop and start the image to update its server."
        ) from error


def _without_lone_surrogates(data: bytes) -> bytes:
    """A Smalltalk string may hold any code point, and JSON only valid Unicode."""
    import json

    return json.dumps(json.loads(data.decode(errors="replace")), ensure_ascii=False).encode(errors="replace")
