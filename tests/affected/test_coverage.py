"""Coverage by line, block, method and test."""

import os
import re
import shutil

import pytest

from pharo_server.wire.messages.testing import RunTests
from st_ops.coverage.model import CoverageWanted
from tests.affected.rig import Rig, outcomes, red
from tests.cli.terminal import Terminal
from tests.pharo.support import need
from tests.sync.bench import tonel

PROJECT = os.environ.get("STLIVE_AFFECTED_PROJECT")
PATH = "Fare/Fare.class.st"
FARE = """Class { #name : 'Fare', #superclass : 'Object', #package : 'Fare',
#instVars : [ 'rule' ], #classVars : [ 'Rule' ] }
Fare class >> initialize [
    Rule := [ :age |
        age > 64 ]
]

Fare >> for: age [
    "é" | price |
    age < 6 ifTrue: [ ^ 0 ].
    price := (Rule value: age)
        ifTrue: [ 5 ]
        ifFalse: [ 10 ].
    1 to: 3 do: [ :each |
        price := price + each ].
    ^ rule ifNil: [ price ] ifNotNil: [
          rule value: price ]
]

Fare >> rule [
    ^ rule
]

Fare >> , other [
]

Fare >> zone [
    ^ #( 1 ) at: 2 ifAbsent: [ 0 ]
]
"""
LCOV = """TN: SF:src/Fare/Fare.class.st
FN:3,Fare_class>>#initialize FN:8,Fare>>#for: FN:20,Fare>>#rule FN:24,Fare>>#(comma) FN:27,Fare>>#zone
FNDA:0,Fare_class>>#initialize FNDA:2,Fare>>#for: FNDA:1,Fare>>#rule FNDA:0,Fare>>#(comma) FNDA:1,Fare>>#zone
FNF:5 FNH:3
BRDA:4,0,0,1 BRDA:10,0,0,1 BRDA:12,0,0,- BRDA:13,0,0,1 BRDA:14,0,0,3 BRDA:16,0,0,1 BRDA:16,0,1,0 BRDA:28,0,0,1
BRF:8 BRH:6
DA:4,0 DA:5,1 DA:10,2 DA:11,1 DA:12,0 DA:13,1 DA:14,1 DA:15,3 DA:16,1 DA:17,0 DA:21,1 DA:24,0 DA:28,1
LF:13 LH:9 end_of_record"""
TESTS = [
    "testChild | self assert: (Fare new for: 3) equals: 0",
    "testAdult | self assert: (Fare new for: 30) equals: 16",
    "testRest | self assert: Fare new rule isNil; assert: Fare new zone equals: 0",
]


@pytest.fixture(scope="module")
def fares(shared_rig):
    for package in ("Fare", "Fare-Tests"):
        shared_rig.write(f"{package}/package.st", f"Package {{ #name : '{package}' }}\n")
    shared_rig.write(PATH, FARE.replace("\n", "\r\n"))
    tests = tonel("FareTest", *TESTS, package="Fare-Tests", superclass="TestCase")
    shared_rig.write("Fare-Tests/FareTest.class.st", tests)
    shared_rig.image.prepare()
    return Terminal(shared_rig.workspace)


def test_a_target_in_the_place_of_the_report_is_not_overwritten(fares):
    before = (fares.root / "src" / PATH).read_bytes()
    assert "is source code" in fares.error("test", "run", "--coverage", f"src/{PATH}", exit=2)["message"]
    assert "is a folder" in fares.error("test", "run", "--junit", "src/Fare", exit=2)["message"]
    assert (fares.root / "src" / PATH).read_bytes() == before


def test_lcov_has_lines_blocks_and_methods_and_the_answer_pages(fares):
    options = ["--cover", "Fare", "--coverage", "out/lcov.info", "--by-test", "--junit", "out/junit.xml"]
    answer = fares.answer("test", "run", "FareTest", *options, "--fail-under", "69.3", exit=1)
    written = (fares.root / "out/lcov.info").read_text().splitlines()
    assert [each.replace(" ", "_") for each in written] == LCOV.split()
    assert (answer["error"]["code"], answer["result"]["verdict"]) == ("coverage_too_low", "passed")
    assert "coverage_too_low" in (fares.root / "out/junit.xml").read_text()
    coverage = answer["result"]["coverage"]
    assert coverage["lines"] == {"covered": 9, "total": 13, "percent": 69.2}
    assert [each["name"] for each in coverage["packages"] + coverage["classes"]] == ["Fare", "Fare"]
    page = fares.result("test", "coverage", "--offset", 1, "--limit", 1)
    [gap] = page["uncovered"]
    assert (gap["label"], gap["lines"], gap["branches"]) == ("Fare>>#for:", [12, 17], [12, 16])
    assert (page["total_uncovered"], page["next_offset"]) == (3, 2)
    assert fares.result("test", "coverage", "--test", "FareTest>>testChild")["lines"]["covered"] == 1
    assert "No test Nobody ran" in fares.error("test", "coverage", "--test", "Nobody")["message"]
    assert "Covered: lines 9/13 69.2%" in fares.text(
        "test", "run", "FareTest", "--cover", "F*e", "--fail-under", 69.2
    )


def test_a_method_that_cannot_be_measured_fails_the_gate(fares):
    fares.value("Fare compile: (Fare >> #for:) sourceCode , ' yourself' classified: 'all'")
    answer = fares.answer("test", "run", "FareTest", "--cover", "Fare", "--fail-under", 0, exit=1)
    fares.result("drift", "Fare>>for:", "--keep", "file")
    assert answer["error"]["code"] == "coverage_too_low"
    assert "Fare>>#for:" in answer["error"]["message"]


@pytest.mark.parametrize(
    ("option", "message"), [("--fail-under=101", "from 0 to 100"), ("--cover=Fair", "is no package or class")]
)
def test_a_refused_run_leaves_no_earlier_file_standing(fares, option, message):
    file = fares.workspace.write("lcov.info", "TN:\n")
    assert message in fares.run("test", "run", "--coverage", file, option).stdout
    assert file.read_text() == ""


def test_it_works_beside_tracking_a_logpoint_and_a_recording_and_changes_no_outcome(fares, shared_rig):
    rig = shared_rig
    rig.image.prepare()
    plain = {each.test.id: each.outcome for each in rig.image.call(RunTests([], keep=0)).results}
    fares.result("break", "set", f"src/{PATH}:11", "--log-message", "aged {age}")
    fares.result("test", "debug", "FareTest>>testAdult", "--pause")
    report = rig.run(coverage=CoverageWanted())
    assert outcomes(report) == plain
    assert fares.text("log").count("aged 30") == 1
    counts = {each.label: each.count for each in report.coverage.methods}
    assert (counts["Fare>>#for:"], counts["ZTGreets>>#greet"], counts["Integer>>#zooDouble"]) == (2, 1, 1)
    assert not [each for each in counts if "Test" in each]
    assert fares.result("debug", "resume", "last")["verdict"] == "passed"
    with rig.edited({PATH: FARE.replace("[ ^ 0 ]", "[ ^ 2 ]")}):  # Traces made beside a recording are wider.
        assert red(rig.affected("FareTest")) == {"FareTest>>#testChild"}
    with rig.edited({PATH: FARE.replace("[ ^ 0 ]", "[ ^ 1 ]")}):
        again = rig.affected("FareTest")
    assert (outcomes(again), again.left_out) == (
        {"FareTest>>#testAdult": "passed", "FareTest>>#testChild": "failed"},
        1,
    )
    assert fares.text("log").count("aged 30") == 4
    fares.result("break", "clear", "--all")


def test_a_test_that_rebuilds_a_class_loses_no_later_count_and_a_repeat_adds_none(fares, shared_rig):
    tests = [
        "testA | Fare addInstVarNamed: #extra; removeInstVarNamed: #extra",
        "testB | Fare new rule. self fail",
        "testC | Fare new zone",
        "tearDown | super tearDown",
    ]
    text = tonel("FareAgainTest", *tests, package="Fare-Tests", superclass="TestCase")
    with shared_rig.edited({"Fare-Tests/FareAgainTest.class.st": text}):
        report = shared_rig.run("FareAgainTest", coverage=CoverageWanted(["Fare"]), keep_sessions=True)
    assert report.groups[0].session
    assert {e.label: e.count for e in report.coverage.methods if e.count} == {
        "Fare>>#rule": 1,
        "Fare>>#zone": 1,
    }


BY_PHARO = """| methods suite |
methods := (keys collect: [ :each | (StliveDefinition keyed: each) method ])
    flatCollect: [ :each | StliveCompiler current copiesOf: each ].
suite := TestSuite new.
(StliveTestFinder new suitesFor: #()) do: [ :each | suite addTest: each testClass suite ].
' | ' join: ((CoverageCollector new methods: methods;
    runOn: [ suite tests do: [ :each | each run ] ]) methods asArray
    collect: [ :each | StliveMethodDefinition keyOf: (StliveCode on: each) written ])"""


def test_the_methods_that_ran_are_those_that_pharos_collector_finds(workspace):
    """STLIVE_AFFECTED_PROJECT names a project to compare on, instead of the zoo."""
    need(workspace, "CoverageCollector")
    rig = Rig(workspace)
    if PROJECT:
        shutil.copytree(PROJECT, workspace.root, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*"))
    else:
        rig.add_zoo()
    with rig.image:
        rig.image.prepare()
        plain = {e.test.id: e.outcome for e in rig.image.call(RunTests([], keep=0)).results}
        report = rig.run(coverage=CoverageWanted())
        assert outcomes(report) == plain
        keys = " ".join(f"'{each.label}'" for each in report.coverage.methods)
        workspace.run(f"keys := #( {keys} )")
        answer = workspace.run(BY_PHARO, print_limit=10**7, timeout_ms=600_000).session
    assert answer.value, answer
    theirs = set(re.split(r" \| ", answer.value.print[1:-1]))
    ours = {each.label for each in report.coverage.methods if each.count}
    print(
        len(report.coverage.methods), "methods;", len(ours), "ran; only ours:", ours - theirs, theirs - ours
    )
    assert ours == theirs
