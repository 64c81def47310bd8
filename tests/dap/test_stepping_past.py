"""The step past a whole statement, and going on to a line."""

import pytest

from tests.cli.terminal import Terminal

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


def test_the_shell_steps_past(lab):
    shell = Terminal(lab)
    session = shell.crash("self halt. #( 1 2 ) select: [ :e | e odd ]. 3 + 4")
    steps = [shell.result("debug", "step", session, "past") for _ in range(2)]
    assert [(each["mode"], each["frame"]["at"][:5]) for each in steps] == [
        ("step", "#( 1 "),
        ("step", "3 + 4"),
    ]
