"""A run of tests as JSON for an editor, which gets the same from the language server and from the adapter."""

from msgspec import Struct

from st_ops.running.basis import Mismatch
from st_ops.testing.inequality import Difference
from st_ops.testing.report import Case, Status, TestReport, Verdict


class MismatchResult(Struct):
    """See `Mismatch`. `text` is the line to show."""

    kind: str
    name: str
    message: str
    path: str | None
    line: int | None
    blocking: bool
    text: str


class CaseResult(Struct, omit_defaults=True, rename={"class_name": "class", "failed_line": "failedLine"}):
    """See `Case`. `actual` and `expected` are the two sides of a failed `assert:equals:`, for a diff."""

    id: str
    class_name: str
    selector: str
    package: str
    status: Status | None
    outcome: str | None
    message: str | None
    headline: str
    case: str | None = None
    path: str | None = None
    line: int | None = None
    failed_line: int | None = None
    ms: int | None = None
    output: str = ""
    actual: str | None = None
    expected: str | None = None
    differences: list[Difference] = []


class Results(Struct, rename="camel"):
    """See `TestReport`. `objection` says why the run proves nothing about the files, if that is so."""

    verdict: Verdict
    summary: str
    objection: str | None
    runtime: str
    fresh: bool
    ran: int
    passed: int
    failed: int
    skipped: int
    expected_failures: int
    mismatches: list[MismatchResult]
    tests: list[CaseResult]
    left_out: int | None


def results_of(report: TestReport) -> Results:
    return Results(
        verdict=report.verdict,
        summary=report.summary_with_runtime(),
        objection=report.basis.objection(),
        runtime=report.basis.runtime,
        fresh=report.fresh,
        ran=report.ran,
        passed=report.passed,
        failed=report.failed,
        skipped=report.skipped,
        expected_failures=report.expected_failures,
        mismatches=[mismatch_result(each) for each in report.basis.mismatches],
        tests=[case_result(each) for each in report.tests],
        left_out=report.left_out,
    )


def mismatch_result(each: Mismatch) -> MismatchResult:
    return MismatchResult(each.kind, each.name, each.message, each.path, each.line, each.blocking, str(each))


def case_result(case: Case) -> CaseResult:
    expected, actual = case.listings or (None, None)
    return CaseResult(
        id=case.id,
        class_name=case.class_name,
        selector=case.selector,
        package=case.package,
        status=case.status,
        outcome=case.outcome,
        message=case.message,
        headline=case.headline or (case.outcome or "").replace("_", " "),
        case=case.case,
        path=case.path,
        line=case.line,
        failed_line=case.failed_line,
        ms=case.ms,
        output=case.output,
        actual=actual,
        expected=expected,
        differences=case.differences,
    )
