"""One HTTP exchange, in a thread of its own, so that only the calling process waits for it."""

import selectors
import socket
import threading

from st_embedded.objects import Obj, String, Value
from st_embedded.primitives.registry import primitive
from st_embedded.scheduler import SCHEDULER

_MAX_BYTES = 64 << 20


@primitive("Http.start")
def start(_: Value, request: list[Value], done: Obj) -> list[Value]:
    """Answers an Array that holds the outcome once `done` is signalled."""
    method, url, headers, body, seconds = request
    fields = {name.text: value.text for name, value in headers}
    data = None if body is None else body.text.encode(errors="replace")
    arguments = (method.text, url.text, fields, data, float(seconds))
    outcome: list[Value] = [None]
    ours, theirs = socket.socketpair()

    def work() -> None:
        with theirs:  # Closing it is what wakes the scheduler.
            outcome[0] = _exchange(*arguments)

    SCHEDULER.signal_when_ready(ours, selectors.EVENT_READ, done)
    threading.Thread(target=work, daemon=True).start()
    return outcome


def _exchange(method: str, url: str, headers: dict[str, str], data: bytes | None, seconds: float) -> Value:
    """Status, headers and body; or a String that says why there is no response."""
    import http.client
    import ssl
    import urllib.parse
    import urllib.request

    import truststore

    # Without the usual handlers: a redirect would take the credentials along, and a file: URL is not HTTP.
    opener = urllib.request.OpenerDirector()
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trust.set_default_verify_paths()  # SSL_CERT_FILE counts beside the system's certificates.
    opener.add_handler(urllib.request.HTTPHandler())
    opener.add_handler(urllib.request.HTTPSHandler(context=trust))
    opener.add_handler(urllib.request.UnknownHandler())
    try:
        if urllib.parse.urlsplit(url).hostname not in ("localhost", "127.0.0.1", "::1"):
            opener.add_handler(urllib.request.ProxyHandler())
        with opener.open(
            urllib.request.Request(url, data, headers, method=method), timeout=seconds
        ) as response:
            body = response.read(_MAX_BYTES + 1)
    except (OSError, http.client.HTTPException) as error:
        return String(str(getattr(error, "reason", error)) or type(error).__name__)
    except ValueError:  # Its message may quote a header, which may be a secret.
        return String("The URL or a header is malformed")
    if len(body) > _MAX_BYTES:
        return String("The response is larger than 64 MiB")
    fields = [[String(name.lower()), String(value)] for name, value in response.getheaders()]
    return [response.status, fields, String(body.decode(errors="replace"))]
