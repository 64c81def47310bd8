"""`find pattern` and `rewrite`: Pharo's pattern language, on the files."""

from typing import Annotated

from st_cli.answers.envelope import Result
from st_cli.answers.paging import Limit, Offset, next_offset
from st_cli.answers.refactoring import DryRun, RefactorResult, perform
from st_cli.answers.text import lines, more, place, table
from st_cli.inputs.paths import Paths
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.code import patterns
from st_ops.code.patterns import PatternMatch

CodePattern = Annotated[
    str, "code in which `@x is any expression, `x a variable, `#x a literal and `@.x any statements"
]

WholeMethod = Annotated[bool, "the pattern is a whole method, which begins with its selector"]

_WARNINGS_SHOWN = 20


class Matches(Result):
    items: list[PatternMatch]
    total: int
    next_offset: int | None = None
    warnings: list[str] = []

    def text(self) -> str:
        rows = [
            (f"{place(each.path, each.line)}:{each.column}", each.label, each.text) for each in self.items
        ]
        return lines(table(rows), more(self.next_offset, self.total)) or "Nothing found."

    def remark(self) -> str:
        return lines(*(f"warning: {each}" for each in self.warnings))


@command("find pattern", "find pattern '`@list size = 0'", "find pattern '`@a ifNil: [ ^ `#value ]' src/Demo")
def find_pattern(
    shell: Shell,
    pattern: CodePattern,
    paths: Paths = None,
    *,
    whole_method: WholeMethod = False,
    offset: Offset = 0,
    limit: Limit = 50,
) -> Matches:
    """Find the code in the project's files that has a shape. It needs no image."""
    given = [shell.path(each) for each in paths or ()]
    found, warnings = patterns.find_pattern(shell.image, pattern, given, is_method=whole_method)
    shown = found[offset : offset + limit]
    if len(warnings) > _WARNINGS_SHOWN:
        warnings[_WARNINGS_SHOWN:] = [f"{len(warnings) - _WARNINGS_SHOWN} more places were not searched."]
    return Matches(shown, len(found), next_offset(offset, len(shown), len(found)), warnings)


@command(
    "rewrite",
    "rewrite '``@list size = 0' '``@list isEmpty' --dry-run --text",
    "rewrite 'self assert: `@a = `@b' 'self assert: `@a equals: `@b' src/Demo-Tests",
)
def rewrite(
    shell: Shell,
    pattern: CodePattern,
    replacement: Annotated[str, "code that may use the pattern's variables"],
    paths: Paths = None,
    *,
    whole_method: WholeMethod = False,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Replace all code in the files that matches a pattern, as Pharo's rewriter does.

    Whether the code does the same afterwards is up to the rule. `stlive refactor undo` takes it back.
    """
    given = [shell.path(each) for each in paths or ()]
    return perform(shell, patterns.rewriting_by(pattern, replacement, given, is_method=whole_method), dry_run)
