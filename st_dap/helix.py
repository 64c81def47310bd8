"""What Helix needs to hear differently from other clients."""

import time
from collections.abc import Callable

import msgspec

from st_dap.encoding import ACKNOWLEDGEMENTS
from st_dap.protocol import ContinuedEvent, Dap, Event, Response, ThreadEvent

CLIENT_ID = "hx"
_MOVES = {"continue", "next", "stepIn", "stepOut"}
_SECONDS_TO_NOTE_A_MOVE = 0.1


class _StopOfNoThread(Dap):
    reason: str


def send(message: Response | Event, write: Callable[[bytes], None]) -> None:
    match message:
        # Helix selects the thread of each `thread` event, and shows a stop only while it has none selected.
        case Event(body=ThreadEvent(reason="started")):
            return
        case Event(body=ThreadEvent(thread_id=thread)):
            message = Event(message.seq, "continued", ContinuedEvent(thread, all_threads_continued=False))
        # In 25.07 its keys reach no adapter, and it shows no frame, until it has once heard of a stop.
        case Event(event="initialized"):
            write(msgspec.json.encode(Event(message.seq, "stopped", _StopOfNoThread("initialize"))))
    fields = msgspec.to_builtins(message)
    if isinstance(message, Response) and message.success and message.command in ACKNOWLEDGEMENTS:
        del fields["body"]  # It takes even an empty one for an error.
    write(msgspec.json.encode(fields))
    if isinstance(message, Response) and message.command in _MOVES:
        # It handles responses and events in separate tasks, and would forget a stop that overtook this
        # response. Nothing tells us when it has caught up.
        time.sleep(_SECONDS_TO_NOTE_A_MOVE)
