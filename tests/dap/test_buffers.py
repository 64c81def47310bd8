"""Breakpoints in text that is not in a file: an unsaved buffer, and a playground."""

import pytest

from tests.dap.debugger import line_with

TYPED = "\ta := 11.\n\ta := 12.\n\ta := 1.\n"
PLAYGROUND = (
    "this is no code\r\n'é😀' size.  a := 6.\r\n#(1) do: [ :each |\r\n\ta := a * 7 ].\r\na\r\n3 + 4\r\n"
)
SELECTION = "a := 6.\r\n#(1) do: [ :each |\r\n\ta := a * 7 ].\r\na"


def line_in(text, part):
    return text[: text.index(part)].count("\n") + 1


def set_in(debugger, path, text, *parts):
    asked = [{"line": line_in(text, each)} for each in parts]
    answer = debugger.request("setBreakpoints", source={"path": str(path)}, breakpoints=asked, text=text)
    return answer["breakpoints"]


def typed(debugger, old, new):
    path = debugger.path("Walker")
    return path, path.read_text().replace(old, new)


@pytest.mark.parametrize("more", ["", "\ta := 10.\n"], ids=["as it was", "after more typing"])
def test_between_typing_and_saving(debugger, more):
    debugger.launch("self halt. Walker new plain")
    path, text = typed(debugger, "\ta := 1.\n", TYPED)
    parts = "a := 12", "b := self double: a", "^ twice"
    made = set_in(debugger, path, text, *parts)
    assert [each["line"] for each in made] == [line_in(text, each) for each in parts]
    assert ([each["verified"] for each in made], "not saved" in made[0]["message"]) == (
        [False, True, True],
        True,
    )
    debugger.edit("Walker", "\ta := 1.\n", more + TYPED)
    assert [(debugger.go(), debugger.here)[1] for _ in parts] == list(parts)
    moved = debugger.dap.wait(
        "breakpoint",
        where=lambda body: (
            body["breakpoint"]["id"] == made[0]["id"]
            and body["breakpoint"]["verified"]
            and body["breakpoint"]["line"] == line_with(path, "a := 12")
        ),
    )
    assert "message" not in moved["breakpoint"]


def test_without_the_save_it_stops_only_at_statements_that_run(debugger):
    debugger.launch("self halt. Walker new plain")
    set_in(debugger, *typed(debugger, "\ta := 1.\n", TYPED), "a := 11", "b := self double: a")
    assert (debugger.go(), debugger.here, debugger.go()) == ("breakpoint", "b := self double: a", "exited 0")


def test_in_a_method_that_is_new(debugger):
    debugger.launch("self halt. Walker new novel")
    path = debugger.path("Walker")
    text = path.read_text() + "\nWalker >> novel [\n\tlog add: 1.\n\tlog add: 2\n]\n"
    set_in(debugger, path, text, "log add: 2\n")
    path.write_text(text.replace("\tlog add: 1.\n", "\tlog add: 0.\n\tlog add: 1.\n"))
    assert (debugger.go(), debugger.here) == ("breakpoint", "log add: 2")


def test_in_a_script_before_its_save(debugger):
    script = debugger.workspace.write("typed.st", "| a |\na := 1.\na := 2.\na")
    debugger.launch(program="typed.st", stopOnEntry=True)
    text = "| a |\na := 0.\na := 1.\na := 2.\na"
    set_in(debugger, script, text, "a := 1")
    script.write_text(text.replace("a := 0.", "a := 9.\na := 0."))
    debugger.request("restart")
    assert (debugger.rest(), debugger.go(), debugger.here) == ("entry", "breakpoint", "a := 1")


def test_neovim_alone_is_asked_for_its_lines_again(debuggers):
    debugger = debuggers(clientID="neovim")
    debugger.launch("self halt. Walker new plain. self halt")
    debugger.set("Walker", "^ a + b")
    debugger.edit("Walker", "\ta := 1.\n", TYPED)
    debugger.dap.wait("initialized")
    debugger.set("Walker", "a := 12")
    debugger.request("setExceptionBreakpoints", filters=[])
    debugger.request("configurationDone")
    assert (debugger.go(), debugger.here, debugger.go()) == ("breakpoint", "a := 12", "exception")


@pytest.mark.parametrize("is_file", [False, True], ids=["untitled", "saved"])
def test_in_a_playground(debugger, is_file):
    path = str(debugger.workspace.write("play.st", PLAYGROUND)) if is_file else "untitled:Untitled-1"
    debugger.prepare(SELECTION)
    made = set_in(debugger, path, PLAYGROUND, "a := 6", "a * 7", "3 + 4")
    assert [(each["verified"], each.get("line")) for each in made] == [(True, 2), (True, 4), (False, 6)]
    for rest, place in (debugger.start, (2, 14)), (debugger.go, (4, 2)):
        assert rest() == "breakpoint"
        top = debugger.top
        assert (top["source"]["path"], top["name"].endswith("DoIt")) == (path, True)
        assert (top["line"], top["column"]) == place
    assert (debugger.go(), debugger.printed) == ("exited 0", "42\n")
