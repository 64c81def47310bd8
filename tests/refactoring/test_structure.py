import pytest

from st_analysis.index.summary import Behavior
from st_analysis.refactoring.structure import generating, moving
from st_analysis.refactoring.structure.package_rename import rename_package
from tests.refactoring.marked import cart, klass, methods_after, refactored, refused, tabbed

BASELINE = """--- src/BaselineOfShop/BaselineOfShop.class.st
Class { #name : 'BaselineOfShop', #superclass : 'BaselineOf', #package : 'BaselineOfShop' }
BaselineOfShop >> baseline: spec [ <baseline>
\tspec for: #common do: [
\t\tspec package: #Shop; package: 'Shop-Web' with: [ spec requires: #( 'Shop' ) ] ] ]
"""
WEB = "--- src/Shop-Web/Page.class.st\n" + klass("Page", package="Shop-Web")
EXTENSION = "--- src/Shop-Web/Cart.extension.st\nExtension { #name : 'Cart' }\n\n"
EXTENSION += "{ #category : '*Shop-Web' }\nCart >> html [ ^ '' ]\n"


def test_a_method_becomes_an_extension_and_comes_home():
    home = klass("Cart") + "\n{ #category : 'web' }\nCart >> ‸html [ ^ '' ]\n"
    after = refactored(home + WEB + BASELINE, "Move #html to package Shop-Web")
    assert after == {
        "Cart.class.st": klass("Cart"),
        "Shop-Web/Cart.extension.st": EXTENSION.partition("\n")[2],
    }
    after = refactored(
        klass("Cart") + WEB + EXTENSION.replace("html", "‸html"), "Move #html to package Shop$"
    )
    expected = home.replace("‸", "").replace("'web'", "'as yet unclassified'")
    assert after == {"Cart.class.st": expected, "Shop-Web/Cart.extension.st": None}


def test_a_class_moves_and_takes_in_its_extensions():
    source = klass("Cart", more=", #category : 'Shop-Model', #tag : 'Model'") + WEB + EXTENSION + BASELINE
    after = refactored(source, lambda project: moving.move_class(project, "Cart", "Shop-Web"))
    text = after.pop("Shop-Web/Cart.class.st")
    assert after == {"Cart.class.st": None, "Shop-Web/Cart.extension.st": None}
    assert (
        text.count("'Shop-Web'") == 2 and "Model" not in text and "*" not in text and "Cart >> html" in text
    )


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (
            klass("Cart", "‸Object") + klass("Bag") + "Bag >> a [ ^ Cart ]\n",
            r"Bag.class.st:2: Shop needs it here",
        ),
        (klass("Cart", "‸Object") + klass("Bag", "Cart"), "the baseline loads Shop-Web after Shop"),
        (klass("Cart") + "Cart >> ‸a [ ]\nCart >> b [ self a ]\n", r"Cart.class.st:3: Shop needs it here"),
        (klass("Cart") + "Cart >> ‸printOn: s [ ]\n", "Shop needs it here"),
    ],
)
def test_each_package_still_works_with_what_it_requires(source, reason):
    refused(source + WEB + BASELINE, "Move .* to package Shop-Web", reason)
    assert refactored(source + WEB, "Move .* to package Shop-Web")


def test_a_baseline_that_computes_its_packages_lets_nothing_move():
    baseline = BASELINE.replace("package: #Shop", "package: self coreName")
    refused(klass("Cart", "‸Object") + WEB + baseline, "Move Cart", "cannot be told from the baseline")


def test_a_package_is_renamed_everywhere():
    source = "--- src/Shop/Cart.class.st\n"
    source += "Class { #name : #Cart, #superclass : #Object, #category : #'Shop-Model' }\n"
    source += "Cart >> a [ ^ #Shop asPackage -> 'Shop' ]\n" + WEB + BASELINE
    source += "Extension { #name : 'Stream' }\n{ #category : '*shop-io' }\nStream >> a [ ]\n"
    source += "--- .smalltalk.ston\nSmalltalkCISpec { #loading : [ Spec { #baseline : 'Shop' } ], "
    source += "#testing : { #packages : [ 'Shop.*' ] } }"
    doubts = []

    def work_out(project):
        change = rename_package(project, "Shop", "Store-Core")
        doubts[:] = change.edits.doubts
        change.edits.decline(doubts)
        return change

    after = refactored(source, work_out)
    assert [each.reason for each in doubts] == ["This Shop may not mean the package."]
    assert (
        "#category : #'Store-Core-Model' }\nCart >> a [ ^ #'Store-Core' asPackage -> 'Shop' ]"
        in after["Store-Core/Cart.class.st"]
    )
    assert "'*Store-Core-io'" in after["Store-Core/Stream.extension.st"]
    assert (
        after["Store-Core/package.st"] == "Package { #name : 'Store-Core' }\n" and after["package.st"] is None
    )
    baseline = after["BaselineOfShop/BaselineOfShop.class.st"]
    assert (
        "package: #'Store-Core'; package: 'Shop-Web' with: [ spec requires: #( 'Store-Core' ) ]" in baseline
    )
    assert (
        "#baseline : 'Shop' } ], #testing : { #packages : [ 'Shop.*', 'Store-Core' ]"
        in after[".smalltalk.ston"]
    )


@pytest.mark.parametrize("name", ["shop-web", "Collections", "../Shop", "con", "A B", "", "BaselineOfX"])
def test_a_bad_name_for_a_package_is_refused(name):
    refused(klass("Cart") + WEB, lambda project: rename_package(project, "Shop", name), "package")


def test_what_nothing_uses_is_deleted():
    assert methods_after("a [ ]\n\nCart >> ‸b [ self b ]\n\nc [ ]", "Delete #b") == tabbed("a [ ]\n\nc [ ]")
    assert methods_after("a [ self size ]\nCart >> ‸size [ ^ super size ]", "Delete") == tabbed(
        "a [ self size ]"
    )
    assert refactored(klass("Cart", slots="‸a b"), "Delete 'a'")["Cart.class.st"].count("'a'") == 0
    after = refactored(klass("Cart", "‸Object") + "Cart >> a [ ^ Cart ]\n" + WEB + EXTENSION, "Delete Cart")
    assert after == {"Cart.class.st": None, "Shop-Web/Cart.extension.st": None}


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (cart("Cart >> ‸a [ ]\nb: x [ x a ]"), r"st:4: This send may run Cart>>#a"),
        (cart("Cart >> ‸a: x [ ]\nb [ ^ #a asMutator ]"), "may be performed"),
        (cart("Cart >> ‸hash [ ^ 1 ]"), "overrides Object>>#hash"),
        (
            "Trait { #name : 'TSum' }\nTSum >> ‸hash [ ^ 1 ]\n" + klass("Cart", more=", #traits : 'TSum'"),
            "overrides Object>>#hash",
        ),
        (cart("Cart >> ‸<= other [ ^ true ]"), "The library sends"),
        (cart("Cart >> ‸a [ ]\nb [ self a ( ]"), "does not parse"),
        (klass("Cart", slots="‸a") + "Cart >> b [ ^ self instVarNamed: #a ]", "'a' is used here"),
        (klass("Cart", "‸Object") + klass("Bag", "Cart"), "Bag inherits from Cart"),
        (
            klass("Cart", "‸Object") + klass("Bag") + "Bag >> a [ ^ Smalltalk at: #Cart ]",
            "looked up by this name",
        ),
        (klass("Cart", "‸Object") + "--- try.st\nCart new", "try.st:1: Cart is used here"),
    ],
)
def test_what_may_be_used_stays(source, reason):
    refused(source, "Delete", reason)


def test_a_playground_that_does_not_parse_blocks_nothing():
    assert refactored(cart("Cart >> ‸a [ ]") + "--- try.st\nCart new a ( (", "Delete #a")


def test_accessors_replace_no_method():
    after = methods_after(
        "items [ ^ items copy ]", lambda project: generating.generate_accessors(project, Behavior("Cart"))
    )
    assert [line for line in after.splitlines() if "[" in line] == [
        "count [",
        "count: anObject [",
        "items [ ^ items copy ]",
        "items: anObject [",
    ]
    refused(
        cart("items [ ^ items copy ]"),
        lambda project: generating.generate_equality(project, "Cart"),
        "no plain accessor",
    )
