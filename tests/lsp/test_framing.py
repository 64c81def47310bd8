"""Unusual and oversized messages on the server's standard input."""

import json
import subprocess

import pytest

from tests.lsp.client import PATIENCE, ST_LSP

LENGTH = b"Content-Length: %d\r\n"
TYPE = b"Content-Type: application/vscode-jsonrpc; charset=utf-8\r\n"


def framed(body, headers=LENGTH):
    return headers % len(body) + b"\r\n" + body


def initialize(**params):
    params = {"processId": None, "capabilities": {}, **params}
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": params}).encode()


@pytest.mark.parametrize(
    "stream",
    [
        framed(initialize(), LENGTH + TYPE),
        framed(initialize(), TYPE + LENGTH),
        framed(initialize(), LENGTH + b"Other: 1\r\n"),
        framed(b"{\xff]") + framed(initialize()),
        framed(initialize(rootUri="file:///no/such%00folder")),
        framed(initialize(rootUri="untitled:x", workspaceFolders=None)),
    ],
    ids=["type last", "type first", "other header", "junk first", "no such root", "root without a path"],
)
def test_an_unusual_start_is_answered(stream):
    ended = subprocess.run([ST_LSP], input=stream, capture_output=True, timeout=PATIENCE)
    assert b'"capabilities"' in ended.stdout


def test_a_message_over_the_limit_is_refused_without_waiting_for_it():
    with subprocess.Popen([ST_LSP], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        server.stdin.write(b"Content-Length: 70000000\r\n\r\n")
        server.stdin.flush()
        assert server.wait(PATIENCE) == 1
        assert b"over the limit of 64 MiB" in server.stderr.read()
