"""Conditions and log messages run in the process that hits them, and change nothing there."""

import pytest

from tests.dap.test_breakpoints import stops

GAUGE = """Class { #name : 'Gauge', #superclass : 'Object', #instVars : [ 'level', 'lock' ],
	#package : 'Gauges' }

Gauge >> initialize [
	level := 0.
	lock := Semaphore forMutualExclusion
]

Gauge >> level: aNumber [
	level := aNumber
]

Gauge >> lockedLevel [
	^ lock critical: [ level ]
]

Gauge >> isLockSound [
	^ (lock instVarNamed: #excessSignals) = 1
]

Gauge >> locked [
	^ lock critical: [
		level + 100 ]
]

Gauge >> leave [
	| exit |
	exit := [ ^ #left ].
	level := 7.
	^ level
]

Gauge >> scopes: limit [
	| fixed shared unused |
	fixed := 10.
	unused := 20.
	shared := 0.
	1 to: limit do: [ :row |
		#( 1 2 ) do: [ :column |
			shared := shared + fixed ] ].
	^ shared
]

Gauge >> keeper [
	| size |
	size := 5.
	^ [ :late |
		late reversed ]
]

Gauge >> raise [
	| before |
	before := level.
	level := before + 1
]

Gauge >> printOn: aStream [
	aStream nextPutAll: Who value asString; nextPutAll: '''s'
]

Gauge >> recurse [
	^ self recurse + 1
]
"""


@pytest.fixture(scope="module", autouse=True)
def _gauges(lab):
    lab.write("src/Gauges/package.st", "Package { #name : 'Gauges' }\n")
    lab.write("src/Gauges/Gauge.class.st", GAUGE)
    for name, kind in ("Who", "DynamicVariable"), ("Seat", "ProcessLocalVariable"):
        definition = f"Class {{ #name : '{name}', #superclass : '{kind}', #package : 'Gauges' }}\n"
        lab.write(f"src/Gauges/{name}.class.st", definition)


def with_condition(debugger, expression, line, condition):
    debugger.prepare(expression).set("Gauge", (line, {"condition": condition}))
    return debugger


def test_they_see_the_variables_of_the_process(debugger):
    debugger.prepare("#(ann bob) do: [ :each | Seat value: 4. Who value: each during: [ Gauge new raise ] ]")
    debugger.set(
        "Gauge",
        ("before := level", {"logMessage": "{Who value} at {Seat value}: {self} {1/0}"}),
        ("before + 1", {"condition": "Who value = #bob and: [ Seat value = 4 ]"}),
    )
    assert stops(debugger, "before") == ["0"]
    assert debugger.dap.output("console").endswith(
        "ann at 4: ann's <ZeroDivide>\nbob at 4: bob's <ZeroDivide>\n"
    )


@pytest.mark.parametrize(
    ("condition", "seen"),
    [
        ("row = 2 & (column = 1)", ["20"]),
        ("shared > (fixed * 3)", ["40", "50"]),
        ("| twice | twice := column * 2. twice + row + level = 7", ["50"]),
        ("#(2) anySatisfy: [ :column | column = row ]", ["20", "30"]),
        ("row = 1 ifTrue: [ ^ true ]. false", ["0", "10"]),
        ("super isNil or: [ shared = 30 ]", ["30"]),
        ('unused + limit = (shared + 3) "row"', ["20"]),
    ],
)
def test_each_hit_has_its_own_values(debugger, condition, seen):
    with_condition(debugger, "Gauge new scopes: 3", "shared + fixed", condition)
    assert stops(debugger, "shared") == seen
    assert debugger.dap.output("stderr") == ""


def test_each_hit_has_its_own_receiver(debugger):
    with_condition(debugger, "#(1 2 3 4) do: [ :n | (Gauge new level: n) raise ]", "before + 1", "level even")
    assert stops(debugger, "level") == ["2", "4"]


def test_one_may_assign_a_variable_of_the_frame(debugger):
    with_condition(debugger, "Gauge new raise; lockedLevel", "before + 1", "before := 41. false")
    assert (debugger.start(), debugger.printed) == ("exited 0", "42\n")


def test_a_selector_may_be_named_like_a_variable_that_is_gone(debugger):
    with_condition(debugger, "#('a' 'bc') collect: Gauge new keeper", "late reversed", "late size = 2")
    assert stops(debugger, "late") == ["'bc'"]


@pytest.mark.parametrize(
    ("condition", "remark"),
    [
        ("1 / 0", "ZeroDivide"),
        ("self halt", "Halt"),
        ("nobody", "Unknown variable nobody"),
        ("nil", "neither true nor false"),
        ("exit value", "returns from a method"),
        ("self recurse", "recurses without end"),
        ("[ [ true ] whileTrue ] ensure: [ [ true ] whileTrue ]", "more than 5 seconds"),
    ],
)
def test_a_broken_one_stops_says_why_and_leaves_the_program_whole(debugger, condition, remark):
    program = """| priority | priority := Processor activeProcess priority.
    { [ Gauge new leave ] on: Exception do: [ #handled ]. Processor activeProcess priority - priority }"""
    assert with_condition(debugger, program, "level := 7", condition).start() == "breakpoint"
    assert (remark in debugger.dap.output("stderr"), debugger.top["name"]) == (True, "Gauge>>#leave")
    assert (debugger.go(), debugger.printed) == ("exited 0", "#(7 0)\n")


def test_one_that_waits_for_a_lock_of_its_own_process_leaves_the_lock_sound(debugger):
    with_condition(debugger, "Gauge new locked; isLockSound", "level + 100", "self lockedLevel > 0")
    assert (debugger.start(), "5 seconds" in debugger.dap.output("stderr")) == ("breakpoint", True)
    assert (debugger.go(), debugger.printed) == ("exited 0", "true\n")


def test_a_timeout_of_the_program_is_not_taken_for_the_conditions_failure(debugger):
    program = """| gauge end |
    gauge := Gauge new.
    end := [ gauge raise ] valueWithin: 50 milliSeconds onTimeout: [ #late ].
    gauge leave.
    end"""
    debugger.prepare(program)
    debugger.set("Gauge", ("before + 1", {"condition": "Semaphore new wait. true"}), "level := 7")
    assert (debugger.start(), debugger.here) == ("breakpoint", "level := 7")
    assert (debugger.go(), debugger.printed) == ("exited 0", "#late\n")


def test_a_false_one_lets_no_other_process_in(debugger):
    """With a switch at each hit, the two would take turns, and half the updates would be lost."""
    program = """| gauge done |
    done := Semaphore new.
    ((1 to: 5) collect: [ :round |
        gauge := Gauge new.
        2 timesRepeat: [ [ 3 timesRepeat: [ gauge raise ]. done signal ] fork ].
        done wait; wait.
        gauge lockedLevel ]) max"""
    with_condition(debugger, program, "before + 1", "before < 0")
    assert (debugger.start(), debugger.printed) == ("exited 0", "6\n")


def test_a_loop_through_a_slow_one_can_be_paused(debugger):
    condition = "Transcript show: 'checked'. (Delay forMilliseconds: 5) wait. false"
    with_condition(debugger, "| gauge | gauge := Gauge new. [ gauge raise ] repeat", "before + 1", condition)
    debugger.request("configurationDone")
    debugger.thread = debugger.dap.wait("thread")["threadId"]
    debugger.dap.wait("output", where=lambda body: "checked" in body["output"])
    assert debugger.go("pause") == "pause"
    assert debugger.frames()[-1]["name"] == "DoIt"
