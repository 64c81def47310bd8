import pytest

from st_analysis.refactoring.hierarchy.superclass import extract_superclass
from tests.refactoring.marked import cart, klass, methods_after, refactored, refused, tabbed

BASE, CART, BAG = klass("Base"), klass("Cart", "Base", "items"), klass("Bag", "Base")


def test_a_method_is_pulled_up_and_its_equals_go():
    method = "\n{ #category : 'sizes' }\nCart >> limit [ \"As it was.\"\n  ^ 10 ]\n"
    source = BASE + CART + method.replace("limit", "‸limit") + BAG + "\nBag >> limit [\n\t^ 10\n]\n"
    source += klass("Box", "Base") + "Box >> limit [ ^ 11 ]\n"
    expected = {
        "Base.class.st": BASE + method.replace("Cart", "Base"),
        "Cart.class.st": CART,
        "Bag.class.st": BAG,
    }
    assert refactored(source, "Pull #limit up to Base") == expected


def test_an_abstract_method_gives_way_and_leaves_its_comment():
    source = (
        BASE
        + '\nBase >> limit [\n\t"At most."\n\tself subclassResponsibility\n]\n'
        + CART
        + "Cart >> ‸limit [\n\t^ 10\n]\n"
    )
    assert (
        refactored(source, "Pull")["Base.class.st"] == BASE + '\nBase >> limit [\n\t"At most."\n\t^ 10\n]\n'
    )


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (BASE + "Base >> a [ ^ 1 ]\n" + CART + "Cart >> ‸a [ ^ 2 ]", "Objects that now run Base>>#a"),
        (BASE + CART + "Cart >> ‸printOn: s [ ]", "overrides Object>>#printOn:"),
        (BASE + CART + "Cart >> ‸a [ ^ items ]", "Pull that up first"),
        (BASE + "Base >> b [ ]\n" + CART + "Cart >> ‸a [ super b ]", "super b would run another"),
        (BASE + CART + "Cart >> ‸a [ ]\nCart >> b: x [ ^ x respondsTo: #a ]", "who understands"),
        (BASE + "Base >> doesNotUnderstand: m [ ]\n" + CART + "Cart >> ‸a [ ]", "may now end in"),
        (klass("Base", "TestCase") + CART + "Cart >> ‸testA [ ]", "is a test"),
        (BASE + CART + "Cart >> ‸a [ <menu> ]", "has a pragma"),
    ],
)
def test_pulling_up_is_refused(source, reason):
    refused(source, "Pull", reason)


def test_an_unknown_library_class_may_have_the_method():
    refused(
        klass("Base", "Morph") + CART + "Cart >> ‸step [ ]", "Pull", "until Pharo has run", knows_pharo=False
    )


def test_a_method_is_pushed_down_to_those_that_inherit_it():
    source = BASE + "\nBase >> ‸a [ ^ super a ]\n" + CART + BAG + "Bag >> a [ ^ 2 ]\n"
    assert refactored(source, "Push") == {
        "Base.class.st": BASE,
        "Cart.class.st": CART + "\nCart >> a [ ^ super a ]\n",
    }


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ("Cart >> b [ ^ Base new ]", "may have instances"),
        ("Cart >> b [ ^ super a: 1 ]", "send to super needs"),
        ("Cart >> b [ ^ Object allSubclasses ]", "goes through subclasses"),
        ("Base class >> initialize [ self new a: 1 ]", "Pharo sends #initialize to Base itself"),
        ("", "'items' would hide"),
    ],
)
def test_pushing_down_is_refused(more, reason):
    is_above = more.startswith("Base")
    source = BASE + "Base >> ‸a: items [ ]\n" + (f"{more}\n{CART}" if is_above else CART + more)
    refused(source, "Push", reason)


def slots_in(text):
    return text.partition("#instVars")[2].partition("]")[0].split("'")[1::2]


def test_slots_move_up_and_down():
    after = refactored(
        BASE + klass("Cart", "Base", "‸items n") + klass("Bag", "Base", "items"), "Pull 'items'"
    )
    assert {name[:-9]: slots_in(text) for name, text in after.items()} == {
        "Base": ["items"],
        "Cart": ["n"],
        "Bag": [],
    }
    source = klass("Base", slots="‸n") + CART + BAG + klass("Deep", "Cart") + "Deep >> a [ ^ n ]"
    after = refactored(source, "Push 'n'")
    assert {name[:-9]: slots_in(text) for name, text in after.items()} == {"Base": [], "Cart": ["items", "n"]}


def test_a_slot_stays_where_it_is_needed():
    refused(klass("Base", slots="‸n") + "Base >> a [ ^ n ]\n" + CART, "Push", "Base may itself need 'n'")
    refused(
        BASE + klass("Cart", "Base", "‸n") + BAG + "Bag >> a: n [ ]",
        "Pull",
        r"Bag.class.st:2: This 'n' would clash",
    )


def test_a_method_changes_sides_with_its_senders():
    instance = "a [ ^ self rate + 1 ]\n\nCart >> ‸rate [ ^ self class base * 2 ]"
    on_class = "Cart class >> rate [ ^ self base * 2 ]\n\na [ ^ self class rate + 1 ]"
    assert methods_after(instance, "Move #rate to the class side") == tabbed(on_class)
    back = methods_after(on_class.replace("rate", "‸rate", 1), "Move #rate to the instance side")
    assert back == tabbed("a [ ^ self rate + 1 ]\n\nrate [ ^ self class base * 2 ]")


def test_a_sender_that_cannot_follow_gets_a_forwarder():
    after = methods_after("a: x [ ^ x rate: 1 ]\n\nCart >> ‸rate: n [ ^ n ]", "Move #rate: to the class")
    assert after == tabbed(
        "Cart class >> rate: n [ ^ n ]\n\na: x [ ^ x rate: 1 ]\n\nrate: n [\n\n    ^ self class rate: n\n]"
    )
    refused(
        cart("Cart class >> ‸rate [ ^ 1 ]\na [ ^ Cart rate ]"),
        "Move #rate to the instance",
        "needs #rate in Cart class",
    )
    refused(
        cart("Cart >> ‸rate [ ^ count ]"), "Move #rate to the class", "'count' is a variable of Cart only"
    )
    refused(cart("Cart >> ‸rate [ ^ self size ]"), "Move #rate to the class", "needs the instance")


def test_a_send_that_a_sibling_answers_too_stays_on_its_side():
    base = BASE + "Base >> a [ ^ self rate ]\n" + BAG + "Bag >> rate [ ^ 2 ]\n"
    after = refactored(base + CART + "Cart >> ‸rate [ ^ 1 ]\n", "Move #rate to the class")
    assert list(after) == ["Cart.class.st"] and "^ self class rate" in after["Cart.class.st"]
    on_class = base.replace("self rate", "self class rate").replace("Bag >>", "Bag class >>")
    refused(
        on_class + CART + "Cart class >> ‸rate [ ^ 1 ]\n", "Move #rate to the instance", "This send needs"
    )


def test_a_superclass_takes_what_its_classes_share():
    shared = "\n{0} >> items [ ^ items ]\n\n{0} >> printOn: s [ super printOn: s ]\n"
    source = klass("Cart", slots="items n") + shared.format("Cart") + "\nCart >> size [ ^ n ]\n"
    source += klass("Bag", slots="items") + shared.format("Bag") + "\nBag >> size [ ^ 0 ]\n"
    after = refactored(source, lambda project: extract_superclass(project, ["Cart", "Bag"], "Holder"))
    assert slots_in(after["Holder.class.st"]) == ["items"] and after["Holder.class.st"].endswith(
        shared.format("Holder")
    )
    assert "#superclass : 'Holder'" in after["Bag.class.st"] and after["Bag.class.st"].endswith(
        "}\n\nBag >> size [ ^ 0 ]\n"
    )
    assert slots_in(after["Cart.class.st"]) == ["n"]


def test_a_superclass_of_tests_is_abstract():
    after = refactored(klass("CartTest", "‸TestCase") + "CartTest >> testA [ ]", "Extract a superclass")
    assert "^ self == AbstractCartTest or: [ super isAbstract ]" in after["AbstractCartTest.class.st"]
    refused(
        BASE + "Base class >> all [ ^ self subclasses ]\n" + klass("Cart", "‸Base"),
        "Extract a",
        "would meet AbstractCart",
    )
