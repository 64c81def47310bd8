"""Profile it: a selection, tests or running processes, with the lines for an editor to mark."""

from collections.abc import Callable

from lsprotocol import types
from msgspec import Struct

from st_lsp.arguments import InProject
from st_lsp.features.playground import Selection, class_of, selected_span, source_at
from st_lsp.features.runnables import Cursor, runnable_at
from st_lsp.registry import command
from st_lsp.server import Server
from st_lsp.workspace import Workspace
from st_ops.image import Image
from st_ops.profiling import profiler
from st_ops.profiling.profiler import Profile, ProfileOptions
from st_ops.profiling.shares import HotLine
from st_ops.profiling.stacks import Excerpt
from st_ops.running.evaluation import Program
from st_ops.running.execution import RunOptions
from st_ops.testing.results import MismatchResult, mismatch_result

_MOST_LINES = 500
_LEAST_SHARE = 0.01
_MOST_NAMED = 3

Operation = Callable[[Image, ProfileOptions], Profile]


class Profiled(InProject):
    """With none of `tests`, `process` and `seconds`, the `range` of the document `uri`.

    An empty range means the test or test class that it is in, and otherwise its line.
    """

    range: types.Range | None = None
    tests: list[str] | None = None
    process: str | None = None
    seconds: float | None = None
    accept: list[str] | None = None
    quiet: bool = False


class MarkedLine(Struct):
    """See `HotLine`. `mark` is the text to show beside it."""

    uri: str
    line: int
    label: str
    text: str
    share: float
    total: float
    mark: str


class Answer(Struct):
    """`problem` says what failed, or why the profile is not to be trusted. `file` is a `.cpuprofile`."""

    summary: str
    problem: str | None
    lines: list[MarkedLine]
    file: str
    runtime: str
    mismatches: list[MismatchResult]


@command("stlive.profile")
async def profile(server: Server, wanted: Profiled) -> Answer:
    workspace = wanted.workspace(server)
    operation = await _operation_for(server, wanted)

    def run(image: Image) -> tuple[Profile, str]:
        output = image.project.ensure_state("instances", image.instance.name) / "last.cpuprofile"
        return operation(
            image, ProfileOptions(limit=_MOST_LINES, order="total", output=output)
        ), output.as_uri()

    found, file = await workspace.image.run(run, "Profiling", answers_if_cancelled=True)
    await workspace.image.refresh_names()  # a new playground variable is announced to nobody
    hot = [each for each in found.lines if each.total >= _LEAST_SHARE]
    lines = [_marked(workspace, each) for each in sorted(hot, key=lambda each: -each.share)]
    mismatches = [mismatch_result(each) for each in found.basis.mismatches]
    answer = Answer(found.summary(), _problem_of(found), lines, file, found.basis.runtime, mismatches)
    if not wanted.quiet:
        named = [f"{each.mark} in {each.label}: {each.text}" for each in lines[:_MOST_NAMED]]
        tell = server.editor.warn if answer.problem else server.editor.tell
        tell("\n".join(filter(None, [answer.summary, answer.problem, *named])))
    return answer


async def _operation_for(server: Server, wanted: Profiled) -> Operation:
    accept = tuple(server.editor.options.accept if wanted.accept is None else wanted.accept)
    tests, where = wanted.tests, wanted.range
    if wanted.process is not None or wanted.seconds is not None:
        return lambda image, options: profiler.profile_processes(
            image, wanted.process, wanted.seconds, options
        )
    if tests is None and where is not None and where.start == where.end:
        test = (await runnable_at(server, Cursor(wanted.uri, where.start))).test
        tests = None if test is None else [test]
    if tests is not None:
        return lambda image, options: profiler.profile_tests(image, tests, options, accept=accept)
    _, document = server.open(wanted.uri)
    span = selected_span(document, Selection(wanted.uri, where))
    program = Program(source_at(document, span), None, [], in_class=class_of(document))
    excerpt = Excerpt(document.path, document.lines.line_of(span[0]) + 1)
    return lambda image, options: profiler.profile_source(
        image, program, RunOptions(accept=accept), options, excerpt
    )


def _problem_of(found: Profile) -> str | None:
    failure = found.tests.error() if found.tests else None
    if failure is not None:
        return failure.message
    if found.ran is not None and found.ran.value is None:
        return found.ran.why_no_value().headline
    return found.basis.objection() or found.advice()


def _marked(workspace: Workspace, line: HotLine) -> MarkedLine:
    assert line.path is not None and line.line is not None
    parts = [f"{line.total:.0%}"]
    if line.share < _LEAST_SHARE:
        parts[0] += " in what it calls"
    elif line.total - line.share >= _LEAST_SHARE:
        parts.append(f"{line.share:.0%} here")
    if line.library >= _LEAST_SHARE > line.total - line.library:
        parts[0] += f" in the library ({line.calls})"
    elif line.library >= _LEAST_SHARE:
        parts.append(f"{line.library:.0%} in the library ({line.calls})")
    if line.gc >= _LEAST_SHARE:
        parts.append(f"{line.gc:.0%} collecting garbage")
    uri = workspace.documents.uri_of(line.path)
    return MarkedLine(uri, line.line, line.label, line.text, line.share, line.total, ", ".join(parts))
