"""Naming a session and one of its frames."""

from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.shell import Shell
from st_ops.data import Frame
from st_ops.debugging import sessions

SessionId = Annotated[str, "a session such as dbg-1a2b-3, or last for the newest"]
FrameIndex = Annotated[int | None, "a frame's index (default: the application's first)"]


def session_id(shell: Shell, given: str) -> str:
    return sessions.newest(shell.image) if given == "last" else given


def frame_at(shell: Shell, session: str, index: int | None) -> Frame:
    found = sessions.frame_at(shell.image, session_id(shell, session), index)
    if found is None:
        message = f"{session} has no frame {index}. `stlive debug frames {session}` lists them."
        raise StliveError("not_found", message)
    return found
