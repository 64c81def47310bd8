"""One DAP request at a time, for `stlive dap`.

The image holds every thread, frame, reference and breakpoint, so they stay valid from one call to the next.
"""

import time

from st_dap.adapter import Adapter
from st_dap.dispatcher import handle
from st_dap.protocol import Event, Request, Response
from st_dap.settings import Attach
from st_ops.image import Image

_MOST_LATE_EVENTS = 100


def send(
    image: Image, command: str, arguments: dict[str, object], wait_seconds: float
) -> tuple[Response, list[Event]]:
    """Answer the response, and the events until what it set going comes to rest or the time is up.

    `image` is prepared, and stays the caller's to close.
    """
    messages: list[Response | Event] = []
    adapter = Adapter(messages.append)
    adapter.is_configured = True
    session = arguments.get("session")
    target = Attach(
        session if isinstance(session, str) else None,
        cwd=image.project.folder,
        just_my_code=arguments.get("justMyCode") is not False,
    )
    debuggee = adapter.connected = adapter.new_debuggee(image, target, as_shell=True)
    debuggee.threads.remember_all()
    adapter.breakpoints.connect(image, debuggee.places, are_ignored=False)
    handle(adapter, Request(1, command, arguments))

    def response() -> Response | None:
        return next((each for each in messages if isinstance(each, Response)), None)

    deadline = time.monotonic() + wait_seconds
    while (response() is None or debuggee.runs.is_moving) and (left := deadline - time.monotonic()) > 0:
        adapter.lane.work(left)
    adapter.open_requests.cancel(1)
    if debuggee.runs.is_testing:  # Unlike a thread, they cannot be left for the next call.
        debuggee.runs.terminate()
    while (answer := response()) is None or debuggee.runs.is_testing:
        adapter.lane.work()
    for _ in range(_MOST_LATE_EVENTS):  # A thread that still runs may never stop sending.
        if not adapter.lane.work(0):
            break
    return answer, [each for each in messages if isinstance(each, Event)]
