"""When the image cannot write, it names the true cause, and goes on once that is mended."""

import contextlib
import os

import psutil
import pytest

from pharo_server.wire.messages.base import SaveImage
from pharo_server.wire.messages.runs import Sessions
from pharo_server.wire.messages.sync import CompileMethod
from tests.faults.rig import refusal, until
from tests.systems import not_on_windows

# The method that syncs a file, and a version of it that fails.
SYNC = {
    "pharo": ("BinaryFileStream", "sync", "sync", "self error: 'not here'"),
    "embedded": (
        "FileReference",
        "ask:",
        "ask: operation",
        "operation = #sync ifTrue: [ self error: 'not here' ]. ^ self ask: operation with: nil",
    ),
}


@pytest.fixture
def limited(rig):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("limits a running process, as only Linux can")
    if rig.runtime == "pharo":
        # A write beyond the limit must fail, as on a full disk, and not kill the VM.
        vm = rig.write("vm", f'#!/bin/sh\ntrap "" XFSZ\nexec "{os.environ["STLIVE_VM"]}" "$@"\n')
        vm.chmod(0o700)
        rig.settings["STLIVE_VM"] = str(vm)
    return rig


@contextlib.contextmanager
def files_limited_to(rig, size):
    """To the image, a disk that is full at this point of any file."""
    process = rig.process()
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (size, before[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, before)


def test_a_full_disk_refuses_and_loses_nothing(limited):
    rig = limited
    rig.ok("eval", "ballast := String new: 200000 withAll: $x. Note compile: 'two ^ 2'")
    rig.client.call(SaveImage())
    before = rig.snapshot.read_bytes()
    for room in (1000, len(before) // 2, len(before) * 9 // 10):
        with files_limited_to(rig, room):
            error = refusal(lambda: rig.client.call(SaveImage(quit=True)))
        assert (error.code, "last snapshot is intact" in error.message) == ("save_failed", True)
        assert rig.snapshot.read_bytes() == before
    with files_limited_to(rig, 20):
        error = refusal(lambda: rig.run("Note removeSelector: #one", quiet=True))
        assert (error.code, "Free some disk space" in error.message) == ("write_failed", True)
    assert rig.value("3 + 4") == "7"
    rig.kill()
    assert (
        rig.shows("(Note >> #two) sourceCode , (Note canUnderstand: #one) printString")[0] == "'two ^ 2false'"
    )


def test_edits_and_loads_work_again_once_there_is_room(limited):
    rig = limited
    rig.ok("method", "compile", "Note", "two ^ 2")
    with files_limited_to(rig, 20):
        for number in range(3):
            request = CompileMethod("Note", False, f"w ^ {number}")
            error = refusal(lambda request=request: rig.client.call(request))
            assert (error.code, "Free some disk space" in error.message) == ("write_failed", True)
        rig.write_note(one=f'11 "{"x" * 70_000}"')  # more than Pharo buffers
        rig.stlive("start")
    assert not any(each.state == "suspended" for each in rig.client.call(Sessions()))
    rig.ok("method", "compile", "Note", "w ^ 4")
    sources = "(#( one two w ) collect: [ :each | (Note >> each) sourceCode select: [ :c | c isDigit ] ])"
    assert rig.shows(sources)[0] == "#('11' '2' '4')"
    rig.ok("image", "restart")
    assert rig.shows(sources)[0] == "#('11' '2' '4')"


@not_on_windows("needs /dev/full")
def test_edits_work_again_after_epiceas_writer_has_failed(image):
    if image.value("Smalltalk globals includesKey: #EpMonitor") != "true":
        pytest.skip("this image has no Epicea")
    store = image.folder / "pharo-local" / "ombu-sessions"
    image.client.call(CompileMethod("Note", False, "w ^ 1"))
    [session] = until(lambda: list(store.glob("*.ombu")))
    written = session.read_bytes()
    session.unlink()
    session.symlink_to("/dev/full")
    image.client.call(CompileMethod("Note", False, "w ^ 2"))
    until(lambda: "failed inside a lock" in image.instance.log_path.read_text())
    session.unlink()
    session.write_bytes(written)
    image.client.call(CompileMethod("Note", False, "w ^ 3"))
    assert image.value("Note new w") == "3"


def test_a_recovery_snapshot_that_does_not_fit_harms_nothing_and_is_tried_again(limited):
    rig = limited
    rig.settings["STLIVE_RECOVERY_SECONDS"] = "0.05"
    rig.ok("eval", "ballast := String new: 200000 withAll: $x. age := 1")
    rig.await_recovery()
    with files_limited_to(rig, 100_000):
        rig.value("age := 2")
        until(lambda: "No recovery snapshot" in rig.instance.log_path.read_text())
        before = rig.recovery_stamp()
        assert rig.value("(Delay forMilliseconds: 5) wait. age") == "2"
    until(lambda: rig.recovery_stamp() not in (None, before))
    rig.kill()
    assert rig.shows("age")[0] == "2"


def test_a_process_of_the_library_that_fails_inside_a_lock_gives_it_back(image):
    image.value("(Object << #Scribe slots: { #lock }; package: 'Scribes') install")
    image.compile("lock ^ lock ifNil: [ lock := Semaphore forMutualExclusion ]", "Scribe")
    image.compile("write self lock. ^ [ lock critical: [ self error: 'no room' ] ] forkAt: 50", "Scribe")
    image.value("StliveOrigins current beFramework: #( 'Scribes' )")
    assert image.value("scribe := Scribe new. scribe write. scribe lock critical: [ 7 ]") == "7"
    # The user's own process stops as ever.
    image.value("[ scribe lock critical: [ self error: 'mine' ] ] forkAt: 50. 1")
    [stopped] = [each for each in image.client.call(Sessions()) if each.state == "suspended"]
    assert stopped.stop.message == "mine"


@pytest.mark.parametrize("place", ["file", "image"])
def test_a_method_that_breaks_the_log_is_named_and_taking_it_back_works(rig, place):
    name, selector, pattern, body = SYNC[rig.runtime]
    if place == "file":
        method = f"{{ #category : '*Notes' }}\n{name} >> {pattern} [\n\t{body}\n]\n"
        path = rig.write(f"src/Notes/{name}.extension.st", f"Extension {{ #name : '{name}' }}\n\n{method}")
        rig.ok("start")
    else:
        rig.error("method", "compile", name, f"{pattern} {body}")
    for words in (["method", "compile", "Note", "two ^ 2"], ["image", "save"]):
        message = rig.error(*words)["message"]
        assert (f"your method {name}>>#{selector}" in message, "disk space" in message) == (True, False)
    if place == "file":
        path.unlink()
    else:
        rig.ok("changes", "revert", "1")
    rig.ok("eval", "3")
    rig.kill()
    assert rig.shows("Note new two")[0] == "2"
    rig.ok("image", "save")


def test_a_method_that_breaks_a_request_is_named(rig):
    rig.ok("start")
    rig.compile("first: count count = 1 ifTrue: [ self error: 'not one' ]. ^ super first: count", "Array")
    rig.run("self halt")
    error = refusal(lambda: rig.client.call(SaveImage(quit=True)))
    assert (error.code, "your method Array>>#first:" in error.message) == ("internal_error", True)
