"""Setting code going, and saying where it came to rest: with a value, at a stop that was asked for, or
failed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.runs import Execution, Outcome, Rerun, Run, Session, Stop, Value
from st_ops.errors import placed
from st_ops.image import Image
from st_ops.running.basis import Basis, basis_of
from st_ops.running.stops import Cause, cause_of, was_asked_for
from st_ops.text import with_line_feeds
from st_sync.model.report import SyncReport

if TYPE_CHECKING:
    from st_ops.testing.report import TestReport


class RunOptions(Struct, frozen=True, kw_only=True):
    """Without `wait`, the answer comes at once and events tell the rest. `timeout_ms` suspends the code.

    `accept` holds the kinds and names of the mismatches that are not to block a verdict. With `record_mb`, a
    run that is started is recorded.
    """

    wait: bool = True
    timeout_ms: int | None = None
    print_limit: int = 200
    accept: tuple[str, ...] = ()
    record_mb: int | None = None


class Ran(Struct):
    """`mode` is evaluate, step, resume, restart, return, rerun or pause.

    At most one of `value`, `stop` and `failure` is set; none if it still runs, its process was terminated,
    or it is a forked process that has ended.
    A run of tests that has ended has `tests` too.
    """

    mode: str
    session: Session
    basis: Basis
    output: str = ""
    warnings: list[str] = []
    value: Value | None = None
    stop: Stop | None = None
    failure: Cause | None = None
    tests: TestReport | None = None
    fix_verified: bool = False
    left_running: list[str] = []

    @property
    def kept_session(self) -> str | None:
        """The session to debug, if it is suspended."""
        return self.session.id if self.session.state == "suspended" else None

    def why_no_value(self) -> Cause:
        if self.failure is not None:
            return self.failure
        if self.stop is not None:
            return Cause(self.stop.reason, self.stop.reason.capitalize(), "It stopped before it had a value.")
        return Cause("failed", "Ended", "Its process was terminated.")


def execute(
    image: Image, request: Execution, options: RunOptions, report: SyncReport, source: str | None = None
) -> Ran:
    """`report` is that of the sync before it, and `source` the code that the request compiles."""
    return execute_on(image, request, options, basis_of(image, report, options.accept), source)


def execute_on(
    image: Image, request: Execution, options: RunOptions, basis: Basis, source: str | None = None
) -> Ran:
    request.wait, request.timeout_ms = options.wait, options.timeout_ms
    request.print_limit = options.print_limit
    if isinstance(request, Run | Rerun):
        request.record_mb = options.record_mb
    try:
        outcome = image.run(request)
    except StliveError as error:
        raise (error if source is None else placed(error, source)) from None
    if not options.wait:
        return Ran(outcome.mode, outcome.session, basis)
    return result_of(image, outcome, basis, options.accept)


def result_of(image: Image, outcome: Outcome, basis: Basis, accepted: tuple[str, ...] = ()) -> Ran:
    session = outcome.session
    ran = Ran(outcome.mode, session, basis, with_line_feeds(outcome.output), outcome.warnings, session.value)
    ran.left_running = outcome.left_running
    is_verified = outcome.fix_verified and image.follows_files
    if session.tests is not None:
        from st_ops.testing.fresh_runs import confirm_debugged
        from st_ops.testing.report import report_of_debugged

        report = report_of_debugged(image, session.tests, basis, accepted)
        report.interrupted = session.value is None
        was_meddled_with = session.code_changed or session.steered
        ran.tests = confirm_debugged(image, report, accepted, run_again=was_meddled_with)
        is_verified = is_verified and (ran.tests.passed, ran.tests.failed) == (report.passed, 0)
        ran.basis, ran.value = ran.tests.basis, Value("test summary", ran.tests.summary())
    elif is_verified:
        from st_ops.testing.fresh_runs import doubts_about_a_fix

        ran.basis = basis.plus(doubts_about_a_fix(image, accepted), ())
    if session.stop is not None and (was_asked_for(session.stop) or outcome.mode == "pause"):
        ran.stop = session.stop
    elif session.stop is not None:
        ran.failure = cause_of(session.stop)
    ran.fix_verified = is_verified and not ran.basis.blocking
    return ran
