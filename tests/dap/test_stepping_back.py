"""A recorded thread goes back, and forward again to the present."""

import shutil

import pytest

from tests.dap.debugger import refusal, text_at
from tests.support import REPOSITORY


@pytest.fixture(scope="module", autouse=True)
def _office(lab):
    shutil.copytree(REPOSITORY / "tests/data/Past", lab.root / "src/Past")


def test_step_back_mirrors_next_and_the_live_run_goes_on_from_the_present(debugger):
    assert debugger.capabilities["supportsStepBack"]
    debugger.prepare("Office open take: 1; take: 2; square: 4", record=True).set("Office", "found := self")
    debugger.start()
    debugger.set("Office")
    forward = [(debugger.here, debugger.values("Locals"))]
    for _ in range(3):
        debugger.go("next")
        forward.append((debugger.here, debugger.values("Locals")))
    assert forward[-1][0] == "take: 1"
    for expected in forward[-2::-1]:
        assert debugger.go("stepBack") == "step"
        assert (debugger.here, debugger.values("Locals")) == expected
        assert debugger.stop["description"] == "Paused in the past"
        assert all(each["name"].endswith(" (past)") for each in debugger.frames())
    orders = debugger.children(debugger.scope("Receiver"))["orders"]
    assert (
        orders["value"] == "an OrderedCollection()" and "readOnly" in orders["presentationHint"]["attributes"]
    )
    assert debugger.walk("stepIn", "stepOut", "next", "next", "next") == [
        "^ customers at: anId ifAbsent: [ nil ]",
        "customerAt: anId",
        "orders add: (Order for: found)",
        "log print: anId; space",
        "take: 1",
    ]
    assert debugger.top["name"] == "DoIt"
    assert debugger.go() == "exited 0" and debugger.printed.strip().endswith("16")


def test_reverse_continue_stops_at_conditions_and_then_at_the_start(debugger):
    assert debugger.launch("Office open loop", record=True) == "exception"
    debugger.set("Office", ("orders add: total", {"condition": "each even and: [ orders size < 4 ]"}))
    for total, size in [("10", "3"), ("3", "1")]:
        assert debugger.go("reverseContinue") == "breakpoint"
        assert (debugger.value("total"), debugger.value("orders size")) == (total, size)
    assert debugger.go("reverseContinue") == "entry"
    assert debugger.here == "Office open loop"
    assert debugger.go() == "breakpoint" and debugger.value("each") == "2"
    debugger.set("Office")
    assert debugger.go() == "exception" and "past" not in debugger.top["name"]
    assert debugger.go() == "exited 0"


def test_reverse_continue_stops_at_data_breakpoints(debugger):
    debugger.launch("Office open fill", record=True)
    debugger.go("stepBack")
    order = debugger.children(debugger.scope("Locals"))["order"]

    def watch(parent, name):
        found = debugger.request(
            "dataBreakpointInfo", variablesReference=parent["variablesReference"], name=name
        )
        return {"dataId": found["dataId"]}

    watches = [watch(debugger.children(order)["lines"], "1"), watch(order, "customer")]
    debugger.request("setDataBreakpoints", breakpoints=watches)
    stops = []
    while debugger.go("reverseContinue") == "data breakpoint":
        stops.append(debugger.here)
    assert stops == ["removeFirst", "add: aPrice", "add: aPrice", "customer := aCustomer", "new"]


def test_the_past_cannot_be_changed(debugger):
    debugger.launch("Office open loop", record=True)
    debugger.walk("stepBack", "stepBack")
    scope = debugger.scope("Locals")["variablesReference"]
    for request, arguments, code in [
        ("setVariable", {"variablesReference": scope, "name": "total", "value": "0"}, "read_only"),
        (
            "setExpression",
            {"frameId": debugger.top["id"], "expression": "orders at: 1", "value": "0"},
            "read_only",
        ),
        ("restartFrame", {"frameId": debugger.top["id"]}, "in_the_past"),
        ("pharo/returnValue", {"frameId": debugger.top["id"], "expression": "0"}, "in_the_past"),
    ]:
        refused = refusal(lambda r=request, a=arguments: debugger.request(r, **a))
        assert (request, refused.code) == (request, code)
    assert debugger.values(debugger.evaluate("orders asArray", "watch")) == {"1": "1", "2": "3", "3": "6"}


def test_a_debugged_test_is_recorded_and_each_step_of_why_can_be_gone_to(debugger):
    assert debugger.launch(test="OfficeTest") == "exception"
    scope = debugger.scope("Receiver")["variablesReference"]
    found = debugger.request("pharo/why", threadId=debugger.thread, variablesReference=scope, name="customer")
    cause = found["steps"][-1]
    assert (found["value"], cause["kind"], cause["source"]["name"]) == ("nil", "made", "Office.class.st")
    assert debugger.go("pharo/goToMoment", moment=cause["moment"]) == "goto"
    assert (debugger.top["line"], text_at(debugger.top), debugger.value("anId")) == (
        cause["line"],
        "nil",
        "3",
    )
    customers = debugger.children(debugger.scope("Receiver"))["customers"]["variablesReference"]
    found = debugger.request("pharo/why", threadId=debugger.thread, variablesReference=customers, name="2")
    assert found["steps"][-1]["at"] == "'bob'"
    found = debugger.request(
        "pharo/history", threadId=debugger.thread, frameId=debugger.top["id"], name="orders"
    )
    assert [each["kind"] for each in found["steps"]] == ["changed", "assigned", "made"]
    calls = debugger.request("pharo/trace", threadId=debugger.thread, selector="take:")["calls"]
    assert [each["arguments"] for each in calls] == [["1"], ["3"], ["2"]]
    assert debugger.go("pharo/goToMoment") == "exception"


def test_without_a_record_step_back_says_how_to_get_one(debugger):
    debugger.launch("Office open loop")
    refused = refusal(lambda: debugger.go("stepBack"))
    assert refused.code == "not_recorded" and '"record": true' in str(refused)
    assert debugger.go("pharo/rerun", record=True) == "exception"
    assert debugger.walk("stepBack") == ["self halt"]
