"""stlive as users install it, in an environment of its own and away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.editors.support import DIST, OFFLINE_PIP
from tests.support import REPOSITORY


def wheel():
    (found,) = DIST.glob("stlive-*.whl")
    return found


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_has_every_smalltalk_source_and_nothing_stray():
    names = set(zipfile.ZipFile(wheel()).namelist())
    sources = [path for top in ("pharo_server", "st_embedded") for path in (REPOSITORY / top).rglob("*.st")]
    assert sources
    assert {path.relative_to(REPOSITORY).as_posix() for path in sources} <= names
    assert not [name for name in names if name.startswith("tests/") or "__pycache__" in name]


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    """A folder with the environment and a copy of the examples. From git comes what is committed."""
    if request.param == "git" and not (REPOSITORY / ".git").exists():
        pytest.skip("this is not a git checkout")
    folder = tmp_path_factory.mktemp(request.param)
    source = wheel() if request.param == "wheel" else f"git+{REPOSITORY.as_uri()}"
    run(sys.executable, "-m", "venv", folder / "env")
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    run(folder / "env/bin/pip", "install", "--no-compile", source, cwd=folder, env=variables | OFFLINE_PIP)
    shutil.copytree(REPOSITORY / "examples", folder / "examples", ignore=shutil.ignore_patterns(".stlive"))
    return folder


def test_the_live_loop_runs(installed, runtime):
    python = installed / "env/bin/python"
    options = {"cwd": installed, "env": os.environ | {"STLIVE_RUNTIME": runtime, "PYTHONPATH": ""}}
    where = run(python, "-c", "import pharo_server; print(pharo_server.__file__)", **options)
    assert where.startswith(str(installed))
    story = run(python, installed / "examples/demo.py", **options)
    assert "Compiled Cart>>#total" in story
    assert "\n   => 10\n" in story
