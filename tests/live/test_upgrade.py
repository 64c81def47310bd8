"""What the released stlive stored opens with this one. The release is taken from the repository's history."""

import json
import shutil
import subprocess
import sys

import pytest

from pharo_server.install import server_code
from pharo_server.process.liveness import process_for
from tests.pharo.support import evaluate_without_stlive, eventually, need, printed, stlive
from tests.pharo.test_attach import NO_TRACES, TRACES, Ide
from tests.support import REPOSITORY

RELEASE = "3411bbe"
SERVER_CLASSES = (
    "(ProtoObject allSubclasses collect: [ :e | e name ]) select: [ :e | e includesSubstring: 'Stlive' ]"
)


@pytest.fixture(scope="module")
def release_folder(tmp_path_factory):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run(["git", "archive", RELEASE], cwd=REPOSITORY, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout does not have the commit {RELEASE}")
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder


class Release:
    """The released `stlive` command, in a workspace."""

    def __init__(self, folder, workspace):
        self.command = [sys.executable, "-c", "from st_cli.main import main; main()"]
        self.options = {
            "cwd": workspace.root,
            "env": workspace.env | {"PYTHONPATH": str(folder)},
            "text": True,
        }

    def __call__(self, *words, code=0):
        done = subprocess.run([*self.command, *words], capture_output=True, **self.options)
        assert done.returncode == code, done.stdout + done.stderr
        return json.loads(done.stdout)["error" if code else "result"]

    def attach(self, ide):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([*self.command, "attach"], **pipes, **self.options) as process:
            ide.evaluate(next(line for line in process.stderr if "asFileReference" in line))
            assert process.wait() == 0, process.stdout.read()

    def make_state(self):
        own = "(Smalltalk globals includesKey: #StliveHost) not and: [ StlivePlatform selectors size > 20 ]"
        assert self("eval", own)["value"]["print"] == "true", "this is not the released server"
        self("eval", "cart := Cart new add: 5; add: 7; yourself. sizer := [ :n | cart size + n ]")
        self("class", "create", "Till", "--package", "Demo", "--slots", "drawer")
        self("method", "compile", "Till", "drawer ^ drawer ifNil: [ drawer := OrderedCollection new ]")
        self("eval", "Smalltalk at: #TheTill put: Till new. (Smalltalk at: #TheTill) drawer add: cart")
        self("break", "set", "Cart>>isEmpty")


@pytest.fixture
def release(release_folder, workspace):
    workspace.copy_example()
    return Release(release_folder, workspace)


def check_state(workspace):
    source = "{ sizer value: 1. (Smalltalk at: #TheTill) drawer first == cart }"
    assert printed(workspace, source) == "#(3 true)"
    stopped = stlive(workspace, "eval", "cart isEmpty")
    assert stopped["state"] == "suspended"
    assert stlive(workspace, "debug", "resume", stopped["session"])["value"]["print"] == "false"
    stlive(workspace, "debug", "terminate", stlive(workspace, "eval", "1 / 0", code=1)["session"])
    stlive(workspace, "save", "--all")
    assert "Till >> drawer" in (workspace.root / "src/Demo/Till.class.st").read_text()
    count = len(server_code.read(workspace.runtime).classes)
    assert printed(workspace, f"(({SERVER_CLASSES}) reject: [ :e | e endsWith: ' class' ]) size") == str(
        count
    )


def kill(workspace):
    process = process_for(workspace.instance.last_process())
    process.kill()
    eventually(lambda: process_for(workspace.instance.last_process()) is None)


def test_a_snapshot_and_its_change_log_start_whole(release, workspace):
    release.make_state()
    release("test", "run", code=1)
    release("eval", "cart total", code=1)  # it is still suspended in the snapshot
    release("class", "create", "Clerk", "--package", "Demo", "--superclass", "StliveAgent", "--slots", "desk")
    release("eval", "clerk := Clerk new. clerk instVarNamed: 'desk' put: 4")
    release("image", "save")
    release("method", "compile", "Till", "logged ^ 'only in the log'")
    kill(workspace)
    assert printed(workspace, "(Smalltalk at: #Till) new logged") == "'only in the log'"
    check_state(workspace)
    assert printed(workspace, "{ clerk isKindOf: StliveAgent. clerk instVarNamed: 'desk' }") == "#(true 4)"
    failed = stlive(workspace, "test", "run", "--failed", code=1)
    assert failed["code"] == "tests_failed", failed
    stlive(workspace, "image", "restart", "--force")
    assert printed(workspace, "cart size") == "2"


def test_an_image_that_runs_during_the_upgrade_is_restarted_with_its_objects(release, workspace):
    release.make_state()
    workspace.write(
        "src/Demo/Shelf.class.st", "Class { #name : 'Shelf', #superclass : 'Object', #package : 'Demo' }"
    )
    assert "Stop and start the image" in stlive(workspace, "eval", "Shelf name", code=4)["message"]
    stlive(workspace, "image", "restart")
    assert printed(workspace, "{ Shelf name. cart size }") == "#(#Shelf 2)"
    check_state(workspace)


def test_exported_changes_are_imported(release, workspace):
    release.make_state()
    release("image", "reset", "--force")
    release("stop")
    [export] = (workspace.project.state / "exports").glob("*.json")
    stlive(workspace, "image", "import", export)
    assert printed(workspace, "Till new drawer size") == "0"


def test_an_upgraded_image_is_exported_without_either_server(release, workspace):
    need(workspace)
    release.make_state()
    release("stop")
    stlive(workspace, "image", "export", "build/Shop.image")
    source = f"{{ {TRACES}. (Smalltalk at: #TheTill) drawer first isEmpty }}"
    done = evaluate_without_stlive(workspace.root / "build/Shop.image", source)
    assert done.stdout.strip() == f"#('{NO_TRACES}' false)", done.stderr


@pytest.mark.parametrize("is_reopened", [False, True], ids=["running", "reopened"])
def test_an_attached_image_is_upgraded(release, workspace, tmp_path, is_reopened):
    need(workspace)
    ide = Ide(tmp_path / "ide")
    try:
        ide.open("st", "keyboard.st")
        release.attach(ide)
        release.make_state()
        if is_reopened:
            ide.evaluate("Smalltalk snapshot: true andQuit: false")
            before = workspace.instance.port_file()
            ide.close()
            ide.open("--no-quit")
            eventually(lambda: workspace.instance.port_file() not in (None, before))
        check_state(workspace)
        stlive(workspace, "detach", "--remove", "--force")
        assert ide.evaluate(TRACES) == NO_TRACES
    finally:
        ide.close()


def test_what_the_release_left_unsaved_is_protected_like_new_work(release, workspace, monkeypatch):
    release.make_state()
    release("method", "compile", "Cart", "givenUp ^ 1")
    release("image", "save")
    release("method", "remove", "Cart>>givenUp")
    release("eval", "Till rename: #Register")
    kill(workspace)
    monkeypatch.setenv("STLIVE_RECOVERY_SECONDS", "0.05")
    source = "{ (Smalltalk at: #TheTill) class name. Cart canUnderstand: #givenUp. (cart add: 1; size) }"
    assert printed(workspace, source) == "#(#Register false 3)"
    eventually(workspace.instance.unchanged_path.exists)
    kill(workspace)
    assert printed(workspace, source) == "#(#Register false 4)"
    shutil.rmtree(workspace.project.state)
    assert "Register>>#drawer" in stlive(workspace, "status", code=3)["message"]
    stlive(workspace, "stop")
