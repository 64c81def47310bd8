"""Clients that die, stall or crowd in; starts that collide; and an image that is left alone."""

import contextlib
import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from pharo_server.process.instance import PortFile
from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.runs import Evaluation, Run, Sessions, Terminate
from pharo_server.wire.messages.sync import CompileMethod
from tests.dap.debugger import Debugger
from tests.faults.rig import answer_of, connection_to, is_gone, request_line, until
from tests.lsp.client import Client as Editor
from tests.pharo.support import need
from tests.systems import IS_WINE, remove_under_an_image


def test_a_client_that_dies_mid_request_leaves_a_run_that_can_be_ended(image):
    client = image.spawn("eval", "--timeout", "0", "Semaphore new wait")
    [session] = until(lambda: image.client.call(Sessions()))
    client.kill()
    client.communicate()
    with connection_to(image) as torn:
        torn.sendall(request_line(1, "Smalltalk at: #Torn put: 1")[:-1])
    until(lambda: image.client.call(Info()).clients == 1)
    image.client.call(Terminate(session.id))
    assert image.value("Smalltalk globals includesKey: #Torn") == "false"


@pytest.mark.skipif(IS_WINE, reason="Wine 8 does not reset a connection that is closed with data unsent")
def test_a_client_that_stops_reading_holds_up_nobody_and_is_dropped(image):
    with connection_to(image) as stalled:
        until(lambda: image.client.call(Info()).clients == 2)
        request = {"op": "session", "session": "x" * 4_000_000}  # Its refusal repeats it.
        try:
            for number in range(24):
                stalled.sendall(json.dumps({"id": number, "request": request}).encode() + b"\n")
                assert image.value("3 + 4") == "7"
        except ConnectionError:
            pass
        until(lambda: image.client.call(Info()).clients == 1)


def test_twenty_clients_change_code_at_once_and_all_of_it_is_logged(image):
    def work(number):
        with image.instance.connect() as client:
            client.call(CompileMethod("Note", False, f"crowd{number} ^ {number}"))
            return client.call(Run(Evaluation(f"Note new crowd{number}"))).session.value.print

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(work, range(20))) == [str(each) for each in range(20)]
    logged = {json.loads(line).get("key") for line in (image.folder / "changes.log").read_text().splitlines()}
    assert logged >= {f"Note>>#crowd{each}" for each in range(20)}


def test_a_lost_or_damaged_port_file_is_written_again(image):
    path = image.project.state / "default.port.json"
    path.write_text('{"port": ')
    assert image.shows("3") == ("3", "")
    entry = json.loads(path.read_text())
    path.write_text(json.dumps(entry | {"version": 2}))
    assert "newer stlive" in image.error("eval", "3")["message"]
    path.unlink()
    assert (image.shows("3"), len(image.images())) == (("3", ""), 1)


def test_simultaneous_starts_past_a_recycled_pid_and_port_share_one_image(rig):
    with (
        subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as stranger,
        socket.create_server(("127.0.0.1", 0)) as taken,
    ):
        rig.project.ensure_state()
        long_ago = psutil.Process(stranger.pid).create_time() - 3600
        stale = PortFile(taken.getsockname()[1], stranger.pid, "old", rig.runtime, long_ago)
        rig.instance.write_port_file(stale)
        assert rig.ok("stop", "--discard")["result"]["stopped"] is False
        rig.instance.write_port_file(stale)
        count = "Smalltalk at: #Count put: (Smalltalk at: #Count ifAbsent: [ 0 ]) + 1"
        starts = [rig.spawn("eval", count) for _ in range(3)]
        assert sorted(answer_of(each)["result"]["value"]["print"] for each in starts) == ["1", "2", "3"]
        assert (len(rig.images()), stranger.poll()) == (1, None)
        stranger.communicate(b"\n")


@pytest.mark.parametrize("is_replaced", [False, True], ids=["alone", "with a successor"])
def test_a_start_that_was_cut_short_and_a_removed_state_leave_no_orphan(rig, is_replaced):
    starter = rig.spawn("start")
    until(rig.instance.process_path.exists)
    starter.kill()
    starter.communicate()
    assert (rig.shows("Note new one")[0], len(rig.images())) == ("1", 1)
    # Nobody can reach an image whose state has been cleaned away.
    process = rig.process()
    try:
        remove_under_an_image(rig.project.state)
        if is_replaced:
            rig.ok("start")
        until(lambda: is_gone(process))
        assert len(rig.images()) == is_replaced
    finally:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()


def test_a_process_of_the_users_counts_against_idleness(image):
    image.compile("serve: semaphore semaphore wait")
    assert image.value("StliveCaretaker current hasUserProcess") == "false"
    image.value("gate := Semaphore new. [ Note new serve: gate ] forkAt: 50. 1")
    assert image.value("StliveCaretaker current hasUserProcess") == "true"
    image.value("gate signal. 1")


def test_an_editors_image_stays_while_a_web_server_from_its_snapshot_runs(rig):
    need(rig, "ZnServer")
    rig.ok("eval", "web := (ZnServer on: 0) bindingAddress: #[ 127 0 0 1 ]; register; start; yourself")
    rig.ok("stop")
    rig.settings |= {"STLIVE_IDLE_SECONDS": "1"}
    with Editor([rig.root], env=rig.env) as editor:
        editor.command("stlive.startImage", {"uri": rig.root.as_uri()})
        process = rig.process()
    with pytest.raises(psutil.TimeoutExpired):  # That nothing happens has no event.
        process.wait(4)
    rig.ok("eval", "web stop")
    until(lambda: is_gone(process))


def test_the_editor_and_the_debugger_notice_a_hang_and_the_image_leaves_after_them(rig):
    rig.settings |= {"STLIVE_HANG_SECONDS": "1", "STLIVE_IDLE_SECONDS": "1"}
    script = rig.write("play.st", "Note compile: 'two ^ 2'\nage := Note new two\n")

    def evaluate(line):
        place = {"line": line, "character": 0}
        argument = {"uri": script.as_uri(), "range": {"start": place, "end": place}, "quiet": True}
        return editor.command("stlive.evaluate", argument)

    def told(text):
        return lambda: any(text in each["message"] for each in editor.sent("window/showMessage"))

    with Editor([rig.root], env=rig.env) as editor:
        evaluate(0)
        debugger = Debugger(rig)
        debugger.prepare("[ [ true ] whileTrue ] forkAt: Processor highestPriority. Semaphore new wait")
        debugger.request("configurationDone")
        debugger.dap.wait("terminated")
        assert "has not answered" in debugger.dap.output("stderr")
        debugger.dap.close()
        editor.wait_until(told("has not answered"))
        rig.kill()
        assert evaluate(1)["value"]["print"] == "2"
        editor.wait_until(told("replayed: Note>>#two"))
        process = rig.process()
        session = rig.run("self halt").session.id
        rig.client.close()

    # That nothing happens has no event: the suspended run has to outlast twice the idle time.
    with pytest.raises(psutil.TimeoutExpired):
        process.wait(2)
    with rig.instance.connect() as client:
        client.call(Terminate(session))
    until(lambda: is_gone(process))
    assert not os.path.exists(rig.instance.port_path)
    assert rig.shows("age") == ("2", "")


def test_an_image_that_quits_when_idle_leaves_the_users_last_save_alone(rig):
    rig.ok("eval", "age := 1")
    rig.ok("stop")
    rig.settings |= {"STLIVE_IDLE_SECONDS": "1"}
    script = rig.write("play.st", "age := 2\n")
    place = {"line": 0, "character": 0}
    with Editor([rig.root], env=rig.env) as editor:
        editor.command("stlive.evaluate", {"uri": script.as_uri(), "range": {"start": place, "end": place}})
        process = rig.process()
    until(lambda: is_gone(process))
    assert rig.shows("age") == ("2", "")
    rig.ok("stop", "--discard")
    assert rig.shows("age") == ("1", "")
