"""`check`: the editor's diagnostics, for CI and agents."""

import sys
from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.answers.envelope import FAILED, OK, Exit, Result
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.text import lines, more, place
from st_cli.inputs.paths import Paths
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.checking import checking
from st_ops.checking.report import SEVERITIES, CheckReport, Diagnostic
from st_ops.text import count

_NOUNS = {"error": "error", "warning": "warning", "information": "note", "hint": "hint"}


class Checked(Result, kw_only=True):
    passed: bool
    summary: str
    files: int
    counts: dict[str, int]
    diagnostics: list[Diagnostic]
    next_offset: int | None = None
    not_checked: list[str]
    runtime: str | None = None
    fixed: list[Diagnostic] = []

    def text_has_problems(self) -> bool:
        return self.runtime == "pharo"

    def text(self) -> str:
        return lines(
            *(f"{_place_of(each)}: fixed: {each.fix} [{each.code}]" for each in self.fixed),
            *map(_line_for, self.diagnostics),
            more(self.next_offset, sum(self.counts.values())),
            *(f"not checked: {each}" for each in self.not_checked),
            self.summary,
        )

    def failure(self) -> StliveError | None:
        return None if self.passed else StliveError("check_failed", self.summary)


@command(
    "check",
    "check --text",
    "check src/Demo --strict",
    "check --no-image --fix",
    "check --fix-rule ReEqualNilRule",
    "check --sarif > check.sarif",
)
def check(
    shell: Shell,
    paths: Paths = None,
    *,
    strict: Annotated[bool, "fail on warnings too"] = False,
    fix: Annotated[bool, "make the fixes that cannot change what the code does"] = False,
    fix_rule: Annotated[
        list[str] | None, "make Pharo's own change for each critique of this rule", Option(metavar="RULE")
    ] = None,
    no_image: Annotated[bool, "read the files only: start nothing, and run none of their code"] = False,
    sarif: Annotated[bool, "print all diagnostics as SARIF 2.1.0"] = False,
    offset: Offset = 0,
    limit: Limit = 200,
) -> Checked:
    """Report what is wrong in the files, gravest first. It fails if there is an error.

    Where there is a Pharo, the project's image loads the files, and Renraku judges them too. The answer says
    what could not be checked. `stlive refactor undo` takes the fixes back.
    """
    given = [shell.path(each) for each in paths or ()]
    report = checking.check(shell.image, given, use_image=not no_image, fix=fix, fix_rules=fix_rule or ())
    passed = report.passes(strict=strict)
    if sarif:
        from st_cli.answers.sarif import sarif_of

        sys.stdout.buffer.write(sarif_of(report, shell.project.folder))
        raise Exit(OK if passed else FAILED)
    shown = report.diagnostics[offset : offset + limit]
    return Checked(
        passed=passed,
        summary=_summary(report),
        files=report.files,
        counts={each: report.count(each) for each in SEVERITIES},
        diagnostics=shown,
        next_offset=next_offset(offset, len(shown), len(report.diagnostics)),
        not_checked=report.not_checked,
        runtime=report.runtime,
        fixed=report.fixed[:limit],
    )


def _summary(report: CheckReport) -> str:
    counts = [count(report.count(each), _NOUNS[each]) for each in SEVERITIES if report.count(each)]
    fixable = sum(each.fix_is_safe for each in report.diagnostics)
    return " ".join(
        [
            f"Checked {count(report.files, 'file')}: {', '.join(counts) or 'nothing found'}.",
            *[f"Fixed {len(report.fixed)}."] * bool(report.fixed),
            *[f"--fix mends {fixable}."] * bool(fixable),
        ]
    )


def _place_of(diagnostic: Diagnostic) -> str:
    return f"{place(diagnostic.path, diagnostic.line)}:{diagnostic.column}"


def _line_for(diagnostic: Diagnostic) -> str:
    message = " ".join(diagnostic.message.split())
    return f"{_place_of(diagnostic)}: {_NOUNS[diagnostic.severity]}: {message} [{diagnostic.code}]"
