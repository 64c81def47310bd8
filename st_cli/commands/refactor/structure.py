"""`refactor`: generating methods, moving classes and packages, and deleting."""

from typing import Annotated

from st_analysis.index.summary import Behavior
from st_analysis.refactoring.structure import deleting, generating, moving
from st_analysis.refactoring.structure.package_rename import rename_package
from st_cli.answers.envelope import usage_error
from st_cli.answers.refactoring import Confirm, DryRun, RefactorResult, perform
from st_cli.inputs import names
from st_cli.inputs.names import ClassName
from st_cli.inputs.places import MethodPlace, Target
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


@command(
    "refactor move-to-package",
    "refactor move-to-package Coupon Demo-Pricing",
    "refactor move-to-package 'Cart>>sample' Demo-Tests",
)
def move_to_package(
    shell: Shell,
    target: Target,
    package: Annotated[str, "a package of the project"],
    *,
    tag: Annotated[str | None, "the class's tag there"] = None,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Move a class to another package, or a method, as an extension."""
    if ">>" not in target:
        return perform(shell, lambda project: moving.move_class(project, target, package, tag), dry_run)
    if tag is not None:
        raise usage_error("Only a class has a tag.")
    place = MethodPlace(target)
    return perform(
        shell, lambda project: moving.move_method(project, place.method(project), package), dry_run
    )


@command("refactor rename-package", "refactor rename-package Demo Shop")
def package_rename(
    shell: Shell,
    package: Annotated[str, "a package of the project"],
    name: Annotated[str, "its new name"],
    *,
    confirm: Confirm = None,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Rename a package, with its folder, its extensions and its name in the baseline."""
    return perform(shell, lambda project: rename_package(project, package, name), dry_run, confirm)


@command(
    "refactor delete",
    "refactor delete 'Cart>>isEmpty'",
    "refactor delete Cart coupon",
    "refactor delete Order",
)
def delete(
    shell: Shell,
    target: Target,
    slot: Annotated[str | None, "a slot or class variable of that class"] = None,
    *,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Delete a method, a variable or a class, if nothing uses it."""
    if slot is not None:
        behavior = Behavior(*names.behavior(target))
        return perform(shell, lambda project: deleting.delete_variable(project, behavior, slot), dry_run)
    if ">>" not in target:
        return perform(shell, lambda project: deleting.delete_class(project, target), dry_run)
    place = MethodPlace(target)
    return perform(shell, lambda project: deleting.delete_method(project, place.method(project)), dry_run)
