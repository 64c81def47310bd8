"""SUnit tests.

A target is a package, a class, `Class>>selector` with all its cases, or one test's id. No target means all
of the application's tests.
"""

from msgspec import Struct

from pharo_server.wire.messages.base import Event, Request
from pharo_server.wire.messages.runs import Frame, Operation, Stop
from pharo_server.wire.messages.verdicts import ImageTest, Inequality, TestOutcome


class RunningTests(Operation, tag="test"):
    """For debugging: the run stops at the first failure. `Session.tests` has the outcomes.

    `timeout_ms` is as in `RunTests`. A test has no limit any more once it has stopped.
    """

    targets: list[str]
    timeout_ms: int | None = None


class ListTests(Request[list[ImageTest]], tag="tests.list"):
    targets: list[str]


class Trial(Struct):
    """`group` numbers the causes of failure from 0. `test_frame` is where the test method itself was."""

    test: ImageTest
    outcome: TestOutcome
    ms: int
    output: str
    message: str | None = None
    stop: Stop | None = None
    test_frame: Frame | None = None
    group: int | None = None
    inequality: Inequality | None = None


class Trials(Struct):
    """`sessions` holds the session that was kept for each group."""

    results: list[Trial]
    sessions: list[str | None]
    interrupted: bool


class RunTests(Request[Trials], tag="tests.run"):
    """Only the first `keep` groups get a session.

    `timeout_ms` replaces each class's default time limit, and 0 means no limit at all.
    """

    targets: list[str]
    only_failed: bool = False
    timeout_ms: int | None = None
    keep: int = 10
    stream: bool = False


class DescribeInequality(Request[Inequality | None], tag="tests.inequality"):
    """None unless the session has stopped on a failed `assert:equals:`."""

    session: str


class NoteOutcomes(Request[None], tag="tests.note_outcomes"):
    """The ids of tests that have run in another image, for `only_failed`."""

    failed: list[str]
    others: list[str]


class TrialsEnded(Event, tag="test_results"):
    """Sent with `stream`, to that connection alone. Each result is in one event, before the answer."""

    results: list[Trial]
