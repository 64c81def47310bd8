"""Which refactorings go with a place in a file.

An editor asks at each move of the cursor, so an offer goes by the open file and the index alone.
"""

import contextlib
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from st_analysis.index.names import shared_length
from st_analysis.index.summary import Behavior
from st_analysis.model.codebase import VariableInfo
from st_analysis.model.document import Document
from st_analysis.model.targets import receiver_of, target_at
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.code.selection import Selection, selection_at
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.expressions import cascades, temporaries
from st_analysis.refactoring.expressions.extract_method import extract_method
from st_analysis.refactoring.expressions.extraction import duplicates_of, extraction_of
from st_analysis.refactoring.expressions.inline_method import inline_method
from st_analysis.refactoring.expressions.inline_send import inline_send
from st_analysis.refactoring.hierarchy.methods import pull_up_method, push_down_method
from st_analysis.refactoring.hierarchy.sides import move_to_other_side
from st_analysis.refactoring.hierarchy.slots import pull_up_slot, push_down_slot
from st_analysis.refactoring.hierarchy.superclass import extract_superclass
from st_analysis.refactoring.offer import Offer
from st_analysis.refactoring.packages import BASELINE, package_of, package_of_class
from st_analysis.refactoring.project import MethodFile, Project, sound_method
from st_analysis.refactoring.signatures.offers import signature_offers
from st_analysis.refactoring.structure import deleting, generating, moving
from st_source.syntax.nodes import Cascade, CascadeReceiver, Message, Sequence, Span, path_to
from st_source.syntax.scopes import Local

_MOST_PACKAGES = 6


def offers_at(project: Project, document: Document, span: Span) -> list[Offer]:
    """`span` is the selection, or an empty one at the cursor."""
    offers: list[Offer] = []
    for source in _SOURCES if document.tonel else ():
        with contextlib.suppress(Refusal):
            offers.extend(source(project, document, span))  # those before a refusal stay
    return offers


def _in_body(project: Project, document: Document, span: Span) -> Iterator[Offer]:
    code = document.code_at(span[0])
    if not (code and code.method and code.method.body_start <= span[0] <= span[1] <= code.method.end):
        return
    tree, selection = Tree.of(sound_method(document, code)), None
    with contextlib.suppress(Refusal):
        selection = selection_at(tree, span) if span[0] < span[1] else None
    if selection:
        yield from _extractions(project, tree, selection)
    yield from _for_name(project, tree, span[0])
    yield from _for_cascade(project, tree, span[0], selection)


def _extractions(project: Project, tree: Tree, selection: Selection) -> Iterator[Offer]:
    extract = partial(extract_method, project, tree, selection)
    yield Offer("Extract method", "extract", extract)
    with contextlib.suppress(Refusal):
        if number := len(duplicates_of(extraction_of(tree, selection))):
            title = f"Extract method, and replace {number} duplicate{'s' * (number > 1)}"
            yield Offer(title, "extract", partial(extract, duplicates=True))
    with contextlib.suppress(Refusal):
        temporaries.expression_in(tree, selection)
        yield Offer(
            "Extract temporary", "extract", partial(temporaries.extract_temporary, project, tree, selection)
        )


def _for_name(project: Project, tree: Tree, offset: int) -> Iterator[Offer]:
    codebase = project.codebase
    target = target_at(codebase, tree.document, offset)
    if target and isinstance(local := target.meaning, Local) and not local.is_argument and local.reads:
        if len(local.writes) == 1:
            yield Offer(
                f"Inline temporary '{local.name}'",
                "inline",
                partial(temporaries.inline_temporary, project, tree, local),
            )
        if package_of_class(project, tree.behavior.name):
            yield Offer(
                f"Make '{local.name}' a slot",
                "rewrite",
                partial(temporaries.temporary_to_slot, project, tree, local),
            )
    elif (
        target and isinstance(send := target.node, Message) and not isinstance(send.receiver, CascadeReceiver)
    ):
        if receiver := receiver_of(codebase, tree.code, send.receiver):
            methods = [codebase.lookup(receiver.behavior, send.selector, receiver.is_super)]
        else:
            methods = [*codebase.implementors(send.selector)] if codebase.library.is_pharo else []
        if len(methods) == 1 and methods[0] and methods[0].path:
            yield Offer(
                f"Inline the send of #{send.selector}", "inline", partial(inline_send, project, tree, send)
            )


def _for_cascade(project: Project, tree: Tree, offset: int, selection: Selection | None) -> Iterator[Offer]:
    path = path_to(tree.root, offset)
    statements = [
        each for outer, each in pairwise(path) if isinstance(outer, Sequence) and each in outer.statements
    ]
    inside = path[path.index(statements[-1]) :] if statements else []
    for cascade in [each for each in inside if isinstance(each, Cascade)][-1:]:
        yield Offer("Split the cascade", "rewrite", partial(cascades.split_cascade, project, tree, cascade))
    run = selection.nodes if selection else []
    run = cascades.run_around(tree, statements[-1]) if statements and len(run) < 2 else run
    if len(run) > 1:
        cascades.check_joinable(tree, run)
        yield Offer("Join into a cascade", "rewrite", partial(cascades.join_cascade, project, tree, run))


def _on_method(project: Project, document: Document, span: Span) -> Iterator[Offer]:
    """With the cursor on its header."""
    code = document.code_at(span[0])
    if not (code and code.method and span[1] < code.method.body_start):
        return
    method: MethodFile = sound_method(document, code)
    selector, behavior = code.method.selector, method.behavior
    yield Offer(f"Inline #{selector} in all its senders", "inline", partial(inline_method, project, method))
    above, has_heirs = _relatives(project, behavior.name)
    if above:
        yield Offer(f"Pull #{selector} up to {above}", "move", partial(pull_up_method, project, method))
    if has_heirs:
        yield Offer(f"Push #{selector} down", "move", partial(push_down_method, project, method))
    side = "instance" if behavior.is_class_side else "class"
    yield Offer(f"Move #{selector} to the {side} side", "move", partial(move_to_other_side, project, method))
    for package in _packages_near(project, document):
        yield Offer(
            f"Move #{selector} to package {package}",
            "move",
            partial(moving.move_method, project, method, package),
        )
    yield Offer(
        f"Delete #{selector} if nothing uses it", "rewrite", partial(deleting.delete_method, project, method)
    )


def _on_variable(project: Project, document: Document, span: Span) -> Iterator[Offer]:
    """With the cursor on its declaration."""
    target = None if document.method_at(span[0]) else target_at(project.codebase, document, span[0])
    if not (target and isinstance(variable := target.meaning, VariableInfo)):
        return
    name, behavior = variable.name, Behavior(variable.owner, variable.kind == "class slot")
    above, has_heirs = _relatives(project, variable.owner) if "slot" in variable.kind else (None, False)
    if above:
        yield Offer(f"Pull '{name}' up to {above}", "move", partial(pull_up_slot, project, behavior, name))
    if has_heirs:
        yield Offer(f"Push '{name}' down", "move", partial(push_down_slot, project, behavior, name))
    yield Offer(
        f"Delete '{name}' if nothing uses it",
        "rewrite",
        partial(deleting.delete_variable, project, behavior, name),
    )


def _on_class(project: Project, document: Document, span: Span) -> Iterator[Offer]:
    """With the cursor in its definition."""
    definition = document.tonel.definition if document.tonel else None
    if not (definition and document.definition and definition.span[0] <= span[0] <= definition.span[1]):
        return
    name, behavior = definition.name, Behavior(definition.name)
    own = project.codebase.own_methods(behavior)
    if len([each for each in definition.slots if each.name not in own or f"{each.name}:" not in own]) > 1:
        yield Offer(
            "Create all accessors", "rewrite", partial(generating.generate_accessors, project, behavior)
        )
    if definition.slots and "=" not in own and "hash" not in own:
        yield Offer("Create #= and #hash", "rewrite", partial(generating.generate_equality, project, name))
    if definition.slots and "printOn:" not in own:
        yield Offer("Create #printOn:", "rewrite", partial(generating.generate_print_on, project, name))
    if definition.superclass:
        yield Offer("Extract a superclass", "extract", partial(extract_superclass, project, [name]))
    for package in _packages_near(project, document):
        yield Offer(
            f"Move {name} to package {package}", "move", partial(moving.move_class, project, name, package)
        )
    yield Offer(f"Delete {name} if nothing uses it", "rewrite", partial(deleting.delete_class, project, name))


def _relatives(project: Project, name: str) -> tuple[str | None, bool]:
    """The superclass if it is the project's, and whether the class has subclasses."""
    definition = project.codebase.class_named(name)
    if not (definition and definition.path) or definition.is_trait:
        return None, False
    above = definition.superclass if package_of_class(project, definition.superclass or "") else None
    return above, name in project.codebase.index.heirs


def _packages_near(project: Project, document: Document) -> list[str]:
    """The other packages whose names begin most like that of the document's."""
    own = package_of(project, document.path)
    others = [
        each
        for each in project.sources.package_names()
        if each != own and not each.startswith((BASELINE, "ConfigurationOf"))
    ]
    others.sort(key=lambda each: (-shared_length(own, each), each))
    return [] if own.startswith(BASELINE) else others[:_MOST_PACKAGES]


_SOURCES = [_in_body, _on_method, signature_offers, _on_variable, _on_class]
