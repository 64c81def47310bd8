"""What a stopped thread shows is true, and stopping it changes nothing."""

import pytest

from tests.cli.terminal import Terminal, pairs
from tests.dap.debugger import refusal
from tests.sync.bench import tonel

DESK = tonel(
    "Desk",
    "serve | ^ Who value: 'ann' during: [ Till value: 1. self greet ]",
    "greet | | badge | badge := Badge new. self halt. ^ { Who value. Till value }",
    "refuse | ^ Who value: 'ann' during: [ Refusal signal ]",
    "make | | size | size := 5. ^ [ :k | k halt ]",
    "makeShared | | size | size := 4. [ size := size + 1 ] value. ^ [ :k | k halt ]",
    "makeWith: size | ^ [ :k | k halt ]",
    "makeKeeping | | none | none := nil. ^ [ :k | k halt. none ]",
    "price | ^ self coupon\n\t\tisNill; yourself",
    "coupon | ^ coupon",
    "stock | ^ { Shelf new class name. Shelf name }",
    "count | Tally := 3. ^ Tally + 1",
    instVars=["coupon"],
    package="Desk",
)
CLASSES = {
    "Desk": DESK,
    "Who": tonel("Who", superclass="DynamicVariable", package="Desk"),
    "Till": tonel("Till", superclass="ProcessLocalVariable", package="Desk"),
    "Badge": tonel("Badge", "printOn: aStream | aStream << 'for ' << Who value asString", package="Desk"),
    "Refusal": tonel("Refusal", "messageText | ^ 'not for ' , Who value", superclass="Error", package="Desk"),
    "DeskTest": tonel(
        "DeskTest",
        "testQuick | self should: [ self halt ] notTakeMoreThan: 400 milliSeconds",
        "testCrate | Transcript show: Crate name",
        superclass="TestCase",
        package="Desk",
    ),
}
PAST_THE_LIMIT = "(Delay forMilliseconds: 500) wait"


@pytest.fixture(scope="module", autouse=True)
def _desk(lab):
    lab.write("src/Desk/package.st", "Package { #name : 'Desk' }\n")
    for name, text in CLASSES.items():
        lab.write(f"src/Desk/{name}.class.st", text)


@pytest.fixture
def shell(lab):
    return Terminal(lab)


# Dynamic and process-local variables


def test_evaluations_and_prints_see_the_variables_of_the_thread(debugger):
    debugger.launch("Desk new serve")
    for context in ("repl", "watch", "hover"):
        assert debugger.evaluate("Who value", context)["result"] == "'ann'"
    assert debugger.values("Locals") == {"badge": "for ann"}
    assert debugger.value("Badge new") == "for ann"
    assert debugger.values(debugger.evaluate("{ Badge new }"))["1"] == "for ann"
    assert debugger.request("evaluate", expression="Who value", context="repl")["result"] == "nil"


def test_a_process_local_variable_is_written_and_a_dynamic_one_stays(debugger):
    debugger.launch("Desk new serve")
    assert debugger.value("Till value: Till value + 1. Who value: #bob during: [ Who value ]") == "#bob"
    refusal(lambda: debugger.evaluate("Till value: Till value * 10. 1 / 0"))
    assert (debugger.go(), debugger.printed) == ("exited 0", "#('ann' 20)\n")


def test_the_shell_sees_them_too(shell):
    session = shell.crash("Desk new serve")
    assert pairs(shell.result("debug", "locals", session)["locals"]) == [("badge", "for ann")]
    badge = shell.result("debug", "eval", session, "Till value: 7. badge")["value"]
    assert (badge["print"], shell.result("obj", "text", badge["ref"])["text"]) == ("for ann", "for ann")
    returned = shell.result("debug", "return", session, "Who value -> Till value")
    assert returned["value"]["print"] == "'ann'->7"
    assert shell.result("obj", "text", badge["ref"])["text"] == "for nil"
    assert shell.error("eval", "Desk new refuse", "--no-session")["message"] == "not for ann"


# Variables that are gone


@pytest.mark.parametrize("maker", ["make", "makeShared"])
def test_a_variable_of_a_method_that_has_returned_is_right_or_gone(debugger, runtime, maker):
    debugger.launch(f"Desk new {maker} value: 1")
    if runtime == "embedded":
        assert (debugger.values("Locals")["size"], debugger.value("size")) == ("5", "5")
        return
    assert debugger.values("Locals")["size"] == "'<no longer available>'"
    for source in ("size", "k + size", "size := 3"):
        assert "size is no longer available" in str(refusal(lambda: debugger.evaluate(source)))  # noqa: B023
    assert debugger.value("[ :size | size + k ] value: 1") == "2"


def test_an_argument_and_a_nil_that_the_block_holds_are_not_gone(debuggers):
    first, second = debuggers(), debuggers()
    first.launch("(Desk new makeWith: 5) value: 1")
    second.launch("Desk new makeKeeping value: 1")
    assert (first.value("size"), second.value("none")) == ("5", "nil")


# Time limits


@pytest.mark.parametrize("limit", ["valueWithin: 400 milliSeconds", "valueWithinMilliseconds: 400"])
def test_a_stop_uses_none_of_a_time_limit(debugger, limit):
    debugger.launch(
        f"[ [ self halt. 1 + 1. #done ] {limit} onTimeout: [ #early ] ] {limit} onTimeout: [ #late ]"
    )
    debugger.evaluate(PAST_THE_LIMIT)
    assert debugger.walk("next") == ["1 + 1"]
    debugger.evaluate(PAST_THE_LIMIT)
    assert (debugger.go(), debugger.printed) == ("exited 0", "#done\n")


@pytest.mark.parametrize("wait", ["Semaphore new wait", "[ true ] whileTrue"])
def test_the_rest_of_a_time_limit_runs_out_afterwards(debugger, wait):
    debugger.launch(f"[ self halt. {wait} ] valueWithin: 400 milliSeconds onTimeout: [ #late ]")
    debugger.evaluate(PAST_THE_LIMIT)
    assert (debugger.go(), debugger.printed) == ("exited 0", "#late\n")


def test_a_time_limit_ends_a_step_over_a_wait(debugger):
    debugger.launch("[ self halt. Semaphore new wait ] valueWithin: 400 milliSeconds onTimeout: [ 3 + 4 ]")
    assert debugger.walk("next", "next") == ["Semaphore new wait", "3 + 4"]


@pytest.mark.parametrize(("child", "result"), [("self halt", "#done"), ("1 / 0", "#late")])
def test_a_limit_waits_for_another_thread_of_the_run_unless_that_has_failed(debugger, child, result):
    debugger.launch(
        "| done | done := Semaphore new."
        f" Transcript show: ([ [ {child}. done signal ] fork. done wait. #done ]"
        " valueWithin: 400 milliSeconds onTimeout: [ #late ]) printString. nil"
    )
    if result == "#late":
        debugger.dap.wait("output", where=lambda body: body["output"] == result)
    debugger.evaluate(PAST_THE_LIMIT)
    assert (debugger.go(), debugger.printed) == ("exited 0", f"{result}nil\n")


def test_a_stop_does_not_make_a_test_take_too_long(debugger):
    """The wait is in no frame, since the test would then run again, and plainly its halt is an error."""
    debugger.launch(test="DeskTest>>testQuick")
    debugger.request("evaluate", expression=PAST_THE_LIMIT, context="repl")
    assert debugger.go() == "exited 0"


@pytest.mark.parametrize(("handler", "result"), [("#interrupted", "#interrupted"), ("e resume", "#done")])
def test_an_exception_from_another_process_waits_until_the_thread_goes_on(debugger, handler, result):
    debugger.launch(
        "| me | me := Processor activeProcess."
        f" [ self halt. #done ] on: Warning do: [ :e | Transcript show: 'got '. {handler} ]"
    )
    debugger.evaluate("me signalException: Warning new. (Delay forMilliseconds: 20) wait")
    assert (debugger.here, debugger.printed) == ("halt", "")
    assert (debugger.go(), debugger.printed) == ("exited 0", f"got {result}\n")


# Another process ends the thread


def test_a_thread_that_another_process_ends_runs_its_unwind_blocks_as_user_code(debugger):
    debugger.prepare(
        "| victim | victim := [ [ self halt ] ensure: [ Walker new plain. Transcript show: 'ensured ' ] ]"
        " fork. Processor yield. self halt. victim terminate. #done"
    ).set("Walker", "a := 1.")
    debugger.request("configurationDone")
    victim, main = sorted((debugger.dap.wait("stopped")["threadId"] for _ in range(2)), reverse=True)
    debugger.thread = main
    assert (debugger.go(), debugger.thread, debugger.here) == ("breakpoint", victim, "a := 1")
    assert (debugger.go(), debugger.printed) == ("exited 0", "ensured #done\n")


@pytest.mark.parametrize("waiting", ["Semaphore new wait", "[ 3 + 4 ] ensure: [ Semaphore new wait ]"])
def test_steps_into_the_end_of_a_thread_that_another_process_ends(debugger, waiting):
    debugger.launch(
        f"| victim | victim := [ [ {waiting} ] ensure: [ Transcript show: 'ensured '. Walker new plain ] ]"
        " fork. Processor yield. self halt. victim terminate."
        " [ victim isTerminated ] whileFalse: [ (Delay forMilliseconds: 1) wait ]. #done"
    )
    debugger.set("Walker", "a := 1.")
    assert debugger.go() == "breakpoint"
    while (rest := debugger.go("stepIn")) == "step":
        pass
    assert (rest, debugger.printed, debugger.dap.output("stderr")) == ("exited 0", "ensured #done\n", "")


def test_steps_through_the_library_code_that_ends_every_process(debugger):
    """Its blocks are trapped meanwhile, and run by the processes that the server itself forks."""
    source = "[ Walker new plain. Processor terminateActive ] ensure: [ [ 3 ] forkAt: 50 ]"
    debugger.prepare(source, justMyCode=False).set("Walker", "^ a + b")
    debugger.start()
    while not debugger.top["name"].startswith(("Process>>#doTermination", "Process>>#terminate")):
        assert debugger.go("stepIn") == "step"
    while (rest := debugger.go("next")) == "step":
        pass
    assert (rest, debugger.printed) == ("exited 1", "")


# A forked process


def test_a_forked_process_that_ends_is_not_said_to_be_terminated(shell, debugger):
    debugger.launch("[ self halt. 3 + 4 ] fork. nil")
    [session] = [
        each["id"] for each in shell.result("debug", "list")["sessions"] if "process" in each["name"]
    ]
    assert shell.text("debug", "resume", session) == f"{session} has ended. A forked process has no value.\n"
    ending = shell.crash("self halt. Processor terminateActive")
    assert "its process was terminated" in shell.text("debug", "resume", ending)


# Read-only objects


@pytest.mark.parametrize("command", ["next", "stepIn"])
def test_a_step_does_not_write_into_a_read_only_object(debugger, runtime, command):
    if runtime == "embedded":
        pytest.skip("The embedded runtime has no read-only objects.")
    debugger.prepare(
        "[ Walker new beReadOnlyObject; name: 'x'. #written ] on: ModificationForbidden do: [ :e | #refused ]"
    ).set("Walker", "name := aString")
    debugger.start()
    while (rest := debugger.go(command)) == "step":
        pass
    assert (rest, debugger.printed) == ("exited 0", "#refused\n")


# Names that were missing


def test_going_on_reads_a_missing_class_again(debugger, lab):
    assert (debugger.launch("Desk new stock"), debugger.here) == ("exception", "Shelf")
    assert (debugger.go(), debugger.here) == ("exception", "Shelf")
    lab.write("src/Desk/Shelf.class.st", tonel("Shelf", package="Desk"))
    assert (debugger.go(), debugger.printed) == ("exited 0", "#(#Shelf #Shelf)\n")


def test_a_step_reads_it_again_in_a_test_too(debugger, lab):
    assert debugger.launch(test="DeskTest>>testCrate") == "exception"
    lab.write("src/Desk/Crate.class.st", tonel("Crate", package="Desk"))
    debugger.go("next")
    assert debugger.printed.startswith("Crate")


def test_going_on_writes_a_missing_class_variable_again(debugger):
    assert debugger.launch("Desk new count") == "exception"
    debugger.edit("Desk", "\t#category : 'Desk',", "\t#classVars : [ 'Tally' ],\n\t#category : 'Desk',")
    assert (debugger.go(), debugger.printed) == ("exited 0", "4\n")


def test_the_shell_reads_a_class_again_for_an_expression(shell):
    session = shell.crash("{ Basket new class name. Basket name }")
    assert shell.result("debug", "resume", shell.crash("Basket"), "--value", "3")["value"]["print"] == "3"
    shell.result("class", "create", "Basket", "--package", "Desk")
    assert shell.result("debug", "resume", session)["value"]["print"] == "#(#Basket #Basket)"


# Blocks under a step


@pytest.mark.parametrize("block", ["[ self size ]", "[ 3 ]"])
def test_a_block_has_its_own_class_under_a_step(debugger, shell, block):
    ask = "([ b zork ] on: MessageNotUnderstood do: [ :e | e description ]) , b class name , b className"
    source = f"[ :b | HALT [ {ask} ] value ] value: {block}"
    expected = shell.result("eval", source.replace("HALT", ""))["value"]["print"]
    debugger.launch(source.replace("HALT", "self halt."))
    while (rest := debugger.go("next")) == "step":
        pass
    assert (rest, debugger.printed) == ("exited 0", f"{expected}\n")


def test_a_step_stops_where_a_block_was_not_understood(debugger):
    debugger.launch("| b | b := [ self size ]. self halt. b zork + 1")
    assert debugger.walk("next", "next") == ["b zork + 1", "exception"]
    assert debugger.here == "zork"
    assert "Stlive" not in debugger.request("exceptionInfo", threadId=debugger.thread)["description"]


# A receiver that is nil


def test_a_nil_receiver_is_named_and_gets_no_guess(shell, debugger):
    error = shell.error("eval", "Desk new price")
    assert (error["message"], error["hint"]) == (
        "#isNill was sent to nil",
        "The receiver, `self coupon`, is nil.",
    )
    assert "did_you_mean" not in error
    assert shell.error("eval", "#( nil ) collect: #isNill")["hint"] == "The receiver is nil."
    debugger.launch("| a | a isNill")
    description = debugger.request("exceptionInfo", threadId=debugger.thread)["description"]
    assert description == "#isNill was sent to nil. The receiver, `a`, is nil."
