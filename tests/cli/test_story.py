"""The whole loop from the shell, and the skill that teaches it."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import REPOSITORY, executable

FIXED = """total

\t| sum |
\tsum := 0.
\tprices do: [ :each | sum := sum + (self netPriceOf: each) ].
\t^ sum
"""


def sources(root):
    return {path: path.read_text() for path in (root / "src").rglob("*.st")}


def test_crash_look_fix_rerun_test_save(terminal, runtime):
    terminal.workspace.copy_example()
    cart = terminal.root / "src/Demo/Cart.class.st"
    before = sources(terminal.root)
    assert terminal.result("start")["runtime"] == runtime
    assert terminal.result("eval", "3 + 4")["value"] == {"class": "SmallInteger", "print": "7"}
    ref = terminal.result("eval", "-", stdin="(1 to: 100) asOrderedCollection")["value"]["ref"]
    page = terminal.result("obj", "items", ref, "--offset", 5, "--limit", 10)
    assert ([each["print"] for each in page["items"]], page["total"]) == (list(map(str, range(6, 16))), 100)

    error = terminal.error("eval", "Cart new add: 10; total")
    session, frame = error["session"], error["first_application_frame"]
    assert (error["type"], error["did_you_mean"]) == ("MessageNotUnderstood", ["netPriceOf:"])
    assert "#priceOf:" in error["message"]
    assert frame["path"] == str(cart)
    assert "self priceOf: each" in before[cart].splitlines()[frame["line"] - 1]
    frames = terminal.result("debug", "frames", session, "--limit", 4)["frames"]
    assert [(each["index"], each["label"], each["origin"]) for each in frames[2:]] == [
        (2, "OrderedCollection>>#do:", "framework"),
        (3, "Cart>>#total", "application"),
    ]
    assert all(Path(each["path"]).is_file() for each in frames)
    assert terminal.result("debug", "eval", session, "--frame", 3, "sum + 1")["value"]["print"] == "1"
    threads = terminal.answer("dap", "threads")
    assert (session in threads["body"]["threads"][0]["name"], threads["events"]) == (True, [])
    red = terminal.result("test", "run", "Demo-Tests", exit=1)
    assert (red["ran"], red["passed"], red["failed"], len(red["groups"])) == (6, 3, 3, 1)

    compiled = terminal.result("method", "compile", "Cart", "-", stdin=FIXED)
    assert compiled["selector"] == "total"
    assert [each["frame"] for each in compiled["stale_frames"] if each["session"] == session] == [1, 3]
    resumed = terminal.answer("debug", "resume", session, exit=1)
    assert resumed["mode"] == "resume"
    assert (resumed["error"]["fresh_execution"], resumed["error"]["fix_verified"]) == (False, False)
    for each in (session, session, red["groups"][0]["session"]):
        rerun = terminal.result("debug", "rerun", each)
        assert (rerun["mode"], rerun["fresh_execution"], rerun["fix_verified"]) == ("rerun", True, True)
        assert rerun["ended_session"] == each
        assert rerun["value"]["print"] == ("10" if each == session else "1 ran, 1 passed")
    assert rerun["name"] == red["groups"][0]["tests"][0]
    green = terminal.result("test", "run", "Demo-Tests")
    assert (green["ran"], green["passed"], green["failed"], green["groups"]) == (6, 6, 0, [])

    [drift] = terminal.result("drift", "--all", "--dir", "src", exit=1)["drift"]
    assert (drift["class"], drift["selector"], drift["state"]) == ("Cart", "total", "image_ahead")
    [preview] = terminal.result("save", "--all", "--dry-run")["files"]
    assert preview["diff"].startswith("--- src/Demo/Cart.class.st\n+++ src/Demo/Cart.class.st\n@@")
    assert len(terminal.result("save", "--package", "Demo", "--dir", "src", "--verify")["files"]) == 1
    assert sources(terminal.root) == before | {
        cart: before[cart].replace("self priceOf:", "self netPriceOf:")
    }
    assert terminal.result("stop", "--force")["stopped"]
    assert terminal.error("ping", exit=3)["code"] == "unreachable"


@pytest.mark.skipif(shutil.which("sh") is None, reason="the skill's commands are for a POSIX shell")
def test_the_commands_of_the_skill_mend_its_gradebook(terminal):
    """A command that is meant to fail says so in a comment: `# exit 1`."""
    shutil.copytree(REPOSITORY / "tests/data/gradebook", terminal.root, dirs_exist_ok=True)
    env = terminal.workspace.env
    env["PATH"] = os.path.dirname(executable("stlive")) + os.pathsep + env["PATH"]
    blocks = re.findall(r"```sh\n(.*?)```", (REPOSITORY / "skill/SKILL.md").read_text(), re.S)
    commands = [each for block in blocks for each in re.split(r"^(?=stlive )", block, flags=re.M) if each]
    answers = []
    for each in commands:
        done = subprocess.run(["sh", "-c", each], cwd=terminal.root, env=env, capture_output=True, text=True)
        assert done.returncode == ("# exit 1" in each), done
        answers += [] if "--text" in each else [json.loads(done.stdout)]
    assert any(each.get("result", {}).get("fix_verified") for each in answers)
    assert "ifEmpty: [ ^ nil ]" in (terminal.root / "src/Grades/Gradebook.class.st").read_text()
