"""`refactor`: generating methods, moving classes and packages, and deleting."""

from typing import Annotated

from st_analysis.index.summary import Behavior
from st_analysis.refactoring import generating
from st_cli.answers.refactoring import DryRun, RefactorResult, perform
from st_cli.inputs import names
from st_cli.inputs.names import ClassName
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell

Slots = Annotated[list[str] | None, "the slots; by default, all", Option(metavar="SLOT")]


@command("refactor accessors", "refactor accessors Cart", "refactor accessors Cart items")
def accessors(
    shell: Shell, class_: ClassName, slots: Slots = None, *, dry_run: DryRun = False
) -> RefactorResult:
    """Create the getters and setters that a class lacks."""
    behavior = Behavior(*names.behavior(class_))
    return perform(
        shell, lambda project: generating.generate_accessors(project, behavior, slots or ()), dry_run
    )


@command("refactor equality", "refactor equality Item name price")
def equality(
    shell: Shell, class_: ClassName, slots: Slots = None, *, dry_run: DryRun = False
) -> RefactorResult:
    """Create = and hash, which compare the slots."""
    return perform(shell, lambda project: generating.generate_equality(project, class_, slots or ()), dry_run)


@command("refactor print-on", "refactor print-on Item name")
def print_on(
    shell: Shell, class_: ClassName, slots: Slots = None, *, dry_run: DryRun = False
) -> RefactorResult:
    """Create a printOn: that shows the slots."""
    return perform(shell, lambda project: generating.generate_print_on(project, class_, slots or ()), dry_run)
