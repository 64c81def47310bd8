"""The analysis of a folder, with no server, event loop or image."""

import os

import pytest

from st_analysis.analysis import Analysis
from st_analysis.index.library import ClassNames, Library
from st_analysis.model.sunit import suites
from st_analysis.navigation.calls import callees
from tests.lsp.editor import split_files

CART, TILL = "src/Shop/Cart.class.st", "src/Shop/Till.class.st"
SHOP = """
    Class { #name: #Cart, #superclass: #Object, #package: #Shop, #instVars: ['items'] }
    Cart >> total [ | unused | ^ itmes ]
    Class { #name: #Till, #superclass: #Object, #package: #Shop }
    Till >> pay [ ^ Cart new total ]
    Class { #name: #CartTest, #superclass: #TestCase, #package: #Shop }
    CartTest >> testEmpty [ ]
"""


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "src" / "Shop").mkdir(parents=True)
    (tmp_path / "src/Shop/package.st").write_text("Package { #name: #Shop }")
    for name, text in split_files(SHOP).items():
        (tmp_path / name).write_text(text)
    return Analysis(tmp_path, "src")


def at(shop, path, word):
    return path, shop.document(path).text.index(word)


def problems(shop, path):
    return [(each.code, shop.document(path).text[each.start : each.end]) for each in shop.diagnostics(path)]


def test_diagnostics(shop):
    assert problems(shop, CART) == [("unused-variable", "unused"), ("undeclared-variable", "itmes")]


def test_completions_in_a_text_that_is_not_saved(shop):
    shop.set_text("notes.st", "Cart new to")
    assert [each.name for each in shop.completions("notes.st", 11)] == ["total"]


def places(shop, uses):
    return [(os.path.basename(path), shop.document(path).text[slice(*span)]) for path, span in uses]


@pytest.mark.parametrize(
    ("word", "file"), [("total", "Cart"), ("Cart", "Cart"), ("drawer", "Till"), ("sum", "Till")]
)
def test_from_a_use_to_the_definition_and_back(shop, word, file):
    text = "Class { #name: #Till, #superclass: #Object, #package: #Shop, #instVars: ['drawer'] }\n"
    text += "Till >> pay: sum [ ^ Cart new total + drawer + sum ]"
    shop.set_text(TILL, text)
    start = text.rindex(word)
    [definition] = shop.definitions(TILL, start)
    assert places(shop, [definition]) == [(f"{file}.class.st", word)]
    uses = shop.references(definition.path, definition.span[0])
    assert uses == [(shop.document(TILL).path, (start, start + len(word)))]


def test_search(shop):
    assert [each.name for each in shop.search("CarTes")] == ["CartTest"]
    assert [str(each) for each in shop.search("Till>>p")] == ["Till>>#pay"]


def test_callees(shop):
    till = shop.document(TILL)
    [(method, [span])] = callees(shop.codebase, till.code_at(till.text.index("total")))
    assert (str(method), till.text[slice(*span)]) == ("Cart>>#total", "total")


def test_a_misplaced_file_says_where_it_belongs(shop):
    shop.set_text(
        "src/Shop/Model/Shelf.class.st", "Class { #name: #Shelf, #superclass: #Object, #package: #Shop }"
    )
    assert problems(shop, "src/Shop/Model/Shelf.class.st") == [("not-loaded", "Shelf")]
    assert shop.search("Shelf") == []


def test_a_fix_is_a_title_and_replacements(shop):
    path, start = at(shop, CART, "itmes")
    fix, real = shop.fixes(path, start)[0], shop.document(CART).path
    assert fix.title == "Change to 'items'"
    assert fix.edits.replacements(real) == [(real, (start, start + 5), "items")]


def test_a_rename_gives_edits_and_writes_nothing(shop):
    cart, till = shop.document(CART), shop.document(TILL)
    edits = shop.rename(*at(shop, TILL, "Cart"), "Basket").edits
    assert edits.result_for(till.path) == till.text.replace("Cart", "Basket")
    assert edits.result_for(cart.path) == cart.text.replace("Cart", "Basket")
    assert edits.moves == {cart.path: cart.path.replace("Cart.class", "Basket.class")}
    assert shop.document(TILL).text == till.text


def test_tests_are_found(shop):
    assert [(each.definition.name, list(each.tests)) for each in suites(shop.codebase)] == [
        ("CartTest", ["testEmpty"])
    ]


def test_the_names_of_an_image_are_handed_in(shop):
    assert problems(shop, TILL) == []
    shop.codebase.library = Library("pharo")
    shop.codebase.library.update([ClassNames("Object", None)])
    assert problems(shop, TILL) == [("unknown-selector", "new")]
    shop.codebase.library.update([ClassNames("Behavior", selectors="new")])
    assert problems(shop, TILL) == []
