"""`refactor`: extracting and inlining, and cascades."""

from typing import Annotated

from st_analysis.refactoring.change import Change
from st_analysis.refactoring.code.selection import local_named, one_of, selection_spelt
from st_analysis.refactoring.expressions import cascades, temporaries
from st_analysis.refactoring.expressions.extract_method import extract_method
from st_analysis.refactoring.expressions.inline_method import inline_method
from st_analysis.refactoring.expressions.inline_send import inline_send
from st_analysis.refactoring.project import Project
from st_cli.answers.refactoring import DryRun, RefactorResult, perform
from st_cli.inputs.names import plain_selector
from st_cli.inputs.places import Code, Method, MethodPlace, Occurrence
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_source.syntax.nodes import Cascade, Message, walk

Temporary = Annotated[str, "the temporary"]


@command(
    "refactor extract-method",
    "refactor extract-method 'Cart>>size' 'prices size' count",
    "refactor extract-method 'Cart>>size' 'prices size' --duplicates --dry-run --text",
)
def extract(
    shell: Shell,
    method: Method,
    code: Code,
    name: Annotated[str | None, "the new selector, or a pattern that orders the arguments"] = None,
    *,
    duplicates: Annotated[bool, "replace the same code elsewhere in the class too"] = False,
    occurrence: Occurrence = None,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Move an expression or statements into a new method."""
    place = MethodPlace(method)

    def work_out(project: Project) -> Change:
        tree = place.tree(project)
        return extract_method(
            project, tree, selection_spelt(tree, code, occurrence), name, duplicates=duplicates
        )

    return perform(shell, work_out, dry_run)


@command("refactor extract-temporary", "refactor extract-temporary 'Cart>>total' 'self priceOf: each' price")
def extract_temporary(
    shell: Shell,
    method: Method,
    code: Code,
    name: Annotated[str | None, "the temporary"] = None,
    *,
    occurrence: Occurrence = None,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Give the value of an expression a name."""
    place = MethodPlace(method)

    def work_out(project: Project) -> Change:
        tree = place.tree(project)
        return temporaries.extract_temporary(project, tree, selection_spelt(tree, code, occurrence), name)

    return perform(shell, work_out, dry_run)


@command("refactor inline-temporary", "refactor inline-temporary 'Cart>>total' price")
def inline_temporary(
    shell: Shell, method: Method, name: Temporary, *, occurrence: Occurrence = None, dry_run: DryRun = False
) -> RefactorResult:
    """Put a temporary's value wherever it is read."""
    place = MethodPlace(method)

    def work_out(project: Project) -> Change:
        tree = place.tree(project)
        return temporaries.inline_temporary(project, tree, local_named(tree, name, occurrence))

    return perform(shell, work_out, dry_run)


@command("refactor temporary-to-slot", "refactor temporary-to-slot 'Cart>>total' sum")
def temporary_to_slot(
    shell: Shell,
    method: Method,
    name: Temporary,
    slot: Annotated[str | None, "the slot's name, if it is to be another"] = None,
    *,
    occurrence: Occurrence = None,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Make a temporary a slot of the class."""
    place = MethodPlace(method)

    def work_out(project: Project) -> Change:
        tree = place.tree(project)
        return temporaries.temporary_to_slot(project, tree, local_named(tree, name, occurrence), slot)

    return perform(shell, work_out, dry_run)


@command("refactor inline-send", "refactor inline-send 'Order>>total' discount")
def inline_one(
    shell: Shell,
    method: Method,
    selector: Annotated[str, "the selector that it sends"],
    *,
    occurrence: Occurrence = None,
    dry_run: DryRun = False,
) -> RefactorResult:
    """Put the code that one send runs in its place."""
    place, sent = MethodPlace(method), plain_selector(selector)

    def work_out(project: Project) -> Change:
        tree = place.tree(project)
        sends = {e.parts[0][0]: e for e in walk(tree.root) if isinstance(e, Message) and e.selector == sent}
        return inline_send(project, tree, one_of(tree, sends, f"a send of #{sent}", occurrence))

    return perform(shell, work_out, dry_run)


@command("refactor inline-method", "refactor inline-method 'Cart>>netPriceOf:'")
def inline_all(shell: Shell, method: Method, *, dry_run: DryRun = False) -> RefactorResult:
    """Inline every send of a method, and remove it."""
    place = MethodPlace(method)
    return perform(shell, lambda project: inline_method(project, place.method(project)), dry_run)


@command("refactor split-cascade", "refactor split-cascade 'Cart>>printOn:'")
def split_cascade(
    shell: Shell, method: Method, *, occurrence: Occurrence = None, dry_run: DryRun = False
) -> RefactorResult:
    """Make each message of a cascade a statement."""
    place = MethodPlace(method)

    def work_out(project: Project) -> Change:
        tree = place.tree(project)
        found = {each.messages[0].start: each for each in walk(tree.root) if isinstance(each, Cascade)}
        return cascades.split_cascade(project, tree, one_of(tree, found, "a cascade", occurrence))

    return perform(shell, work_out, dry_run)


@command("refactor join-cascade", "refactor join-cascade 'CartTest>>testTotal' 'cart add: 10'")
def join_cascade(
    shell: Shell, method: Method, code: Code, *, occurrence: Occurrence = None, dry_run: DryRun = False
) -> RefactorResult:
    """Join statements that send to one variable. One statement stands for all such in a row."""
    place = MethodPlace(method)

    def work_out(project: Project) -> Change:
        tree = place.tree(project)
        nodes = selection_spelt(tree, code, occurrence).nodes
        return cascades.join_cascade(
            project, tree, nodes if len(nodes) > 1 else cascades.run_around(tree, nodes[0])
        )

    return perform(shell, work_out, dry_run)
