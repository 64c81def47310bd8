"""Whether an expression may be evaluated earlier or later than it is now."""

from collections.abc import Mapping

from st_analysis.refactoring.code import flow
from st_analysis.refactoring.code.effects import Effects, Order
from st_analysis.refactoring.code.tree import Tree
from st_source.syntax.nodes import Node, Sequence, Variable


def check_hoisting(order: Order, tree: Tree, node: Node, hoisted: Effects) -> None:
    """Refuses unless that code can run before the node's statement, and not where the node is."""
    for earlier in flow.before_in_statement(tree, node):
        if not order.commute(hoisted, order.effects(tree, [earlier])):
            reason = f"Code would move in front of {quoted(tree, earlier)}, and one may affect the other."
            raise tree.refusal(f"{reason} Extract that to a temporary first.", earlier)


def obstacle_to_delaying(
    order: Order,
    tree: Tree,
    value: Effects,
    reads: list[Variable],
    sequence: Sequence,
    start: int,
    *,
    is_block: bool,
    given: Mapping[Node, Effects] = {},
) -> tuple[str, Node] | None:
    """Why a value cannot be computed at each of the reads, in place of once at `start` in the sequence."""
    is_unique = value.acts or value.makes or bool(value.writes) or value.returns
    if is_unique and len(reads) > 1:
        return "It would be computed more than once, and may act or make a new object each time.", reads[1]
    if value.does_something and all(tree.blocks_between(each, sequence) for each in reads):
        return "It would be computed inside a block, which may not run once and at once.", reads[0]
    for read in reads:
        between = [each for each in flow.evaluated_before(tree, read, sequence) if each.start >= start]
        for block in tree.blocks_between(read, sequence):
            runner = flow.runner_of(tree, block)
            if flow.runs_at_most_once(tree, block):
                continue
            if is_unique and not is_block:
                return "It would make a new object each time that this block runs.", read
            if runner is None and (value.sends or not value.is_settled):
                return "This block may run later, when the value would be another.", read
            between += [runner] if runner else []
        for each in between:
            if not order.commute(value, order.effects(tree, [each], given)):
                return f"It would be computed after {quoted(tree, each)}, and one may affect the other.", each
    return None


def quoted(tree: Tree, node: Node) -> str:
    code = " ".join(tree.text[node.start : node.end].split())
    return f"`{code}`" if len(code) <= 50 else f"`{code[:47]}...`"
