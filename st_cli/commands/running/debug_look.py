"""The `debug` commands that look at sessions and leave them where they are."""

from typing import Annotated

from st_cli.answers.envelope import Result
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.runs import (
    TIMEOUT_MS,
    Full,
    Rested,
    Timeout,
    answer_of,
    frame_row,
    frame_text,
    options_for,
    past_text,
    value_text,
)
from st_cli.answers.sessions import SessionInfo, session_info
from st_cli.answers.text import lines, more, table
from st_cli.answers.variables import PART_PRINT_LIMIT, Named, all_named, listing
from st_cli.inputs.sessions import FrameIndex, SessionId, frame_at, session_id
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops import objects
from st_ops.data import Frame, Value
from st_ops.debugging import sessions
from st_ops.running import evaluation
from st_ops.running.stops import FrameInfo, headline
from st_ops.testing.inequality import Difference, inequality_at, lines_of


class SessionList(Result):
    sessions: list[SessionInfo]
    total: int
    next_offset: int | None = None

    def text(self) -> str:
        rows = [each.row() for each in self.sessions]
        return lines(table(rows), more(self.next_offset, self.total)) or "No sessions."


class Stack(Result):
    frames: list[FrameInfo]
    next_offset: int | None = None

    def text(self) -> str:
        return lines(table(map(frame_row, self.frames)), more(self.next_offset)) or "No frames."


class FrameView(Result):
    """`source` is the part of the method around the frame's line, and begins at `first_line` of its file."""

    frame: FrameInfo
    first_line: int
    source: str
    locals: list[Named]
    receiver: Value

    def text(self) -> str:
        source = [
            f"{'>' if number == self.frame.line else ' '} {number:4}  {line.expandtabs(4)}".rstrip()
            for number, line in enumerate(self.source.split("\n"), self.first_line)
        ]
        variables = [Named("self", "", self.receiver.print, ref=self.receiver.ref), *self.locals]
        return lines(frame_text(self.frame), *source, listing(variables))


class Inspection(Result):
    session: SessionInfo
    frames: list[FrameInfo]
    focus: FrameView
    next_offset: int | None = None
    expected: str | None = None
    actual: str | None = None
    differences: list[Difference] = []

    def text(self) -> str:
        about = self.session
        why = (
            headline(about.type, about.message)
            if about.type
            else lines(f"stopped ({about.reason}){past_text(about.moment)}", about.message)
        )
        why = lines(why, *(f"  {each}" for each in lines_of(self.expected, self.actual, self.differences)))
        stack = Stack(self.frames, self.next_offset).text()
        return f"{about.id}  {about.name}\n{why}\n\n{stack}\n\n{self.focus.text()}"


class Locals(Result):
    frame: int
    label: str
    locals: list[Named]
    moment: int | None = None

    def text(self) -> str:
        heading = f"#{self.frame}  {self.label}{past_text(self.moment)}"
        return lines(heading, listing(self.locals) or "  no arguments or temporaries")


class Receiver(Result):
    frame: int
    value: Value
    slots: list[Named]
    moment: int | None = None

    def text(self) -> str:
        heading = f"{self.value.class_name}: {value_text(self.value)}{past_text(self.moment)}"
        return lines(heading, listing(self.slots))


@command("debug list", "debug list --text")
def list_sessions(
    shell: Shell,
    *,
    ended: Annotated[bool, "also those that have ended and can be rerun"] = False,
    offset: Offset = 0,
    limit: Limit = 20,
) -> SessionList:
    """List the suspended and running sessions, newest first."""
    found = sessions.list_sessions(shell.image, ended=ended)[::-1]
    shown = [session_info(each) for each in found[offset : offset + limit]]
    return SessionList(shown, len(found), next_offset(offset, len(shown), len(found)))


@command("debug inspect", "debug inspect last --text")
def inspect(shell: Shell, session: SessionId, *, full: Full = False) -> Inspection:
    """Show why a session stopped, the top of its stack, and the application's first frame in detail."""
    wanted = session_id(shell, session)
    focus = frame_at(shell, wanted, None)
    about = sessions.describe(shell.image, wanted)
    stack = frames(shell, wanted, offset=max(focus.index - 2, 0), limit=6)
    answer = Inspection(session_info(about, full), stack.frames, _view(shell, focus, 3), stack.next_offset)
    if found := inequality_at(shell.image, about):
        answer.expected, answer.actual, answer.differences = found.expected, found.actual, found.differences
    return answer


@command("debug frames", "debug frames dbg-1a2b-3 --limit 4", "debug frames last --own --text")
def frames(
    shell: Shell,
    session: SessionId,
    *,
    own: Annotated[bool, "only the application's frames"] = False,
    offset: Annotated[int, "begin at the frame with this index"] = 0,
    limit: Limit = 10,
) -> Stack:
    """List a page of a session's stack, innermost frame first."""
    found = sessions.stack(shell.image, session_id(shell, session), offset, limit, only_application=own)
    return Stack(found.frames, found.next_offset)


@command("debug frame", "debug frame dbg-1a2b-3 3 --text")
def frame(
    shell: Shell,
    session: SessionId,
    index: FrameIndex = None,
    *,
    frame: Annotated[int | None, "the same as INDEX"] = None,
    context: Annotated[int, "lines of source on each side"] = 12,
) -> FrameView:
    """Show one frame: the source that it runs, its variables and its receiver."""
    return _view(shell, frame_at(shell, session, frame if index is None else index), context)


@command("debug locals", "debug locals dbg-1a2b-3 --frame 3")
def locals_(shell: Shell, session: SessionId, *, frame: FrameIndex = None) -> Locals:
    """List a frame's arguments and temporaries."""
    found = frame_at(shell, session, frame)
    return Locals(found.index, found.label, _locals(shell, found), found.moment)


@command("debug receiver", "debug receiver dbg-1a2b-3 --frame 3")
def receiver(shell: Shell, session: SessionId, *, frame: FrameIndex = None) -> Receiver:
    """Show a frame's self and its slots."""
    return _receiver(shell, frame_at(shell, session, frame))


@command("debug eval", "debug eval dbg-1a2b-3 --frame 3 'sum + 1'", "debug eval last 'self size'")
def evaluate(
    shell: Shell,
    session: SessionId,
    source: Annotated[str, "Smalltalk code; - reads standard input", Option(stdin=True)],
    *,
    frame: FrameIndex = None,
    timeout: Timeout = TIMEOUT_MS,
    full: Full = False,
    keep: Annotated[bool, "if this code fails too, keep it as a session of its own"] = False,
) -> Rested:
    """Evaluate code in a frame, where it can read and assign the frame's variables."""
    context = frame_at(shell, session, frame)
    ran = evaluation.evaluate(
        shell.image, source, options_for(timeout, full), frame=context.ref, keep_session=keep
    )
    answer = answer_of(shell.image, ran, full)
    answer.moment = context.moment
    return answer


def _locals(shell: Shell, found: Frame) -> list[Named]:
    scope = sessions.scopes(shell.image, found.ref).locals
    return all_named(objects.parts(shell.image, scope, print_limit=PART_PRINT_LIMIT).named)


def _receiver(shell: Shell, found: Frame) -> Receiver:
    scope = sessions.scopes(shell.image, found.ref).receiver
    itself, *slots = objects.parts(shell.image, scope, print_limit=PART_PRINT_LIMIT).named
    return Receiver(found.index, itself.value, all_named(slots), found.moment)


def _view(shell: Shell, found: Frame, context: int) -> FrameView:
    shown = sessions.excerpt(shell.image, found, context)
    variables, itself = _locals(shell, found), _receiver(shell, found).value
    return FrameView(shown.frame, shown.first_line, shown.source, variables, itself)
