"""`stlive agent`, against a scripted endpoint on the loopback interface."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

KEY = "sk-test-0123456789abcdef"


class Endpoint(HTTPServer):
    """Each reply is a body, a (status, body, headers), or a function that answers one of these."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies, self.requests, self.keys = [], [], []

    def results(self):
        return [
            json.loads(each["content"]) for each in self.requests[-1]["messages"] if each["role"] == "tool"
        ]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        assert (self.path, self.headers.get_content_type()) == ("/v1/chat/completions", "application/json")
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.keys.append(self.headers["Authorization"])
        reply = self.server.replies.pop(0)
        reply = reply() if callable(reply) else reply
        status, body, headers = reply if isinstance(reply, tuple) else (200, reply, {})
        data = (body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)).encode()
        self.send_response(status)
        for name, value in (
            {"Content-Type": "application/json", "Content-Length": len(data)} | headers
        ).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def endpoint():
    with Endpoint() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def says(content, reason="stop", **more):
    message = {"role": "assistant", "content": content, **more}
    return {"choices": [{"message": message, "finish_reason": reason}], "usage": {"total_tokens": 10}}


def call(arguments, name="send"):
    return {
        "id": f"id{hash(str(arguments))}",
        "type": "function",
        "function": {"name": name, "arguments": arguments},
    }


def sends(*sources, **more):
    return says(None, "tool_calls", tool_calls=[call(json.dumps({"code": each})) for each in sources], **more)


def ask(terminal, endpoint, replies, *words, exit=0, env=None):
    endpoint.replies += replies
    env = {"STLIVE_AGENT_KEY": KEY} | (env or {})
    answer = terminal.answer(
        "agent", "--url", endpoint.url, "--model", "scripted", *words, exit=exit, env=env
    )
    assert endpoint.replies == []
    return answer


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


def test_the_key_goes_only_to_its_endpoint_and_into_no_file(shop, endpoint):
    refusals = []

    def meanwhile():
        refusals.append(shop.error("image", "save")["code"])
        return says("done")

    ask(shop, endpoint, [meanwhile], "task", "--log", ".stlive/calls.jsonl")
    ask(shop, endpoint, [says("done")], "task", env={"STLIVE_AGENT_KEY": "", "OPENROUTER_API_KEY": "other"})
    assert (endpoint.keys, refusals) == ([f"Bearer {KEY}", None], ["busy"])
    shop.result("image", "restart", "--force")
    assert shop.value("StliveAgent last answer") == "'done'"
    files = [each for each in (shop.root / ".stlive").rglob("*") if each.is_file()]
    assert [each for each in files if KEY.encode() in each.read_bytes()] == []
