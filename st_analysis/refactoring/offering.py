"""Which refactorings go with a place in a file. An editor asks at each move of the cursor."""

from collections.abc import Iterator
from functools import partial

from st_analysis.index.summary import Behavior
from st_analysis.model.document import Document
from st_analysis.refactoring import generating
from st_analysis.refactoring.offer import Offer
from st_analysis.refactoring.project import Project
from st_source.syntax.nodes import Span


def offers_at(project: Project, document: Document, span: Span) -> list[Offer]:
    """`span` is the selection, or an empty one at the cursor."""
    return [offer for source in _SOURCES for offer in source(project, document, span)]


def _for_class(project: Project, document: Document, span: Span) -> Iterator[Offer]:
    definition = document.tonel.definition if document.tonel else None
    if not (definition and document.definition and definition.span[0] <= span[0] <= definition.span[1]):
        return
    name = definition.name
    own = project.codebase.own_methods(Behavior(name))
    if any(each.name not in own or f"{each.name}:" not in own for each in definition.slots):
        yield Offer(
            "Create all accessors", "rewrite", partial(generating.generate_accessors, project, Behavior(name))
        )
    if definition.slots and "=" not in own and "hash" not in own:
        yield Offer("Create #= and #hash", "rewrite", partial(generating.generate_equality, project, name))
    if definition.slots and "printOn:" not in own:
        yield Offer("Create #printOn:", "rewrite", partial(generating.generate_print_on, project, name))


_SOURCES = [_for_class]
