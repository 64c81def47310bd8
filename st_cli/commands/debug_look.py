"""The `debug` commands that look at sessions and leave them where they are."""

from typing import Annotated

from pharo_server.wire.messages.debugger import Frames, Scopes
from pharo_server.wire.messages.objects import Parts
from pharo_server.wire.messages.runs import Evaluation, Frame, Run, Sessions, Value
from st_cli.answers import Result
from st_cli.catalog import Option, command
from st_cli.outcomes import (
    TIMEOUT_MS,
    FrameInfo,
    Full,
    Ran,
    Timeout,
    execute,
    frame_info,
    headline,
    value_text,
)
from st_cli.paging import Limit, Offset, next_offset
from st_cli.sessions import FrameIndex, SessionId, SessionInfo, frame_at, session_id, session_info
from st_cli.shell import Shell
from st_cli.variables import PART_PRINT_LIMIT, Named, all_named, listing
from st_cli.wording import cut, lines, more, table, with_line_feeds

_SEARCH_DEPTH = 1000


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
        return lines(table(each.row() for each in self.frames), more(self.next_offset)) or "No frames."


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
        return lines(self.frame.text(), *source, listing(variables))


class Inspection(Result):
    session: SessionInfo
    frames: list[FrameInfo]
    focus: FrameView
    next_offset: int | None = None

    def text(self) -> str:
        about = self.session
        why = (
            headline(about.type, about.message)
            if about.type
            else lines(f"stopped ({about.reason})", about.message)
        )
        stack = Stack(self.frames, self.next_offset).text()
        return f"{about.id}  {about.name}\n{why}\n\n{stack}\n\n{self.focus.text()}"


class Locals(Result):
    frame: int
    label: str
    locals: list[Named]

    def text(self) -> str:
        return lines(f"#{self.frame}  {self.label}", listing(self.locals) or "  no arguments or temporaries")


class Receiver(Result):
    frame: int
    value: Value
    slots: list[Named]

    def text(self) -> str:
        return lines(f"{self.value.class_name}: {value_text(self.value)}", listing(self.slots))


@command("debug list", "debug list --text")
def list_sessions(
    shell: Shell,
    *,
    ended: Annotated[bool, "also those that have ended and can be rerun"] = False,
    offset: Offset = 0,
    limit: Limit = 20,
) -> SessionList:
    """List the suspended and running sessions, newest first."""
    found = shell.running().call(Sessions(ended))[::-1]
    shown = [session_info(each) for each in found[offset : offset + limit]]
    return SessionList(shown, len(found), next_offset(offset, len(shown), len(found)))


@command("debug inspect", "debug inspect last --text")
def inspect(shell: Shell, session: SessionId, *, full: Full = False) -> Inspection:
    """Show why a session stopped, the top of its stack, and the application's first frame in detail."""
    wanted = session_id(shell, session)
    focus = frame_at(shell, wanted, None)
    about = next(each for each in shell.running().call(Sessions(ended=True)) if each.id == wanted)
    stack = frames(shell, wanted, offset=max(focus.index - 2, 0), limit=6)
    return Inspection(session_info(about, full), stack.frames, _view(shell, focus, 3), stack.next_offset)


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
    request = Frames(session_id(shell, session), offset, _SEARCH_DEPTH if own else limit)
    page = shell.running().call(request)
    found = [each for each in page.frames if each.origin == "application" or not own]
    after = found[limit].index if len(found) > limit else offset + len(page.frames) if page.more else None
    return Stack([frame_info(shell, each) for each in found[:limit]], after)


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
    return Locals(found.index, found.label, _locals(shell, found))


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
) -> Ran:
    """Evaluate code in a frame, where it can read and assign the frame's variables."""
    shell.current()
    operation = Evaluation(source, frame=frame_at(shell, session, frame).ref)
    return execute(shell, Run(operation, quiet=not keep), timeout, full, source)


def _locals(shell: Shell, found: Frame) -> list[Named]:
    client = shell.running()
    return all_named(
        client.call(Parts(client.call(Scopes(found.ref)).locals, print_limit=PART_PRINT_LIMIT)).named
    )


def _receiver(shell: Shell, found: Frame) -> Receiver:
    client = shell.running()
    itself, *slots = client.call(
        Parts(client.call(Scopes(found.ref)).receiver, print_limit=PART_PRINT_LIMIT)
    ).named
    return Receiver(found.index, itself.value, all_named(slots))


def _view(shell: Shell, found: Frame, context: int) -> FrameView:
    info = frame_info(shell, found)
    source = with_line_feeds(found.code.source).split("\n")
    current = with_line_feeds(found.code.source[: max(found.start - 1, 0)]).count("\n")
    first = max(current - context, 0)
    shown = "\n".join(cut(each, 200) for each in source[first : current + context + 1])
    first_line = info.line - (current - first)
    return FrameView(info, first_line, shown, _locals(shell, found), _receiver(shell, found).value)
