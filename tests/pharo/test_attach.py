"""An image that the test launches itself, as a user launches an IDE; and taking the server out again."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from pharo_server.install import local_pharo, server_code
from pharo_server.wire.messages.base import SaveImage
from pharo_server.wire.messages.pharo import ServerVersion
from tests.pharo.support import evaluate_without_stlive, eventually, need, printed, stlive
from tests.support import executable

# Stands in for the person at the keyboard: evaluates typed.st whenever there is one.
KEYBOARD = """[ [
    | typed |
    typed := 'typed.st' asFileReference.
    typed exists ifTrue: [
        | text |
        text := typed contents.
        typed delete.
        UIManager default defer: [
            | answer |
            answer := (OpalCompiler new evaluate: text) asString.
            'answer.txt' asFileReference writeStreamDo: [ :out | out nextPutAll: answer , '$' ] ] ].
    (Delay forMilliseconds: 20) wait ] repeat ] fork"""
TRACES = """{ Smalltalk globals keys count: [ :each | each beginsWith: 'Stlive' ].
    Smalltalk globals organization packageNames count: [ :each | each includesSubstring: 'Stlive' ].
    Undeclared keys count: [ :each | each beginsWith: 'Stlive' ].
    SessionManager default startupList count: [ :each | each handledId beginsWith: 'Stlive' ].
    Processor activeProcess errorHandler class name includesSubstring: 'Stlive'.
    Transcript class name includesSubstring: 'Stlive'.
    Exception methods anySatisfy: [ :each | each hasProperty: #stliveProbes ] } printString"""
NO_TRACES = "#(0 0 0 0 false false false)"


class Ide:
    def __init__(self, folder):
        folder.mkdir()
        self.folder = folder
        self.process = None
        local_pharo.copy_image(Path(os.environ["STLIVE_IMAGE"]), folder / "Ide.image")
        (folder / "keyboard.st").write_text(KEYBOARD)

    def open(self, *arguments):
        vm = local_pharo.find_vm(os.environ["STLIVE_VM"], "STLIVE_VM")
        command = [vm, "--headless", "Ide.image", "--no-default-preferences", *arguments]
        self.process = subprocess.Popen(
            command, cwd=self.folder, env=os.environ | {"SDL_VIDEODRIVER": "dummy"}
        )

    def close(self):
        if self.process is not None:
            self.process.kill()
            self.process.wait()

    def type(self, source):
        (self.folder / "answer.txt").unlink(missing_ok=True)
        (self.folder / "typing").write_text(source, encoding="utf-8")
        (self.folder / "typing").rename(self.folder / "typed.st")

    def evaluate(self, source):
        self.type(source)
        path = self.folder / "answer.txt"
        eventually(
            lambda: self.process.poll() is not None or (path.exists() and path.read_text().endswith("$"))
        )
        return path.read_text()[:-1]

    def attach(self, workspace):
        command = [executable("stlive"), "attach"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, cwd=workspace.root, env=workspace.env, text=True, **pipes) as process:
            self.evaluate(next(line for line in process.stderr if "asFileReference" in line))
            assert process.wait() == 0, process.stdout.read()


@pytest.fixture
def ide(workspace, tmp_path):
    need(workspace)
    workspace.copy_example()
    made = Ide(tmp_path / "it's an IDÉ")
    yield made
    made.close()


def need_in(ide, name):
    if ide.evaluate(f"Smalltalk globals includesKey: #{name}") != "true":
        pytest.skip(f"this Pharo image has no {name}")


def test_attach_joins_survives_a_restart_and_leaves_without_trace(workspace, ide):
    ide.open("st", "keyboard.st")
    ide.evaluate("Smalltalk at: #Mine put: 42")
    ide.attach(workspace)
    assert printed(workspace, "{ Smalltalk at: #Mine. Cart name }") == "#(42 #Cart)"
    ide.evaluate("Smalltalk snapshot: true andQuit: false")
    failure = stlive(workspace, "eval", "Transcript show: 'still mine'. 1 / 0", code=1)
    assert (failure["type"], failure["output"]) == ("ZeroDivide", "still mine")
    old = workspace.instance.port_file()
    ide.close()
    assert "stlive detach" in stlive(workspace, "eval", "1", code=3)["message"]
    ide.open("--no-quit")
    eventually(lambda: workspace.instance.port_file() not in (None, old))
    assert printed(workspace, "Smalltalk at: #Mine") == "42"
    assert os.name != "posix" or os.stat(workspace.instance.port_path).st_mode & 0o777 == 0o600
    stlive(workspace, "eval", "1 / 0", code=1)
    assert stlive(workspace, "detach", "--remove", code=1)["code"] == "confirmation_required"
    stlive(workspace, "detach", "--remove", "--force")
    assert ide.evaluate(TRACES) == NO_TRACES


def test_an_older_server_is_upgraded_a_newer_one_kept_and_stop_only_detaches(workspace, ide):
    ide.open("st", "keyboard.st")
    ide.attach(workspace)
    printed(workspace, "kept := 7")
    ide.evaluate("Smalltalk at: #StliveDigest put: 'other'. StliveStore at: 'release' put: '999.0'")
    assert printed(workspace, "Smalltalk at: #StliveDigest") == "'other'"
    ide.evaluate("StliveStore at: 'release' put: '0.0.1'. StliveInfoCommand removeFromSystem")
    assert printed(workspace, "kept") == "7"
    assert workspace.client.call(ServerVersion()).digest == server_code.digest("pharo")
    assert stlive(workspace, "stop")["detached"]
    assert ide.evaluate("StliveServer current") == "nil"


def test_an_upgrade_pulls_a_slot_up_with_its_values(workspace, ide):
    ide.open("st", "keyboard.st")
    ide.attach(workspace)
    for source in (
        "StliveBreakpoint removeSlot: (StliveBreakpoint slotNamed: #hits)",
        "StliveSlotBreakpoint addSlot: #hits asSlot",
        "Smalltalk at: #Kept put: (StliveSlotBreakpoint basicNew instVarNamed: #hits put: 7; yourself). 0",
        "StliveExpression removeClassSlot: (StliveExpression class slotNamed: #generation)",
        "StlivePrintedExpression addClassSlot: #generation asSlot",
        "Smalltalk at: #StliveDigest put: 'older'",
    ):
        ide.evaluate(source)
    assert ide.evaluate("(StliveSlotBreakpoint slotNamed: #hits) owningClass") == "StliveSlotBreakpoint"
    source = "{ (StliveSlotBreakpoint slotNamed: #hits) owningClass. Kept instVarNamed: #hits }"
    assert printed(workspace, source) == "{StliveBreakpoint. 7}"
    assert printed(workspace, "StliveExpression class instVarNames") == "#(#generation)"
    assert printed(workspace, "(StliveBreakpoint whichSelectorsAccess: #hits) notEmpty") == "true"


def test_in_an_ide_pharos_debugger_opens_for_the_users_errors_and_not_for_ours(workspace, ide):
    ide.open("st", "keyboard.st")
    need_in(ide, "StDebugger")
    ide.close()
    ide.open("st", "keyboard.st", "--interactive")
    ide.attach(workspace)
    before = stlive(workspace, "ui", "windows")["windows"]
    assert stlive(workspace, "eval", "nil foo", code=1)["session"]
    assert len(stlive(workspace, "ui", "windows")["windows"]) == len(before)
    ide.type("1 / 0")
    eventually(
        lambda: [e for e in stlive(workspace, "ui", "windows")["windows"] if "ZeroDivide" in e["title"]]
    )
    assert stlive(workspace, "status")["suspended"] == 1


def test_the_server_loads_as_a_baseline_and_is_joined_by_port(workspace, ide):
    ide.open("st", "keyboard.st")
    need_in(ide, "Metacello")
    ide.evaluate(f"Metacello new baseline: 'Stlive'; repository: 'tonel://{server_code.SOURCES}'; load")
    _, *words, token = ide.evaluate("StliveAttachment listenOn: 0").split()
    assert stlive(workspace, *words, "wrong", code=3)["code"] == "unauthorized"
    assert stlive(workspace, *words, token)["runtime"] == "pharo"
    assert printed(workspace, "Cart name") == "#Cart"


def test_attach_gives_up_when_nobody_comes_and_refuses_while_the_own_image_runs(workspace):
    assert stlive(workspace, "attach", "--wait", "0", code=5)["code"] == "timeout"
    assert "--token" in stlive(workspace, "attach", "--port", "1", code=2)["message"]
    assert stlive(workspace, "detach", code=1)["code"] == "not_attached"
    stlive(workspace, "start")
    assert stlive(workspace, "attach", code=1)["code"] == "already_running"


def test_errors_and_output_are_still_caught_after_a_snapshot(workspace):
    workspace.client.call(SaveImage())
    outcome = workspace.run("Transcript show: 'after'. 1 / 0")
    assert (outcome.session.stop.type, outcome.output) == ("ZeroDivide", "after")


def test_an_exported_image_has_the_application_and_nothing_of_the_server(workspace, tmp_path):
    need(workspace)
    workspace.copy_example()
    stlive(workspace, "eval", "Smalltalk at: #Mine put: 42. 1 / 0", code=1)
    stlive(workspace, "image", "export", "build/Shop.image")
    assert stlive(workspace, "image", "export", "build/Shop.image", code=1)["code"] == "confirmation_required"
    assert stlive(workspace, "status")["suspended"] == 1
    shipped = shutil.move(workspace.root / "build", tmp_path / "shipped")
    kept = "Smalltalk at: #Mine. (Cart >> #total) sourceCode first: 5. Deprecation activateTransformations"
    source = f"{{ {TRACES}. {kept} }}"
    done = evaluate_without_stlive(Path(shipped, "Shop.image"), source)
    assert done.stdout.strip() == f"#('{NO_TRACES}' 42 'total' true)", done.stderr
