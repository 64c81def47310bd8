"""The language server beside a running image."""

import os
import queue
import re

import pytest

from pharo_server.process import launcher
from pharo_server.wire.messages.runs import Sessions
from pharo_server.wire.messages.sync import Loaded
from tests.lsp.applying import apply
from tests.lsp.client import PATIENCE, Client, ResponseError
from tests.lsp.editor import path_of
from tests.lsp.live import Live
from tests.support import Workspace

SHOP = """
    Class { #name : 'Cart', #superclass : 'Object', #package : 'Shop',
        #instVars : [ 'items' ], #classVars : [ 'Rate' ] }

    { #category : 'x' }
    Cart class >> initialize [
        Rate := 20
    ]

    { #category : 'x' }
    Cart >> fill [
        items := ‸OrderedCollection new.
        items removeFirst: 0
    ]

    { #category : 'x' }
    Cart >> total [
        ^ 1
    ]
    Class { #name : 'CartTest', #superclass : 'TestCase', #package : 'Shop' }

    { #category : 'x' }
    CartTest >> testGreen [
        self assert: Cart new total > 0
    ]

    { #category : 'x' }
    CartTest >> testRed [
        self assert: 1 equals: 2
    ]
"""
OPTIONS = {"clientCommands": ["stlive.showSenders", "stlive.debugTest"]}


@pytest.fixture(scope="module")
def session(runtime, tmp_path_factory):
    with (
        Workspace(tmp_path_factory.mktemp("live") / "shop", runtime) as image,
        Client(env=image.env, options=OPTIONS) as client,
    ):
        editor = Live(client, image).load(SHOP)
        assert editor.status(indexed=True)["image"] == "off", "opening a folder starts nothing"
        assert launcher.process_of(image.instance) is None
        client.command("stlive.startImage")
        yield editor
        assert [each for each in client.sent("window/showMessage") if "Error in" in each["message"]] == []


@pytest.fixture
def live(session):
    """Cart's file is open, and is put back afterwards."""
    cart = session.uri = session.uri_of("Cart.class.st")
    original = session.text()
    session.open(cart, original)
    yield session
    session.open(cart, original)
    session.save(cart)
    session.client.command("stlive.startImage")
    session.status(drift=0, problems=0)  # the watcher may still deliver an older report before its latest


def in_mirror(location):
    return "/.stlive/mirror/" in location["uri"]


def test_status_names_the_runtime(live):
    status = live.status(image="running")
    assert (status["runtime"], status["root"]) == (live.image.runtime, live.root.as_uri())
    name = "embedded runtime" if live.image.runtime == "embedded" else r"Pharo \d+"
    assert re.fullmatch(f"{name}: in step", status["summary"])


def test_library_code_opens_read_only_and_can_be_navigated(live):
    (collection,) = live.go_to("OrderedCollection").at_cursor("definition")
    assert in_mirror(collection)
    assert live.covered(collection) == "OrderedCollection"
    assert not os.stat(path_of(collection["uri"])).st_mode & 0o222
    methods = live.go_to("removeFirst:").at_cursor("definition")
    assert any(
        each["uri"] == collection["uri"] and live.covered(each).startswith("removeFirst: ")
        for each in methods
    )

    live.open(collection["uri"])
    (superclass,) = live.go_to("SequenceableCollection'", collection["uri"]).at_cursor("definition")
    assert live.covered(superclass) == "SequenceableCollection"
    assert live.diagnostics(collection["uri"]) == []


def test_senders_merge_without_duplicates_and_buffers_win(live):
    live.image.value("Object compile: 'shopProbe ^ Cart new total' classified: '*Elsewhere'")
    live.run("stlive.evaluate", "1")
    found = live.go_to("total").references()
    assert {live.covered(each) for each in found} == {"total"}
    names = [path_of(each["uri"]).name for each in found]
    assert (names.count("CartTest.class.st"), names.count("Object.class.st")) == (1, 1)
    assert any(in_mirror(each) for each in live.go_to("Cart").references())

    test = live.uri_of("CartTest.class.st")
    live.replace("Cart new total", "1", test)
    assert "CartTest.class.st" not in [path_of(each["uri"]).name for each in live.go_to("total").references()]
    live.close_file(test)
    live.image.value("Object removeSelector: #shopProbe")


def test_the_watcher_brings_a_saved_method_to_the_image(live):
    loaded = queue.SimpleQueue()
    with live.image.instance.connect() as listener:
        listener.listen(Loaded, loaded.put)
        live.replace("^ 1", "^ 42")
        live.save()
        while "Cart>>#total" not in [each.key for each in loaded.get(timeout=PATIENCE).results]:
            pass
    assert live.image.value("Cart new total") == "42"


def test_what_the_image_refuses_shows_once_and_follows_the_text(live):
    uri = (live.root / "src/Shop/Odd.class.st").as_uri()
    live.write(
        "src/Shop/Odd.class.st",
        "Class { #name : 'Odd', #superclass : 'Cart', #package : 'Shop', #instVars : [ 'items' ] }",
    )
    (refusal,) = live.codes(["load-failed"], uri)
    assert refusal["source"] == "image"
    live.replace("Class", '"A comment."\nClass', uri)
    assert live.codes(["load-failed"], uri)[0]["range"]["start"]["line"] == 1
    live.close_file(uri)
    path_of(uri).unlink()
    live.codes([], uri)

    live.replace("^ 1", "^ nowhere")
    live.save()
    live.client.command("stlive.startImage")
    assert live.covered(*live.codes(["undeclared-variable"])) == "nowhere"


def test_only_pharo_can_tell_that_a_name_is_unknown(live):
    live.replace("^ 1", "^ Nowhere frobnicate: Transcript")
    expected = ["Nowhere", "frobnicate:"] if live.image.runtime == "pharo" else []
    assert [live.covered(each) for each in live.diagnostics() if each["source"] == "stlive"] == expected


def test_playground_variables_last(live):
    assert live.run("stlive.evaluate", "basket := #(1 2) , #(3)")["value"]["print"] == "#(1 2 3)"
    assert live.client.sent("window/showMessage")[-1]["message"] == "#(1 2 3)"
    line = {"start": {"line": 1, "character": 2}, "end": {"line": 1, "character": 2}}
    live.run("stlive.print", "1 / 0.\nbasket size printString , '\"' \n", range=line)
    (edit,) = live.client.sent("workspace/applyEdit")[-1]["edit"]["changes"]["untitled:play"]
    assert (edit["newText"], edit["range"]["start"]) == (' "\'3""\'"', {"line": 1, "character": 29})


def test_in_a_class_file_self_is_the_class(live):
    start = live.text().index("Rate :=")
    answer = live.client.command("stlive.evaluate", {"uri": live.uri, "range": live.range(start, start + 4)})
    assert answer["value"]["print"] == "20"


def test_inspect(live):
    answer = live.run("stlive.inspect", "3 -> (1 to: 300) asArray")
    assert "key    3\n" in live.shown()
    ref = answer["parts"]["named"][1]["value"]["ref"]
    page = live.client.command("stlive.inspect", {"uri": live.uri, "ref": ref, "offset": 298, "quiet": True})[
        "parts"
    ]
    assert ([each["value"]["print"] for each in page["items"]], page["total"]) == (["299", "300"], 300)


def test_failures_are_answers(live):
    error = live.run("stlive.evaluate", "Transcript show: 'before'. 1 / 0")["error"]
    assert error["type"] == "ZeroDivide"
    assert error["session"] in live.client.sent("window/showMessage")[-1]["message"]
    assert live.client.sent("window/logMessage")[-1]["message"] == "before"
    assert live.run("stlive.evaluate", "1 +")["error"]["type"] == "CompileError"
    with pytest.raises(ResponseError, match="nothing to evaluate"):
        live.run("stlive.evaluate", " ")
    with pytest.raises(ResponseError, match="Wrong arguments"):
        live.client.command("stlive.evaluate", {"url": "x"})


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_compile_error_shows_at_its_place_until_the_next_edit(live, line_end):
    live.uri = "untitled:play"
    live.open(
        live.uri, line_end.join(['"A comment, in part selected:', "1 + 1.", "'é😀' size + nobody", '"'])
    )
    selected = live.range(live.text().index("1 + 1"), live.text().rindex('"'))
    error = live.client.command("stlive.evaluate", {"uri": live.uri, "range": selected})["error"]
    assert (live.covered(error), error["range"]["start"]["line"]) == ("nobody", 2)
    assert error["headline"] == "CompileError at line 3: Unknown variable nobody"
    assert live.codes(["compile-error"])[0]["range"] == error["range"]
    live.replace("nobody", "1")
    live.codes([])


def test_an_evaluation_keeps_its_warnings(live):
    answer = live.run("stlive.evaluate", "Warning signal: 'Mind the gap'. 7")
    (warning,) = answer["warnings"]
    assert "Mind the gap" in warning
    assert [each["message"] for each in live.client.sent("window/showMessage")[-2:]] == [warning, "7"]


def test_a_quiet_print_answers_the_edit_and_applies_nothing(live):
    applied = len(live.client.sent("workspace/applyEdit"))
    edit = live.run("stlive.print", "6 * 7 \n", quiet=True)["edit"]
    assert (edit["newText"], edit["range"]["start"]) == (' "42"', {"line": 0, "character": 5})
    assert len(live.client.sent("workspace/applyEdit")) == applied


def test_an_evaluation_on_old_code_says_so(live):
    live.replace("^ 1", "^ (2")
    live.save()
    answer = live.run("stlive.evaluate", "Cart new total")
    assert (answer["text"], answer["runtime"]) == ("1", live.image.runtime)
    assert "Cart>>#total (load_failed)" in answer["objection"]
    assert live.client.sent("window/showMessage")[-2]["message"] == answer["objection"]
    assert "objection" not in live.run("stlive.evaluate", "Cart new total", accept=["load_failed"])


@pytest.mark.parametrize("how", ["request", "progress bar"])
def test_cancelling_suspends_an_endless_evaluation(live, how):
    client = live.client
    live.open("untitled:play", f"'{how}'. [ true ] whileTrue")
    seen = len(client.sent("$/progress"))
    number = client.begin(
        "workspace/executeCommand", command="stlive.evaluate", arguments=[{"uri": "untitled:play"}]
    )
    (bar,) = client.wait_until(
        lambda: [e for e in client.sent("$/progress")[seen:] if e["value"].get("cancellable")]
    )
    assert live.go_to("items").at_cursor("documentHighlight"), "other requests are answered meanwhile"
    if how == "request":
        client.notify("$/cancelRequest", id=number)
        with pytest.raises(ResponseError, match="cancel"):
            client.response(number)
    else:
        client.notify("window/workDoneProgress/cancel", token=bar["token"])
        assert client.response(number)["error"]["session"]
    live.run("stlive.evaluate", "1")
    assert [each.state for each in live.image.client.call(Sessions()) if how in each.name] == ["suspended"]


def test_lenses_run_tests_and_count_senders(live):
    lenses = live.in_file("codeLens")
    first_of_last = next(each for each in lenses if each["range"] == lenses[-1]["range"])
    lens = live.client.request("codeLens/resolve", **first_of_last)["command"]
    assert (lens["title"], lens["command"]) == ("1 sender", "stlive.showSenders")
    live.uri = live.uri_of("CartTest.class.st")
    commands = [each["command"] for each in live.in_file("codeLens")]
    assert [each["title"] for each in commands] == [
        "Run tests",
        "Debug tests",
        *["Run test", "Debug test"] * 2,
    ]
    assert commands[-1]["arguments"][0]["test"] == "CartTest>>testRed"
    results = live.client.command(commands[0]["command"], *commands[0]["arguments"])
    assert (results["ran"], results["passed"]) == (2, 1)
    assert "Got 1 instead of 2" in results["failures"][0]["message"]
    assert "2 ran, 1 passed, 1 failed. Ran on" in live.client.sent("window/showMessage")[-1]["message"]


def test_a_frozen_image_does_not_hold_up_navigation(live):
    process = launcher.process_of(live.image.instance)
    process.suspend()
    try:
        for _ in range(2):
            assert [path_of(each["uri"]).name for each in live.go_to("total").references()] == [
                "CartTest.class.st"
            ]
        assert (
            sum("slow to answer" in each["message"] for each in live.client.sent("window/showMessage")) == 1
        )
    finally:
        process.resume()


def test_an_image_edit_shows_as_drift_and_can_be_saved(live):
    live.image.value("Cart compile: 'total ^ 2' classified: 'x'. Cart compile: 'extra ^ 3' classified: 'x'")
    extra, total = sorted(
        live.codes(["drift-image-ahead"] * 2), key=lambda each: each["range"]["start"]["line"]
    )
    assert (live.covered(extra), live.covered(total)) == ("Cart", "total")
    status = live.status(drift=2, warning=True)
    assert status["detail"].startswith("Files and image differ in 2 definitions. The image runs on")
    assert status["summary"].endswith(": 2 drifted")
    live.act(total, "Show the difference in Cart>>#total")
    assert "+total ^ 2" in live.shown()

    live.replace("Rate := 20", "Rate := 21")
    with pytest.raises(ResponseError, match="unsaved edits"):
        live.act(total, "Keep the image's Cart>>#total")
    live.replace("Rate := 21", "Rate := 20")
    live.act(total, "Keep the image's Cart>>#total")
    assert "^ 2" in path_of(live.uri).read_text()
    live.act(extra, "Remove Cart>>#extra from the image")
    live.codes([])
    assert live.image.value("Cart includesSelector: #extra") == "false"


def test_image_changes_are_not_written_under_an_unsaved_buffer(live):
    def save_changes():
        return live.client.command("stlive.saveChanges", {"uri": live.root.as_uri()})

    test, before = live.uri_of("CartTest.class.st"), live.text()
    live.image.value("Cart compile: 'extra ^ 3' classified: 'x'")
    live.codes(["drift-image-ahead"])
    live.replace("Rate := 20", "Rate :=  20")
    with pytest.raises(ResponseError, match=r"unsaved edits of Shop/Cart\.class\.st"):
        save_changes()
    with pytest.raises(ResponseError, match="unsaved edits"):  # whichever file the command comes from
        live.client.command("stlive.keepImage", {"uri": test, "label": "Cart>>#extra"})
    assert path_of(live.uri).read_text() == before

    live.save()
    live.replace("Cart new total", "1", test)  # another file's edits are not in the way
    assert save_changes() == {"files": [live.uri]}
    live.close_file(test)
    saved = path_of(live.uri).read_text()
    assert ("Rate :=  20" in saved, "Cart >> extra" in saved) == (True, True)
    assert live.image.value("Cart new extra") == "3"


def test_a_conflict_is_settled_for_the_file(live):
    live.image.value("Cart compile: 'total ^ 2' classified: 'x'")
    live.replace("^ 1", "^ 3")
    live.save()
    live.act(*live.codes(["drift-conflict"]), "Keep the file's Cart>>#total")
    assert live.image.value("Cart new total") == "3"


@pytest.fixture
def kept_cart(live):
    """Following Cart's file would drop the value of a slot. Answers a function that tries to."""
    live.image.value("Smalltalk at: #KeptCart put: (Cart new instVarNamed: #items put: 7; yourself)")
    live.replace("'items'", "")
    live.replace("items := OrderedCollection new.", "")
    live.replace("items removeFirst: 0", "")
    live.save()
    live.codes(["drift-pending-removal"])
    reply = live.client.reply
    yield lambda **more: live.client.command("stlive.keepFile", {"uri": live.uri, "label": "Cart", **more})
    live.client.reply = reply
    live.image.value("Smalltalk globals removeKey: #KeptCart")


def test_a_quick_fix_moves_the_values_of_a_renamed_slot(live):
    live.image.value("Smalltalk at: #KeptCart put: (Cart new instVarNamed: #items put: 7; yourself)")
    live.replace("'items'", "'lines'")
    live.replace("items := OrderedCollection new.", "")
    live.replace("items removeFirst: 0", "")
    live.save()
    live.act(*live.codes(["drift-pending-removal"]), "Keep the values of items in lines")
    assert live.image.value("KeptCart instVarNamed: #lines") == "7"
    live.image.value("(Smalltalk globals removeKey: #KeptCart) instVarNamed: #lines put: nil")


def agree(question):
    return {"result": {"title": "Drop the Data"}}


@pytest.mark.parametrize(
    "answer",
    [{"result": None}, {"result": {"title": "Cancel"}}, {"error": {"code": -32601, "message": "Unknown"}}],
    ids=["dismissed", "cancelled", "unsupported"],
)
def test_without_a_yes_no_live_data_is_dropped(live, kept_cart, answer):
    live.client.reply = lambda question: answer
    with pytest.raises(ResponseError, match="nothing was changed") as refusal:
        live.act(*live.codes(["drift-pending-removal"]), "Keep the file's Cart")
    assert refusal.value.data == {"code": "confirmation_required"}
    assert re.search("Cart has .*items", live.client.sent("window/showMessageRequest")[-1]["message"])
    assert live.image.value("KeptCart instVarNamed: #items") == "7"


def test_live_data_is_dropped_after_a_yes(live, kept_cart):
    live.client.reply = agree
    kept_cart()
    assert live.image.value("Cart instVarNames size") == "0"


def test_a_caller_can_ask_for_itself(live, kept_cart):
    asked = len(live.client.sent("window/showMessageRequest"))
    with pytest.raises(ResponseError, match=r"Cart has .*items"):
        kept_cart(quiet=True)
    assert live.image.value("KeptCart instVarNamed: #items") == "7"
    kept_cart(confirmed=True)
    assert live.image.value("Cart instVarNames size") == "0"
    assert len(live.client.sent("window/showMessageRequest")) == asked


def test_a_yes_does_not_cover_what_the_file_drops_later(live, kept_cart):
    def drop_more_then_agree(question):
        live.replace("'Rate'", "")
        live.save()
        return agree(question)

    live.client.reply = drop_more_then_agree
    with pytest.raises(ResponseError, match="changed while you were asked"):
        kept_cart()
    assert live.image.value("{ Cart classPool at: #Rate. KeptCart instVarNamed: #items }") == "#(20 7)"


def test_a_class_of_the_image_with_instances_is_not_removed_in_one_click(live):
    live.image.value("Smalltalk classInstaller make: [ :b | b name: #Ghost; package: 'Shop' ]")
    live.image.value("Smalltalk at: #KeptGhost put: Ghost new")
    uri = live.uri_of("package.st")
    with pytest.raises(ResponseError, match=r"Ghost has .*instance"):
        live.act(*live.codes(["drift-image-ahead"], uri), "Remove Ghost from the image", uri)
    assert live.image.value("KeptGhost class == Ghost") == "true"
    live.client.command("stlive.keepFile", {"uri": uri, "label": "Ghost", "confirmed": True})
    live.image.value("Smalltalk globals removeKey: #KeptGhost")
    live.codes([], uri)


@pytest.mark.parametrize("package", ["Shop", "Scratch"])
def test_a_class_that_only_the_image_has_is_flagged(live, package):
    live.image.value(f"Smalltalk classInstaller make: [ :b | b name: #Ghost; package: '{package}' ]")
    name = {"Shop": "src/Shop/package.st", "Scratch": ".stlive/mirror/Scratch/Ghost.class.st"}[package]
    uri = (live.root / name).as_uri()
    (ghost,) = live.codes(["drift-image-ahead"], uri)
    assert "Ghost" in ghost["message"]
    live.act(ghost, "Remove Ghost from the image", uri)
    live.codes([], uri)


def test_the_mirror_is_kept_current(live):
    live.replace("^ 1", "^ 3 probed")
    for answer in ("first", "second"):
        live.run("stlive.evaluate", f"Integer compile: 'probed ^ #{answer}' classified: '*Elsewhere'")
        (method,) = live.go_to("probed").at_cursor("definition")
        assert f"#{answer}" in live.text(method["uri"])
    live.image.value("Integer removeSelector: #probed")


def test_critiques(live):
    if live.image.value("Smalltalk hasClassNamed: #ReCriticEngine") == "false":
        pytest.skip("this image has no Renraku")
    live.replace("^ 1", "^ items = nil")
    live.save()
    found = live.diagnostics(until=lambda found: "ReEqualNilRule" in [each["code"] for each in found])
    assert [live.covered(each) for each in found if each["code"] == "ReEqualNilRule"] == ["items = nil"]
    [critique] = (each for each in found if each["code"] == "ReEqualNilRule")
    offered = live.in_file("codeAction", range=critique["range"], context={"diagnostics": [critique]})
    [fix] = (each for each in offered if each["title"] == "Change to: items isNil")
    apply(live, fix["edit"])
    assert "^ items isNil" in live.text()
    assert "ReEqualNilRule" not in [each["code"] for each in live.diagnostics()]


def test_an_image_started_elsewhere_is_found_and_its_names_outlive_it(workspace):
    with Client(env=workspace.env) as client:
        editor = Live(client, workspace).load(SHOP)
        workspace.value("1")
        editor.status(image="running")
        client.command("stlive.startImage")
        (before,) = editor.at_cursor("definition")
        launcher.process_of(workspace.instance).kill()
        editor.status(image="off")
        assert editor.at_cursor("definition") == [before]
    path_of(editor.uri_of("CartTest.class.st")).unlink()

    with Client(env=workspace.env) as client:
        editor = Live(client, workspace).load(SHOP.partition("    Class { #name : 'CartTest'")[0])
        assert editor.at_cursor("definition") == [before]
        assert client.request("workspace/symbol", query="CartTest") == []
        editor.replace("OrderedCollection", "Bag")
        assert editor.go_to("Bag").at_cursor("definition") == []
        assert "Start the image" in client.sent("window/showMessage")[-1]["message"]
        assert editor.status(indexed=True)["image"] == "off"


def test_a_playground_variables_class_orders_its_completions(live):
    live.run("stlive.evaluate", "thing := Cart new")
    live.uri = "untitled:Untitled-9"
    live.open(live.uri, "thing ")
    live.offset = len("thing ")
    assert live.at_cursor("completion")["items"][0]["detail"] == "Cart"
    assert live.go_to("thing").at_cursor("hover")["contents"]["value"].endswith(r"Seen\: Cart")
    live.close_file(live.uri)
