"""A scripted chat API on the loopback interface."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from tests.tls import serve_tls

KEY = "sk-test-0123456789abcdef"


class Endpoint(HTTPServer):
    """Each reply is a body, a (status, body, headers), or a function that answers one of these."""

    def __init__(self, certificate=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self.server_port}/v1"
        self.replies, self.requests, self.keys = [], [], []
        if certificate:
            serve_tls(self, certificate)
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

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
        with contextlib.suppress(ConnectionError):  # One test kills the client.
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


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
