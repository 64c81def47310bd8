from pathlib import Path

import pytest


def stopped_in(debugger, expression, line, **options):
    debugger.prepare(expression, **options).set("Walker", line)
    assert debugger.start() == "breakpoint"
    debugger.set("Walker")
    return debugger


# What runs, the line to start from, then each step with the text at which it ends.
WALKS = {
    "statements": (
        "Walker new plain",
        "a := 1.",
        [("next", "b := self double: a"), ("next", "^ a + b"), ("next", "plain")],
    ),
    "in and out": (
        "Walker new plain",
        "b := self double: a",
        [("stepIn", "twice := aNumber * 2"), ("stepOut", "double: a"), ("next", "^ a + b")],
    ),
    "blocks": (
        "Walker new blocks",
        "#( 1 2 ) do:",
        [("next", "sum := sum + each"), ("next", "sum := sum + each"), ("next", "^ sum negated")],
    ),
    "into a block through the library": (
        "Walker new blocks",
        "#( 1 2 ) do:",
        [("stepIn", "sum := sum + each"), ("stepIn", "sum := sum + each")],
    ),
    "inlined blocks": (
        "Walker new inlined: 1",
        "aNumber > 0",
        [
            ("next", "steps := 10"),
            ("next", "1 to: 2 do: [ :index |\n\t\tsteps := steps + index ]"),
            ("next", "steps := steps + index"),
            ("next", "steps := steps + index"),
            ("next", "^ steps"),
        ],
    ),
    "a block kept in a slot": (
        "Walker new keep",
        "self callKept.",
        [("next", "log add: x"), ("next", "^ #kept")],
    ),
    "a non-local return through ensure:": (
        "Walker new callEscape",
        "^ item ]",
        [("next", "log add: #ensured"), ("next", "escape"), ("next", "^ found + 1")],
    ),
    "over a non-local return": (
        "Walker new callEscape",
        "found := self escape",
        [("next", "^ found + 1")],
    ),
    "a handler": (
        "Walker new handle",
        "answer := [",
        [("next", "self fail"), ("next", "error return: 7"), ("next", "^ answer + 100")],
    ),
    "an error handled further down": (
        "Walker new handle",
        "1 / 0",
        [
            ("next", "on: ZeroDivide do: [ :error |\n\t\t          error return: 7 ]"),
            ("next", "^ answer + 100"),
        ],
    ),
    "a handler that raises": (
        "Walker new raiseInHandler",
        "1 / 0",
        [("next", "exception")],
    ),
    "an accessor": (
        "Walker new nested",
        "(self double: 1)",
        [("stepIn", "twice := aNumber * 2"), ("stepOut", "double: 1"), ("stepIn", "^ name")],
    ),
}


@pytest.mark.parametrize("name", WALKS)
def test_walk(debugger, name):
    expression, line, steps = WALKS[name]
    commands, places = zip(*steps, strict=True)
    assert stopped_in(debugger, expression, line).walk(*commands) == list(places)


@pytest.mark.parametrize("command", ["next", "stepIn"])
def test_stepping_to_the_end_changes_no_result(debugger, command):
    source = "| w | w := Walker new. { w plain. w blocks. w keep. w callEscape. w handle. Ghost new boo }"
    assert (debugger.launch(source, stopOnEntry=True), debugger.here) == ("entry", "w := Walker new")
    while (rest := debugger.go(command)) == "step":
        pass
    assert (rest, debugger.printed) == ("exited 0", "#(3 -3 #kept 6 107 #boo)\n")


def test_one_send_at_a_time(debugger):
    stopped_in(debugger, "Walker new nested", "(self double: 1)")
    places = [debugger.go("next", granularity="instruction") and debugger.here for _ in range(3)]
    assert places == ["name", "size", "triple: self name size"]


def test_step_in_targets(debugger):
    stopped_in(debugger, "Walker new nested", "(self double: 1)")
    targets = debugger.request("stepInTargets", frameId=debugger.top["id"])["targets"]
    assert [target["label"] for target in targets] == ["double:", "name", "size", "triple:", "+"]
    assert (debugger.go("stepIn", targetId=targets[3]["id"]), debugger.here) == ("step", "^ aNumber * 3")


def test_into_does_not_understand(debugger):
    debugger.launch("| g | g := Ghost new. g boo", stopOnEntry=True)
    assert debugger.walk("next", "stepIn") == ["g boo", "^ aMessage selector"]


def test_over_a_message_not_understood(debugger):
    debugger.launch("3 zork. 4", stopOnEntry=True)
    assert (debugger.go("next"), debugger.here) == ("exception", "zork")
    assert debugger.stop["text"].startswith("MessageNotUnderstood: Instance of SmallInteger")


def test_without_just_my_code_steps_enter_the_library(debugger):
    stopped_in(debugger, "Walker new blocks", "sum := 0", justMyCode=False)
    debugger.walk("next", "stepIn")
    assert debugger.top["name"].endswith(">>#do:")
    assert "/.stlive/mirror/" in Path(debugger.top["source"]["path"]).as_posix()


def test_a_loop_variable_is_visible_at_the_first_statement_of_an_inlined_block(debugger):
    stopped_in(debugger, "Walker new inlined: 1", "1 to: 2 do:").go("next")
    assert debugger.values("Locals") == {"aNumber": "1", "steps": "10", "index": "1"}
    assert debugger.value("index + steps") == "11"


def test_a_step_from_a_halt_goes_to_the_next_statement(debugger):
    debugger.launch("Account new reset")
    assert debugger.walk("next") == ["balance := 0"]


def test_a_breakpoint_in_the_callee_ends_the_step(debugger):
    stopped_in(debugger, "Walker new plain", "b := self double: a").set("Walker", "^ twice")
    assert (debugger.go("next"), debugger.here) == ("breakpoint", "^ twice")
    assert (debugger.go(), debugger.printed) == ("exited 0", "3\n")


def test_a_step_onto_a_breakpoint_stops_once(debugger):
    debugger.prepare("Walker new plain").set("Walker", "a := 1.", "b := self double: a")
    debugger.start()
    assert (debugger.go("next"), debugger.here) == ("breakpoint", "b := self double: a")
    assert debugger.walk("next") == ["^ a + b"]


def test_a_step_over_a_wait_lets_other_processes_run(debugger):
    debugger.launch("| s | s := Semaphore new. [ s signal ] fork. s wait. #done", stopOnEntry=True)
    assert debugger.walk("next", "next", "next") == ["[ s signal ] fork", "s wait", "#done"]


def test_stepping_off_the_end_of_a_forked_process(debugger):
    debugger.launch("[ self halt. Transcript show: 'last' ] fork. 3")
    assert debugger.walk("next") == ["Transcript show: 'last'"]
    assert (debugger.go("next"), debugger.printed) == ("exited 0", "3\nlast")


@pytest.mark.parametrize("stepping", [False, True])
@pytest.mark.parametrize("loop", ["[ true ] whileTrue", "Semaphore new wait", "Walker new count: 1e15"])
def test_pause_and_terminate(debugger, loop, stepping):
    debugger.launch(f"[ Transcript show: 'in'. self halt. {loop} ] ensure: [ Transcript show: ' out' ]")
    debugger.go("next")
    debugger.request("stepOut" if stepping else "continue", threadId=debugger.thread)
    assert debugger.go("pause") == "pause"
    assert debugger.frames()[-1]["name"] == "DoIt"
    debugger.request("terminate")
    assert (debugger.rest(), debugger.printed) == ("exited 1", "in out")


def test_pausing_a_loop_that_makes_symbols_leaves_the_server_working(debugger):
    debugger.launch("| n | n := 0. self halt. [ (n := n + 1) printString asSymbol ] repeat")
    for _ in range(5):
        debugger.request("continue", threadId=debugger.thread)
        assert (debugger.go("pause"), debugger.value("n >= 0")) == ("pause", "true")


@pytest.mark.parametrize("cleanup", ["1 / 0", "nil zork"])
def test_an_unwind_block_that_fails_does_not_keep_the_others_from_running(debugger, cleanup):
    inner = f"[ self halt ] ensure: [ {cleanup}. Transcript show: 'inner' ]"
    debugger.launch(f"[ {inner} ] ensure: [ Transcript show: 'outer' ]")
    debugger.request("terminate")
    assert (debugger.rest(), debugger.printed) == ("exited 1", "outer")
    assert debugger.dap.output("stderr").startswith("While unwinding: ")


def test_threads_at_one_breakpoint_move_on_their_own_and_all_exit(debugger):
    debugger.prepare("3 timesRepeat: [ [ Walker new plain ] fork ]").set("Walker", "a := 1.")
    debugger.request("configurationDone")
    threads = [debugger.dap.wait("stopped")["threadId"] for _ in range(3)]
    debugger.thread = threads[1]
    assert debugger.walk("next") == ["b := self double: a"]
    debugger.thread = threads[0]
    assert debugger.here == "a := 1"
    for thread in threads:
        debugger.request("continue", threadId=thread)
    assert debugger.rest() == "exited 0"
    reasons = [event["body"]["reason"] for event in debugger.dap.events if event["event"] == "thread"]
    assert reasons == ["started"] * 4 + ["exited"] * 4


def test_a_time_limit_that_runs_out_during_a_pause_still_ends_the_wait(debugger):
    debugger.prepare("Transcript show: 'in'. [ Semaphore new waitTimeoutMilliseconds: 50 ] repeat")
    debugger.request("configurationDone")
    debugger.thread = debugger.dap.wait("thread")["threadId"]
    debugger.dap.wait("output", where=lambda body: body["output"] == "in")
    debugger.go("pause")
    debugger.evaluate("(Delay forMilliseconds: 60) wait")
    assert debugger.go("next") == "step"


def test_the_last_statement_of_a_script_is_a_step(debugger):
    debugger.launch("self halt. 3 + 4. 5")
    assert debugger.walk("next", "next") == ["3 + 4", "5"]


def test_threads_step_through_the_blocks_of_one_method_at_the_same_time(debugger):
    debugger.prepare("3 timesRepeat: [ [ Walker new blocks ] fork ]").set("Walker", "#( 1 2 ) do:")
    debugger.request("configurationDone")
    threads = [debugger.dap.wait("stopped")["threadId"] for _ in range(3)]
    for place in ("sum := sum + each", "sum := sum + each", "^ sum negated"):
        for seq in [debugger.dap.send("next", {"threadId": each}) for each in threads]:
            debugger.dap.answer(seq)
        assert [(debugger.rest(), debugger.here) for _ in threads] == [("step", place)] * 3


def test_a_block_keeps_its_steps_when_a_breakpoint_comes_and_goes(debugger):
    stopped_in(debugger, "Walker new keep", "self callKept.")
    debugger.set("Walker", ("log add: x", {"condition": "false"}))
    assert debugger.walk("next") == ["log add: x"]
    debugger.set("Walker")
    assert debugger.walk("next") == ["^ #kept"]


def test_next_stops_in_a_block_that_a_script_has_just_made(debugger):
    debugger.launch("self halt. #( 1 ) do: [ :each | [ each + 2 ] value ]. #done")
    assert debugger.walk("next", "next", "next", "next")[2:] == ["each + 2", "#done"]


def test_a_forked_process_can_be_paused_while_the_first_waits_for_it(debugger):
    debugger.prepare("[ Walker new spin ] fork. Semaphore new wait").request("configurationDone")
    debugger.dap.wait("output", where=lambda body: body["output"] == "spinning")
    [_, forked] = debugger.request("threads")["threads"]
    debugger.thread = forked["id"]
    assert (debugger.go("pause"), debugger.top["name"]) == ("pause", "Walker>>#spin")


def test_a_listed_process_that_never_stopped_exits(debugger):
    debugger.launch("| gate | gate := Semaphore new. [ gate wait ] fork. self halt. 1")
    [_, forked] = debugger.request("threads")["threads"]
    debugger.evaluate("gate signal")
    assert (
        debugger.dap.wait("thread", where=lambda body: body["reason"] == "exited")["threadId"] == forked["id"]
    )


@pytest.mark.parametrize("command", ["next", "continue"])
def test_a_return_to_a_method_that_is_gone_ends_its_process(debugger, command):
    assert debugger.launch("[ ^ 3 ] fork. 4") == "exception"
    assert (debugger.go(command), debugger.printed) == ("exited 0", "4\n")


def test_a_statement_that_has_made_its_last_send_has_no_targets(debugger):
    stopped_in(debugger, "Walker new rename", "name := aString").go("stepOut")
    assert debugger.here == "name: 'first'"
    assert debugger.request("stepInTargets", frameId=debugger.top["id"])["targets"] == []


def test_a_long_walk_into_one_block_keeps_its_pace(debugger):
    """Work that doubled with each step would never come to the sixtieth."""
    debugger.launch("| n | n := 0. self halt. (1 to: 60) do: [ :each | n := n + each. n yourself ]. n")
    assert debugger.walk(*["stepIn"] * 60)[-2:] == ["n yourself", "n := n + each"]


def test_an_empty_script_can_be_launched_with_stop_on_entry(debugger):
    rest = debugger.launch('"nothing yet"', stopOnEntry=True)
    assert (debugger.go() if rest == "entry" else rest, debugger.printed) == ("exited 0", "nil\n")


def test_a_block_is_entered_at_its_first_statement_whatever_jumps_come_later(debugger):
    debugger.launch(
        "| t | t := 1. self halt. #( 1 ) do: [ :each | [ t ] value."
        " each odd ifFalse: [ t := nil ifNil: [ 14 odd ifTrue: [ t ] ifFalse: [ t ] ] ]. each ]"
    )
    assert debugger.walk("next", "next")[-1] == "[ t ] value"
