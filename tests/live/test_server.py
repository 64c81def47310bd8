"""The image's server, through its client and through a bare socket."""

import json
import queue
import signal
import socket
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from pharo_server.process import launcher
from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.debugger import Frames, Resume
from pharo_server.wire.messages.objects import Parts
from pharo_server.wire.messages.runs import Evaluation, Rerun, Run, SessionChanged, Terminate
from tests.faults.rig import refusal
from tests.systems import IS_WINDOWS


@pytest.fixture
def image(shared_workspace):
    return shared_workspace


def test_names_its_runtime(image):
    assert image.client.call(Info()).runtime == image.runtime


@pytest.mark.skipif(sys.platform != "linux", reason="the signal mask is read from /proc")
def test_is_not_interrupted_by_sigio(image):
    image.client.call(Info())
    status = Path(f"/proc/{image.instance.port_file().pid}/status").read_text()
    assert int(status.partition("SigBlk:")[2].split()[0], 16) >> (signal.SIGIO - 1) & 1
    assert signal.SIGIO not in signal.pthread_sigmask(signal.SIG_BLOCK, ())


def test_evaluates_and_keeps_playground_variables(image):
    assert image.value("greeting := 'größe😀'. 3 + 4") == "7"
    assert image.value("greeting") == "'größe😀'"


def test_runs_in_the_projects_folder(image):
    image.write("note.txt", "here")
    assert image.value("'note.txt' asFileReference contents") == "'here'"


@pytest.mark.parametrize(("source", "position"), [("3 + )", 5), ("1 + misspelt", 5)])
def test_compile_errors_have_a_position(image, source, position):
    error = refusal(lambda: image.run(source))
    assert (error.code, error.details["position"]) == ("compile_error", position)


def test_a_class_cannot_be_assigned_over(image):
    assert refusal(lambda: image.run("Bag := 3")).code == "compile_error"
    assert image.value("Bag new") == "a Bag()"


def test_output_and_warnings_come_apart_from_the_value(image):
    outcome = image.run("Transcript show: 'hi'; cr. Warning signal: 'careful'. 5")
    assert (outcome.output, outcome.session.value.print) == ("hi\r", "5")
    assert outcome.warnings == ["Warning: careful"]


def test_a_string_that_is_not_unicode_spoils_nothing(image):
    assert image.value("String with: $a with: (Character value: 16rD800)") == "'a?'"


def test_a_crash_stays_alive_and_resuming_it_is_no_repair(image):
    session = image.run("#(1) do: [ :each | each zork ]").session
    assert (session.state, session.stop.type) == ("suspended", "MessageNotUnderstood")
    labels = [frame.label for frame in image.client.call(Frames(session.id)).frames]
    assert (labels[:2], labels[-1]) == (["Object>>#doesNotUnderstand:", "[] in DoIt"], "DoIt")
    again = image.client.call(Resume(session.id))
    assert (again.mode, again.session.stop.type, again.fix_verified) == (
        "resume",
        "MessageNotUnderstood",
        False,
    )


def test_only_a_rerun_that_succeeds_on_new_code_verifies_a_fix(image):
    image.run("divisor := 0")
    first = image.run("6 / divisor").session
    second = image.client.call(Rerun(first.id))
    assert not second.fix_verified
    image.run("divisor := 2")
    third = image.client.call(Rerun(first.id))
    assert (third.session.value.print, third.fix_verified) == ("3", False)
    image.run("(Object << #Divisor package: 'Sums') install")
    assert image.client.call(Rerun(first.id)).fix_verified


def test_a_timeout_suspends_and_terminating_unwinds(image):
    session = image.run(
        "unwound := false. [ [ true ] whileTrue ] ensure: [ unwound := true ]", timeout_ms=50
    ).session
    assert session.stop.reason == "timeout"
    image.client.call(Terminate(session.id))
    assert image.value("unwound") == "true"


def test_an_interrupted_wait_goes_on_waiting(image):
    session = image.run("gate := Semaphore new. gate wait. #through", timeout_ms=200).session
    assert image.client.call(Resume(session.id, timeout_ms=50)).session.stop.reason == "timeout"
    image.run("gate signal")
    assert image.client.call(Resume(session.id)).session.value.print == "#through"


def test_answers_while_a_run_loops_and_interrupts_it(image):
    pending = image.client.send(Run(Evaluation("[ true ] whileTrue")))
    assert image.client.call(Info()).runtime == image.runtime
    pending.interrupt()
    assert pending.result().session.stop.reason == "pause"


def test_endless_recursion_stops_with_its_cycle(image):
    session = image.run("| f | f := [ f value ]. f value").session
    assert (session.stop.reason, session.stop.cycle) == ("recursion", ["[] in DoIt"])
    image.client.call(Terminate(session.id))


def test_an_error_in_a_forked_process_is_pushed_to_other_clients(image):
    events = queue.Queue()
    with image.instance.connect() as other:
        other.listen(SessionChanged, events.put)
        run = image.run("[ 1 / 0 ] fork. 3").session
        while (session := events.get(timeout=60).session).state != "suspended":
            pass
    assert (session.run, session.stop.type) == (run.id, "ZeroDivide")


def test_many_clients_at_once(image):
    def square(number):
        with image.instance.connect() as client:
            return client.call(Run(Evaluation(f"{number} squared"))).session.value.print

    image.run("1")
    with ThreadPoolExecutor(10) as pool:
        assert list(pool.map(square, range(20))) == [str(number**2) for number in range(20)]


def test_listens_on_loopback_only_and_keeps_its_token_private(image):
    image.run("1")
    process = launcher.process_of(image.instance)
    listening = [each.laddr.ip for each in process.net_connections() if each.status == psutil.CONN_LISTEN]
    assert listening == ["127.0.0.1"]
    assert IS_WINDOWS or stat.S_IMODE(Path(image.instance.port_path).stat().st_mode) == 0o600
    assert image.instance.port_file().token not in str([process.cmdline(), process.environ()])


@pytest.mark.parametrize("greeting", [b'{"token": "wrong"}', b"{}", b"POST / HTTP/1.1\r"])
def test_evaluates_nothing_without_the_token(image, greeting):
    image.run("touched := false")
    request = {"op": "run", "operation": {"kind": "evaluate", "source": "touched := true"}, "print_limit": 9}
    with socket.create_connection(("127.0.0.1", image.instance.port_file().port)) as raw:
        raw.sendall(greeting + b"\n" + json.dumps({"id": 1, "request": request}).encode() + b"\n")
        with raw.makefile("rb") as lines:
            assert json.loads(lines.readline())["error"]["code"] == "unauthorized"
    assert image.value("touched") == "false"


def test_stopping_saves_the_image_and_ends_its_references(workspace):
    ref = workspace.run("kept := OrderedCollection with: 1").session.value.ref
    workspace.run("1 / 0")
    workspace.client.close()
    assert refusal(lambda: launcher.stop(workspace.instance)).code == "confirmation_required"
    assert launcher.stop(workspace.instance, force=True)
    assert workspace.value("kept") == "an OrderedCollection(1)"
    assert refusal(lambda: workspace.client.call(Parts(ref))).code == "stale_ref"
