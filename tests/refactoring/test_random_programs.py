"""Random programs that are full of effects log the same after a row of refactorings inside their methods.

Real projects seldom depend on the order of evaluation, or keep blocks for later. These do in most lines.
STLIVE_SEEDS=1-500 runs more of them.
"""

import os
import random
import re
from bisect import bisect_left
from collections import Counter

import pytest

from st_analysis.analysis import Analysis
from st_analysis.index.library import Library
from st_analysis.refactoring.change import Refusal
from st_analysis.refactoring.checking import check_change
from st_analysis.refactoring.draft import Draft
from st_ops.image import Image
from st_sync.model.diffing import diff
from tests.oracle.images import confirm_removals, lines_of
from tests.refactoring.places import PICKERS, NoPlace, Places, lost_comments

FIRST, LAST = map(int, os.environ.get("STLIVE_SEEDS", "1-6").split("-"))
KINDS = [each for each in PICKERS if re.search("extract-[mt]|inline|cascade|to-slot", each)]
STEPS = 25

SUPPORT = """Class { #name : 'Program', #superclass : 'Object', #package : 'Lab',
	#instVars : [ 'log', 'a', 'kept', 'fuel' ] }
Program >> run [
	log := OrderedCollection new. a := 1. fuel := 8. kept := [ 0 ].
	#( 1 2 3 ) do: [ :each | log add: ([ self m0: each ] on: ZeroDivide do: [ :error | error return: -1 ]) ].
	^ (log add: a; add: kept value; yourself) printString
]
Program >> note: n [ log add: n. ^ n ]
Program >> bump [ ^ a := a + 1 ]
Program >> peek [ ^ a * 2 ]
Program >> keep: aBlock [ kept := aBlock ]
Program >> again [ ^ (fuel := fuel - 1) > 0 ]
Program >> twice: aBlock [ aBlock value. ^ aBlock value ]
Program >> from: x take: y [ "In the other order." ^ y negated + x ]
Program >> clamp: n [
	n > 5 ifTrue: [ ^ self note: 5 ].
	n < 0 ifTrue: [ a := 0. ^ 0 ].
	^ n
]
"""
# E is an expression, S some statements, T a temporary, and V a new variable, which E1 and S1 can see.
EXPRESSIONS = """
E + E
E - E
self note: E
self bump
self peek
log size
T := E
a := E
kept value
self from: E take: E
self clamp: E
self twice: [ S. E ]
E > E ifTrue: [ S. E ] ifFalse: [ E ]
#( 1 2 ) inject: E into: [ :V :otherV | E1 ]
self note: E; bump; note: E
(OrderedCollection new add: E; add: E; yourself) first
{ E. E } last
[ S. E ] on: ZeroDivide do: [ :V | E ]
[ :V | E1 ] value: E
E "remark" max: E
""".strip().splitlines()
STATEMENTS = """
T := E
T := E
self note: E
self note: E
log add: E. log add: E
E > 3 ifTrue: [ ^ E ]
E > 2 ifTrue: [ S ]
1 to: 2 do: [ :V | S1 ]
#( 1 2 ) do: [ :otherV | | V | V := E. S1. self note: V ]
[ | V | V := E. S1. self note: E1 + V ] value
[ self again ] whileTrue: [ S ]
self keep: [ E ]
self keep: [ T := T + 1 ]
[ S ] ensure: [ self note: E ]
E > 4 ifTrue: [ 1 / 0 ]
"before" self note: E "after"
""".strip().splitlines()


class Generator:
    def __init__(self, chance):
        self.chance, self.names, self.calls = chance, 0, []

    def program(self):
        text = SUPPORT
        for number in range(3):
            self.calls = [f"self m{later}: E" for later in range(number + 1, 3)]
            first = [self.fill("t := E", 1, ["x"], []), self.fill("u := E", 1, ["x", "t"], [])]
            scope, temporaries = ["x", "t", "u"], self.chance.choice([["t"], ["t", "u"], ["t", "t", "u"]])
            rest = [self.fill(each, 3, scope, temporaries) for each in ("S", "S", "^ E")]
            text += f"Program >> m{number}: x [\n\t| t u |\n\t" + ".\n\t".join(first + rest) + "\n]\n"
        return text

    def fill(self, form, depth, scope, temporaries, is_kept=False):
        """A block that is kept neither returns nor runs the kept block."""
        self.names += 1
        name, choose = f"v{self.names}", self.chance.choice
        is_kept = is_kept or "keep:" in form

        def hole(found):
            visible = [*scope, name] if found[0].endswith("1") else scope
            if found[0] == "T":
                return choose(temporaries)
            is_expression = found[0].startswith("E")
            if depth <= 0 or (is_expression and self.chance.random() < 0.3):
                return choose([*visible, "a", "1", "2"]) if is_expression else "self bump"
            forms = [*EXPRESSIONS, *self.calls * 2] if is_expression else STATEMENTS
            banned = "|".join(["$^", *[r"\^|kept|self m"] * is_kept, *[r"\bT\b"] * (not temporaries)])
            chosen = choose([each for each in forms if not re.search(banned, each)])
            text = self.fill(chosen, depth - 1, visible, temporaries, is_kept)
            return f"({text})" if is_expression else text

        return re.sub(r"\b(?:[ES]1?|T)\b", hole, re.sub(r"V\b", name, form))


def refactored(text, folder, chance, counts):
    path = folder / "src/Lab/Program.class.st"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    analysis = Analysis(folder, "src")
    analysis.codebase.library = Library("pharo")
    draft, titles = Draft(analysis.for_refactoring()), []
    while len(titles) < STEPS:
        project, kind = draft.project, chance.choice(KINDS)
        at = Places(project, chance)
        at.methods = [each for each in project.read(str(path)).methods if each.selector != "run"]
        try:
            change = PICKERS[kind](at)
        except (NoPlace, Refusal):
            continue
        check_change(change)
        assert not lost_comments(project, change.edits), change.title
        draft.apply(change.edits)
        counts[kind] += 1
        titles.append((change.title, draft.project.read(str(path)).text))
    return titles


@pytest.mark.timeout(0)
def test_a_program_logs_the_same(workspace, tmp_path):
    counts = Counter()
    workspace.write("src/Lab/package.st", "Package { #name : 'Lab' }\n")
    with Image(workspace.instance, runtime=workspace.runtime) as image:

        def log_of(text):
            workspace.write("src/Lab/Program.class.st", text)
            assert not image.prepare().errors, text
            confirm_removals(image)
            return lines_of(image, "Program new run")

        for seed in range(FIRST, LAST + 1):
            chance = random.Random(seed)
            original = Generator(chance).program()
            steps = [("nothing", original), *refactored(original, tmp_path / "draft", chance, counts)]
            expected = log_of(original)
            if log_of(steps[-1][1]) != expected:
                at = bisect_left(steps, True, key=lambda step: log_of(step[1]) != expected)
                (_, before), (title, after) = steps[at - 1 : at + 1]
                pytest.fail(f"seed {seed}: {title}\n{diff(before, after, 'before', 'after')}")
    print(dict(counts))
