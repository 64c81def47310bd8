"""Threads and their stacks."""

from typing import Literal

from msgspec.structs import asdict

from st_dap.adapter import Adapter
from st_dap.ids import number_of
from st_dap.places import Places
from st_dap.protocol import Count, Dap, Empty, InvalidatedEvent, OfThread, Place, Thread
from st_dap.routing import Turn, handles
from st_ops.data import Frame
from st_ops.debugging import sessions

MOST_FRAMES = 1000


class ThreadsBody(Dap):
    threads: list[Thread]


class StackTrace(OfThread):
    start_frame: Count = 0
    levels: Count = 0


class StackFrame(Place):
    id: int
    name: str
    presentation_hint: str


class StackTraceBody(Dap):
    stack_frames: list[StackFrame]
    total_frames: int


class Invalidate(Dap):
    area: Literal["stacks", "variables"]


@handles("threads", Empty, Turn.MAY_OVERTAKE)
def threads(adapter: Adapter, _: Empty) -> Dap:
    return ThreadsBody(adapter.connected.threads.all() if adapter.connected else [])


@handles("stackTrace", StackTrace)
def stack_trace(adapter: Adapter, page: StackTrace) -> Dap:
    debuggee = adapter.debuggee
    limit = min(page.levels or MOST_FRAMES, MOST_FRAMES)
    session = debuggee.session(page.thread_id)
    just_my_code = debuggee.target.just_my_code
    found = sessions.frames(debuggee.image, session, page.start_frame, limit, just_my_code=just_my_code)
    frames = [_frame(debuggee.places, each) for each in found.frames]
    if frames and page.start_frame == 0 and just_my_code:
        frames[0].presentation_hint = "normal"  # A client would skip past it, though the user stopped here.
    # The stack is never walked to its end. DAP allows a total that grows as the client pages.
    return StackTraceBody(frames, page.start_frame + len(frames) + (limit if found.more else 0))


@handles("pharo/invalidate", Invalidate)
def invalidate(adapter: Adapter, request: Invalidate) -> Dap:
    """For what only the editor knows of: it has saved a script, or has evaluated in a frame."""
    if request.area == "stacks":
        adapter.debuggee.invalidate_stacks()
    else:
        adapter.conversation.emit("invalidated", InvalidatedEvent(["variables"]))
    return Empty()


def _frame(places: Places, frame: Frame) -> StackFrame:
    place = places.of(frame.code, frame.start, frame.stop)
    hint = "normal" if frame.origin == "application" else "subtle"
    # The image knows no newer version of a script; it is stale when its file no longer holds it.
    is_old_script = frame.code.script and place.source and place.source.origin
    name = f"{frame.label} (stale)" if is_old_script or frame.stale else frame.label
    name += "" if frame.moment is None else " (past)"
    return StackFrame(number_of(frame.ref), name, hint, **asdict(place))
