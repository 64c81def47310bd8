"""`watch`, `drift`, `save` and `changes`, through the real command."""

import contextlib
import json
import os
import shutil
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.support import executable
from tests.systems import INTERRUPTIBLE, press_ctrl_c

A = "P/A.class.st"


@pytest.fixture
def loaded(bench):
    bench.put("A", "x | ^ 1", "y | ^ 2")
    bench.load()
    return bench


def stlive(bench, *arguments):
    done = subprocess.run(
        [executable("stlive"), *arguments],
        cwd=bench.workspace.root,
        env=bench.workspace.env,
        capture_output=True,
    )
    return done.returncode, done.stdout.decode() if "--text" in arguments else json.loads(done.stdout)


@contextlib.contextmanager
def following(bench, *arguments):
    command, root = [executable("stlive"), *arguments], bench.workspace.root
    with subprocess.Popen(
        command,
        cwd=root,
        env=bench.workspace.env,
        stdout=subprocess.PIPE,
        **INTERRUPTIBLE,
    ) as process:
        try:
            lines = (json.loads(line)["result"] for line in process.stdout)
            assert next(lines)["event"] == "watching"
            yield lines
            press_ctrl_c(process)
            assert process.wait() == 0
        finally:
            process.kill()


def test_from_drift_to_a_verified_save(loaded):
    loaded.compile("A", "x | ^ 10")
    code, answer = stlive(loaded, "drift", "--all", "--dir", "src")
    [found] = answer["result"]["drift"]
    assert (code, found["class"], found["selector"], found["state"]) == (1, "A", "x", "image_ahead")
    code, text = stlive(loaded, "save", "--all", "--dry-run", "--text")
    assert (code, "-\t^ 1\n+\t^ 10\n" in text, "^ 10" in loaded.read(A)) == (0, True, False)
    code, answer = stlive(loaded, "save", "--package", "P", "--dir", "src", "--verify")
    assert (code, [each["path"] for each in answer["result"]["files"]]) == (0, [str(loaded.sources / A)])
    assert answer["result"]["verified"]["drift"] == []


def test_a_conflict_fails_a_save_until_a_side_is_picked(loaded):
    loaded.compile("A", "x | ^ 10")
    loaded.edit(A, "^ 1", "^ 100")
    code, answer = stlive(loaded, "save", "--all")
    assert (code, answer["error"]["code"], answer["result"]["skipped"][0]["label"]) == (
        1,
        "not_saved",
        "A>>#x",
    )
    code, answer = stlive(loaded, "drift", "A >> x", "--keep", "file")
    assert (code, answer["result"]["settled"], loaded.value("A new x")) == (0, ["A>>#x"], "100")


def test_running_code_tells_of_a_conflict_and_an_overruled_file_is_kept(loaded):
    loaded.compile("A", "x | ^ 10")
    loaded.edit(A, "^ 1", "^ 100")
    before = loaded.read(A)
    code, answer = stlive(loaded, "eval", "A new x")
    assert (code, "A>>#x is not as in the files (conflict)" in answer["sync"]["problems"][0]) == (0, True)
    code, answer = stlive(loaded, "drift", "A", "--keep", "image")
    [copy] = answer["result"]["copies"]
    assert (code, Path(copy).read_bytes().decode(), "^ 100" in loaded.read(A)) == (0, before, False)


def test_copies_of_overruled_files_go_only_when_they_are_both_old_and_many(loaded):
    def overrule(number):
        loaded.compile("A", f"x | ^ {number}")
        loaded.put("A", f"x | ^ -{number}")
        [file] = loaded.keep("image", "A>>#x").files
        return Path(file.copy)

    folder = loaded.project.state / "replaced"
    shutil.rmtree(folder, ignore_errors=True)
    old = [folder / f"20200101-{number:06}-abcd" for number in range(101)]
    for each in (*old, folder / "0 my notes"):
        each.mkdir(parents=True)
    first = overrule(10)
    assert [each for each in old if not each.exists()] == old[:2]
    recent = [folder / f"{date.today() - timedelta(29):%Y%m%d}-{number:06}-abcd" for number in range(101)]
    for each in recent:
        each.mkdir()
    second = overrule(20)
    assert set(folder.iterdir()) == {*recent, first.parents[1], second.parents[1], folder / "0 my notes"}
    assert os.name != "posix" or not any(each.stat().st_mode & 0o077 for each in (first, first.parent))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("save", (2, "usage")),
        ("save --package Nothing", (1, "not_found")),
        ("drift --keep file", (2, "usage")),
        ("drift Nothing", (1, "not_found")),
        ("drift A>>nothing", (1, "not_found")),
        ("drift --package Nothing", (1, "not_found")),
        ("drift --dir nowhere", (1, "not_found")),
        ("changes show 0", (1, "not_found")),
    ],
)
def test_refusals(loaded, arguments, expected):
    code, answer = stlive(loaded, *arguments.split())
    assert (code, answer["error"]["code"]) == expected


def test_drift_can_be_asked_of_a_part(loaded):
    loaded.compile("A class", "z | ^ 3")
    assert stlive(loaded, "drift", "A >> x", "--package", "P")[0] == 0
    assert [each["label"] for each in stlive(loaded, "drift", "A class")[1]["result"]["drift"]] == [
        "A class>>#z"
    ]


def test_a_file_in_the_place_of_a_packages_folder_is_named_as_the_cause(loaded, tmp_path):
    (tmp_path / "P").write_text("mine")
    code, answer = stlive(loaded, "save", "--all", "--dir", str(tmp_path))
    with pytest.raises(FileExistsError) as cause:  # in this system's words
        (tmp_path / "P").mkdir()
    assert (code, f"cannot be written: {cause.value.strerror}" in answer["error"]["message"]) == (1, True)


def test_changes_are_listed_shown_and_reverted(loaded):
    loaded.value("A compile: 'x ^ 10'")
    [change] = stlive(loaded, "changes", "list", "--limit", "1")[1]["result"]["changes"]
    assert (change["label"], change["author"], change["action"]) == ("A>>#x", "eval", "changed")
    assert "+x ^ 10" in stlive(loaded, "changes", "show", str(change["id"]), "--text")[1]
    assert stlive(loaded, "changes", "revert", str(change["id"]))[0] == 0
    assert (loaded.value("A new x"), loaded.drift()) == ("1", {})


def test_watch_prints_what_it_compiles(loaded):
    with following(loaded, "watch") as lines:
        loaded.edit(A, "^ 1", "^ 10")
        line = next(each for each in lines if each["compiled"])
        assert (line["compiled"], line["same_drift"]) == (["A>>#x"], True)
        assert loaded.value("A new x") == "10"


def test_changes_can_be_followed(loaded):
    with following(loaded, "changes", "watch", "--diff") as lines:
        loaded.compile("A", "x | ^ 10")
        assert next(lines)["diff"].endswith("+\t^ 10")
