"""Setting a suspended session going, or ending it.

Each move brings the image up to the files first, so that code which it enters is the code that was just
saved.
"""

from pathlib import Path

from pharo_server.errors import StliveError
from pharo_server.wire.messages.debugger import RestartFrame, Resume, Return, RunTo, Step, StepKind
from pharo_server.wire.messages.past import GoTo
from pharo_server.wire.messages.runs import Pause, Rerun, Terminate
from st_ops.debugging.sessions import frame_at, unclaimed
from st_ops.image import Image
from st_ops.running.execution import Ran, RunOptions, execute
from st_ops.running.stops import frame_info

__all__ = [
    "StepKind",
    "go_to",
    "pause",
    "rerun",
    "restart_frame",
    "resume",
    "return_value",
    "reverse",
    "run_to",
    "step",
    "terminate",
    "terminate_all",
]


def step(
    image: Image,
    session: str,
    kind: StepKind,
    options: RunOptions,
    *,
    just_my_code: bool,
    target: int | None = None,
) -> Ran:
    """`target` is one of `sends_ahead`."""
    image.connect()
    # Steps come in quick succession, and one that is not waited for gives no verdict.
    report = image.prepare() if options.wait else image.load_saves()
    return execute(image, Step(session, kind, just_my_code, target), options, report)


def resume(image: Image, session: str, options: RunOptions, *, value: str | None = None) -> Ran:
    """`value` is code for what the failed send is to answer."""
    return execute(image, Resume(session, value), options, image.prepare_running(), value)


def reverse(image: Image, session: str, options: RunOptions) -> Ran:
    """Go back in a recorded session to the previous breakpoint, or else to the start."""
    return execute(image, GoTo(session, previous_breakpoint=True), options, image.prepare_running())


def go_to(image: Image, session: str, moment: int | None, options: RunOptions) -> Ran:
    """Show a recorded session as it was at a moment or, with None, as it is."""
    return execute(image, GoTo(session, moment), options, image.prepare_running())


def run_to(image: Image, session: str, path: str | None, line: int, options: RunOptions) -> Ran:
    """Go on until the session comes to the statement on a line. Without a `path` it is the frame's file."""
    from st_ops.debugging.statements import SourceFile, read_text

    report = image.prepare_running()
    if path is None:
        frame = frame_at(image, session, None)
        if frame is None:
            raise StliveError("not_found", f"{session} has no frame with a file. Give FILE:LINE.")
        path = frame_info(image, frame).path
    snippet = image.locator.code_at(path)
    script = snippet.script if snippet and snippet.script is not None else str(Path(path).resolve())
    statement = SourceFile(read_text(Path(path)), script).at(line - 1, None)
    return execute(image, RunTo(session, statement.spec), options, report)


def restart_frame(image: Image, frame: str, options: RunOptions, *, pause: bool) -> Ran:
    return execute(image, RestartFrame(frame, pause), options, image.prepare_running())


def return_value(image: Image, frame: str, value: str, options: RunOptions, *, pause: bool) -> Ran:
    """`value` is code, evaluated in the frame."""
    return execute(image, Return(frame, value, pause), options, image.prepare_running(), value)


def rerun(image: Image, session: str, options: RunOptions) -> Ran:
    """End the session's run, and do its operation again from scratch. Only this can verify a fix."""
    return execute(image, Rerun(session), options, image.prepare_running())


def pause(image: Image, session: str, options: RunOptions) -> Ran:
    return execute(image, Pause(session), options, image.report)


def terminate(image: Image, session: str, *, whole_run: bool = False) -> None:
    image.call(Terminate(session, whole_run))


def terminate_all(image: Image) -> list[str]:
    """The shell's suspended sessions. A debugger's are left."""
    ids = [each.id for each in unclaimed(image)]
    for each in ids:
        terminate(image, each)
    return ids
