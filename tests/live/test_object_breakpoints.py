"""A breakpoint on any change to one object: it sees each, once, and changes nothing."""

import os
import random
from itertools import pairwise

import pytest

from pharo_server.process import launcher
from pharo_server.wire.messages.base import SaveImage
from pharo_server.wire.messages.breakpoints import (
    AddBreakpoint,
    BreakpointSpec,
    ListBreakpoints,
    RemoveBreakpoints,
)

SEEDS = range(int(os.environ.get("STLIVE_WATCH_SEEDS", "1")))
LIST = [
    "it add: {a}",
    "it addFirst: {a}",
    "it ifNotEmpty: [ it removeFirst ]",
    "it remove: {a} ifAbsent: [ ]",
]
ARRAY = [
    "it at: {i} put: {e}",
    "it replaceFrom: 2 to: 4 with: (it species new: 5 withAll: {e}) startingAt: 1",
    "it atAllPut: {e}",
    "it swap: 1 with: {i}",
    "it copy at: 1 put: {e}",
    "[ it at: 99 put: {e} ] on: SubscriptOutOfBounds do: [ ]",
]
KEYED = [
    "it at: {a} put: {b}",
    "it at: {a} + 20 put: 1",
    "it removeKey: {a} ifAbsent: [ ]",
    "it copy at: 1 put: 0",
]
KINDS = {
    "OrderedCollection new": [*LIST, "it addAll: #({a} {b})", "it copy add: 1"],
    "LinkedList new": LIST,
    "SortedCollection new": ["it add: {a}", LIST[3]],
    "Set new": ["it add: {a}", LIST[3]],
    "Bag new": ["it add: {a}", LIST[3]],
    "Dictionary new": [*KEYED, "it associationsDo: [ :each | each key = {a} ifTrue: [ each value: {b} ] ]"],
    "IdentityDictionary new": KEYED,
    "OrderedDictionary new": KEYED,
    "Array new: 6 withAll: 0": ARRAY,
    "ByteArray new: 6": [each for each in ARRAY if "atAllPut:" not in each],
    "String new: 6 withAll: $a": [each.replace("{e}", "${c}") for each in ARRAY],
}


@pytest.fixture
def image(shared_workspace):
    yield shared_workspace
    shared_workspace.client.call(RemoveBreakpoints(None))


def watch(image, source, **options):
    ref = image.run(f"it := {source}").session.value.ref
    return image.client.call(AddBreakpoint("shell", BreakpointSpec(object=ref, **options)))


def states_logged(image, source, program):
    assert watch(image, source, log=["", "self printString"]).verified
    outcome = image.run(program, print_limit=100_000)
    assert outcome.session.value, outcome.session.stop.message
    return outcome.output.splitlines(), outcome.session.value.print


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("source", KINDS)
def test_each_message_that_changes_a_collection_is_one_hit(image, source, seed):
    """The oracle is the same program without the breakpoint, printing the collection after each message."""
    rng = random.Random(f"{source} {seed}")
    steps = [
        rng.choice(KINDS[source]).format(
            a=rng.randrange(12),
            b=rng.randrange(3),
            e=rng.randrange(3),
            i=rng.randint(1, 6),
            c=rng.choice("abc"),
        )
        for _ in range(30)
    ]
    program = "| all | all := OrderedCollection with: it printString. "
    program += "".join(f"{each}. all add: it printString. " for each in steps) + "'|' join: all"
    plain = image.run(f"it := {source}. [ {program} ] value", print_limit=100_000).session.value.print
    states = plain[1:-1].replace("''", "'").split("|")
    changes = [new for old, new in pairwise(states) if old != new]
    assert changes
    assert states_logged(image, source, program) == (changes, plain)


@pytest.mark.parametrize(
    ("source", "program", "states"),
    [
        ("1 -> 2", "it value: 3. it value: 3. it instVarNamed: 'key' put: 4", ["1->3", "4->3"]),
        ("1 -> (Array new: 1)", "it value at: 1 put: 5", []),
        ("OrderedCollection with: 1 -> 2", "it first value: 5", []),
        ("'ab' copy", "it translateToUppercase", ["'AB'"]),
        ("'ab' copy", "it at: 1 put: $€. it at: 2 put: $c", ["'€b'", "'€c'"]),
        ("Array with: 1", "it become: (Array with: 2). it at: 1 put: 3", ["#(2)", "#(3)"]),
        (
            "{ 1 -> 2 } asDictionary",
            "| old | old := it associationAt: 1. it removeKey: 1. old value: 3",
            None,
        ),
        (
            "#(1 2 3) asOrderedCollection",
            "[ it replaceAll: 1 with: 4; collect: #abs ] on: Error do: [ :error | error pass ]",
            ["an OrderedCollection(4 2 3)"],
        ),
    ],
)
def test_what_counts_as_a_change(image, source, program, states):
    assert states_logged(image, source, program)[0] == (["a Dictionary()"] if states is None else states)


def test_methods_that_assign_and_end_at_once(image):
    image.value(
        """| class | class := Smalltalk classInstaller make: [ :builder |
            builder name: #Pair; superclass: Object; slots: #(a b); package: 'Pairs' ].
        class compile: 'reset a := 1. b := 2'; compile: 'flip a = 1 ifTrue: [ a := 3 ] ifFalse: [ a := 1 ]';
            compile: 'later ^ [ b := 7 ]'; compile: 'printOn: stream stream print: a; print: b'"""
    )
    program = "{ it reset == it. it flip == it. it later value }"
    assert states_logged(image, "Pair new", program) == (["1nil", "12", "32", "37"], "#(true true 7)")
    image.value("Pair addInstVarNamed: #c")
    assert image.run("it flip").output == "17\n"


def test_a_change_is_seen_though_its_method_never_returns(image):
    program = "[ it replace: [ :each | 6 / each ] ] on: ZeroDivide do: [ 7 ]"
    assert states_logged(image, "#(2 0) copy", program) == (["#(3 0)"], "7")


def test_processes_that_share_it_lose_nothing(image):
    watch(image, "OrderedCollection new", condition="self size < 0")
    program = """| done | done := Semaphore new.
    ((1 to: 5) collect: [ :round |
        it removeAll.
        #(1 2) do: [ :n | [ it add: n; add: n. done signal ] fork ].
        done wait; wait.
        it asArray ]) includes: #(1 1 2 2)"""
    assert image.value(program) == "true"


@pytest.mark.parametrize("source", ["#symbol", "Semaphore new", "[ ]", "1/2"])
def test_what_cannot_be_watched(image, source):
    assert "cannot be watched" in watch(image, source).message


@pytest.mark.parametrize(
    ("source", "change", "reason"),
    [
        ("WeakKeyDictionary new", "it at: #k put: 1", "weak references"),
        ("WeakKeyDictionary new at: #k put: 0; yourself", "it at: #k put: 1", "weak references"),
        ("WeakIdentityKeyDictionary new", "it at: #k put: 1", "weak references"),
        ("WeakValueDictionary new", "it at: #k put: Object", "weak references"),
        ("WeakSet new", "it add: Object", "weak references"),
        ("WeakOrderedCollection new", "it add: Object", "weak references"),
        ("WeakArray new: 1", "it at: 1 put: Object", "weak references"),
        ("WeakKeyAssociation key: #k value: 0", "it value: 1", "weak references"),
        ("Float32Array new: 2", "it at: 1 put: 1.5", "elements of Float32Array"),
        ("Float64Array new: 2", "it at: 1 put: 1.5", "elements of Float64Array"),
        ("WaitfreeQueue new", "it nextPut: 1", "no lock"),
    ],
)
def test_an_object_whose_changes_pharo_hides_is_refused_and_left_alone(image, source, change, reason):
    if image.runtime != "pharo":
        pytest.skip("the embedded runtime sees every write")
    answer = watch(image, source)
    assert not answer.verified
    assert reason in answer.message
    assert not any(image.client.call(ListBreakpoints()).values())
    assert image.value(f"{change}. it isReadOnlyObject") == "false"


def test_a_weak_part_that_comes_later_is_named_and_does_no_harm(image):
    if image.runtime != "pharo":
        pytest.skip("the embedded runtime sees every write")
    program = "it add: (WeakKeyAssociation key: #k value: 1). it at: #k put: 2. it at: #k"
    assert states_logged(image, "Dictionary new", program) == (["a Dictionary(#k->1 )"], "2")
    [[listed]] = image.client.call(ListBreakpoints()).values()
    assert "weak references (WeakKeyAssociation)" in listed.message
    image.client.call(RemoveBreakpoints(None))
    assert image.value("{ it. it array } anySatisfy: #isReadOnlyObject") == "false"


@pytest.mark.parametrize(
    ("source", "change", "gap"),
    [
        ("1 -> 2", "it copyFrom: 3 -> 4", "copyFrom:"),
        ("ByteArray new: 4", "it atAllPut: 1", "atAllPut:"),
        ("ByteArray new: 4", "it uint32AtOffset: 0 put: 1", "uint32AtOffset:put:"),
    ],
)
def test_the_answer_names_the_writes_that_pharo_hides(image, source, change, gap):
    if image.runtime != "pharo":
        pytest.skip("the embedded runtime sees every write")
    answer = watch(image, source, log=["changed"])
    assert answer.verified
    assert gap in answer.message
    assert image.run(change).output == ""


@pytest.mark.parametrize(
    ("source", "shown", "program", "states"),
    [
        ("SharedQueue new", "self size", "it nextPut: 7; nextPut: 8; peek; next", ["1", "2", "1"]),
        (
            "LRUCache new",
            "| all | all := 0. self keysAndValuesDo: [ :key :each | all := all + each ]. all",
            "it at: #a put: 1; at: #a put: 2; at: #b ifAbsentPut: [ 10 ]; removeKey: #a; removeAll",
            ["1", "2", "12", "10", "0"],
        ),
        (
            "DoubleLinkedList new",
            "self asArray",
            "| a | a := it add: 1. it add: 3. (it add: 2 afterLink: a) value: 5. it removeFirst. a value: 9",
            ["#(1)", "#(1 3)", "#(1 2 3)", "#(1 5 3)", "#(5 3)"],
        ),
        ("ShortIntegerArray new: 2", "self first", "it at: 1 put: 3", ["3"]),
        ("IntegerArray new: 2", "self first", "it at: 1 put: 3", ["3"]),
    ],
)
def test_other_containers_of_the_library(image, source, shown, program, states):
    if image.value(f"Smalltalk globals includesKey: #{source.split()[0]}") == "false":
        pytest.skip("this image has no such class")
    assert watch(image, source, log=["", shown]).verified
    assert image.run(program).output.splitlines() == states


def test_a_consumer_that_waits_on_a_watched_queue_gets_everything(image):
    program = """| got done | got := OrderedCollection new. done := Semaphore new.
    [ 3 timesRepeat: [ got add: it next ]. done signal ] fork.
    1 to: 3 do: [ :n | Processor yield. it nextPut: n ].
    done wait. got asArray"""
    assert watch(image, "SharedQueue new", log=["changed"]).verified
    outcome = image.run(program)
    assert (outcome.session.value.print, outcome.output) == ("#(1 2 3)", "changed\n" * 6)


def test_a_watched_cache_evicts_the_same_keys(image):
    if image.runtime != "pharo":
        pytest.skip("only Pharo has LRUCache")
    source = "LRUCache new maximumWeight: 3; yourself"
    program = "(1 to: 60) collect: [ :n | it at: n * n // 3 \\\\ 5 ifAbsentPut: [ n ] ]"
    plain = image.run(f"it := {source}. {program}", print_limit=1000).session.value.print
    assert states_logged(image, source, program)[1] == plain


@pytest.mark.parametrize("way", ["cleared", "saved"])
def test_nothing_of_it_stays(image, way):
    watch(image, "{ 1 -> 2 } asDictionary", condition="false")
    image.value("old := it array. 1 to: 20 do: [ :n | it at: n put: n ]")
    if way == "saved":
        image.client.call(SaveImage())
        assert image.run("it at: 1 put: 0").session.value
        image.client.close()
        launcher.stop(image.instance)
    else:
        image.client.call(RemoveBreakpoints(None))
    assert not any(image.client.call(ListBreakpoints()).values())
    assert image.value("it at: 1 put: 5; at: 21 put: 1; size") == "21"
    if image.runtime == "pharo":
        assert image.value("{ it. it array. old } , it associations anySatisfy: #isReadOnlyObject") == "false"


def test_the_programs_own_read_only_objects(image):
    if image.runtime != "pharo":
        pytest.skip("only Pharo has read-only objects")
    program = """{ it beReadOnlyObject. [ it value: 3 ] on: ModificationForbidden do: [ #refused ].
        it beWritableObject. (it value: 4) value. it beWritableObject. (it value: 5) value }"""
    assert states_logged(image, "1 -> 2", program) == (["1->4", "1->5"], "#(false #refused true 4 false 5)")
    assert "read-only" in watch(image, "#(1 2)").message


def test_a_stream_writes_to_it(image):
    if image.runtime != "pharo":
        pytest.skip("the embedded runtime's streams have a collection of their own")
    program = "(WriteStream on: it) nextPut: 1; nextPutAll: #(2 3); contents"
    assert states_logged(image, "Array new: 3", program) == (["#(1 nil nil)", "#(1 2 3)"], "#(1 2 3)")


def test_no_object_is_read_only_while_a_snapshot_is_taken(image):
    if image.runtime != "pharo":
        pytest.skip("only Pharo has read-only objects")
    watch(image, "OrderedCollection new", log=["changed"])
    image.value(
        """(Object << #Witness package: 'Pairs') install class
            compile: 'startUp: isNew Smalltalk at: #Seen put: (Smalltalk at: #Watched) isReadOnlyObject'.
        Smalltalk at: #Watched put: it.
        SessionManager default registerSystemClassNamed: #Witness atPriority: 1"""
    )
    image.client.call(SaveImage())
    assert (image.value("Smalltalk at: #Seen"), image.run("it add: 1").output) == ("false", "changed\n")
