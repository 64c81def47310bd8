"""Running code, and the sessions that it leaves. Positions are the image's: 1-based, both ends included."""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages.base import Event, Request
from pharo_server.wire.messages.verdicts import ImageTest, Inequality, TestOutcome


class Value(Struct, omit_defaults=True, rename={"class_name": "class"}):
    class_name: str
    print: str
    cut: bool = False
    ref: str | None = None
    slots: int = 0
    size: int | None = None


class Code(Struct):
    """A method or a script, with the source that it was compiled from (CR line ends in a method).

    `script` is None for a method, a path for a script file, and empty for an evaluated snippet.
    """

    source: str
    script: str | None = None
    class_name: str | None = None
    class_side: bool = False
    selector: str | None = None
    package: str | None = None


class Frame(Struct):
    ref: str
    index: int
    label: str
    origin: Literal["application", "framework"]
    code: Code
    start: int
    stop: int
    stale: Literal["source"] | None = None
    moment: int | None = None
    """Set in a frame of the past."""


class Stop(Struct):
    """Why a session is suspended or, if it ended on a failure, why it ended.

    `reason`: exception, assertion, halt, warning, signal, breakpoint, entry, step, restart, pause,
    timeout, recursion, memory or goto. With a `moment`, it is that of the past which the session shows.
    """

    reason: str
    type: str | None = None
    message: str | None = None
    breakpoints: list[int] = []
    cycle: list[str] = []
    first_application_frame: Frame | None = None
    moment: int | None = None


class TestEnd(Struct):
    """One test of a debugged run. `went_on` says that the user continued it past a failure.

    `test_frame` is where the test method itself was when it failed.
    """

    test: ImageTest
    outcome: TestOutcome
    message: str | None = None
    went_on: bool = False
    test_frame: Frame | None = None
    inequality: Inequality | None = None


class Session(Struct):
    """`tests` is set once a run of tests has ended. Without a `value` it was cut short."""

    id: str
    run: str
    owner: str
    name: str
    state: Literal["running", "suspended", "ended"]
    stop: Stop | None = None
    value: Value | None = None
    tests: list[TestEnd] | None = None
    code_changed: bool = False
    """While those tests ran."""
    steered: bool = False
    """The user has changed a value in its run, returned from a frame or restarted one."""
    forked: bool = False
    """Other code started its process, so it has no value however it ends."""
    recorded: bool = False


class Outcome(Struct):
    """Where an execution came to rest or, without `wait`, just the session that it set going."""

    mode: str
    session: Session
    output: str = ""
    warnings: list[str] = []
    fix_verified: bool = False
    left_running: list[str] = []
    """The names of the first few processes that it has forked, and that go on."""


class Operation(Struct, tag_field="kind"):
    """What a run does; the tag is the StliveOperation's `kind`."""


class Evaluation(Operation, tag="evaluate"):
    source: str
    script: str | None = None
    args: list[str] | None = None
    receiver: str | None = None
    frame: str | None = None
    profile: str | None = None


class Assignment(Operation, tag="assign"):
    """To the part `name` of `container`; without one, to the variable `name` as `frame` sees it."""

    source: str
    container: str | None = None
    name: str = ""
    frame: str | None = None


class Put(Operation, tag="put"):
    """`target at: key put: source`, or the like for another reading `selector`."""

    source: str
    target: str
    selector: str
    key: str
    frame: str | None = None


class Execution(Request[Outcome], kw_only=True):
    """With `wait`, answers when the session stops or ends; `timeout_ms` then suspends it."""

    wait: bool = True
    timeout_ms: int | None = None
    print_limit: int = 200


class Run(Execution, tag="run"):
    """A `quiet` run is no thread: breakpoints ignore it, and a failure ends it."""

    operation: Operation
    quiet: bool = False
    keep_alive: bool = False
    stop_on_entry: bool = False
    record_mb: int | None = None
    """Record it, within so many megabytes."""


class Check(Request[None], tag="check"):
    """Refuses what `Run` would refuse, and runs nothing."""

    operation: Operation


class Rerun(Execution, tag="rerun"):
    """Without `record_mb`, it is recorded if the old run was."""

    session: str
    record_mb: int | None = None


class Pause(Execution, tag="pause"):
    session: str


class Terminate(Request[None], tag="terminate"):
    session: str
    whole_run: bool = False


class Sessions(Request[list[Session]], tag="sessions"):
    ended: bool = False
    forked: bool = False


class DescribeSession(Request[Session], tag="session"):
    session: str


class Own(Request[str], tag="own"):
    """Own this connection's runs and breakpoints, which are otherwise the shell's. Answers the owner's id."""

    attached: bool = False


class SessionChanged(Event, tag="session"):
    session: Session


class Output(Event, tag="output"):
    owner: str
    text: str
    category: Literal["transcript", "warning", "log"]
    run: str | None = None


class RunEnded(Event, tag="run_ended"):
    run: str
    owner: str
    failed: bool
