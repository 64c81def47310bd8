"""Iceberg and the files, in an image that has Iceberg and finds libgit2."""

import subprocess

import pytest

from pharo_server.wire.messages.base import SaveImage
from tests.pharo.support import need
from tests.sync.bench import Bench

CART, NOTES = "P/Cart.class.st", "P/notes.txt"


def git(bench, *words):
    command = ["git", "-C", bench.workspace.root, *words]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def bench(workspace):
    need(workspace, "IceLibgitRepository")
    bench = Bench(workspace)
    workspace.write(".project", "{ 'srcDirectory' : 'src' }")
    bench.write(".properties", "{ #format : #tonel }")
    bench.put("Cart", "one | ^ 1", "two | ^ 2")
    bench.put("Gone", "three | ^ 3")
    bench.put("Item", "four | ^ 4")
    bench.load()
    git(bench, "init", "--initial-branch", "main")
    git(bench, "config", "user.name", "Test")
    git(bench, "config", "user.email", "test@example.invalid")
    git(bench, "add", "src", ".project")
    git(bench, "commit", "--message", "First")
    bench.value(
        f"repository := IceRepositoryCreator new location: '{workspace.root}' asFileReference; "
        "createRepository. repository register. repository workingCopy adoptCommit: repository headCommit"
    )
    return bench


def commit(bench, *selectors):
    """With only the changes to these methods ticked."""
    bench.value(
        f"diff := repository workingCopyDiff. ticked := Set new. keys := #({' '.join(selectors)}). "
        "diff tree do: [ :each | (keys includes: each key) ifTrue: [ ticked add: each ] ]. "
        "repository workingCopy commitChanges: (diff copyWithOnly: ticked) withMessage: 'Second'"
    )
    return git(bench, "show", "--format=", "--unified=0")


def test_a_commit_leaves_what_it_does_not_take(bench):
    bench.edit(CART, "^ 1", "^ 10")
    bench.edit(CART, "^ 2", "^ 20")
    bench.remove("P/Gone.class.st")
    bench.load()
    bench.edit("P/Item.class.st", "^ 4", "^ 40")
    bench.put("Unloaded", "five | ^ 5")
    bench.write(NOTES, "no code")
    bench.client.call(SaveImage())
    shown = commit(bench, "one")
    assert "+\t^ 10" in shown and "^ 20" not in shown and "^ 40" not in shown
    bench.load()
    assert bench.value("{ Cart new one. Cart new two. Item new four. Unloaded new five }") == "#(10 20 40 5)"
    assert (bench.has("Gone"), bench.read(NOTES)) == (False, "no code")


def test_what_was_changed_in_the_image_and_committed_reaches_the_files(bench):
    bench.edit(CART, "^ 1", "^ 10")
    bench.load()
    bench.compile("Cart", "two | ^ 20")
    bench.compile("Item", "four | ^ 40")
    commit(bench, "one", "two", "four")
    assert not bench.load().changed
    assert git(bench, "status", "--porcelain", "src") == ""


def test_a_commit_that_fails_leaves_the_files_and_is_an_error(bench):
    bench.edit(CART, "^ 1", "^ 10")
    bench.compile("Item", "four | ^ 40")
    git(bench, "config", "user.name", "")
    with pytest.raises(AssertionError, match="IceGitUsernameOrEmailNotFound"):
        commit(bench, "four")
    bench.load()
    assert bench.value("Cart new one") == "10"


def test_a_checkout_keeps_a_copy_of_the_edits_that_it_drops(bench):
    git(bench, "branch", "other")
    bench.edit(CART, "^ 1", "^ 10")
    edited = bench.read(CART)
    bench.value("(repository branchNamed: 'other') checkout")
    assert (git(bench, "branch", "--show-current"), "^ 10" in bench.read(CART)) == ("other\n", False)
    [copy] = bench.workspace.root.glob(".stlive/**/stlive-overwritten/*/*/*")
    assert (copy.name, copy.read_text()) == ("Cart.class.st", edited)


def test_a_merge_that_moves_the_branch_keeps_a_copy_too(bench):
    git(bench, "switch", "--create", "ahead")
    bench.edit(CART, "^ 2", "^ 20")
    git(bench, "commit", "--all", "--message", "Ahead")
    git(bench, "switch", "main")
    bench.edit(CART, "^ 1", "^ 10")
    bench.value("(repository branchNamed: 'ahead') merge")
    assert not bench.load().changed and bench.value("{ Cart new one. Cart new two }") == "#(1 20)"
    [copy] = bench.workspace.root.glob(".stlive/**/stlive-overwritten/*/*/*")
    assert "^ 10" in copy.read_text()
