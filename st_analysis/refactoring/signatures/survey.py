"""All that a change of a selector has to know before it edits: its methods, its uses, and what is unsure."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from st_analysis.edits import Doubt
from st_analysis.index.summary import MethodInfo
from st_analysis.model.sunit import is_test, is_test_class
from st_analysis.model.targets import Selector
from st_analysis.refactoring.change import Change, Withdrawn
from st_analysis.refactoring.names import check_new_selector
from st_analysis.refactoring.project import MethodFile, Project
from st_analysis.refactoring.reflection import is_sent_to_anything, pieces_of_names
from st_analysis.refactoring.signatures.implementors import (
    Implementors,
    check_library_sender,
    implementors_to_change,
    unknown_ancestor,
)
from st_analysis.refactoring.signatures.sites import Site, sites_of
from st_analysis.refactoring.uses import literals_spelt, text_of
from st_source.syntax.lexer import arity
from st_source.syntax.nodes import Message, walk

_FINDS_SETTERS = re.compile(r"asMutator|[aA]ccessor")


class Survey(NamedTuple):
    implementors: Implementors
    methods: list[MethodFile]
    sites: list[Site]
    doubt: Doubt | None
    """Whether to make the change at all. Every edit that has no doubt of its own depends on it."""


def survey(project: Project, change: Change, selector: str, meant: Sequence[MethodInfo]) -> Survey:
    """It adds to the change its warnings, and what an image has to confirm."""
    found = implementors_to_change(project, selector, meant)
    sites = sites_of(project, found, change.warnings)
    methods = [project.method_file(each) for each in found.changed]
    check = partial(check_library_sender, project, found)
    change.withdrawn.append(Withdrawn(Selector(selector), check_library_source=check))
    if staying := [str(each) for each in found.kept if each.path]:
        change.warnings.append(f"The library may run {', '.join(staying)}, so #{selector} stays there.")
    first, reason = (*meant, *found.changed)[0], _unseen_sender(project, found, sites)
    doubt = reason and Doubt(first.path, first.pattern_start, f"{reason} All other edits go with this one.")
    return Survey(found, methods, sites, doubt or None)


def check_free(project: Project, found: Implementors, new: str) -> None:
    """Refuses if the methods would meet others under the new selector, or no longer be tests."""
    for method in found.changed:
        family = project.codebase.family(method.class_name) if is_test(method) else ()
        was_test = any(is_test_class(project.codebase, each) for each in family)
        if was_test and not is_test(MethodInfo(method.class_name, False, new)):
            reason = (
                f"SUnit would no longer run {method}. A test's selector is unary, and begins with 'test'."
            )
            raise project.method_file(method).refusal(reason)
        check_new_selector(project, method.behavior, new, may_be_test=was_test)


def _unseen_sender(project: Project, found: Implementors, sites: list[Site]) -> str | None:
    selector = found.selector
    for method in found.changed:
        if ancestor := unknown_ancestor(project.codebase, method):
            return (
                f"{method} may override a method of {ancestor}, which is not known until Pharo has run once."
            )
    if is_sent_to_anything(selector):
        return f"The library sends #{selector} to objects that it is given, so it may run this method."
    if found.kept and not sites:
        return (
            f"The project never sends #{selector}, but {found.kept[0]} has it: the library may be its sender."
        )
    for use in (each for each in pieces_of_names(project, selector) if text_of(each.node) != selector):
        return f"#{selector} may be put together from the text at {project.place(*use.place)}, and performed."
    for use in literals_spelt(project, selector[:-1]) if arity(selector) == 1 and selector[-1] == ":" else ():
        sends = (
            each for each in walk(use.code.tree) if isinstance(each, Message) and use.node in each.children()
        )
        if any(_FINDS_SETTERS.search(each.selector) for each in sends):
            return f"#{selector} may be found by its getter's name, at {project.place(*use.place)}."
    return None
