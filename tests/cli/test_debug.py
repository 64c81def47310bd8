"""`debug`, `break` and `dap`."""

import json

from tests.cli.terminal import pairs

SHIPPING = "(Order for: Cart new) amountDue"


def test_looking_at_a_session(shop):
    session = shop.crash()
    assert shop.result("debug", "list")["sessions"][0]["id"] == session
    assert sorted(pairs(shop.result("debug", "locals", "last")["locals"])) == [("each", "10"), ("sum", "0")]
    assert ("coupon", "nil") in pairs(shop.result("debug", "receiver", session, "--frame", 3)["slots"])
    own = shop.result("debug", "frames", session, "--own", "--limit", 2)
    assert ([each["index"] for each in own["frames"]], own["next_offset"]) == ([1, 3], 4)
    view = shop.result("debug", "frame", session, 3)
    lines = (shop.root / view["frame"]["path"]).read_text().splitlines()
    assert view["source"].splitlines()[1:] == lines[view["first_line"] : view["first_line"] + 5]
    assert ">   58      prices do:" in shop.text("debug", "inspect", session)
    assert shop.error("debug", "locals", session, "--frame", 99)["code"] == "not_found"
    assert shop.error("debug", "frames", "dbg-0000-1")["code"] == "stale_ref"


def test_a_made_up_value_verifies_nothing(shop):
    resumed = shop.result("debug", "resume", shop.crash(), "--value", "each * 2")
    assert (resumed["mode"], resumed["value"]["print"], resumed["fix_verified"]) == ("resume", "20", False)
    session = shop.crash()
    returned = shop.result("debug", "return", session, "--frame", 3, "42")
    assert (returned["mode"], returned["value"]["print"], returned["fresh_execution"]) == (
        "return",
        "42",
        False,
    )
    again = shop.error("debug", "rerun", session)
    assert (again["fresh_execution"], again["fix_verified"]) == (True, False)


def test_restart_runs_a_frame_on_the_file_as_it_is_now(shop):
    session = shop.crash()
    path = shop.root / "src/Demo/Cart.class.st"
    original = path.read_text()
    path.write_text(original.replace("self priceOf:", "self netPriceOf:"))
    result = shop.result("debug", "restart", session)
    path.write_text(original)
    assert (result["mode"], result["value"]["print"]) == ("restart", "10")
    assert (result["fresh_execution"], result["fix_verified"]) == (False, False)


def test_breakpoints_and_steps(shop):
    point = shop.result("break", "set", "Order>>amountDue")
    stopped = shop.result("eval", SHIPPING)
    assert (stopped["state"], stopped["reason"], stopped["frame"]["line"]) == (
        "suspended",
        "breakpoint",
        point["line"],
    )
    inside = shop.result("debug", "step", stopped["session"], "in")["frame"]
    assert (inside["label"], inside["at"]) == ("Cart>>#total", "sum := 0")
    assert shop.result("debug", "step", "last")["frame"]["line"] == inside["line"] + 1
    assert shop.result("debug", "resume", "last")["value"]["print"] == "0"
    shop.result("break", "clear", point["id"])

    shop.result("break", "set", "src/Demo/Cart.class.st:19", "--condition", "aPrice > 1")
    shop.result("eval", "Cart new add: 1; add: 2")
    assert pairs(shop.result("debug", "locals", "last")["locals"]) == [("aPrice", "2")]
    assert "no method" in shop.error("break", "set", "Cart>>nothing")["message"]
    assert [each["label"] for each in shop.result("break", "list")["breakpoints"]] == ["Cart>>#add:"]
    assert (
        shop.result("test", "run", "CartTest>>testTotalAddsPrices", exit=1)["groups"][0]["type"]
        == "MessageNotUnderstood"
    )
    shop.result("break", "clear", "--all")
    assert shop.value("(Cart new add: 2; yourself) size") == "1"


def test_dap_ids_last_from_call_to_call(shop):
    def dap(request, **arguments):
        return shop.answer("dap", request, json.dumps(arguments))

    session = shop.crash()
    [thread] = [each["id"] for each in dap("threads")["body"]["threads"] if session in each["name"]]
    frame = dap("stackTrace", threadId=thread)["body"]["stackFrames"][0]
    scope = dap("scopes", frameId=frame["id"])["body"]["scopes"][0]
    variables = dap("variables", variablesReference=scope["variablesReference"])["body"]["variables"]
    assert {each["name"]: each["value"] for each in variables} == {"each": "10", "sum": "0"}
    assert "stopped" in [each["event"] for each in dap("restartFrame", frameId=frame["id"])["events"]]
    assert shop.answer("dap", "stackTrace", '{"threadId": 9999}', exit=1)["success"] is False


def test_terminating_every_session(shop):
    session = shop.crash()
    assert session in shop.result("debug", "terminate", "--all")["terminated"]
    assert shop.result("debug", "list")["sessions"] == []
    assert "Rerun it" in shop.error("debug", "resume", session)["message"]
