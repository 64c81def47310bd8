"""What a client can still do while a load holds up the requests that need it."""

import itertools

import pytest

from st_ops.image import Image
from tests.dap.debugger import refusal

_numbers = itertools.count()


class Gate:
    """A class whose load lasts until the test lets it end."""

    def __init__(self, lab):
        self._lab = lab
        with Image(lab.instance, runtime=lab.runtime) as image:
            image.prepare()  # The last test's class goes first, or the next would count as its new name.
        lab.value("Smalltalk at: #Entered put: Semaphore new; at: #Released put: Semaphore new. ran := false")

    def save(self):
        name = f"Slow{next(_numbers)}"
        self._lab.write(
            f"src/Lab/{name}.class.st",
            f"Class {{ #name : '{name}', #superclass : 'Object', #package : 'Lab' }}\n"
            f"{name} class >> initialize [ Entered signal. Released wait ]\n",
        )

    def wait_for_the_load(self):
        self._lab.value("Entered wait")

    def release(self):
        self._lab.value("Released signal")


@pytest.fixture
def gate(lab, debuggers):
    gate = Gate(lab)
    yield gate
    gate.release()


def held_up(debugger, gate, command, **arguments):
    """Send a request that has to wait for the load, and see `threads` answered before it."""
    gate.save()
    seq = debugger.dap.send(command, arguments)
    gate.wait_for_the_load()
    threads = debugger.request("threads")["threads"]
    assert not debugger.dap.has_answer(seq)
    return seq, [each["id"] for each in threads]


def cancel(debugger, seq):
    debugger.request("cancel", requestId=seq)
    return refusal(lambda: debugger.dap.answer(seq)).code


def test_threads_overtakes_and_the_other_requests_keep_their_order(debugger, gate):
    debugger.launch("self halt. 3")
    seq, threads = held_up(debugger, gate, "continue", threadId=debugger.thread)
    assert threads == [debugger.thread]
    behind = debugger.dap.send("stackTrace", {"threadId": debugger.thread})
    gate.release()
    assert debugger.dap.answer(seq)["mode"] == "resume"
    assert refusal(lambda: debugger.dap.answer(behind)).code == "not_suspended"
    assert debugger.rest() == "exited 0"


@pytest.mark.parametrize("command", ["continue", "next", "restart", "evaluate"])
def test_a_cancelled_request_is_answered_at_once_and_runs_nothing(debugger, gate, command):
    debugger.launch("self halt. ran := true")
    frame = debugger.top["id"]
    arguments = {"evaluate": {"expression": "ran := true"}, "restart": {}}.get(
        command, {"threadId": debugger.thread}
    )
    seq, _ = held_up(debugger, gate, command, **arguments)
    assert cancel(debugger, seq) == "cancelled"
    gate.release()
    assert (debugger.value("ran"), debugger.top["id"]) == ("false", frame)
    assert not debugger.dap.has_answer(seq)  # There is no second response.


def test_a_request_that_waits_for_its_turn_can_be_cancelled(debugger, gate):
    debugger.launch("self halt. 3")
    first, _ = held_up(debugger, gate, "evaluate", expression="3 + 4")
    second = debugger.dap.send("terminateThreads", {"threadIds": [debugger.thread]})
    assert cancel(debugger, second) == "cancelled"
    gate.release()
    assert (debugger.dap.answer(first)["result"], debugger.go()) == ("7", "exited 0")


def test_a_cancelled_launch_can_be_sent_again(debuggers, gate, lab):
    debugger = debuggers(stdio=True)
    debugger.request("configurationDone")
    seq, threads = held_up(debugger, gate, "launch", cwd=str(lab.root), expression="ran := true")
    assert (threads, cancel(debugger, seq)) == ([], "cancelled")
    gate.release()
    assert (debugger.prepare("ran").rest(), debugger.printed) == ("exited 0", "false\n")


def test_disconnect_ends_the_run_and_cancels_what_waits(debuggers, gate, lab):
    debugger = debuggers(stdio=True)
    debugger.launch("unwound := false. [ self halt. ran := true ] ensure: [ unwound := true ]")
    seq, _ = held_up(debugger, gate, "continue", threadId=debugger.thread)
    debugger.request("disconnect")
    assert refusal(lambda: debugger.dap.answer(seq)).code == "cancelled"
    assert lab.value("unwound") == "true"
    gate.release()
    assert (debugger.dap.process.wait(), lab.value("ran")) == (0, "false")


def test_disconnect_ends_an_evaluation_of_an_attached_client(debugger, gate, lab):
    debugger.prepare(command="attach").request("configurationDone")
    source = "[ Entered signal. Semaphore new wait ] ensure: [ Released signal ]"
    seq = debugger.dap.send("evaluate", {"expression": source})
    lab.value("Entered wait")
    debugger.request("disconnect")
    assert refusal(lambda: debugger.dap.answer(seq)).code == "cancelled"
    assert lab.value("Released wait. #unwound") == "#unwound"
