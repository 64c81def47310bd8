"""Each kind of test gets the verdict that SUnit's own run of its suite gives in the same image."""

from collections import Counter

import pytest

from pharo_server.wire.messages.breakpoints import StopOn
from pharo_server.wire.messages.runs import Own, Run
from pharo_server.wire.messages.testing import RunningTests
from tests.sunit.lab import PATIENCE_MS, matrix

PASSES, FAILS = "testIt | self assert: true", "testIt | self assert: false"
HANG = "Semaphore new wait"
SHORT = "class defaultTimeLimit | ^ 100 milliSeconds"
STRICT = "self executionProcessMonitor failTestLeavingProcesses"
UNMANAGED = "runCaseManaged | DefaultExecutionEnvironment beActiveDuring: [ self runCase ]"
NEEDS_ONE = "testIt | self assert: n equals: 1"
FAILING_FORK = "[ 1 / 0 ] forkAt: Processor activePriority + 1"

HELPERS = {
    "Base": ["TestCase", "class isAbstract | ^ self == Base", "testInherited | self assert: false"],
    "Concrete": ["TestCase", "testOfParent | self assert: false"],
    "Ready": [
        "TestResource",
        "setUp | Smalltalk at: #IsReady put: true",
        "tearDown | Smalltalk at: #IsReady put: false",
    ],
    "Serving": [
        "TestResource",
        f"setUp | Smalltalk at: #Worker put: [ {HANG} ] fork",
        "tearDown | (Smalltalk at: #Worker) terminate",
    ],
    "Wrapping": [
        "TestSuite",
        "setUp | Smalltalk at: #IsWrapped put: true",
        "tearDown | Smalltalk at: #IsWrapped put: false",
    ],
    "Twice": ["TestSuite", "run: result | super run: result. super run: result"],
}

# The verdicts that Pharo gives, and the class's methods. A first word that is no method is the superclass.
KINDS = {
    "Passing": ["passed", PASSES],
    "Failing": ["failed", FAILS],
    "Erring": ["error", "testIt | 1 / 0"],
    "NotUnderstood": ["error", "testIt | nil zork"],
    "PlainAssert": ["error", "testIt | Object new assert: false"],
    "Skipping": ["skipped", "testIt | self skip. self assert: false"],
    "SkippingInSetUp": ["skipped", "setUp | self skip", FAILS],
    "FailingInSetUp": ["failed", "setUp | self assert: false", PASSES],
    "ErringInTearDown": ["error", "tearDown | 1 / 0", PASSES],
    "Notifying": ["passed", "testIt | Notification signal: 'hi'"],
    "Deprecated": ["passed", "old | self deprecated: 'Do not'", "testIt | self old"],
    "DeprecatedInFork": [
        "passed",
        "old | self deprecated: 'Do not'",
        "testIt | [ [ self old ] on: Deprecation do: [ :e | e resume ] ] fork",
    ],
    "KnownFailure": ["expected_failure", "testIt | <expectedFailure> self assert: false"],
    "KnownError": ["expected_failure", "expectedFailures | ^ #( testIt )", "testIt | 1 / 0"],
    "KnownFork": ["expected_failure", f"testIt | <expectedFailure> {FAILING_FORK}"],
    "KnownHang": ["expected_failure", SHORT, f"testIt | <expectedFailure> {HANG}"],
    "KnownByRule": ["expected_failure", "shouldPass | ^ false", FAILS],
    "KnownAndSkipped": ["skipped", "testIt | <expectedFailure> self skip"],
    "Mended": ["unexpected_pass", "testIt | <expectedFailure> self assert: true"],
    "ForkFails": [
        "error",
        "testIt | n := [ self assert: 1 equals: 2 ] fork. [ n isSuspended ] whileFalse: [ Processor yield ]",
    ],
    "ForkErrs": ["error", f"testIt | {FAILING_FORK}"],
    "ForkOfFork": ["error", f"testIt | [ {FAILING_FORK} ] forkAt: Processor activePriority + 1"],
    "ForkHandles": ["passed", "testIt | [ [ 1 / 0 ] on: ZeroDivide do: [  ] ] fork"],
    "ForkTakenAway": ["passed", f"testIt | ({FAILING_FORK}) terminate"],
    "ForkTooLate": ["passed", "testIt | [ 1 / 0 ] forkAt: Processor activePriority - 1"],
    "Leaving": ["passed", f"testIt | [ {HANG} ] fork"],
    "LeavingAllowed": [
        "passed",
        f"testIt | self executionProcessMonitor allowTestToLeaveProcesses. [ {HANG} ] fork",
    ],
    "LeavingForbidden": ["error", f"testIt | {STRICT}. [ {HANG} ] fork"],
    "PrintingStrictly": ["passed", f"testIt | {STRICT}. Transcript show: 'hi'"],
    "OwnLimit": ["error", f"testIt | self timeLimit: 100 milliSeconds. {HANG}"],
    "ClassLimit": ["error", SHORT, "testIt | [ true ] whileTrue"],
    "LimitWhilePrinting": [
        "error",
        SHORT,
        "testIt | [ Transcript show: ''. (Delay forMilliseconds: 1) wait ] repeat",
    ],
    "LongerLimit": [
        "passed",
        SHORT,
        "testIt | self timeLimit: 60 seconds. (Delay forMilliseconds: 400) wait",
    ],
    "LimitCaught": [
        "passed",
        f"wait | self timeLimit: 100 milliSeconds. {HANG}",
        "testIt | self should: [ self wait ] raise: TestTookTooMuchTime. self timeLimit: 60 seconds",
    ],
    "Unmanaged": ["passed", SHORT, UNMANAGED, "testIt | (Delay forMilliseconds: 400) wait"],
    "UnmanagedFailing": ["failed", "runCaseManaged | self runCase", FAILS],
    "InEnvironment": [
        "passed",
        "testIt | self assert: self executionEnvironment class equals: TestExecutionEnvironment",
    ],
    "FailingAfter": ["failed", "runCaseManaged | super runCaseManaged. self assert: false", PASSES],
    "WrappedManaged": ["passed", "runCaseManaged | n := 1. super runCaseManaged", NEEDS_ONE],
    "WrappedCase": ["passed", "runCase | n := 1. super runCase", NEEDS_ONE],
    "WrappedTest": [
        "passed",
        "performTest | [ super performTest ] on: ZeroDivide do: [  ]",
        "testIt | 1 / 0",
    ],
    "WrappedRun": ["passed", "run: result | n := 1. super run: result", NEEDS_ONE],
    "OwnVerdict": ["failed", "run: result | result addFailure: self", PASSES],
    "OwnResult": [
        "error",
        "run: result | result mergeWith: (TestResult new runCase: self; yourself)",
        "testIt | 1 / 0",
    ],
    "Nesting": ["passed", "testIt | self deny: Concrete suite run hasPassed"],
    "ExtraInstance": [
        "failed passed",
        "class buildSuite | ^ super buildSuite addTest: ((self selector: #testIt) n: 2); yourself",
        "testIt | self assert: n isNil",
    ],
    "OwnSuite": [
        "passed",
        "class suite | ^ TestSuite new addTest: (self selector: #check); yourself",
        "check | self assert: true",
        FAILS,
    ],
    "OwnSelectors": ["failed", "class testSelectors | ^ #( check )", "check | self assert: false", PASSES],
    "Gathering": ["failed passed", "class suite | ^ super suite addTest: Concrete suite; yourself", PASSES],
    "OwnSuiteClass": [
        "failed passed",
        "class suiteClass | ^ Wrapping",
        "testIt | self assert: (Smalltalk at: #IsWrapped)",
        "testOther | self assert: false",
    ],
    "RunTwice": ["passed passed", "class suiteClass | ^ Twice", PASSES],
    "Inheriting": ["failed passed", "Base", PASSES],
    "NotInheriting": ["passed", "Concrete", PASSES],
    "InheritingAnyway": ["failed passed", "Concrete", "class shouldInheritSelectors | ^ true", PASSES],
    "WithResource": [
        "passed",
        "class resources | ^ { Ready }",
        "testIt | self assert: (Smalltalk at: #IsReady)",
    ],
    "SuiteResource": [
        "passed",
        "class suite | ^ super suite resources: { Ready }; yourself",
        "testIt | self assert: (Smalltalk at: #IsReady)",
    ],
    "ResourceProcess": [
        "passed passed",
        "class resources | ^ { Serving }",
        "testIt | self deny: (Smalltalk at: #Worker) isTerminated",
        "testOther | self testIt",
    ],
    "Odd": [
        "failed failed passed passed",
        "ParametrizedTestCase",
        matrix(1, 2, 3, 4),
        "testIt | self assert: n odd",
    ],
    "NoParameters": ["passed", "ParametrizedTestCase", PASSES],
}

COUNTS = {
    "passed": "expectedPassCount",
    "failed": "unexpectedFailureCount",
    "error": "unexpectedErrorCount",
    "skipped": "skippedCount",
    "expected_failure": "expectedDefectCount",
    "unexpected_pass": "unexpectedPassCount",
}


@pytest.fixture(scope="module", autouse=True)
def _classes(shared_lab):
    for name, (superclass, *methods) in HELPERS.items():
        shared_lab.define(name, *methods, superclass=superclass)
    for name, (_, *methods) in KINDS.items():
        superclass = "TestCase" if "|" in methods[0] else methods.pop(0)
        shared_lab.define(f"Kind{name}", *methods, superclass=superclass)
    shared_lab.load()


def by_sunit(lab, name):
    asked = ". ".join(f"result {each}" for each in COUNTS.values())
    counts = lab.value(f"| result | result := {name} suite run. {{ {asked} }}").strip("#()").split()
    return sorted(Counter(dict(zip(COUNTS, map(int, counts), strict=True))).elements())


def verdicts(results):
    """SUnit counts a timeout as an error."""
    return sorted(each.outcome.replace("timeout", "error") for each in results)


def without_stopping(lab, target):
    with lab.workspace.instance.connect() as client:
        client.call(Own())
        client.call(StopOn([]))
        return client.call(Run(RunningTests([target]), timeout_ms=PATIENCE_MS)).session


@pytest.mark.parametrize("kind", KINDS)
def test_the_verdict_is_sunits(lab, kind):
    name = f"Kind{kind}"
    expected = by_sunit(lab, name)
    assert expected == KINDS[kind][0].split()
    assert verdicts(lab.run(name, keep=0).results) == expected
    assert verdicts(lab.run(name).results) == expected
    lab.end_sessions()
    assert verdicts(without_stopping(lab, name).tests) == expected

    debugged = lab.debug(name)
    if {"failed", "error"} & set(expected) and not kind.startswith(("OwnVerdict", "OwnResult")):
        assert debugged.state == "suspended"
        assert debugged.stop.reason in ("assertion", "exception", "timeout")
    else:  # There is no stack to stop on.
        assert verdicts(debugged.tests) == expected


def test_all_kinds_in_one_run_do_not_disturb_each_other(lab):
    results = lab.run(*(f"Kind{each}" for each in KINDS)).results
    found = {kind: verdicts(e for e in results if e.test.class_name == f"Kind{kind}") for kind in KINDS}
    assert found == {kind: expected.split() for kind, (expected, *_) in KINDS.items()}
    assert len({each.test.id for each in results}) == len(results)
