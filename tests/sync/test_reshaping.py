"""Files change the shape of classes that hold live data."""

import pytest

from tests.sync.bench import extension


def accessors(*slots):
    return [each for slot in slots for each in (f"{slot} | ^ {slot}", f"{slot}: value | {slot} := value")]


def test_a_slot_pushed_down_drops_no_value_unasked(bench):
    bench.put("A", instVars=["x"])
    bench.put("B", *accessors("x"), superclass="A")
    bench.load()
    bench.value("kept := B new x: 7. other := A new instVarNamed: #x put: 8; yourself")
    bench.put("A")
    bench.put("B", *accessors("x"), superclass="A", instVars=["x"])
    assert "waits for the pending removal in A" in bench.sync().errors[0].message
    assert bench.drift() == {"A": "pending_removal", "B": "load_failed"}
    assert bench.value("{ kept x. other instVarNamed: #x }") == "#(7 8)"
    bench.keep("file", "A")
    assert (bench.value("{ kept x. A instVarNames size }"), bench.drift()) == ("#(7 0)", {})


def test_a_slot_moves_to_a_new_class_in_between(bench):
    bench.put("A", instVars=["x"])
    bench.put("B", *accessors("x"), superclass="A")
    bench.load()
    bench.value("kept := B new x: 7")
    bench.put("A")
    bench.put("Middle", superclass="A", instVars=["x"])
    bench.put("B", *accessors("x"), superclass="Middle")
    assert (bench.load().problems, bench.value("kept x")) == ([], "7")


def test_variables_of_every_kind_cross_in_one_change(bench):
    methods = [*accessors("up", "down"), "class both | ^ { K. own }", "class fill | K := 3. own := 4"]
    bench.put("A", instVars=["down"], classVars=["K"], classInstVars=["own"])
    bench.put("B", *methods, superclass="A", instVars=["up"])
    bench.load()
    bench.value("B fill. kept := B new up: 1; down: 2")
    bench.put("A", instVars=["up"])
    bench.put("B", *methods, superclass="A", instVars=["down"], classVars=["K"], classInstVars=["own"])
    assert bench.load().problems == []
    assert bench.value("{ kept up. kept down } , B both") == "#(1 2 3 4)"


def test_a_slot_moves_into_a_trait_and_back(bench):
    bench.put("T", kind="Trait")
    bench.put("A", *accessors("x"), traits="T", instVars=["x"])
    bench.load()
    bench.value("kept := A new x: 7")
    for in_trait, in_class in ((["x"], []), ([], ["x"])):
        bench.put("T", kind="Trait", instVars=in_trait)
        bench.put("A", *accessors("x"), traits="T", instVars=in_class)
        assert (bench.load().problems, bench.value("kept x")) == ([], "7")


@pytest.mark.parametrize("link", [{"superclass": "Home"}, {"pools": ["Home"]}], ids=["superclass", "pool"])
def test_a_class_variable_moves_with_its_value(bench, link):
    methods, above = ["class k | ^ K", "class k: a | K := a"], "SharedPool" if "pools" in link else "Object"
    bench.put("Home", superclass=above)
    bench.put("A", *methods, classVars=["K"], **link)
    bench.load()
    bench.value("A k: 7")
    bench.put("Home", superclass=above, classVars=["K"])
    bench.put("A", *methods, **link)
    assert bench.load().problems == []
    assert bench.value("{ A k. A k: 8. Home classVarNamed: #K }") == "{7. A. 8}"


def test_superclasses_change_places(bench):
    bench.put("A", *accessors("a"), instVars=["a"])
    bench.put("B", superclass="A", instVars=["b"])
    bench.load()
    bench.value("kept := A new a: 1. other := B new a: 2")
    bench.put("A", *accessors("a"), superclass="B", instVars=["a"])
    bench.put("B", instVars=["b"])
    assert "waits for the pending removal in B" in bench.sync().errors[0].message
    assert bench.value("other a") == "2"
    bench.keep("file", "B")
    assert (bench.value("{ kept a. A superclass }"), bench.drift()) == ("{1. B}", {})


@pytest.mark.parametrize("methods", [accessors, lambda slot: []], ids=["accessors", "bare"])
def test_an_unrelated_slot_gets_no_old_value(bench, methods):
    bench.put("A", *methods("title"), instVars=["title"])
    bench.load()
    bench.value("kept := A new instVarNamed: #title put: 7; yourself")
    bench.put("A", *methods("age"), instVars=["age"])
    bench.sync()
    assert bench.value("#(title age) collect: [ :each | kept instVarNamed: each ]") == "#(7 nil)"
    assert bench.drift() == {"A": "pending_removal"}


def test_a_subclass_suggests_a_slots_new_name(bench):
    bench.put("A", instVars=["x"])
    bench.put("B", "get | ^ x", "set | x := 7", superclass="A")
    bench.load()
    bench.value("kept := B new set")
    bench.put("A", instVars=["first", "y"])
    bench.put("B", "get | ^ y", "set | y := 7", superclass="A")
    assert [each.likely_renames for each in bench.sync().drift] == [[("x", "y")]]
    assert bench.value("kept get") == "nil"


@pytest.mark.parametrize(
    ("methods", "keys"),
    [(accessors("total"), {"instVars": ["total"]}), (accessors("title"), {"superclass": "Model2"})],
    ids=["other slots", "other superclass"],
)
def test_an_unrelated_class_gets_no_old_instances(bench, methods, keys):
    bench.put("Model2")
    bench.put("Person", *accessors("title"), instVars=["title"])
    bench.load()
    bench.value("kept := Person new")
    bench.remove("P/Person.class.st")
    bench.put("Invoice", *methods, **{"instVars": ["title"], **keys})
    bench.sync()
    assert (bench.value("kept class name"), bench.drift()) == ("#Person", {"Person": "pending_removal"})


def test_a_pool_stays_while_it_is_used(bench):
    bench.put("Pool", superclass="SharedPool", classVars=["V"])
    bench.put("A", "v | ^ V", pools=["Pool"])
    bench.load()
    bench.remove("P/Pool.class.st")
    bench.sync()
    assert bench.drift() == {"Pool": "pending_removal"}
    bench.put("A")
    assert "Pool" in bench.load().removed


def test_a_class_becomes_a_trait_once_its_instances_are_given_up(bench):
    bench.put("A", "x | ^ 1")
    bench.load()
    bench.value("kept := A new")
    bench.remove("P/A.class.st")
    bench.put("A", "x | ^ 1", kind="Trait")
    bench.sync()
    assert (bench.drift(), bench.value("kept x")) == ({"A": "pending_removal"}, "1")
    bench.keep("file", "A")
    assert (bench.drift(), bench.value("{ A isTrait. A includesSelector: #x }")) == ({}, "#(true true)")


def test_indexed_values_go_only_when_confirmed(bench):
    bench.put("A", type="variable")
    bench.load()
    bench.value("kept := (A new: 1) at: 1 put: 7; yourself")
    bench.put("A")
    bench.sync()
    assert (bench.drift(), bench.value("kept at: 1")) == ({"A": "pending_removal"}, "7")


@pytest.mark.parametrize("typo", ["Bok", "book"])
def test_a_typo_in_a_classs_name_that_is_mended_costs_no_object_its_class(bench, typo):
    bench.put("Book", *accessors("title"), "shout | ^ title , '!'", instVars=["title"])
    bench.load()
    bench.value("kept := Book new title: 'Emma'")
    bench.edit("P/Book.class.st", "'Book'", f"'{typo}'")
    assert bench.sync().errors
    bench.edit("P/Book.class.st", f"'{typo}'", "'Book'")
    bench.load()
    assert bench.value("{ kept shout. kept class == Book }") == "#('Emma!' true)"


def test_a_trait_that_moves_leaves_its_old_package(bench):
    bench.put("TA", "x | ^ 1", kind="Trait")
    bench.put("A", traits="TA")
    bench.load()
    bench.remove("P/TA.trait.st")
    bench.put("TA", "x | ^ 1", kind="Trait", package="Q")
    bench.load()
    assert bench.value("A package definedClasses size") == "1"
    assert (bench.value("TA package name"), bench.value("A new x")) == ("#Q", "1")


def test_a_class_may_move_to_a_package_that_extends_it_and_back(bench):
    bench.put("A")
    bench.put("B", package="Q")
    bench.put_package("Q")
    bench.write("Q/A.extension.st", extension("A", "x | ^ 1", package="Q"))
    bench.load()
    for old, new in ("PQ", "QP"):
        bench.remove(f"{old}/A.class.st")
        bench.put("A", package=new)
        bench.load()
        assert bench.value("(A >> #x) package name") == "#Q"


def test_class_side_slots_reach_the_users_of_a_trait_that_gains_a_trait(bench):
    bench.put("TA", "class x | ^ x := 1", kind="Trait", classInstVars=["x"])
    bench.put("TB", kind="Trait")
    bench.put("A", traits="TB")
    bench.load()
    bench.put("TB", kind="Trait", traits="TA")
    bench.load()
    assert bench.value("A x") == "1"


def test_reshaping_a_user_of_a_trait_in_the_image_is_one_change(bench):
    bench.put("TA", kind="Trait")
    bench.put("A", traits="TA")
    bench.load()
    bench.value("A addInstVarNamed: #x")
    [change] = bench.changes()
    assert ('"x"' in change.before, '"x"' in change.after) == (False, True)


def test_a_trait_in_use_may_drop_its_own_trait(bench):
    bench.put("TA", "x | ^ 1", kind="Trait")
    bench.put("TB", kind="Trait", traits="TA")
    bench.put("A", traits="TB")
    bench.load()
    bench.put("TB", kind="Trait")
    bench.load()
    assert bench.value("A new respondsTo: #x") == "false"


@pytest.mark.parametrize(("key", "holder"), [("instVars", "{} new"), ("classInstVars", "{}")])
@pytest.mark.parametrize("kind", ["Class", "Trait"])
def test_a_slot_that_a_trait_gave_as_well_stays_when_the_trait_drops_it(bench, kind, key, holder):
    def using(name):
        return {"traits": name, "classTraits": f"{name} classTrait"}

    reader = "class " * (key == "classInstVars") + "kept | ^ kept"
    bench.put("TGiver", kind="Trait", **{key: ["kept"]})
    bench.put("Other", **using("TGiver"))
    bench.put("Heir", reader, kind=kind, **using("TGiver"))
    bench.put("Last", **(using("Heir") if kind == "Trait" else {"superclass": "Heir"}))
    bench.load()
    for name in ("Other", "Last"):
        bench.value(f"the{name} := {holder.format(name)} instVarNamed: #kept put: 7; yourself")
    bench.put("TGiver", kind="Trait")
    bench.put("Heir", reader, kind=kind, **using("TGiver"), **{key: ["kept"]})
    bench.sync()
    assert bench.drift()["TGiver"] == "pending_removal"
    bench.keep("file", "TGiver")
    bench.load()
    assert bench.value("{ theLast kept. theOther class allInstVarNames includes: #kept }") == "#(7 false)"
    bench.value("theLast := theOther := nil")


@pytest.mark.parametrize(
    ("side", "key", "holder"), [("", "instVars", "B new"), ("class ", "classInstVars", "B")]
)
def test_a_block_that_sends_to_super_is_edited_along_with_the_slots(bench, side, key, holder):
    bench.put("A", f"{side}x | ^ 1")
    bench.put("B", f"{side}x | ^ [ super x ] value", superclass="A")
    bench.load()
    bench.put("B", f"{side}x | ^ [ {{ super x. a }} ] value", superclass="A", **{key: ["a"]})
    bench.load()
    bench.put("B", f"{side}x | ^ [ {{ super x. a. Later }} ] value", superclass="A", **{key: ["a", "b"]})
    bench.sync()
    bench.put("B", f"{side}x | ^ [ {{ super x. a. Later }} ] value", superclass="A", **{key: ["b", "a"]})
    bench.put("Later")
    bench.load()
    assert bench.value(f"{holder} x first") == "1"


def test_an_extension_goes_after_its_class_was_reshaped(bench):
    bench.put("A")
    bench.put_package("Q")
    bench.write("Q/A.extension.st", extension("A", "one | ^ 1", "two | ^ 2", package="Q"))
    bench.load()
    bench.put("A", instVars=["x"])
    bench.load()
    bench.remove("Q/A.extension.st")
    bench.load()
    assert (
        bench.value("(PackageOrganizer default packageNamed: 'Q') extensionMethods size"),
        bench.drift(),
    ) == ("0", {})
