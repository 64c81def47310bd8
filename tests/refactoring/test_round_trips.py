"""At random places, extract followed by inline gives the same tree, and so does join after split.

STLIVE_REFACTOR_PROJECTS names more projects, with the system's path separator between them.
"""

import os
import random
from collections import Counter

import pytest

from pharo_server.project import Project
from st_analysis.analysis import Analysis
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.checking import check_change
from st_analysis.refactoring.code.tree import Tree
from st_analysis.refactoring.draft import Draft
from st_analysis.refactoring.expressions import temporaries
from st_analysis.refactoring.expressions.extract_method import extract_method
from st_analysis.refactoring.expressions.inline_send import inline_send
from st_analysis.refactoring.project import sound_method
from st_source.syntax.nodes import Literal, Message, Sequence, path_to, walk
from tests.refactoring.places import NoPlace, Places, lost_comments
from tests.support import REPOSITORY

PROJECTS = [
    str(REPOSITORY / "tests/data/depot"),
    *filter(None, os.environ.get("STLIVE_REFACTOR_PROJECTS", "").split(os.pathsep)),
]
ROUNDS = int(os.environ.get("STLIVE_ROUNDS", "150"))


def shape(tree):
    """Where temporaries are declared, and in which order, does not count."""
    declared = {each for node in walk(tree.root) if isinstance(node, Sequence) for each in node.temporaries}
    facts = []
    for node in (each for each in walk(tree.root) if each not in declared):
        name = getattr(node, "name", None) or getattr(node, "selector", None)
        value = (node.kind, node.value) if isinstance(node, Literal) else None
        facts.append(
            (type(node).__name__, name, value, len([e for e in node.children() if e not in declared]))
        )
    used = [each.name for each in tree.code.scopes.locals if each.reads or each.writes]
    return facts, set(used), sorted(" ".join(each.text.split()) for each in tree.root.comments)


def there_and_back(at, kind):
    tree = at.tree()
    if kind == "method":
        change = extract_method(at.project, tree, at.selection(tree))
    else:
        change = temporaries.extract_temporary(at.project, tree, at.expression(tree))
    try:
        check_change(change)
        assert not lost_comments(at.project, change.edits)
        draft, (path, span, offset) = Draft(at.project), change.new_name
        draft.apply(change.edits)
        document, offset = draft.project.read(path), change.edits.start_in_result(path, span) + offset
        extracted = Tree.of(sound_method(document, document.code_at(offset)))
        nodes = path_to(extracted.root, offset)
        if kind == "method":
            send = next(each for each in nodes if isinstance(each, Message) and each.parts[0][0] == offset)
            back = inline_send(draft.project, extracted, send)
        else:
            back = temporaries.inline_temporary(draft.project, extracted, extracted.local(nodes[-1]))
        check_change(back)
    except Refusal as refusal:
        return tree, change, at.project.explain(refusal)
    draft.apply(back.edits)
    document = draft.project.read(path)
    result = Tree.of(sound_method(document, document.code_at(extracted.root.start)))
    return (
        tree,
        change,
        None if shape(result) == shape(tree) else document.text[result.root.start : result.root.end],
    )


@pytest.mark.timeout(0)
@pytest.mark.parametrize("kind", ["method", "temporary"])
@pytest.mark.parametrize("root", PROJECTS, ids=os.path.basename)
def test_extract_then_inline_gives_the_same_tree(root, kind):
    project = Analysis(root, Project(root).source_folder()).for_refactoring()
    at, counts, faults = Places(project, random.Random(1)), Counter(), []
    while counts["extracted"] < ROUNDS:
        try:
            tree, change, fault = there_and_back(at, kind)
        except NoPlace:
            continue
        except Refusal:
            counts["refused"] += 1
            continue
        counts["extracted"] += 1
        if fault:
            edits = [each.text for each in change.edits.replacements(tree.document.path)]
            faults.append(f"{tree.text[tree.root.start : tree.root.end]}\n-- by {edits}\n-- gave {fault}")
    print(dict(counts))
    assert not faults, f"{len(faults)} differ:\n" + "\n\n".join(sorted(faults, key=len)[:5])
