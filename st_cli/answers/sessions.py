"""A session in a list."""

from msgspec import Struct

from st_ops.data import Session
from st_ops.running.stops import cause_of, headline
from st_ops.text import cut


class SessionInfo(Struct, omit_defaults=True):
    id: str
    state: str
    name: str
    reason: str | None = None
    type: str | None = None
    message: str | None = None
    recorded: bool = False
    moment: int | None = None

    def row(self) -> tuple[str | None, ...]:
        why = self.message and cut(" ".join(self.message.split()), 70)
        reason = self.reason if self.moment is None else f"in the past, @{self.moment}"
        return self.id, self.state, self.name, headline(self.type, why) if self.type else reason


def session_info(session: Session, full: bool = False) -> SessionInfo:
    info = SessionInfo(session.id, session.state, session.name, recorded=session.recorded)
    if session.stop is not None:
        info.moment = session.stop.moment
        cause = cause_of(session.stop, full=full)
        info.reason, info.type, info.message = session.stop.reason, cause.type or None, cause.message or None
    return info
