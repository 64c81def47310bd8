"""Places what the last sync had to say, compile errors and drift, in the files as they are being edited."""

import os
from collections.abc import Iterator

from st_analysis.diagnostics.checks import Finding
from st_analysis.index.scan import SourceFolder
from st_analysis.index.table import Index
from st_analysis.model.document import Document
from st_lsp.document import EditorDocument
from st_lsp.documents import Documents
from st_lsp.image.drift_actions import message_of
from st_lsp.image.mirror import MirrorView
from st_ops.code.load_findings import (
    DRIFT_SEVERITIES,
    FOUND_BY_ANALYSIS,
    drift_finding,
    is_said_by_analysis,
    problem_finding,
    span_of_drift,
)
from st_ops.code.mirror import package_file
from st_ops.data import Drift, Problem, SyncReport
from st_source.positions import UTF16
from st_source.syntax.nodes import Span


class SyncFindings:
    def __init__(self, documents: Documents, mirror: MirrorView, index: Index, sources: SourceFolder) -> None:
        self._documents = documents
        self._mirror = mirror
        self._index = index
        self._sources = sources
        self._problems: dict[str, list[Problem]] = {}
        self._drift: dict[str, list[Drift]] = {}
        self.paths: set[str] = set()

    def update(self, report: SyncReport) -> None:
        self._problems, self._drift = {}, {}
        for problem in report.problems:
            self._problems.setdefault(os.path.realpath(problem.path), []).append(problem)
        for drift in report.drift:
            if drift.state in DRIFT_SEVERITIES and (path := self._path_of(drift)):
                self._drift.setdefault(path, []).append(drift)
        self.paths = {*self._problems, *self._drift}

    def mirrored_classes(self) -> set[str]:
        """Those whose drift has nowhere to show but in their mirror file."""
        paths = filter(self._documents.is_mirrored, self._drift)
        return {drift.class_name for path in paths for drift in self._drift[path] if drift.class_name}

    def drift_in(self, document: Document) -> list[tuple[Drift, Span]]:
        return [(drift, span_of_drift(drift, document)) for drift in self._drift.get(document.path, ())]

    def findings(self, document: EditorDocument, own: list[Finding]) -> Iterator[Finding]:
        """Without what the document's `own` findings say already."""
        for drift in self._drift.get(document.path, ()):
            if finding := drift_finding(drift, document, message_of(drift)):
                yield finding
        is_open = document.path in self._documents.project_buffers
        for problem in self._problems.get(document.path, ()):
            if is_open and problem.code in FOUND_BY_ANALYSIS:
                continue
            if problem.code == "unreadable" and document.path in self._index.faults:  # the index says it too
                continue
            saved = self._documents.saved(document.path)
            start = _carried_over(
                saved.lines.offset(problem.line - 1, problem.column - 1, UTF16), saved, document
            )
            if start is not None and not is_said_by_analysis(problem, start, own):
                yield problem_finding(problem, document.word_at(start))

    def _path_of(self, drift: Drift) -> str | None:
        """A class that no file has shows in its package's file, or else in its mirror."""
        if drift.path and os.path.isfile(drift.path):
            return os.path.realpath(drift.path)
        package = package_file(self._sources.path, drift.package or "")
        if os.path.isfile(package):
            return os.path.realpath(package)
        return self._mirror.path_of(drift.class_name or "")


def _carried_over(offset: int, saved: Document, document: Document) -> int | None:
    """The same place in the buffer; None once the user has changed the definition that it is in."""
    if saved.text == document.text:
        return offset
    if method := saved.method_at(offset):
        start, end = method.header_start, method.end
    elif saved.tonel and saved.tonel.definition:
        start, end = saved.tonel.definition.span
    else:
        return None
    found = document.text.find(saved.text[start:end])
    return found + max(offset - start, 0) if found >= 0 else None
