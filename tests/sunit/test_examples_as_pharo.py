"""The examples of Pharo's own packages end as they do under its CommentTestCase. That needs a full Pharo.

STLIVE_EXAMPLE_PACKAGES names other packages, with commas.
"""

import json
import os

from tests.pharo.support import need

PACKAGES = os.environ.get("STLIVE_EXAMPLE_PACKAGES", "Collections-Strings").split(",")
BY_PHARO = """| found | found := Dictionary new.
(Smalltalk packageOrganizer packageNamed: '{}') methods do: [ :method |
    method origin == method methodClass ifTrue: [
        (method pharoDocCommentNodes sorted: [ :a :b | a sourceNode start < b sourceNode start ])
            withIndexDo: [ :node :n |
                found
                    at: method methodClass name , '>>#' , method selector , '[example ' , n printString , ']'
                    put: (CommentTestCase for: node) run hasPassed ] ] ].
STONJSON toString: found"""


def test_the_same_examples_are_found_and_pass(lab):
    need(lab.workspace, "CommentTestCase")
    for package in PACKAGES:
        printed = lab.workspace.run(BY_PHARO.format(package), print_limit=1_000_000).session.value.print
        ours = lab.outcomes(f"{package}[examples]", keep=0)
        assert ours and {name: each == "passed" for name, each in ours.items()} == json.loads(printed[1:-1])
