"""`st-dap`: serves DAP on standard streams, or on a loopback port."""

import argparse
import contextlib
import os
import secrets
import socket
import sys
import threading
from functools import partial
from typing import BinaryIO

import msgspec

from pharo_server import waiting
from st_dap import helix
from st_dap.adapter import Adapter
from st_dap.dispatcher import receive
from st_dap.encoding import encode
from st_dap.framing import FramingError, frame, read_message
from st_dap.protocol import Event, OutputEvent, Request, Response


def converse(source: BinaryIO, sink: BinaryIO, token: str | None = None) -> None:
    def write(body: bytes) -> None:
        try:
            sink.write(frame(body))
            sink.flush()
        except OSError:
            adapter.lane.stop()

    def send(message: Response | Event) -> None:
        if adapter.traits.client_id == helix.CLIENT_ID:
            helix.send(message, write)
        else:
            write(encode(message))

    def complain(text: str) -> None:
        complaint = OutputEvent("stderr", f"st-dap: {text}\n")
        adapter.lane.post(partial(adapter.conversation.emit, "output", complaint))

    def read() -> None:
        try:
            while (body := read_message(source)) is not None:
                try:
                    request = msgspec.json.decode(body, type=Request)
                except (ValueError, RecursionError) as error:
                    complain(f"ignored a message that is no DAP request: {error}")
                else:
                    receive(adapter, request)
        except FramingError as error:
            complain(f"{error}; closing the connection")
        except (OSError, ValueError):
            pass  # The connection was closed under the reader.
        finally:
            adapter.lane.post(adapter.lane.stop)

    adapter = Adapter(send, token)
    threading.Thread(target=read, name="request reader", daemon=True).start()
    adapter.serve()


def _serve_connection(connection: socket.socket, token: str) -> None:
    with connection, contextlib.suppress(OSError), connection.makefile("wb") as sink:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        converse(connection.makefile("rb"), sink, token)
        connection.shutdown(socket.SHUT_RDWR)


def _serve_port(port: int) -> int:
    """Any local user or web page can reach the port, so `launch` and `attach` must show a token."""
    given = os.environ.pop("STLIVE_DAP_TOKEN", None)
    token = given or secrets.token_hex(24)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        print(f"st-dap: cannot listen on port {port}: {error}", file=sys.stderr)
        return 1
    greeting = {"port": listener.getsockname()[1]} | ({} if given else {"token": token})
    print(msgspec.json.encode(greeting).decode(), flush=True)
    listener.settimeout(waiting.SLICE_SECONDS)  # On Windows, Ctrl-C does not end an `accept`.
    with listener, contextlib.suppress(KeyboardInterrupt):
        while True:
            with contextlib.suppress(TimeoutError):
                connection = listener.accept()[0]
                threading.Thread(target=_serve_connection, args=(connection, token), daemon=True).start()
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="st-dap", description="The debug adapter for Pharo projects in Tonel."
    )
    parser.add_argument(
        "--port",
        type=int,
        help="serve this loopback port (0 takes a free one), not standard input and output; prints the "
        "port and the token that launch and attach must give, unless STLIVE_DAP_TOKEN sets it",
    )
    port = parser.parse_args().port
    if port is not None:
        return _serve_port(port)
    # A stream of its own: at exit, Python waits for the lock of `sys.stdin`, which the reader holds.
    source = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    sink, sys.stdout = sys.stdout.buffer, sys.stderr
    converse(source, sink)
    return 0
