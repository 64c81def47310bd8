"""SUnit tests. A target is a package, a class, or `Class>>selector`; none means all of the application."""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages.base import Event, Request
from pharo_server.wire.messages.runs import Frame, Operation, Stop

TestOutcome = Literal[
    "passed", "failed", "error", "timeout", "skipped", "expected_failure", "unexpected_pass"
]


class RunningTests(Operation, tag="test"):
    """For debugging: the run stops at the first failure. Its value prints as a summary."""

    target: str


class ImageTest(Struct):
    """`defined_in` is the class or trait that has the method."""

    id: str
    class_name: str
    selector: str
    package: str
    defined_in: str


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


class Trials(Struct):
    """`sessions` holds the session that was kept for each group."""

    results: list[Trial]
    sessions: list[str | None]
    interrupted: bool


class RunTests(Request[Trials], tag="tests.run"):
    """Each test runs alone. Only the first `keep` groups get a session."""

    targets: list[str]
    only_failed: bool = False
    timeout_ms: int | None = None
    keep: int = 10


class TrialEnded(Event, tag="test_result"):
    """Sent only to the connection that runs the tests."""

    result: Trial
