"""The shell drops live data only when that is confirmed."""

import pytest

from tests.pharo.support import need


def refuses_then_obeys(project, *words):
    error = project.error(*words)
    assert error["code"] == "confirmation_required"
    assert "kept" in error["message"] and error["message"].endswith("Add --force to go ahead.")
    assert project.value("thing instVarNamed: #kept", "--no-sync") == "7"
    project.result(*words, "--force")
    assert project.value("thing class allInstVarNames includes: #kept", "--no-sync") == "false"


@pytest.mark.parametrize("scope", [["--all"], ["--package", "Demo"]], ids=" ".join)
def test_keeping_the_files_wholesale(project, scope):
    project.hold_a_value()
    project.thing(slots=())
    project.result("start")
    refuses_then_obeys(project, "drift", *scope, "--keep", "file")


def test_keeping_a_file_that_no_sync_has_warned_of(project):
    project.hold_a_value()
    project.thing(slots=())
    refuses_then_obeys(project, "drift", "Thing", "--keep", "file")


def test_keeping_a_file_over_a_slot_that_only_the_image_has(project):
    project.thing(slots=())
    project.result("class", "create", "Thing", "--slots", "kept")
    project.hold_a_value()
    refuses_then_obeys(project, "drift", "Thing", "--keep", "file")


def test_naming_a_pending_removal_confirms_it(project):
    project.hold_a_value()
    project.thing(slots=())
    assert "`stlive drift Thing --keep file`" in project.answer("start")["sync"]["problems"][0]
    project.result("drift", "Thing", "--keep", "file")
    assert project.value("Thing instVarNames") == "#()"


def test_a_slot_without_values_goes_unasked(project):
    project.value("thing := Thing new")
    project.thing(slots=())
    assert project.result("drift", "--all", "--keep", "file")["settled"] == ["Thing"]


def test_a_fluid_definition(project):
    project.hold_a_value()
    keeping = "Object << #Thing slots: { #more. #kept }; package: 'Demo'"
    project.result("class", "create", "--definition", keeping)
    refuses_then_obeys(project, "class", "create", "--definition", "Object << #Thing package: 'Demo'")


def test_another_superclass(project):
    project.write_class("src/Demo", "Heir", superclass="Thing")
    project.value("thing := Heir new instVarNamed: #kept put: 7; yourself")
    refuses_then_obeys(project, "class", "create", "Heir", "--superclass", "Object")


def test_reverting_a_change(project):
    project.thing(slots=())
    project.result("class", "create", "Thing", "--slots", "kept")
    project.hold_a_value()
    refuses_then_obeys(project, "changes", "revert", project.result("changes", "list")["changes"][0]["id"])


def test_a_slots_values_move_only_when_the_user_says_that_it_was_renamed(project):
    project.thing("reset\nkept := 0")
    project.hold_a_value()
    project.thing("reset\nfailures := 0", slots=("failures",))
    assert project.value("thing instVarNamed: #failures") == "nil"
    [found] = project.result("drift", exit=1)["drift"]
    assert found["likely_renames"] == {"kept": "failures"}
    assert "`stlive drift Thing --rename kept=failures`" in found["message"]
    assert "has no other" in project.error("drift", "Thing", "--rename", "kept=other")["message"]
    project.result("drift", "Thing", "--rename", "kept=failures")
    assert project.value("{ thing instVarNamed: #failures. Thing instVarNames }") == "#(7 #(#failures))"


def test_a_rename_that_is_refused_for_its_folder_moves_no_value(project):
    project.hold_a_value()
    project.thing(slots=("held",))
    assert project.value("thing instVarNamed: #held") == "nil"
    assert project.error("drift", "Thing", "--rename", "kept=held", "--dir", "nowhere")["code"] == "not_found"
    assert project.value("thing instVarNamed: #held") == "nil"


def test_a_late_rename_asks_before_it_replaces_newer_values(project):
    project.hold_a_value()
    project.thing(slots=("held",))
    project.value("thing instVarNamed: #held put: 8. other := Thing new instVarNamed: #held put: 9; yourself")
    refuses_then_obeys(project, "drift", "Thing", "--rename", "kept=held")
    assert project.value("{ thing. other } collect: [ :each | each instVarNamed: #held ]") == "#(7 9)"


def test_an_initializer_that_runs_again_is_named(project):
    project.thing("class initialize\n^ 1")
    assert "initialized" not in project.answer("start")["sync"]
    project.thing("class initialize\n^ 2")
    assert "Ran the class-side initialize of Thing again." in project.text("eval", "3")


def test_an_initializer_that_a_new_subclass_runs_again_is_named(project):
    project.thing("class initialize\nAll := OrderedCollection new", class_variables=["All"])
    project.result("start")
    project.write_class("src/Demo", "Heir", "class initialize\nsuper initialize", superclass="Thing")
    assert project.answer("eval", "1")["sync"]["initialized"] == ["Thing"]


def test_the_initialize_that_pharo_writes_for_a_slot_is_no_edit(project):
    need(project.workspace, "WeakSlot")
    own = "initialize\nsuper initialize"
    written = "initialize\nself class initializeSlots: self.\nsuper initialize."
    for slot, methods in (("#a => WeakSlot", ()), ("a", ()), ("a", [own]), ("#a => WeakSlot", [own])):
        project.thing(*methods, slots=[slot])
        has_one = project.value("Thing includesSelector: #initialize") == "true"
        assert (has_one, project.result("drift")["drift"]) == (slot != "a" or bool(methods), [])
    for methods in ([written], [own]):
        project.renew().thing(slots=["#a => WeakSlot"])
        project.result("start")
        project.thing(*methods, slots=["#a => WeakSlot"])
        project.result("start")
        assert project.result("drift")["drift"] == []
