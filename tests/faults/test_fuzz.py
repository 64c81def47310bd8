"""Seeded fuzzing of the image's lines and of DAP. STLIVE_FUZZ_ROUNDS runs it for longer."""

import io
import json
import os
import random

import pytest

from st_dap.framing import FramingError, frame, read_message
from st_dap.routing import ROUTES
from tests.dap.client import Refused
from tests.dap.debugger import Debugger
from tests.faults.rig import connection_to, request_line

ROUNDS = int(os.environ.get("STLIVE_FUZZ_ROUNDS", "3000"))

PIECES = [
    *(bytes([each]) for each in b"[]{}\":,\\ \r\t\0\xff\xc3-.eE@#'0"),
    *(b"null", b"true", b"1e999", b"\\ud800", b"\\u0000", b"Object", b"nil", b"9" * 40, "😀".encode()),
]
VALUES = [None, True, -1, 0, 1, 2**70, 1.5, "", "x", "obj-1", "Note", "é", [], [None], [[]], {}, {"x": 1}]
REQUESTS = [
    {"op": "info"},
    {"op": "sessions", "ended": True},
    {"op": "session", "session": "dbg-0000-1"},
    {"op": "interrupt", "request": 1},
    {"op": "subscribe", "events": []},
    {"op": "check", "operation": {"kind": "evaluate", "source": "3 + 4"}},
    {"op": "changes.list", "offset": 0, "limit": 2},
    {"op": "sync.read", "keys": ["Note>>#one"]},
]
AWKWARD = {
    "nesting": b"[" * 1_000_000,
    "nesting in a request": b'{"id":1,"request":{"op":"info","x":' + b"[" * 50_000 + b"]" * 50_000 + b"}}",
    "a huge exponent": b'{"id":1e999999999,"request":{"op":"info"}}',
    "a reference": b'{"id":1,"request":@1}',
    "events that are no list": b'{"id":1,"request":{"op":"subscribe","events":3}}',
    "no text": b"\xff\xfe\0",
    "nothing": b"",
}


def mutated(chance, data, pieces):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data) + 1)
        data[start : start + chance.randint(0, 4)] = chance.choice(pieces)
    return bytes(data)


def with_a_wrong_value(chance, fields):
    key = chance.choice(list(fields))
    is_deeper = isinstance(fields[key], dict) and fields[key] and chance.random() < 0.8
    return fields | {key: with_a_wrong_value(chance, fields[key]) if is_deeper else chance.choice(VALUES)}


def check_each_is_answered(image, lines):
    with connection_to(image) as connection, connection.makefile("rb") as answers:
        for line in lines:
            connection.sendall(line + b"\n")
            assert "id" in json.loads(answers.readline()), line
        connection.sendall(request_line(7, "3 + 4"))
        assert json.loads(answers.readline())["result"]["session"]["value"]["print"] == "7"


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_lines(image, name):
    check_each_is_answered(image, [AWKWARD[name]])


def test_every_line_gets_one_answer(image):
    chance = random.Random(9)

    def line():
        message = {"id": 1, "request": chance.choice(REQUESTS)}
        if chance.random() < 0.5:
            return json.dumps(with_a_wrong_value(chance, message)).encode()
        return mutated(chance, json.dumps(message).encode(), PIECES)

    check_each_is_answered(image, [line() for _ in range(ROUNDS // 10)])


def test_dap_framing_gives_messages_or_a_framing_error():
    chance = random.Random(9)
    pieces = [*PIECES, b"\n", b"\r\n", b"Content-Length: ", b"Content-Type: x\r\n", b"x" * 2000, b"\xb2"]
    bodies = [b"{}", b"", b'{"a":"\r\n\r\n"}']
    whole = b"".join(map(frame, bodies))

    def messages(data):
        stream = io.BytesIO(data)
        return list(iter(lambda: read_message(stream), None))

    assert messages(whole) == bodies
    refused = 0
    for _ in range(ROUNDS):
        data = mutated(chance, whole, pieces)
        try:
            assert all(each in data for each in messages(data))
        except FramingError:
            refused += 1
    assert 0 < refused < ROUNDS
    for end in range(len(whole)):
        try:
            found = messages(whole[:end])
        except FramingError:
            continue
        assert found == bodies[: len(found)]


def test_the_adapter_refuses_wrong_arguments_without_a_fault_of_its_own(image):
    import st_dap.dispatcher  # noqa: F401 (it registers the routes)

    chance = random.Random(9)
    debugger = Debugger(image)
    debugger.launch("| list | list := { 1. 2 }. self halt. list")
    frame_id = debugger.top["id"]
    source = {"path": str(image.root / "src/Notes/Note.class.st")}
    sound = {
        "threadId": debugger.thread,
        "frameId": frame_id,
        "variablesReference": debugger.request("scopes", frameId=frame_id)["scopes"][0]["variablesReference"],
        "start": 0,
        "count": 1,
        "startFrame": 0,
        "levels": 1,
        "line": 1,
        "column": 1,
        "sourceReference": 1,
        "expression": "3",
        "text": "li",
        "name": "list",
        "value": "3",
        "filters": [],
        "context": "watch",
        "source": source,
        "breakpoints": [{"line": 10, "name": "one", "dataId": "x"}],
    }
    moving = (
        "launch",
        "attach",
        "initialize",
        "restart",
        "terminate",
        "disconnect",
        "continue",
        "next",
        "step",
    )
    commands = sorted(each for each in ROUTES if not each.startswith((*moving, "pharo/", "configuration")))
    faults = []
    for _ in range(ROUNDS // 10):
        command = chance.choice(commands)
        wanted = ROUTES[command].arguments.__struct_encode_fields__
        arguments = with_a_wrong_value(chance, {key: sound.get(key) for key in wanted} or {"x": 1})
        try:
            debugger.dap.answer(debugger.dap.send(command, arguments, valid=False))
        except Refused as refusal:
            if refusal.code == "internal_error":
                faults.append((command, arguments, str(refusal)))
    debugger.dap.write(b"[" * 100_000)
    assert debugger.request("threads")["threads"]
    debugger.dap.close()
    assert faults == []
