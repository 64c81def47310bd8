"""The `debug` commands that ask about a recorded session's past, or go there."""

from typing import Annotated

from st_cli.answers.envelope import Result, usage_error
from st_cli.answers.paging import Limit, Offset
from st_cli.answers.runs import TIMEOUT_MS, Rested, answer_of, options_for
from st_cli.answers.text import lines, more, place, table
from st_cli.inputs.sessions import FrameIndex, SessionId, frame_at, session_id
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.debugging import moves, past
from st_ops.debugging.past import Call, Step

Name = Annotated[
    str, "a variable or slot of the frame, a part such as order.customer or 'prices at: #tea', or a reference"
]


class Why(Result):
    """`steps` are newest first. `left_out` more belong after the first `left_out_after`."""

    name: str
    value: str
    steps: list[Step]
    ending: str
    conclusion: str
    left_out: int = 0
    left_out_after: int = 0
    dropped: str | None = None

    def text(self) -> str:
        rows = _rows(self.steps, with_values=False).split("\n")
        if self.left_out:
            rows.insert(
                self.left_out_after, f"  ... {self.left_out} more: --limit {self.left_out + len(self.steps)}"
            )
        return lines(f"{self.name} is {self.value}", *rows, self.conclusion, self.dropped)


class History(Result):
    name: str
    value: str
    changes: list[Step]
    next_offset: int | None = None
    dropped: str | None = None
    offset: int = 0

    def text(self) -> str:
        is_whole = self.offset == 0 and self.next_offset is None
        nothing = "It has not changed since the record begins." if is_whole else "No changes on this page."
        listed = _rows(self.changes, with_values=True) or nothing
        return lines(f"{self.name} is {self.value}", listed, more(self.next_offset), self.dropped)


class Trace(Result):
    calls: list[Call]
    next_offset: int | None = None
    dropped: str | None = None

    def text(self) -> str:
        top = min((each.depth for each in self.calls), default=0)
        rows = [
            (
                f"@{each.moment}",
                "  " * min(each.depth - top, 20) + _call_text(each),
                place(each.path, each.line),
            )
            for each in self.calls
        ]
        return lines(self.dropped, table(rows) or "No calls on this page.", more(self.next_offset))


@command(
    "debug why",
    "debug why last total --text",
    "debug why last order.customer",
    "debug why last 'prices at: 2'",
)
def why(
    shell: Shell,
    session: SessionId,
    name: Name,
    *,
    frame: FrameIndex = None,
    limit: Limit = past.STEP_LIMIT,
) -> Why:
    """Follow a value of a recorded session back to the expression that made it."""
    wanted = session_id(shell, session)
    found = past.why(shell.image, wanted, _subject(shell, wanted, name, frame), limit=limit)
    return Why(
        name,
        found.value,
        found.steps,
        found.ending,
        found.conclusion,
        found.left_out,
        found.left_out_after,
        found.dropped,
    )


@command("debug history", "debug history last total --text", "debug history last self.items --limit 50")
def history(
    shell: Shell,
    session: SessionId,
    name: Name,
    *,
    frame: FrameIndex = None,
    offset: Offset = 0,
    limit: Limit = 10,
) -> History:
    """List who assigned a variable of a recorded session, or changed its object, newest first."""
    wanted = session_id(shell, session)
    found = past.history(shell.image, wanted, _subject(shell, wanted, name, frame), offset, limit)
    return History(name, found.value, found.changes, found.next_offset, found.dropped, offset)


@command("debug trace", "debug trace last --depth 2 --text", "debug trace last --class Cart --selector add:")
def trace(
    shell: Shell,
    session: SessionId,
    *,
    depth: Annotated[int | None, "only calls that are at most this deep; the first has 1"] = None,
    class_: Annotated[
        str | None, "only methods of this class, or calls on its instances", Option(metavar="NAME")
    ] = None,
    selector: Annotated[str | None, "only methods with this selector"] = None,
    exceptions: Annotated[bool, "only the exceptions, those that were swallowed too"] = False,
    offset: Offset = 0,
    limit: Limit = 20,
) -> Trace:
    """Show a recorded session's calls as a tree, with arguments, results and swallowed exceptions."""
    found = past.trace(
        shell.image,
        session_id(shell, session),
        offset,
        limit,
        depth=depth,
        class_name=class_,
        selector=selector,
        only_exceptions=exceptions,
    )
    return Trace(found.calls, found.next_offset, found.dropped)


@command("debug goto", "debug goto last 1234 --text", "debug goto last now")
def goto(
    shell: Shell,
    session: SessionId,
    moment: Annotated[str, "a number from why, history or trace; now; or breakpoint, for the previous one"],
) -> Rested:
    """Show a recorded session as it was at a moment. The other debug commands then look at that."""
    wanted, options = session_id(shell, session), options_for(TIMEOUT_MS, full=False)
    number = moment.removeprefix("@")
    if moment == "breakpoint":
        ran = moves.reverse(shell.image, wanted, options)
    elif moment == "now" or (number.isascii() and number.isdigit() and len(number) < 18):
        ran = moves.go_to(shell.image, wanted, None if moment == "now" else int(number), options)
    else:
        raise usage_error(f"{moment!r} is not a moment. Give a number from why, history or trace, or now.")
    return answer_of(shell.image, ran, full=False)


def _subject(shell: Shell, session: str, name: str, frame: int | None) -> past.Subject:
    if name.startswith("obj-"):
        ref, *path = name.split(".")
        return past.Subject(path, container=ref)
    return past.Subject(past.path_of(name), frame=frame_at(shell, session, frame).ref)


def _rows(steps: list[Step], *, with_values: bool) -> str:
    return table(
        [
            (
                "" if each.moment is None else f"@{each.moment}",
                each.kind.replace("_", " "),
                each.label,
                place(each.path, each.line),
                each.at,
                f"-> {_one_line(each.value)}" if with_values else "",
            )
            for each in steps
        ],
        indent="  ",
    )


def _call_text(call: Call) -> str:
    where = f"  (in {call.process})" if call.process else ""
    if call.exception is not None:
        return f"! {_one_line(call.exception)}  ({call.outcome}){where}"
    arguments = f" ({', '.join(map(_one_line, call.arguments))})" if call.arguments else ""
    result = f"({call.outcome})" if call.result is None else f"-> {_one_line(call.result)}"
    return f"{call.label}{arguments} {result}{where}"


def _one_line(text: str) -> str:
    return " ".join(text.split("\n"))
