"""SUnit tests.

A target is a package, a class, `Class>>selector` with all its cases, or one test's id. No target means all
of the application's tests.
"""

from msgspec import Struct, field

from pharo_server.wire.messages.base import Event, Request
from pharo_server.wire.messages.coverage import Counted, Measure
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
    left_out: int | None = None
    coverage: Counted | None = None


class RunTests(Request[Trials], tag="tests.run"):
    """Only the first `keep` groups get a session.

    `timeout_ms` replaces each class's default time limit, and 0 means no limit at all.
    """

    targets: list[str]
    only_failed: bool = False
    timeout_ms: int | None = None
    keep: int = 10
    stream: bool = False
    profile: str | None = None
    coverage: Measure | None = None
    notes_types: bool = True


class Differences(Struct):
    """Between a revision and the files. `methods` are keys, and `classes` names with a superclass's.

    `pragmas` says that one of the methods has or had one, and `everything` that any test may be affected.
    """

    methods: list[str] = []
    classes: list[tuple[str, str | None]] = []
    comments: list[str] = []
    files: list[str] = []
    pragmas: bool = False
    everything: bool = False


class RunTrackedTests(RunTests, tag="tests.run_tracked"):
    """Also notes what each test depends on, if the targets are whole classes of the application."""


class RunAffectedTests(RunTests, tag="tests.run_affected"):
    """Leaves out each test that has passed in a tracked run, if nothing that it depends on has changed since.

    `distrusted` names class-side state that may be older than its code. What differs `since` counts as
    changed. With `stream` and `announces_answer`, a last `TrialsEnded` has the answer before the image has
    cleaned up. It is not for a run with coverage.
    """

    distrusted: list[str] = field(default_factory=list)
    since: Differences | None = None
    announces_answer: bool = False


class Reaching(Struct):
    """`outdated` counts the tests that have not run with tracking on the present code."""

    tests: list[ImageTest]
    outdated: int


class FindTests(Request[Reaching], tag="tests.reaching"):
    key: str


class DescribeInequality(Request[Inequality | None], tag="tests.inequality"):
    """None unless the session has stopped on a failed `assert:equals:`."""

    session: str


class NoteOutcomes(Request[None], tag="tests.note_outcomes"):
    """The ids of tests that have run in another image, for `only_failed`."""

    failed: list[str]
    others: list[str]


class TrialsEnded(Event, tag="test_results"):
    """Sent with `stream`, to that connection alone. Each result is in one event, and the answer has none."""

    results: list[Trial]
    answer: Trials | None = None
