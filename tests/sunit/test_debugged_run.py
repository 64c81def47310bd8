"""`RunningTests`: the outcomes of a run that the user moves, and what verifies a fix."""

import pytest

from pharo_server.wire.messages.debugger import RestartFrame, Resume, Step
from pharo_server.wire.messages.runs import Rerun
from pharo_server.wire.messages.sync import CompileMethod
from tests.faults.rig import refusal

RED, GREEN = "testA | self assert: false", "testA | self assert: true"
OTHER = "testB | self assert: true"


def ends(session):
    return [(each.test.selector, each.outcome, each.went_on) for each in session.tests]


def test_a_skip_is_no_pass(lab):
    lab.add("SkipTest", "testA | self skip: 'later'", OTHER)
    session = lab.debug("SkipTest")
    assert ends(session) == [("testA", "skipped", False), ("testB", "passed", False)]
    assert session.tests[0].message == "later"


def test_going_on_from_a_failure_leaves_the_test_red(lab):
    lab.add("WentOnTest", "testA | 1 / 0. Transcript show: 'went on'", OTHER)
    outcome = lab.call(Resume(lab.debug("WentOnTest").id))
    assert ends(outcome.session) == [("testA", "error", True), ("testB", "passed", False)]
    assert (outcome.output, outcome.session.tests[0].message) == ("went on", "ZeroDivide")


def test_a_step_from_a_failure_stops_at_the_next_statement(lab):
    lab.add("SteppedTest", "testA | self assert: false. n := 7")
    session = lab.debug("SteppedTest")
    assert lab.call(Step(session.id, "over")).session.stop.reason == "step"
    frame = lab.top_frame(session.id)
    assert frame.code.source[frame.start - 1 : frame.stop] == "n := 7"


def test_resuming_sends_a_message_that_has_been_written_meanwhile(lab):
    lab.add("MissingTest", "testA | self missing")
    session = lab.debug("MissingTest")
    lab.add("MissingTest", "testA | self missing", "missing | Transcript show: 'found'")
    assert lab.call(Resume(session.id)).output == "found"


@pytest.mark.parametrize(
    ("mended", "outcome"),
    [(GREEN, "passed"), ("testA | [ 1 / 0 ] forkAt: Processor activePriority + 1", "error")],
)
def test_a_restarted_test_gets_a_new_verdict(lab, mended, outcome):
    lab.add("RestartedTest", RED)
    frame = lab.top_frame(lab.debug("RestartedTest").id)
    lab.add("RestartedTest", mended)
    session = lab.call(RestartFrame(frame.ref, pause=False)).session
    assert ends(session) == [("testA", outcome, False)]


def test_a_forked_failure_stops_too_and_stays(lab):
    lab.add(
        "ForkTest", "testA | [ self divide ] forkAt: Processor activePriority + 1", OTHER, "divide | ^ 1 / 0"
    )
    session = lab.debug("ForkTest")
    assert ends(lab.call(Resume(session.id)).session) == [
        ("testA", "error", True),
        ("testB", "passed", False),
    ]
    [fork] = lab.suspended()
    assert session.stop.message == f"A forked process, {fork.id}, failed with ZeroDivide"
    assert lab.top_frame(fork.id).label == "ForkTest>>#divide"


def test_a_test_that_has_stopped_has_no_time_limit_but_the_next_has(lab):
    lab.add(
        "PausedTest",
        "testA | self halt. self timeLimit: 100 milliSeconds. (Delay forMilliseconds: 400) wait",
        "testB | self timeLimit: 100 milliSeconds. (Delay forMilliseconds: 1000) wait",
    )
    session = lab.debug("PausedTest")
    assert lab.call(Resume(session.id)).session.stop.reason == "timeout"
    assert ends(lab.call(Resume(session.id)).session) == [
        ("testA", "passed", False),
        ("testB", "timeout", True),
    ]


def test_ending_a_debugged_run_cleans_up(lab):
    lab.define("Held", superclass="TestResource")
    lab.add("HoldingTest", "class resources | ^ { Held }", RED)
    lab.debug("HoldingTest")
    assert lab.value("Held isAlreadyAvailable") == "true"
    lab.end_sessions()
    assert lab.value("Held isAlreadyAvailable") == "false"


@pytest.mark.parametrize(
    ("methods", "is_verified"),
    [
        ([GREEN, OTHER], True),
        ([GREEN, "testB | self skip"], True),
        (["testA | self skip", OTHER], False),
        (["testA | <expectedFailure> self assert: false", OTHER], False),
        ([OTHER], False),
        ([GREEN, "testB | <expectedFailure> self assert: true"], False),
    ],
)
def test_only_a_pass_of_the_test_that_failed_verifies_a_fix(lab, methods, is_verified):
    lab.add("MendedTest", RED, OTHER)
    session = lab.debug("MendedTest")
    lab.add("MendedTest", *methods)
    rerun = lab.call(Rerun(session.id))
    assert (rerun.session.state, rerun.fix_verified) == ("ended", is_verified)


def test_a_pass_on_the_same_code_verifies_nothing(lab):
    flaky = "testA | self assert: (Smalltalk at: #IsLucky)"
    lab.value("Smalltalk at: #IsLucky put: false")
    lab.add("FlakyTest", flaky)
    [session] = lab.run("FlakyTest").sessions
    lab.value("Smalltalk at: #IsLucky put: true")

    def verifies():
        rerun = lab.call(Rerun(session))
        assert ends(rerun.session) == [("testA", "passed", False)]
        return rerun.fix_verified

    assert not verifies()
    assert refusal(lambda: lab.call(CompileMethod("FlakyTest", False, "testA 1 +"))).code == "syntax_error"
    lab.value("FlakyTest compile: (FlakyTest >> #testA) sourceCode classified: 'accessing'")
    assert not verifies()
    lab.add("FlakyTest", GREEN, OTHER)
    assert verifies()
    lab.add("FlakyTest", flaky)
    assert not verifies()


def test_a_change_counts_from_the_first_failure(lab):
    lab.value("Smalltalk at: #IsReady put: false")
    lab.add("TwiceTest", RED)
    first = lab.debug("TwiceTest")
    lab.add("TwiceTest", "testA | self assert: (Smalltalk at: #IsReady)")
    second = lab.call(Rerun(first.id))
    lab.value("Smalltalk at: #IsReady put: true")
    assert (second.fix_verified, lab.call(Rerun(second.session.id)).fix_verified) == (False, True)
