"""Asking a record, evaluating in it, and what it outlasts."""

import json

import pytest

from pharo_server.errors import StliveError
from st_ops.debugging import moves, past, sessions
from st_ops.running.evaluation import Program, evaluate, launch_program
from st_ops.running.execution import RunOptions
from st_ops.testing.runner import debug_tests
from tests.cli.terminal import Terminal
from tests.cli.test_mcp import converse
from tests.past.conftest import OPTIONS

# A script that ends in a halt, the name to ask for, and the steps: each a kind and its code.
ORIGINS = {
    "copied from variable to variable": (
        "| a b | a := 3 + 4. b := a. a := 0",
        "b",
        ["assigned b := a", "assigned a := 3 + 4", "made 3 + 4"],
    ),
    "the branch that ran": (
        "| a b | a := 5. b := a > 3 ifTrue: [ a ] ifFalse: [ 5 ]",
        "b",
        ["assigned b := a > 3 ifTrue: [ a ] ifFalse: [ 5 ]", "assigned a := 5", "made 5"],
    ),
    "a conditional that ran no block": (
        "| a | a := 1 > 3 ifTrue: [ 2 ]",
        "a",
        ["assigned a := 1 > 3 ifTrue: [ 2 ]", "made 1 > 3 ifTrue: [ 2 ]"],
    ),
    "the parameter of a test for nil": (
        "| a b | a := 8. a ifNotNil: [ :it | b := it ]",
        "b",
        ["assigned b := it", "assigned a := 8", "made 8"],
    ),
    "assigned in a block, from its argument": (
        "| a | [ :x | a := x ] value: 2 * 3",
        "a",
        ["assigned a := x", "argument [ :x | a := x ] value: 2 * 3", "made 2 * 3"],
    ),
    "captured by a block": (
        "| a b f | a := 'text'. f := [ a ]. b := f value",
        "b",
        ["assigned b := f value", "returned a", "assigned a := 'text'", "made 'text'"],
    ),
    "a handler's value": (
        "| a | a := [ 1 / 0 ] on: ZeroDivide do: [ :e | -1 ]",
        "a",
        ["assigned a := [ 1 / 0 ] on: ZeroDivide do: [ :e | -1 ]", "made -1"],
    ),
    "past an unwind block": (
        "| a | a := [ 4 ] ensure: [ 5 ]",
        "a",
        ["assigned a := [ 4 ] ensure: [ 5 ]", "made 4"],
    ),
    "one of two equal entries of a dictionary that has grown since": (
        "| d a | d := Dictionary new. d at: #x put: nil. d at: #y put: (1 > 2 ifTrue: [ 1 ])."
        " 1 to: 30 do: [ :i | d at: i put: i ]. a := d at: #y",
        "a",
        ["assigned a := d at: #y", "stored d at: #y put: (1 > 2 ifTrue: [ 1 ])", "made 1 > 2 ifTrue: [ 1 ]"],
    ),
    "an element that has been moved": (
        "| c | c := OrderedCollection new. c add: 0; add: 50 + 50."
        " 1 to: 20 do: [ :i | c addFirst: i ]. c removeLast. c add: 99 + 1",
        "c at: 21",
        ["stored c add: 0", "made 0"],
    ),
    "sorted": (
        "| a | a := Array new: 3. a at: 1 put: 9; at: 2 put: 2 + 3; at: 3 put: 1. a sort",
        "a at: 3",
        ["stored a at: 1 put: 9", "made 9"],
    ),
    "collected": (
        "| a | a := #( 1 2 ) collect: [ :x | x * 10 ]",
        "a at: 2",
        ["stored #( 1 2 ) collect: [ :x | x * 10 ]", "made x * 10"],
    ),
    "a nil that was collected": (
        "| a | a := (#( 1 2 ) collect: [ :x | x > 1 ifTrue: [ x ] ]) first",
        "a",
        [
            "assigned a := (#( 1 2 ) collect: [ :x | x > 1 ifTrue: [ x ] ]) first",
            "stored #( 1 2 ) collect: [ :x | x > 1 ifTrue: [ x ] ]",
            "made x > 1 ifTrue: [ x ]",
        ],
    ),
    "read from a brace array": (
        "| a b c | a := 2 + 3. b := { 5. a }. a := 0. c := b second",
        "c",
        ["assigned c := b second", "stored { 5. a }", "assigned a := 2 + 3", "made 2 + 3"],
    ),
    "in a brace array": ("| a | a := { 1. 2 * 3 }", "a.2", ["stored { 1. 2 * 3 }", "made 2 * 3"]),
    "in a literal array": ("| a | a := #( 1 2 )", "a.2", ["made #( 1 2 )"]),
    "given to a block by the library": (
        "| c a | c := OrderedCollection new. c add: 6 * 7. c do: [ :x | a := x ]",
        "a",
        ["assigned a := x", "argument c do: [ :x | a := x ]", "stored c add: 6 * 7", "made 6 * 7"],
    ),
    "a class variable": (
        "| a | Office rate: 2 + 9. a := Office rate",
        "a",
        [
            "assigned a := Office rate",
            "returned ^ Rate",
            "assigned Rate := aNumber",
            "argument Office rate: 2 + 9",
            "made 2 + 9",
        ],
    ),
    "an argument that is made in the same statement": (
        "| o | o := Order for: Office open",
        "o.customer",
        [
            "assigned customer := aCustomer",
            "argument order customer: aCustomer",
            "argument Order for: Office open",
            "returned ^ self new",
            "made self new",
        ],
    ),
    "a slot that was never set": ("| o | o := Order for: 'ann'", "o.note", ["never_set self new"]),
    "a temporary that was never assigned": ("| a | 3", "a", ["unassigned 3"]),
}


@pytest.mark.parametrize("case", ORIGINS)
def test_why_follows_a_value(record, case):
    source, name, expected = ORIGINS[case]
    found = record(f"{source}. self halt").why(name)
    assert [f"{each.kind} {each.at}" for each in found.steps] == expected
    assert found.ending == expected[-1].split()[0]
    moments = [each.moment for each in found.steps]
    assert moments == sorted(moments, reverse=True)


@pytest.mark.parametrize("read", ["d at: 3 ifAbsent: nil", "d at: 1 + 1"])
def test_why_blames_no_entry_that_only_happens_to_be_equal(record, read):
    entries = "d at: 1 put: nil" + ("; at: 2 put: nil" if "+" in read else "")
    found = record(f"| d a | d := Dictionary new. {entries}. a := {read}. self halt").why("a")
    assert (found.steps[-1].at, found.ending) == (read, "library")


def test_why_says_what_it_cannot_know(record, office):
    evaluate(office, "early := Order for: 'ann'", OPTIONS)
    run = record("| a | a := early customer. self halt. self halt")
    assert run.why("a").ending == "before_record"
    assert run.evaluate("a := 5") == "5"
    assert [(each.kind, each.path) for each in run.why("a").steps] == [("outside", None)]
    run.step("back")
    assert run.values() == {"a": "'ann'"}
    for name, code in [("missing", "not_found"), ("early.missing", "not_found"), ("a + 1", "bad_request")]:
        with pytest.raises(StliveError) as refused:
            run.why(name)
        assert refused.value.code == code


def test_a_weak_array_is_copied_into_while_recording(record, runtime):
    if runtime != "pharo":
        pytest.skip("only Pharo has weak arrays")
    run = record(
        "| a b | a := WeakArray with: #x. b := (WeakArray new: 1) replaceFrom: 1 to: 1 with: a. self halt"
    )
    assert run.evaluate("b first") == "#x"


def test_a_block_that_cannot_return_is_at_its_return(record, office):
    evaluate(office, "Office compile: 'escaped  ^ [ :a | ^ a ]' classified: 'escaping'", OPTIONS)
    run = record("Office new escaped value: 1")
    frames = sessions.frames(office, run.id, 0, 20, just_my_code=True).frames
    frame = next(each for each in frames if each.label == "[] in Office>>#escaped")
    evaluate(office, "Office removeSelector: #escaped", OPTIONS)
    assert frame.code.source[frame.start - 1 : frame.stop] == "^ a"


def test_a_long_way_keeps_both_its_ends(record):
    found = record("| a b | a := 1 + 1. 1 to: 30 do: [ :i | b := a. a := b ]. self halt").why("a")
    assert (len(found.steps), found.left_out) == (8, 54)
    assert (found.steps[0].at, found.steps[-1].at) == ("a := b", "1 + 1")


def test_history_lists_assignments_and_changes_with_who_made_each(record):
    run = record("Office open fill")
    changes = run.history("order.lines").changes
    assert [(each.kind, each.label, each.at, each.value) for each in changes] == [
        ("changed", "Office>>#fill", "order lines removeFirst", "an OrderedCollection(20)"),
        ("changed", "Order>>#add:", "lines add: aPrice", "an OrderedCollection(10 20)"),
        ("changed", "Order>>#add:", "lines add: aPrice", "an OrderedCollection(10)"),
        ("assigned", "Order>>#initialize", "lines := OrderedCollection new", "an OrderedCollection()"),
        ("made", "Order>>#initialize", "OrderedCollection new", "an OrderedCollection()"),
    ]
    page = run.history("order.lines", offset=1, limit=2)
    assert (page.changes, page.next_offset) == (changes[1:3], 3)
    run.go_to(changes[2].moment)
    assert (run.frame.label, run.values("receiver")["lines"]) == ("Order>>#add:", "an OrderedCollection(10)")
    assert len(run.history("lines").changes) == 3


def test_trace_is_the_call_tree_with_swallowed_exceptions(record):
    run = record("Office open careless: 0; careless: 5; day: 2")
    shallow = [(each.label, each.arguments, each.result, each.outcome) for each in run.trace(depth=2).calls]
    assert shallow == [
        ("DoIt", [], None, "running"),
        ("Office class>>#open", [], "an Office", "returned"),
        ("Office>>#careless:", ["0"], "0", "returned"),
        ("[] in Office>>#careless:", [], None, "swallowed"),
        ("Office>>#careless:", ["5"], "2", "returned"),
        ("Office>>#day:", ["2"], None, "running"),
    ]
    signals = run.trace(only_exceptions=True).calls
    assert [(each.exception.split(":")[0], each.outcome) for each in signals] == [
        ("ZeroDivide", "swallowed"),
        ("MessageNotUnderstood", "stopped"),
    ]
    calls = run.trace(class_name="Order", selector="for:").calls
    assert [(each.depth, each.arguments) for each in calls] == [(4, ["'ann'"]), (4, ["nil"]), (4, ["'bob'"])]
    page = run.trace(offset=1, limit=1, selector="for:")
    assert (page.calls, page.next_offset) == (calls[1:2], 2)
    run.go_to(calls[1].moment)
    assert (run.here, run.values()) == ("order := self new", {"aCustomer": "nil", "order": "nil"})


def test_evaluation_reads_the_past_and_changes_nothing(record, office):
    run = record("Office open fill")
    run.back_to("Office rate: 7")
    assert run.values() == {"order": "order of 2 at 5", "gate": "<a Semaphore, whose past is unknown>"}
    assert run.evaluate("{ order lines sum. Office rate. Rate. log contents }") == "#(30 5 5 '')"
    assert run.evaluate("(order lines copy add: 1; yourself) size") == "3"
    for source, reason in {
        "order add: 1": "would change an OrderedCollection",
        "orders := nil": "would change an Office",
        "Office rate: 3": "would assign a class variable",
        "Office open": "would assign a class variable",
        "gate isSignaled": "a Semaphore, whose past is unknown",
        "[ gate isSignaled ] on: Error do: [ :e | 0 ]": "a Semaphore, whose past is unknown",
        "(Delay forMilliseconds: 200) wait": "cannot wait",
        "[ ] repeat": "gets five seconds",
    }.items():
        assert reason in run.evaluate(source)
    with pytest.raises(StliveError, match="order cannot be assigned"):
        run.evaluate("order := 1")
    with pytest.raises(StliveError, match="is in the past"):
        moves.restart_frame(office, run.frame.ref, OPTIONS, pause=True)
    assert run.values()["order"] == "order of 2 at 5"
    run.go_to(None)
    assert run.values()["order"] == "order of 1 at 7"
    assert moves.resume(office, run.id, OPTIONS).value.print == "#(20)"


def test_an_evaluation_in_the_past_leaves_today_alone(record, office, shared_workspace):
    precious = shared_workspace.write("precious.txt", "today")
    file = f"'{precious.as_posix()}' asFileReference"
    run = record("Office open fill")
    run.step("back")
    for source, deed in {
        "Order compile: 'extra ^ 1'": "change code",
        "Order removeSelector: #add:": "change code",
        "Order removeFromSystem": "change code",
        "Smalltalk classInstaller make: [ :b | b name: #Extra; package: 'Past' ]": "change code",
        "Smalltalk at: #Extra put: order": "add, assign or remove a global",
        "[ Office rate: 99 ] fork": "start a process",
        f"{file} writeStreamDo: [ :out | out nextPutAll: 'past' ]": "change files",
        f"{file} ensureDelete": "change files",
    }.items():
        assert f"cannot {deed}" in run.evaluate(source), source
    assert run.evaluate(f"{file} contents") == "'today'"
    today = shared_workspace.value
    assert today("#( #extra #add: ) collect: [ :each | Order includesSelector: each ]") == "#(false true)"
    assert today("Smalltalk globals includesKey: #Extra") == "false"
    assert today("[ 1 ] fork. Smalltalk at: #Extra put: 2. Smalltalk globals removeKey: #Extra") == "2"
    moves.terminate(office, run.id)
    assert today("(Process >> #installEnvIntoForked:) propertyAt: #stliveProbes ifAbsent: [ #( ) ]") == "#()"


def test_what_other_code_changes_meanwhile_is_not_the_past(record, office):
    run = record("shared := Order for: 'ann'. shared add: 1. self halt. shared add: 3. self halt")
    assert run.evaluate("shared add: 2. shared lines size") == "2"
    # Another run seals the record, and goes at full speed.
    probes = "(Order >> #add:) propertyAt: #stliveProbes ifAbsent: [ #( ) ]"
    assert evaluate(office, f"shared customer: 'bob'; add: 9. {probes}", OPTIONS).value.print == "#()"
    assert (run.why("shared.customer").value, run.why("shared.customer").ending) == ("'bob'", "outside")
    look = "{ shared customer. shared lines asArray }"
    run.back_to("shared add: 1")
    assert run.evaluate(look) == "#('ann' #())"
    run.step("over")
    assert run.evaluate(look) == "#('ann' #(1))"
    run.go_to(None)
    moves.resume(office, run.id, OPTIONS)
    assert run.why("shared.customer").ending == "outside"
    run.back_to("shared add: 3")
    assert run.evaluate(look) == "#('bob' #(1 2 9))"
    run.back_to("shared add: 1")
    assert run.evaluate(look) == "#('ann' #())"


def test_a_stopped_test_does_not_slow_other_code(record, office):
    session = debug_tests(office, ["OfficeTest"], RunOptions(record_mb=64)).session.id
    probes = "(Order >> #add:) propertyAt: #stliveProbes ifAbsent: [ #( ) ]"
    assert evaluate(office, probes, OPTIONS).value.print == "#()"
    assert len(past.trace(office, session, 0, 10, selector="take:").calls) == 3


def test_a_time_limit_allows_for_recording_but_not_for_waiting(record, office):
    busy = debug_tests(office, ["LimitTest>>testBusy"], RunOptions(record_mb=64))
    assert ([each.outcome for each in busy.session.tests], busy.session.steered) == (["passed"], True)
    assert busy.tests.verdict == "failed", "it is too slow without a record too"
    waiting = debug_tests(office, ["LimitTest>>testWaiting"], RunOptions(record_mb=64))
    assert (waiting.failure.type, waiting.session.steered) == ("Timeout", False)


def test_another_process_is_recorded_too(record):
    run = record(
        "| done a | done := Semaphore new."
        " [ a := Office open square: 3. done signal ] fork. done wait. self halt"
    )
    steps = run.why("a").steps
    assert [each.at for each in steps][-1] == "aNumber * aNumber"
    assert [each.process is not None for each in run.trace(selector="square:").calls] == [True]
    run.go_to(steps[-1].moment)
    assert run.values() == {"aNumber": "3"}


def test_a_save_leaves_the_past_readable_on_the_source_that_ran(record, office, shared_workspace):
    run = record("Office open fill")
    path = shared_workspace.root / "src/Past/Order.class.st"
    text = path.read_text().replace("\t\t'customer',", "\t\t'added',\n\t\t'customer',")
    path.write_text(text.replace("\tlines add: aPrice", "\tadded := aPrice.\n\tlines addFirst: aPrice"))
    path = shared_workspace.root / "src/Past/Office.class.st"
    path.write_text(path.read_text().replace("\t\t'customers',", "\t\t'first',\n\t\t'customers',"))
    run.back_to("Office rate: 7")
    run.step("back-in")
    assert (run.here, run.frame.stale, run.values()) == ("lines add: aPrice", "source", {"aPrice": "20"})
    assert run.values("receiver") | {"self": ""} == {
        "self": "",
        "customer": "'ann'",
        "lines": "an OrderedCollection(10)",
        "note": "nil",
    }
    assert run.why("customer").steps[-1].at == "'ann'"
    run.go_to(None)
    assert run.step("over") and run.here == "^ order lines asArray"
    run.back_to("log nextPutAll:")
    assert run.evaluate("log contents , order lines printString") == "'an OrderedCollection(20)'"
    run.go_to(None)
    assert moves.resume(office, run.id, OPTIONS).value.print == "#(20)"


def test_a_copy_from_the_past_has_todays_slots_and_does_not_hold_back_a_removal(
    record, office, shared_workspace
):
    run = record("Office open fill")
    path = shared_workspace.root / "src/Past/Office.class.st"
    before = path.read_bytes()
    path.write_bytes(before.replace(b"\t\t'customers',", b"\t\t'first',\n\t\t'customers',"))
    office.prepare()
    run.back_to("Office rate: 7")
    assert "there was no slot first" in run.evaluate("first")
    assert run.evaluate("customers at: 1") == "'ann'"
    path.write_bytes(before)
    assert office.prepare().drift == []


def test_copies_from_the_past_are_no_live_data(record, office, shared_workspace):
    path = shared_workspace.root / "src/Past/Box.class.st"
    definition = "Class { #name : 'Box', #superclass : 'Object', #instVars : [ %s ], #package : 'Past' }"
    path.write_text(definition % "'lid'")
    run = record("| box | box := Box new. box instVarAt: 1 put: 3. box instVarAt: 1 put: nil. self halt")
    run.back_to("box instVarAt: 1 put: nil")
    assert run.values()["box"] == "a Box"
    assert run.evaluate("box instVarAt: 1") == "3"
    path.write_text(definition % "")
    assert office.prepare().drift == []
    path.unlink()
    [held] = office.prepare().drift
    assert "still has 1 instance." in held.message
    path.write_text(definition % "")


def test_a_record_keeps_its_newest_part_within_its_limit(record, office):
    run = record("| first sum | first := 6 * 7. sum := Office open busy: 6000. self halt", megabytes=1)
    assert "were dropped, to keep the record within 1 MB" in run.trace(limit=1).dropped
    found = run.why("first")
    assert (found.steps, found.ending) == ([], "before_record") and found.dropped
    assert run.why("sum").steps[-1].at == "sum + (self square: each)"
    stop = moves.reverse(office, run.id, OPTIONS).stop
    assert "The start of the record was dropped" in stop.message
    if run.frame.label == "Office>>#square:":
        run.step("out")
    run.step("over")
    while not run.here.startswith("sum := sum"):
        run.step("over")
    each = int(run.values()["each"])
    assert 1 < each < 6000 and int(run.values()["sum"]) == sum(n * n for n in range(each))


def test_a_record_ends_with_its_session_and_leaves_no_trace(record, office, shared_workspace):
    run = record("Office open fill")
    run.step("back")
    moves.terminate(office, run.id)
    with pytest.raises(StliveError, match="has no record"):
        run.trace()
    left = (
        "Smalltalk garbageCollect. { Order >> #add:. OrderedCollection >> #removeFirst. Object >> #at:put: }"
        " collect: [ :each | (each propertyAt: #stliveProbes ifAbsent: [ #( ) ]) size ]"
    )
    assert shared_workspace.value(left) == "#(0 0 0)"
    assert shared_workspace.value("Smalltalk garbageCollect. StliveEventChunk allInstances size") == "0"
    assert office.prepare().drift == []


def test_the_shell_finds_a_distant_nil_in_one_short_answer(record, shared_workspace):
    terminal = Terminal(shared_workspace)
    session = terminal.crash("Office open day: 700")
    assert f"debug rerun {session} --record" in terminal.error("debug", "why", session, "customer")["message"]
    assert terminal.error("debug", "rerun", session, "--record")["recorded"]
    done = terminal.run("debug", "why", "last", "customer")
    assert len(done.stdout.encode()) < 3000
    steps = json.loads(done.stdout)["result"]["steps"]
    assert [each["label"] for each in steps] == [
        "Order>>#customer:",
        "Order class>>#for:",
        "Office>>#take:",
        "Office>>#take:",
        "Office>>#customerAt:",
        "[] in Office>>#customerAt:",
    ]
    cause = steps[-1]
    with open(cause["path"]) as file:
        assert cause["value"] == "nil" and "ifAbsent: [ nil ]" in file.readlines()[cause["line"] - 1]
    for page in (["--limit", "0"], ["--offset", "9"]):
        assert "No changes on this page" in terminal.text("debug", "history", "last", "customer", *page)
    assert "(in the past" in terminal.text("debug", "goto", "last", cause["moment"])
    assert terminal.result("debug", "eval", "last", "anId")["value"]["print"] == "3"
    assert terminal.result("debug", "step", "last", "back")["frame"]["moment"] < cause["moment"]


def test_an_evaluation_in_the_past_keeps_no_session_and_cannot_be_debugged(record, office, shared_workspace):
    terminal = Terminal(shared_workspace)
    run = record("Office open fill")
    run.back_to("order add: 20")
    order = terminal.result("debug", "eval", run.id, "order", "--keep")["value"]["ref"]
    for options in ([], ["--record"]):
        lines = terminal.result("eval", "lines asArray", "--in", order, *options)
        assert lines["value"]["print"] == "#(10)"
    assert "did not understand #foo" in terminal.error("eval", "self foo", "--in", order)["message"]
    assert [each.id for each in sessions.unclaimed(office)] == [run.id]
    program = Program("order lines", None, [], frame=run.frame.ref)
    with pytest.raises(StliveError, match="cannot be debugged in the past"):
        launch_program(office, program, OPTIONS, stop_on_entry=True, keep_alive=False)


def test_an_agent_debugs_a_test_and_asks_why(record, shared_workspace):
    async def script(call, _tools):
        session = (await call("test", action="debug", target="OfficeTest"))["session"]
        assert (await call("debug", action="why", session=session, name="customer"))["ending"] == "made"
        calls = (await call("debug", action="trace", session=session, selector="take:"))["calls"]
        assert [each["arguments"] for each in calls] == [["1"], ["3"], ["2"]]
        await call("debug", action="goto", session=session, moment=str(calls[2]["moment"]))
        changes = (await call("debug", action="history", session=session, name="orders"))["changes"]
        assert [each["kind"] for each in changes] == ["changed", "changed", "assigned", "made"]

    converse(Terminal(shared_workspace), script)


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("total", ["total"]),
        ("self.items.2", ["self", "items", "2"]),
        ("order customer", ["order", "customer"]),
        ("(prices at: #tea) amount", ["prices", "#tea", "amount"]),
        ("(self instVarNamed: 'names') at: 'a.b'", ["self", "names", "'a.b'"]),
    ],
)
def test_a_name_is_a_path_through_parts(name, path):
    assert past.path_of(name) == path
