"""Asking a recorded session where a value came from, how it has changed, and what was called."""

import re

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages import past as wire
from pharo_server.wire.messages.past import CauseKind, Ending, RecordSize
from st_ops.code.places import Location, locate
from st_ops.image import Image
from st_ops.text import cut, with_line_feeds

STEP_LIMIT = 8
_PRINT_LIMIT = 50
_TEXT_LIMIT = 60
_DOTTED = re.compile(r"[^\W\d]\w*(\.\w+)*")
_PART_READERS = ("at:", "basicAt:", "instVarNamed:")
_ENDINGS: dict[Ending, str] = {
    "made": "The last step made it.",
    "never_set": "The slot was never set. The last step made its object.",
    "unassigned": "The variable was never assigned.",
    "outside": "Code that is not part of this run put it there: another run, an evaluation, or a load.",
    "before_record": "It was there before the record begins.",
    "library": "It came out of library code, which is not recorded.",
    "too_long": "Following it further would take too long.",
}


class Subject(Struct):
    """A variable of a `frame` or a part of a `container`, and then any parts of that, by name."""

    path: list[str]
    frame: str | None = None
    container: str | None = None


class Step(Struct, omit_defaults=True):
    """`at` is the code, and `moment` what `moves.go_to` takes. Unrecorded code has no place."""

    kind: CauseKind
    label: str
    path: str | None
    line: int | None
    value: str
    at: str | None = None
    moment: int | None = None


class Origin(Struct):
    """Newest step first. `left_out` more belong after the first `left_out_after`."""

    value: str
    steps: list[Step]
    left_out: int
    left_out_after: int
    ending: Ending
    conclusion: str
    dropped: str | None


class Changes(Struct):
    value: str
    changes: list[Step]
    next_offset: int | None
    dropped: str | None


class Call(Struct, omit_defaults=True):
    """A call of a method or, with `exception`, a signal. `process` is set outside the run's first."""

    depth: int
    label: str
    path: str
    line: int
    moment: int
    outcome: str
    receiver: str | None = None
    arguments: list[str] = []
    result: str | None = None
    exception: str | None = None
    process: str | None = None


class Calls(Struct):
    calls: list[Call]
    next_offset: int | None
    dropped: str | None


def path_of(name: str) -> list[str]:
    """From `total`, `order.customer`, `order customer` or `(prices at: #tea) amount`."""
    from st_source.syntax import nodes
    from st_source.syntax.parser import parse_script

    def follow(node: nodes.Node) -> list[str]:
        match node:
            case nodes.Variable():
                return [node.name]
            case nodes.Message(arguments=[]):
                return [*follow(node.receiver), node.selector]
            case nodes.Message(arguments=[nodes.Literal() as key]) if node.selector in _PART_READERS:
                is_name = node.selector == "instVarNamed:"
                return [*follow(node.receiver), str(key.value) if is_name else name[key.start : key.end]]
        raise StliveError(
            "bad_request",
            f"{name!r} names no variable, slot or element. Write total, order.customer or 'prices at: #tea'.",
        )

    if _DOTTED.fullmatch(name.strip()):
        return name.strip().split(".")
    tree = parse_script(name)
    statements = tree.body.statements
    return follow(statements[0] if len(statements) == 1 and not tree.errors else tree)


def why(image: Image, session: str, subject: Subject, *, limit: int = STEP_LIMIT) -> Origin:
    """As of the moment that the session shows.

    Of more than `limit` steps, those in the middle are left out.
    """
    found = image.run(wire.Why(session, subject.path, subject.frame, subject.container, limit, _PRINT_LIMIT))
    steps = [_step(image, each) for each in found.steps]
    dropped = _dropped(found.record) if found.ending == "before_record" else None
    after = found.left_out_after if found.left_out else 0
    return Origin(
        _text(found.value), steps, found.left_out, after, found.ending, _ENDINGS[found.ending], dropped
    )


def history(image: Image, session: str, subject: Subject, offset: int, limit: int) -> Changes:
    """The assignments to it, and the changes of the object that it holds, newest first."""
    request = wire.History(
        session, subject.path, subject.frame, subject.container, offset, limit, 2 * _PRINT_LIMIT
    )
    found = image.run(request)
    changes = [_step(image, each) for each in found.changes]
    return Changes(
        _text(found.value), changes, offset + limit if found.more else None, _dropped(found.record)
    )


def trace(
    image: Image,
    session: str,
    offset: int,
    limit: int,
    *,
    depth: int | None = None,
    class_name: str | None = None,
    selector: str | None = None,
    only_exceptions: bool = False,
) -> Calls:
    """The calls of the application's methods, oldest first. `depth` counts methods, from 1."""
    selector = selector and selector.removeprefix("#")
    found = image.run(
        wire.Trace(session, offset, limit, _PRINT_LIMIT, depth, class_name, selector, only_exceptions)
    )
    after = offset + len(found.calls) if found.more else None
    return Calls([_call(image, each) for each in found.calls], after, _dropped(found.record))


def _step(image: Image, cause: wire.Cause) -> Step:
    value = _text(cause.value)
    if cause.code is None:
        return Step(cause.kind, "(not recorded)", None, None, value)
    place = _place(image, cause)
    at = cut(" ".join(cause.code.source[cause.start - 1 : cause.stop].split()), _TEXT_LIMIT)
    return Step(cause.kind, cause.label or "", place.path, place.line, value, at, cause.moment)


def _call(image: Image, call: wire.Call) -> Call:
    place = _place(image, call)
    return Call(
        depth=call.depth,
        label=call.label or "",
        path=place.path,
        line=place.line,
        moment=call.moment or 0,
        outcome=call.outcome,
        receiver=call.receiver and _text(call.receiver),
        arguments=[_text(each) for each in call.arguments],
        result=call.result and _text(call.result),
        exception=call.exception and cut(_text(call.exception), 200),
        process=call.process,
    )


def _place(image: Image, placed: wire.Placed) -> Location:
    assert placed.code is not None
    return locate(image, placed.code, placed.start, placed.stop)


def _text(printed: str) -> str:
    return with_line_feeds(printed)


def _dropped(size: RecordSize) -> str | None:
    if not size.dropped:
        return None
    return (
        f"The oldest {size.dropped:,} of {size.dropped + size.events:,} events were dropped,"
        f" to keep the record within {size.megabytes} MB (STLIVE_RECORD_MB)."
    )
