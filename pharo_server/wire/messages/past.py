"""Going to a moment of a recorded session, and asking about its past."""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages.base import Request
from pharo_server.wire.messages.runs import Code, Execution

CauseKind = Literal[
    "assigned",
    "argument",
    "returned",
    "stored",
    "made",
    "never_set",
    "unassigned",
    "seen",
    "outside",
    "changed",
]
Ending = Literal["made", "never_set", "unassigned", "outside", "before_record", "library", "too_long"]


class GoTo(Execution, tag="go_to"):
    """With neither of the two, to the present."""

    session: str
    moment: int | None = None
    previous_breakpoint: bool = False


class RecordSize(Struct):
    """`dropped` counts the oldest events, which did not fit into `megabytes`."""

    events: int
    dropped: int
    megabytes: int


class Placed(Struct, kw_only=True):
    """Without `code`, it happened where nothing was recorded."""

    moment: int | None = None
    label: str | None = None
    code: Code | None = None
    start: int = 1
    stop: int = 1


class Cause(Placed):
    kind: CauseKind
    value: str


class Causes(Struct):
    """`left_out` steps are missing after the first `left_out_after`."""

    value: str
    steps: list[Cause]
    left_out: int
    left_out_after: int
    ending: Ending
    record: RecordSize


class Why(Request[Causes], tag="why"):
    """`path` begins with a variable of `frame` or a part of `container`, and goes on through parts."""

    session: str
    path: list[str]
    frame: str | None
    container: str | None
    limit: int
    print_limit: int


class ChangesPage(Struct):
    value: str
    changes: list[Cause]
    more: bool
    record: RecordSize


class History(Request[ChangesPage], tag="history"):
    session: str
    path: list[str]
    frame: str | None
    container: str | None
    offset: int
    limit: int
    print_limit: int


class Call(Placed):
    """A call of a method or, with `exception`, a signal."""

    depth: int
    outcome: Literal["returned", "running", "unwound", "swallowed", "stopped"]
    receiver: str | None = None
    arguments: list[str] = []
    result: str | None = None
    exception: str | None = None
    process: str | None = None


class CallsPage(Struct):
    calls: list[Call]
    more: bool
    record: RecordSize


class Trace(Request[CallsPage], tag="trace"):
    session: str
    offset: int
    limit: int
    print_limit: int
    depth: int | None = None
    class_name: str | None = None
    selector: str | None = None
    only_exceptions: bool = False
