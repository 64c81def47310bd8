from pathlib import Path

import pytest

from st_sync.loading.syncer import Syncer
from tests.dap.debugger import line_with, text_at


def stops(debugger, expression):
    """An expression's value at each breakpoint, to the end of the run."""
    values, rest = [], debugger.start()
    while rest.endswith("breakpoint"):
        values.append(debugger.value(expression))
        rest = debugger.go()
    assert rest == "exited 0"
    return values


@pytest.mark.parametrize(
    ("expression", "file", "line", "statement"),
    [
        ("Walker new plain", "Walker", "b := self double: a", "b := self double: a"),
        ("Walker new blocks", "Walker", "sum := sum + each", "sum := sum + each"),
        ("Walker new inlined: 0", "Walker", "ifFalse: [ steps := 20", "steps := 20"),
        ("Walker new name", "Walker", "^ name", "^ name"),
        ("Walker new plain", "Walker", "Walker >> double:", "twice := aNumber * 2"),
        ("Host new greet", "TGreeting", "^ word", "^ word"),
        ("Guest new greet", "TGreeting", "^ word", "^ word"),
        ("Guest new sayHello", "TGreeting", "^ word", "^ word"),
        ("Guest language", "TGreeting", "^ #english", "^ #english"),
        ("3 labSquared", "Integer", "^ square", "^ square"),
        ("[ Walker new plain ] on: Exception do: [ :e | 0 ]", "Walker", "a := 1.", "a := 1"),
    ],
)
def test_stops_before_the_statement(debugger, expression, file, line, statement):
    [breakpoint] = debugger.prepare(expression).set(file, line)
    assert (breakpoint["verified"], text_at(breakpoint)) == (True, statement)
    assert (debugger.start(), debugger.here) == ("breakpoint", statement)
    assert debugger.top["source"]["path"] == str(debugger.path(file))
    assert debugger.stop["hitBreakpointIds"] == [breakpoint["id"]]


def test_nothing_of_the_statement_has_run_yet(debugger):
    debugger.prepare("Walker new callEscape").set("Walker", "found := self escape")
    assert stops(debugger, "log size") == ["0"]


def test_in_an_empty_method(debugger):
    debugger.prepare("Walker new nothing").set("Walker", "Walker >> nothing")
    assert (debugger.start(), debugger.top["name"]) == ("breakpoint", "Walker>>#nothing")
    assert debugger.go() == "exited 0"


def test_by_column(debugger):
    path = debugger.path("Cart")
    line = line_with(path, "prices do:")
    debugger.prepare("Cart new add: 4; total")
    found = debugger.request("breakpointLocations", source={"path": str(path)}, line=line)["breakpoints"]
    assert [each["column"] for each in found] == [2, 23]
    debugger.set("Cart", ("prices do:", {"column": 23}))
    assert (debugger.start(), debugger.value("each")) == ("breakpoint", "4")


def test_set_before_launch(debugger):
    [early] = debugger.set("Walker", "^ twice")
    debugger.request("configurationDone")
    debugger.prepare("Walker new plain")
    changed = debugger.dap.wait("breakpoint")["breakpoint"]
    assert (early["verified"], changed["verified"], changed["id"]) == (False, True, early["id"])
    assert (debugger.rest(), debugger.stop["hitBreakpointIds"]) == ("breakpoint", [early["id"]])


def test_in_a_script(debugger):
    script = debugger.workspace.write(
        "script.st", "| a |\r\na := args first.\r\n#(1 2) do: [ :e |\r\n  a := a , 'é' ].\r\na"
    )
    debugger.prepare(program="script.st", args=["x"]).set(script, "a := a ,")
    assert (debugger.start(), debugger.here) == ("breakpoint", "a := a , 'é'")
    assert debugger.top["source"]["path"] == str(script)
    assert [debugger.go(), debugger.go(), debugger.printed] == ["breakpoint", "exited 0", "'xéé'\n"]


def test_a_scripts_arguments_are_known_to_conditions_and_in_its_frames(debugger):
    script = debugger.workspace.write("arguments.st", "args do: [ :each |\n  each size ].\nargs size")
    debugger.prepare(program="arguments.st", args=["x", "yy"])
    debugger.set(script, ("each size", {"condition": "each = args last"}))
    assert (debugger.start(), debugger.value("{ each. args }")) == ("breakpoint", "#('yy' #('x' 'yy'))")
    debugger.request("setExpression", expression="args", value="#(1 2 3)", frameId=debugger.top["id"])
    assert (debugger.go(), debugger.printed) == ("exited 0", "3\n")


def test_in_a_script_it_follows_an_edit_and_the_old_frame_is_stale(debugger):
    script = debugger.workspace.write("edited.st", "| a |\na := 1.\na := a + 2.\na")
    debugger.prepare(program="edited.st").set(script, "a + 2")
    debugger.start()
    script.write_text("| a |\na := 5.\na := a * 2.\na := a + 2.\na")
    assert debugger.top["name"] == "DoIt (stale)"
    debugger.request("restart")
    assert (debugger.rest(), debugger.top["line"], debugger.value("a")) == ("breakpoint", 4, "10")
    moved = [event["body"]["breakpoint"] for event in debugger.dap.events if event["event"] == "breakpoint"][
        -1
    ]
    assert (moved["line"], "message" in moved) == (4, False)


def test_in_a_file_that_is_not_smalltalk(debugger):
    other = debugger.workspace.write("other.py", "def f(x):\n    return x\n")
    [breakpoint] = debugger.prepare("3").set(other, "return")
    assert (breakpoint["verified"], "neither Tonel nor" in breakpoint["message"]) == (False, True)


def test_in_a_method_with_an_undeclared_name(debugger):
    debugger.edit("Walker", "^ aNumber * 3", "aNumber = 0 ifTrue: [ NotYetWritten new ].\n\t^ aNumber * 3")
    debugger.prepare("Walker new triple: 1; triple: 2").set("Walker", "^ aNumber * 3")
    assert stops(debugger, "aNumber") == ["1", "2"]


def test_a_function_breakpoint_on_a_traits_method_is_for_that_class_alone(debugger):
    debugger.prepare("Host new greet. Guest new greet; sayHello")
    debugger.set_functions("Guest>>sayHello")
    debugger.set("TGreeting", ("word := ", {"condition": "false"}))
    assert (debugger.start(), debugger.top["name"]) == ("function breakpoint", "Guest>>#sayHello")
    assert debugger.go() == "exited 0"


def test_an_alias_moves_onto_its_traits_new_method(debugger):
    debugger.prepare("Guest new sayHello").set("TGreeting", "^ word")
    debugger.start()
    debugger.save("TGreeting", "#hello", "#goodMorning")
    debugger.request("restartFrame", frameId=debugger.top["id"])
    assert (debugger.rest(), debugger.here) == ("restart", "word := #goodMorning")
    assert [debugger.go(), debugger.here, debugger.go()] == ["breakpoint", "^ word", "exited 0"]


def test_never_stops_under_a_lock_that_the_server_needs(debugger, lab):
    """On Pharo, making a symbol hashes its text while the table of symbols is locked."""
    if lab.runtime == "pharo" and lab.value("Symbol respondsTo: #rawIntern:") == "false":
        pytest.skip("this Pharo does not lock its table of symbols")
    debugger.prepare("('never' , 'Seen') asSymbol. 'last' hash")
    debugger.set_functions("String>>hash")
    assert [each for each in stops(debugger, "self") if each != "'last'"] == []


def test_in_mirrored_library_code(debugger):
    debugger.launch(
        "#(1) asOrderedCollection do: [ :e | self halt ]. #(7) asOrderedCollection do: [ :e | e ]"
    )
    library = debugger.frames()[1]
    source = {"path": library["source"]["path"]}
    [breakpoint] = debugger.request("setBreakpoints", source=source, breakpoints=[{"line": library["line"]}])[
        "breakpoints"
    ]
    assert breakpoint["verified"]
    assert (debugger.go(), debugger.top["name"]) == ("breakpoint", "OrderedCollection>>#do:")
    assert (debugger.top["source"]["path"], debugger.value("self first")) == (source["path"], "7")


def test_in_code_that_the_server_uses(debugger):
    debugger.prepare("| c | c := OrderedCollection new. Transcript show: 'a'. c add: 41. c size")
    assert all(
        each["verified"] for each in debugger.set_functions("OrderedCollection>>add:", "Dictionary>>values")
    )
    assert debugger.start() == "function breakpoint"
    assert [frame["name"] for frame in debugger.frames()] == ["OrderedCollection>>#add:", "DoIt"]
    assert debugger.value("OrderedCollection new add: 1") == "1"
    assert debugger.workspace.value("OrderedCollection new add: 2") == "2"
    assert (debugger.go(), debugger.printed) == ("exited 0", "a1\n")


@pytest.mark.parametrize(
    ("fields", "seen"),
    [
        ({"condition": "n even"}, ["2", "4", "6"]),
        ({"hitCondition": "3"}, ["3"]),
        ({"hitCondition": ">= 5"}, ["5", "6"]),
        ({"hitCondition": "% 2", "condition": "n > 1"}, ["3", "5"]),
    ],
)
def test_conditions_and_hit_counts(debugger, fields, seen):
    debugger.prepare("Walker new count: 6").set("Walker", ("total := total + n", fields))
    assert stops(debugger, "n") == seen


def test_a_condition_that_fails_stops_and_says_why(debugger):
    debugger.prepare("Walker new count: 1").set("Walker", ("total := total + n", {"condition": "n zork"}))
    assert stops(debugger, "n") == ["1"]
    assert "condition failed" in debugger.dap.output("stderr")


def test_a_logpoint(debugger):
    debugger.prepare("Walker new count: 2").set(
        "Walker", ("total := total + n", {"logMessage": "{name}: {n} {{n}}"})
    )
    assert stops(debugger, "n") == []
    assert debugger.dap.output("console").endswith("walker: 1 #(1)\nwalker: 2 #(2)\n")


def test_a_loop_through_a_logpoint_can_be_paused(debugger):
    debugger.prepare("Walker new count: 1e15").set("Walker", ("total := total + n", {"logMessage": "at {n}"}))
    debugger.request("configurationDone")
    debugger.thread = debugger.dap.wait("thread")["threadId"]
    debugger.dap.wait("output", where=lambda body: body["output"] == "at 2\n")
    assert (debugger.go("pause"), debugger.top["name"]) == ("pause", "Walker>>#count:")
    assert debugger.value("n > 1") == "true"


def test_those_that_cannot_be_set_say_why(debugger):
    debugger.prepare("3")
    found = debugger.set(
        "Walker", "#superclass", ("^ twice", {"condition": "a +"}), ("^ a + b", {"hitCondition": "x"})
    )
    found += debugger.set_functions("Cart>>nope", "Nope>>x", "Cart>>yourself", "Object>>basicAt:", "total")
    causes = [
        "no statement",
        "syntax error",
        "hit count",
        "no method",
        "no class",
        "inherited",
        "primitive",
        "Name a",
    ]
    assert [
        (each["verified"], cause in each["message"]) for each, cause in zip(found, causes, strict=True)
    ] == [(False, True)] * len(causes)


def test_in_a_drifted_method_it_waits_for_the_two_to_agree(debugger):
    debugger.prepare("Coupon new percent")
    lab = debugger.workspace
    lab.value("driftedSource := (Coupon >> #percent) sourceCode")
    lab.value("Coupon compile: 'percent ^ 1' classified: 'accessing'")
    [breakpoint] = debugger.set("Coupon", "^ percent")
    assert (breakpoint["verified"], "another version" in breakpoint["message"]) == (False, True)
    lab.value("Coupon compile: driftedSource classified: 'accessing'")
    assert debugger.dap.wait("breakpoint")["breakpoint"]["verified"]
    assert debugger.start() == "breakpoint"


def test_follows_its_statement_through_an_edit(debugger):
    [before] = debugger.prepare("Walker new plain").set("Walker", "^ a + b")
    debugger.save("Walker", "\ta := 1.\n", "\ta := 5.\n\ta := a + 1.\n")
    moved = debugger.dap.wait("breakpoint", where=lambda body: body["breakpoint"]["line"] != before["line"])
    assert (moved["breakpoint"]["id"], moved["breakpoint"]["line"]) == (before["id"], before["line"] + 1)
    assert (debugger.start(), debugger.here, debugger.value("a")) == ("breakpoint", "^ a + b", "6")


def test_follows_its_method_down_the_file(debugger):
    [before] = debugger.prepare("Walker new plain").set("Walker", "^ a + b")
    debugger.edit(
        "Walker",
        "\n{ #category : 'stepping' }\nWalker >> plain",
        "\n\n\n{ #category : 'stepping' }\nWalker >> plain",
    )
    assert debugger.dap.wait("breakpoint")["breakpoint"]["line"] == before["line"] + 2


def test_survives_an_edit_of_its_own_statement_and_a_class_change(debugger):
    debugger.prepare("Walker new plain").set("Walker", "b := self double: a")
    debugger.save("Walker", "\tb := self double: a.", "\ta := a + 0.\n\tb := self triple: a.")
    debugger.save("Walker", "'log',", "'extra',\n\t\t'log',")
    assert (debugger.start(), debugger.here) == ("breakpoint", "b := self triple: a")


def test_survives_a_recompile_by_the_running_code(debugger):
    debugger.prepare("Walker compile: (Walker >> #plain) sourceCode classified: 'stepping'. Walker new plain")
    debugger.set("Walker", "^ a + b")
    assert stops(debugger, "b") == ["2"]


def test_is_neither_a_change_nor_drift(debugger):
    lab = debugger.workspace
    debugger.prepare("3")
    source = lab.value("(Walker >> #plain) sourceCode")
    debugger.set("Walker", "^ a + b", "^ name")
    debugger.set("TGreeting", "^ word")
    debugger.set("Integer", "^ square")
    assert lab.value("(Walker >> #plain) sourceCode") == source
    assert lab.value("(Integer >> #labSquared) package name asString") == "'Lab'"
    report = Syncer(lab.project, lab.client).sync()
    assert (report.drift, report.compiled) == ([], [])


def test_works_in_a_method_that_is_already_on_the_stack(debugger):
    debugger.prepare("Walker new blocks").set("Walker", "sum := 0")
    debugger.start()
    debugger.set("Walker", ("sum := sum + each", {"condition": "each = 2"}), "^ sum negated")
    assert (debugger.go(), debugger.value("each")) == ("breakpoint", "2")
    assert (debugger.go(), debugger.here) == ("breakpoint", "^ sum negated")
    assert (debugger.go(), debugger.printed) == ("exited 0", "-3\n")


def test_in_a_running_loop_it_works_or_says_that_it_will_not(debugger):
    debugger.prepare("Walker new spin").request("configurationDone")
    debugger.dap.wait("output", where=lambda body: body["output"] == "spinning")
    debugger.thread = debugger.request("threads")["threads"][0]["id"]
    [breakpoint] = debugger.set("Walker", "turns := turns + 1")
    if "is running now" in breakpoint.get("message", ""):
        assert debugger.go("pause") == "pause"
        debugger.request("continue", threadId=debugger.thread)
    assert (debugger.rest(), debugger.here) == ("breakpoint", "turns := turns + 1")


def test_on_a_slot_of_one_object(debugger):
    debugger.launch("| w | w := Walker new. self halt. Walker new rename. w rename")
    walker = debugger.children(debugger.scope("Locals"))["w"]
    info = debugger.request(
        "dataBreakpointInfo", variablesReference=walker["variablesReference"], name="name"
    )
    [breakpoint] = debugger.request("setDataBreakpoints", breakpoints=[{"dataId": info["dataId"]}])[
        "breakpoints"
    ]
    assert breakpoint["verified"]
    assert (debugger.go(), debugger.here, debugger.value("name")) == (
        "data breakpoint",
        "name := aString",
        "'first'",
    )
    assert (debugger.go(), debugger.value("name")) == ("data breakpoint", "'second'")
    assert debugger.go() == "exited 0"


def watch(debugger, name, fields=None, **where):
    info = debugger.request("dataBreakpointInfo", name=name, **where)
    asked = [{"dataId": info["dataId"]} | (fields or {})]
    assert debugger.request("setDataBreakpoints", breakpoints=asked)["breakpoints"][0]["verified"]
    return info["description"]


def test_on_any_change_to_a_collection(debugger):
    debugger.launch("| cart | cart := Cart new. self halt. 1 to: 20 do: [ :n | cart add: n ]. cart size")
    cart = debugger.children(debugger.scope("Locals"))["cart"]
    prices = debugger.children(cart)["prices"]["variablesReference"]
    description = watch(debugger, "array", {"condition": "self size \\\\ 9 = 0"}, variablesReference=prices)
    assert description == "any change to an OrderedCollection()"
    for size in ("9", "18"):
        assert (debugger.go(), debugger.top["name"]) == ("data breakpoint", "Cart>>#add:")
        assert (debugger.here, debugger.value("prices size")) == ("add: aPrice", size)
    assert (debugger.go("stepOut"), debugger.top["name"]) == ("step", "DoIt")
    assert (debugger.go(), debugger.printed) == ("exited 0", "20\n")


def test_on_the_object_in_a_variable_also_while_stepping(debugger):
    program = "| w n | w := Walker new. n := 1. self halt. w rename. n := 2. n"
    debugger.launch(program)
    local = debugger.scope("Locals")["variablesReference"]
    assert debugger.request("dataBreakpointInfo", variablesReference=local, name="n")["dataId"] is None
    watch(debugger, "w", variablesReference=local)
    assert debugger.walk("next", "next") == ["w rename", "data breakpoint"]
    assert (debugger.here, debugger.value("name")) == ("name := aString", "'first'")
    assert (debugger.go(), debugger.value("name")) == ("data breakpoint", "'second'")
    assert (debugger.go(), debugger.printed) == ("exited 0", "2\n")


def test_on_the_value_of_an_expression_that_the_stepped_frame_changes(debugger):
    debugger.launch(
        "| a d | a := Array new: 1. d := Dictionary new. self halt. a at: 1 put: 5. d at: 1 put: 2. 0"
    )
    watch(debugger, "a", frameId=debugger.top["id"])
    assert (debugger.walk("next", "next"), debugger.here) == (
        ["a at: 1 put: 5", "data breakpoint"],
        "at: 1 put: 5",
    )
    watch(debugger, "d yourself", frameId=debugger.top["id"])
    assert debugger.walk("next", "next", "next") == ["d at: 1 put: 2", "data breakpoint", "0"]


def test_on_an_object_whose_slots_the_stepped_frame_assigns(debugger):
    debugger.launch("Account new reset")
    watch(debugger, "self", frameId=debugger.top["id"])
    assert (debugger.walk("next", "next"), debugger.here) == (
        ["balance := 0", "data breakpoint"],
        "balance := 0",
    )
    assert (debugger.go(), debugger.printed) == ("exited 0", "#(#me 0)\n")


def test_stops_only_its_owners_runs_and_leaves_with_it(debuggers, lab):
    first = debuggers().prepare("[ Walker new plain ] fork. 1")
    first.set("Walker", "^ twice")
    assert lab.value("Walker new plain") == "3"
    assert debuggers().launch("Walker new plain") == "exited 0"
    assert first.start() == "breakpoint"
    first.request("disconnect")
    assert lab.value("Walker new plain") == "3"


def test_no_debug_ignores_breakpoints_and_halts(debugger):
    [breakpoint] = debugger.prepare("self halt. Walker new plain", noDebug=True).set("Walker", "^ twice")
    assert (breakpoint["verified"], debugger.start(), debugger.printed) == (False, "exited 0", "3\n")


def test_a_client_that_counts_from_zero_and_speaks_uris(debuggers):
    debugger = debuggers(linesStartAt1=False, columnsStartAt1=False, pathFormat="uri")
    path = Path(debugger.path("Walker"))
    line = line_with(path, "^ twice") - 1
    debugger.prepare("Walker new plain")
    debugger.request("setBreakpoints", source={"path": path.as_uri()}, breakpoints=[{"line": line}])
    debugger.start()
    assert (debugger.top["source"]["path"], debugger.top["line"], debugger.top["column"]) == (
        path.as_uri(),
        line,
        1,
    )


def test_before_a_statement_that_starts_with_a_block_its_variables_are_not_in_scope(debugger):
    debugger.prepare("Walker new keep").set("Walker", "kept := [")
    assert (debugger.start(), debugger.values("Locals")) == ("breakpoint", {})


def test_in_a_block_that_was_made_before_the_breakpoint(debugger):
    debugger.launch("| w | w := Walker new. w keep. self halt. w callKept. w callKept")
    debugger.set("Walker", "log add: x")
    assert (debugger.go(), debugger.value("x")) == ("breakpoint", "#called")
    debugger.set("Walker")
    assert debugger.go() == "exited 0"


def test_in_a_block_that_a_stopped_frame_has_yet_to_make_and_fork(debugger, lab):
    script = lab.write("forks.st", "| n |\nn := 6.\nself halt.\n[\n\tn * 7 ] fork.\n#forked")
    debugger.launch(program=str(script))
    debugger.set(script, "n * 7")
    assert (debugger.go(), debugger.here, debugger.value("n")) == ("breakpoint", "n * 7", "6")


def test_in_the_handler_of_a_script_that_is_serving_already(debugger, lab):
    script = lab.write(
        "serves.st",
        "| handler |\nhandler := [ :request |\n\trequest * 7 ].\n"
        "[ [ (Delay forMilliseconds: 5) wait. handler value: 6 ] repeat ] fork.\n#serving",
    )
    debugger.prepare(program=str(script)).request("configurationDone")
    debugger.dap.wait("output", where=lambda body: body["output"] == "#serving\n")
    debugger.set(script, "request * 7")
    assert (debugger.rest(), debugger.value("request")) == ("breakpoint", "6")


def test_on_a_slot_that_the_stopped_frame_goes_on_to_assign(debugger):
    debugger.launch("Account new reset")
    info = debugger.request("dataBreakpointInfo", frameId=debugger.top["id"], name="balance")
    debugger.request("setDataBreakpoints", breakpoints=[{"dataId": info["dataId"]}])
    assert (debugger.go(), debugger.here) == ("data breakpoint", "balance := 0")
    assert (debugger.go(), debugger.printed) == ("exited 0", "#(#me 0)\n")


def test_a_restart_counts_hits_afresh(debugger):
    debugger.prepare("Walker new count: 5").set("Walker", ("total := total + n", {"hitCondition": "3"}))
    assert (debugger.start(), debugger.value("n")) == ("breakpoint", "3")
    debugger.request("restart")
    assert (debugger.rest(), debugger.value("n")) == ("breakpoint", "3")


def test_in_a_frame_far_down_the_stack(debugger, lab):
    script = lab.write("deep.st", "Walker new descend: 1200.\n#back")
    debugger.launch(program=str(script))
    debugger.set(script, "#back")
    assert (debugger.go(), debugger.here) == ("breakpoint", "#back")


def test_after_a_loop_that_is_on_the_stack_already(debugger):
    debugger.prepare("Walker new count: 1000").set("Walker", "total := total + n")
    debugger.start()
    debugger.set("Walker", "^ total * 1")
    assert (debugger.go(), debugger.value("total")) == ("breakpoint", "500500")
    assert (debugger.walk("next"), debugger.go(), debugger.printed) == (
        ["count: 1000"],
        "exited 0",
        "500500\n",
    )
