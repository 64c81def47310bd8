"""Refactorings as code actions, in a client that resolves actions and in one that does not."""

import pytest

from tests.lsp.applying import apply
from tests.lsp.client import CAPABILITIES, Client
from tests.lsp.editor import Editor

POINT = "Class { #name : 'Pt', #superclass : 'Object', #instVars : [ '‸x' ], #package : 'Shop' }\n"


@pytest.fixture(scope="module")
def resolving_client():
    resolves = {"codeAction": {"resolveSupport": {"properties": ["edit"]}}}
    capabilities = CAPABILITIES | {"textDocument": CAPABILITIES["textDocument"] | resolves}
    with Client(capabilities=capabilities, options={"clientCommands": ["stlive.startRename"]}) as client:
        yield client


@pytest.fixture
def resolving(resolving_client, tmp_path):
    editor = Editor(resolving_client, tmp_path / "café shop")
    resolving_client.received.clear()
    yield editor
    editor.close()


def offered(editor, only="refactor"):
    span = editor.marks[0][1:] if editor.marks else (editor.offset, editor.offset)
    context = {"diagnostics": [], "only": [only]}
    return {
        each["title"]: each
        for each in editor.in_file("codeAction", range=editor.range(*span), context=context)
    }


def test_an_action_gets_its_edit_when_it_is_resolved(resolving):
    action = offered(resolving.load(POINT), "refactor.rewrite")["Create #printOn:"]
    assert "edit" not in action and "command" not in action
    apply(resolving, resolving.client.request("codeAction/resolve", **action)["edit"])
    assert "Pt >> printOn: aStream [" in resolving.text()


def test_an_action_for_an_older_text_is_refused_with_its_reason(resolving):
    action = offered(resolving.load(POINT))["Create #printOn:"]
    resolving.replace("'x'", "'y'")
    resolved = resolving.client.request("codeAction/resolve", **action)
    assert "edit" not in resolved and "has changed since" in resolved["disabled"]["reason"]
    assert resolving.client.sent("window/showMessage")[-1]["message"] == resolved["disabled"]["reason"]


def test_a_client_that_does_not_resolve_gets_a_command(editor):
    command = offered(editor.load(POINT))["Create #printOn:"]["command"]
    assert editor.client.command(command["command"], *command["arguments"]) is True
    apply(editor, editor.client.sent("workspace/applyEdit")[-1]["edit"])
    assert "Pt >> printOn: aStream [" in editor.text()


def test_a_new_name_is_ready_to_be_renamed(resolving):
    resolving.load(POINT.replace("‸", "") + "Pt >> a [ ‸'é😀' size. ^ «x * x» ]\n")
    actions = offered(resolving, "refactor.extract")
    assert list(actions) == ["Extract method", "Extract temporary"]
    resolved = resolving.client.request("codeAction/resolve", **actions["Extract temporary"])
    apply(resolving, resolved["edit"], saves=False)
    assert "[ | product | 'é😀' size. product := x * x. ^ product ]" in resolving.text()
    assert resolved["command"]["command"] == "stlive.startRename"
    assert resolved["command"]["arguments"] == [
        resolving.uri,
        resolving.position(resolving.text().rindex("product")),
    ]


def test_a_refactoring_sees_unsaved_buffers_and_creates_and_deletes_files(resolving):
    resolving.load(
        POINT + "Class { #name : 'User', #superclass : 'Object', #package : 'Shop' }\nUser >> a [ ^ 1 ]\n"
    )
    user = resolving.uri_of("User.class.st")
    resolving.replace("^ 1", "^ Pt", user)
    action = offered(resolving)["Delete Pt if nothing uses it"]
    reason = resolving.client.request("codeAction/resolve", **action)["disabled"]["reason"]
    assert reason == "src/Shop/User.class.st:2: Pt is used here."
    resolving.replace("^ Pt", "^ 2", user)
    steps = resolving.client.request("codeAction/resolve", **action)["edit"]["documentChanges"]
    assert steps == [{"kind": "delete", "uri": resolving.uri}]
    action = offered(resolving)["Extract a superclass"]
    apply(resolving, resolving.client.request("codeAction/resolve", **action)["edit"])
    assert "#name : 'AbstractPt'" in resolving.text(resolving.uri_of("AbstractPt.class.st"))


@pytest.mark.parametrize("name", ["Pt.class.st", "package.st"])
def test_a_package_is_renamed_by_its_name_and_a_doubt_is_asked(editor, name):
    editor.load(POINT + "Pt >> a [ ^ 'Shop' ]\n")
    editor.go_to("Shop", editor.uri_of(name)).open(editor.uri)
    assert editor.at_cursor("prepareRename")["placeholder"] == "Shop"
    editor.client.reply = lambda question: {"result": {"title": "Leave them out"}}
    try:
        *edits, move = editor.at_cursor("rename", newName="Store")["documentChanges"]
    finally:
        editor.client.reply = lambda question: {"result": None}
    assert "src/Shop/Pt.class.st:2" in editor.client.sent("window/showMessageRequest")[-1]["message"]
    assert (move["kind"], move["newUri"]) == ("rename", (editor.root / "src/Store").as_uri())
    apply(editor, {"documentChanges": edits}, saves=False)
    assert editor.text(editor.uri_of("package.st")) == "Package { #name : 'Store' }\n"
    assert editor.text(editor.uri_of("Pt.class.st")).endswith("#package : 'Store' }\nPt >> a [ ^ 'Shop' ]\n")
