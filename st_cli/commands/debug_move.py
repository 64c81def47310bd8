"""The `debug` commands that set a session going, or end it. Each answer's `mode` says which one it was."""

from typing import Annotated

from pharo_server.wire.messages.debugger import RestartFrame, Resume, Return, Step, StepKind
from pharo_server.wire.messages.runs import Pause, Rerun, Sessions, Terminate
from st_cli.answers import Described, Result, usage_error
from st_cli.catalog import Option, command
from st_cli.outcomes import TIMEOUT_MS, Full, Ran, Timeout, execute
from st_cli.sessions import FrameIndex, SessionId, frame_at, session_id
from st_cli.shell import Shell


class Terminated(Result):
    terminated: list[str]

    def text(self) -> str:
        return f"Terminated {', '.join(self.terminated)}." if self.terminated else "No sessions."


@command("debug step", "debug step last", "debug step dbg-1a2b-3 in")
def step(
    shell: Shell,
    session: SessionId,
    kind: Annotated[StepKind, "over a statement, one send, in to a method, or out to the caller"] = "over",
    *,
    library: Annotated[bool, "stop in library code too"] = False,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
) -> Ran:
    """Take one step."""
    shell.current()
    return execute(shell, Step(session_id(shell, session), kind, not library), timeout, full)


@command("debug resume", "debug resume dbg-1a2b-3", "debug resume last --value 10")
def resume(
    shell: Shell,
    session: SessionId,
    *,
    value: Annotated[
        str | None, "code for the value of the send that failed", Option(metavar="SOURCE")
    ] = None,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
) -> Ran:
    """Go on from where a session stopped.

    The frames on its stack keep the code that they started with, so this never tests a fix. Use rerun.
    """
    shell.current()
    return execute(shell, Resume(session_id(shell, session), value), timeout, full, value)


@command("debug restart", "debug restart dbg-1a2b-3 --frame 3")
def restart(
    shell: Shell,
    session: SessionId,
    *,
    frame: FrameIndex = None,
    pause: Annotated[bool, "stop at its first statement"] = False,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
) -> Ran:
    """Start one frame again on its current method, and go on.

    What the code has done to objects so far stays done.
    """
    shell.current()
    return execute(shell, RestartFrame(frame_at(shell, session, frame).ref, pause), timeout, full)


@command("debug return", "debug return dbg-1a2b-3 --frame 3 42")
def return_(
    shell: Shell,
    session: SessionId,
    value: Annotated[str, "code for the value, evaluated in the frame", Option(stdin=True)],
    *,
    frame: FrameIndex = None,
    pause: Annotated[bool, "stop in the caller"] = False,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
) -> Ran:
    """Make a frame return a value, and go on."""
    shell.current()
    return execute(shell, Return(frame_at(shell, session, frame).ref, value, pause), timeout, full, value)


@command("debug rerun", "debug rerun dbg-1a2b-3")
def rerun(shell: Shell, session: SessionId, *, timeout: Timeout = TIMEOUT_MS, full: Full = False) -> Ran:
    """End a session, and run its expression or test again from scratch on the current code.

    Works on an ended session too. Only this can answer fix_verified.
    """
    shell.current()
    old = session_id(shell, session)
    try:
        ran = execute(shell, Rerun(old), timeout, full)
    except Described as failure:
        failure.details["ended_session"] = old
        failure.text = f"Ended {old}, and ran again.\n{failure.text}"
        raise
    ran.ended_session = old
    return ran


@command("debug pause", "debug pause dbg-1a2b-3")
def pause(shell: Shell, session: SessionId) -> Ran:
    """Suspend a running session wherever it is."""
    return execute(shell, Pause(session_id(shell, session)), TIMEOUT_MS, False)


@command("debug terminate", "debug terminate dbg-1a2b-3", "debug terminate --all")
def terminate(
    shell: Shell,
    session: Annotated[str | None, "a session such as dbg-1a2b-3, or last for the newest"] = None,
    *,
    all_: Annotated[bool, "every suspended session of the shell; an editor's are left"] = False,
) -> Terminated:
    """End a session. Its unwind blocks run, and it can still be rerun."""
    if (session is None) != all_:
        raise usage_error("Name one session, or give --all.")
    client = shell.running()
    if session is not None:
        ids = [session_id(shell, session)]
    else:
        ids = [
            each.id for each in client.call(Sessions()) if each.owner == "shell" and each.state == "suspended"
        ]
    for each in ids:
        client.call(Terminate(each))
    return Terminated(ids)
