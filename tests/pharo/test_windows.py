"""Morphic and Spec, on the renderer that has no OS window."""

import struct
from pathlib import Path

import pytest

from pharo_server.wire.messages.runs import DescribeSession, Sessions
from tests.cli.terminal import Terminal
from tests.cli.test_mcp import converse
from tests.pharo.orders import write_form
from tests.pharo.support import answer, eventually, need, printed, stlive, write_class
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
    "ask\n(self application newConfirm title: 'Ask'; acceptLabel: 'Sure'; openModal) ifTrue: [ self add ]",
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
            started = Terminal(made).run("start", *request.param)
        if "could not open its window" in started.stdout:
            pytest.skip("this Pharo cannot open a window: it lacks SDL2")
        assert started.returncode == 0, started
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


def test_a_window_that_cannot_open_is_named_and_blames_no_snapshot(workspace):
    need(workspace, "OSWorldRenderer")
    workspace.value("OSWorldRenderer compile: 'doActivate self error: ''no display''' classified: 'test'")
    stlive(workspace, "stop")
    error = stlive(workspace, "start", "--gui", code=3)
    assert "its window (no display)" in error["message"] and "reset" not in error["message"]
    assert "notes" not in answer(workspace, "eval", "3").get("sync", {})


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


@pytest.fixture
def form(image):
    write_form(image)
    printed(image, "form := OrderForm new. form open", "--ui")
    yield Terminal(image)
    printed(image, "form window close", "--ui")


def widgets(terminal):
    """Those that have a name, by it."""

    def under(widget):
        return [widget, *(each for child in widget.get("children", []) for each in under(child))]

    [tree] = terminal.result("ui", "tree", "--window", "Orders", "--rows", "5")["windows"]
    return {each["name"]: each for each in under(tree)[1:] if "name" in each}


def slot(terminal, name, message=""):
    return terminal.workspace.value(f"(form instVarNamed: #{name}) {message}")


def test_a_window_opens_at_the_size_that_it_asks_for(form):
    assert window(form.workspace, "Orders")["bounds"][2:] == [700, 500]


def test_the_tree_has_roles_contents_and_the_presenters(form):
    found = widgets(form)
    assert " ".join(f"{name}:{each['role']}" for name, each in found.items()) == (
        "bar:menu customer:field secret:field fixed:field rush:checkbox size:dropdown send:button "
        "teas:list orders:table kinds:tree pages:tabs notes:text"
    )
    assert (found["customer"]["label"], found["fixed"]["enabled"]) == ("Customer:", False)
    assert (found["orders"]["columns"], found["orders"]["rows"][1]) == (["Who", "Cups"], ["Zoë", "5"])
    assert (len(found["teas"]["rows"]), found["teas"]["total"]) == (5, 3000)
    assert form.value("self == (form instVarNamed: #orders)", "--in", found["orders"]["ref"]) == "true"
    assert 'item "Off" (disabled)' in form.text("ui", "tree")


def test_typing_reaches_the_presenter(form):
    form.result("ui", "type", "it's", "--into", "Customer")
    form.result("ui", "type", " é😀", "--into", widgets(form)["customer"]["ref"], "--append", "--submit")
    form.result("ui", "type", "-", "--into", "notes", "--submit", stdin="one\ntwo")
    form.result("ui", "type", "hush", "--into", "Password")
    assert slot(form, "events", "asArray") == "#('submit it''s é😀' 'save two')"
    assert slot(form, "secret", "text") == "'hush'"
    assert "hush" not in form.text("ui", "tree") + form.text("ui", "windows")
    form.result("ui", "type", "", "--into", "customer")
    assert slot(form, "customer", "text") == "''"
    assert form.error("ui", "type", "x")["code"] == "ambiguous"
    assert form.error("ui", "type", "x", "--into", "fixed")["code"] == "disabled"
    assert form.error("ui", "type", "x", "--into", "teas")["code"] == "not_found"
    assert form.error("ui", "type", "a\nb", "--into", "customer", exit=2)["code"] == "bad_request"


def test_rows_tabs_and_paths_are_selected(form):
    for words in (["Tea 2999"], ["Zoë", "--activate"], ["2 kg"], ["Kind 2", "Kind 21", "Kind 210"], ["Help"]):
        form.result("ui", "select", *words)
    chosen = [slot(form, name, "selection selectedItem") for name in ("teas", "orders", "kinds")]
    assert (chosen, slot(form, "size", "selectedItem")) == (["2999", "'Zoë'->5", "210"], "2")
    assert slot(form, "events", "asArray") == "#('open Zoë')"
    found = widgets(form)
    assert (found["kinds"]["selected"], found["kinds"]["depths"]) == ([5], [0, 0, 1, 1, 2])
    assert found["pages"]["children"][0]["label"] == "Ask us"
    assert "2, 3" in form.error("ui", "select", "5")["message"]
    assert form.error("ui", "select", "Tea")["code"] == "not_found"
    assert form.error("ui", "select", "--row", "1")["code"] == "ambiguous"
    assert form.error("ui", "select", "--row", "4", "--in", "orders")["code"] == "not_found"
    assert form.error("ui", "select", exit=2)["code"] == "bad_request"


def test_menus_are_chosen_from_and_an_item_that_fails_is_a_session(form):
    form.result("ui", "select", "File", "Print")
    form.result("ui", "select", "--row", "3", "--in", "orders", "--menu")
    form.result("ui", "select", "Cancel it")
    form.result("ui", "select", "Ada", "--menu")
    form.result("ui", "press", "send")
    assert form.error("ui", "select", "Cancel it")["code"] == "not_found"
    assert form.error("ui", "select", "File", "Off")["code"] == "disabled"
    assert "Print, Break, Off" in form.error("ui", "select", "File", exit=2)["message"]
    error = form.error("ui", "select", "File", "Break")
    assert error["first_application_frame"]["label"] == "OrderForm>>#fail"
    form.result("debug", "terminate", error["session"])
    assert slot(form, "events", "asArray") == "#('print' 'Bob' 'send')"


def test_an_agent_drives_a_window(form):
    async def script(call, tools):
        await call("ui", action="type", text="Ada", into="customer", submit=True)
        await call("ui", action="select", path=["File", "Print"])
        assert (await call("ui", window="Orders"))["windows"][0]["label"] == "Orders"

    converse(form, script)
    assert slot(form, "events", "asArray") == "#('submit Ada' 'print')"
