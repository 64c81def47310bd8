"""The drift table, and the record of changes in the image."""

import pytest

from pharo_server.errors import StliveError
from pharo_server.wire.messages.sync import ClassShape, DefineClass, RemoveMethod, Revert
from st_sync.saving import changes, drift

A = "P/A.class.st"


@pytest.fixture
def loaded(bench):
    bench.put("A", "x | ^ 1", "y | ^ 2", comment="Words", instVars=["a"])
    bench.load()
    return bench


def test_each_side_alone(loaded):
    loaded.edit(A, "^ 1", "^ 10")
    loaded.compile("A", "y | ^ 20")
    assert loaded.drift() == {"A>>#x": "file_ahead", "A>>#y": "image_ahead"}
    [found] = loaded.sync().drift
    assert (found.class_name, found.selector, found.path, found.line) == (
        "A",
        "y",
        str(loaded.sources / A),
        21,
    )
    assert found.diff().endswith("-\t^ 2\n+\t^ 20")
    assert loaded.value("A new x + A new y") == "30"


def test_both_sides_alike_are_in_step(loaded):
    loaded.compile("A", "x | ^ 10")
    loaded.value("A addInstVarNamed: 'b'")
    loaded.put("A", "x | ^ 10", "y | ^ 2", comment="Words", instVars=["a", "b"])
    assert not loaded.load().changed


def test_other_line_ends_in_the_image_are_no_drift(loaded):
    loaded.value("A compile: ((A >> #x) sourceCode withLineEndings: String lf)")
    assert not loaded.load().changed


@pytest.mark.parametrize(("side", "expected"), [("file", "10"), ("image", "100")])
def test_a_conflict_blocks_only_itself_until_a_side_is_picked(loaded, side, expected):
    loaded.compile("A", "x | ^ 100")
    loaded.put("A", "x | ^ 10", "y | ^ 20")
    loaded.sync()
    assert (loaded.drift(), loaded.value("A new x + A new y")) == ({"A>>#x": "conflict"}, "120")
    assert [each.label for each in loaded.save().skipped] == ["A>>#x"]
    assert "^ 10\n" in loaded.read(A)
    loaded.keep(side, "A>>#x")
    assert (loaded.drift(), loaded.value("A new x"), f"^ {expected}\n" in loaded.read(A)) == (
        {},
        expected,
        True,
    )


def test_what_a_choice_replaces_can_be_had_back(loaded):
    loaded.compile("A", "x | ^ 100")
    loaded.keep("file", "A>>#x")
    loaded.client.call(Revert(loaded.changes()[0].id))
    assert (loaded.value("A new x"), loaded.drift()) == ("100", {"A>>#x": "image_ahead"})


def test_a_removed_file_never_takes_an_unsaved_edit_along(loaded):
    before = loaded.read(A)
    loaded.compile("A", "z | ^ 3")
    loaded.remove(A)
    loaded.sync()
    assert loaded.drift() == {"A": "conflict", "A>>#z": "image_ahead"}
    loaded.keep("image", "A")
    assert (loaded.drift(), loaded.read(A).startswith(before), "^ 3" in loaded.read(A)) == ({}, True, True)


def test_a_class_removed_in_the_image_is_one_drift_and_comes_back_whole(loaded):
    loaded.value("A removeFromSystem")
    assert loaded.drift() == {"A": "image_ahead"}
    loaded.keep("file", "A")
    assert (loaded.value("A new y"), loaded.drift()) == ("2", {})


def test_code_that_only_the_image_has(loaded):
    loaded.compile("A class", "z | ^ 3")
    loaded.client.call(DefineClass(ClassShape("B", package="Q")))
    found = [(each.label, each.state, each.path, each.package) for each in drift.find_drift(loaded.syncer)]
    assert found == [
        ("A class>>#z", "image_ahead", str(loaded.sources / A), "P"),
        ("B", "image_ahead", None, "Q"),
    ]


def test_a_change_that_nobody_announced_is_found_and_kept(loaded):
    loaded.value(
        "A compileSilently: 'x ^ 100' classified: 'accessing'. A compileSilently: 'z ^ 3' classified: 'a'"
    )
    loaded.edit(A, "^ 1", "^ 10")
    loaded.sync()
    assert loaded.drift() == {"A>>#x": "conflict", "A>>#z": "image_ahead"}


def test_first_contact(bench):
    bench.client.call(DefineClass(ClassShape("A", package="P")))
    bench.compile("A", "x | ^ 1")
    bench.compile("A", "y | ^ 2")
    bench.put("A", "x | ^ 1", "y | ^ 20", "z | ^ 3")
    assert (bench.sync().compiled, bench.drift()) == (["A>>#z"], {"A>>#y": "conflict"})


def test_running_code_changes_no_method(bench):
    bench.put(
        "A",
        "caller | ^ self old",
        "new | ^ 1",
        "old | self deprecated: 'use new' transformWith: '`@r old' -> '`@r new'. ^ self new",
    )
    bench.load()
    assert (bench.value("A new caller"), bench.drift()) == ("1", {})


@pytest.mark.parametrize(
    ("edit", "label", "action"),
    [
        ("A compile: 'x ^ 5'", "A>>#x", "changed"),
        ("A class compile: 'z ^ 5' classified: 'new'", "A class>>#z", "added"),
        ("A removeSelector: #x", "A>>#x", "removed"),
        ("A classify: #x under: 'other'", "A>>#x", "changed"),
        ("A comment: 'Others'", "A comment", "changed"),
        ("A addInstVarNamed: 'b'", "A", "changed"),
        ("A addClassVarNamed: 'B'", "A", "changed"),
        ("(Object << #B) package: 'P'; install", "B", "added"),
        ("A removeFromSystem", "A", "removed"),
        ("A rename: #B", "B", "renamed"),
        ("Point compile: 'transposed ^ 0'", "Point>>#transposed", "changed"),
        ("Point removeSelector: #transposed", "Point>>#transposed", "removed"),
    ],
)
def test_every_change_is_recorded_once_and_can_be_reverted(loaded, edit, label, action):
    before = loaded.changes()
    loaded.value(edit)
    change, *earlier = loaded.changes(2)
    assert (change.key, changes.action_of(change), change.author, earlier) == (label, action, "eval", before)
    assert loaded.drift()[label] == "image_ahead"
    loaded.client.call(Revert(change.id))
    assert (loaded.drift(), loaded.value("A new x + (1 @ 2) transposed x")) == ({}, "3")


def test_a_traits_method_is_one_change(bench):
    bench.put("T", "t | ^ 1", "u | ^ 1", kind="Trait")
    bench.put("A", traits="T")
    bench.load()
    bench.compile("T", "t | ^ 2")
    bench.compile("T", "v | ^ 2")
    bench.client.call(RemoveMethod("T", False, "u"))
    assert [each.key for each in bench.changes(3)] == ["T>>#u", "T>>#v", "T>>#t"]
    assert list(bench.drift()) == ["T>>#t", "T>>#u", "T>>#v"]


def test_revert_does_not_undo_a_later_change_unasked(loaded):
    loaded.compile("A", "x | ^ 10")
    [first] = loaded.changes()
    loaded.compile("A", "x | ^ 100")
    with pytest.raises(StliveError, match="changed again"):
        loaded.client.call(Revert(first.id))
    loaded.client.call(Revert(first.id, force=True))
    assert loaded.value("A new x") == "1"


def test_unsaved_edits_can_be_carried_to_another_image(loaded):
    loaded.client.call(DefineClass(ClassShape("Z", package="Q")))
    loaded.client.call(DefineClass(ClassShape("B", "Z", package="Q")))
    for owner, source in [("B", "b | ^ 5"), ("A", "x | ^ 10"), ("A", "y | ^ 20")]:
        loaded.compile(owner, source)
    data = changes.export_edits(loaded.client)
    drift.keep_file(loaded.syncer, *drift.find_drift(loaded.syncer))
    loaded.edit(A, "^ 2", "^ 200")
    loaded.load()
    assert changes.import_edits(loaded.client, data) == {}
    assert loaded.value("B new b + A new x + A new y") == "35"
    assert (loaded.drift()["A>>#x"], loaded.drift()["A>>#y"]) == ("image_ahead", "conflict")


def test_a_removed_file_takes_no_unannounced_edit_along(bench):
    bench.put("A")
    bench.load()
    bench.value("A compileSilently: 'y ^ 2' classified: 'a'")
    bench.remove("P/A.class.st")
    assert "the unsaved A>>#y" in bench.sync().drift[0].message
    assert bench.value("A new y") == "2"
    bench.keep("image", "A")
    assert "A >> y" in bench.read("P/A.class.st")


def test_revert_drops_no_values_unasked(bench):
    bench.put("A")
    bench.load()
    bench.value("A addInstVarNamed: 'x'. kept := A new instVarNamed: #x put: 7; yourself")
    with pytest.raises(StliveError, match="a value in x"):
        bench.client.call(Revert(bench.changes()[0].id))
    assert bench.value("kept instVarNamed: #x") == "7"
