"""After `stlive init`, a project that ran on the embedded runtime moves to Pharo."""

import os

from tests.pharo.support import answer, need, printed, stlive


def test_the_next_start_carries_image_only_code_and_keeps_the_old_image(workspace, tmp_path):
    need(workspace)
    workspace.copy_example()
    env = {name: value for name, value in os.environ.items() if not name.startswith("STLIVE_")}
    env["STLIVE_HOME"] = str(tmp_path / "home")
    assert stlive(workspace, "start", env=env)["runtime"] == "embedded"
    stlive(workspace, "method", "compile", "Cart", "mine ^ 42", env=env)
    stlive(workspace, "method", "compile", "HttpResponse", "mine ^ 1", env=env)
    local = ["--vm", os.environ["STLIVE_VM"], "--image", os.environ["STLIVE_IMAGE"]]
    assert "stlive stop" in stlive(workspace, "init", *local, env=env)["notes"][0]
    stlive(workspace, "stop", env=env)
    moved = answer(workspace, "start", env=env)
    assert moved["result"]["runtime"] == "pharo"
    assert "variables stay in the old image" in moved["sync"]["notes"][0]
    [problem] = moved["sync"]["problems"]
    assert "HttpResponse>>#mine stays in the embedded image" in problem
    stlive(workspace, "stop", "--discard", env=env)
    assert printed(workspace, "Cart new mine", env=env) == "42"
    stlive(workspace, "stop", env=env)
    stlive(workspace, "start", "--runtime", "embedded", env=env)
    assert printed(workspace, "Cart new mine + HttpResponse basicNew mine", env=env) == "43"
