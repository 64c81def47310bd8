"""Objects keep their values through each refactoring that reshapes or moves their class."""

import shutil

import pytest

from st_analysis.index.summary import Behavior
from st_analysis.refactoring.hierarchy.slots import pull_up_slot, push_down_slot
from st_ops.image import Image
from st_ops.refactoring.applying import refactor
from tests.cli.terminal import Terminal
from tests.support import REPOSITORY

STATE = "{ crate mass. crate isBreakable. crate label. crate class == DepotCrate. barrel mass } printString"


@pytest.fixture(scope="module")
def depot(shared_workspace):
    shutil.copytree(REPOSITORY / "tests/data/depot", shared_workspace.root, dirs_exist_ok=True)
    terminal = Terminal(shared_workspace)
    terminal.value("crate := (DepotCrate of: 3 weighing: 4) markFragile. barrel := DepotBarrel holding: 7")
    return terminal


@pytest.mark.parametrize(
    "words",
    [
        ("pull-up", "DepotCrate", "count"),
        ("push-down", "DepotLoad", "fragile"),
        ("extract-superclass", "DepotVessel", "DepotCrate", "DepotBarrel"),
        ("move-to-package", "DepotCrate", "Depot-Reports"),
        ("rename-package", "Depot", "Yard", "--confirm", "none"),
    ],
    ids=lambda words: words[0],
)
def test_values_stay_through_a_refactoring_and_its_undo(depot, words):
    state = depot.workspace.value(STATE)
    assert "14 true" in state
    for command in (words, ("undo",)):
        answer = depot.answer("refactor", *command)
        assert answer["result"]["written"] and "problems" not in answer.get("sync", {})
        assert depot.workspace.value(STATE) == state


def test_generated_methods_work(depot):
    other = "(DepotCrate of: 3 weighing: 4)"
    depot.result("refactor", "equality", "DepotCrate", "count", "unitMass", "label")
    facts = (
        f"{{ crate = {other}. crate hash = {other} hash. crate = (DepotCrate of: 4 weighing: 3). crate = 3 }}"
    )
    assert depot.workspace.value(f"{facts} = #( true true false false )") == "true"
    depot.result("refactor", "undo")
    depot.result("refactor", "print-on", "DepotCrate", "label", "count")
    assert depot.workspace.value("crate") == "a DepotCrate(label: 'crate', count: 3)"
    depot.result("refactor", "undo")


@pytest.mark.parametrize(
    "order", [sorted, lambda files: sorted(files, reverse=True)], ids=["heir first", "heir last"]
)
def test_values_stay_when_an_editor_saves_one_file_at_a_time(depot, order):
    state = depot.workspace.value(STATE)
    moves = [(pull_up_slot, "DepotCrate"), (push_down_slot, "DepotLoad")]
    with Image(depot.workspace.instance) as image:
        for move, owner in moves:
            done = refactor(image, lambda project: move(project, Behavior(owner), "unitMass"), dry_run=True)  # noqa: B023
            for path, text in order((each.path, each.after) for each in done.files):
                depot.workspace.write(path, text.decode())
                report = image.prepare()
            assert (report.errors, report.drift) == ([], [])
            assert depot.workspace.value(STATE) == state
