"""The answer of whatever sets code going: its value, the stop that was asked for, or its failure."""

from typing import Annotated, Any

from pharo_server.errors import StliveError
from pharo_server.process.instance import write_private
from st_cli.answers.basis import mismatches_text, shown_mismatches
from st_cli.answers.envelope import Described, Result
from st_cli.answers.service import running_hint
from st_cli.answers.text import lines, place
from st_cli.line.catalog import Option
from st_ops.data import Value
from st_ops.debugging.recording import record_limit
from st_ops.image import Image
from st_ops.running.basis import Mismatch
from st_ops.running.execution import Ran, RunOptions
from st_ops.running.stops import MESSAGE_LIMIT, FrameInfo, frame_info, headline
from st_ops.text import cut, with_line_feeds

Timeout = Annotated[int, "suspend the code after this long; 0 never does", Option(metavar="MS")]
Full = Annotated[bool, "do not cut the value, the message or the output"]
Accept = Annotated[
    list[str] | None,
    "let tests pass although the image differs from the files in this: a mismatch's kind or name",
    Option(metavar="WHAT"),
]

Record = Annotated[bool, "record the run, for debug why, history, trace and step back"]

TIMEOUT_MS = 30_000
PRINT_LIMIT = 200
FULL_LIMIT = 1_000_000
_OUTPUT_LIMIT = 2000


class Rested(Result, dict=True):
    """An execution that ended, or that stopped where it was asked to.

    An evaluation leaves out `fresh_execution` and `fix_verified`, which say nothing about it. A rerun has
    the `name` of its expression or test, and the `ended_session` that it replaces. Tests have a `verdict`.
    A stop or a value of the past has a `moment`.
    """

    mode: str
    runtime: str
    state: str = "ended"
    verdict: str | None = None
    fresh_execution: bool | None = None
    fix_verified: bool | None = None
    value: Value | None = None
    session: str | None = None
    reason: str | None = None
    breakpoints: list[int] = []
    message: str | None = None
    frame: FrameInfo | None = None
    moment: int | None = None
    name: str | None = None
    ended_session: str | None = None
    output: str = ""
    output_file: str | None = None
    warnings: list[str] = []
    mismatches: list[Mismatch] = []
    more_mismatches: int = 0
    hint: str | None = None

    def of(self, ran: Ran) -> "Rested":
        """Keeps the operation's result beside the fields, for the text and the exit code."""
        self._ran = ran
        return self

    def failure(self) -> StliveError | None:
        return self._ran.tests.error() if self._ran.tests else None

    def text_has_problems(self) -> bool:
        return self.value is not None and (self.verdict is not None or self.mode == "rerun")

    def remark(self) -> str | None:
        return self.hint

    def text(self) -> str:
        said = _said(self.output, self.output_file, self.warnings)
        if self.frame is not None:
            stopped = f"{self.session} stopped ({self.reason}){past_text(self.moment)}"
            return lines(said, stopped, self.message, f"  {frame_text(self.frame)}")
        if self.value is None and (self.mode, self.state) == ("resume", "running"):
            return lines(said, f"{self.session} runs on.")
        if self.state == "ended" and self._ran.session.forked:
            return lines(said, f"{self.session} has ended. A forked process has no value.")
        if self.value is None:
            why = "it still runs." if self.state == "running" else "its process was terminated."
            return lines(said, f"{self.session} has no value: {why}")
        tests = self._ran.tests
        return lines(
            self.ended_session and f"Ended {self.ended_session}, and ran again: {self.name}",
            said,
            mismatches_text(self.mismatches, self.more_mismatches) if self.text_has_problems() else None,
            tests.summary_with_runtime() if tests else value_text(self.value) + past_text(self.moment),
            f"The fix is verified, on {self._ran.basis.runtime_name}." if self.fix_verified else None,
        )


def options_for(
    timeout: int, full: bool, accept: list[str] | None = None, *, record: bool = False
) -> RunOptions:
    return RunOptions(
        timeout_ms=timeout or None,
        print_limit=FULL_LIMIT if full else PRINT_LIMIT,
        accept=tuple(accept or ()),
        record_mb=record_limit() if record else None,
    )


def answer_of(image: Image, ran: Ran, full: bool) -> Rested:
    """Raises the run's failure, if it has one."""
    if ran.failure is not None:
        raise failure_of(image, ran, full)
    answer = _rested(image, ran, full)
    if ran.stop is not None:
        from st_ops.debugging.sessions import frame_at

        top = frame_at(image, ran.session.id, None)
        answer.reason, answer.breakpoints = ran.stop.reason, ran.stop.breakpoints
        answer.message = headline(ran.stop.type, ran.stop.message) or None
        answer.frame = frame_info(image, top) if top else None
        answer.moment = ran.stop.moment
    return answer


def value_text(value: Value) -> str:
    return with_line_feeds(value.print) + (f"  [{value.ref}]" if value.ref else "")


def past_text(moment: int | None) -> str:
    return "" if moment is None else f"  (in the past, @{moment})"


def frame_row(frame: FrameInfo) -> tuple[str, ...]:
    remark = " ".join(["(past)"] * (frame.moment is not None) + ["(old code)"] * bool(frame.stale))
    return f"#{frame.index}", frame.label, place(frame.path, frame.line), frame.at, remark


def frame_text(frame: FrameInfo) -> str:
    return "  ".join(frame_row(frame)).rstrip()


def failure_of(image: Image, ran: Ran, full: bool = False) -> Described:
    from st_ops.running.explaining import explain
    from st_ops.testing.inequality import inequality_at, lines_of

    answer, cause = _rested(image, ran, full), ran.why_no_value()
    found, session = explain(image, ran), ran.kept_session
    message = cause.message if full else cut(cause.message, MESSAGE_LIMIT)
    details: dict[str, Any] = {
        "type": cause.type,
        "session": session,
        "first_application_frame": found.frame,
        "runtime": answer.runtime,
    }
    if ran.mode != "evaluate":
        details |= {"mode": ran.mode, "fresh_execution": answer.fresh_execution, "fix_verified": False}
    extras: dict[str, Any] = {"cycle": cause.cycle, "did_you_mean": found.did_you_mean, "hint": found.hint}
    extras["recorded"] = bool(session) and ran.session.recorded
    sides = []
    if unequal := inequality_at(image, ran.session):
        extras |= {"expected": unequal.expected, "actual": unequal.actual, "differences": unequal.differences}
        sides = lines_of(unequal.expected, unequal.actual, unequal.differences)
    shared = ("warnings", "output", "output_file", "mismatches", "more_mismatches")
    details |= {k: v for k, v in (extras | {key: getattr(answer, key) for key in shared}).items() if v}
    text = lines(
        _said(answer.output, answer.output_file, answer.warnings),
        headline(cause.type, message),
        *(f"  {each}" for each in sides),
        f"  {frame_text(found.frame)}" if found.frame else None,
        f"Did you mean {' or '.join(found.did_you_mean)}?" if found.did_you_mean else None,
        found.hint,
        session and f"Suspended as {session}. Next: stlive debug inspect {session}",
        f"It is recorded: stlive debug why {session} NAME" if session and ran.session.recorded else None,
    )
    return Described(cause.code, message, details, text)


def _rested(image: Image, ran: Ran, full: bool) -> Rested:
    answer = Rested(ran.mode, ran.basis.runtime, ran.session.state, value=ran.value).of(ran)
    is_verdict = ran.tests is not None or ran.mode == "rerun"
    answer.mismatches, answer.more_mismatches = shown_mismatches(ran.basis, is_verdict=is_verdict)
    answer.hint = running_hint(ran.left_running) if ran.tests is None else None
    answer.verdict = ran.tests.verdict if ran.tests else None
    answer.output, answer.output_file = _bounded_output(image, ran.output, full)
    answer.warnings = [each if full else cut(each, MESSAGE_LIMIT) for each in ran.warnings]
    if ran.mode != "evaluate":
        answer.fresh_execution, answer.fix_verified = ran.mode == "rerun", ran.fix_verified
    if ran.mode == "rerun":
        answer.name = ran.session.name
    if ran.value is None:
        answer.session = ran.session.id
    return answer


def _bounded_output(image: Image, output: str, full: bool) -> tuple[str, str | None]:
    if full or len(output) <= _OUTPUT_LIMIT:
        return output, None
    path = image.project.ensure_state("instances", image.instance.name) / "last-output.txt"
    write_private(path, output.encode())
    return cut(output, _OUTPUT_LIMIT), str(path)


def _said(output: str, output_file: str | None, warnings: list[str]) -> str:
    rest = output_file and f"(the whole output is in {place(output_file)})"
    return lines(output.rstrip("\n"), rest, *(f"warning: {each}" for each in warnings))
