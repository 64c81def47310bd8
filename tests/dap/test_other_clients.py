"""The live loop, through two clients that others wrote."""

import json
import subprocess
import sys
from collections import deque
from pathlib import Path

import dap
import pytest

from tests.support import executable

NODE = Path(__file__).with_name("node")


@pytest.mark.skipif(not (NODE / "node_modules").exists(), reason="needs Node.js: run `make node-client`")
def test_vscodes_test_client(workspace):
    workspace.copy_example()
    command = ["node", NODE / "loop.js", sys.executable, executable("st-dap"), workspace.root]
    done = subprocess.run(command, env=workspace.env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {"printed": "10\n", "locals": {"each": "10", "sum": "0"}}


def test_dap_python(workspace):
    workspace.copy_example()
    cart = workspace.root / "src/Demo/Cart.class.st"
    client, received = dap.Client("pharo"), deque()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([executable("st-dap")], env=workspace.env, **pipes) as adapter:

        def until(kind):
            adapter.stdin.write(client.send())
            while True:
                while not received:
                    data = adapter.stdout.read(65536)
                    assert data
                    received.extend(client.receive(data))
                if type(message := received.popleft()).__name__ == kind:
                    return message

        until("InitializedEvent")
        client.send_request("launch", {"cwd": str(workspace.root), "expression": "Cart new add: 10; total"})
        client.configuration_done()
        thread = until("StoppedEvent").threadId
        client.stack_trace(thread)
        top = until("StackTraceResponse").stackFrames[0]
        assert (top.source.path, "priceOf:" in cart.read_text().split("\n")[top.line - 1]) == (
            str(cart),
            True,
        )
        client.scopes(top.id)
        client.variables(until("ScopesResponse").scopes[0].variablesReference)
        assert {each.name: each.value for each in until("VariablesResponse").variables} == {
            "each": "10",
            "sum": "0",
        }

        cart.write_text(cart.read_text().replace("self priceOf:", "self netPriceOf:"))
        client.restart()
        while (output := until("OutputEvent")).category != "stdout":
            pass
        assert (output.output, until("ExitedEvent").exitCode) == ("10\n", 0)
