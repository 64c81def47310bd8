"""Sends diagnostics: those of the checks for open documents, and those from the image for any file."""

from __future__ import annotations

import asyncio
import os
from functools import partial
from typing import TYPE_CHECKING

from lsprotocol import types
from msgspec import Struct

from st_lsp.checks import Checker, Finding
from st_lsp.document import Document
from st_lsp.wire import Range

if TYPE_CHECKING:
    from st_lsp.workspace import Workspace

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "information": types.DiagnosticSeverity.Information,
    "unneeded": types.DiagnosticSeverity.Hint,
}
_SETTLE_SECONDS = 0.25  # other documents are checked again once typing pauses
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
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._checkers: dict[str, Checker] = {}
        self._sent: dict[str, tuple[str, list[Diagnostic]]] = {}
        self._timer: asyncio.TimerHandle | None = None

    def publish(self, path: str, even_if_same: bool = False) -> None:
        workspace = self._workspace
        findings: list[Finding] = []
        if buffer := workspace.codebase.buffers.get(path):
            checker = self._checkers.setdefault(path, Checker())
            findings = checker.check(buffer, workspace.codebase, workspace.indexer.built.is_set())
            findings += workspace.critic.findings(buffer)
        else:
            self._checkers.pop(path, None)
        diagnostics = []
        is_unwritten = workspace.is_mirrored(path) and not os.path.exists(path)
        if buffer or (path in workspace.standing.paths and not is_unwritten):
            document = workspace.document(path)
            findings += workspace.standing.findings(document, findings)
            diagnostics = [_diagnostic(document, finding) for finding in _bounded(findings)]
        uri = workspace.uri_of(path)
        sent_uri, sent = self._sent.pop(path, (uri, []))
        send = partial(workspace.server.protocol.notify, types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        if sent and sent_uri != uri:  # the editor opened or closed the file under another name
            send(_Published(sent_uri, []))
            sent = []
        if even_if_same or diagnostics != sent:
            opened = workspace.buffers_for(path).get(path)
            send(_Published(uri, diagnostics, opened.version if opened else None))
        if diagnostics:
            self._sent[path] = (uri, diagnostics)

    def publish_all(self) -> None:
        for path in {*self._workspace.codebase.buffers, *self._workspace.standing.paths, *self._sent}:
            self.publish(path)

    def publish_all_soon(self) -> None:
        self.stop()
        self._timer = asyncio.get_running_loop().call_later(_SETTLE_SECONDS, self.publish_all)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()


def _bounded(findings: list[Finding]) -> list[Finding]:
    if len(findings) <= _MAX_DIAGNOSTICS:
        return findings
    findings = sorted(findings, key=lambda finding: finding.severity != "error")
    message = f"{len(findings) - _MAX_DIAGNOSTICS} more problems in this file are not shown"
    return [*findings[:_MAX_DIAGNOSTICS], Finding(0, 0, "too-many-problems", message)]


def _diagnostic(document: Document, finding: Finding) -> Diagnostic:
    return Diagnostic(
        range=document.location(finding.start, finding.end).range,
        message=finding.message,
        severity=_SEVERITIES[finding.severity],
        code=finding.code,
        source=finding.source,
        tags=(types.DiagnosticTag.Unnecessary,) if finding.severity == "unneeded" else (),
    )
