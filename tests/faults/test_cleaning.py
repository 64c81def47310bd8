"""Unsaved code outlives the deletion of `.stlive/`."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from pharo_server.wire.messages.base import SaveImage
from tests.faults.rig import Rig, is_gone, refusal
from tests.systems import IS_WINDOWS, needs_git, remove_under_an_image


@pytest.fixture(autouse=True)
def _own_home(rig, tmp_path):
    rig.settings["STLIVE_HOME"] = str(tmp_path / "user data")


def clean(rig):
    if IS_WINDOWS:  # There git would ask what to do about the open log.
        remove_under_an_image(rig.project.state)
        return
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    for words in (["init", "-q"], ["add", "."], ["clean", "-xfdq"]):
        subprocess.run(["git", *words], cwd=rig.root, check=True)
    assert not rig.project.state.exists()


def follow(rig, advice):
    [command] = re.findall(r"`stlive (image import [^`]*)`", advice)
    assert rig.ok(*shlex.split(command))["result"].get("failures", {}) == {}


@pytest.mark.parametrize("before", ["running", "stopped", "restarted"])
def test_the_next_command_names_the_file_and_there_is_one_image(rig, before):
    rig.ok("eval", "Note compile: 'saved ^ 1'. Note compile: 'dropped ^ 1'")
    rig.client.call(SaveImage())  # This client stays, as an editor would.
    rig.value("Note compile: 'one ^ ''größe'''. Note removeSelector: #dropped")
    process = rig.process()
    if before != "running":
        rig.ok("stop") if before == "stopped" else rig.ok("image", "restart")
    clean(rig)
    assert "stlive image import" in rig.error("status")["message"]
    value, notes = rig.shows("Note new one")
    assert (value, "2 unsaved changes" in notes, is_gone(process), len(rig.images())) == ("1", True, True, 1)
    follow(rig, notes)
    assert rig.shows("{ Note new one. Note new saved. Note canUnderstand: #dropped }") == (
        "#('größe' 1 false)",
        "",
    )
    rig.ok("image", "restart")
    assert rig.shows("3")[1] == ""


@needs_git
def test_a_repository_that_was_moved_first_is_told_and_no_other(rig, tmp_path):
    subprocess.run(["git", "init", "-q"], cwd=rig.root, check=True)
    rig.ok("eval", "Note compile: 'two ^ 2'")
    rig.ok("stop")
    with Rig(tmp_path / "moved", rig.runtime) as moved, Rig(tmp_path / "other", rig.runtime) as other:
        shutil.rmtree(moved.root)
        rig.root.rename(moved.root)
        moved.settings = other.settings = rig.settings
        subprocess.run(["git", "init", "-q"], cwd=other.root, check=True)
        assert "stlive image import" not in other.error("status")["message"]
        clean(moved)
        follow(moved, moved.shows("3")[1])
        assert moved.shows("Note new two") == ("2", "")


def test_an_editor_that_goes_on_is_told_and_its_later_edits_are_kept_too(rig):
    rig.ok("start")
    client, process = rig.client, rig.process()
    clean(rig)
    error = refusal(lambda: rig.run("Note compile: 'two ^ 2'", quiet=True))
    assert (error.code, "folder is gone" in error.message, client.is_open) == ("write_failed", True, True)
    [note] = rig.ok("stop")["sync"]["notes"]
    assert is_gone(process)
    follow(rig, note)
    assert rig.shows("Note new two")[0] == "2"


def test_another_instances_code_is_named_with_its_option(rig):
    rig.ok("eval", "--instance", "spare", "Note compile: 'two ^ 2'")
    clean(rig)
    follow(rig, rig.shows("3")[1])
    assert rig.ok("eval", "--instance", "spare", "Note new two")["result"]["value"]["print"] == "2"


def test_only_what_was_unsaved_and_wanted_is_offered(rig):
    rig.ok("eval", "Note compile: 'written ^ 1' classified: 'accessing'")
    rig.ok("save", "--all")
    rig.compile("kept ^ 2")
    rig.client.call(SaveImage())
    rig.compile("discarded ^ 3")
    rig.ok("stop", "--discard")
    clean(rig)
    assert "1 unsaved change (Note>>#kept)" in rig.shows("Note compile: 'reset ^ 4'")[1]
    assert "notes" not in rig.ok("image", "reset", "--discard").get("sync", {})
    rig.ok("stop")
    shutil.rmtree(rig.project.state)
    assert rig.shows("3")[1] == ""


def test_a_fresh_image_leaves_nothing_to_tell_of(rig):
    head = "Class { #name : 'NoteTest', #superclass : 'TestCase', #category : 'Notes' }"
    rig.write("src/Notes/NoteTest.class.st", f"{head}\n{{ #category : 'tests' }}\nNoteTest >> testOne [ ]")
    rig.ok("eval", "Note compile: 'two ^ 2'")
    rig.ok("test", "run", "--fresh")
    assert "notes" not in rig.ok("image", "restart").get("sync", {})
    assert len(list(Path(rig.settings["STLIVE_HOME"]).glob("unsaved/*/*"))) == 1


def test_a_home_that_cannot_be_written_refuses_nothing(rig):
    rig.settings["STLIVE_HOME"] = str(rig.write("not a folder", "") / "home")
    rig.ok("eval", "Note compile: 'two ^ 2'")
    rig.kill()
    assert rig.shows("Note new two")[0] == "2"
