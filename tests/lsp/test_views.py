"""The commands that editors build their views on."""

import pytest

from pharo_server.wire.messages.sync import CompileMethod
from tests.lsp.client import Client, ResponseError
from tests.lsp.editor import Editor, path_of
from tests.lsp.live import Live
from tests.systems import needs_links

TESTS = """
    Class { #name : 'Base', #superclass : 'TestCase', #package : 'Shop' }
    { #category : 'x' }
    Base class >> isAbstract [ ^ self == Base ]
    { #category : 'x' }
    Base >> testShared [ self assert: true ]
    Class { #name : 'Plain', #superclass : 'Base', #package : 'Shop' }
    { #category : 'x' }
    Plain >> helper [ ^ 1 ]
    { #category : 'x' }
    Plain >> testOwn [ self assert: false ]
    Class { #name : 'Special', #superclass : 'Plain', #package : 'Shop' }
    { #category : 'x' }
    Special >> testSpecial [ self assert: true ]
    Class { #name : 'Cart', #superclass : 'Object', #package : 'Shop' }
    { #category : 'making' }
    Cart class >> sample [ ^ 2 ]
    { #category : 'pricing' }
    Cart >> add: aPrice [ ^ aPrice / 0 ]
    { #category : 'pricing' }
    Cart >> total [ ^ 3 ]
    --- try.st
    Cart new add: 1
"""
LISTED = {"Plain>>testOwn", "Plain>>testShared", "Special>>testSpecial"}


def ask(editor, name, **argument):
    argument = {"uri": editor.root.as_uri()} | argument
    return editor.client.request("workspace/executeCommand", command=f"stlive.{name}", arguments=[argument])


def test_tests_are_listed_from_the_files_as_sunit_inherits_them(editor):
    classes = ask(editor.load(TESTS), "listTests")
    tests = {f"{each['name']}>>{test['selector']}": test for each in classes for test in each["tests"]}
    assert tests.keys() == LISTED
    assert editor.covered(tests["Plain>>testShared"]["location"]) == "testShared"


@pytest.mark.parametrize(
    ("file", "word", "expected"),
    [
        ("Plain.class.st", "false", {"test": "Plain>>testOwn"}),
        ("Plain.class.st", "helper", {"test": "Plain"}),
        ("Cart.class.st", "^ 2", {"suggestion": "Cart sample"}),
        ("Cart.class.st", "^ 3", {"suggestion": "Cart new total"}),
        ("Cart.class.st", "/ 0", {}),
    ],
)
def test_what_is_runnable_at_the_cursor(editor, file, word, expected):
    editor.load(TESTS).go_to(word, editor.uri_of(file))
    found = ask(editor, "runnableAt", uri=editor.uri, position=editor.position(editor.offset))
    assert found == {"cwd": str(editor.root)} | expected


@needs_links
def test_a_launch_folder_is_spelled_as_the_editor_has_it(editor, tmp_path):
    (tmp_path / "real").mkdir()
    editor.root.symlink_to(tmp_path / "real")
    editor.load(TESTS)
    assert ask(editor, "runnableAt", uri=editor.uri, position=editor.position(0))["cwd"] == str(editor.root)


def test_views_of_a_running_image(workspace):
    with Client(env=workspace.env) as client:
        editor = Editor(client, workspace.root).load(TESTS)
        assert ask(editor, "listDrift") == ask(editor, "listSuspended") == []
        ask(editor, "startImage")
        ask(editor, "watchImage")

        def changed(what):
            client.wait_until(
                lambda: any(each["what"] == what for each in client.sent("stlive/imageChanged"))
            )

        assert [each["name"] for each in ask(editor, "browse") if not each["isLibrary"]] == ["Shop"]
        assert [each["name"] for each in ask(editor, "browse", package="Shop")][:2] == ["Base", "Cart"]
        methods = [(m["name"], m["detail"], m["classSide"]) for m in ask(editor, "browse", className="Cart")]
        assert methods == [
            ("sample", "making", True),
            ("add:", "pricing", False),
            ("total", "pricing", False),
        ]
        assert (
            "mirror" in path_of(ask(editor, "locate", className="Object", selector="printOn:")["uri"]).parts
        )
        with pytest.raises(ResponseError, match="no longer has gone"):
            ask(editor, "locate", className="Cart", selector="gone")

        workspace.client.call(CompileMethod("Cart", False, "total\r\t^ 4"))
        changed("code")
        client.wait_until(lambda: client.sent("stlive/status")[-1]["drift"])
        (drift,) = ask(editor, "listDrift")
        assert (drift["state"], drift["file"]) == ("image_ahead", editor.uri_of("Cart.class.st"))
        assert (drift["change"], drift["summary"]) == ("changed", "changed in the image")
        assert "^ 3" in drift["fileText"] and "total\n\t^ 4" in drift["imageText"]

        session = workspace.run("Cart new add: 1").session.id
        changed("runs")
        (run,) = ask(editor, "listSuspended")
        assert (run["session"], run["frame"], run["isFailure"]) == (session, "Cart>>#add:", True)
        ask(editor, "endSuspended", session=session)
        assert ask(editor, "listSuspended") == []

        gate = workspace.run("gate := Semaphore new. [ Transcript show: 'up'; cr. gate wait ] fork. gate")
        client.wait_until(
            lambda: "".join(each["text"] for each in client.sent("stlive/transcript")) == "up\n"
        )
        (process,) = ask(editor, "listProcesses")
        paused = ask(editor, "pauseProcess", process=process["id"])
        assert [each["session"] for each in ask(editor, "listSuspended")] == [paused]
        ask(editor, "endProcess", process=process["id"])
        assert ask(editor, "listProcesses") == []
        assert ask(editor, "describe", ref=gate.session.value.ref)["class"] == "Semaphore"


def test_stopping_asks_before_it_ends_a_suspended_run(workspace):
    with Client(env=workspace.env) as client:
        editor = Live(client, workspace).load(TESTS)
        session = editor.run("stlive.evaluate", "1 / 0")["error"]["session"]
        with pytest.raises(ResponseError, match="nothing was changed"):
            ask(editor, "stopImage")
        assert client.sent("window/showMessageRequest")[-1]["message"].endswith(f"run: {session}.")
        assert [each["session"] for each in ask(editor, "listSuspended")] == [session]
        client.reply = lambda question: {"result": {"title": "Stop"}}
        ask(editor, "stopImage")
        editor.status(image="off")
        assert editor.run("stlive.evaluate", "Cart sample")["text"] == "2"
