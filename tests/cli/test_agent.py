"""`stlive agent`, against a scripted endpoint on the loopback interface."""

import json

import pytest

from tests.cli.endpoint import KEY, ask, call, says, sends


def test_sends_share_variables_and_failures_come_back_as_results(shop, endpoint):
    reasoning = [{"type": "reasoning.text", "text": "hm"}]
    replies = [
        sends(
            "c := Cart new add: 10; yourself", "Transcript show: 'é😀'. c size", reasoning_details=reasoning
        ),
        sends("c total", "1 +", "(1 to: 9999) collect: [ :i | { { { i } } } ]"),
        says("Çà va 😀"),
    ]
    result = ask(shop, endpoint, replies, "Why é?")["result"]
    assert [result[key] for key in ("status", "answer", "steps", "tokens")] == ["answered", "Çà va 😀", 3, 30]
    last = endpoint.requests[-1]
    assert (last["model"], [each["function"]["name"] for each in last["tools"]]) == ("scripted", ["send"])
    _, task, reply, first, *_ = last["messages"]
    assert (task["content"], reply["reasoning_details"]) == ("Why é?", reasoning)
    assert first["tool_call_id"] == reply["tool_calls"][0]["id"]
    cart, size, failure, syntax, large = endpoint.results()
    assert cart["parts"] == [["prices", "an OrderedCollection(10)", [["1", "10"]]], ["coupon", "nil"]]
    assert size == {"class": "SmallInteger", "print": "1", "output": "é😀"}
    assert (failure["exception"], failure["in"]) == ("MessageNotUnderstood", "[] in Cart>>#total")
    assert "does not compile" in syntax["error"]
    assert (large["size"], len(json.dumps(large)) < 3000) == (9999, True)
    assert shop.value("self messages size", "--in", result["agent"]) == "10"


def test_malformed_calls_are_answered_and_sent_back_well_formed(shop, endpoint):
    calls = [
        call("{oops"),
        call("{}", "shell"),
        call('{"code": 7}'),
        {"function": {"name": "send", "arguments": {"code": "6 * 7"}}},
        None,
    ]
    ask(shop, endpoint, [says(None, "tool_calls", tool_calls=calls), says("done")], "task")
    results = endpoint.results()
    assert ["error" in each for each in results] == [True, True, True, False, True]
    assert ("no tool shell" in results[1]["error"], results[3]["print"]) == (True, "42")
    _, _, reply, *answers = endpoint.requests[-1]["messages"]
    assert [each["id"] for each in reply["tool_calls"]] == [each["tool_call_id"] for each in answers]
    assert all(isinstance(json.loads(each["function"]["arguments"]), dict) for each in reply["tool_calls"])


def test_trouble_that_may_pass_is_retried(shop, endpoint):
    now = {"Retry-After": "0"}
    replies = [
        (200, says(""), {}),
        (429, {"error": {"code": 429, "message": "Slow down"}}, now),
        (200, {"error": {"code": 502, "message": "Provider down"}}, now),
        (503, "<html>Busy</html>", now | {"Content-Type": "text/html"}),
        says("at last"),
    ]
    result = ask(shop, endpoint, replies, "task")["result"]
    assert (result["answer"], result["steps"]) == ("at last", 1)
    assert all(each == endpoint.requests[0] for each in endpoint.requests)


@pytest.mark.parametrize(
    ("replies", "said"),
    [
        (
            [(401, {"error": {"code": 401, "message": f"Bad key {KEY}"}}, {})],
            "401: Bad key <key>. Check the key.",
        ),
        ([(429, {"error": {"code": "insufficient_quota", "message": "Spent"}}, {})], "Add credit"),
        ([(429, {"error": {"message": "Tomorrow"}}, {"Retry-After": "86400"})], "wait 86400 seconds"),
        ([(502, "", {"Retry-After": "0"})] * 6, "Gave up after 6 attempts"),
    ],
)
def test_trouble_that_will_not_pass_ends_it(shop, endpoint, replies, said):
    error = ask(shop, endpoint, list(replies), "task", exit=1)["error"]
    assert (error["code"], said in error["message"]) == ("agent_failed", True), error


def test_the_step_limit_and_going_on(shop, endpoint):
    assert (
        ask(shop, endpoint, [sends("1")] * 2, "task", "--steps", 2, exit=1)["error"]["code"] == "step_limit"
    )
    ask(shop, endpoint, [says("done")], "--continue", "go on")
    roles = [each["role"] for each in endpoint.requests[-1]["messages"]]
    assert roles == ["system", "user", "assistant", "tool", "assistant", "tool", "user"]


def test_it_starts_from_a_playground_and_changes_while_it_runs(shop, endpoint):
    def meanwhile():
        assert shop.workspace.value("helper tell: 'also this'; stepLimit: 2; status") == "#running"
        return sends("1")

    endpoint.replies += [meanwhile, sends("2")]
    source = f"helper := StliveAgent new. helper endpoint url: '{endpoint.url}'. (helper ask: 'task') status"
    assert shop.value(source) == "#step_limit"
    assert endpoint.requests[1]["messages"][-1] == {"role": "user", "content": "also this"}
