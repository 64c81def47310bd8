"""Whatever happens during a snapshot, the one before it is still there."""

import contextlib
import os

import psutil
import pytest

from pharo_server.wire.messages.base import SaveImage
from tests.faults.rig import refusal, until


@contextlib.contextmanager
def files_limited_to(rig, size):
    """To the image, a disk that is full at this point of any file."""
    process = rig.process()
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (size, before[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, before)


def test_a_kill_during_a_snapshot_leaves_the_previous(rig):
    rig.ok("eval", "Note compile: 'two ^ 2'. age := 1")
    rig.client.call(SaveImage())
    before = rig.snapshot.read_bytes()
    rig.compile("three ^ 3")
    rig.value("age := 2. ballast := String new: 1000000 withAll: $x")
    # A pipe in the draft's place holds the writer up in the middle.
    draft = rig.snapshot.with_name(rig.snapshot.name + ".partial")
    os.mkfifo(draft)
    rig.client.send(SaveImage())
    with draft.open("rb") as pipe:
        start = pipe.read(4096)
        rig.kill()
    draft.unlink()
    draft.write_bytes(start)
    assert rig.snapshot.read_bytes() == before
    assert rig.shows("age printString , (Note >> #two) sourceCode , (Note >> #three) sourceCode")[0] == (
        "'1two ^ 2three ^ 3'"
    )
    assert not draft.exists()


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="limits a running process, as only Linux can")
def test_a_full_disk_refuses_and_loses_nothing(rig):
    if rig.runtime == "pharo":
        # A write beyond the limit must fail, as on a full disk, and not kill the VM.
        vm = rig.write("vm", f'#!/bin/sh\ntrap "" XFSZ\nexec "{os.environ["STLIVE_VM"]}" "$@"\n')
        vm.chmod(0o700)
        rig.settings["STLIVE_VM"] = str(vm)
    rig.ok("eval", "ballast := String new: 200000 withAll: $x. Note compile: 'two ^ 2'")
    rig.client.call(SaveImage())
    before = rig.snapshot.read_bytes()
    for room in (1000, len(before) // 2, len(before) - 2000):
        with files_limited_to(rig, room):
            error = refusal(lambda: rig.client.call(SaveImage(quit=True)))
        assert (error.code, "last snapshot is intact" in error.message) == ("save_failed", True)
        assert rig.snapshot.read_bytes() == before
    with files_limited_to(rig, 20):
        error = refusal(lambda: rig.run("Note removeSelector: #one", quiet=True))
        assert (error.code, "would not survive a crash" in error.message) == ("write_failed", True)
    assert rig.value("3 + 4") == "7"
    rig.kill()
    assert (
        rig.shows("(Note >> #two) sourceCode , (Note canUnderstand: #one) printString")[0] == "'two ^ 2false'"
    )


def test_user_code_can_save_and_quit(rig):
    rig.ok("eval", "age := 1")
    assert rig.error("eval", "age := 2. Smalltalk snapshot: true andQuit: true")["code"] == "unreachable"
    until(lambda: not rig.images())
    assert rig.shows("age")[0] == "2"


def test_a_damaged_or_newer_snapshot_is_named_and_kept(rig):
    rig.ok("eval", "StliveData at: 'version' put: 2")
    rig.ok("stop")
    assert "saved by a newer stlive" in rig.error("start")["message"]
    half = rig.snapshot.read_bytes()[: rig.snapshot.stat().st_size // 2]
    rig.snapshot.write_bytes(half)
    message = rig.error("start")["message"]
    assert ("damaged" in message, str(rig.snapshot) in message) == (True, True)
    assert (rig.snapshot.read_bytes(), rig.images()) == (half, [])
