"""Looking at sessions and their frames. Nothing here loads or moves anything."""

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages import debugger
from pharo_server.wire.messages.debugger import FramesPage, ScopeRefs, SendsAhead, StaleFrame
from pharo_server.wire.messages.runs import DescribeSession, Frame, Session, Sessions
from st_ops.image import Image
from st_ops.running.events import SHELL
from st_ops.running.stops import FrameInfo, frame_info
from st_ops.text import cut, with_line_feeds

_SEARCH_DEPTH = 1000


class Stack(Struct):
    frames: list[FrameInfo]
    next_offset: int | None


class Excerpt(Struct):
    """The part of a frame's method around its line. It begins at `first_line` of its file."""

    frame: FrameInfo
    first_line: int
    source: str


def list_sessions(image: Image, *, ended: bool = False, forked: bool = False) -> list[Session]:
    """Oldest first. `forked` adds the running processes that a run has forked."""
    return image.call(Sessions(ended, forked))


def unclaimed(image: Image) -> list[Session]:
    """The suspended sessions that no debugger owns: a shell's, a playground's or a stray process's."""
    return [each for each in list_sessions(image) if each.state == "suspended" and each.owner == SHELL]


def describe(image: Image, session: str) -> Session:
    return image.call(DescribeSession(session))


def newest(image: Image) -> str:
    """The newest suspended session, or else the newest of all."""
    known = list_sessions(image, ended=True)
    if not known:
        raise StliveError("not_found", "There is no session. One is made when code fails or stops.")
    return max(reversed(known), key=lambda each: each.state == "suspended").id


def frames(image: Image, session: str, offset: int, limit: int, *, just_my_code: bool = False) -> FramesPage:
    """With `just_my_code`, `offset` counts from the first frame of the user's under a failure or pause."""
    return image.call(debugger.Frames(session, offset, limit, just_my_code))


def stack(image: Image, session: str, offset: int, limit: int, *, only_application: bool = False) -> Stack:
    page = frames(image, session, offset, _SEARCH_DEPTH if only_application else limit)
    found = [each for each in page.frames if each.origin == "application" or not only_application]
    after = found[limit].index if len(found) > limit else offset + len(page.frames) if page.more else None
    return Stack([frame_info(image, each) for each in found[:limit]], after)


def frame_at(image: Image, session: str, index: int | None) -> Frame | None:
    """Without an `index`, the frame that the user is to see first."""
    return next(iter(frames(image, session, index or 0, 1, just_my_code=index is None).frames), None)


def frame_numbered(image: Image, number: int) -> str:
    """The reference of the frame that a debugger's client knows by this number."""
    return f"obj-{image.info.epoch}-{number}"


def excerpt(image: Image, frame: Frame, context: int) -> Excerpt:
    info = frame_info(image, frame)
    source = with_line_feeds(frame.code.source).split("\n")
    current = with_line_feeds(frame.code.source[: max(frame.start - 1, 0)]).count("\n")
    first = max(current - context, 0)
    shown = "\n".join(cut(each, 200) for each in source[first : current + context + 1])
    return Excerpt(info, info.line - (current - first), shown)


def scopes(image: Image, frame: str) -> ScopeRefs:
    """References whose parts are the frame's variables, and `self` with its slots."""
    return image.call(debugger.Scopes(frame))


def stale_frames(image: Image) -> list[StaleFrame]:
    """Those of all sessions that run code which has been replaced."""
    return image.call(debugger.StaleFrames())


def sends_ahead(image: Image, frame: str) -> SendsAhead:
    """The sends of the frame's statement that a step can enter."""
    return image.call(debugger.StepTargets(frame))
