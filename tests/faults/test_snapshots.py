"""Whatever happens during a snapshot, the one before it is still there."""

import os

import pytest

from pharo_server.wire.messages.base import SaveImage
from tests.faults.rig import refusal, until
from tests.systems import not_on_windows

# What the VM does on Windows: it admits no second writer to a file, and a rename replaces none.
AS_ON_WINDOWS = [
    "realOpen: name writable: flag <primitive: 'primitiveFileOpen' module: 'FilePlugin'> ^ nil",
    "realRename: old to: new <primitive: 'primitiveFileRename' module: 'FilePlugin'> ^ nil",
    """open: name writable: flag
        | isHeld |
        isHeld := (name asString endsWith: 'image.log') or: [
            (name asString endsWith: '.changes') and: [
                SourceFiles changesFileStream ifNil: [ false ] ifNotNil: [ :it | it isOpen ] ] ].
        ^ flag & isHeld ifFalse: [ self realOpen: name writable: flag ]""",
    """rename: old to: new
        ((Smalltalk at: #MayRename ifAbsent: [ [ :path | true ] ]) value: old asString) ifFalse: [ ^ nil ].
        ^ (File named: new asString) exists ifFalse: [ self realRename: old to: new ]""",
]


@pytest.fixture
def windows(rig):
    if rig.runtime != "pharo":
        pytest.skip("Python's files behave alike on every system")
    rig.settings["STLIVE_RECOVERY_SECONDS"] = "0.05"
    rig.ok("start")
    for source in AS_ON_WINDOWS:
        rig.compile(source, "File class")
    return rig


@not_on_windows("no named pipe can stand in the place of a file")
def test_a_kill_during_a_snapshot_leaves_the_previous(rig):
    rig.ok("eval", "Note compile: 'two ^ 2'. age := 1")
    rig.client.call(SaveImage())
    before = rig.snapshot.read_bytes()
    rig.compile("three ^ 3")
    rig.value("age := 2. ballast := String new: 1000000 withAll: $x")
    # A pipe in the draft's place holds the writer up in the middle.
    draft = rig.snapshot.with_name(rig.snapshot.name + ".partial")
    written = draft if rig.runtime == "pharo" else draft.with_name(draft.name + ".partial")
    os.mkfifo(written)
    rig.client.send(SaveImage())
    with written.open("rb") as pipe:
        start = pipe.read(4096)
        rig.kill()
    written.unlink()
    draft.write_bytes(start)
    assert rig.snapshot.read_bytes() == before
    assert rig.shows("age printString , (Note >> #two) sourceCode , (Note >> #three) sourceCode")[0] == (
        "'1two ^ 2three ^ 3'"
    )
    assert not draft.exists()


def test_user_code_can_save_and_quit(rig):
    rig.settings["STLIVE_RECOVERY_SECONDS"] = "0.05"
    rig.ok("eval", "age := 1")
    rig.await_recovery()
    assert rig.error("eval", "age := 2. Smalltalk snapshot: true andQuit: true")["code"] == "unreachable"
    until(lambda: not rig.images())
    assert rig.shows("age")[0] == "2"


def test_a_newer_snapshot_is_refused_and_left_in_its_place(rig):
    rig.ok("eval", "StliveData at: 'version' put: 2")
    rig.ok("stop")
    before = rig.snapshot.read_bytes()
    assert "saved by a newer stlive" in rig.error("start")["message"]
    assert (rig.snapshot.read_bytes(), rig.images()) == (before, [])


def test_snapshots_and_logs_need_no_second_writer_and_no_rename_that_replaces(windows):
    for age in (1, 2):
        windows.value(f"age := {age}")
        windows.client.call(SaveImage())
    for age in (3, 4):
        windows.value(f"age := {age}")
        windows.await_recovery()
    windows.value("Stdio stderr nextPutAll: (String new: 17000000 withAll: $x); flush. 1")
    until(lambda: b"was emptied" in windows.instance.log_path.read_bytes()[:200])
    windows.kill()
    assert windows.shows("age")[0] == "4"
    windows.ok("image", "restart", "--discard")
    assert windows.shows("age")[0] == "2"
    windows.ok("stop")


@pytest.mark.parametrize("name", ["Pharo.previous", "Pharo.image", "Pharo.image.partial"])
@pytest.mark.parametrize("fault", ["false", "Smalltalk quitPrimitive"], ids=["refused", "killed"])
def test_a_rename_that_fails_at_any_step_of_a_save_leaves_a_snapshot(windows, name, fault):
    for age in (1, 2):
        windows.value(f"age := {age}")
        windows.client.call(SaveImage())
    # The rule holds for this process alone.
    windows.value(
        "| session | session := Smalltalk session. age := 3. Smalltalk at: #MayRename put: [ :path | "
        f"Smalltalk session ~~ session or: [ (path endsWith: '{name}') not or: [ {fault} ] ] ]"
    )
    error = refusal(lambda: windows.client.call(SaveImage()))
    if fault == "false":
        assert error.code == "save_failed"
        windows.kill()
    until(lambda: not windows.images())
    windows.ok("stop", "--discard")
    is_draft_left = fault != "false" or name.endswith("partial")
    assert windows.shows("age")[0] == ("3" if is_draft_left else "2")
