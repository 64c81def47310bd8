"""Morphic and Spec, on the renderer that has no OS window."""

import struct
from pathlib import Path

import pytest

from pharo_server.wire.messages.runs import DescribeSession, Sessions
from tests.pharo.support import eventually, need, printed, stlive, write_class
from tests.support import Workspace

COUNTER = [
    """initializePresenters
    shown := self newLabel label: 'Count 0'; yourself.
    count := 0.
    self layout: (SpBoxLayout newTopToBottom
        add: shown;
        add: (self newButton label: 'Add'; action: [ self add ]; yourself);
        add: (self newButton label: 'Fail'; action: [ self fail ]; yourself);
        add: (self newButton label: 'Ask'; action: [ self ask ]; yourself);
        add: (self newButton label: 'Off'; disable; yourself);
        yourself)""",
    "initializeWindow: window\nwindow title: 'Counter'",
    "add\ncount := count + 1. shown label: 'Count ' , count printString",
    "fail\n^ 1 / 0",
    "ask\n(self application newConfirm label: 'Sure?'; acceptLabel: 'Sure'; openModal) ifTrue: [ self add ]",
]
LOOPS = (
    "Process allInstances count: [ :each | each name = 'Morphic UI Process' and: [ each isTerminated not ] ]"
)


@pytest.fixture(scope="module", params=[[], ["--gui"]], ids=["headless", "gui"])
def image(request, runtime, tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("windows"), runtime) as made:
        need(made)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("SDL_VIDEODRIVER", "dummy")
            stlive(made, "start", *request.param)
        need(made, "MorphicUIManager", "SpPresenter")
        yield made


@pytest.fixture
def counter(image):
    write_class(image, "src/App", "Counter", *COUNTER, superclass="SpPresenter", slots=["shown", "count"])
    printed(image, "window := Counter new open", "--ui")
    yield image
    printed(image, "window close", "--ui")


def window(image, title="Counter"):
    return next(each for each in stlive(image, "ui", "windows")["windows"] if each["title"] == title)


def test_a_button_is_listed_pressed_and_follows_its_file(counter):
    listed = window(counter)
    assert listed["texts"] == ["Count 0"]
    assert [(each["label"], each["enabled"]) for each in listed["buttons"]] == [
        ("Add", True),
        ("Fail", True),
        ("Ask", True),
        ("Off", False),
    ]
    stlive(counter, "ui", "press", "Add", "--window", listed["id"])
    path = counter.root / "src/App/Counter.class.st"
    path.write_text(path.read_text().replace("count + 1", "count + 10"))
    stlive(counter, "ui", "press", "Add")
    assert window(counter)["texts"] == ["Count 11"]
    assert stlive(counter, "ui", "press", "Off", code=1)["code"] == "disabled"
    assert stlive(counter, "ui", "press", "Nope", code=1)["code"] == "not_found"
    assert stlive(counter, "ui", "press", "Add", "--window", "Nope", code=1)["code"] == "not_found"


def test_a_screenshot_shows_the_window_as_it_is_now(counter):
    before = Path(stlive(counter, "ui", "screenshot", "--window", "count")["path"]).read_bytes()
    size = struct.unpack(">II", before[16:24])
    assert before.startswith(b"\x89PNG") and list(size) == window(counter)["bounds"][2:] and size[0] > 240
    stlive(counter, "ui", "press", "Add")
    stlive(counter, "ui", "screenshot", "after.png", "--window", "Counter")
    assert (counter.root / "after.png").read_bytes() != before
    assert stlive(counter, "ui", "screenshot")["width"] > size[0]


def test_a_failing_button_is_a_session_and_the_others_still_work(counter):
    error = stlive(counter, "ui", "press", "Fail", code=1)
    assert (error["type"], error["first_application_frame"]["label"]) == ("ZeroDivide", "Counter>>#fail")
    stlive(counter, "ui", "press", "Add")
    assert window(counter)["texts"] == ["Count 1"]


def test_a_modal_dialog_can_be_answered(counter):
    assert stlive(counter, "ui", "press", "Ask")["state"] == "running"
    stlive(counter, "ui", "press", "Sure")
    eventually(lambda: window(counter)["texts"] == ["Count 1"])


def test_an_error_in_morphics_own_process_opens_no_debugger_and_leaves_one_loop(counter):
    titles = [each["title"] for each in stlive(counter, "ui", "windows")["windows"]]
    printed(counter, "World defer: [ window presenter halt; add ]")
    [session] = eventually(lambda: [e for e in counter.client.call(Sessions()) if "Morphic UI" in e.name])
    eventually(lambda: counter.client.call(DescribeSession(session.id)).state == "suspended")
    assert counter.client.call(DescribeSession(session.id)).stop.reason == "halt"
    assert printed(counter, "MorphicUIManager uiProcess == Processor activeProcess", "--ui") == "true"
    assert [each["title"] for each in stlive(counter, "ui", "windows")["windows"]] == titles
    stlive(counter, "debug", "resume", session.id)
    assert window(counter)["texts"] == ["Count 1"]
    assert counter.value(LOOPS) == "1"


def test_no_cycle_runs_in_the_middle_of_ui_code(counter):
    source = "| ran | ran := false. World defer: [ ran := true ]. (Delay forMilliseconds: 200) wait. ran"
    assert printed(counter, source, "--ui") == "false"
