"""No debugger setting affects a start, and a snapshot that does not start gives way to the one before."""

import json
import re
import shlex

import pytest

from pharo_server.wire.messages.base import SaveImage
from pharo_server.wire.messages.breakpoints import StopOn

FILTERS = {"filters": ["unhandled"], "filterOptions": [{"filterId": "signalled", "condition": "Error"}]}
HANDLED = "[ 1 / 0 ] on: ZeroDivide do: [ :e | 42 ]"


def at_start_up(rig, code):
    """The log brings methods into an older snapshot too, but no block and no registration."""
    rig.value("(Object << #Starter package: 'Notes') install")
    rig.compile("startUp: isNew isNew ifTrue: [ (Smalltalk at: #AtStart) value ]", "Starter class")
    rig.value(
        f"Smalltalk at: #AtStart put: [ {code} ]. SessionManager default registerUserClassNamed: #Starter"
    )


def kept_in(notes):
    return re.findall(r"kept as (\S+),", notes)


def test_the_signalled_filter_is_listed_and_cleared_with_the_breakpoints(image):
    image.ok("dap", "setExceptionBreakpoints", json.dumps(FILTERS))
    assert [each["label"] for each in image.ok("break", "list")["result"]["breakpoints"]] == [
        "Error signalled"
    ]
    image.ok("break", "clear", "--all")
    assert (image.shows(HANDLED)[0], image.ok("break", "list")["result"]) == ("42", {"breakpoints": []})


@pytest.mark.parametrize("way", ["stop", "own save", "kill"])
def test_no_filter_or_breakpoint_stops_a_snapshot_or_a_start(rig, way):
    rig.settings["STLIVE_RECOVERY_SECONDS"] = "0.05"
    rig.ok("eval", "age := 42")
    at_start_up(rig, f"Smalltalk at: #Started put: ({HANDLED}) + Note new one")
    rig.client.call(StopOn(["exception", "halt", "warning"], ["Exception"]))
    rig.ok("break", "set", "Note>>one")
    if way == "stop":
        rig.ok("stop", "--force")
    else:
        rig.await_recovery() if way == "kill" else rig.value("Smalltalk snapshot: true andQuit: false. 1")
        rig.kill()
    value, notes = rig.shows("age + (Smalltalk at: #Started)")
    assert (value, "did not start" in notes) == ("85", False)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("Smalltalk exit: 3", "exited with code 3"), ("[ ] repeat", "did not come up in time"), (None, "")],
    ids=["quits", "hangs", "is cut off"],
)
def test_a_save_that_does_not_start_gives_way_and_is_kept(rig, fault, cause):
    rig.ok("eval", "age := 1. kept := Note new. Note compile: 'two ^ 2'. Note compile: 'one ^ 99'")
    rig.client.call(SaveImage())
    rig.ok("drift", "Note>>one", "--keep", "file")
    rig.value("age := 2. Note compile: 'three ^ 3'")
    if fault:
        at_start_up(rig, fault)
    rig.value("Note rename: #Memo")
    rig.ok("stop")
    if not fault:
        rig.snapshot.write_bytes(rig.snapshot.read_bytes()[:2000])
    bad = rig.snapshot.read_bytes()
    rig.settings["STLIVE_START_SECONDS"] = "10"

    value, notes = rig.shows("{ age. kept class name. kept one. kept two. kept three }")
    assert value == "#(1 #Memo 1 2 3)"
    assert all(part in notes for part in ("did not start", cause, "from the one before", "replayed"))
    [kept] = kept_in(notes)
    assert ((rig.root / kept).read_bytes(), len(rig.images())) == (bad, 1)
    rig.ok("image", "restart")
    assert rig.shows("kept three") == ("3", "")


def test_a_recovery_snapshot_that_does_not_start_gives_way_to_the_last_save(rig):
    rig.settings["STLIVE_RECOVERY_SECONDS"] = "0.05"
    rig.ok("eval", "age := 1")
    rig.client.call(SaveImage())
    rig.value("age := 2. Note compile: 'two ^ 2'")
    at_start_up(rig, "Smalltalk exit: 3")
    rig.await_recovery()
    rig.kill()
    value, notes = rig.shows("age + Note new two")
    assert (value, [".recovery-failed-" in each for each in kept_in(notes)]) == ("3", [True])


def test_after_discard_the_code_of_a_bad_save_still_comes_back(rig):
    rig.ok("eval", "Note compile: 'two ^ 2'")
    at_start_up(rig, "Smalltalk exit: 3")
    rig.client.call(SaveImage())
    rig.compile("three ^ 3")
    rig.ok("stop", "--discard")
    assert rig.shows("{ Note new two. Note canUnderstand: #three }")[0] == "#(2 false)"


def test_if_none_starts_all_stay_in_place_and_the_advice_brings_the_code_back(rig):
    rig.ok("eval", "Note compile: 'two ^ 2'")
    at_start_up(rig, "Smalltalk exit: 3")
    rig.client.call(SaveImage())
    rig.ok("stop")
    before = sorted(rig.folder.glob(f"{rig.snapshot.stem}.*"))
    message = rig.error("eval", "3")["message"]
    assert "no older snapshot starts" in message
    assert (sorted(rig.folder.glob(f"{rig.snapshot.stem}.*")), rig.images()) == (before, [])
    for command in re.findall(r"`stlive ([^`]*)`", message):
        rig.ok(*shlex.split(command))
    assert rig.shows("Note new two")[0] == "2"
