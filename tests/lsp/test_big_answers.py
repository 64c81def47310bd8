"""Requests that take many slices: they hold up no other, can be cancelled, and stay right under edits."""

import os
from collections import Counter

import pytest

from tests.lsp.client import Client, ResponseError
from tests.lsp.editor import Editor, path_of

PACKAGES = ["Alpha", "Shop-Core", "Shop-Tests", "Zebra"]
CLASSES_EACH, METHODS_EACH, SENDS_EACH = 50, 30, 3
FILES = len(PACKAGES) * CLASSES_EACH
METHODS = FILES * METHODS_EACH
SENDS = METHODS * SENDS_EACH
LARGE_METHODS = 2500
CANCELLED = -32800
USES = {"context": {"includeDeclaration": False}}

HOME = """Class { #name: #Home, #superclass: #TestCase, #instVars: [ 'count' ] }
Home >> ping [ | local | local := count. ^ self wide ]
Home >> rare [ ^ self rare ]
Home >> wide [ ]
"""

# Python runs this at the server's start. It notes each source file that a search opens.
SPY = """
import sys
def note(event, arguments):
    frame = sys._getframe() if event == "open" and str(arguments[0]).endswith(".st") else None
    while frame and not frame.f_code.co_filename.endswith("listing.py"):
        frame = frame.f_back
    if frame:
        print(arguments[0], file=log, flush=True)
log = open({log!r}, "a")
sys.addaudithook(note)
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("big")
    editor = Editor(None, root)
    (root / ".git").mkdir()
    editor.write("src/Shop-Tests/Home.class.st", HOME)
    for package in PACKAGES:
        for number in range(CLASSES_EACH):
            name = f"{package.replace('-', '')}{number}"
            body = "count" + " ping" * SENDS_EACH
            methods = "".join(f"{name} >> test{each} [ {body} ]\n" for each in range(METHODS_EACH))
            definition = f"Class {{ #name: #{name}, #superclass: #Home }}\n"
            editor.write(f"src/{package}/{name}.class.st", definition + methods)
    # One file stands for thousands of classes that implement #wide.
    methods = "".join(f"Large{each} >> wide [\n^1+2\n]\n" for each in range(LARGE_METHODS))
    editor.write("src/Zebra/Large.class.st", "Class { #name: #Large, #superclass: #Object }\n" + methods)
    spy = tmp_path_factory.mktemp("spy")
    editor.opened = spy / "opened"
    (spy / "sitecustomize.py").write_text(SPY.format(log=str(editor.opened)))
    with Client([root], env=os.environ | {"PYTHONPATH": str(spy)}) as editor.client:
        yield editor


@pytest.fixture
def big(project):
    project.uri = project.uri_of("src/Shop-Tests/Home.class.st")
    project.open(project.uri)
    project.lens = next(each for each in project.in_file("codeLens") if "ping" in each.get("data", ()))
    project.client.received.clear()
    yield project
    for uri in list(project.versions):
        project.close_file(uri)


def at(editor, word):
    return {"textDocument": {"uri": editor.uri}, "position": editor.position(editor.text().index(word))}


def item(editor, name):
    where = editor.range(0, 0)
    return {"item": {"name": name, "kind": 6, "uri": editor.uri, "range": where, "selectionRange": where}}


def large(editor):
    return {"textDocument": {"uri": editor.uri_of("src/Zebra/Large.class.st")}}


LONG_REQUESTS = {
    "senders": lambda e: ("textDocument/references", at(e, "ping") | USES),
    "slot": lambda e: ("textDocument/references", at(e, "count") | USES),
    "incoming calls": lambda e: ("callHierarchy/incomingCalls", item(e, "Home>>#ping")),
    "implementors": lambda e: ("textDocument/implementation", at(e, "wide [")),
    "definition": lambda e: ("textDocument/definition", at(e, "wide ]")),
    "call hierarchy": lambda e: ("textDocument/prepareCallHierarchy", at(e, "wide ]")),
    "lens": lambda e: ("codeLens/resolve", e.lens),
    "rename": lambda e: ("textDocument/rename", at(e, "ping") | {"newName": "pong"}),
    "tests": lambda e: (
        "workspace/executeCommand",
        {"command": "stlive.listTests", "arguments": [{"uri": e.uri}]},
    ),
    "lenses": lambda e: ("textDocument/codeLens", large(e)),
    "semantic tokens": lambda e: ("textDocument/semanticTokens/full", large(e)),
    "outline": lambda e: ("textDocument/documentSymbol", large(e)),
    "folding": lambda e: ("textDocument/foldingRange", large(e)),
    "formatting": lambda e: (
        "textDocument/formatting",
        large(e) | {"options": {"tabSize": 4, "insertSpaces": False}},
    ),
}


def begin(editor, name, **more):
    method, params = LONG_REQUESTS[name](editor)
    return editor.client.begin(method, **params, **more)


def ask(editor, name, **more):
    return editor.client.response(begin(editor, name, **more))


def parts(editor, token):
    return [each["value"] for each in editor.client.sent("$/progress") if each["token"] == token]


def messages(editor):
    return [each["message"] for each in editor.client.sent("window/showMessage")]


def places(locations):
    return [(each["uri"], *each["range"]["start"].values()) for each in locations]


@pytest.mark.parametrize("name", LONG_REQUESTS)
def test_other_requests_pass_a_long_one_which_can_then_be_cancelled(big, name):
    client = big.client
    with client.together():
        long = begin(big, name)
        hover = client.begin("textDocument/hover", **at(big, "local"))
        client.notify("$/cancelRequest", id=long)
    assert "temporary" in client.response(hover)["contents"]["value"]
    with pytest.raises(ResponseError) as error:
        client.response(long)
    assert (error.value.code, client.answered[-2:]) == (CANCELLED, [hover, long])
    assert messages(big) == []


@pytest.mark.parametrize("name", ["senders", "incoming calls"])
def test_a_short_search_passes_a_long_one(big, name):
    client = big.client
    with client.together():
        long = begin(big, name)
        short = client.begin("textDocument/references", **at(big, "rare") | USES)
    assert len(client.response(short)) == 1
    assert client.response(long)
    assert client.answered[-2:] == [short, long]


def test_a_cancelled_search_sends_no_more(big):
    client = big.client
    with client.together():
        cancelled = begin(big, "senders", partialResultToken="cancelled")
        client.notify("$/cancelRequest", id=cancelled)
    ask(big, "senders", partialResultToken="whole")  # they would have taken turns
    assert sum(map(len, parts(big, "cancelled"))) < SENDS / 2 < sum(map(len, parts(big, "whole")))


def test_a_cancelled_search_reads_no_more(big):
    big.opened.write_text("")
    number = begin(big, "slot", partialResultToken="slot")
    big.client.wait_until(lambda: parts(big, "slot"))
    big.client.notify("$/cancelRequest", id=number)
    big.client.wait_until(lambda: big.client.has_response(number))
    read = big.opened.read_text()
    ask(big, "senders")  # they would have taken turns
    assert big.opened.read_text() == read != ""


def test_a_huge_answer_keeps_the_nearest_and_says_how_many_there_are(big):
    opened = big.uri_of("src/Zebra/Zebra7.class.st")
    big.open(opened)
    big.replace("self rare", "self ping")
    found = ask(big, "senders")
    assert messages(big) == [f"Found {SENDS + 1:,} senders of #ping. Only the nearest 10,000 are listed."]
    assert [each["uri"] for each in found[:2]] == [big.uri, opened]
    each_file = METHODS_EACH * SENDS_EACH
    each_package = CLASSES_EACH * each_file
    assert Counter(path_of(each["uri"]).parent.name for each in found) == {
        "Zebra": each_file,
        "Shop-Tests": 1 + each_package,
        "Shop-Core": each_package,
        "Alpha": 10_000 - 1 - each_file - 2 * each_package,
    }
    assert ask(big, "lens")["command"]["title"] == f"{SENDS + 1:,} senders"


def test_trees_are_cut_sooner(big):
    assert len(ask(big, "incoming calls")) == 2000
    found = big.client.request("textDocument/prepareCallHierarchy", **symbol_of(big, "wide"))
    assert (len(found), found[0]["name"]) == (2000, "Home>>#wide")
    assert messages(big) == [
        f"Found {METHODS:,} methods that send #ping. Only the nearest 2,000 are listed.",
        f"Found {LARGE_METHODS + 1:,} implementors of #wide. Only the nearest 2,000 are listed.",
    ]


def symbol_of(editor, selector):
    editor.replace("self rare", f"#{selector} yourself")
    return at(editor, f"{selector} yourself")


@pytest.mark.parametrize(
    ("name", "total"), [("senders", SENDS), ("incoming calls", METHODS), ("implementors", LARGE_METHODS + 1)]
)
def test_with_a_token_all_comes_in_parts(big, name, total):
    assert ask(big, name, partialResultToken=name) == []
    sent = parts(big, name)
    found = places(each.get("from", each) for part in sent for each in part)
    assert (len(found), len(set(found)), max(map(len, sent))) == (total, total, 500)
    assert messages(big) == []


def test_subtypes_come_in_parts_too(big):
    assert big.client.request("typeHierarchy/subtypes", **item(big, "Home"), partialResultToken=7) == []
    assert len({each["name"] for part in parts(big, 7) for each in part}) == FILES


@pytest.mark.parametrize("name", ["senders", "incoming calls", "implementors", "lens"])
def test_an_answer_is_for_the_text_as_it_was_edited_meanwhile(big, name):
    closed = big.uri_of("src/Shop-Tests/ShopTests0.class.st")
    with big.client.together():
        during = begin(big, name)
        big.replace("Home >> rare [ ^ self rare ]", "\n\nHome >> rare [ count ping ]")
        big.open(closed, big.text(closed).split("\n")[0] + "\nShopTests0 >> wide [ count ping ]")
    assert big.client.response(during) == ask(big, name)


def test_a_search_ends_although_the_typing_does_not(big):
    big.replace("self rare", "self ping")
    number = begin(big, "senders")
    for _ in range(2000):
        if big.client.has_response(number):
            break
        big.replace("^ self wide", "\n^ self wide")
        big.diagnostics()
    assert big.client.has_response(number)
    assert len(big.client.response(number)) == 10_000


def test_parts_hold_each_file_once_although_files_change_meanwhile(big):
    removed, edited = (big.uri_of(f"src/Zebra/Zebra{number}.class.st") for number in (8, 9))
    text = big.text(removed)
    try:
        number = begin(big, "senders", partialResultToken="changing")
        big.client.wait_until(lambda: parts(big, "changing"))
        path_of(removed).unlink()
        big.client.notify("workspace/didChangeWatchedFiles", changes=[{"uri": removed, "type": 3}])
        big.open(edited)
        assert big.client.response(number) == []
    finally:
        path_of(removed).write_text(text)
        big.client.notify("workspace/didChangeWatchedFiles", changes=[{"uri": removed, "type": 1}])
    counts = Counter(each["uri"] for part in parts(big, "changing") for each in part)
    counts.pop(removed, None)
    assert (len(counts), set(counts.values())) == (FILES - 1, {METHODS_EACH * SENDS_EACH})


def test_a_rename_is_refused_if_a_file_is_edited_meanwhile(big):
    with big.client.together():
        number = begin(big, "rename")
        big.replace("self rare", "self ping")
    with pytest.raises(ResponseError, match="edited while the change"):
        big.client.response(number)


def test_a_position_counts_in_the_text_that_it_was_sent_for(big):
    with big.client.together():
        number = big.client.begin("textDocument/hover", **at(big, "local"))
        big.replace("Class {", "\n\nClass {")
    assert "temporary" in big.client.response(number)["contents"]["value"]
