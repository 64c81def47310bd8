"""Ways in which the running image could differ from a fresh load. tests/oracle looks for others."""

import pytest

from pharo_server.wire.messages.sync import ExpectRename
from tests.pharo.support import write_baseline
from tests.sync.bench import extension

A = "P/A.class.st"


def outcome(bench, source):
    return bench.value(f"[ {source} ] on: Error do: [ :error | error class name ]")


def test_a_removed_or_renamed_name_fails_for_its_old_users(bench):
    bench.put("Rate", "class vat | ^ 19")
    bench.put("Fee", "class flat | ^ 5", superclass="Magnitude")
    bench.put("Tax", superclass="SharedPool", classVars=["Low"])
    bench.put("A", "vat | ^ Rate vat", "flat | ^ [ Fee flat ] value", "low | ^ Low", pools=["Tax"])
    bench.load()
    bench.remove("P/Rate.class.st")
    bench.remove("P/Fee.class.st")
    bench.put("Rates", "class vat | ^ 19")
    bench.put("Tax", superclass="SharedPool", classVars=["Reduced"])
    report = bench.load()
    assert report.renamed == {"Rate": "Rates"}
    assert sorted(each.label for each in report.problems) == ["A>>#flat", "A>>#low", "A>>#vat"]
    assert {outcome(bench, f"A new {each}") for each in ("vat", "flat", "low")} == {"#UndeclaredVariableRead"}


@pytest.mark.parametrize("change", ["Fee removeFromSystem", "Fee rename: #Toll"])
def test_so_does_one_that_went_in_the_image_and_was_saved(bench, change):
    bench.put("Fee", "class flat | ^ 5")
    bench.put("A", "flat | ^ Fee flat")
    bench.load()
    bench.value(change)
    bench.save_all()
    assert outcome(bench, "A new flat") == "#UndeclaredVariableRead"


def test_a_class_variable_that_comes_back_has_no_old_value(bench):
    bench.put("A", "class k | ^ K", "class fill | K := 7", classVars=["K"])
    bench.load()
    bench.value("A fill")
    bench.put("A", "class k | ^ K", "class fill | K := 7")
    bench.sync()
    bench.keep("file", "A")
    bench.put("A", "class k | ^ K", "class fill | K := 7", classVars=["K"])
    bench.load()
    assert bench.value("A k") == "nil"


@pytest.mark.parametrize("sibling_lives", [False, True])
def test_a_slot_is_pulled_up_while_a_sibling_goes(bench, sibling_lives):
    bench.put("Base")
    bench.put("A", "x | ^ x", superclass="Base", instVars=["x"])
    bench.put("B", superclass="Base", instVars=["x"])
    bench.load()
    bench.value("kept := A new instVarNamed: #x put: 7; yourself" + ". other := B new" * sibling_lives)
    bench.put("Base", instVars=["x"])
    bench.put("A", "x | ^ x", superclass="Base")
    bench.remove("P/B.class.st")
    bench.sync()
    assert (bench.save().files, bench.value("kept x")) == ([], "7")
    if sibling_lives:
        assert bench.drift() == {"B": "pending_removal", "Base": "load_failed", "A": "load_failed"}
        bench.keep("file", "B")
    assert (bench.drift(), bench.value("{ kept x. Base instVarNames }")) == ({}, "#(7 #(#x))")


def test_a_slot_that_only_some_subclasses_can_take_loses_no_value(bench):
    bench.put("A", instVars=["x"])
    bench.put("B", superclass="A")
    bench.put("C", superclass="A")
    bench.load()
    bench.value("kept := { B new. C new } collect: [ :each | each instVarNamed: #x put: 7; yourself ]")
    bench.put("A")
    bench.put("B", superclass="A", instVars=["x"])
    bench.put("C", superclass="A", instVars=["x"], pools=["NoSuchPool"])
    assert bench.sync().errors and bench.save().files == []
    bench.put("C", superclass="A", instVars=["x"])
    bench.load()
    assert bench.value("kept collect: [ :each | each instVarNamed: #x ]") == "#(7 7)"


def test_two_slots_pushed_down_wait_for_one_confirmation(bench):
    bench.put("A", instVars=["x", "y"])
    bench.put("B", superclass="A")
    bench.put("C", superclass="A")
    bench.load()
    bench.value(
        "kept := { B new. C new } collect: [ :e | e instVarAt: 1 put: 1; instVarAt: 2 put: 2; yourself ]"
    )
    bench.put("A")
    bench.put("B", superclass="A", instVars=["x", "y"])
    bench.put("C", superclass="A", instVars=["x"])
    bench.sync()
    assert bench.drift() == {"A": "pending_removal", "B": "load_failed", "C": "load_failed"}
    bench.keep("file", "A")
    assert (bench.drift(), bench.value("{ kept first instVarAt: 2. kept last instVarAt: 1 }")) == (
        {},
        "#(2 1)",
    )


@pytest.mark.parametrize("heir", [{"traits": "T"}, {"instVars": ["x"], "classInstVars": ["y"]}])
def test_a_confirmed_removal_spares_the_heir_that_gets_the_slot_back(bench, heir):
    bench.put("T", kind="Trait", instVars=["x"], classInstVars=["y"])
    bench.put("A", traits="T")
    bench.put("B", superclass="A")
    bench.load()
    bench.value("B instVarNamed: #y put: 8. kept := B new instVarNamed: #x put: 7; yourself. nil")
    bench.put("A")
    bench.put("B", superclass="A", **heir)
    bench.sync()
    bench.keep("file", "A")
    assert (bench.drift(), bench.value("{ kept instVarNamed: #x. B instVarNamed: #y }")) == ({}, "#(7 8)")


def test_a_slot_does_not_move_to_a_pool(bench):
    bench.put("Pool", superclass="SharedPool")
    bench.put("A", classInstVars=["z"], pools=["Pool"])
    bench.load()
    bench.value("A instVarNamed: #z put: 7")
    bench.put("Pool", superclass="SharedPool", classInstVars=["z"])
    bench.put("A", pools=["Pool"])
    bench.sync()
    assert (bench.drift(), bench.value("A instVarNamed: #z")) == ({"A": "pending_removal"}, "7")


def test_a_slot_that_is_pulled_up_waits_for_the_heir_that_leaves(bench):
    bench.put("A")
    bench.put("B", superclass="A", instVars=["x"])
    bench.put("C", superclass="B")
    bench.load()
    bench.value("kept := { B new. C new } collect: [ :each | each instVarNamed: #x put: 7; yourself ]")
    bench.put("A", instVars=["x"])
    bench.put("B", superclass="A")
    bench.put("C")
    bench.sync()
    assert (bench.drift()["C"], bench.value("kept last instVarNamed: #x")) == ("pending_removal", "7")
    bench.keep("file", "C")
    assert (bench.drift(), bench.value("kept first instVarNamed: #x")) == ({}, "7")


def test_a_class_with_a_value_in_an_inherited_class_slot_is_not_removed_unasked(bench):
    bench.put("A", classInstVars=["z"])
    bench.put("B", superclass="A")
    bench.load()
    bench.value("B instVarNamed: #z put: 7")
    bench.remove("P/B.class.st")
    assert [(each.label, "a value in z" in each.message) for each in bench.sync().drift] == [("B", True)]


def test_a_class_variable_may_hide_that_of_a_superclass(bench):
    bench.put("A", "class k | ^ K")
    bench.put("B", "class k | ^ K", superclass="A", classVars=["K"])
    bench.sync()
    bench.value("B classVarNamed: #K put: 7")
    bench.put("A", "class k | ^ K", classVars=["K"])
    bench.put("C", "class k | ^ K", superclass="B", classVars=["K"])
    bench.load()
    assert bench.value("{ A k. B k. C k }") == "#(nil 7 nil)"


def test_a_superclass_becomes_a_trait_of_its_heir_and_back(bench):
    slots = {"instVars": ["x"], "classInstVars": ["y"]}
    bench.put("A", "x | ^ x", **slots)
    bench.put("B", superclass="A")
    bench.load()
    bench.value("B instVarNamed: #y put: 8. kept := B new instVarNamed: #x put: 7; yourself. nil")
    for old, kind, link in (("class", "Trait", "traits"), ("trait", "Class", "superclass")):
        bench.remove(f"P/A.{old}.st")
        bench.put("A", "x | ^ x", kind=kind, **slots)
        bench.put("B", **{link: "A"})
        bench.sync()
        bench.keep("file", "A")
        bench.load()
        assert bench.value("{ kept x. B instVarNamed: #y. B localSlots size }") == "#(7 8 0)"


def test_a_class_variable_is_not_moved_over_another(bench):
    bench.put("Pool", superclass="SharedPool", classVars=["K"])
    bench.put("A", classVars=["K"])
    bench.load()
    bench.value("Pool classVarNamed: #K put: 1. A classVarNamed: #K put: 2")
    bench.put("Pool", superclass="SharedPool")
    bench.put("A", classVars=["K"], pools=["Pool"])
    bench.sync()
    assert (bench.drift(), bench.value("A classVarNamed: #K")) == ({"Pool": "pending_removal"}, "2")


def test_a_class_that_fails_to_move_takes_no_slot_from_its_new_superclass(bench):
    bench.put("A", instVars=["x"])
    bench.put("B", instVars=["x"])
    bench.load()
    bench.value("kept := { A new. B new } collect: [ :each | each instVarNamed: #x put: 7; yourself ]")
    bench.put("A", instVars=["x", "y"])
    for pools in (["NoSuchPool"], []):
        bench.put("B", superclass="A", pools=pools)
        assert bool(bench.sync().errors) == bool(pools)
        assert bench.value("kept collect: [ :each | each instVarNamed: #x ]") == "#(7 7)"


def test_a_middle_class_goes_while_slots_move_past_it(bench):
    bench.put("A", instVars=["down"])
    bench.put("B", superclass="A", instVars=["up"])
    bench.put("C", superclass="B")
    bench.load()
    bench.value("kept := C new instVarNamed: #down put: 1; instVarNamed: #up put: 2; yourself. nil")
    bench.put("A", instVars=["up"])
    bench.remove("P/B.class.st")
    bench.put("C", superclass="A", instVars=["down"])
    bench.sync()
    bench.keep("file", "B")
    bench.load()
    assert bench.value("#( down up ) collect: [ :each | kept instVarNamed: each ]") == "#(1 2)"


def test_a_new_superclass_waits_for_the_heir_that_has_its_slot(bench):
    bench.put("Top", classInstVars=["z"])
    bench.put("A")
    bench.put("B", superclass="A", instVars=["x"], classInstVars=["z"])
    bench.load()
    bench.value("kept := B new instVarNamed: #x put: 7; yourself. nil")
    bench.put("A", superclass="Top")
    bench.put("B", classInstVars=["z"])
    bench.sync()
    bench.keep("file", "B")
    bench.load()
    assert bench.value("{ A superclass. B superclass }") == "{Top. Object}"


def test_a_class_that_is_held_as_it_moves_to_the_package_of_its_extension_has_no_edit(bench):
    bench.put("A", instVars=["x"])
    bench.put_package("Q")
    bench.write("Q/A.extension.st", extension("A", "more | ^ 1", package="Q"))
    bench.load()
    bench.value("kept := A new instVarNamed: #x put: 7; yourself. nil")
    bench.remove("P/A.class.st")
    bench.remove("Q/A.extension.st")
    bench.put("A", package="Q")
    bench.sync()
    assert bench.drift() == {"A": "pending_removal"}


def test_a_confirmed_move_keeps_the_slot_that_the_new_superclass_gets_in_the_same_load(bench):
    bench.put("A")
    bench.put("B", superclass="A", instVars=["x"])
    bench.put("C", superclass="B")
    bench.load()
    bench.value("kept := C new instVarNamed: #x put: 7; yourself. nil")
    bench.put("A", instVars=["x"])
    bench.put("B")
    bench.put("C", superclass="A")
    bench.syncer.sync(confirmed={"B", "C"})
    assert (bench.drift(), bench.value("kept instVarNamed: #x")) == ({}, "7")


def test_a_class_waits_for_an_heir_that_becomes_its_pool(bench):
    bench.put("A", "k | ^ K")
    bench.put("B", superclass="A", instVars=["x"])
    bench.load()
    bench.value("kept := B new instVarNamed: #x put: 7; yourself. nil")
    bench.put("A", "k | ^ K", "other | ^ Missing", pools=["B"])
    bench.put("B", superclass="SharedPool", classVars=["K"])
    bench.edit("P/B.class.st", "'SharedPool',", "'SharedPool',\n\t#traits : 'TMissing',")
    assert "A cannot build on B, since that builds on A" in str(bench.sync().errors)
    assert bench.value("kept instVarNamed: #x") == "7"


def test_a_trait_is_no_pool_and_a_class_no_trait(bench):
    bench.put("T", kind="Trait")
    bench.put("A", pools=["T"])
    bench.put("Plain")
    bench.put("B", traits="Plain")
    assert sorted(each.message for each in bench.sync().errors) == [
        "Plain is a class, so B cannot use it as a trait.",
        "T is a trait, so A cannot use it as a pool.",
    ]


@pytest.mark.parametrize("broken", ["B", "C"])
def test_a_pull_up_that_one_subclass_blocks_is_taken_back_for_all(bench, broken):
    bench.put("A")
    for name in "BC":
        bench.put(name, superclass="Object" if name == broken else "A", instVars=["x"])
    bench.load()
    bench.value("kept := { B new. C new } collect: [ :each | each instVarNamed: #x put: 7; yourself ]")
    bench.put("A", instVars=["x"])
    for pools in (["NoSuchPool"], []):
        for name in "BC":
            bench.put(name, superclass="A", pools=pools * (name == broken))
        assert bool(bench.sync().errors) == bool(pools)
        assert bench.value("kept collect: [ :each | each instVarNamed: #x ]") == "#(7 7)"


def test_a_move_that_is_taken_back_spares_the_heir_that_has_left_for_the_new_home(bench):
    bench.put("A")
    bench.put("B", instVars=["x"])
    bench.put("C", superclass="B")
    bench.load()
    bench.value("kept := { B new. C new } collect: [ :each | each instVarNamed: #x put: 7; yourself ]")
    bench.put("A", instVars=["x"])
    bench.put("C", superclass="A")
    for pools in (["NoSuchPool"], []):
        bench.put("B", superclass="A", pools=pools)
        assert bool(bench.sync().errors) == bool(pools)
        assert bench.value("kept collect: [ :each | each instVarNamed: #x ]") == "#(7 7)"
    bench.load()


def test_the_later_package_counts_and_the_earlier_comes_back(bench):
    bench.put("Lamp", "colour | ^ #white", package="Q")
    bench.load()
    write_baseline(bench.workspace, "src", "Order", "spec package: 'Q'; package: 'Z'; package: 'P'")
    for package, colour in (("P", "red"), ("Z", "green")):
        bench.put_package(package)
        bench.write(
            f"{package}/Lamp.extension.st", extension("Lamp", f"colour | ^ #{colour}", package=package)
        )
    seen = []
    for change in (
        lambda: None,
        lambda: bench.edit("P/Lamp.extension.st", "red", "blue"),
        lambda: bench.edit("Q/Lamp.class.st", "white", "grey"),
        lambda: bench.remove("P/Lamp.extension.st"),
        lambda: bench.remove("Z/Lamp.extension.st"),
    ):
        change()
        assert bench.load().problems == []
        seen.append(bench.value("Lamp new colour"))
    assert seen == ["#red", "#blue", "#blue", "#green", "#grey"]


def test_a_file_may_use_a_second_name_of_a_class(bench):
    bench.value("Smalltalk at: #OldBag put: Bag")
    bench.put("A", superclass="OldBag")
    bench.put_package("P")
    bench.write("P/OldBag.extension.st", extension("OldBag", "stliveProbe | ^ 1"))
    bench.load()
    assert (bench.value("A new stliveProbe"), bench.save().files) == ("1", [])
    bench.compile("Bag", "stliveProbe | ^ 2", "*P")
    assert bench.save_all() == {"P/OldBag.extension.st": "changed"}
    bench.clear()
    assert bench.value("Smalltalk globals removeKey: #OldBag. Bag new respondsTo: #stliveProbe") == "false"


def test_an_initializer_runs_again_only_for_new_code_and_is_named(bench):
    bench.put("A", "class initialize | Count := 0", "class bump | ^ Count := Count + 1", classVars=["Count"])
    assert bench.load().initialized == []
    bench.value("A bump")
    bench.edit(A, "Count := 0", '"Start anew."\n\t(Count   :=\n0).')
    assert (bench.load().initialized, bench.value("A bump")) == ([], "2")
    bench.client.call(ExpectRename("A", "Total", "Count"))
    bench.edit(A, "Count", "Total")
    assert (bench.load().initialized, bench.value("A bump")) == ([], "3")
    bench.edit(A, "\n0)", "\n10)")
    assert (bench.load().initialized, bench.value("A bump")) == (["A"], "11")


def test_class_variables_that_merge_lose_no_value_unasked(bench):
    bench.put("A")
    for name in "BC":
        bench.put(name, "class count | ^ Count", superclass="A", classVars=["Count"])
    bench.load()
    bench.value("B classVarNamed: #Count put: 1. C classVarNamed: #Count put: 2")
    bench.put("A", classVars=["Count"])
    for name in "BC":
        bench.put(name, "class count | ^ Count", superclass="A")
    bench.sync()
    assert bench.value("{ B count. C count }") == "#(1 2)"
    assert [bench.drift()[name] for name in "BC"] == ["pending_removal"] * 2
    assert bench.value("A package name") == "#P"


def test_another_type_waits_for_the_elements_and_is_never_in_step_unless_it_is_made(bench):
    bench.put("A", type="variable")
    bench.load()
    bench.value("kept := (A new: 1) at: 1 put: 'text'; yourself. nil")
    bench.put("A", type="bytes")
    bench.sync()
    assert (bench.drift(), bench.value("kept at: 1")) == ({"A": "pending_removal"}, "'text'")
    bench.syncer.sync(confirmed={"A"})
    assert (bench.drift() == {}) == (bench.value("A isBytes") == "true")
    assert bench.value("{ A package definedClasses size. Object subclasses includes: A }") == "#(1 true)"


def test_one_confirmation_is_enough_for_a_class_that_becomes_a_trait_as_its_heir_leaves(bench):
    bench.put("A", instVars=["x"])
    bench.put("B", superclass="A")
    bench.load()
    bench.value("kept := { A new. B new instVarNamed: #x put: 1; yourself }. nil")
    bench.remove("P/A.class.st")
    bench.put("A", kind="Trait")
    bench.put("B")
    bench.sync()
    assert bench.drift() == {"A": "pending_removal", "B": "pending_removal"}
    bench.syncer.sync(confirmed={"A", "B"})
    assert (bench.drift(), bench.value("A isTrait")) == ({}, "true")


@pytest.mark.parametrize("kind", ["Class", "Trait"])
def test_a_composition_that_changes_only_in_its_selectors(bench, kind):
    bench.put("TA", "x | ^ 1", "y | ^ 2", kind="Trait")
    bench.put("B", traits="A" if kind == "Trait" else "{}")
    user = "B" if kind == "Trait" else "A"
    for gone, aliased, expected in (("x", "x", "#(false true 1)"), ("y", "y", "#(true false 2)")):
        bench.put("A", kind=kind, traits=f"TA @ {{#z->#{aliased}}} - {{#{gone}}}")
        bench.load()
        assert (
            bench.value(f"{{ {user} canUnderstand: #x. {user} canUnderstand: #y. {user} new z }}") == expected
        )


@pytest.mark.parametrize(("key", "side"), [("instVars", "e"), ("classInstVars", "e class")])
def test_a_slot_that_leaves_a_trait_leaves_all_that_use_it(bench, key, side):
    traits = [f"T{each}" for each in "BCDEFG"]
    bench.put("TA", kind="Trait", **{key: ["e"]})
    for name in traits:
        bench.put(name, kind="Trait", traits="TA")
    bench.put("A", traits="TB")
    bench.load()
    having = f"({{ A. {'. '.join(traits)} }} select: [ :e | {side} allInstVarNames includes: #e ]) size"
    assert bench.value(having) == "7"
    bench.put("TA", kind="Trait")
    bench.load()
    assert bench.value(having) == "0"


def test_an_alias_outlives_the_method_that_replaced_its_original(bench):
    traits = "TA @ {#y->#x} - {#x}"
    bench.put("TA", "x | ^ 1", kind="Trait")
    bench.put("A", "x | ^ 2", traits=traits)
    bench.load()
    bench.put("A", traits=traits)
    bench.load()
    assert bench.value("{ A new y. A canUnderstand: #x }") == "#(1 false)"


@pytest.mark.parametrize("methods", [[], ["x | ^ 2"]], ids=["inherited", "overridden"])
def test_a_class_arrives_that_an_aliased_method_has_named(bench, methods):
    """Pharo meets the aliases in the order of their identity hashes, so there are many."""
    names = [f"y{number}" for number in range(12)]
    bench.put("TA", "x | ^ Later name", kind="Trait")
    bench.put("A", *methods, traits=f"TA @ {{{'. '.join(f'#{each}->#x' for each in names)}}}")
    bench.load()
    bench.put("Later")
    bench.load()
    assert (
        bench.value(f"#({' '.join(names)}) allSatisfy: [ :each | (A new perform: each) = #Later ]") == "true"
    )


def test_a_slot_that_a_superclass_still_has_from_a_trait_is_made_once_that_is_gone(bench):
    bench.put("TA", kind="Trait", classInstVars=["z"])
    bench.put("A", traits="TA", classTraits="TA classTrait")
    bench.put("B", superclass="A")
    bench.load()
    bench.value("A instVarNamed: #z put: 1")
    bench.put("A")
    bench.put("B", superclass="A", classInstVars=["z"])
    bench.sync()
    bench.keep("file", "A")
    bench.load()
    assert bench.value("{ A. B } collect: [ :e | e class allInstVarNames includes: #z ]") == "#(false true)"
