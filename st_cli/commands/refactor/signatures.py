"""`refactor`: renaming, changing parameters, and deprecating."""

from typing import Annotated

from st_analysis.index.summary import Behavior, method_info
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.code.selection import local_named
from st_analysis.refactoring.project import Project
from st_analysis.refactoring.signatures import deprecating, parameters
from st_analysis.renaming import classes, selectors, variables
from st_cli.answers.envelope import usage_error
from st_cli.answers.refactoring import Confirm, DryRun, RefactorResult, perform
from st_cli.inputs import names
from st_cli.inputs.places import Method, MethodPlace, Occurrence, Target
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell

Header = Annotated[
    str, "the method's new pattern, as in 'add: aPrice times: count'", Option(metavar="PATTERN")
]


@command(
    "refactor rename",
    "refactor rename 'Cart>>total' sum",
    "refactor rename 'Cart>>add:' addPrice: --confirm 1,3",
    "refactor rename Cart Basket",
    "refactor rename Cart amounts --variable prices",
)
def rename(
    shell: Shell,
    target: Target,
    name: Annotated[str, "the new name"],
    *,
    variable: Annotated[
        str | None, "rename this variable of the method or class", Option(metavar="NAME")
    ] = None,
    occurrence: Occurrence = None,
    confirm: Confirm = None,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Rename a selector, a class or a variable, with all its uses in the project."""
    place = MethodPlace(target) if ">>" in target else None
    behavior = place.behavior if place else Behavior(*names.behavior(target))
    if behavior.is_class_side and not (place or variable):
        raise usage_error(f"A class side has no name of its own. Rename {behavior.name}.")

    def work_out(project: Project) -> Change:
        if place and variable:
            tree = place.tree(project)
            local = local_named(tree, variable, occurrence)
            return variables.rename_local(project, tree.document, tree.code, local, name)
        if variable:
            return variables.rename_variable(project, project.variable_named(behavior, variable), name)
        if place is None:
            return classes.rename_class(project, behavior.name, name)
        own = [
            each
            for each in project.codebase.implementors(place.selector)
            if each.behavior == behavior and each.path
        ]
        meant = own or [method_info(place.method(project).method)]
        return selectors.rename_selector(project, place.selector, name, meant)

    return perform(shell, work_out, dry_run, confirm)


@command(
    "refactor add-parameter", "refactor add-parameter 'Cart>>add:' 'add: aPrice times: count' --default 1"
)
def add_parameter(
    shell: Shell,
    method: Method,
    header: Header,
    *,
    default: Annotated[str, "the argument that each sender gets", Option(metavar="CODE")] = "nil",
    confirm: Confirm = None,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Add a parameter to a selector, in its implementors and senders."""
    place = MethodPlace(method)
    return perform(
        shell,
        lambda project: parameters.add_parameter(project, place.method(project), header, default),
        dry_run,
        confirm,
    )


@command("refactor remove-parameter", "refactor remove-parameter 'Cart>>add:times:' count")
def remove_parameter(
    shell: Shell,
    method: Method,
    parameter: Annotated[str, "the parameter, which no implementor may use"],
    name: Annotated[str | None, "the new selector (default: the old one without that keyword)"] = None,
    *,
    confirm: Confirm = None,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Remove a parameter from a selector, in its implementors and senders."""
    place, selector = MethodPlace(method), names.plain_selector(name) if name else None
    return perform(
        shell,
        lambda project: parameters.remove_parameter(project, place.method(project), parameter, selector),
        dry_run,
        confirm,
    )


@command(
    "refactor reorder-parameters", "refactor reorder-parameters 'Cart>>add:times:' 'times: count add: aPrice'"
)
def reorder_parameters(
    shell: Shell, method: Method, header: Header, *, confirm: Confirm = None, dry_run: DryRun = False
) -> RefactorResult:
    """Put a selector's parameters in another order, in its implementors and senders."""
    place = MethodPlace(method)
    return perform(
        shell,
        lambda project: parameters.reorder_parameters(project, place.method(project), header),
        dry_run,
        confirm,
    )


@command("refactor deprecate", "refactor deprecate 'Cart>>total' sum")
def deprecate(
    shell: Shell,
    method: Method,
    name: Annotated[str, "the selector to use instead"],
    *,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Deprecate a method, with a rule that rewrites its senders.

    If the class lacks the other selector, the code moves there, and the old method forwards to it.
    """
    place = MethodPlace(method)
    return perform(
        shell, lambda project: deprecating.deprecate(project, place.method(project), name), dry_run
    )
