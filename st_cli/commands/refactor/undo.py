"""`refactor undo`."""

from st_cli.answers.refactoring import DryRun, RefactorResult, result_of
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.refactoring import applying


@command("refactor undo", "refactor undo")
def undo(shell: Shell, *, dry_run: DryRun = False) -> RefactorResult:
    """Take back the last refactoring, unless its files have changed since."""
    return result_of(shell, applying.undo(shell.image, dry_run=dry_run), dry_run)
