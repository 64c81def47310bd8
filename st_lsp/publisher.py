"""Sends diagnostics: every check for an open document, and for other files what is known without one."""

import asyncio
import os
from functools import partial

from lsprotocol import types
from msgspec import Struct

from st_analysis.diagnostics.checks import Checker, Finding
from st_analysis.diagnostics.placement import check_placement
from st_analysis.index.scan import SourceFolder
from st_analysis.model.codebase import Codebase
from st_lsp.document import EditorDocument
from st_lsp.documents import Documents
from st_lsp.editor import Editor
from st_lsp.image.critic import Critic
from st_lsp.image.sync_findings import SyncFindings
from st_lsp.indexer import Indexer
from st_lsp.wire import Range

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "information": types.DiagnosticSeverity.Information,
    "unneeded": types.DiagnosticSeverity.Hint,
}
_SETTLE_SECONDS = 0.25  # other documents are checked again once typing pauses
_BETWEEN_FILES_SECONDS = 0.001
_MAX_DIAGNOSTICS = 500


class Diagnostic(Struct, gc=False, omit_defaults=True):
    range: Range
    message: str
    severity: types.DiagnosticSeverity
    code: str
    source: str
    tags: tuple[types.DiagnosticTag, ...] = ()


class _Published(Struct, omit_defaults=True):
    uri: str
    diagnostics: list[Diagnostic]
    version: int | None = None


class Publisher:
    def __init__(
        self,
        editor: Editor,
        codebase: Codebase,
        documents: Documents,
        sources: SourceFolder,
        indexer: Indexer,
        critic: Critic,
        sync_findings: SyncFindings,
    ) -> None:
        self._editor = editor
        self._codebase = codebase
        self._documents = documents
        self._sources = sources
        self._indexer = indexer
        self._critic = critic
        self._sync_findings = sync_findings
        self._checkers: dict[str, Checker] = {}
        self._sent: dict[str, tuple[str, list[Diagnostic]]] = {}
        self._compile_error: tuple[EditorDocument, Finding] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def set_compile_error(self, document: EditorDocument, finding: Finding | None) -> None:
        """That of the latest evaluation. It shows until the document is edited."""
        self._compile_error = (document, finding) if finding else None

    def publish(self, path: str, even_if_same: bool = False) -> None:
        documents = self._documents
        findings: list[Finding] = []
        if buffer := documents.editable_buffers.get(path):
            checker = self._checkers.setdefault(path, Checker())
            findings = check_placement(buffer, self._sources)
            findings += checker.check(
                buffer, documents.codebase_for(path, self._codebase), self._indexer.built.is_set()
            )
            findings += self._critic.findings(buffer, findings)
            if self._compile_error and self._compile_error[0] is buffer:
                error = self._compile_error[1]
                if not any(each.start == error.start and each.severity == "error" for each in findings):
                    findings.append(error)
        else:
            self._checkers.pop(path, None)
        diagnostics = []
        is_unwritten = documents.is_mirrored(path) and not os.path.exists(path)
        if buffer or (path in self._sync_findings.paths and not is_unwritten):
            document = documents.get(path)
            findings += self._sync_findings.findings(document, findings)
            diagnostics = [_diagnostic(document, finding) for finding in _bounded(findings)]
        if not buffer and path in self._indexer.misplaced and path not in self._codebase.index.files:
            diagnostics.append(_diagnostic(documents.get(path), self._indexer.misplaced[path]))
        if fault := self._codebase.index.faults.get(path):  # an editor may show such a file without a word
            where = documents.indexed_location(path, (fault.start, fault.end)).range
            diagnostics.append(Diagnostic(where, fault.message, _SEVERITIES["error"], "unreadable", "stlive"))
        uri = documents.uri_of(path)
        sent_uri, sent = self._sent.pop(path, (uri, []))
        send = partial(self._editor.notify, types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        if sent and sent_uri != uri:  # the editor opened or closed the file under another name
            send(_Published(sent_uri, []))
            sent = []
        if even_if_same or diagnostics != sent:
            opened = documents.buffers.get(path)
            send(_Published(uri, diagnostics, opened.version if opened else None))
        if diagnostics:
            self._sent[path] = (uri, diagnostics)

    def publish_all(self) -> None:
        for path in self._all_paths():
            self.publish(path)

    def publish_all_soon(self) -> None:
        """Once typing pauses, and one file at a time, so that requests pass in between."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_SETTLE_SECONDS, self._publish_in_turn)

    def _publish_in_turn(self, paths: set[str] | None = None) -> None:
        paths = self._all_paths() if paths is None else paths
        if paths:
            self._timer = asyncio.get_running_loop().call_later(
                _BETWEEN_FILES_SECONDS, self._publish_in_turn, paths
            )
            self.publish(paths.pop())

    def _all_paths(self) -> set[str]:
        opened, unreadable = self._documents.editable_buffers, self._codebase.index.faults
        return {*opened, *unreadable, *self._indexer.misplaced, *self._sync_findings.paths, *self._sent}

    def stop(self) -> None:
        """Takes back all that was sent."""
        if self._timer:
            self._timer.cancel()
        for uri, _ in self._sent.values():
            self._editor.notify(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, _Published(uri, []))
        self._sent = {}


def _bounded(findings: list[Finding]) -> list[Finding]:
    if len(findings) <= _MAX_DIAGNOSTICS:
        return findings
    findings = sorted(findings, key=lambda finding: finding.severity != "error")
    message = f"{len(findings) - _MAX_DIAGNOSTICS} more problems in this file are not shown"
    return [*findings[:_MAX_DIAGNOSTICS], Finding(0, 0, "too-many-problems", message)]


def _diagnostic(document: EditorDocument, finding: Finding) -> Diagnostic:
    return Diagnostic(
        range=document.location(finding.start, finding.end).range,
        message=finding.message,
        severity=_SEVERITIES[finding.severity],
        code=finding.code,
        source=finding.source,
        tags=(types.DiagnosticTag.Unnecessary,) if finding.severity == "unneeded" else (),
    )
