"""A DAP client that checks every message, both ways, against the official schema."""

import contextlib
import json
import queue
import socket
import subprocess
import threading
from functools import cache
from importlib.metadata import distribution

from jsonschema import Draft4Validator

from tests.support import executable

WAIT = 90
_SCHEMA_PATH = "debugpy/_vendored/pydevd/_pydevd_bundle/_debug_adapter/debugProtocol.json"
SCHEMA = json.loads(distribution("debugpy").locate_file(_SCHEMA_PATH).read_text())
# The schema lets any key pass, so a misspelt optional one is caught here: these alone are ours.
_OUR_KEYS = {"mode", "threadId", "allThreadsContinued", "type", "seq", "request_seq", "command", "success"}


def _link(node):
    """Put each definition in place of its references: looking them up is most of the time taken."""
    for key, each in list(node.items() if isinstance(node, dict) else enumerate(node)):
        if isinstance(each, dict) and "$ref" in each:
            node[key] = SCHEMA["definitions"][each["$ref"].rpartition("/")[2]]
        elif isinstance(each, dict | list):
            _link(each)


_link(SCHEMA["definitions"])


@cache
def _validator(name):
    return Draft4Validator(SCHEMA["definitions"][name])


def _definition(message):
    kind = message["type"].capitalize()
    name = message.get("command") or message["event"]
    if message.get("success") is False:
        return "ErrorResponse"
    specific = name[0].upper() + name[1:] + kind
    return specific if specific in SCHEMA["definitions"] else kind


def _parts(schema):
    return [schema] + [part for each in schema.get("allOf", []) for part in _parts(each)]


def _check_keys(value, schema):
    parts = _parts(schema)
    if isinstance(value, list):
        for each in value:
            _check_keys(each, parts[0].get("items", {}))
    known = {key: each for part in parts for key, each in part.get("properties", {}).items()}
    if isinstance(value, dict) and known:
        assert set(value) <= set(known) | _OUR_KEYS, f"unknown keys in {value}"
        for key in value.keys() & known.keys():
            _check_keys(value[key], known[key])


def validate(message):
    name = _definition(message)
    _validator(name).validate(message)
    if message["type"] != "request":
        assert "body" in message
        _check_keys(message, SCHEMA["definitions"][name])


class Refused(Exception):
    def __init__(self, response):
        super().__init__(response["message"])
        self.code = response["body"]["error"]["variables"]["code"]


class DapClient:
    def __init__(self, reader, writer, process=None, check=validate):
        self.process = process
        self._check = check
        self.events = []
        self._writer = writer
        self._inbox = queue.Queue()
        self._responses = {}
        self._unread = []
        self._seq = 0
        self._connection = None
        self._reading = threading.Thread(target=self._read, args=(reader,), daemon=True)
        self._reading.start()

    @classmethod
    def spawn(cls, env):
        process = subprocess.Popen(
            [executable("st-dap")], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env
        )
        return cls(process.stdout, process.stdin, process)

    @classmethod
    def connect(cls, port):
        with socket.create_connection(("127.0.0.1", port)) as connection:  # Its files keep it open.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            client = cls(connection.makefile("rb"), connection.makefile("wb"))
            client._connection = connection.dup()
        return client

    def close(self):
        """Returns once the adapter has ended its run."""
        self._writer.close()
        if self._connection:
            with self._connection as connection, contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_WR)
            self._reading.join(WAIT)
        if self.process:
            assert self.process.wait(WAIT) == 0

    def write(self, body):
        self._writer.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self._writer.flush()

    def send(self, command, arguments=None, valid=True):
        self._seq += 1
        message = {"seq": self._seq, "type": "request", "command": command, "arguments": arguments or {}}
        if valid:
            self._check(message)
        self.write(json.dumps(message).encode())
        return self._seq

    def answer(self, seq):
        while seq not in self._responses:
            self._receive()
        response = self._responses.pop(seq)
        if not response["success"]:
            raise Refused(response)
        return response.get("body")

    def has_answer(self, seq):
        """Among the messages that have been read so far."""
        return seq in self._responses

    def request(self, command, **arguments):
        return self.answer(self.send(command, arguments))

    def wait(self, *names, where=lambda body: True):
        """The body of the first such event that no earlier call has answered, with its name as `event`."""
        while True:
            for event in self._unread:
                if event["event"] in names and where(event.get("body", {})):
                    self._unread.remove(event)
                    return event.get("body", {}) | {"event": event["event"]}
            self._receive()

    def output(self, category):
        bodies = [event["body"] for event in self.events if event["event"] == "output"]
        return "".join(body["output"] for body in bodies if body["category"] == category)

    def _receive(self):
        try:
            message = self._inbox.get(timeout=WAIT)
        except queue.Empty:
            message = None
        assert message is not None, f"nothing more came; the last events were {self.events[-8:]}"
        self._check(message)
        if message["type"] == "response":
            self._responses[message["request_seq"]] = message
        else:
            self.events.append(message)
            self._unread.append(message)

    def _read(self, reader):
        with reader:
            while header := reader.readline():
                reader.readline()
                self._inbox.put(json.loads(reader.read(int(header.split(b":")[1]))))
        self._inbox.put(None)
