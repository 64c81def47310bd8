"""Splits a cascade into statements, and joins statements into one."""

from st_analysis.refactoring.change import Change, NewName
from st_analysis.refactoring.code import flow, layout
from st_analysis.refactoring.code.effects import Order
from st_analysis.refactoring.code.moving import check_hoisting, quoted
from st_analysis.refactoring.code.tree import Tree, is_named
from st_analysis.refactoring.expressions.naming import name_for
from st_analysis.refactoring.names import free_variable_name
from st_analysis.refactoring.project import Project
from st_source.syntax.nodes import (
    Assignment,
    Cascade,
    Expression,
    Message,
    Node,
    Return,
    Statement,
    Variable,
    walk,
)
from st_source.syntax.precedence import PRIMARY, level_of

_INLINED = {*flow.CONDITIONALS, "to:do:", "to:by:do:", "timesRepeat:", "whileTrue:", "whileFalse:"}


def split_cascade(project: Project, tree: Tree, cascade: Cascade) -> Change:
    """A receiver that is no variable, or that the messages may change, goes into a temporary."""
    order, receiver, (*first, last) = Order(project), cascade.receiver, cascade.messages
    sequence, statement = tree.statement_of(cascade)
    check_hoisting(order, tree, cascade, order.effects(tree, [receiver, *first]))
    holder = receiver.variable if isinstance(receiver, Assignment) else receiver
    is_steady = isinstance(holder, Variable) and order.stays(tree, holder, order.effects(tree, first))
    is_overridden = any(each.path for each in project.codebase.implementors("yourself"))
    ends_in_receiver = last.selector == "yourself" and not is_overridden and not is_named(receiver, "super")
    target = _assigned_temporary(tree, cascade) if ends_in_receiver and not is_steady else None
    is_whole = ends_in_receiver and _is_plain_statement(tree, statement) and (target or statement is cascade)
    target = target if is_whole else None
    change, lines = Change("Split the cascade"), []
    if isinstance(holder, Variable) and is_steady:
        name = holder.name
        lines += [] if holder is receiver else [layout.inner_fragment(tree, receiver)]
    else:
        name = target or free_variable_name(
            project, tree.behavior, name_for(receiver), tree.names_in_use(sequence)
        )
        layout.declare(change.edits, tree, sequence, [] if target else [name])
        lines.append(f"{name} := {layout.inner_fragment(tree, receiver)}")
    lines += [f"{name} {layout.inner_fragment(tree, each)}" for each in first]
    parts = [*([receiver] if len(lines) > len(first) else []), *cascade.messages]
    whole = statement if is_whole else cascade
    text = layout.leading_remarks(tree, tree.comments_in(whole.start, parts[0].start))
    for line, part, following in zip(lines, parts, parts[1:], strict=False):
        is_final = is_whole and following is last
        comments = tree.comments_in(part.end, whole.end if is_final else following.start)
        text += line + "." * (not is_final) + layout.remarks(tree, comments) + "\n" * (not is_final)
    if is_whole:
        span, text = (
            whole.outer_span,
            layout.fitted(tree, whole.outer_span, text, layout.statement_indent(tree, sequence)),
        )
    else:
        layout.put_before(change.edits, tree, statement, text)
        value = name if ends_in_receiver else f"{name} {layout.inner_fragment(tree, last)}"
        span, text = layout.in_place_of(tree, cascade, value, PRIMARY if ends_in_receiver else level_of(last))
    change.edits.replace(tree.document, span, text)
    if not (target or is_steady):
        change.new_name = NewName(tree.document.path, span, text.index(f"{name} :=" if is_whole else name))
    return change


def _is_plain_statement(tree: Tree, statement: Statement) -> bool:
    return statement.outer_start == statement.start and not flow.is_value_used(tree, statement)


def _assigned_temporary(tree: Tree, cascade: Cascade) -> str | None:
    """The temporary that gets the cascade's value, if it may as well get it before the messages are sent."""
    parent = tree.parents[cascade]
    if not isinstance(parent, Assignment) or parent is not tree.statement_of(cascade)[1]:
        return None
    local = tree.local(parent.variable)
    is_free = (
        local and not flow.is_watched(tree, local) and all(tree.local(e) is not local for e in walk(cascade))
    )
    return parent.variable.name if is_free else None


def run_around(tree: Tree, node: Node) -> list[Statement]:
    """The node's statement, with its neighbours that send to the same variable."""
    sequence, statement = tree.statement_of(node)
    statements, name = sequence.statements, _receiver_name(statement)
    first = last = statements.index(statement)
    while name and first > 0 and _receiver_name(statements[first - 1]) == name:
        first -= 1
    while name and last + 1 < len(statements) and _receiver_name(statements[last + 1]) == name:
        last += 1
    return statements[first : last + 1]


def _send_in(statement: Statement) -> Message | Cascade | None:
    node: Expression = statement.value if isinstance(statement, Return) else statement
    return node if isinstance(node, Message | Cascade) and not node.parentheses else None


def _receiver_name(statement: Statement) -> str | None:
    """A send that the compiler inlines stays out: in a cascade it would be a real one."""
    send = _send_in(statement)
    if send is None or (isinstance(send, Message) and send.selector in _INLINED):
        return None
    return send.receiver.name if isinstance(send.receiver, Variable) else None


def check_joinable(tree: Tree, statements: list[Statement]) -> None:
    name = _receiver_name(statements[0])
    for each in statements:
        is_early_return = isinstance(each, Return) and each is not statements[-1]
        if len(statements) < 2 or name is None or _receiver_name(each) != name or is_early_return:
            raise tree.refusal("A cascade is made of statements in a row that send to one variable.", each)


def join_cascade(project: Project, tree: Tree, statements: list[Statement]) -> Change:
    check_joinable(tree, statements)
    order, sends = Order(project), [send for each in statements if (send := _send_in(each))]
    receiver = sends[0].receiver
    for each in sends[:-1]:
        if isinstance(receiver, Variable) and not order.stays(tree, receiver, order.effects(tree, [each])):
            raise tree.refusal(f"{quoted(tree, each)} may change {quoted(tree, receiver)}.", each)
    spans = [
        (message.parts[0][0], message.end)
        for send in sends
        for message in (send.messages if isinstance(send, Cascade) else [send])
    ]
    start, end = statements[0].start, statements[-1].end
    text = layout.remarks(tree, tree.comments_in(start, spans[0][0]))
    for span, following in zip(spans, [*spans[1:], None], strict=True):
        text += "\n" + layout.fragment_of(tree, span)
        text += ";" + layout.remarks(tree, tree.comments_in(span[1], following[0])) if following else ""
    head = "^ " * isinstance(statements[-1], Return) + layout.inner_fragment(tree, receiver)
    change = Change("Join into a cascade")
    fragment = head + layout.indented(text, layout.indent_step(tree))
    change.edits.replace(tree.document, (start, end), layout.fitted(tree, (start, end), fragment))
    return change
