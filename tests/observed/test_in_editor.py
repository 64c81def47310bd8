"""Observed types reach the language server, whoever ran the tests, and stay while the image is off."""

import copy
import time

from tests.cli.terminal import Terminal
from tests.lsp.client import CAPABILITIES, Client
from tests.lsp.editor import path_of
from tests.lsp.live import Live
from tests.observed.conftest import SHAPES

WITH_HINTS = copy.deepcopy(CAPABILITIES)
WITH_HINTS["workspace"]["inlayHint"] = {"refreshSupport": True}


def hints_once(editor, accepts):
    """The server asks for a refresh whenever they may have changed."""
    client, whole = editor.client, editor.range(0, len(editor.text()))
    while True:
        count = len(client.sent("workspace/inlayHint/refresh"))
        if accepts(labels := [each["label"] for each in editor.in_file("inlayHint", range=whole)]):
            return labels
        client.wait_until(lambda count=count: len(client.sent("workspace/inlayHint/refresh")) > count)


def hover(editor, word):
    found = editor.go_to(word).at_cursor("hover")
    return found["contents"]["value"].replace("\\", "") if found else ""


def test_from_a_run_in_the_shell_to_the_next_start_of_the_editor(workspace):
    shell, marked = Terminal(workspace), SHAPES.replace("each area ]", "each ‸area ]")
    with Client(env=workspace.env, capabilities=WITH_HINTS) as client:
        editor = Live(client, workspace).load(marked)
        client.command("stlive.startImage")
        shell.result("test", "run")
        assert hints_once(editor, lambda labels: "→ Box" in labels)[:2] == [": Array", "→ SmallInteger"]
        places = [path_of(each["uri"]).name for each in editor.at_cursor("definition")]
        assert sorted(places[:2]) == ["Box.class.st", "Dot.class.st"] and "Blob.class.st" in places
        assert "Receivers seen: Box | Dot" in hover(editor, "area ]")
        assert "Seen: Box" in hover(editor, "Last :=")
        assert hover(editor, "count: limit") == "Results seen: Boolean"
        told = [each["method"] for each in client.received if each["method"].endswith("/refresh")]
        assert told[told.index("workspace/inlayHint/refresh") - 1] == "workspace/codeLens/refresh"
        shell.result("eval", "plan := Plan new instVarNamed: #owner put: Dot new; yourself")
        deadline = time.monotonic() + 30
        while "Dot" not in hover(editor, "owner ]"):
            assert time.monotonic() < deadline
        editor.open("untitled:play", "plan")
        while "Seen: Plan" not in hover(editor.go_to("plan", "untitled:play"), "plan"):
            assert time.monotonic() < deadline
        shell.result("stop", "--discard")
    file = workspace.root / "src/Shop/Plan.class.st"
    file.write_text(file.read_text().replace("^ nil", "^ self"))
    box = file.with_name("Box.class.st")
    box.write_text(box.read_text().replace("Box >> side: length [ side := length ]", ""))
    with Client([workspace.root], env=workspace.env, capabilities=WITH_HINTS) as client:
        editor = Live(client, workspace)
        editor.uri = file.as_uri()
        editor.open(editor.uri)
        assert ": Array" in hints_once(editor, lambda labels: labels and "→ Box" not in labels)
        assert "Seen" not in hover(editor.go_to("side *", box.as_uri()), "side *")
        # This image has seen nothing but its live objects. What an earlier one saw still holds.
        client.command("stlive.startImage")
        shell.result("eval", "plan := Plan new instVarNamed: #owner put: Zone new; yourself")
        deadline = time.monotonic() + 30
        while "Zone" not in hover(editor.go_to("owner ]", file.as_uri()), "owner ]"):
            assert time.monotonic() < deadline
        assert "Receivers seen: Box | Dot" in hover(editor, "area ]")
