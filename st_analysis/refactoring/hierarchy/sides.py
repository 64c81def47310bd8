"""Moves a method between the instance side and the class side."""

from st_analysis.edits import Edits
from st_analysis.index.summary import Behavior
from st_analysis.model.codebase import SLOTS_OF_CLASSES
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.code import flow
from st_analysis.refactoring.code.tree import Tree, first_return, is_named
from st_analysis.refactoring.definitions import add_methods, copy_of, remove_method
from st_analysis.refactoring.names import check_new_selector
from st_analysis.refactoring.project import MethodFile, Project, sound_file
from st_analysis.refactoring.reflection import check_not_collected, library_method_above, unseen_caller
from st_analysis.refactoring.signatures.implementors import withdrawn_method
from st_analysis.refactoring.uses import Use, sends_that_may_run
from st_source.positions import line_end_of
from st_source.syntax.lexer import selector_parts
from st_source.syntax.nodes import CascadeReceiver, Message, Span, Variable, walk


def move_to_other_side(project: Project, method: MethodFile) -> Change:
    """On the way to the class side it leaves a forwarder, unless all its senders are known and can follow."""
    behavior, selector = method.behavior, method.method.selector
    target, file = behavior._replace(is_class_side=not behavior.is_class_side), sound_file(method.document)
    tree = Tree.of(method)
    check_not_collected(project, method)
    tree.check_movable([tree.root])
    _check_variables(project, tree, target)
    check_new_selector(project, target, selector)
    if reason := library_method_above(project, target, selector):
        raise method.refusal(f"In {target} it {reason}.")
    change = Change(f"Move #{selector} to {target}")
    sends = [each for each in sends_that_may_run(project, method) if not _moves_along(each, method)]
    is_redefined = _is_redefined(project, method)
    own_edits = _new_selves(tree, is_redefined)
    follows = [_follow(project, tree, each) for each in sends]
    obstacle = unseen_caller(project, method)
    for use, edit in zip(sends, follows, strict=True):
        obstacle = obstacle or (None if edit else use.refusal(f"This send needs #{selector} in {behavior}."))
    if is_redefined:
        obstacle = obstacle or method.refusal(f"A relative of {behavior} has its own #{selector}.")
    if obstacle and behavior.is_class_side:
        raise obstacle
    add_methods(change.edits, file, [copy_of(method, target, own_edits)])
    if obstacle:
        _forward(change.edits, tree, method)
        change.hints.append(f"{method.label} now forwards to the class. {project.explain(obstacle)}")
        return change
    remove_method(change.edits, file, method.method)
    for use, edit in zip(sends, follows, strict=True):
        assert edit is not None
        change.edits.replace(use.document, *edit)
    change.withdrawn.append(withdrawn_method(project, method))
    return change


def _moves_along(use: Use, method: MethodFile) -> bool:
    """A send of the method's own selector to self. Any other receiver stays on the old side."""
    receiver = use.node.receiver if isinstance(use.node, Message) else None
    return use.is_in(method) and isinstance(receiver, Variable) and receiver.name == "self"


def _check_variables(project: Project, tree: Tree, target: Behavior) -> None:
    here, there = project.codebase.variables(tree.behavior), project.codebase.variables(target)
    for variable in tree.code.scopes.free:
        if variable.name[0].islower() or here.get(variable.name) != there.get(variable.name):
            raise tree.refusal(f"'{variable.name}' is a variable of {tree.behavior} only.", variable)
    for local in tree.code.scopes.locals:
        if local.name in there or (target.is_class_side and local.name in SLOTS_OF_CLASSES):
            raise tree.refusal(
                f"'{local.name}' would hide a variable of {target}. Rename it first.", local.declaration
            )


def _is_redefined(project: Project, method: MethodFile) -> bool:
    codebase, (behavior, selector) = project.codebase, (method.behavior, method.method.selector)
    found = [
        codebase.lookup(behavior._replace(name=each), selector) for each in codebase.family(behavior.name)
    ]
    found.append(codebase.lookup(behavior, selector, is_super=True))
    traits = codebase.with_traits(behavior.name)[1:]
    found += [codebase.methods(behavior._replace(name=each)).get(selector) for each in traits]
    return any(each and each.behavior != behavior for each in found)


def _new_selves(tree: Tree, is_redefined: bool) -> dict[Span, str]:
    """What becomes of each `self` and `self class`."""
    edits, selector = {}, tree.root.selector
    for node in walk(tree.root):
        if not isinstance(node, Variable) or not is_named(node, "self", "super"):
            continue
        parent = tree.parents[node]
        sent = parent.selector if isinstance(parent, Message) and parent.receiver is node else None
        if node.name == "super":
            raise tree.refusal("super would mean another class on the other side.", node)
        if sent == selector and not is_redefined:
            if flow.is_value_used(tree, parent) and not flow.always_returns(tree.root.body.statements):
                raise tree.refusal("This send would answer another self on the other side.", parent)
        elif tree.behavior.is_class_side:
            edits[node.start, node.end] = "self class"
        elif sent == "class" and not tree.comments_in(parent.start, parent.end):
            edits[parent.start, parent.end] = "self"
        else:
            raise tree.refusal("This code needs the instance, which the class side does not have.", node)
    return edits


def _follow(project: Project, moved: Tree, use: Use) -> tuple[Span, str] | None:
    """The edit by which a send reaches the method on the other side, if there is one."""
    send, code = use.node, use.code
    assert isinstance(send, Message)
    if code.behavior is None or code.behavior.is_class_side or isinstance(send.receiver, CascadeReceiver):
        return None
    codebase, tree, receiver = project.codebase, Tree(use.document, code), send.receiver
    heirs = (moved.behavior._replace(name=each) for each in codebase.family(code.behavior.name))
    if any(
        (run := codebase.lookup(each, send.selector)) and run.behavior != moved.behavior for each in heirs
    ):
        return None  # a superclass sends it, and another subclass has its own
    if flow.is_value_used(tree, send) and not flow.always_returns(moved.root.body.statements):
        return None  # it answers self, which would be another object
    if not moved.behavior.is_class_side:
        return ((receiver.start, receiver.end), "self class") if is_named(receiver, "self") else None
    is_own_class = (
        isinstance(receiver, Message) and receiver.selector == "class" and is_named(receiver.receiver, "self")
    )
    return (
        ((receiver.start, receiver.end), "self")
        if is_own_class and not tree.comments_in(receiver.start, receiver.end)
        else None
    )


def _forward(edits: Edits, tree: Tree, method: MethodFile) -> None:
    statements, root = tree.root.body.statements, tree.root
    if first_return(statements) and not flow.always_returns(statements):
        raise method.refusal(
            "It answers self only at times, which a forwarder could not tell from the class."
        )
    keywords = zip(selector_parts(root.selector), root.parameters, strict=False)
    message = " ".join(f"{keyword} {each.name}" for keyword, each in keywords) or root.selector
    line_end = line_end_of(tree.text, method.method.body_start)
    call = "^ " * flow.always_returns(statements) + f"self class {message}"
    edits.replace(
        tree.document, (method.method.body_start, method.method.end - 1), f"{line_end * 2}\t{call}{line_end}"
    )
