"""`--runtime` counts for more than the environment."""

import subprocess

from tests.support import executable


def test_run_uses_the_runtime_of_its_option(workspace):
    other = "embedded" if workspace.runtime == "pharo" else "pharo"
    done = subprocess.run(
        [executable("stlive"), "run", "--runtime", workspace.runtime, "--eval", "Transcript show: 'ran'"],
        cwd=workspace.root,
        env=workspace.env | {"STLIVE_RUNTIME": other},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "ran" in done.stdout) == (0, True), done.stdout + done.stderr
