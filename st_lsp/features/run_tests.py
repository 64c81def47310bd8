"""Running tests: the command behind the "Run test" lens, and behind an editor's test view."""

from msgspec import Struct, structs

from st_lsp.arguments import InProject
from st_lsp.editor import Editor
from st_lsp.registry import command
from st_lsp.server import Server
from st_lsp.tasks import from_thread
from st_ops.coverage.model import CoverageWanted
from st_ops.coverage.results import CoverageResult, coverage_result
from st_ops.image import Image
from st_ops.testing import runner
from st_ops.testing.examples import examples_in
from st_ops.testing.report import Case, TestReport
from st_ops.testing.results import CaseResult, Results, case_result, results_of

TEST_RESULTS = "stlive/testResults"

_MOST_NAMED = 3  # failures in the message, and mismatches


class Tests(InProject):
    test: str | None = None
    tests: tuple[str, ...] = ()
    """With `test`, the targets: packages, classes, `Class>>selector`, or ids. With none, all tests run."""
    examples: bool = False
    """The examples in the targets' method comments, and not their tests."""
    failed: bool = False
    affected: bool = False
    coverage: bool = False
    by_test: bool = False
    fresh: bool = False
    """In a new image that is thrown away. The project's is not started."""
    accept: list[str] | None = None
    keep_sessions: bool = True
    token: str | int | None = None
    """Asks for `stlive/testResults`. The client then shows the progress itself."""
    quiet: bool = False


class Failure(Struct):
    test: str
    message: str
    session: str | None


class Answer(Results):
    failures: list[Failure]
    coverage: CoverageResult | None


class Batch(Struct):
    token: str | int
    tests: list[CaseResult]


@command("stlive.runTest")
async def run_test(server: Server, wanted: Tests) -> Answer:
    editor, token = server.editor, wanted.token
    targets = [*filter(None, [wanted.test]), *wanted.tests]
    targets = examples_in(targets) if wanted.examples else targets
    accept = editor.options.accept if wanted.accept is None else wanted.accept

    @from_thread
    def stream(cases: list[Case]) -> None:
        assert token is not None
        editor.notify(TEST_RESULTS, Batch(token, [case_result(each) for each in cases]))

    def run(image: Image) -> TestReport:
        return runner.run_tests(
            image,
            targets,
            only_failed=wanted.failed,
            only_affected=wanted.affected,
            coverage=CoverageWanted(by_test=wanted.by_test) if wanted.coverage else None,
            fresh=wanted.fresh,
            accept=accept,
            keep_sessions=wanted.keep_sessions,
            details=True,
            on_results=None if token is None else stream,
        )

    title = f"Running {targets[0] if len(targets) == 1 else 'tests'}" if token is None else None
    report = await wanted.workspace(server).image.run(
        run, title, answers_if_cancelled=True, starts_image=not wanted.fresh
    )
    failures = [
        Failure(each.id, case_result(each).headline, report.session_of(each))
        for each in report.tests
        if each.is_red
    ]
    if not wanted.quiet:
        _tell(editor, report, failures)
    coverage = coverage_result(report.coverage) if report.coverage and not report.interrupted else None
    return Answer(**structs.asdict(results_of(report)), failures=failures, coverage=coverage)


def _tell(editor: Editor, report: TestReport, failures: list[Failure]) -> None:
    mismatches = report.basis.mismatches
    lines = [report.summary_with_runtime()]
    lines += [f"{each.test}: {each.message}" for each in failures[:_MOST_NAMED]]
    lines += [
        f"{each.path}:{each.line or 1}: {each}" if each.path else str(each)
        for each in mismatches[:_MOST_NAMED]
    ]
    if len(mismatches) > _MOST_NAMED:
        lines.append(f"The image differs from the files in {len(mismatches) - _MOST_NAMED} more ways.")
    (editor.tell if report.verdict == "passed" else editor.warn)("\n".join(lines))
