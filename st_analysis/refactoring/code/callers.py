"""By which selectors a method may come to run, followed backwards through the project's senders."""

from typing import NamedTuple

from st_analysis.refactoring.code import flow
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.project import Project, sound_method
from st_source.syntax.nodes import Message, path_to

_MAX_SELECTORS = 300


class Callers(NamedTuple):
    selectors: set[str] | None
    """None if there are too many to follow."""
    is_run_by_block: bool
    """A block that may be kept, or a symbol, leads to it too."""


def callers_of(project: Project, selector: str) -> Callers:
    selectors, pending, is_run_by_block = {selector}, [selector], False
    while pending:
        if len(selectors) > _MAX_SELECTORS:
            return Callers(None, True)
        for path, (offset, _) in project.codebase.senders(pending.pop()):
            document = project.read(path)
            code = document.code_at(offset)
            if code is None or code.method is None:
                continue
            tree, nodes = Tree.of(sound_method(document, code)), path_to(code.tree, offset)
            send = next(
                (each for each in nodes if isinstance(each, Message) and each.parts[0][0] == offset), None
            )
            is_run_by_block |= send is None or flow.may_run_later(tree, send, tree.root)
            if code.method.selector not in selectors:
                selectors.add(code.method.selector)
                pending.append(code.method.selector)
    return Callers(selectors, is_run_by_block)
