"""Objects outlive a kill, though the user never saved."""

import http.client
import time

import pytest

from pharo_server.wire.messages.base import SaveImage
from pharo_server.wire.messages.runs import Sessions
from tests.faults.rig import until


@pytest.fixture(autouse=True)
def _short_quiet_time(rig):
    rig.settings["STLIVE_RECOVERY_SECONDS"] = "0.05"


def test_a_kill_keeps_objects_and_discard_goes_back_to_the_users_own_save(rig):
    rig.ok("eval", "age := 1. Note compile: 'two ^ 2'")
    rig.client.call(SaveImage())
    saved = rig.snapshot.read_bytes()
    rig.value("age := 2. kept := Note new. Note compile: 'three ^ 3'")
    rig.ok("break", "set", "Note>>one")
    rig.await_recovery()
    rig.kill()
    value, notes = rig.shows("{ age. kept two. (Note >> #three) sourceCode }")
    assert (value, "from its recovery snapshot" in notes) == ("#(2 2 'three ^ 3')", True)
    assert [each["label"] for each in rig.ok("break", "list")["result"]["breakpoints"]] == ["Note>>#one"]
    assert (rig.snapshot.read_bytes(), rig.drift().keys()) == (saved, {"two", "three"})

    rig.value("age := 3")
    rig.await_recovery()
    rig.ok("image", "restart", "--discard")
    assert rig.shows("{ age. Note new two. Note canUnderstand: #three }") == ("#(1 2 false)", "")


def test_a_save_after_a_recovery_is_the_users_own(rig):
    rig.ok("eval", "age := 1")
    rig.await_recovery()
    rig.kill()
    rig.ok("eval", "age := age + 1")
    rig.ok("stop")
    assert not rig.recovery.exists()
    rig.ok("stop", "--discard")
    assert rig.shows("age") == ("2", "")


def test_nothing_is_written_while_nothing_changes(rig):
    rig.ok("eval", "[ Semaphore new wait ] fork. age := 1")
    rig.run("self halt")
    rig.await_recovery()
    before = rig.recovery_stamp()
    for words in (["status"], ["start"], ["drift"], ["debug", "list"], ["vars", "list"], ["break", "list"]):
        rig.ok(*words)
    time.sleep(2)  # That nothing happens has no event. This is longer than any change may wait.
    assert rig.recovery_stamp() == before
    rig.ok("vars", "clear", "age")
    until(lambda: rig.recovery_stamp() not in (None, before))


def test_a_suspended_run_neither_prevents_it_nor_suffers_and_its_lock_comes_back_free(rig):
    rig.ok("eval", "lock := Mutex new. log := OrderedCollection new")
    first, second = (
        rig.run(source).session.id
        for source in ("self halt. log add: 7", "lock critical: [ self halt. log add: 8 ]")
    )
    rig.await_recovery()
    assert rig.ok("debug", "resume", first)["result"]["value"]["print"] == "7"
    rig.await_recovery()
    rig.kill()
    value, notes = rig.shows("lock critical: [ log asArray ]")
    assert (value, second in notes, rig.client.call(Sessions())) == ("#(7)", True, [])


@pytest.mark.parametrize("pause", ["(Delay forMilliseconds: 5) wait", "nil"], ids=["waiting", "busy"])
def test_a_run_that_never_ends_is_saved_as_it_goes_and_not_repeated(rig, pause):
    rig.ok("eval", "count := 0")
    rig.run(f"[ true ] whileTrue: [ count := count + 1. {pause} ]", wait=False)
    rig.await_recovery()
    seen = int(rig.value("count"))
    for _ in range(2):  # Nobody asks for anything now.
        before = rig.recovery_stamp()
        until(lambda before=before: rig.recovery_stamp() not in (None, before))
    assert [each.state for each in rig.client.call(Sessions())] == ["running"]
    rig.kill()
    count = rig.shows("count")[0]
    assert int(count) > seen
    assert rig.shows("(Delay forMilliseconds: 50) wait. count")[0] == count


def test_a_process_that_no_run_forked_is_followed_too(rig):
    rig.ok("start")
    rig.compile("tick [ (Delay forMilliseconds: 20) wait. text := text + 1 ] repeat")
    rig.compile("begin text := 0. [ self tick ] fork")
    rig.compile("startUp: isNew isNew ifTrue: [ (Smalltalk at: #Clock) begin ]", "Note class")
    rig.value("Smalltalk at: #Clock put: Note new. SessionManager default registerUserClassNamed: #Note")
    rig.ok("image", "restart")
    for _ in range(2):
        before = rig.recovery_stamp()
        until(lambda before=before: rig.recovery_stamp() not in (None, before))
    assert not rig.instance.unchanged_path.exists()


def test_no_class_is_told_to_shut_down(rig):
    rig.ok("eval", "Smalltalk at: #Told put: OrderedCollection new")
    rig.compile("shutDown: isQuitting Told add: #down", "Note class")
    rig.compile("startUp: isNew Told add: isNew", "Note class")
    rig.value("SessionManager default registerUserClassNamed: #Note")
    rig.await_recovery()
    assert rig.value("Told size") == "0"
    rig.kill()
    assert rig.shows("Told asArray")[0] == "#(true)"


def test_a_web_server_keeps_its_connections_and_comes_back(rig):
    if rig.runtime != "pharo":
        pytest.skip("only Pharo has Zinc")

    def visit():
        connection.request("GET", "/")
        return int(connection.getresponse().read())

    port, _ = rig.shows(
        "visits := 0. web := ZnServer on: 0. web bindingAddress: NetNameResolver loopBackAddress; "
        "onRequestRespond: [ :request | ZnResponse ok: (ZnEntity text: (visits := visits + 1) printString) "
        "]; register; start. [ web isListening ] whileFalse: [ (Delay forMilliseconds: 5) wait ]. "
        "web port: web serverSocket localPort; port"
    )
    connection = http.client.HTTPConnection("127.0.0.1", int(port))
    assert visit() == 1
    rig.await_recovery()
    assert visit() == 2
    rig.await_recovery()
    connection.close()
    rig.kill()
    rig.ok("eval", "[ web isListening ] whileFalse: [ (Delay forMilliseconds: 5) wait ]")
    assert visit() == 3
    connection.close()


def test_a_step_that_is_under_way_leaves_no_trap_behind(rig):
    rig.ok("start")
    rig.compile("keep text := [ :n | n + 1 ]. self halt. Semaphore new wait")
    session = rig.run("kept := Note new. kept keep").session.id
    assert rig.ok("debug", "step", session)["result"]["frame"]["at"] == "Semaphore new wait"
    with rig.spawn("debug", "step", session, "--timeout", "0") as stepping:
        until(lambda: rig.client.call(Sessions())[0].state == "running")
        rig.await_recovery()
        assert stepping.poll() is None
        rig.kill()
        stepping.communicate()
    block = "(kept instVarNamed: 'text')"
    assert rig.shows(f"{{ {block} value: 1. {block} compiledBlock method selector }}")[0] == "#(2 #keep)"
