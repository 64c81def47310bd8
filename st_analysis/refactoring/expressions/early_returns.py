"""Rewrites a method's statements without returns, so that they can stand in the middle of another method."""

from st_analysis.refactoring.code import flow, layout
from st_analysis.refactoring.code.tree import Tree, first_return
from st_source.syntax.nodes import Block, Literal, Message, Return, Statement, Variable


def without_returns(tree: Tree, statements: list[Statement], start: int, end: int, needs_value: bool) -> str:
    """A fragment, with the comments from `start` to `end`. With `needs_value`, it ends in the answer.

    What follows a guard clause becomes that clause's other branch.
    """
    at = next((at for at, each in enumerate(statements) if first_return([each])), len(statements))
    plain, rest = statements[:at], statements[at + 1 :]
    if at == len(statements):
        return with_comments(tree, plain, start, end, "self" if needs_value else "")
    statement = statements[at]
    if isinstance(statement, Return) and not rest and not first_return([statement.value]):
        value = statement.value
        is_idle = not needs_value and isinstance(value, Variable | Literal)
        after = layout.remarks(tree, tree.comments_in(value.outer_end, end))
        last = "" if is_idle else layout.fragment_of(tree, value.outer_span)
        return (with_comments(tree, plain, start, value.outer_start, last) + after).lstrip()
    return with_comments(
        tree, plain, start, statement.start, _branches(tree, statement, rest, end, needs_value)
    )


def with_comments(tree: Tree, statements: list[Statement], start: int, end: int, last: str) -> str:
    """A fragment of the statements and the comments around them, and then of a `last` statement."""
    if not statements:
        return (layout.leading_remarks(tree, tree.comments_in(start, end)) + last).rstrip("\n")
    first, final = statements[0].outer_start, statements[-1].outer_end
    text = layout.leading_remarks(tree, tree.comments_in(start, first))
    text += layout.fragment_of(tree, (first, final), statements) + "." * bool(last)
    return text + layout.remarks(tree, tree.comments_in(final, end)) + f"\n{last}" * bool(last)


def _branches(tree: Tree, statement: Statement, rest: list[Statement], end: int, needs_value: bool) -> str:
    blocks = (
        [each for each in statement.arguments if isinstance(each, Block)]
        if isinstance(statement, Message)
        else []
    )
    is_guard = isinstance(statement, Message) and statement.selector in flow.OPPOSITES and len(blocks) == 1
    leaves = [flow.always_returns(each.body.statements) for each in blocks]
    if (
        not isinstance(statement, Message)
        or not (is_guard or flow.branches_of(statement))
        or first_return([statement.receiver])
        or (rest and not (is_guard and leaves[0]))
    ):
        reason = (
            "Only the method can end here, and not the code that takes its place. Return its answer there."
        )
        raise tree.refusal(reason, first_return([statement]) or statement)
    keywords = [tree.text[slice(*each)] for each in statement.parts]
    arms = [_arm(tree, each, needs_value) for each in blocks]
    after = ""
    if is_guard:
        keywords.append(flow.OPPOSITES[statement.selector])
        arms.append(("", without_returns(tree, rest, statement.end, end, needs_value)))
    else:
        after = layout.remarks(tree, tree.comments_in(statement.end, end))
    step = layout.indent_step(tree)
    parts = [f"{keyword} {_block(*arm, step)}" for keyword, arm in zip(keywords, arms, strict=True) if arm[1]]
    receiver = layout.fragment_of(tree, statement.receiver.outer_span)
    inside = [each.outer_span for each in (statement.receiver, *statement.arguments)]
    receiver += layout.remarks(tree, tree.comments_in(statement.start, statement.end, outside=inside))
    if len(parts) < 2:
        return " ".join([receiver, *parts]) + after
    return receiver + layout.indented("".join("\n" + each for each in parts), step) + after


def _arm(tree: Tree, block: Block, needs_value: bool) -> tuple[str, str]:
    """What the block declares, and its statements."""
    body = block.body
    start = body.bars[1] if body.bars else body.start
    head = layout.fragment_of(tree, (block.start + 1, start)).strip()
    return head, without_returns(tree, body.statements, start, body.end, needs_value)


def _block(head: str, statements: str, step: str) -> str:
    opening = f"[ {head}" if head else "["
    return (
        opening
        + (layout.indented("\n" + statements, step) if "\n" in statements else f" {statements}")
        + " ]"
    )
