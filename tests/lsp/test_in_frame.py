"""Do it and debug it, beside a debugger that has stopped."""

import pytest

from tests.dap.debugger import Debugger
from tests.lsp.client import Client, ResponseError
from tests.lsp.live import Live

SHOP = """
    Class { #name : 'Till', #superclass : 'Object', #package : 'Shop', #instVars : [ 'cash' ] }
    Till >> total [
        | sum |
        cash := 5.
        sum := 42.
        self halt.
        ^ sum + self size
    ]
    Till >> size [ ^ 0 ]
"""


@pytest.fixture(scope="module")
def live(shared_workspace):
    with Client(env=shared_workspace.env) as client:
        yield Live(client, shared_workspace).load(SHOP)


@pytest.fixture
def debuggers(shared_workspace):
    made = []
    yield lambda: made.append(Debugger(shared_workspace)) or made[-1]
    for each in made:
        each.dap.close()


@pytest.fixture
def stopped(live, debuggers):
    debugger = debuggers()
    assert debugger.launch("| outer | outer := 7. Till new total") == "exception"
    return debugger


def frame(debugger, index=0, **others):
    return {"id": debugger.frames()[index]["id"], "cwd": str(debugger.workspace.root)} | others


def test_the_selected_frame_comes_before_the_playground(live, stopped):
    assert "inFrame" not in live.run("stlive.evaluate", "sum := 999")
    answer = live.run("stlive.evaluate", "{ sum. cash. self }", frame=frame(stopped))
    assert (answer["text"], answer["inFrame"]) == ("an Array(42 5 a Till)", True)
    assert live.run("stlive.print", "outer", frame=frame(stopped, 1), quiet=True)["edit"]["newText"] == ' "7"'
    parts = live.run("stlive.inspect", "self", frame=frame(stopped), quiet=True)["parts"]["named"]
    assert [(each["name"], each["value"]["print"]) for each in parts] == [("cash", "5")]
    live.run("stlive.evaluate", "sum := 1", frame=frame(stopped))
    stopped.request("pharo/invalidate", area="variables")
    assert stopped.dap.wait("invalidated")["areas"] == ["variables"]
    assert (stopped.go(), stopped.printed) == ("exited 0", "1\n")
    assert live.run("stlive.evaluate", "sum")["text"] == "999"


def test_a_failure_in_a_frame_leaves_no_session(live, stopped):
    error = live.run("stlive.evaluate", "sum / 0", frame=frame(stopped))["error"]
    assert (error["type"], "session" in error) == ("ZeroDivide", False)


def test_a_frame_of_another_image_is_never_taken_for_one_of_this(live, stopped, tmp_path):
    assert live.run("stlive.evaluate", "self", frame=frame(stopped, cwd=str(tmp_path)))["text"] == "nil"
    with pytest.raises(ResponseError, match="in the image 'other'"):
        live.run("stlive.evaluate", "self", frame=frame(stopped, instance="other"))


@pytest.mark.parametrize(("is_in_frame", "expected"), [(False, "Till"), (True, "a Till")])
def test_debug_it_has_the_self_of_do_it(live, stopped, debuggers, is_in_frame, expected):
    start = live.text().index("self size")
    selection = {"uri": live.uri, "range": live.range(start, start + 4)}
    selection |= {"frame": frame(stopped)} if is_in_frame else {}
    assert live.client.command("stlive.evaluate", selection)["text"] == expected
    debugger = debuggers()
    assert debugger.launch(**live.client.command("stlive.launchFor", selection)) == "entry"
    assert (debugger.go(), debugger.printed) == ("exited 0", f"{expected}\n")
