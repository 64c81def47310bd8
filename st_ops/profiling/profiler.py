"""Profiling source, tests, or processes that run already."""

import contextlib
import math
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.wire.messages.profiler import BeginProfile, FinishProfile, SampleProcesses, Samples
from pharo_server.wire.messages.runs import Code, Run
from st_ops.image import Image
from st_ops.profiling.shares import HotLine, HotMethod, Order, Shares, Wait
from st_ops.profiling.stacks import Excerpt, Script, locate_library, stacks_of
from st_ops.profiling.viewers import check_output, write_output
from st_ops.running.basis import Basis, basis_of
from st_ops.running.evaluation import Program, evaluation_of
from st_ops.running.execution import Ran, RunOptions, execute
from st_ops.testing.batch import Batch
from st_ops.testing.fresh_runs import run_confirmed
from st_ops.testing.report import TestReport
from st_ops.text import count, cut

T = TypeVar("T")

DEFAULT_SECONDS = 5
_FEW_SAMPLES = 50
_MOST_SECONDS = 86_400
_LEAST_SHARE_TO_LOCATE = 0.01
_TITLE_LIMIT = 60


class ProfileOptions(Struct, frozen=True, kw_only=True):
    """`limit` is for each list. `output` is a file for a viewer, whose suffix chooses the format."""

    limit: int = 20
    order: Order = "own"
    output: Path | None = None


class Profile(Struct, kw_only=True):
    """`ms` passed on the clock. For `running_ms` of them a profiled process ran, `gc_ms` included.

    Source has `ran` and tests have `tests`: a profile is also answered if they fail or are cut short.
    """

    title: str
    basis: Basis
    ms: int
    running_ms: int
    gc_ms: int
    gc_share: float
    samples: int
    methods: list[HotMethod]
    more_methods: int
    lines: list[HotLine]
    more_lines: int
    waits: list[Wait]
    ran: Ran | None = None
    tests: TestReport | None = None

    def summary(self) -> str:
        return (
            f"Ran for {self.running_ms:,} of {self.ms:,} ms, {self.gc_ms:,} of them in garbage collection. "
            f"{count(self.samples, 'sample')}, on {self.basis.runtime_name}."
        )

    def advice(self) -> str | None:
        if self.samples >= _FEW_SAMPLES:
            return None
        if self.ran is None and self.tests is None:
            return (
                "That is too few samples to trust. Give the application work meanwhile, or sample for longer."
            )
        if self.ms > 2 * self.running_ms + 100:
            return "It mostly waited, and ran too briefly for its shares to be trusted."
        return "That is too few samples to trust. Repeat the code, so that it runs for about a second."


def profile_source(
    image: Image, program: Program, run: RunOptions, options: ProfileOptions, excerpt: Excerpt | None = None
) -> Profile:
    """Breakpoints are ignored. A failure, the timeout or cancelling ends the code, and keeps no session."""
    _check(options)
    report = image.prepare()
    evaluation = evaluation_of(image, program)

    def evaluate(profile: str) -> Ran:
        evaluation.profile = profile
        return execute(image, Run(evaluation, quiet=True), run, report, program.source)

    ran, samples = _sampling(image, evaluate)
    title = Path(program.path).name if program.path else " ".join(program.source.split())
    script = Script(Code(program.source, program.path or ""), excerpt)
    found = _profile_of(image, samples, title, ran.basis, options, script)
    found.ran = ran
    return found


def profile_tests(
    image: Image,
    targets: list[str],
    options: ProfileOptions,
    *,
    timeout_ms: int | None = None,
    accept: Collection[str] = (),
) -> Profile:
    """The tests run once, as in `run_tests`, and keep no session."""
    _check(options)
    image.prepare()

    def run(profile: str) -> TestReport:
        batch = Batch(
            targets=targets, timeout_ms=timeout_ms, accept=accept, keep_sessions=False, profile=profile
        )
        return run_confirmed(image, batch)

    report, samples = _sampling(image, run)
    found = _profile_of(image, samples, ", ".join(targets) or "all tests", report.basis, options)
    found.tests = report
    return found


def profile_processes(
    image: Image, process: str | None, seconds: float | None, options: ProfileOptions
) -> Profile:
    """Without a `process`, all of the application's.

    They run on. Cancelling answers what is sampled so far.
    """
    seconds = DEFAULT_SECONDS if seconds is None else seconds
    if not 0 < seconds <= _MOST_SECONDS:
        raise StliveError("usage", f"The seconds must be above 0, and at most {_MOST_SECONDS}.")
    _check(options)
    basis = basis_of(image, image.prepare_running())
    milliseconds = math.ceil(seconds * 1000)
    _, samples = _sampling(image, lambda profile: image.run(SampleProcesses(profile, milliseconds, process)))
    return _profile_of(image, samples, process or "the application's processes", basis, options)


def _check(options: ProfileOptions) -> None:
    if options.output is not None:
        check_output(options.output)


def _sampling(image: Image, work: Callable[[str], T]) -> tuple[T, Samples]:
    profile = image.call(BeginProfile())
    try:
        result = work(profile)
    except Exception:
        with contextlib.suppress(StliveError):  # An editor's connection stays, and would hold the profiler.
            image.call(FinishProfile(profile))
        raise
    return result, image.call(FinishProfile(profile))


def _profile_of(
    image: Image,
    samples: Samples,
    title: str,
    basis: Basis,
    options: ProfileOptions,
    script: Script | None = None,
) -> Profile:
    stacks, title, limit = stacks_of(image, samples, script), cut(title, _TITLE_LIMIT), options.limit
    shares = Shares(stacks.running)
    methods, lines = shares.methods_by(options.order), shares.lines(options.order)
    if options.output is not None:
        for each in methods:
            if shares.total_of(each) >= _LEAST_SHARE_TO_LOCATE:
                locate_library(image, each)
        write_output(options.output, title, stacks)
    return Profile(
        title=title,
        basis=basis,
        ms=round(samples.microseconds / 1000),
        running_ms=round(shares.microseconds / 1000),
        gc_ms=round(shares.gc_microseconds / 1000),
        gc_share=shares.share(shares.gc_microseconds),
        samples=len(stacks.running),
        methods=[shares.describe(image, each) for each in methods[:limit]],
        more_methods=len(methods[limit:]),
        lines=lines[:limit],
        more_lines=len(lines[limit:]),
        waits=Shares(stacks.waiting).waits()[:limit],
    )
