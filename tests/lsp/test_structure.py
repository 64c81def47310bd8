"""Outline, symbol search, folding, selection and the two hierarchies."""

import pytest

SHOP = """
    --- src/Shop/Cart.class.st
    "
    I hold items.
    "
    Class {
        #name : 'Cart',
        #superclass : 'Base',
        #traits : 'TPriced',
        #instVars : [ 'items' ]
    }

    { #category : 'creating' }
    Cart class >> empty [ ^ self new ]

    { #category : 'pricing' }
    Cart >> total [
        "Two
        lines"
        ^ items inject: 0 into: [ :sum :each |
            (sum + (self ‸priceOf: each)) rounded ]
    ]
    Class { #name: #Base, #superclass: #Object }
    Base >> subtotalOfAll [ ^ self total + self total ]
    Base >> totalWithTax [ ^ self total ]
    Class { #name: #BigCart, #superclass: #Cart }
    Trait { #name: #TPriced }
    TPriced >> priceOf: item [ ^ item ]
"""


@pytest.fixture
def shop(editor):
    return editor.load(SHOP)


def test_outline(shop):
    (cart,) = shop.in_file("documentSymbol")
    assert (cart["name"], cart["detail"]) == ("Cart", "Base")
    assert [(each["name"], each["detail"]) for each in cart["children"]] == [
        ("items", "slot"),
        ("class >> empty", "creating"),
        ("total", "pricing"),
    ]
    assert (
        shop.covered(cart["children"][1]) == "{ #category : 'creating' }\nCart class >> empty [ ^ self new ]"
    )


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("total", ["total", "totalWithTax", "subtotalOfAll"]),
        ("cart", ["Cart", "BigCart"]),
        ("twt", ["totalWithTax"]),
        ("Base>>tot", ["totalWithTax", "subtotalOfAll"]),
        ("Cart class >> ", ["empty"]),
        ("[^\\", []),
    ],
)
def test_workspace_symbols(shop, query, names):
    symbols = shop.client.request("workspace/symbol", query=query)
    assert [each["name"] for each in symbols] == names
    assert [shop.covered(each["location"]) for each in symbols] == names


def test_folding(shop):
    folds = [(each["startLine"], each["endLine"], each.get("kind")) for each in shop.in_file("foldingRange")]
    assert folds == [(0, 2, "comment"), (3, 7, None), (14, 18, None), (15, 16, "comment"), (17, 18, None)]


def test_selection(shop):
    (selection,) = shop.in_file("selectionRange", positions=[shop.position(shop.offset)])
    steps = []
    while selection:
        steps.append(shop.covered(selection))
        selection = selection.get("parent")
    assert steps[:4] == [
        "priceOf:",
        "self priceOf: each",
        "(self priceOf: each)",
        "sum + (self priceOf: each)",
    ]
    assert steps[-2].startswith("{ #category : 'pricing' }")
    assert steps[-1] == shop.text()


def test_type_hierarchy(shop):
    (cart,) = shop.at_cursor("prepareTypeHierarchy")
    base, trait = shop.client.request("typeHierarchy/supertypes", item=cart)
    assert [shop.covered(each) for each in (cart, base, trait)] == ["Cart", "Base", "TPriced"]
    assert [each["name"] for each in shop.client.request("typeHierarchy/subtypes", item=cart)] == ["BigCart"]
    assert [each["name"] for each in shop.client.request("typeHierarchy/subtypes", item=trait)] == ["Cart"]


def test_call_hierarchy(shop):
    assert [each["name"] for each in shop.at_cursor("prepareCallHierarchy")] == ["TPriced>>#priceOf:"]
    (total,) = shop.go_to("total").at_cursor("prepareCallHierarchy")
    incoming = shop.client.request("callHierarchy/incomingCalls", item=total)
    assert [(call["from"]["name"], len(call["fromRanges"])) for call in incoming] == [
        ("Base>>#subtotalOfAll", 2),
        ("Base>>#totalWithTax", 1),
    ]
    (outgoing,) = shop.client.request("callHierarchy/outgoingCalls", item=total)
    assert outgoing["to"]["name"] == "TPriced>>#priceOf:"
    assert shop.covered({"range": outgoing["fromRanges"][0]}) == "priceOf:"


def test_inline_values_stop_at_the_stopped_line(editor):
    editor.load("""
        Class { #name: #Cart, #superclass: #Object, #instVars: [ 'items' ] }
        Cart >> other: x [ ^ x ]
        Cart >> at: «key» [
            | «sum» |
            «items» do: [ :each | «sum» := sum + each ].
            ‸«sum» := Cart new at: «key».
            ^ sum
        ]
    """)
    context = {"frameId": 1, "stoppedLocation": editor.range(editor.offset, editor.offset)}
    lookups = editor.in_file("inlineValue", range=editor.range(0, len(editor.text())), context=context)
    editor.assert_marked(lookups)
    assert [each["variableName"] for each in lookups] == [editor.covered(each) for each in lookups]
