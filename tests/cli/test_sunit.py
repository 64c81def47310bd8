"""`test`."""

import json
from xml.etree import ElementTree

import pytest

from tests.cli.terminal import Terminal


def tonel(name, superclass, *methods):
    head = f"Class {{ #name : '{name}', #superclass : '{superclass}', #package : 'Probe' }}\n"
    sides = [(" class", each[6:]) if each.startswith("class ") else ("", each) for each in methods]
    parts = [(side, *each.split(" ", 1)) for side, each in sides]
    return head + "".join(f"\n{name}{side} >> {selector} [\n\t{body}\n]\n" for side, selector, body in parts)


CLASSES = [
    (
        "MixedTest",
        "TestCase",
        "testPasses Transcript show: 'said'",
        "testFails self assert: 1 equals: 2",
        "testDividesA self divide",
        "testDividesB self divide",
        "testSkips self skip: 'later'",
        "testKnownBug <expectedFailure> self assert: false",
        "testMendedBug <expectedFailure> self assert: true",
        "testHangs Semaphore new wait",
        "testForks [ self error: 'a <child>' , (String value: 1) ] forkAt: Processor activePriority + 1",
        "divide ^ 1 / 0",
    ),
    (
        "TidyTest",
        "TestCase",
        "class resources ^ { Fixture }",
        "setUp self deny: (Smalltalk includesKey: #InUse). Smalltalk at: #InUse put: true",
        "tearDown Smalltalk globals removeKey: #InUse ifAbsent: [ ]",
        "testAFails self assert: false",
        "testBPasses self assert: Fixture current notNil",
    ),
    (
        "Fixture",
        "TestResource",
        "setUp Smalltalk at: #SetUps put: (Smalltalk at: #SetUps ifAbsent: [ 0 ]) + 1",
    ),
    ("BaseTest", "TestCase", "class isAbstract ^ self == BaseTest", "testInherited self assert: true"),
    ("HeirTest", "BaseTest"),
]


@pytest.fixture(scope="module")
def probe(shared_workspace):
    shared_workspace.write("src/Probe/package.st", "Package { #name : 'Probe' }\n")
    for each in CLASSES:
        shared_workspace.write(f"src/Probe/{each[0]}.class.st", tonel(*each))
    return Terminal(shared_workspace)


def test_list(probe):
    assert probe.result("test", "list", "--limit", 1)["total"] == 12
    [test] = probe.result("test", "list", "BaseTest")["tests"]
    assert (test["id"], test["path"]) == (
        "HeirTest>>#testInherited",
        str(probe.root / "src/Probe/BaseTest.class.st"),
    )
    assert "neither a package nor a test class" in probe.error("test", "run", "Nothing")["message"]
    assert "has no test testNothing" in probe.error("test", "run", "MixedTest>>testNothing")["message"]


def test_every_outcome_and_the_groups(probe):
    words = [
        "test",
        "run",
        "MixedTest",
        "--timeout",
        1000,
        "--details",
        "--stream",
        "--junit",
        "out/junit.xml",
    ]
    done = probe.run(*words)
    *streamed, result = (json.loads(each)["result"] for each in done.stdout.splitlines())
    tests = {each["selector"]: each for each in result["tests"]}
    assert (done.returncode, streamed) == (1, result["tests"])
    assert {name: each["outcome"] for name, each in tests.items()} == {
        "testPasses": "passed",
        "testFails": "failed",
        "testDividesA": "error",
        "testDividesB": "error",
        "testSkips": "skipped",
        "testKnownBug": "expected_failure",
        "testMendedBug": "unexpected_pass",
        "testHangs": "timeout",
        "testForks": "error",
    }
    assert [result[key] for key in ("ran", "passed", "failed", "skipped", "expected_failures")] == [
        8,
        1,
        6,
        1,
        1,
    ]
    assert (tests["testPasses"]["output"], tests["testSkips"]["message"]) == ("said", "later")
    assert tests["testFails"]["failed_line"] == tests["testFails"]["line"] + 1
    assert [(each["type"], each["count"]) for each in result["groups"]] == [
        ("ZeroDivide", 2),
        ("TestFailure", 1),
        ("Error", 1),
        ("Timeout", 1),
        ("UnexpectedPass", 1),
    ]
    kept = {each["session"] for each in result["groups"][:4]}
    assert {each["id"] for each in probe.result("debug", "list")["sessions"]} == kept

    suite = ElementTree.parse(probe.root / "out/junit.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors", "skipped")] == ["9", "2", "4", "2"]
    assert suite.find("testcase[@name='testForks']/error").get("message").startswith("a <child>")

    again = probe.result("test", "run", "--failed", "--timeout", 200, "--no-session", exit=1)
    assert (again["ran"], again["failed"]) == (6, 6)
    assert probe.result("debug", "list")["sessions"] == []


def test_a_kept_failure_does_not_spoil_the_other_tests(probe):
    for attempt in (1, 2):
        result = probe.result("test", "run", "TidyTest", exit=1)
        assert (result["passed"], result["failed"]) == (1, 1)
        assert probe.workspace.value("Smalltalk at: #SetUps") == str(attempt)
    [group] = result["groups"]
    assert probe.result("debug", "locals", group["session"])["label"] == "TidyTest>>#testAFails"
    probe.result("debug", "terminate", "--all")


def test_debugging_stops_at_the_failure(probe):
    error = probe.error("test", "debug", "MixedTest>>testFails")
    assert (error["code"], error["first_application_frame"]["label"]) == (
        "assertion",
        "MixedTest>>#testFails",
    )
    ended = probe.result("debug", "resume", "last", exit=1)
    assert (ended["verdict"], ended["value"]["print"]) == ("failed", "1 ran, 0 passed, 1 failed")
    assert (
        probe.result("test", "debug", "HeirTest", "--pause")["frame"]["label"] == "BaseTest>>#testInherited"
    )
    probe.result("debug", "terminate", "--all")
