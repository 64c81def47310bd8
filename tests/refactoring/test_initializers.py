"""Running a class-side `initialize` again would wipe live values, so no refactoring makes it run."""

import pytest

from st_analysis.edits import Doubt, Edits
from st_analysis.model.document import Document
from st_analysis.refactoring.initializers import edited_initializers
from tests.checking.sources import CART, class_file
from tests.cli.terminal import Terminal
from tests.refactoring.marked import klass, refused

SOURCE = class_file(
    "class initialize [\n\tcount := self zero + 0\n]",
    "class zero [\n\t^ 0\n]",
    "class next [\n\t^ count := count + 1\n]",
).replace("#instVars : [ 'items' ]", "#classInstVars : [ 'count' ]")
EXTRACT = ("refactor", "extract-method", "Cart class>>initialize", "self zero + 0", "firstCount")


@pytest.fixture
def terminal(shared_workspace):
    shared_workspace.write("src/Shop/package.st", "Package { #name : 'Shop' }\n")
    shared_workspace.write(CART, SOURCE)
    terminal = Terminal(shared_workspace)
    assert terminal.value("Cart initialize; next") == "1"
    return terminal


@pytest.mark.parametrize("words", [EXTRACT, ("rewrite", "`@a + 0", "`@a")], ids=["extract", "rewrite"])
def test_values_stay_through_a_change_and_its_undo(terminal, words):
    for command, count in ((words, "2"), (("refactor", "undo"), "3")):
        assert terminal.result(*command)["total"] == 1
        assert terminal.workspace.value("Cart next") == count


def test_an_image_that_was_off_catches_up_with_several_and_an_edit_still_runs(terminal):
    terminal.result("image", "save")
    terminal.result("stop")
    terminal.result(*EXTRACT)
    terminal.result("refactor", "rename", "Cart class>>firstCount", "startCount")
    assert terminal.value("{ Cart next. Cart startCount }") == "#(2 0)"
    edited = (terminal.root / CART).read_text().replace("self startCount", "self startCount + 10")
    terminal.workspace.write(CART, edited)
    assert terminal.value("Cart next") == "11"


def test_it_moves_to_no_other_package():
    fixture = klass("Cart") + "Cart class >> ‸initialize [ ]\n--- src/More/Box.class.st\n"
    refused(
        fixture + klass("Box", package="More"), "Move #initialize to package", "runs when its package loads"
    )


def test_each_choice_among_doubtful_edits_is_foreseen():
    document, edits = Document(CART, "Extension { #name : 'A' }\nA class >> initialize [ #a. #b ]"), Edits()
    for name in "ab":
        at = document.text.rindex(f"#{name}")
        edits.replace(document, (at, at + 2), "#c", Doubt(CART, at, "It may be a key."))
    found = {each.after.removeprefix("initialize").strip() for each in edited_initializers(edits)}
    assert found == {"#c. #c", "#a. #c", "#c. #b"}
