"""TCP on the loopback interface. Nothing here blocks: Socket waits on a semaphore and tries again.

A failure answers a String with its cause, and nil means "not yet".
"""

import selectors
import socket

from st_embedded.objects import Behavior, Obj, String, Value, class_named
from st_embedded.primitives.registry import primitive
from st_embedded.scheduler import SCHEDULER

_LOOPBACK = "127.0.0.1"


class Handle(socket.socket):
    """To Smalltalk, a plain Object."""

    @property
    def cls(self) -> Behavior:
        return class_named("Object")


def _prepared(plain: socket.socket) -> Handle:
    handle = Handle(fileno=plain.detach())
    handle.setblocking(False)
    handle.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return handle


def _cause(error: OSError) -> String:
    return String(error.strerror or str(error))


@primitive("Socket.listen")
def listen(_: Value, port: int, backlog: int) -> Value:
    try:
        return _prepared(socket.create_server((_LOOPBACK, port), backlog=backlog))
    except OSError as error:
        return _cause(error)


@primitive("Socket.connect")
def connect(_: Value, port: int) -> Value:
    try:
        return _prepared(socket.create_connection((_LOOPBACK, port), timeout=1))
    except OSError as error:
        return _cause(error)


@primitive("Socket.port")
def local_port(_: Value, handle: socket.socket) -> Value:
    return handle.getsockname()[1]


@primitive("Socket.accept")
def accept(_: Value, handle: socket.socket) -> Value:
    try:
        return _prepared(handle.accept()[0])
    except (BlockingIOError, ConnectionAbortedError):
        return None
    except OSError as error:
        return _cause(error)


@primitive("Socket.receive")
def receive(_: Value, handle: socket.socket, buffer: bytearray) -> Value:
    """Appends to the buffer, and answers how many bytes came: none at the end of the stream."""
    try:
        data = handle.recv(1 << 18)
    except BlockingIOError:
        return None
    except OSError:
        return 0
    buffer.extend(data)
    return len(data)


@primitive("Socket.takeLine")
def take_line(_: Value, buffer: bytearray) -> Value:
    end = buffer.find(b"\n")
    if end < 0:
        return None
    line = buffer[:end].decode(errors="replace")
    del buffer[: end + 1]
    return String(line)


@primitive("Socket.encode")
def encode(_: Value, data: Value) -> bytearray:
    return bytearray(data.text.encode(errors="replace") if isinstance(data, String) else data)


@primitive("Socket.send")
def send(_: Value, handle: socket.socket, buffer: bytearray) -> Value:
    """Takes from the buffer what could be sent, and answers whether that was all."""
    try:
        del buffer[: handle.send(buffer)]
    except BlockingIOError:
        pass
    except OSError as error:
        return _cause(error)
    return not buffer


@primitive("Socket.signalWhenReady")
def signal_when_ready(receiver: Value, handle: socket.socket, semaphore: Obj, is_writing: bool) -> Value:
    SCHEDULER.signal_when_ready(
        handle, selectors.EVENT_WRITE if is_writing else selectors.EVENT_READ, semaphore
    )
    return receiver


@primitive("Socket.close")
def close(receiver: Value, handle: socket.socket) -> Value:
    SCHEDULER.forget(handle)
    handle.close()
    return receiver
