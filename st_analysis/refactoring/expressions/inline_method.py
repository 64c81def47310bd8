"""Inlines every send of a method, and removes it."""

from collections.abc import Collection

from st_analysis.edits import Edits
from st_analysis.model.examples import examples_of
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.definitions import take_out
from st_analysis.refactoring.draft import Draft
from st_analysis.refactoring.expressions.inline_send import inline_send
from st_analysis.refactoring.project import MethodFile, Project
from st_analysis.refactoring.reflection import unseen_caller
from st_analysis.refactoring.signatures.implementors import withdrawn_method
from st_analysis.refactoring.uses import Use, sends_that_may_run
from st_source.syntax.nodes import Message


def inline_method(project: Project, method: MethodFile) -> Change:
    behavior, selector = method.behavior, method.method.selector
    if refusal := unseen_caller(project, method):
        raise refusal
    sends = _sends_to_inline(project, method)
    if not sends:
        raise method.refusal(f"Nothing sends #{selector}. Delete it instead.")
    for use in sends:
        if use.is_in(method) or use.code.method is None:
            where = "itself" if use.code.method else "an example" if use.document.tonel else "a script"
            raise use.refusal(f"#{selector} is sent here, in {where}.")
    draft, paths = Draft(project), {each.document.path for each in sends}
    # From the end of each file, so that a refusal names a line as it is now, and inner sends go first.
    while sends := _sends_to_inline(draft.project, draft.project.method_named(behavior, selector), paths):
        document, code, send = max(
            sends, key=lambda each: (each.document.path, each.node.start, -each.node.end)
        )
        assert isinstance(send, Message)
        draft.apply(inline_send(draft.project, Tree(document, code), send).edits)
    removal = Edits()
    take_out(removal, [draft.project.method_named(behavior, selector)])
    draft.apply(removal)
    change = Change(f"Inline method #{selector}", draft.edits())
    if examples_of(method.code):
        change.warnings.append(f"The examples in the comments of {method.label} go with it.")
    change.withdrawn.append(withdrawn_method(project, method))
    return change


def _sends_to_inline(project: Project, method: MethodFile, paths: Collection[str] = ()) -> list[Use]:
    """The method's own examples go with it."""
    sends = sends_that_may_run(project, method, paths)
    return [each for each in sends if each.code.method or not each.is_in(method)]
