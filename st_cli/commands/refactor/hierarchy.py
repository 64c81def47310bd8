"""`refactor`: moving methods and slots up, down and to the other side, and extracting a superclass."""

from typing import Annotated

from st_analysis.index.summary import Behavior
from st_analysis.refactoring.hierarchy import methods, slots
from st_analysis.refactoring.hierarchy.sides import move_to_other_side
from st_analysis.refactoring.hierarchy.superclass import extract_superclass
from st_cli.answers.envelope import usage_error
from st_cli.answers.refactoring import DryRun, RefactorResult, perform
from st_cli.inputs import names
from st_cli.inputs.places import Method, MethodPlace, Target
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell

Slot = Annotated[str | None, "a slot of that class"]


@command("refactor pull-up", "refactor pull-up 'Coupon>>applyTo:'", "refactor pull-up Coupon percent")
def pull_up(shell: Shell, target: Target, slot: Slot = None, *, dry_run: DryRun = False) -> RefactorResult:
    """Move a method or a slot to the superclass, and drop its equals in the other subclasses."""
    if slot is None:
        place = MethodPlace(target)
        return perform(shell, lambda project: methods.pull_up_method(project, place.method(project)), dry_run)
    behavior = Behavior(*names.behavior(target))
    return perform(shell, lambda project: slots.pull_up_slot(project, behavior, slot), dry_run)


@command(
    "refactor push-down", "refactor push-down 'Discount>>applyTo:'", "refactor push-down Discount percent"
)
def push_down(shell: Shell, target: Target, slot: Slot = None, *, dry_run: DryRun = False) -> RefactorResult:
    """Move a method to the subclasses that inherit it, or a slot to those that use it."""
    if slot is None:
        place = MethodPlace(target)
        return perform(
            shell, lambda project: methods.push_down_method(project, place.method(project)), dry_run
        )
    behavior = Behavior(*names.behavior(target))
    return perform(shell, lambda project: slots.push_down_slot(project, behavior, slot), dry_run)


@command("refactor move-to-other-side", "refactor move-to-other-side 'Cart>>defaultCurrency'")
def other_side(shell: Shell, method: Method, *, dry_run: DryRun = False) -> RefactorResult:
    """Move a method from the instance side to the class side, or back."""
    place = MethodPlace(method)
    return perform(shell, lambda project: move_to_other_side(project, place.method(project)), dry_run)


@command("refactor extract-superclass", "refactor extract-superclass Discount Coupon Voucher")
def superclass(
    shell: Shell,
    name: Annotated[str, "the new class"],
    classes: Annotated[list[str], "its subclasses", Option(metavar="CLASS")],
    *,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Give classes a new superclass, with the slots and methods that they have in common."""
    if not classes:
        raise usage_error("Name at least one subclass of the new class.")
    return perform(shell, lambda project: extract_superclass(project, classes, name), dry_run)
