"""Today's state is never shown as the past's, whoever has changed it, and by whatever way."""

import pytest

from pharo_server.errors import StliveError
from st_ops.debugging import moves
from st_ops.running.evaluation import evaluate
from tests.past.conftest import OPTIONS

LACKS = "The record lacks what this needs"

# Meter counts as a dependency's class, and Gauge as one of the base image.
CLASSES = """
{ #Meter -> 'Metering'. #Gauge -> 'Gauging' } do: [ :each |
    | class |
    class := Smalltalk classInstaller make: [ :builder |
        builder name: each key; superclass: Object; slots: #( count ); classSlots: #( latest );
            sharedVariables: #( Total ); package: each value ].
    class compile: 'tick  count := self count + 1. Total := self class total + 1' classified: 'counting'.
    class compile: 'count  ^ count ifNil: [ 0 ]' classified: 'counting'.
    class class compile: 'total  ^ Total ifNil: [ 0 ]' classified: 'counting'.
    class class compile: 'latest  ^ latest' classified: 'counting'.
    class class compile: 'latest: anObject  latest := anObject' classified: 'counting' ].
StliveOrigins current beFramework: #( 'Metering' 'Gauging' ).
(StliveStore at: 'base packages' ifAbsentPut: [ ]) add: 'Gauging'.
Smalltalk classInstaller make: [ :builder |
    builder name: #Dial; superclass: (Smalltalk at: #Gauge); package: 'Dials' ].
Smalltalk classInstaller make: [ :builder |
    builder name: #Mood; superclass: DynamicVariable; package: 'Dials' ]
"""

FOREIGN_WRITE = "LibC uniqueInstance memCopy: #[ 7 7 7 7 ] copy to: bytes size: 4"

# What runs first and unrecorded; the recorded statements before the moment, and the one after it;
# a question, and its answer at that moment.
CASES = {
    "a playground variable that an earlier script's block assigns": (
        "count := 1. bump := [ count := count + 1 ]",
        ("", "bump value"),
        ("count", "1"),
    ),
    "a playground variable that a stopped script may still assign": (
        "count := 1. self halt. count := 5",
        ("", "count := 2"),
        ("count", "1"),
    ),
    "a class variable that an earlier script's block assigns": (
        "Office rate: 1. bump := Office compiler evaluate: '[ Rate := Rate + 1 ]'",
        ("", "bump value"),
        ("Office rate", "1"),
    ),
    "a dependency's class variable": (
        "",
        ("first := Meter total", "Meter new tick"),
        ("Meter total - first", "0"),
    ),
    "a dependency's object": ("", ("meter := Meter new tick", "meter tick"), ("meter count", "1")),
    "a class-side slot that an inherited method assigns": (
        "",
        ("Dial latest: 1", "Dial latest: 2"),
        ("Dial latest", "1"),
    ),
    "an unknown object in a class variable": (
        "Office rate: Semaphore new",
        ("", "Office rate signal"),
        ("Office rate isSignaled", LACKS),
    ),
    "an unknown object in a global": (
        "Smalltalk at: #TheGate put: Semaphore new",
        ("", "TheGate signal"),
        ("TheGate isSignaled", LACKS),
    ),
    "the class of an unknown object": (
        "",
        ("gate := Semaphore new", "gate signal"),
        ("gate class", "Semaphore"),
    ),
    "the text of an unknown object": (
        "",
        ("gate := Semaphore new", "gate signal"),
        ("gate printString size", LACKS),
    ),
    "an unknown key": (
        "",
        ("key := WeakArray with: #x. keys := Set new: 500. keys add: key", "3 + 4"),
        ("keys includes: key", LACKS),
    ),
    "a buffer that foreign code writes to": (
        "",
        ("bytes := ByteArray new: 4", FOREIGN_WRITE),
        ("bytes first", LACKS),
    ),
    "a buffer that foreign code has given back": (
        "",
        ("bytes := ByteArray new: 4", f"{FOREIGN_WRITE}. bytes unpinInMemory"),
        ("bytes first", LACKS),
    ),
    "a dynamic variable": ("", ("Mood value", "3 + 4"), ("Mood value ifNil: [ 1 ] ifNotNil: [ 2 ]", LACKS)),
}


@pytest.fixture(scope="module")
def classes(office):
    assert evaluate(office, CLASSES, OPTIONS).value


@pytest.mark.parametrize("case", CASES)
def test_a_past_value_is_right_or_unknown(record, office, classes, runtime, case):
    first, (before, after), (question, answer) = CASES[case]
    if runtime != "pharo" and ("compiler" in first or "WeakArray" in before or FOREIGN_WRITE in after):
        pytest.skip("it needs Pharo's library")
    evaluate(office, first or "nil", OPTIONS)
    run = record(f"{before or '1 + 1'}. {after}. self halt")
    run.back_to(after.split(". ")[0])
    found = run.evaluate(question)
    assert found.startswith(answer) if answer == LACKS else found == answer


@pytest.mark.parametrize("is_stopped", [False, True])
def test_a_frame_from_before_the_record_changes_nothing_unseen(record, office, is_stopped):
    if is_stopped:
        older = evaluate(office, "count := 1. self halt. count := 2", OPTIONS).session.id
        run = record("3 + 4. self halt")
        moves.resume(office, older, OPTIONS)
    else:
        evaluate(
            office,
            "count := 1. go := Semaphore new. done := Semaphore new."
            " [ go wait. count := 2. done signal ] forkAt: Processor activePriority + 1",
            OPTIONS,
        )
        run = record("3 + 4. go signal. done wait. self halt")
    run.back_to("3 + 4")
    found = run.evaluate("count")
    assert found == "1" or found.startswith(LACKS)


def test_a_method_too_large_to_report_its_calls_still_reports_its_assignments(record, office, runtime):
    if runtime != "pharo":
        pytest.skip("only Pharo's methods have a size limit")
    source = "large  " + "self yourself. " * 3000 + "Rate := 99"
    evaluate(office, f"Office compile: '{source}' classified: 'large'", OPTIONS)
    run = record("Office rate: 1. Office new large. self halt")
    run.back_to("Office new large")
    assert run.evaluate("Office rate") == "1"
    evaluate(office, "Office removeSelector: #large", OPTIONS)


def test_the_past_does_not_search_todays_heap(record):
    run = record("Order new. self halt")
    run.step("back")
    with pytest.raises(StliveError, match="allInstances would find the objects of today"):
        run.evaluate("Order allInstances size")


def test_a_trace_has_an_exceptions_text_of_that_time(record):
    run = record(
        "| text | text := 'cold' copy. [ Error signal: text ] on: Error do: [ :e | e messageText: 'later' ]."
        " text at: 1 put: $b. self halt"
    )
    assert run.trace(only_exceptions=True).calls[0].exception == "Error: cold"
