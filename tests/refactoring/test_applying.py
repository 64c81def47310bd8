"""What all refactorings share: they are written whole or not at all, can be undone, and keep live values."""

import os
import shutil

import pytest

from pharo_server.errors import StliveError
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from st_analysis.edits import Doubt
from st_analysis.model.codebase import VariableInfo
from st_analysis.refactoring.change import Change, Rename, Withdrawn
from st_ops.image import Image
from st_ops.refactoring import files
from st_ops.refactoring.applying import refactor, undo
from tests.cli.terminal import Terminal
from tests.support import Workspace

CART, COUPON = "src/Demo/Cart.class.st", "src/Demo/Coupon.class.st"


@pytest.fixture
def shop(tmp_path):
    """Without an image."""
    with Workspace(tmp_path / "shop", "embedded") as workspace:
        workspace.copy_example()
        (workspace.root / ".git").mkdir()
        yield workspace


def contents(root):
    return {
        each.relative_to(root).as_posix(): each.read_bytes()
        for each in root.glob("src/**/*")
        if each.is_file()
    }


def replacing(word, new, *names, doubtful=False):
    def work_out(project):
        change = Change(f"Replace {word}")
        for name in names:
            document = project.read(os.path.join(project.root, *name.split("/")))
            for start in (at for at in range(len(document.text)) if document.text.startswith(word, at)):
                doubt = Doubt(document.path, start, "It may be another.") if doubtful else None
                change.edits.replace(document, (start, start + len(word)), new, doubt)
        return change

    return work_out


def test_a_dry_run_shows_the_difference_and_undo_gives_back_each_byte(shop):
    terminal, path = Terminal(shop), shop.root / CART
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    before = contents(shop.root)
    shown = terminal.text("refactor", "print-on", "Cart", "--dry-run")
    assert f"+++ {CART}" in shown and "+Cart >> printOn: aStream [" in shown
    assert contents(shop.root) == before
    result = terminal.result("refactor", "print-on", "Cart")
    assert (result["written"], result["files"]) == (True, [{"path": str(path), "action": "changed"}])
    after = path.read_bytes()
    assert after.startswith(b"\xef\xbb\xbf") and b"printOn:" in after
    assert after.count(b"\n") == after.count(b"\r\n")
    error = terminal.error("refactor", "print-on", "Cart")
    assert (error["code"], error["path"]) == ("refused", str(path))
    assert error["message"] == f"{CART}:{error['line']}: Cart has #printOn: already. Remove it first."
    assert terminal.result("refactor", "undo")["title"] == "Undo: Create #printOn: in Cart"
    assert contents(shop.root) == before
    assert terminal.error("refactor", "undo")["code"] == "not_found"
    assert not (shop.root / ".stlive/instances").exists()


def test_undo_refuses_once_a_file_has_changed(shop):
    image = Image(shop.instance)
    refactor(image, replacing("'Demo'", "#Demo", CART, COUPON))
    with open(shop.root / COUPON, "a") as file:
        file.write("\n")
    edited = contents(shop.root)
    with pytest.raises(StliveError, match=r"Coupon\.class\.st has changed since"):
        undo(image)
    assert contents(shop.root) == edited


def test_undo_in_a_copy_of_the_project_changes_only_the_copy(shop, tmp_path):
    before = contents(shop.root)
    refactor(Image(shop.instance), replacing("'Demo'", "#Demo", CART))
    after = contents(shop.root)
    shutil.copytree(shop.root, tmp_path / "copy")
    undo(Image(Instance(Project(tmp_path / "copy"))))
    assert (contents(tmp_path / "copy"), contents(shop.root)) == (before, after) != (before, before)


def test_a_write_that_fails_puts_the_other_files_back(shop, monkeypatch):
    image, replace, written = Image(shop.instance), files.replace, []
    refactor(image, replacing("'Object'", "#Object", CART))
    before = contents(shop.root)

    def fill_the_disk(path, old, new):
        written.append(path)
        if len(written) == 2:
            raise OSError(28, "No space left on device")
        replace(path, old, new)

    monkeypatch.setattr(files, "replace", fill_the_disk)
    with pytest.raises(StliveError, match=r"No space left on device\. No file was changed"):
        refactor(image, replacing("'Demo'", "#Demo", CART, COUPON))
    assert contents(shop.root) == before
    assert undo(image).title == "Undo: Replace 'Object'"


def test_a_change_that_would_not_parse_is_refused(shop):
    before = contents(shop.root)
    with pytest.raises(StliveError, match=r"Cart\.class\.st:\d+: The code would no longer parse"):
        refactor(Image(shop.instance), replacing(":=", ":= :=", CART))
    assert contents(shop.root) == before


def test_doubtful_edits_wait_for_an_answer(shop):
    image, before = Image(shop.instance), contents(shop.root)
    work_out = replacing("'Object'", "#Object", CART, COUPON, doubtful=True)
    asked = refactor(image, work_out)
    assert [(each.number, each.code) for each in asked.questions] == [
        (n, "#superclass : 'Object',") for n in (1, 2)
    ]
    assert not asked.is_written and contents(shop.root) == before
    with pytest.raises(StliveError, match="No edit has the number 3"):
        refactor(image, work_out, confirmed={3})
    assert refactor(image, work_out, confirmed={2}).is_written
    assert [name for name, data in contents(shop.root).items() if data != before[name]] == [COUPON]


def test_a_folder_moves_with_all_its_files_and_comes_back(shop):
    shop.write("src/Demo/notes/todo.md", "Tea")
    image, before = Image(shop.instance), contents(shop.root)

    def work_out(project):
        change = replacing("'Demo'", "'Shop'", CART)(project)
        change.edits.moves[project.sources.folder_of("Demo")] = project.sources.folder_of("Shop")
        return change

    refactor(image, work_out)
    after = contents(shop.root)
    assert after["src/Shop/notes/todo.md"] == b"Tea" and b"'Shop'" in after["src/Shop/Cart.class.st"]
    assert not (shop.root / "src/Demo").exists()
    origins = {each.path: each.origin for each in undo(image).files}
    assert origins[str(shop.root / CART)] == str(shop.root / "src/Shop/Cart.class.st")
    assert contents(shop.root) == before and not (shop.root / "src/Shop").exists()


def test_live_objects_keep_their_values_and_unsaved_code_is_respected(workspace):
    workspace.copy_example()
    terminal = Terminal(workspace)
    terminal.value("cart := Cart new add: 7; yourself")
    prices = VariableInfo("prices", "slot", "Cart")

    def work_out(project):
        change = replacing("prices", "lines", CART)(project)
        change.renames.append(Rename(prices, "lines"))
        change.withdrawn.append(Withdrawn(prices))
        return change

    terminal.result("method", "compile", "Cart", "count ^ prices size")
    with Image(workspace.instance) as image, pytest.raises(StliveError, match="Cart>>#count uses 'prices'"):
        refactor(image, work_out)
    terminal.result("method", "remove", "Cart>>count")
    with Image(workspace.instance) as image:
        refactor(image, work_out)
    assert workspace.value("(cart instVarNamed: #lines) asArray") == "#(7)"
    terminal.result("stop")
    terminal.result("refactor", "undo")
    assert terminal.value("(cart instVarNamed: #prices) asArray") == "#(7)"
