"""Crash, look, fix the file, and then rerun, restart the frame or go on."""

import pytest

from tests.dap.debugger import line_with, refusal, text_at
from tests.systems import HAS_LINKS

FIX = ("(self priceOf: each)", "(self netPriceOf: each)")


@pytest.fixture
def crashed(debugger):
    assert debugger.launch("Cart new add: 10; total") == "exception"
    return debugger


def test_stops_on_the_failing_line_with_everything_to_look_at(crashed):
    frames = crashed.frames()
    assert [(frame["name"], frame["presentationHint"]) for frame in frames] == [
        ("[] in Cart>>#total", "normal"),
        ("OrderedCollection>>#do:", "subtle"),
        ("Cart>>#total", "normal"),
        ("DoIt", "normal"),
    ]
    path = crashed.path("Cart")
    assert (frames[0]["source"]["path"], frames[0]["line"]) == (str(path), line_with(path, FIX[0]))
    assert [text_at(frames[0]), text_at(frames[3])] == ["priceOf: each", "total"]
    assert [frames[0]["source"]["name"], frames[3]["source"]["name"]] == ["Cart.class.st", "DoIt"]
    assert text_at(frames[1]).startswith("value:")
    assert crashed.values("Locals") == {"each": "10", "sum": "0"}
    assert crashed.values("Receiver") == {
        "self": "a Cart",
        "prices": "an OrderedCollection(10)",
        "coupon": "nil",
    }
    assert crashed.value("sum + each + prices size") == "11"
    [thread] = crashed.request("threads")["threads"]
    assert thread["name"].startswith("Cart new add: 10; total (dbg-")


def test_the_console_names_the_runtime(crashed):
    assert ("embedded runtime" in crashed.dap.output("console")) == (crashed.workspace.runtime == "embedded")


def test_the_watcher_compiles_one_method_and_restart_reruns(debuggers):
    crashed = debuggers(stdio=True)
    crashed.launch("Cart new add: 10; total")
    assert crashed.save("Cart", *FIX) == "Compiled Cart>>#total\n"
    assert crashed.request("restart")["mode"] == "rerun"
    assert (crashed.rest(), crashed.printed) == ("exited 0", "10\n")


def test_restart_does_not_wait_for_the_watcher(crashed):
    crashed.edit("Cart", *FIX)
    crashed.request("restart")
    assert (crashed.rest(), crashed.printed) == ("exited 0", "10\n")


def test_a_stale_frame_shows_the_source_that_it_runs(crashed):
    crashed.save("Cart", *FIX)
    crashed.dap.wait("invalidated")
    top = crashed.top
    assert (top["name"], text_at(top)) == ("[] in Cart>>#total (stale)", "priceOf: each")
    assert (".stlive" in top["source"]["path"], top["source"]["name"]) == (True, "old code")


def test_a_client_may_ask_to_hear_of_stale_frames_by_a_stop_that_keeps_its_focus(debugger):
    debugger.launch("Cart new add: 10; total", stacksEvent="stopped")
    first = debugger.stop
    debugger.save("Cart", *FIX)
    assert (debugger.rest(), debugger.stop) == ("exception", first | {"preserveFocusHint": True})
    assert "Stale until you restart the frame or rerun: Cart>>#total\n" in debugger.dap.output("console")
    debugger.request("continue", threadId=debugger.thread)
    assert debugger.dap.wait("continued")["threadId"] == debugger.thread
    assert (debugger.rest(), debugger.stop.get("preserveFocusHint", False)) == ("exception", False)


def test_restart_frame_moves_a_block_onto_the_new_method(crashed):
    crashed.save("Cart", *FIX)
    assert crashed.request("restartFrame", frameId=crashed.top["id"])["mode"] == "restart"
    assert (crashed.rest(), crashed.top["name"], crashed.here) == ("restart", "Cart>>#total", "sum := 0")
    assert (crashed.go(), crashed.printed) == ("exited 0", "10\n")


def test_continue_goes_on_with_the_old_code(crashed):
    crashed.save("Cart", *FIX)
    assert crashed.request("continue", threadId=crashed.thread)["mode"] == "resume"
    assert (crashed.rest(), crashed.here) == ("exception", "priceOf: each")


def test_a_launch_option_restarts_the_frame_on_save(debugger):
    debugger.launch("Cart new add: 10; total", restartFrameOnSave=True)
    debugger.edit("Cart", *FIX)
    assert (debugger.rest(), debugger.here) == ("restart", "sum := 0")
    assert (debugger.go(), debugger.printed) == ("exited 0", "10\n")


def slots_in_front_of(name, count):
    return f"'{name}',", "".join(f"'extra{each}',\n\t\t" for each in range(count)) + f"'{name}',"


@pytest.mark.parametrize("added", [1, 20])
def test_a_stopped_frame_steps_on_with_the_slots_of_its_reshaped_receiver(debugger, added):
    debugger.prepare("Account new reset").set("Account", "owner := #me")
    assert debugger.start() == "breakpoint"
    debugger.save("Account", *slots_in_front_of("balance", added))
    assert (debugger.top["name"], debugger.here) == ("Account>>#reset", "owner := #me")
    assert debugger.walk("next", "next", "next", "next") == [
        "self halt",
        "exception",
        "balance := 0",
        "^ { owner. balance }",
    ]
    assert debugger.value("{ owner. balance. extra0 }") == "#(#me 0 nil)"
    assert (debugger.go(), debugger.printed) == ("exited 0", "#(#me 0)\n")


def test_a_step_under_way_ends_at_its_next_statement_after_a_reshape(debugger):
    debugger.prepare("Walker new waitFor: (Smalltalk at: #Gate put: Semaphore new)")
    debugger.set("Walker", "Transcript show: 'waiting'")
    debugger.start()
    assert debugger.walk("next") == ["aSemaphore wait"]
    debugger.request("next", threadId=debugger.thread)
    debugger.save("Walker", *slots_in_front_of("log", 20))
    debugger.request("evaluate", expression="Gate signal", context="repl")
    assert (debugger.rest(), debugger.here) == ("step", "name := #woken")


@pytest.mark.parametrize("step", ["next", "stepIn"])
def test_a_step_over_a_reshape_of_the_frames_own_class(debugger, step):
    debugger.launch("""
        | class |
        class := (Object << #Growing slots: { #count }; package: 'Scratch') install.
        class compile: 'grow: aBuilder self halt. aBuilder install. count := 7. ^ count'.
        slots := ((1 to: 9) collect: [ :each | ('extra' , each asString) asSymbol ]) copyWith: #count.
        it := class new.
        it grow: (Object << #Growing slots: slots; package: 'Scratch').
        [ { it instVarAt: 1. it instVarNamed: #count } ] ensure: [ class package removeFromSystem ]""")
    assert debugger.walk("next", step, "next") == ["aBuilder install", "count := 7", "^ count"]
    assert (debugger.go(), debugger.printed) == ("exited 0", "#(nil 7)\n")


def test_old_code_stops_where_it_needs_a_slot_that_is_gone(debugger):
    debugger.launch("Account new reset")
    debugger.evaluate("Account allInstances do: [ :each | each instVarNamed: #balance put: nil ]")
    debugger.save("Account", "'balance',", "")
    assert (debugger.go(), debugger.here) == ("exception", "balance := 0")
    assert "Account no longer has the slot balance" in debugger.stop["text"]
    debugger.save("Account", "'owner'", "'owner',\n\t\t'balance'")
    assert (debugger.go(), debugger.printed) == ("exited 0", "#(#me nil)\n")


def test_a_save_that_does_not_compile_is_named_again_when_its_old_code_reruns(crashed):
    crashed.edit("Cart", FIX[0], "(self priceOf: each")
    problem = crashed.dap.wait("output", where=lambda body: body["category"] == "stderr")["output"]
    assert problem.startswith(f"{crashed.path('Cart')}:{line_with(crashed.path('Cart'), 'self priceOf:')}:")
    for reruns in (1, 2):
        crashed.request("restart")
        assert (crashed.rest(), crashed.here) == ("exception", "priceOf: each")
        assert crashed.dap.output("stderr").count("Cart>>#total (load_failed): This '(' is never") == reruns


def test_a_block_whose_home_has_returned_cannot_be_restarted(debugger):
    debugger.launch("Walker new failingBlock value")
    assert (
        refusal(lambda: debugger.request("restartFrame", frameId=debugger.top["id"])).code == "home_returned"
    )
    assert debugger.here == "error: 'in the block'"


def test_restarting_a_frame_runs_the_unwind_blocks_above_it(debugger):
    debugger.launch("[ Walker new fail ] ensure: [ Transcript show: 'unwound' ]")
    debugger.request("restartFrame", frameId=debugger.frames()[-1]["id"])
    assert (debugger.rest(), debugger.printed) == ("restart", "unwound")


def test_returning_a_value_from_a_frame(crashed):
    total = crashed.frames()[2]
    assert (
        crashed.request("pharo/returnValue", frameId=total["id"], expression="sum + 99")["mode"] == "return"
    )
    assert (crashed.rest(), crashed.top["name"]) == ("step", "DoIt")
    assert (crashed.go(), crashed.printed) == ("exited 0", "99\n")


@pytest.mark.parametrize("failing", ["(3 zork)", "(3 / 0)", "(self error: 'x')"])
def test_resuming_with_a_value(debugger, failing):
    debugger.launch(f"{failing} + 1")
    assert (debugger.go("pharo/resumeWith", expression="41"), debugger.printed) == ("exited 0", "42\n")


@pytest.fixture
def unnoticed_save(debugger, tmp_path):
    """Launches, and then changes `Linked class>>answer` behind a link, which wakes no watcher."""
    if not HAS_LINKS:
        pytest.skip("symbolic links cannot be made here")
    text = "Class { #name : 'Linked', #superclass : 'Object', #package : 'Lab' }\n"
    text += "Linked class >> answer [ ^ %s ]\n"
    target = tmp_path / "Linked.class.st"
    target.write_text(text % "#old")
    (debugger.workspace.root / "src/Lab/Linked.class.st").symlink_to(target)

    def stop_and_save(expression, **options):
        debugger.launch(expression, **options)
        target.write_text(text % "#fresh")

    return stop_and_save


@pytest.mark.parametrize("command", ["next", "stepOut"])
def test_a_step_runs_what_was_just_saved(debugger, unnoticed_save, command):
    unnoticed_save("Transcript show: Linked answer. #done", stopOnEntry=True)
    debugger.go(command)
    assert debugger.printed.startswith("fresh")


def test_a_step_enters_what_was_just_saved(debugger, unnoticed_save):
    unnoticed_save("Linked answer", stopOnEntry=True)
    assert (debugger.go("stepIn"), debugger.top["name"], debugger.here) == (
        "step",
        "Linked class>>#answer",
        "^ #fresh",
    )


def test_the_value_to_resume_with_comes_from_what_was_just_saved(debugger, unnoticed_save):
    unnoticed_save("1 / 0")
    assert debugger.go("pharo/resumeWith", expression="Linked answer") == "exited 0"
    assert debugger.printed == "#fresh\n"


def test_the_value_to_return_comes_from_what_was_just_saved(debugger, unnoticed_save):
    unnoticed_save("Walker new fail")
    debugger.request("pharo/returnValue", frameId=debugger.top["id"], expression="Linked answer")
    assert [debugger.rest(), debugger.go(), debugger.printed] == ["step", "exited 0", "#fresh\n"]


def test_a_save_that_would_drop_live_data_is_held_back_and_named(debugger):
    debugger.launch("| cart | cart := Cart new redeem: (Coupon percent: 5); yourself. self halt. cart")
    debugger.edit("Cart", "'prices',\n\t\t'coupon'", "'prices'")
    debugger.go("next")
    assert "Cart (pending_removal): The file drops a part of the class" in debugger.dap.output("stderr")
    assert debugger.value("(cart instVarNamed: 'coupon') class") == "Coupon"
    assert debugger.dap.output("stderr").count("pending_removal") == 1


def test_creating_the_missing_method(crashed):
    created = crashed.request("pharo/createMethod", threadId=crashed.thread)
    assert created["source"]["path"] == str(crashed.path("Cart"))
    assert created["line"] == line_with(crashed.path("Cart"), "Cart >> priceOf: anInteger [") + 2
    crashed.edit("Cart", "self shouldBeImplemented", "anInteger")
    assert (crashed.go(), crashed.printed) == ("exited 0", "10\n")


@pytest.mark.parametrize("side", ["", " class"])
def test_an_abstract_method_is_stubbed_with_its_protocol_and_pattern(debugger, side):
    base, heir = (f"{name}{side.strip().title()}" for name in ("LabShape", "LabDisc"))
    abstract = (
        f"{{ #category : 'measuring' }}\n{base}{side} >> areaIn: aUnit [ ^ self subclassResponsibility ]\n"
    )
    for name, superclass, methods in ((base, "Object", abstract), (heir, base, "")):
        definition = f"Class {{ #name : '{name}', #superclass : '{superclass}', #package : 'Lab' }}\n"
        debugger.workspace.write(f"src/Lab/{name}.class.st", definition + methods)
    assert debugger.launch(f"{heir}{'' if side else ' new'} areaIn: 3") == "exception"
    debugger.request("pharo/createMethod", threadId=debugger.thread)
    assert (
        f"{{ #category : 'measuring' }}\n{heir}{side} >> areaIn: aUnit [" in debugger.path(heir).read_text()
    )
    assert "has its own" in str(
        refusal(lambda: debugger.request("pharo/createMethod", threadId=debugger.thread))
    )
    debugger.edit(heir, "self shouldBeImplemented", "aUnit")
    debugger.request("restart")
    assert (debugger.rest(), debugger.printed) == ("exited 0", "3\n")


def test_a_missing_method_of_a_library_class_becomes_an_extension(debugger):
    debugger.edit("Walker", "^ aNumber * 3", "^ aNumber asString labShout")
    debugger.launch("Walker new triple: 1")
    created = debugger.request("pharo/createMethod", threadId=debugger.thread)
    assert created["source"]["path"] == str(debugger.workspace.root / "src/Lab/ByteString.extension.st")
