"""One DAP request at a time, for `stlive dap`.

The image holds every thread, frame, reference and breakpoint, so they stay valid from one call to the next.
"""

import time

from pharo_server.process.instance import Instance
from pharo_server.wire.client import Client
from st_dap.adapter import Adapter
from st_dap.debuggee import Debuggee
from st_dap.protocol import Event, Request, Response
from st_dap.settings import Attach


def send(
    instance: Instance, client: Client, command: str, arguments: dict[str, object], wait_seconds: float
) -> tuple[Response, list[Event]]:
    """Answer the response, and the events until what it set going comes to rest or the time is up."""
    messages: list[Response | Event] = []
    adapter = Adapter(messages.append)
    adapter.is_configured = True
    session = arguments.get("session")
    target = Attach(
        session if isinstance(session, str) else None,
        cwd=instance.project.folder,
        just_my_code=arguments.get("justMyCode") is not False,
    )
    debuggee = adapter.connected = Debuggee(adapter, instance, client, target, as_shell=True)
    debuggee.threads.remember_all()
    adapter.handle(Request(1, command, arguments))

    def response() -> Response | None:
        return next((each for each in messages if isinstance(each, Response)), None)

    deadline = time.monotonic() + wait_seconds
    while (response() is None or debuggee.threads.moving) and adapter.work(
        max(deadline - time.monotonic(), 0)
    ):
        if time.monotonic() > deadline:
            break
    adapter.cancel(1)
    while (answer := response()) is None:
        adapter.work()
    for _ in range(100):  # Events that have come already; a thread that still runs may never stop sending.
        if not adapter.work(0):
            break
    return answer, [each for each in messages if isinstance(each, Event)]
