"""Folders named `.stlive` that smalltalk-live-cli has made, in the home folder and in a project."""

import json
import shutil
import subprocess

import pytest

from pharo_server.project import Project
from tests.faults.rig import Rig
from tests.lsp.client import Client as Editor
from tests.support import executable
from tests.systems import HAS_LINKS, needs_links

IN_THE_HOME = ["config.json", "prepare.st", "pharo/Pharo.image", "src/StLive/package.st"]
IN_A_PROJECT = [".gitignore", "default.config.json", "default.image", "default.pid", "default.port.json"]


def make_others_folder(parent, names):
    folder = parent / ".stlive"
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text('{"port": 1}')
    sources = folder / "Pharo.sources"
    sources.symlink_to(names[0]) if HAS_LINKS else sources.touch()
    return folder


def listing(folder):
    paths = [folder, *folder.rglob("*")]
    return {each: (each.lstat().st_mode, each.lstat().st_mtime_ns) for each in paths}


def test_the_others_home_folder_is_no_root(runtime, tmp_path):
    others = make_others_folder(tmp_path, IN_THE_HOME)
    before = listing(others)
    with Rig(tmp_path / "notes", runtime) as rig:
        rig.project.state.rmdir()
        assert rig.shows("Note new one")[0] == "1"
        assert rig.instance.port_file() is not None
    assert listing(others) == before


@pytest.mark.parametrize("runtime", ["embedded"])
def test_the_others_folder_in_a_project_is_left_as_it_is(rig):
    (rig.root / ".git").mkdir()
    for number in range(120):  # Enough for a stored index.
        rig.write(f"src/Notes/C{number}.class.st", f"Class {{ #name : 'C{number}', #superclass : 'Object' }}")
    others = make_others_folder(rig.root, IN_A_PROJECT)
    before = listing(others)
    for words in (["start"], ["eval", "1"], ["image", "reset", "--discard"], ["start", "--trust"]):
        error = rig.error(*words)
        assert (error["code"], "another program's" in error["message"]) == ("bad_project", True), words
    assert "another program's" in json.dumps(rig.stlive("doctor")["result"]["checks"])
    assert rig.ok("instances")["result"]["instances"] == []
    rig.stlive("stop", "--discard")
    command = [executable("stlive"), "run", "--eval", "1"]
    assert (
        b"another program's" in subprocess.run(command, cwd=rig.root, env=rig.env, capture_output=True).stderr
    )
    with Editor([rig.root], env=rig.env) as editor:
        assert editor.request("workspace/symbol", query="C119")
    assert listing(others) == before


@pytest.mark.parametrize(
    ("names", "is_root"),
    [
        ([".gitkeep"], True),
        (["state.json", ".gitignore", "index.cache"], True),
        (["instances/default/lock"], True),
        (["state.json", *IN_A_PROJECT], True),
        (IN_A_PROJECT, False),
        (["notes.txt"], False),
        (["state.json", "instances/default/lock", *IN_THE_HOME], False),
    ],
)
def test_which_folders_mark_a_root(tmp_path, names, is_root):
    (tmp_path / ".git").mkdir()
    make_others_folder(tmp_path / "outer", names).joinpath("Pharo.sources").unlink()
    (tmp_path / "outer/inner").mkdir()
    assert Project.around(tmp_path / "outer/inner").root == (tmp_path / "outer" if is_root else tmp_path)


@needs_links
@pytest.mark.parametrize("runtime", ["embedded"])
def test_an_image_of_ours_among_the_others_files_still_opens(rig):
    rig.ok("start")
    rig.compile("two ^ 2")
    rig.ok("stop", "--force")
    others = make_others_folder(rig.root / "elsewhere", IN_THE_HOME)
    shutil.copytree(others, rig.project.state, symlinks=True, dirs_exist_ok=True)
    rig.project.state.chmod(0o700)
    assert rig.shows("Note new two")[0] == "2"
    assert (rig.project.state / "Pharo.sources").is_symlink()
