"""Extracts an expression to a temporary, inlines one, and turns one into a slot."""

from st_analysis.refactoring.change import Change, NewName
from st_analysis.refactoring.code import flow, layout
from st_analysis.refactoring.code.callers import callers_of
from st_analysis.refactoring.code.effects import Order
from st_analysis.refactoring.code.moving import check_hoisting, obstacle_to_delaying
from st_analysis.refactoring.code.selection import Selection
from st_analysis.refactoring.code.tree import Tree, is_named
from st_analysis.refactoring.definitions import set_properties
from st_analysis.refactoring.expressions.naming import name_for
from st_analysis.refactoring.names import check_variable_name, free_variable_name, variables_in_family
from st_analysis.refactoring.project import Project
from st_analysis.refactoring.slots import check_new_slot, free_slot_name, slots_key, slots_of
from st_source.syntax.nodes import Assignment, Block, Expression, Node, Sequence, Variable, walk
from st_source.syntax.precedence import PRIMARY, level_of
from st_source.syntax.scopes import Local


def expression_in(tree: Tree, selection: Selection) -> Expression:
    node = selection.nodes[0]
    if len(selection.nodes) > 1 or not isinstance(node, Expression):
        raise tree.refusal("A temporary holds the value of one expression. Select one.", node)
    if not flow.is_value_used(tree, node):
        raise tree.refusal("Nothing uses the value of this statement.", node)
    return node


def extract_temporary(project: Project, tree: Tree, selection: Selection, name: str | None = None) -> Change:
    """It is declared in the innermost block, and assigned just before the statement."""
    node = expression_in(tree, selection)
    sequence, statement = tree.statement_of(node)
    taken = tree.names_in_use(sequence)
    name = name or free_variable_name(project, tree.behavior, name_for(node), taken)
    check_variable_name(name)
    if name in taken or name in variables_in_family(project, tree.behavior):
        raise tree.refusal(f"'{name}' names a variable here already. Choose another name.", node)
    _check_no_context(tree, node)
    order = Order(project)
    check_hoisting(order, tree, node, order.effects(tree, [node]))
    change = Change(f"Extract temporary '{name}'")
    layout.declare(change.edits, tree, sequence, [name])
    layout.put_before(change.edits, tree, statement, f"{name} := {layout.inner_fragment(tree, node)}.\n")
    span, text = layout.in_place_of(tree, node, name, PRIMARY)
    change.edits.replace(tree.document, span, text)
    change.new_name = NewName(tree.document.path, span, text.index(name))
    return change


def _check_no_context(tree: Tree, node: Node) -> None:
    if found := next((each for each in walk(node) if is_named(each, "thisContext")), None):
        raise tree.refusal("thisContext might be another frame.", found)


def check_temporary(tree: Tree, local: Local) -> None:
    if local.declaration not in local.owner.body.temporaries:
        raise tree.refusal(f"'{local.name}' is an argument, not a temporary.", local.declaration)


def only_assignment(tree: Tree, local: Local) -> tuple[Sequence, Assignment]:
    """The statement that gives the temporary the value that all its reads see."""
    check_temporary(tree, local)
    name = local.name
    if len(local.writes) != 1:
        fault = "is assigned more than once" if local.writes else "is never assigned"
        raise tree.refusal(f"'{name}' {fault}.", (local.writes or [local.declaration])[-1])
    sequence, statement = tree.statement_of(local.writes[0])
    if not isinstance(statement, Assignment) or statement.variable is not local.writes[0]:
        raise tree.refusal(f"'{name}' is assigned inside another expression.", local.writes[0])
    if not local.reads:
        raise tree.refusal(f"'{name}' is never read.", local.declaration)
    for read in local.reads:
        if not statement.end <= read.start < sequence.end:
            raise tree.refusal(f"'{name}' may not have been assigned when it is read here.", read)
    return sequence, statement


def inline_temporary(project: Project, tree: Tree, local: Local) -> Change:
    sequence, assignment = only_assignment(tree, local)
    value, order = assignment.value, Order(project)
    _check_no_context(tree, value)
    effects = order.effects(tree, [value])
    if flow.may_repeat(tree, assignment, local.owner):
        effects.is_settled = False  # a block that was kept sees the value of a later round
        if late := next((e for e in local.reads if flow.may_run_later(tree, e, sequence)), None):
            raise tree.refusal(f"This block may run later, when '{local.name}' has another value.", late)
    is_block = isinstance(value, Block)
    if found := obstacle_to_delaying(
        order, tree, effects, local.reads, sequence, assignment.end, is_block=is_block
    ):
        raise tree.refusal(f"'{local.name}' cannot be inlined. {found[0]}", found[1])
    names = {each.name for each in walk(value) if isinstance(each, Variable)}
    for read in local.reads:
        blocks = tree.blocks_between(read, sequence)
        for other in (
            each for each in tree.code.scopes.locals if each.owner in blocks and each.name in names
        ):
            raise tree.refusal(
                f"This '{other.name}' would clash with the value's. Rename it first.", other.declaration
            )
    change = Change(f"Inline temporary '{local.name}'")
    layout.undeclare(change.edits, tree, [local])
    kept = tree.comments_in(*assignment.outer_span, outside=[(value.start, value.end)])
    layout.remove_statement(change.edits, tree, assignment, layout.remarks(tree, kept))
    for read in local.reads:
        span, text = layout.in_place_of(tree, read, layout.value_fragment(tree, value), level_of(value))
        change.edits.replace(tree.document, span, text)
    return change


def temporary_to_slot(project: Project, tree: Tree, local: Local, slot: str | None = None) -> Change:
    """All runs of the method then share the variable, so none may see what another has left in it.

    By default the `slot` has the temporary's name, with a number if other code has a variable of that name.
    """
    check_temporary(tree, local)
    name, statements = local.name, local.owner.body.statements
    file = project.class_file(tree.behavior.name)
    if read := flow.Setting(tree, local, statements).early_read:
        raise tree.refusal(f"'{name}' may be read before it is set here, and a slot would not be nil.", read)
    if late := next((each for each in local.occurrences if flow.may_run_later(tree, each, tree.root)), None):
        raise tree.refusal(f"This block may run later, when the method has set '{name}' again.", late)
    if _may_run_again(project, tree, local):
        raise tree.refusal(f"The method may run again while it still needs '{name}'.", local.declaration)
    declaration = tree.document.path, local.declaration.start
    slot = slot or free_slot_name(project, tree.behavior, name, apart_from=declaration)
    if slot != name:
        check_variable_name(slot)
    check_new_slot(project, file, tree.behavior, slot, apart_from=declaration)
    change = Change(f"Make '{name}' {'a slot' if slot == name else f'the slot {slot!r}'} of {tree.behavior}")
    for use in (*local.reads, *local.writes) if slot != name else ():
        change.edits.replace(tree.document, (use.start, use.end), slot)
        change.new_name = NewName(tree.document.path, (use.start, use.end), 0)
    layout.undeclare(change.edits, tree, [local])
    slots = [each.definition for each in slots_of(file, tree.behavior)]
    set_properties(change.edits, file, {slots_key(tree.behavior): [*slots, slot]})
    return change


def _may_run_again(project: Project, tree: Tree, local: Local) -> bool:
    """Whether the method may begin again between the temporary's first assignment and its last read."""
    if not local.reads:
        return False
    first, last, order = local.writes[0], local.reads[-1], Order(project)
    live = [
        each for each in local.owner.body.statements if first.start < each.end and each.start <= last.start
    ]
    is_plain = isinstance(live[0], Assignment) and live[0].variable is first
    effects = order.effects(tree, live[1:] if is_plain else live)
    reach = order.reach(effects)
    if not reach.is_open:
        return (*tree.behavior, tree.root.selector) in reach.methods
    selectors, is_run_by_block = callers_of(project, tree.root.selector)
    is_given_blocks = flow.runs_blocks(tree.root.selector)
    return (
        selectors is None
        or is_run_by_block
        or is_given_blocks
        or any(e.selector in selectors for _, e in effects.sends)
    )
