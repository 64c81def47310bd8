"""The step past a whole statement, and going on to a line."""

import json

import pytest

from tests.cli.terminal import Terminal
from tests.cli.test_mcp import converse
from tests.dap.debugger import line_with

PAST = "pharo/stepPast"

# What follows `self halt.` in a script, the `next` steps to take first, and where each step past then ends.
WALKS = {
    "a block": ("#( 1 2 ) select: [ :e | e odd ]. 3 + 4", 1, ["3 + 4"]),
    "a block from before": ("b := [ :e | e odd ]. #( 1 2 ) select: b. 3 + 4", 2, ["3 + 4"]),
    "an inlined block": ("3 > 2 ifTrue: [ 1 + 1. 2 + 2 ]. 3 + 4", 1, ["3 + 4"]),
    "a counted loop": ("1 to: 3 do: [ :i | b := i. i odd ]. 3 + 4", 1, ["3 + 4"]),
    "a while loop": ("b := 0. [ b < 3 ] whileTrue: [ b := b + 1 ]. 3 + 4", 2, ["3 + 4"]),
    "a handler": ("[ 1 / 0 ] on: Error do: [ :e | e return ]. 3 + 4", 1, ["3 + 4"]),
    "inside a loop": (
        "1 to: 2 do: [ :i | #( 1 ) do: [ :e | e odd ] ]. 3 + 4",
        2,
        ["#( 1 ) do: [ :e | e odd ]", "3 + 4"],
    ),
    "inside a block": (
        "#( 1 2 ) do: [ :e | { e } do: [ :f | f odd ]. e even ]. 3 + 4",
        2,
        ["e even", "{ e } do: [ :f | f odd ]", "e even", "3 + 4"],
    ),
    "the rest of a statement": ("(self halt; isNil) ifFalse: [ 1 + 1 ]. 3 + 4", 2, ["3 + 4"]),
}


@pytest.mark.parametrize("name", WALKS)
def test_walk(debugger, name):
    source, steps, places = WALKS[name]
    debugger.launch(f"| b | self halt. {source}")
    debugger.walk(*["next"] * steps)
    assert debugger.walk(*[PAST] * len(places)) == places


def test_a_return_from_a_block_ends_in_the_caller(debugger):
    debugger.prepare("Walker new callEscape").set("Walker", "found := self escape")
    debugger.start()
    debugger.go("stepIn")
    assert debugger.walk(PAST, PAST) == ["escape", "^ found + 1"]


def test_a_breakpoint_in_a_block_still_stops(debugger):
    debugger.prepare("Walker new blocks").set("Walker", "#( 1 2 ) do:", "sum := sum + each")
    debugger.start()
    assert (debugger.go(PAST), debugger.here) == ("breakpoint", "sum := sum + each")


def test_the_shell_steps_past(shell):
    session = shell.crash("self halt. #( 1 2 ) select: [ :e | e odd ]. 3 + 4")
    steps = [shell.result("debug", "step", session, "past") for _ in range(2)]
    assert [(each["mode"], each["frame"]["at"][:5]) for each in steps] == [
        ("step", "#( 1 "),
        ("step", "3 + 4"),
    ]


# Each loop has more rounds than a step would simulate.
LONG_WALKS = {
    "a counted loop": ("1 to: 3000 do: [ :i | b := b + 1. i odd ]. b + 4", 1, ["b + 4"]),
    "a while loop": ("[ b < 3000 ] whileTrue: [ b := b + 1 ]. b + 4", 1, ["b + 4"]),
    "inside a loop": (
        "1 to: 2 do: [ :i | 1 to: 1500 do: [ :j | b := b + 1 ] ]. b + 4",
        2,
        ["1 to: 1500 do: [ :j | b := b + 1 ]", "b + 4"],
    ),
    "inside a block": (
        "#( 1 2 ) do: [ :e | 1 to: 1500 do: [ :j | b := b + 1 ] ]. b + 4",
        2,
        ["1 to: 1500 do: [ :j | b := b + 1 ]", "b + 4"],
    ),
}


@pytest.mark.parametrize("name", LONG_WALKS)
def test_a_long_walk(debugger, name):
    source, steps, places = LONG_WALKS[name]
    debugger.launch(f"| b | b := 0. self halt. {source}")
    debugger.walk(*["next"] * steps)
    assert debugger.walk(*[PAST] * len(places)) == places
    assert (debugger.go(), debugger.printed) == ("exited 0", "3004\n")


def test_a_long_loop_in_a_method_runs_natively(debugger, runtime):
    """Simulated, it would take far longer than a test may."""
    rounds = 50_000_000 if runtime == "pharo" else 300_000
    debugger.prepare(f"Walker new count: {rounds}. 3 + 4").set("Walker", "1 to: aLimit do:")
    debugger.start()
    debugger.set("Walker")
    assert debugger.walk(PAST) == ["^ total * 1"]


def test_a_time_limit_ends_a_step_past_an_endless_loop(debugger):
    debugger.launch(
        "[ self halt. [ 3 odd ] whileTrue ] valueWithin: 200 milliSeconds onTimeout: [ #late ]. 3 + 4"
    )
    assert debugger.walk("next", PAST) == ["3 odd", "3 + 4"]


@pytest.fixture
def shell(lab):
    return Terminal(lab)


def walker_at(lab, text):
    return f"src/Lab/Walker.class.st:{line_with(lab.root / 'src/Lab/Walker.class.st', text)}"


def test_the_shell_runs_to_a_line_and_leaves_no_breakpoint(shell, lab):
    session = shell.crash("self halt. Walker new blocks + Walker new blocks")
    place = walker_at(lab, "^ sum negated")
    first = shell.result("debug", "resume", session, "--to", place)
    assert (first["mode"], first["reason"], first["frame"]["at"]) == ("resume", "step", "^ sum negated")
    inner = walker_at(lab, "sum := sum + each").rpartition(":")[2]
    for each in ("1", "2"):
        shell.result("debug", "resume", session, "--to", inner)
        assert shell.result("debug", "eval", session, "each")["value"]["print"] == each
    assert shell.result("break", "list")["breakpoints"] == []
    assert shell.result("debug", "resume", session, "--to", inner)["value"]["print"] == "-6"
    assert shell.value("Walker new blocks") == "-3"


def test_a_line_further_on_in_the_stopped_frame(shell):
    session = shell.crash("| n |\nself halt.\nn := 0.\n1 to: 9 do: [ :i | n := n + i ].\nn negated")
    assert shell.result("debug", "resume", session, "--to", 5)["frame"]["at"] == "n negated"
    assert shell.result("debug", "resume", session)["value"]["print"] == "-45"


def test_only_that_thread_stops_at_the_line_and_only_on_its_way_there(shell, lab):
    session = shell.crash(
        "| done | done := Semaphore new. self halt. [ Walker new plain. done signal ] fork. done wait."
        " self halt. Walker new plain"
    )
    assert shell.error("debug", "resume", session, "--to", walker_at(lab, "^ a + b"))["code"] == "halt"
    assert shell.result("debug", "resume", session)["value"]["print"] == "3"


def test_a_place_that_is_none_leaves_the_session_as_it_was(shell, lab):
    session = shell.crash("self halt. 7")
    lab.write("other.st", "3 + 4")
    places = ["nowhere", "src/Lab/Walker.class.st:1", "src/Lab/None.class.st:3", "other.st:1", "0"]
    codes = [shell.run("debug", "resume", session, "--to", each) for each in places]
    assert [json.loads(each.stdout)["error"]["code"] for each in codes] == [
        "usage",
        "no_statement",
        "not_found",
        "not_set",
        "no_statement",
    ]
    assert shell.result("debug", "resume", session)["value"]["print"] == "7"


def test_an_agent_steps_past_and_runs_to_a_line(shell):
    async def script(call, _):
        source = "self halt.\n#( 1 2 ) select: [ :e | e odd ].\n1 + 1.\n2 + 2.\n3 + 3"
        session = (await call("evaluate", source=source))["session"]
        for _ in range(2):
            stepped = await call("debug", action="step", session=session, kind="past")
        assert stepped["frame"]["at"] == "1 + 1"
        assert (await call("debug", action="resume", session=session, to="5"))["frame"]["at"] == "3 + 3"

    converse(shell, script)
