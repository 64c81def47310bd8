"""The changes of a signature that an editor offers on a method's pattern."""

from collections.abc import Iterator
from functools import partial

from st_analysis.model.document import Document
from st_analysis.refactoring.change import Change
from st_analysis.refactoring.names import free_variable_name
from st_analysis.refactoring.offer import Offer
from st_analysis.refactoring.project import Project, sound_method
from st_analysis.refactoring.signatures import parameters
from st_analysis.refactoring.signatures.deprecating import deprecate
from st_source.patterns.deprecations import deprecation_in
from st_source.syntax.nodes import Span


def signature_offers(project: Project, document: Document, span: Span) -> Iterator[Offer]:
    code = document.code_at(span[0])
    if not (code and code.method and span[1] < code.method.body_start):
        return
    method, selector, scopes = sound_method(document, code), code.method.selector, code.scopes
    taken = {each.name for each in scopes.locals} | {each.name for each in scopes.free}

    def add_parameter() -> Change:
        name = free_variable_name(project, method.behavior, "anObject", taken)
        return parameters.add_parameter(project, method, parameters.with_one_more(project, method, name))

    yield Offer(f"Add a parameter to #{selector}", "rewrite", add_parameter)
    for number, each in enumerate(code.tree.parameters if selector.endswith(":") else ()):
        if not code.tree.parts[number][0] <= span[0] <= each.end:
            continue
        yield Offer(
            f"Remove the parameter '{each.name}'",
            "rewrite",
            partial(parameters.remove_parameter, project, method, each.name),
        )
        for side, first in (("left", number - 1), ("right", number)):
            if 0 <= first < len(code.tree.parameters) - 1:
                reorder = partial(
                    parameters.reorder_parameters, project, method, parameters.with_swapped(method, first)
                )
                yield Offer(f"Move the parameter '{each.name}' {side}", "rewrite", reorder)
    if selector[0].isalpha() and not deprecation_in(code.tree):
        new = f"new{selector[0].upper()}{selector[1:]}"
        yield Offer(
            f"Deprecate #{selector} for a new name", "rewrite", partial(deprecate, project, method, new)
        )
