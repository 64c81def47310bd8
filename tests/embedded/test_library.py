"""What the oracle cannot show of the library: test classes, the Transcript, and its own guards."""

from tests.embedded.running import run, write_package

SAMPLE = {
    "Database": """Class { #name : 'Database', #superclass : 'TestResource' }
Database >> setUp [ Transcript show: 'open ' ]
Database >> tearDown [ Transcript show: 'close ' ]
""",
    "BaseTest": """Class { #name : 'BaseTest', #superclass : 'TestCase' }
BaseTest class >> isAbstract [ ^ self == BaseTest ]
BaseTest >> testInherited [ self assert: 1 equals: 1 ]
""",
    "SampleTest": """Class { #name : 'SampleTest', #superclass : 'BaseTest' }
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
    write_package(tmp_path / "Sample", **SAMPLE)
    assert run(tmp_path, "--load", "Sample", "eval", "BaseTest suite run") == (
        "open () () () () () () close "
        "5 ran, 1 passed, 1 skipped, 1 expected failure, 1 failure, 1 error, 1 passed unexpected"
    )


def test_the_transcript_writes_utf8_lines_to_standard_output(tmp_path):
    assert run(tmp_path, "eval", "Transcript show: 'größe'; cr; print: 'a'; cr. 1") == "größe\n'a'\n1"


def test_parsing_literals_runs_no_code(tmp_path):
    expression = "[ '). 1 / 0. #(' parseLiterals ] on: Error do: [ :error | error class ]"
    assert run(tmp_path, "eval", expression) == "Error"


def test_a_method_does_not_get_the_identity_hash_of_one_that_it_follows(tmp_path):
    write_package(tmp_path / "Sample", Thing="Class { #name : 'Thing', #superclass : 'Object' }")
    recompile = "Smalltalk garbageCollect. Thing compile: 'answer ^ 42'. (Thing >> #answer) identityHash"
    expression = f"((1 to: 30) collect: [ :each | {recompile} ]) asSet size"
    assert run(tmp_path, "--load", "Sample", "eval", expression) == "30"


def test_a_collection_takes_what_only_a_method_that_has_returned_held(tmp_path):
    thing = """Class { #name : 'Thing', #superclass : 'Object' }
Thing >> wait [ Processor yield ]
"""
    write_package(tmp_path / "Sample", Thing=thing)
    expression = "[ Thing new wait. nil ] value. Smalltalk garbageCollect. Thing allInstances size"
    assert run(tmp_path, "--load", "Sample", "eval", expression) == "0"
