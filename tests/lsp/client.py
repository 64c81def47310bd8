"""A small LSP client that drives the real `st-lsp` process."""

import contextlib
import itertools
import json
import subprocess
import sys
import threading
from pathlib import Path

ST_LSP = str(Path(sys.executable).with_name("st-lsp"))
PATIENCE = 120  # seconds, before a wait counts as a hang

CAPABILITIES = {
    "window": {"workDoneProgress": True, "showDocument": {"support": True}},
    "workspace": {
        "workspaceFolders": True,
        "applyEdit": True,
        "codeLens": {"refreshSupport": True},
        "workspaceEdit": {"documentChanges": True, "resourceOperations": ["create", "rename", "delete"]},
    },
    "textDocument": {
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "completion": {"completionItem": {"snippetSupport": True}},
        "hover": {"contentFormat": ["markdown"]},
    },
}


class ResponseError(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]
        self.data = error.get("data")


class Client:
    def __init__(self, folders=(), encoding="utf-16", options=None, capabilities=CAPABILITIES, **popen):
        self.encoding = encoding
        self.process = subprocess.Popen([ST_LSP], stdin=subprocess.PIPE, stdout=subprocess.PIPE, **popen)
        self.received = []
        """Every notification and request from the server, in order."""
        self.diagnostics = {}
        """The latest `publishDiagnostics` parameters for each URI."""
        self.reply = lambda question: {"result": None}
        """What a `window/showMessageRequest` gets. It runs on a thread of its own."""
        self.decode = json.loads
        self.answered = []
        """The ids of the requests, in the order of their answers."""
        self._responses = {}
        self._held = None
        self._ids = itertools.count(1)
        self._changed = threading.Condition()
        self._writing = threading.Lock()
        self._has_ended = False
        threading.Thread(target=self._read, daemon=True).start()
        self.capabilities = self.request(
            "initialize",
            processId=None,
            rootUri=None,
            workspaceFolders=[folder_of(path) for path in folders],
            initializationOptions=options,
            capabilities={**capabilities, "general": {"positionEncodings": [encoding]}},
        )["capabilities"]
        self.notify("initialized")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.response(self._send_request("shutdown", None))
            self._send({"method": "exit"})
            self.process.stdin.close()
            assert self.process.wait(PATIENCE) == 0
        finally:
            self.process.kill()
            self.process.wait()

    def notify(self, method, /, **params):
        self._send({"method": method, "params": params})

    def begin(self, method, /, **params):
        """Send a request, and answer its id without waiting."""
        return self._send_request(method, params)

    @contextlib.contextmanager
    def together(self):
        """What is sent inside reaches the server at one moment."""
        self._held = held = []
        yield
        with self._writing:
            self._held = None
            self.process.stdin.write(b"".join(held))
            self.process.stdin.flush()

    def has_response(self, number):
        return number in self._responses

    def response(self, number):
        self.wait_until(lambda: self.has_response(number))
        response = self._responses.pop(number)
        if "error" in response:
            raise ResponseError(response["error"])
        return response["result"]

    def request(self, method, /, **params):
        return self.response(self.begin(method, **params))

    def command(self, name, *arguments):
        return self.request("workspace/executeCommand", command=name, arguments=arguments)

    def wait_until(self, condition):
        """Answer the condition's first true value. It is tried again after each message."""
        with self._changed:
            self._changed.wait_for(lambda: condition() or self._has_ended, PATIENCE)
            value = condition()
        assert value, f"st-lsp {'ended' if self._has_ended else 'is silent'}; last: {self.received[-3:]}"
        return value

    def sent(self, method):
        """The parameters of each such message from the server."""
        return [message.get("params") for message in self.received if message["method"] == method]

    def _send_request(self, method, params):
        number = next(self._ids)
        self._send({"id": number, "method": method, "params": params})
        return number

    def _send(self, message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        framed = b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
        with self._writing:
            if self._held is not None:
                self._held.append(framed)
                return
            self.process.stdin.write(framed)
            self.process.stdin.flush()

    def _read(self):
        with self.process.stdout as stream:
            while header := stream.readline():
                size = int(header.split(b":")[1])
                while stream.readline().strip():
                    pass
                self._accept(self.decode(stream.read(size)))
        with self._changed:
            self._has_ended = True
            self._changed.notify_all()

    def _accept(self, message):
        method = message.get("method")
        with self._changed:
            if method is None:
                self._responses[message["id"]] = message
                self.answered.append(message["id"])
            else:
                self.received.append(message)
            if method == "textDocument/publishDiagnostics":
                self.diagnostics[message["params"]["uri"]] = message["params"]
            self._changed.notify_all()
        if method and "id" in message:
            # From another thread: this one must go on reading, or both sides could wait on full pipes.
            threading.Thread(target=self._answer, args=[message], daemon=True).start()

    def _answer(self, request):
        results = {"workspace/applyEdit": {"applied": True}, "window/showDocument": {"success": True}}
        is_question = request["method"] == "window/showMessageRequest"
        answer = self.reply(request["params"]) if is_question else {"result": results.get(request["method"])}
        with contextlib.suppress(OSError, ValueError):  # the server has ended
            self._send({"id": request["id"], **answer})


def folder_of(path):
    return {"uri": Path(path).as_uri(), "name": Path(path).name}
