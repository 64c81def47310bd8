"""Stacks, variables, evaluation and assignment in a stopped thread."""

import pytest

from tests.dap.debugger import refusal


def holding(debugger, **variables):
    """Stop with these temporaries, and answer them as variables."""
    assignments = " ".join(f"{name} := {value}." for name, value in variables.items())
    debugger.launch(f"| {' '.join(variables)} | {assignments} self halt. {{ {'. '.join(variables)} }}")
    return debugger.children(debugger.scope("Locals"))


def test_a_deep_stack_comes_in_pages(debugger):
    debugger.launch("Walker new descend: 3000")
    first = debugger.request("stackTrace", threadId=debugger.thread, levels=20)
    assert (len(first["stackFrames"]), first["totalFrames"] > 20) == (20, True)
    last = debugger.request("stackTrace", threadId=debugger.thread, startFrame=2995, levels=20)
    assert (last["stackFrames"][-1]["name"], last["totalFrames"]) == ("DoIt", 3002)
    assert debugger.values(debugger.scope("Locals", last["stackFrames"][0])) == {"aDepth": "2995"}


def test_collections_show_their_content_and_then_their_slots(debugger):
    found = holding(
        debugger,
        list="OrderedCollection with: 'a' with: 3 @ 4",
        map="{ #k -> 1 } asDictionary",
        set="Set with: 9",
        text="'hi'",
    )
    items = debugger.children(found["list"])
    assert [(name, items[name]["value"]) for name in list(items)[:2]] == [("1", "'a'"), ("2", "(3@4)")]
    assert len(items) > 2
    assert all(items[name]["presentationHint"]["visibility"] == "internal" for name in list(items)[2:])
    assert debugger.values(found["map"], filter="indexed") == {"#k": "1"}
    assert debugger.values(found["set"], filter="indexed") == {"1": "9"}
    assert (found["text"]["value"], found["text"]["variablesReference"]) == ("'hi'", 0)


def test_every_evaluate_name_reaches_its_value(debugger):
    found = holding(debugger, nest="{ { 'k' -> (3 @ 4) } asDictionary. Set with: 9. Walker new }")
    level, seen = list(found.values()), 0
    for _ in range(4):
        for variable in level:
            assert debugger.evaluate(variable["evaluateName"], "watch")["result"] == variable["value"]
        seen += len(level)
        parents = [each for each in level if each["variablesReference"] and "presentationHint" not in each]
        level = [child for parent in parents for child in debugger.children(parent).values()]
    assert seen > 12


def test_a_million_elements_are_paged_or_bucketed(debugger):
    big = holding(debugger, big="(Array new: 1000000) at: 999999 put: #x; yourself")["big"]
    assert (big["indexedVariables"], len(big["value"]) < 300) == (1_000_000, True)
    assert debugger.values(big, filter="indexed", start=999_998, count=5) == {
        "999999": "#x",
        "1000000": "nil",
    }
    outer = debugger.children(big)
    inner = debugger.children(outer["[990001..1000000]"])
    assert (len(outer), len(inner)) == (100, 100)
    assert debugger.values(inner["[999901..1000000]"])["999999"] == "#x"


def test_a_print_that_fails_or_hangs_spoils_only_its_own_value(debugger):
    found = holding(
        debugger, bad="Unprintable new", stuck="Endless new", fine="3 @ 4", proxy="ProtoObject new"
    )
    assert found["bad"]["value"] == "<a Unprintable that fails to print: Error: no print>"
    assert found["stuck"]["value"] == "<a Endless that takes too long to print>"
    assert (found["fine"]["value"], found["proxy"]["value"]) == ("(3@4)", "a ProtoObject")


def test_set_variable(debugger):
    found = holding(debugger, n="1", list="Array with: 1", map="{ #k -> 1 } asDictionary", point="Walker new")

    def assign(parent, name, value):
        debugger.children(parent)
        return debugger.request(
            "setVariable", variablesReference=parent["variablesReference"], name=name, value=value
        )

    assert assign(debugger.scope("Locals"), "n", "n + 41")["value"] == "42"
    assign(found["list"], "1", "#one")
    assign(found["map"], "#k", "2")
    assign(found["point"], "name", "'new'")
    assert debugger.value("{ n. list. map at: #k. point name }") == "#(42 #(#one) 2 'new')"
    assert refusal(lambda: assign(debugger.scope("Receiver"), "self", "3")).code == "read_only"
    assert debugger.go() == "exited 0"
    assert "42" in debugger.printed


def test_a_variable_set_before_a_statement_is_what_that_statement_reads(debugger):
    debugger.prepare("Walker new plain").set("Walker", "b := self double: a")
    debugger.start()
    debugger.go("next")
    debugger.request("setExpression", expression="a", value="100", frameId=debugger.top["id"])
    assert (debugger.go(), debugger.printed) == ("exited 0", "102\n")


def test_set_expression(debugger):
    holding(debugger, list="Array with: Walker new")

    def assign(expression, value):
        return debugger.request(
            "setExpression", expression=expression, value=value, frameId=debugger.top["id"]
        )

    assert assign("((list at: 1) instVarNamed: 'name')", "'z'")["value"] == "'z'"
    assert debugger.value("list first name") == "'z'"
    assign("list at: 1", "list size")
    assert debugger.value("list") == "#(1)"
    assert refusal(lambda: assign("list size", "2")).code == "read_only"


@pytest.mark.parametrize(
    ("expression", "context", "cause"),
    [
        ("1 / 0", "watch", "ZeroDivide"),
        ("nope", "hover", "Unknown variable nope"),
        ("n := 5", "hover", "does not assign"),
        ("[ true ] whileTrue", "hover", "did not end in time"),
        ("| f | f := [ f value ]. f value", "repl", "Endless recursion"),
    ],
)
def test_a_failed_evaluation_leaves_the_thread_as_it_was(debugger, expression, context, cause):
    holding(debugger, n="1")
    assert cause in str(refusal(lambda: debugger.evaluate(expression, context)))
    assert (len(debugger.request("threads")["threads"]), debugger.value("n")) == (1, "1")


def test_cancel_ends_an_evaluation_while_other_requests_go_on(debugger):
    holding(debugger, n="1")
    seq = debugger.dap.send(
        "evaluate", {"expression": "Transcript show: 'begun'. [ true ] whileTrue", "context": "repl"}
    )
    debugger.dap.wait("output", where=lambda body: body["output"] == "begun")
    assert debugger.values("Locals") == {"n": "1"}
    debugger.request("cancel", requestId=seq)
    assert str(refusal(lambda: debugger.dap.answer(seq))) == "cancelled"


def test_evaluations_start_in_the_order_of_their_requests(debugger):
    holding(debugger, n="1")
    debugger.value("order := OrderedCollection new")
    contexts = ["repl", "watch"] * 5
    sent = [
        debugger.dap.send("evaluate", {"expression": f"order add: {number}", "context": context})
        for number, context in enumerate(contexts)
    ]
    assert [debugger.dap.answer(seq)["result"] for seq in sent] == list("0123456789")
    assert debugger.value("order asArray") == "#(0 1 2 3 4 5 6 7 8 9)"


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("car", ["cart"]),
        ("1 + Coupo", ["Coupon", "CouponTest"]),
        ("cart netP", ["netPriceOf:"]),
        ("(3 + 4) labSq", ["labSquared"]),
        ("cart add: 1; netP", ["netPriceOf:"]),
        ("Coupon new cart labSq", ["labSquared"]),
        ("#labSq", ["labSquared"]),
    ],
)
def test_completions(debugger, text, labels):
    holding(debugger, cart="Cart new")
    found = debugger.request("completions", frameId=debugger.top["id"], text=text, column=len(text) + 1)[
        "targets"
    ]
    assert [each["label"] for each in found] == labels


@pytest.mark.parametrize(
    ("text", "first"), [("cart ", "add:"), ("C", "Cart"), ("Dictionary new at: cart pu", "put:")]
)
def test_completions_come_in_the_order_of_the_projects_habits(debugger, text, first):
    holding(debugger, cart="Cart new")
    found = debugger.request("completions", frameId=debugger.top["id"], text=text, column=len(text) + 1)
    labels = [each["label"] for each in sorted(found["targets"], key=lambda each: each["sortText"])]
    assert labels[0].startswith(first), labels[:5]


def test_keys_that_print_alike_have_names_of_their_own(debugger):
    found = holding(debugger, map="{ Object new -> 1. Object new -> 1. $a -> 1 } asDictionary")["map"]
    entries = debugger.children(found, filter="indexed")
    assert (len(entries), entries["$a"]["evaluateName"]) == (3, "(map at: $a)")
    for number, name in enumerate(entries, 5):
        debugger.request(
            "setVariable", variablesReference=found["variablesReference"], name=name, value=str(number)
        )
    assert debugger.values(found, filter="indexed") == dict(zip(entries, "567", strict=True))


def test_odd_collections_can_be_opened(debugger):
    found = holding(
        debugger, raw="OrderedCollection basicNew", vast="1 to: 10000000000", code="Cart >> #total"
    )
    raw = debugger.children(found["raw"])
    assert len(raw) > 1
    assert raw["(elements)"]["value"].startswith("'Listing them failed")
    assert "indexedVariables" not in found["vast"]
    assert "[1..100000000]" in debugger.children(found["vast"])
    assert "indexedVariables" not in found["code"]


def test_an_argument_can_be_set_for_a_restart_of_its_frame(debugger):
    debugger.prepare("Walker new double: 1").set("Walker", "^ twice")
    debugger.start()
    scope = debugger.scope("Locals")["variablesReference"]
    debugger.request("setVariable", variablesReference=scope, name="aNumber", value="21")
    debugger.set("Walker")
    debugger.request("restartFrame", frameId=debugger.top["id"])
    assert [debugger.rest(), debugger.go(), debugger.printed] == ["restart", "exited 0", "42\n"]


@pytest.mark.parametrize("depth", [0, -1], ids=["in the block", "in its method"])
@pytest.mark.parametrize("command", ["setVariable", "evaluate"])
def test_a_variable_that_a_block_only_reads_is_set_for_all_its_calls(debugger, command, depth):
    debugger.launch(
        "| base | base := 10. #( 1 2 ) collect: [ :each | each = 1 ifTrue: [ self halt ]. each + base ]"
    )
    frame = debugger.frames()[depth]
    if command == "evaluate":
        debugger.request(command, expression="base := 100", frameId=frame["id"])
    else:
        scope = debugger.scope("Locals", frame)["variablesReference"]
        debugger.request(command, variablesReference=scope, name="base", value="100")
    assert (debugger.go(), debugger.printed) == ("exited 0", "#(101 102)\n")


def test_a_variable_of_a_method_that_has_returned_is_never_shown_as_nil(debugger):
    debugger.launch("([ | gone | gone := 5. [ self halt. 1 ] ] value) value")
    assert debugger.values("Locals")["gone"] in ("5", "'<no longer available>'")
