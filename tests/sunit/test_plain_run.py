"""`RunTests`: every test is reported, whatever it does, and a failure is kept alive."""

import queue

import pytest

from pharo_server.wire.messages.breakpoints import AddBreakpoint, BreakpointSpec, RemoveBreakpoints
from pharo_server.wire.messages.debugger import Resume
from pharo_server.wire.messages.runs import Rerun, Sessions
from pharo_server.wire.messages.testing import RunTests, TrialsEnded
from tests.pharo.support import need

AFTER = "testZ | self assert: true"
HANG = "Semaphore new wait"
SHORT = "class defaultTimeLimit | ^ 100 milliSeconds"
SLOW = "(Delay forMilliseconds: 400) wait"


def outcomes_of(trials):
    return [each.outcome for each in trials.results]


def streaming(client, request):
    batches = queue.SimpleQueue()
    client.listen(TrialsEnded, lambda event: batches.put(event.results))
    return client.send(request), batches


@pytest.mark.parametrize("keep", [0, 10])
@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("self halt", "error"),
        ("Exception new signal", "error"),
        ("Processor activeProcess terminate", "error"),
        ("self testA", "error"),
        ("self timeLimit: 50 milliSeconds. Processor activeProcess suspend", "timeout"),
        (f"self timeLimit: 50 milliSeconds. [ [ {HANG} ] on: Error do: [  ] ] repeat", "timeout"),
        ("self timeLimit: 200 milliSeconds. [ Transcript show: 'x' ] repeat", "timeout"),
        ("[ self halt ] ensure: [ 1 / 0 ]", "error"),
    ],
)
def test_the_run_goes_on_after_what_sunit_cannot_handle(lab, body, outcome, keep):
    lab.add("WildTest", f"testA | {body}", AFTER)
    trials = lab.run("WildTest", keep=keep, timeout_ms=60_000)
    assert outcomes_of(trials) == [outcome, "passed"]
    assert [each.id for each in lab.call(Sessions())] == [each for each in trials.sessions if each]


@pytest.mark.parametrize(
    ("methods", "outcome"),
    [
        (["description | ^ 1 / 0"], "error"),
        (["description | ^ self", "asString | ^ self"], "error"),
        (["description | ^ String with: (Character value: 16rD800)"], "error"),
        (["signalerContext | ^ signaler ifNil: [ super signalerContext ] ifNotNil: [ 42 ]"], "error"),
        (["sunitAnnounce: test toResult: result | 1 / 0"], "error"),
        (["sunitAnnounce: test toResult: result | result addSkip: test", "messageText | ^ 1 / 0"], "skipped"),
        (["sunitAnnounce: test toResult: result | result addSkip: test", "messageText | ^ 42"], "skipped"),
    ],
)
def test_a_failure_that_cannot_be_described_is_still_reported_and_streamed(lab, methods, outcome):
    lab.define("Awkward", *methods, superclass="Error")
    lab.add("AwkwardTest", "testA | Awkward new signal", AFTER)
    with lab.workspace.instance.connect() as client:
        pending, batches = streaming(client, RunTests(["AwkwardTest"], stream=True))
        assert pending.result(60).results == []
    first, second = (each for _ in range(batches.qsize()) for each in batches.get())
    assert (first.outcome, second.outcome) == (outcome, "passed")
    assert first.message or first.stop.message


def test_results_are_streamed_while_a_later_test_runs_and_an_interrupt_keeps_that(lab):
    lab.add("StreamedTest", "testA | ^ self", f"testB | Smalltalk at: #IsInB put: true. {HANG}", AFTER)
    with lab.workspace.instance.connect() as client:
        pending, batches = streaming(client, RunTests(["StreamedTest"], stream=True, timeout_ms=0))
        assert [each.test.selector for each in batches.get(timeout=60)] == ["testA"]
        lab.value("[ Smalltalk includesKey: #IsInB ] whileFalse: [ Processor yield ]")
        pending.interrupt()
        trials = pending.result(60)
    assert (trials.interrupted, [each.outcome for each in batches.get_nowait()]) == (True, ["error"])
    assert lab.top_frame(trials.sessions[0]).label == "StreamedTest>>#testB"


def test_a_run_ends_with_its_client(lab):
    lab.value("Smalltalk at: #Began put: Semaphore new. Smalltalk at: #Reset put: Semaphore new")
    lab.define("Rented", "tearDown | (Smalltalk at: #Reset) signal", superclass="TestResource")
    lab.add("LeftTest", "class resources | ^ { Rented }", f"testA | (Smalltalk at: #Began) signal. {HANG}")
    with lab.workspace.instance.connect() as client:
        client.send(RunTests(["LeftTest"], timeout_ms=0))
        lab.value("(Smalltalk at: #Began) wait. 1")
    lab.value("(Smalltalk at: #Reset) wait. 1")
    assert lab.suspended() == []


@pytest.mark.parametrize(
    ("methods", "timeout_ms", "outcome"),
    [
        ([SHORT, f"testIt | {SLOW}"], 60_000, "passed"),
        ([f"testIt | {HANG}"], 100, "timeout"),
        ([f"testIt | self timeLimit: 60 seconds. {SLOW}"], 200, "passed"),
        ([f"testIt | self timeLimit: 100 milliSeconds. {SLOW}"], 0, "passed"),
        (["runCaseManaged | self runCase", f"testIt | {HANG}"], 100, "timeout"),
    ],
)
def test_a_timeout_replaces_only_the_default_limit(lab, methods, timeout_ms, outcome):
    lab.add("TimedTest", *methods)
    assert outcomes_of(lab.run("TimedTest", timeout_ms=timeout_ms)) == [outcome]


def test_a_kept_session_is_the_first_failure_of_one_test(lab):
    count = "Smalltalk at: #Runs put: (Smalltalk at: #Runs ifAbsent: [ 0 ]) + 1"
    lab.add("KeptTest", SHORT, f"testA | {count}. {SLOW}. self assert: false", AFTER)
    [session] = lab.run("KeptTest", timeout_ms=60_000).sessions
    assert lab.value("Smalltalk at: #Runs") == "1"
    [end] = lab.call(Resume(session)).session.tests
    assert (end.test.id, end.outcome, end.went_on) == ("KeptTest>>#testA", "failed", True)
    assert lab.call(Rerun(session)).session.stop.reason == "assertion"


def test_the_failure_of_a_forked_process_is_the_one_to_show_and_keep(lab):
    lab.add(
        "ForkingTest",
        "testA | [ self divide ] forkAt: Processor activePriority + 1",
        f"testB | self timeLimit: 100 milliSeconds. [ nil zork ] fork. {HANG}",
        AFTER,
        "divide | ^ 1 / 0",
    )
    trials = lab.run("ForkingTest")
    forked, waiting, _ = trials.results
    assert outcomes_of(trials) == ["error", "timeout", "passed"]
    assert (forked.stop.type, lab.top_frame(trials.sessions[0]).label) == (
        "ZeroDivide",
        "ForkingTest>>#divide",
    )
    assert "A forked process failed with MessageNotUnderstood" in waiting.output
    assert lab.call(Rerun(trials.sessions[0])).session.name == "ForkingTest>>#testA"


def test_what_a_test_forked_has_ended_before_the_next(lab):
    lab.add(
        "LeavingTest",
        "old | self deprecated: 'Do not'",
        f"testA | self old. [ self old ] forkAt: 60. Smalltalk at: #Left put: [ {HANG} ] fork",
        "testB | self assert: (Smalltalk at: #Left) isTerminated",
    )
    assert outcomes_of(lab.run("LeavingTest")) == ["passed", "passed"]


def test_a_failure_that_sunit_does_not_watch_is_in_the_output(lab):
    lab.add(
        "UnwatchedTest",
        "runCaseManaged | DefaultExecutionEnvironment beActiveDuring: [ self runCase ]",
        "testIt | [ 1 / 0 ] forkAt: Processor activePriority + 1",
    )
    [trial] = lab.run("UnwatchedTest").results
    assert (trial.outcome, trial.output.strip()) == ("passed", "A forked process failed with ZeroDivide")
    assert lab.suspended() == []


def test_each_class_gets_its_resources_afresh(lab):
    lab.define("Counter", "setUp | uses := 0", "use | ^ uses := uses + 1", superclass="TestResource")
    lab.edit("P/Counter.class.st", "\t#category : 'P'", "\t#instVars : [ 'uses' ],\n\t#category : 'P'")
    for name in ("FirstUser", "SecondUser"):
        lab.add(
            name, "class resources | ^ { Counter }", "testIt | self assert: Counter current use equals: 1"
        )
    assert outcomes_of(lab.run("FirstUser", "SecondUser")) == ["passed", "passed"]
    assert lab.value("Counter isAlreadyAvailable") == "false"


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("setUp | 1 / 0", {"testA": "error", "testZ": "error"}),
        ("setUp | self halt", {"testA": "error", "testZ": "error"}),
        ("isAvailable | ^ false", {"testA": "failed", "testZ": "failed"}),
        ("tearDown | 1 / 0", {"testA": "passed", "testZ": "passed", "suite": "error"}),
        ("tearDown | self halt", {"testA": "passed", "testZ": "passed", "suite": "error"}),
    ],
)
def test_a_resource_that_fails_is_reported(lab, method, expected):
    lab.define("Faulty", method, superclass="TestResource")
    lab.define("UnharmedTest", AFTER)
    lab.add("NeedyTest", "class resources | ^ { Faulty }", "testA | ^ self", AFTER)
    *needy, unharmed = lab.run("NeedyTest", "UnharmedTest").results
    assert {each.test.selector: each.outcome for each in needy} == expected
    assert all(each.stop for each in needy if each.outcome != "passed")
    assert (unharmed.test.class_name, unharmed.outcome) == ("UnharmedTest", "passed")


def test_a_test_that_its_class_does_not_run_is_skipped(lab):
    lab.add("IdleTest", "run: result | ^ self", AFTER)
    [trial] = lab.run("IdleTest").results
    assert (trial.outcome, trial.message) == ("skipped", "Its class or its suite did not run it.")


def test_breakpoints_stop_nothing(lab):
    lab.add(
        "WatchedTest",
        "testIt | self step. [ self step ] forkAt: Processor activePriority + 1. self assert: n equals: 2",
        "step | n := (n ifNil: [ 0 ]) + 1",
    )
    assert lab.call(AddBreakpoint("shell", BreakpointSpec("WatchedTest", selector="step"))).verified
    try:
        assert outcomes_of(lab.run("WatchedTest")) == ["passed"]
    finally:
        lab.call(RemoveBreakpoints(None))


def test_a_kept_halt_is_no_failure_and_has_no_limit_once_it_is_resumed(lab):
    lab.add("HaltingTest", f"testA | self halt. self timeLimit: 100 milliSeconds. {SLOW}", AFTER)
    [session] = lab.run("HaltingTest").sessions
    assert [each.outcome for each in lab.call(Resume(session)).session.tests] == ["passed"]


def test_the_kept_failure_of_a_resource_can_be_resumed(lab):
    lab.define("Shaky", "setUp | 1 / 0", superclass="TestResource")
    lab.add("ShakyTest", "class resources | ^ { Shaky }", AFTER)
    [session] = lab.run("ShakyTest").sessions
    [end] = lab.call(Resume(session)).session.tests
    assert (end.test.id, end.outcome, end.went_on) == ("ShakyTest>>#suite", "error", True)


def test_pharo_still_logs_a_deprecation(lab):
    need(lab.workspace)
    test = "testIt | self assert: (Deprecation deprecationsWhile: [ self old ]) size equals: 1"
    lab.add("LoggingTest", "old | self deprecated: 'Do not'", test)
    assert outcomes_of(lab.run("LoggingTest")) == ["passed"]
