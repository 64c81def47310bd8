"""After any edits, the running image equals a fresh load, and no value has been lost or moved unasked.

STLIVE_SEEDS (such as 100-199) and STLIVE_ROUNDS make a long run.
"""

import os
import random

import pytest

from st_ops.image import Image
from tests.oracle import projects
from tests.oracle.images import (
    cold_image,
    confirm_removals,
    lines_of,
    literal,
    probe,
    unsaved_files,
    value_of,
    write_files,
)

FIRST, LAST = map(int, os.environ.get("STLIVE_SEEDS", "1-1").split("-"))
ROUNDS = int(os.environ.get("STLIVE_ROUNDS", "8"))

HOLD_VALUES = """
    | class object |
    class := Smalltalk globals at: #{}.
    object := class basicNew.
    class allInstVarNames do: [ :each | object instVarNamed: each put: each ].
    class class allInstVarNames do: [ :each | each size = 1 ifTrue: [ class instVarNamed: each put: each ] ].
    class classVarNames do: [ :each | class classVarNamed: each put: each , '-{}' ].
    held add: class.
    {} ifTrue: [ held add: object ]
"""
CLASS_VARIABLES = """
    String lf join: ({} flatCollect: [ :name |
        (Smalltalk globals at: name ifAbsent: [ Object ]) classPool associations asArray
            select: [ :each | each key size = 2 and: [ each value notNil ] ]
            thenCollect: [ :each | each key , ' ' , each value ] ])
"""
SLOTS = """
    | lines |
    lines := OrderedCollection new.
    held doWithIndex: [ :object :index |
        (object isBehavior ifTrue: [ object ] ifFalse: [ object class ]) isObsolete ifFalse: [
            (object class allInstVarNames select: [ :each | each size = 1 ]) do: [ :each |
                lines add: index printString , ' ' , each , ' ' , (object instVarNamed: each) asString ] ] ].
    String lf join: lines
"""


def facts_of(image):
    selectors = [*projects.SELECTORS, *(f"n{each}" for each in projects.SELECTORS)]
    packages = literal(f"'{each}'" for each in projects.PACKAGES)
    others = literal(literal([projects.LIBRARY_CLASS, each]) for each in (projects.LIBRARY_SELECTOR, "m1"))
    structure = probe(image, "structure", packages=packages, others=others)
    return structure | probe(image, "behaviour", names=literal(projects.NAMES), selectors=literal(selectors))


def slots_of(image):
    """By object and slot. Each holds its own name, or nil."""
    found = {(index, name): value for index, name, value in map(str.split, lines_of(image, SLOTS))}
    assert {key: value for key, value in found.items() if value not in (key[1], "nil")} == {}
    return found


def values_of(image):
    """Each class variable holds its own name and a mark, or nil."""
    shared = set(map(tuple, map(str.split, lines_of(image, CLASS_VARIABLES.format(literal(projects.NAMES))))))
    assert [each for each in shared if not each[1].startswith(each[0])] == []
    return values_in(slots_of(image)) | shared


def values_in(slots):
    return {key for key, value in slots.items() if value != "nil"}


def play_round(warm, project, sources, number, edits):
    """Answers its story."""
    chance = project.chance
    if chance.random() < 0.3:
        value_of(warm, "held removeAll")
    for name, each in project.classes.items():
        if each.kind != "trait" and chance.random() < 0.3:
            value_of(warm, HOLD_VALUES.format(name, f"{name}{number}", chance.choice(["true", "false"])))
    before = values_of(warm)
    story = number, project.change(chance.choice([1, 2, 4, 8, 16]), edits)
    write_files(sources, project.files())

    assert before - values_of(warm) == set(), story
    assert unsaved_files(warm) == [], story
    left = confirm_removals(warm)
    assert not (left or warm.report.errors), f"{story} {left} {warm.report.errors}"
    after = slots_of(warm)
    assert (before & after.keys()) - values_in(after) == set(), story
    return story


def require_equal_to_cold(workspace, warm, story):
    with cold_image(workspace) as cold:
        assert not (cold.report.errors or cold.report.drift), (
            f"{story} {cold.report.errors} {cold.report.drift}"
        )
        in_warm, in_cold = facts_of(warm), facts_of(cold)
    if in_warm != in_cold:
        pytest.fail(f"{story}\nwarm: {sorted(in_warm - in_cold)}\ncold: {sorted(in_cold - in_warm)}")


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
@pytest.mark.parametrize("kind", ["all", "shapes"])
@pytest.mark.timeout(max(180, 30 * ROUNDS))
def test_warm_equals_cold(workspace, kind, seed):
    """Edits of shapes alone are where values get lost.

    They get more rounds, and one comparison at the end.
    """
    project, sources = projects.Project(random.Random(seed)), workspace.root / "src"
    edits, rounds = (projects.EDITS, ROUNDS) if kind == "all" else (projects.SHAPE_EDITS, 2 * ROUNDS)
    project.change(40, projects.EDITS)
    write_files(sources, project.files())
    with Image(workspace.instance, runtime=workspace.runtime) as warm:
        value_of(warm, "held := OrderedCollection new")
        for number in range(rounds):
            story = play_round(warm, project, sources, number, edits)
            if kind == "all" or number == rounds - 1:
                require_equal_to_cold(workspace, warm, story)
