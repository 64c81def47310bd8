"""Launching, attaching, serving a port, and bad requests."""

import os
import socket

import pytest

from pharo_server.process import launcher
from pharo_server.wire.messages.runs import DescribeSession, Evaluation, Run, Sessions, Terminate
from st_ops.image import Image
from tests.dap.client import DapClient
from tests.dap.debugger import Debugger, refusal
from tests.systems import needs_links

SERVER = """requests := SharedQueue new.
worker := [ [ Transcript show: (Walker new double: requests next) printString ] repeat ] fork. #serving"""


@pytest.fixture
def shell(lab):
    """The lab, loaded, and with none of the shell's sessions left afterwards."""
    with Image(lab.instance, runtime=lab.runtime) as image:
        image.prepare()
    yield lab
    for session in lab.client.call(Sessions()):
        lab.client.call(Terminate(session.id))


def test_initialize_starts_no_image(workspace):
    debugger = Debugger(workspace)
    assert debugger.capabilities["supportsRestartFrame"]
    assert workspace.instance.port_file() is None
    assert refusal(lambda: debugger.prepare(command="attach")).code == "unreachable"
    debugger.dap.close()


def test_transcript_arrives_while_the_run_goes_on(debugger):
    debugger.prepare("Transcript show: 'one'; cr. Semaphore new wait").request("configurationDone")
    assert debugger.dap.wait("output", where=lambda body: body["category"] == "stdout")["output"].startswith(
        "one"
    )


def test_a_launched_server_keeps_its_run_alive_and_stops_in_its_handler(debugger, lab):
    debugger.prepare(SERVER).request("configurationDone")
    debugger.dap.wait("output", where=lambda body: body["output"] == "#serving\n")
    debugger.set("Walker", "^ twice")
    lab.value("requests nextPut: 21")
    assert (debugger.rest(), debugger.value("twice")) == ("breakpoint", "42")
    debugger.request("continue", threadId=debugger.thread)
    debugger.dap.wait("output", where=lambda body: body["output"] == "42")
    lab.value("firstWorker := worker")
    debugger.request("restart")
    debugger.dap.wait("output", where=lambda body: body["output"] == "#serving\n")
    assert lab.value("{ firstWorker isTerminated. worker isTerminated }") == "#(true false)"
    debugger.request("disconnect")
    assert lab.value("worker isTerminated") == "true"


def test_a_restart_leaves_no_thread_stopped(debugger):
    debugger.launch("[ self halt ] fork. self halt")
    old, before = debugger.thread, len(debugger.dap.events)
    new = debugger.request("restart")["threadId"]
    assert "continued" in [each["event"] for each in debugger.dap.events[before:]], "ahead of the response"
    debugger.dap.wait("stopped", where=lambda body: body["threadId"] == new)
    told = [
        (each["event"], each["body"].get("reason"))
        for each in debugger.dap.events[before:]
        if each["body"].get("threadId") == old
    ]
    assert told == [("continued", None), ("thread", "exited")]
    assert min(each["id"] for each in debugger.request("threads")["threads"]) == new


def test_pausing_a_server_pauses_its_processes(debugger):
    debugger.prepare(SERVER).request("configurationDone")
    debugger.dap.wait("output", where=lambda body: body["output"] == "#serving\n")
    debugger.thread = debugger.request("threads")["threads"][0]["id"]
    assert debugger.go("pause") == "pause"


def test_keep_alive(debugger):
    debugger.prepare("3", keepAlive=True).request("configurationDone")
    debugger.dap.wait("output", where=lambda body: body["output"] == "3\n")
    assert len(debugger.request("threads")["threads"]) == 1
    debugger.request("terminate")
    assert debugger.rest() == "exited 0"


def test_attach_shows_the_shells_crashes_and_leaves_them_alive(debugger, shell):
    old = shell.run("Cart new add: 10; total").session
    assert debugger.prepare(command="attach").start() == "exception"
    assert debugger.values("Locals") == {"each": "10", "sum": "0"}
    new = shell.run("1 / 0").session
    assert (debugger.rest(), debugger.here) == ("exception", "/ 0")
    names = [thread["name"] for thread in debugger.request("threads")["threads"]]
    assert names == [f"Cart new add: 10; total ({old.id})", f"1 / 0 ({new.id})"]
    debugger.request("disconnect")
    assert [session.state for session in shell.client.call(Sessions())] == ["suspended"] * 2


def test_after_attach_restart_reruns_the_given_session(debugger, shell):
    session = shell.run("Cart new add: 10; total").session
    debugger.prepare(command="attach", session=session.id).start()
    debugger.request("restart")
    assert debugger.rest() == "exception"
    debugger.edit("Cart", "(self priceOf: each)", "(self netPriceOf: each)")
    assert debugger.request("pharo/rerun", threadId=debugger.thread)["mode"] == "rerun"
    debugger.dap.wait("output", where=lambda body: body["output"] == "10\n")
    assert shell.client.call(DescribeSession(session.id)).state == "ended"


def test_an_attached_breakpoint_stops_any_process(debugger, shell):
    debugger.prepare(command="attach").set("Walker", "^ twice")
    debugger.request("configurationDone")
    assert shell.client.call(Run(Evaluation("Walker new plain"))).session.stop.reason == "breakpoint"
    assert (debugger.rest(), debugger.here) == ("breakpoint", "^ twice")


def test_two_clients_see_each_others_steps_and_only_their_own_breakpoints(debuggers):
    host, guest = debuggers(), debuggers()
    host.launch("self halt. Walker new plain")
    guest.prepare(command="attach").start()
    [breakpoint] = guest.set("Walker", "a := 1.")
    assert (guest.go(), guest.stop["hitBreakpointIds"]) == ("breakpoint", [breakpoint["id"]])
    assert (host.rest(), "hitBreakpointIds" in host.stop) == ("breakpoint", False)
    assert (host.go("next"), guest.rest(), guest.here) == ("step", "step", "b := self double: a")


def test_a_killed_adapter_takes_its_run_with_it(lab):
    debugger = Debugger(lab)
    debugger.launch("gone := Semaphore new. [ self halt ] ensure: [ gone signal ]")
    debugger.dap.process.kill()
    debugger.dap.process.wait()
    assert lab.value("gone wait. #unwound") == "#unwound"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "exactly one of"),
        ({"expression": "3.\n4 + )"}, "(at 2:5)"),
        ({"program": "missing.st"}, "missing.st cannot be read"),
        ({"test": "NoSuchTest"}, "NoSuchTest"),
        ({"expression": "3", "runtime": "java"}, "pharo or embedded"),
    ],
)
def test_a_bad_launch_says_why_and_can_be_tried_again(debugger, options, cause):
    assert cause in str(refusal(lambda: debugger.prepare(**options)))
    assert debugger.launch("3") == "exited 0"


def test_bad_requests_and_stale_ids_leave_the_adapter_working(debugger):
    def code(command, arguments):
        return refusal(lambda: debugger.dap.answer(debugger.dap.send(command, arguments, valid=False))).code

    assert code("stackTrace", {"threadId": 1}) == "not_launched"
    debugger.prepare("self halt. self halt. 3")
    assert code("restart", {}) == "not_launched"
    debugger.start()
    assert code("stackTrace", {"threadId": debugger.thread, "startFrame": -1}) == "bad_request"
    frame = debugger.top["id"]
    debugger.go()
    debugger.dap.write(b"{not json")
    assert code("scopes", {"frameId": frame}) == "stale_ref"
    assert code("continue", {"threadId": 99999}) == "stale_ref"
    assert code("variables", {"variablesReference": debugger.top["id"]}) == "bad_request"
    assert code("stackTrace", {"threadId": "one"}) == "bad_request"
    assert code("readMemory", {}) == "unsupported"
    nulls = {"threadId": debugger.thread, "levels": None, "format": None}
    assert debugger.dap.answer(debugger.dap.send("stackTrace", nulls, valid=False))["totalFrames"] == 1
    assert debugger.go() == "exited 0"


@needs_links
def test_paths_keep_the_symbolic_link_that_the_client_came_through(debugger, tmp_path):
    link = tmp_path / "lien é"
    link.symlink_to(debugger.workspace.root)
    debugger.launch("Cart new add: 10; total", cwd=str(link))
    assert debugger.top["source"]["path"] == str(link / "src/Demo/Cart.class.st")


def test_the_session_ends_when_the_image_dies(workspace):
    debugger = Debugger(workspace)
    debugger.launch("self halt")
    launcher.process_of(workspace.instance).kill()
    debugger.dap.wait("terminated")
    assert "killed" in debugger.dap.output("stderr")
    debugger.dap.close()


def test_over_tcp_nothing_runs_or_is_read_without_the_token(lab, port):
    with socket.create_connection(("127.0.0.1", port["port"])) as connection:
        debugger = Debugger(lab, DapClient(connection.makefile("rb"), connection.makefile("wb")))
        source = {"path": os.fspath(debugger.path("Cart"))}
        assert (
            refusal(lambda: debugger.request("breakpointLocations", source=source, line=1)).code
            == "unauthorized"
        )
        for wrong in ({}, {"token": "guess"}):
            assert refusal(lambda wrong=wrong: debugger.prepare("3 + 4", **wrong)).code == "unauthorized"
        assert (debugger.launch("3 + 4", token=port["token"]), debugger.printed) == ("exited 0", "7\n")
        debugger.request("disconnect")


def test_over_tcp_an_http_request_is_turned_away(port):
    with socket.create_connection(("127.0.0.1", port["port"])) as connection:
        connection.sendall(b"POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}")
        with connection.makefile("rb") as answer:
            assert b"is not a DAP header" in answer.read()


def test_a_session_is_terminated_only_once(debugger):
    """dape answers each `terminated` with a `terminate`."""
    debugger.prepare("3 + 4").request("configurationDone")
    debugger.dap.wait("terminated")
    debugger.dap.request("terminate")
    debugger.dap.request("disconnect")
    assert [each["event"] for each in debugger.dap.events].count("terminated") == 1
