"""Naming a session and one of its frames."""

from typing import Annotated

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.debugger import Frames
from pharo_server.wire.messages.runs import Frame, Session, Sessions
from st_cli.outcomes import cause_of, headline
from st_cli.shell import Shell
from st_cli.wording import cut

SessionId = Annotated[str, "a session such as dbg-1a2b-3, or last for the newest"]
FrameIndex = Annotated[int | None, "a frame's index (default: the application's first)"]


class SessionInfo(Struct, omit_defaults=True):
    id: str
    state: str
    name: str
    reason: str | None = None
    type: str | None = None
    message: str | None = None

    def row(self) -> tuple[str | None, ...]:
        why = self.message and cut(" ".join(self.message.split()), 70)
        return self.id, self.state, self.name, headline(self.type, why) if self.type else self.reason


def session_info(session: Session, full: bool = False) -> SessionInfo:
    info = SessionInfo(session.id, session.state, session.name)
    if session.stop is not None:
        _, kind, message = cause_of(session.stop, full)
        info.reason, info.type, info.message = session.stop.reason, kind or None, message or None
    return info


def session_id(shell: Shell, given: str) -> str:
    """`last` is the newest suspended session, or else the newest of all."""
    if given != "last":
        return given
    known = shell.running().call(Sessions(ended=True))
    if not known:
        raise StliveError("not_found", "There is no session. One is made when code fails or stops.")
    return max(reversed(known), key=lambda each: each.state == "suspended").id


def frame_at(shell: Shell, session: str, index: int | None) -> Frame:
    request = Frames(session_id(shell, session), index or 0, 1, just_my_code=index is None)
    frames = shell.running().call(request).frames
    if not frames:
        raise StliveError(
            "not_found", f"{session} has no frame {index}. `stlive debug frames {session}` lists them."
        )
    return frames[0]
