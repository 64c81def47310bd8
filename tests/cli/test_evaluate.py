"""`eval`, `vars` and `obj`."""

import json
import threading

from pharo_server.wire.messages.runs import Output
from tests.cli.terminal import pairs
from tests.systems import press_ctrl_c


def test_output_and_warnings_stand_apart_from_the_value(shop):
    result = shop.result("eval", "Transcript show: 'café'; cr. Warning signal: 'careful'. 7")
    assert (result["value"]["print"], result["output"]) == ("7", "café\n")
    assert "careful" in result["warnings"][0]


def test_long_answers_are_cut_and_lead_to_the_rest(shop):
    source = "Transcript show: (String new: 5000 withAll: $o). (String new: 3000 withAll: $a) , 'end'"
    result = shop.result("eval", source)
    assert result["value"]["cut"]
    assert len(json.dumps(result)) < 3000
    assert (shop.root / result["output_file"]).read_text() == "o" * 5000
    page = shop.result("obj", "text", result["value"]["ref"], "--offset", 2998, "--limit", 3)
    assert page == {"text": "aae", "total": 3003, "next_offset": 3001}
    assert shop.value(source, "--full").endswith("aend'")


def test_playground_variables_last_until_they_are_cleared(shop):
    ref = shop.result("eval", "basket := Cart new add: 3; yourself")["value"]["ref"]
    assert shop.value("prices first + basket size", "--in", ref) == "4"
    assert ("basket", "a Cart") in pairs(shop.result("vars", "list")["items"])
    assert shop.result("vars", "clear", "basket")["cleared"] == ["basket"]
    error = shop.error("eval", "1.\n  basket size")
    assert (error["code"], error["line"], error["column"]) == ("compile_error", 2, 3)


def test_the_image_follows_the_files_unless_told_not_to(shop):
    path = shop.root / "src/Demo/Order.class.st"
    original = path.read_text()
    source = "(Order for: (Cart new add: 1; yourself)) shipping"
    assert shop.value(source) == "5"
    path.write_text(original.replace("[ 5 ]", "[ 6 ]"))
    assert shop.value(source, "--no-sync") == "5"
    answer = shop.answer("eval", source)
    assert (answer["result"]["value"]["print"], answer["sync"]) == ("6", {"compiled": 1})
    path.write_text(original.replace("[ 5 ]", "[ 7 + ]"))
    answer = shop.answer("eval", source)
    assert answer["result"]["value"]["print"] == "6"
    assert answer["sync"]["problems"][0].startswith("src/Demo/Order.class.st:")
    path.write_text(original)


def test_a_timeout_is_a_session_unless_none_is_wanted(shop):
    error = shop.error("eval", "| n | n := 0. [ true ] whileTrue: [ n := n + 1 ]", "--timeout", 100, exit=5)
    assert shop.result("debug", "eval", error["session"], "n > 0")["value"]["print"] == "true"
    error = shop.error("eval", "1 / 0", "--no-session")
    assert (error["type"], error["session"]) == ("ZeroDivide", None)


def test_ctrl_c_leaves_a_session(shop):
    started = threading.Event()
    shop.result("start")
    with shop.workspace.instance.connect() as listener:
        listener.listen(Output, lambda _: started.set())
        process = shop.start("eval", "Transcript show: 'on'. [ true ] whileTrue")
        assert started.wait(60)
    press_ctrl_c(process)
    error = json.loads(process.communicate()[0])["error"]
    assert error["code"] == "interrupted"
    assert shop.result("debug", "terminate", error["session"])["terminated"] == [error["session"]]


def test_endless_recursion_is_reported_as_its_cycle_in_under_a_kilobyte(shop):
    shop.value("Coupon compile: 'ping ^ self pong + 1'. Coupon compile: 'pong ^ self ping + 1'")
    done = shop.run("eval", "Coupon new ping")
    error = json.loads(done.stdout)["error"]
    assert (error["code"], sorted(error["cycle"])) == ("recursion", ["Coupon>>#ping", "Coupon>>#pong"])
    assert len(done.stdout.encode()) < 1024
    shop.result("debug", "terminate", error["session"])
    assert len(shop.run("eval", "self error: (String new: 9000 withAll: $x)").stdout) < 1024


def test_slots_and_items(shop):
    shop.result("start")
    cart = shop.ref("Cart new add: 1; add: 2; redeem: (Coupon percent: 5); yourself")
    assert pairs(shop.result("obj", "show", cart)["slots"]) == [
        ("prices", "an OrderedCollection(1 2)"),
        ("coupon", "5% off"),
    ]
    assert shop.result("obj", "var", cart, "coupon")["value"]["class"] == "Coupon"
    assert "prices, coupon" in shop.error("obj", "var", cart, "nothing")["message"]
    assert shop.error("obj", "items", cart)["code"] == "not_a_collection"
    assert pairs(shop.result("obj", "items", shop.ref("{ #a -> 1 } asDictionary"))["items"]) == [("#a", "1")]
    shop.result("obj", "release", cart)
    assert shop.error("obj", "show", cart)["code"] == "stale_ref"


def test_compare_names_the_paths_that_differ(shop):
    shop.result("start")
    left = shop.ref("Cart new add: 1; redeem: (Coupon percent: 5); yourself")
    right = shop.ref("Cart new add: 1; add: 2; redeem: (Coupon percent: 6); yourself")
    result = shop.result("obj", "compare", left, right)
    assert (result["identical"], result["equal"]) == (False, False)
    assert [
        (d["path"], d["left"] and d["left"]["print"], d["right"]["print"]) for d in result["differences"]
    ] == [
        (["prices", "2"], None, "2"),
        (["coupon", "percent"], "5", "6"),
    ]


def test_graph_marks_cycles_and_shared_nodes(shop):
    ref = shop.ref(
        "| a shared | shared := 1 -> 2. a := Array new: 3. a at: 1 put: shared; at: 2 put: shared -> a. a"
    )
    result = shop.result("obj", "graph", ref)
    assert [(each["class"], each.get("shared", False)) for each in result["nodes"]] == [
        ("Array", False),
        ("Association", True),
        ("Association", False),
    ]
    assert result["nodes"][2]["edges"] == [
        {"name": "key", "to": 1},
        {"name": "value", "to": 0, "cycle": True},
    ]
    assert "value: -> #0 (cycle)" in shop.text("obj", "graph", ref)
    assert shop.result("obj", "graph", ref, "--limit", 2)["cut"]


def test_referrers_are_the_users_objects(shop):
    shop.result("start")
    shop.ref("holder := Cart new redeem: (voucher := Coupon percent: 1); yourself")
    found = shop.result("obj", "referrers", shop.ref("voucher"))["items"]
    assert sorted(each["via"] for each in found) == [["coupon"], ["playground variable voucher"]]


def test_what_only_pharo_has_is_unsupported_elsewhere(shop):
    done = json.loads(shop.run("eval", "FFILibrary name").stdout)
    error = done.get("error", {})
    is_refused = error.get("code") == "unsupported" and "stlive init" in error["message"]
    assert is_refused == (shop.workspace.runtime == "embedded")
