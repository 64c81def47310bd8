"""What a sync has to say of a file, as findings among those of analysis."""

from st_analysis.diagnostics.checks import Finding, Severity
from st_analysis.model.document import Document
from st_ops.data import Drift, Problem
from st_source.syntax.nodes import Span

DRIFT_SEVERITIES: dict[str, Severity] = {
    "conflict": "error",
    "image_ahead": "warning",
    "pending_removal": "warning",
    "file_ahead": "information",
}  # `load_failed` comes as a problem too, with its cause
FOUND_BY_ANALYSIS = ("syntax", "duplicate")


def drift_finding(drift: Drift, document: Document, message: str) -> Finding | None:
    if drift.state not in DRIFT_SEVERITIES:
        return None
    code = "drift-" + drift.state.replace("_", "-")
    return Finding(*span_of_drift(drift, document), code, message, DRIFT_SEVERITIES[drift.state], "image")


def span_of_drift(drift: Drift, document: Document) -> Span:
    for method in document.methods_by_selector.get(drift.selector or "", ()):
        if method.key == (drift.class_name, drift.class_side, drift.selector):
            return method.name_span
    definition = document.tonel.definition if document.tonel else None
    if definition is None:
        return document.lines.line_span(0)
    return (definition.comment_span if drift.kind == "comment" else None) or definition.name_span


def problem_finding(problem: Problem, span: Span) -> Finding:
    return Finding(*span, problem.code.replace("_", "-"), problem.message, problem.severity, "image")


def is_said_by_analysis(problem: Problem, start: int, own: list[Finding]) -> bool:
    if problem.code in FOUND_BY_ANALYSIS and any(each.severity == "error" for each in own):
        return True
    return any(each.start == start and each.severity == problem.severity for each in own)
