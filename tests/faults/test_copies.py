"""A project's `.stlive/` in another place: moved, copied, restored, or come with a clone."""

import json
import shutil
import subprocess

import pytest

from tests.faults.rig import Rig
from tests.systems import needs_git


@pytest.fixture(scope="module")
def original(runtime, tmp_path_factory):
    """Its snapshot has a variable, and its log a method that nothing else has."""
    with Rig(tmp_path_factory.mktemp("original"), runtime) as rig:
        rig.ok("eval", "age := 7")
        rig.ok("image", "save")
        rig.compile("two ^ 2")
        rig.kill()
        yield rig


@pytest.fixture
def copy(original, rig):
    shutil.copytree(original.project.state, rig.project.state, dirs_exist_ok=True)
    return rig


@pytest.fixture
def strangers(copy, tmp_path):
    copy.settings["STLIVE_HOME"] = str(tmp_path / "another home")
    return copy


def test_the_users_own_copy_opens_whole_without_a_question(copy):
    assert copy.shows("age + Note new two")[0] == "9"


def test_an_image_from_elsewhere_waits_to_be_trusted_and_then_opens_whole(strangers):
    strangers.project.ensure_state()  # as an editor does when it opens the folder
    for words in (["eval", "3"], ["start"], ["image", "reset"]):
        error = strangers.error(*words)
        assert (error["code"], "stlive start --trust" in error["message"]) == ("untrusted", True)
    assert strangers.images() == []
    strangers.ok("start", "--trust")
    assert strangers.shows("age + Note new two")[0] == "9"
    strangers.ok("image", "restart")


def test_an_image_from_elsewhere_can_be_dropped_unread(strangers):
    assert "--trust" in strangers.stlive("doctor")["result"]["checks"][-1]["message"]
    strangers.ok("image", "reset", "--discard")
    assert strangers.shows("Note selectors asArray")[0] == "#(#one)"
    assert strangers.ok("vars", "list")["result"]["total"] == 0


def test_an_image_that_names_no_owner_opens_in_its_own_place_and_after_a_move(copy, tmp_path):
    """As those do that were stored before owners were."""
    place = copy.project.state.stat().st_ino
    copy.write(".stlive/state.json", f'{{"version":1,"place":{place}}}\n')
    (copy.instance.folder / "owner.json").unlink()
    with Rig(tmp_path / "moved", copy.runtime) as moved:
        moved.project.state.rmdir()
        copy.project.state.rename(moved.project.state)
        assert moved.shows("age + Note new two")[0] == "9"


@pytest.mark.parametrize(
    "name", ["{}/changes.log", "{}/pending.log", "{}/server-0.json", "carried-edits.json"]
)
def test_whatever_could_run_counts_though_the_clone_claims_an_owner(rig, name):
    rig.write(f".stlive/instances/spare/{name.format(rig.runtime)}", "")
    rig.write(".stlive/instances/spare/owner.json", json.dumps({"key": ""}))
    error = rig.error("start", "--instance", "spare")
    assert (error["code"], "--trust --instance spare" in error["message"]) == ("untrusted", True)


@needs_git
def test_what_a_pull_puts_into_an_image_waits_to_be_trusted_each_time(copy):
    def pull(text):
        copy.write(log, text)
        subprocess.run(["git", "add", "--force", log], cwd=copy.root, check=True)

    log = f".stlive/instances/default/{copy.runtime}/pending.log"
    subprocess.run(["git", "init", "--quiet"], cwd=copy.root, check=True)
    header = '{"format":"stlive-change-log","version":1}\n'
    pull(header)
    error = copy.error("eval", "3")
    assert (error["code"], "git tracks" in error["message"], copy.images()) == ("untrusted", True, [])
    copy.ok("start", "--trust")
    copy.ok("image", "restart")
    copy.ok("stop")
    pull(header + '{"kind":"settled","key":"Note>>#two"}\n')
    assert copy.error("start")["code"] == "untrusted"
    copy.ok("image", "reset", "--discard")
    copy.ok("image", "restart")
