"""The `debug` commands that set a session going, or end it. Each answer's `mode` says which one it was."""

from typing import Annotated

from st_cli.answers.envelope import Described, Result, usage_error
from st_cli.answers.runs import (
    TIMEOUT_MS,
    Accept,
    Full,
    Record,
    Rested,
    Timeout,
    answer_of,
    options_for,
)
from st_cli.inputs.sessions import FrameIndex, SessionId, frame_at, session_id
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.debugging import moves
from st_ops.debugging.moves import StepKind


class Terminated(Result):
    terminated: list[str]

    def text(self) -> str:
        return f"Terminated {', '.join(self.terminated)}." if self.terminated else "No sessions."


@command(
    "debug step",
    "debug step last",
    "debug step last past",
    "debug step dbg-1a2b-3 in",
    "debug step last back",
)
def step(
    shell: Shell,
    session: SessionId,
    kind: Annotated[
        StepKind,
        "over a statement, past it and its blocks, one send, in to a method, or out to the caller;"
        " if recorded, back over a statement or back-in to the call before",
    ] = "over",
    *,
    library: Annotated[bool, "stop in library code too"] = False,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
    accept: Accept = None,
) -> Rested:
    """Take one step."""
    ran = moves.step(
        shell.image,
        session_id(shell, session),
        kind,
        options_for(timeout, full, accept),
        just_my_code=not library,
    )
    return answer_of(shell.image, ran, full)


@command(
    "debug resume",
    "debug resume dbg-1a2b-3",
    "debug resume last --to src/Demo/Cart.class.st:23",
    "debug resume last --value 10",
)
def resume(
    shell: Shell,
    session: SessionId,
    *,
    value: Annotated[
        str | None, "code for the value of the send that failed", Option(metavar="SOURCE")
    ] = None,
    to: Annotated[
        str | None, "stop at FILE:LINE, or at a LINE of the frame's own file", Option(metavar="PLACE")
    ] = None,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
    accept: Accept = None,
) -> Rested:
    """Go on from where a session stopped, to its end or to a line.

    The frames on its stack keep the code that they started with, so this never tests a fix. Use rerun.
    """
    options = options_for(timeout, full, accept)
    if to is None:
        ran = moves.resume(shell.image, session_id(shell, session), options, value=value)
        return answer_of(shell.image, ran, full)
    if value is not None:
        raise usage_error("Give --value or --to, not both.")
    name, _, line = to.rpartition(":")
    if not (line.isascii() and line.isdigit()):
        raise usage_error(f"{to!r} is not a place. Write FILE:LINE, or a line of the frame's own file.")
    path = shell.path(name) if name else None
    ran = moves.run_to(shell.image, session_id(shell, session), path, int(line), options)
    return answer_of(shell.image, ran, full)


@command("debug restart", "debug restart dbg-1a2b-3 --frame 3")
def restart(
    shell: Shell,
    session: SessionId,
    *,
    frame: FrameIndex = None,
    pause: Annotated[bool, "stop at its first statement"] = False,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
    accept: Accept = None,
) -> Rested:
    """Start one frame again on its current method, and go on.

    What the code has done to objects so far stays done.
    """
    ran = moves.restart_frame(
        shell.image, frame_at(shell, session, frame).ref, options_for(timeout, full, accept), pause=pause
    )
    return answer_of(shell.image, ran, full)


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
    accept: Accept = None,
) -> Rested:
    """Make a frame return a value, and go on."""
    ran = moves.return_value(
        shell.image,
        frame_at(shell, session, frame).ref,
        value,
        options_for(timeout, full, accept),
        pause=pause,
    )
    return answer_of(shell.image, ran, full)


@command("debug rerun", "debug rerun dbg-1a2b-3", "debug rerun last --record")
def rerun(
    shell: Shell,
    session: SessionId,
    *,
    record: Record = False,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
    accept: Accept = None,
) -> Rested:
    """End a session, and run its expression or test again from scratch on the current code.

    Works on an ended session too. Only this can answer fix_verified.
    """
    old = session_id(shell, session)
    ran = moves.rerun(shell.image, old, options_for(timeout, full, accept, record=record))
    try:
        answer = answer_of(shell.image, ran, full)
    except Described as failure:
        failure.details["ended_session"] = old
        failure.text = f"Ended {old}, and ran again.\n{failure.text}"
        raise
    answer.ended_session = old
    return answer


@command("debug pause", "debug pause dbg-1a2b-3")
def pause(shell: Shell, session: SessionId) -> Rested:
    """Suspend a running session wherever it is."""
    ran = moves.pause(shell.image, session_id(shell, session), options_for(TIMEOUT_MS, full=False))
    return answer_of(shell.image, ran, full=False)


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
    if session is None:
        return Terminated(moves.terminate_all(shell.image))
    wanted = session_id(shell, session)
    moves.terminate(shell.image, wanted)
    return Terminated([wanted])
