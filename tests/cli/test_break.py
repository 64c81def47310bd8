"""`break`: each kind of breakpoint in the shell and MCP."""

import json

import pytest

from tests.cli.terminal import pairs
from tests.cli.test_mcp import converse

HANDLED = "#(1 2) collect: [ :each | [ each / 0 ] on: ZeroDivide do: [ :error | 42 ] ]"
QUIRKS = """Class { #name : 'QuirksTest', #superclass : 'TestCase', #package : 'Demo-Tests' }

QuirksTest >> testHandles [
	self should: [ 1 / 0 ] raise: ZeroDivide
]

QuirksTest >> testHalts [
	self halt
]

QuirksTest >> testWarns [
	Warning signal: 'Mind the gap'
]
"""
CAREFUL = """Class { #name : 'Careful', #superclass : 'Object', #package : 'Demo' }

Careful class >> initialize [
	[ 1 / 0 ] on: ZeroDivide do: [ nil ]
]
"""


@pytest.fixture
def shell(shop):
    shop.result("start")
    yield shop
    shop.result("break", "clear", "--all")


def test_on_an_exception(shell):
    point = shell.result("break", "set", "--exception", "ArithmeticError", "--condition", "self dividend = 2")
    stopped = shell.result("eval", HANDLED)
    assert (stopped["reason"], stopped["breakpoints"]) == ("signal", [point["id"]])
    assert (stopped["message"].startswith("ZeroDivide"), stopped["frame"]["at"]) == (True, "/ 0")
    assert shell.result("debug", "resume", "last")["value"]["print"] == "#(42 42)"
    assert "ArithmeticError signalled  if self dividend = 2, hit 1 time" in shell.text("break", "list")
    shell.result("break", "clear", point["id"])
    assert shell.value(HANDLED) == "#(42 42)"


def test_on_a_slot(shell):
    cart = shell.ref("watched := Cart new")
    assert shell.result("break", "set", cart, "--slot", "coupon")["label"].startswith("coupon of a Cart")
    stopped = shell.result("eval", "Cart new redeem: 1. watched redeem: 2")
    assert stopped["frame"]["label"] == "Cart>>#redeem:"
    assert pairs(shell.result("debug", "locals", "last")["locals"]) == [("aCoupon", "2")]


def test_on_a_slot_that_no_assignment_changes(shell):
    cart = shell.ref("watched := Cart new")
    point = shell.result("break", "set", cart, "--slot", "coupon", "--condition", "coupon > 1")
    others = "Cart new instVarNamed: #coupon put: 5. watched instVarNamed: #prices put: 5"
    writes = "watched instVarNamed: #coupon put: 1; instVarNamed: #coupon put: 2; redeem: 3"
    stopped = shell.result("eval", f"{others}. {writes}. 7")
    assert shell.value("watched instVarNamed: #coupon") == "2"
    assert shell.result("debug", "resume", stopped["session"])["frame"]["label"] == "Cart>>#redeem:"
    assert shell.result("debug", "resume", stopped["session"])["value"]["print"] == "7"
    assert "message" not in point


def test_on_any_change_to_an_object(shell):
    prices = shell.ref("watched := Cart new. watched instVarNamed: 'prices'")
    point = shell.result("break", "set", prices, "--condition", "self size = 2")
    assert point["label"] == "any change to an OrderedCollection()"
    stopped = shell.result("eval", "watched add: 5; add: 6; add: 7; size")
    assert (stopped["breakpoints"], stopped["frame"]["at"]) == ([point["id"]], "add: aPrice")
    assert shell.result("debug", "resume", "last")["value"]["print"] == "3"


def test_a_log_point_with_a_hit_count(shell):
    shell.result("break", "set", "Cart>>add:", "--log-message", "{aPrice} after {self size}", "--hit", "% 2")
    assert (
        shell.result("eval", "Cart new add: 5; add: 6; add: 7; add: 8")["output"] == "6 after 1\n8 after 3\n"
    )
    [listed] = shell.result("break", "list")["breakpoints"]
    assert (listed["log_message"], listed["hit"], listed["hits"]) == ("{aPrice} after {self size}", "% 2", 4)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "Give one of"),
        (["Cart>>add:", "--exception", "Error"], "Give one of"),
        (["Cart>>add:", "--slot", "prices"], "needs an object"),
        (["--exception", "Cart"], "No exception class is named Cart"),
        (["Cart>>add:", "--hit", "often"], "Give the hit count"),
        (["Cart>>add:", "--log-message", "{1 +}"], "log message has a syntax error"),
        (["obj-0000-1", "--slot", "prices"], "not a reference"),
    ],
)
def test_refusals(shop, words, cause):
    answer = json.loads(shop.run("break", "set", *words).stdout)
    assert cause in answer["error"]["message"]


def test_filters_are_listed_and_change_no_plain_run(shell):
    def outcome():
        answer = json.loads(shell.run("test", "run", "QuirksTest").stdout)["result"]
        return {key: answer.get(key) for key in ("verdict", "ran", "passed", "mismatches")}

    shell.workspace.write("src/Demo-Tests/QuirksTest.class.st", QUIRKS)
    plain = outcome()
    filters = {"filters": ["unhandled", "assertion", "warning", "signalled"]}
    shell.answer("dap", "setExceptionBreakpoints", json.dumps(filters))
    shell.result("break", "set", "QuirksTest>>testHandles", "--condition", "Smalltalk at: #Asked put: true")
    listed = shell.result("break", "list")
    assert [each["label"] for each in listed["breakpoints"]] == [
        "Error signalled",
        "QuirksTest>>#testHandles",
    ]
    assert listed["filters"] == {"halt": False, "warning": True}
    shell.workspace.write("src/Demo/Careful.class.st", CAREFUL)
    assert (outcome(), plain["ran"], shell.value("Smalltalk includesKey: #Asked")) == (plain, 3, "false")
    shell.result("break", "clear", "--all")
    assert shell.result("break", "list") == {"breakpoints": []}


def test_through_mcp(shell):
    async def script(call, tools):
        table = (await call("evaluate", source="table := Dictionary new"))["value"]["ref"]
        await call("debug", action="break_set", where=table, log_message="now {self size}", hit="> 1")
        await call("debug", action="break_set", exception="KeyNotFound")
        stopped = await call("evaluate", source="table at: 1 put: 1; at: 2 put: 2; at: 3")
        assert (stopped["reason"], stopped["output"]) == ("signal", "now 2\n")
        assert len((await call("debug", action="break_list"))["breakpoints"]) == 2
        assert len((await call("debug", action="break_clear", all=True))["cleared"]) == 2

    converse(shell, script)
