"""What the oracle cannot show of the library: snapshots, test classes, the Transcript, and its form."""

import os
import subprocess
import sys
from pathlib import Path

from st_source.tonel import read_tonel

ROOT = Path(__file__).parents[2]


def run(folder, *arguments):
    done = subprocess.run(
        [sys.executable, "-m", "st_embedded", *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_hashed_collections_find_their_keys_in_another_process(tmp_path):
    save = """
        | keys |
        keys := (1 to: 20) gather: [ :i |
            { Object new. i. i asString. ('key' , i asString) asSymbol.
              { i. Object new }. Set with: Object new } ].
        keys := keys , { nil. Object. $a. 1 / 3 }.
        Smalltalk at: #Keys put: keys.
        Smalltalk at: #Tables put: { keys asSet. keys asIdentitySet. keys asBag }.
        Smalltalk at: #Maps put: ({ Dictionary. IdentityDictionary. OrderedDictionary } collect: [ :class |
            class newFromKeys: keys andValues: (1 to: keys size) ]).
        Smalltalk snapshot: true andQuit: true
    """
    count = """
        (Tables collect: [ :table | Keys count: [ :key | table includes: key ] ]) ,
        (Maps collect: [ :map |
            (1 to: Keys size) count: [ :i | (map at: (Keys at: i) ifAbsent: [ 0 ]) = i ] ])
    """
    run(tmp_path, "--image", "saved.image", "eval", save)
    assert run(tmp_path, "--image", "saved.image", "eval", count) == "#(124 124 124 124 124 124)"


SAMPLE = {
    "Database.class.st": """Class { #name : 'Database', #superclass : 'TestResource' }
Database >> setUp [ Transcript show: 'open ' ]
Database >> tearDown [ Transcript show: 'close ' ]
""",
    "BaseTest.class.st": """Class { #name : 'BaseTest', #superclass : 'TestCase' }
BaseTest class >> isAbstract [ ^ self == BaseTest ]
BaseTest >> testInherited [ self assert: 1 equals: 1 ]
""",
    "SampleTest.class.st": """Class { #name : 'SampleTest', #superclass : 'BaseTest' }
SampleTest class >> resources [ ^ { Database } ]
SampleTest >> setUp [ Transcript show: '(' ]
SampleTest >> tearDown [ Transcript show: ') ' ]
SampleTest >> testError [ 1 / 0 ]
SampleTest >> testFailure [ [ self fail ] on: Error do: [ :error | nil ] ]
SampleTest >> testKnownBug [ <expectedFailure> self fail ]
SampleTest >> testMendedBug [ <expectedFailure> ]
SampleTest >> testSkipped [ self skip. self fail ]
""",
}


def test_a_suite_sorts_every_outcome_and_shares_its_resource(tmp_path):
    (tmp_path / "Sample").mkdir()
    for name, text in SAMPLE.items():
        (tmp_path / "Sample" / name).write_text(text)
    assert run(tmp_path, "--load", "Sample", "eval", "BaseTest suite run") == (
        "open () () () () () () close "
        "5 ran, 1 passed, 1 skipped, 1 expected failure, 1 failure, 1 error, 1 passed unexpected"
    )


def test_the_transcript_writes_utf8_lines_to_standard_output(tmp_path):
    assert run(tmp_path, "eval", "Transcript show: 'größe'; cr; print: 'a'; cr. 1") == "größe\n'a'\n1"


def test_parsing_literals_runs_no_code(tmp_path):
    expression = "[ '). 1 / 0. #(' parseLiterals ] on: Error do: [ :error | error class ]"
    assert run(tmp_path, "eval", expression) == "Error"


def test_every_method_parses_and_every_class_has_a_comment():
    """Methods are compiled on first use, so a syntax error would otherwise wait for a user to find it."""
    faults = []
    paths = sorted((ROOT / "st_embedded" / "library").glob("*/*.st"))
    for path in paths:
        tonel = read_tonel(path.read_text(encoding="utf-8"))
        if tonel.definition.kind == "Class" and not tonel.definition.comment:
            faults.append(f"{path.name} has no comment")
        faults += [f"{path.name}: {each.selector}" for each in tonel.methods if each.parse().errors]
    assert paths
    assert faults == []
