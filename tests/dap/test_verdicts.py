"""Launching tests: the exit code, the console and `pharo/testResults` say what the shell would."""

import msgspec
import pytest

from st_dap import oneshot
from st_ops.image import Image
from st_ops.testing.results import results_of
from st_ops.testing.runner import run_tests
from tests.dap.debugger import Debugger, line_with, refusal
from tests.pharo.support import write_baseline, write_class

ONE_TEST = "CouponTest>>testTakesItsPercentageOff"
BREAK = ("Cart", "(self priceOf: each)", "(self priceOf: each")
both_ways = pytest.mark.parametrize("no_debug", [False, True], ids=["debugged", "noDebug"])


def write_tests(debugger, name, *methods):
    lines = [f"Class {{ #name : '{name}', #superclass : 'TestCase', #package : 'Lab' }}"]
    lines += [f"{name} >> {each}" for each in methods]
    return debugger.workspace.write(f"src/Lab/{name}.class.st", "\n".join(lines) + "\n")


def results(debugger):
    names = [each["event"] for each in debugger.dap.events]
    assert names.count("pharo/testResults") == 1
    assert names.index("pharo/testResults") < names.index("exited")
    return debugger.dap.events[names.index("pharo/testResults")]["body"]


def statuses(debugger):
    return {each["id"].partition("#")[2]: each["status"] for each in results(debugger)["tests"]}


def blocking(debugger):
    return [(each["kind"], each["name"]) for each in results(debugger)["mismatches"] if each["blocking"]]


def ran_on(debugger):
    is_pharo = debugger.workspace.runtime == "pharo"
    return "Ran on Pharo.\n" if is_pharo else "Ran on the embedded runtime, not Pharo.\n"


def essence(body):
    """Without what depends on the moment, or on stopping at a failure."""
    return body | {"tests": [(each["id"], each["status"], each["outcome"]) for each in body["tests"]]}


@both_ways
def test_the_results_are_those_of_the_shell(debugger, lab, no_debug):
    write_tests(
        debugger,
        "LabMixedTest",
        "expectedFailures [ ^ #( testKnown ) ]",
        "testGreen [ self assert: true ]",
        "testKnown [ self assert: false ]",
        "testLater [ self skip: 'not yet' ]",
    )
    assert debugger.launch(test="LabMixedTest", noDebug=no_debug) == "exited 0"
    assert debugger.printed == f"2 ran, 1 passed, 1 skipped, 1 failed as expected. {ran_on(debugger)}"
    assert statuses(debugger) == {"testGreen": "passed", "testKnown": "passed", "testLater": "skipped"}
    with Image(lab.instance) as image:
        expected = results_of(run_tests(image, ["LabMixedTest"], details=True))
    assert essence(results(debugger)) == essence(msgspec.to_builtins(expected))
    assert {"verdict": "passed", "runtime": lab.runtime, "expectedFailures": 1}.items() <= results(
        debugger
    ).items()


def test_without_debugging_the_tests_after_a_red_one_run_too(debugger):
    path = write_tests(
        debugger,
        "LabRedTest",
        "tearDown [ Transcript show: '.' ]",
        "testA [ self assert: 1 equals: 2 ]",
        "testB [ 1 / 0 ]",
        "testC [ self assert: true ]",
    )
    assert debugger.launch(test="LabRedTest", noDebug=True) == "exited 1"
    assert debugger.printed == f"...3 ran, 1 passed, 2 failed. {ran_on(debugger)}"
    assert statuses(debugger) == {"testA": "failed", "testB": "errored", "testC": "passed"}
    error = debugger.dap.wait("output", where=lambda body: "testB" in body["output"])
    assert (error["output"], error["category"]) == ("ZeroDivide\n  in LabRedTest>>#testB\n", "stderr")
    assert (error["source"]["path"], error["line"]) == (str(path), line_with(path, "testB"))


def test_a_test_that_is_continued_past_its_failure_has_failed(debugger):
    debugger.edit("CouponTest", "equals: 60", "equals: 61")
    assert [debugger.launch(test=ONE_TEST), debugger.go()] == ["exception", "exited 1"]
    assert (results(debugger)["verdict"], *statuses(debugger).values()) == ("failed", "failed")


def test_a_test_whose_frame_is_restarted_after_a_fix_passes(debugger):
    debugger.edit("CouponTest", "equals: 60", "equals: 61")
    debugger.launch(test=ONE_TEST)
    debugger.edit("CouponTest", "equals: 61", "equals: 60")
    debugger.request("restartFrame", frameId=debugger.top["id"])
    assert [debugger.rest(), debugger.go()] == ["restart", "exited 0"]
    assert debugger.printed == f"1 ran, 1 passed. {ran_on(debugger)}"


@both_ways
def test_green_tests_on_code_that_did_not_load_fail_unless_that_is_accepted(debuggers, no_debug):
    debugger = debuggers()
    debugger.edit(*BREAK)
    assert debugger.launch(test=ONE_TEST, noDebug=no_debug) == "exited 1"
    assert debugger.printed == f"1 ran, 1 passed, but not on the files' code. {ran_on(debugger)}"
    assert debugger.dap.output("stderr").count("Cart>>#total (load_failed)") == 1
    assert (results(debugger)["verdict"], *statuses(debugger).values()) == ("unreliable", "errored")
    assert blocking(debugger) == [("load_failed", "Cart>>#total")]
    for accept, end in (("load_failed", "exited 0"), ("Cart>>total", "exited 0"), ("conflict", "exited 1")):
        debugger = debuggers()
        assert debugger.launch(test=ONE_TEST, noDebug=no_debug, accept=[accept]) == end
        assert "Cart>>#total (load_failed)" in debugger.dap.output("console") + debugger.dap.output("stderr")


def test_a_save_that_does_not_load_while_the_tests_are_stopped_fails_them(debugger):
    debugger.launch(test=ONE_TEST, stopOnEntry=True)
    debugger.edit(*BREAK)
    assert (debugger.go(), blocking(debugger)) == ("exited 1", [("load_failed", "Cart>>#total")])


@pytest.mark.parametrize("again", [None, "restart", "pharo/rerun"])
def test_a_problem_at_the_launch_counts_until_the_tests_are_run_again(debugger, again):
    debugger.edit(*BREAK)
    debugger.launch(test=ONE_TEST, stopOnEntry=True)
    debugger.edit("Cart", BREAK[2], BREAK[1])
    if again:
        debugger.request(again, **({} if again == "restart" else {"threadId": debugger.thread}))
    end = debugger.rest() if again else "entry"
    end = debugger.go() if end == "entry" else end
    assert (end, results(debugger)["verdict"]) == (
        ("exited 0", "passed") if again else ("exited 1", "unreliable")
    )


@both_ways
def test_a_test_class_that_did_not_load_is_no_pass(debugger, no_debug):
    debugger.workspace.write(
        "src/Lab/LabOrphanTest.class.st",
        "Class { #name : 'LabOrphanTest', #superclass : 'NoSuchCase', #package : 'Lab' }\n"
        "LabOrphanTest >> testIt [ self assert: true ]\n",
    )
    assert debugger.launch(test="LabOrphanTest", noDebug=no_debug) == "exited 1"
    assert (results(debugger)["verdict"], results(debugger)["ran"]) == ("unreliable", 0)
    assert "LabOrphanTest (load_failed)" in debugger.dap.output("stderr")


@both_ways
@pytest.mark.parametrize("name", ["Bag", "RedTest"])
def test_red_tests_in_a_class_that_the_library_has_too_are_no_pass(debugger, lab, name, no_debug):
    """The library keeps its class. Pharo's own RedTest has green tests."""
    if lab.value(f"Smalltalk includesKey: #{name}") == "false":
        pytest.skip(f"this image has no {name}")
    write_tests(debugger, name, "testRed [ self assert: false ]")
    assert debugger.launch(test=name, noDebug=no_debug) == "exited 1"
    assert ("conflict", name) in blocking(debugger)
    assert f"{name} (conflict): The image already has a class {name}" in debugger.dap.output("stderr")


@both_ways
def test_terminated_tests_are_interrupted_and_unwound(workspace, no_debug):
    workspace.value("Smalltalk at: #Begun put: Semaphore new; at: #Unwound put: Semaphore new")
    workspace.write("src/Lab/package.st", "Package { #name : 'Lab' }\n")
    debugger = Debugger(workspace)
    endless = "testIt [ [ Begun signal. Semaphore new wait ] ensure: [ Unwound signal ] ]"
    write_tests(debugger, "QuickTest", "testQuick [ self assert: true ]")
    write_tests(debugger, "SlowTest", endless)
    debugger.prepare(test=["QuickTest", "SlowTest"], noDebug=no_debug).request("configurationDone")
    workspace.value("Begun wait")
    assert debugger.request("restart")["mode"] == "rerun"
    workspace.value("Unwound wait. Begun wait")
    debugger.request("terminate")
    assert (debugger.rest(), results(debugger)["verdict"]) == ("exited 1", "interrupted")
    assert [name for name, status in statuses(debugger).items() if status == "passed"] == ["testQuick"]
    assert workspace.value("Unwound wait. Unwound isSignaled") == "false"
    debugger.dap.close()


def test_a_test_that_is_terminated_at_its_failure_has_failed(debugger):
    write_tests(debugger, "UnequalTest", "testIt [ self assert: #(1 2) equals: #(1 3) ]")
    assert debugger.launch(test="UnequalTest") == "exception"
    info = debugger.request("exceptionInfo", threadId=debugger.thread)
    assert info["description"].endswith("\nat 2: expected 3, got 2")
    assert info["details"]["stackTrace"].endswith("\nUnequalTest>>#testIt\n...")
    debugger.request("terminate")
    assert (debugger.rest(), results(debugger)["verdict"]) == ("exited 1", "interrupted")
    (test,) = results(debugger)["tests"]
    assert (test["status"], test["failedLine"]) == ("failed", test["line"])
    assert (test["expected"], test["actual"]) == ("Array\n\t1\n\t3", "Array\n\t1\n\t2")


def test_tests_that_are_kept_alive_exit_when_they_are_terminated(debugger):
    debugger.prepare(test=ONE_TEST, noDebug=True, keepAlive=True).request("configurationDone")
    debugger.dap.wait("pharo/testResults")
    debugger.request("threads")
    assert "exited" not in [each["event"] for each in debugger.dap.events]
    debugger.request("terminate")
    assert debugger.rest() == "exited 0"


def test_tests_that_cannot_run_again_keep_their_stopped_thread(debugger):
    debugger.launch(test=ONE_TEST, stopOnEntry=True)
    # The schema's `oneOf` fits no arguments at all, since launch and attach both allow any key.
    seq = debugger.dap.send("restart", {"arguments": {"test": "NoSuchTest"}}, valid=False)
    assert refusal(lambda: debugger.dap.answer(seq)).code == "not_found"
    assert debugger.go() == "exited 0"


def test_any_other_run_names_the_code_that_did_not_load(debugger):
    debugger.edit(*BREAK)
    assert debugger.launch("3 + 4") == "exited 0"
    assert "does not hold the files' code:\n  Cart>>#total (load_failed)" in debugger.dap.output("stderr")


def test_an_evaluation_names_the_code_that_did_not_load(debugger):
    debugger.launch("self halt")
    debugger.edit(*BREAK)
    assert debugger.value("3 + 4") == "7"
    debugger.dap.wait("output", where=lambda body: "Cart>>#total (load_failed)" in body["output"])


@both_ways
def test_a_launch_from_the_shell_waits_for_the_verdict(debugger, lab, no_debug):
    debugger.edit(*BREAK)
    with Image(lab.instance, runtime=lab.runtime) as image:
        image.prepare()
        response, events = oneshot.send(image, "launch", {"test": ONE_TEST, "noDebug": no_debug}, 60)
    bodies = {each.event: msgspec.to_builtins(each.body) for each in events}
    assert response.success
    assert (bodies["pharo/testResults"]["verdict"], bodies["exited"]) == ("unreliable", {"exitCode": 1})


def test_tests_that_were_asked_for_and_not_loaded_fail_a_rerun_too(workspace):
    workspace.copy_example()
    write_baseline(workspace, "src", "Demo", "spec package: 'Demo'; package: 'Demo-Tests'")
    write_class(workspace, "src/Slow-Tests", "SlowTest", "testRed\nself fail", superclass="TestCase")
    debugger = Debugger(workspace)
    debugger.launch(test=[ONE_TEST, "SlowTest"], stopOnEntry=True)
    assert (debugger.go("pharo/rerun"), blocking(debugger)) == ("exited 1", [("not_loaded", "Slow-Tests")])
    debugger.dap.close()
