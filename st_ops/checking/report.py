"""What a check has to say."""

from typing import Literal

from msgspec import Struct

from st_analysis.diagnostics.checks import Finding
from st_source.positions import LineIndex

Severity = Literal["error", "warning", "information", "hint"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "information", "hint")


class Diagnostic(Struct, omit_defaults=True):
    """Lines and UTF-16 columns count from 1. The end is just after the last character."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    severity: Severity
    code: str
    message: str
    source: str
    fix: str | None = None
    """The title of its automatic change."""
    fix_is_safe: bool = False

    @classmethod
    def of(cls, finding: Finding, path: str, lines: LineIndex) -> "Diagnostic":
        line, column, end_line, end_column = (n + 1 for end in finding[:2] for n in lines.position(end))
        severity = "hint" if finding.severity == "unneeded" else finding.severity
        code, message = finding.code, finding.message
        return cls(path, line, column, end_line, end_column, severity, code, message, finding.source)


class CheckReport(Struct):
    files: int
    diagnostics: list[Diagnostic]
    """The gravest first, and then by place."""
    not_checked: list[str]
    runtime: str | None
    """That of the image that took part."""
    fixed: list[Diagnostic] = []

    def count(self, severity: Severity) -> int:
        return sum(each.severity == severity for each in self.diagnostics)

    def passes(self, *, strict: bool) -> bool:
        return not (self.count("error") or (strict and self.count("warning")))
