"""A check's report as SARIF 2.1.0, which code scanning services read."""

import os
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

import msgspec

from st_ops.checking.report import CheckReport, Diagnostic

_ROOT = "PROJECT"
_LEVELS = {"error": "error", "warning": "warning", "information": "note", "hint": "note"}


def sarif_of(report: CheckReport, project: str) -> bytes:
    """Paths start at the repository that holds the project, where such a service looks for them."""
    root = next(
        (each for each in (Path(project), *Path(project).parents) if (each / ".git").exists()), Path(project)
    )
    rules = {code: number for number, code in enumerate(sorted({each.code for each in report.diagnostics}))}
    notifications = [
        {"level": "note", "message": _message(f"Not checked: {each}")} for each in report.not_checked
    ]
    run = {
        "tool": {
            "driver": {"name": "stlive", "version": version("stlive"), "rules": [{"id": e} for e in rules]}
        },
        "originalUriBaseIds": {_ROOT: {"uri": root.as_uri().removesuffix("/") + "/"}},
        "columnKind": "utf16CodeUnits",
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": [
            {
                "ruleId": each.code,
                "ruleIndex": rules[each.code],
                "level": _LEVELS[each.severity],
                "message": _message(each.message),
                "locations": [{"physicalLocation": _location(each, root)}],
            }
            for each in report.diagnostics
        ],
    }
    return msgspec.json.format(msgspec.json.encode({"version": "2.1.0", "runs": [run]})) + b"\n"


def _message(text: str) -> dict[str, str]:
    """In SARIF, braces mark a placeholder, and brackets a link."""
    for mark, escaped in (("{", "{{"), ("}", "}}"), ("](", "\\](")):
        text = text.replace(mark, escaped)
    return {"text": text}


def _location(diagnostic: Diagnostic, root: Path) -> dict[str, object]:
    path = Path(diagnostic.path)
    if path.is_relative_to(root):
        artifact = {"uri": quote(os.fsencode(path.relative_to(root).as_posix())), "uriBaseId": _ROOT}
    else:
        artifact = {"uri": path.as_uri()}
    region = {
        "startLine": diagnostic.line,
        "startColumn": diagnostic.column,
        "endLine": diagnostic.end_line,
        "endColumn": diagnostic.end_column,
    }
    return {"artifactLocation": artifact, "region": region}
