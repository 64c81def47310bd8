import pytest

CASES = {
    "senders are exact": """
        Class { #name: #Cart, #superclass: #Object }
        Cart >> at: i ‸put: v [ ]
        Class { #name: #User, #superclass: #Object }
        User >> a [
            <«at:» 1 put: 2>
            "x at: 1 put: 2" 'at:put:'.
            '😀é' «at:» (x at: 1) put: [ x put: 2 ]; at: 1; put: 2; «at:» 1 put: 2.
            x at: 1 put: 2 ifAbsent: 3.
            ^ { #«at:»put:. #'«at:»put:'. #(at: put: («at:»put:)) }
        ]
    """,
    "unary sends are not variables": """
        Class { #name: #Cart, #superclass: #Object }
        Cart >> a: size [ size «‸size» «size». [ :size | size ]. 3«size» ]
    """,
    "binary sends are not signs or bars": """
        Class { #name: #Cart, #superclass: #Object }
        Cart >> a [ 3 ‸«-» -1. 3 «-»1. #(-1 «-») ]
    """,
    "class": """
        Class { #name: #‸Cart, #superclass: #Object }
        Cart >> a [ ^ «Cart» new ]
        Class { #name: #Big, #superclass: #«Cart» }
        Big >> a [ Smalltalk at: #«Cart». 'Cart'. Carts ]
        Extension { #name: #«Cart» }
        Class { #name: #Other, #superclass: #Object, #classVars: [ 'Cart' ] }
        Other >> a [ ^ Cart ]
    """,
    "slot": """
        Class { #name: #Base, #superclass: #Object, #instVars: [ 'it‸ems' ] }
        Base >> a [ «items» := self items ]
        Base >> b: items [ items ]
        Base class >> a [ items ]
        Class { #name: #Cart, #superclass: #Base }
        Extension { #name: #Cart }
        Cart >> c [ ^ «items» ]
        Class { #name: #Other, #superclass: #Object, #instVars: [ 'items' ] }
        Other >> a [ items ]
    """,
    "pool variable": """
        Class { #name: #Rates, #superclass: #SharedPool, #classVars: [ '‸Vat' ] }
        Rates class >> initialize [ «Vat» := 20 ]
        Class { #name: #Cart, #superclass: #Object, #pools: [ 'Rates' ] }
        Cart >> a [ «Vat» ]
        Class { #name: #Other, #superclass: #Object }
        Other >> a [ Vat ]
    """,
    "temporary": """
        Class { #name: #Cart, #superclass: #Object }
        Cart >> a [ | ‸t | «t» := [ :t | t ]. ^ «t» ]
    """,
    "playground variable": """
        --- play.st
        «‸cart» := 3. «cart» + 1
    """,
}


@pytest.mark.parametrize("fixture", CASES.values(), ids=CASES)
def test_references(editor, fixture):
    editor.assert_marked(editor.load(fixture).at_cursor("references", context={"includeDeclaration": False}))


def test_declarations_on_request(editor):
    editor.load("""
        Class { #name: #Cart, #superclass: #Object }
        Cart >> «total» [ self «‸total» ]
    """)
    editor.assert_marked(editor.at_cursor("references", context={"includeDeclaration": True}))


def test_highlights_tell_writes_from_reads(editor):
    editor.load("""
        Class { #name: #Cart, #superclass: #Object, #instVars: [ '«sum»' ] }
        Cart >> a [ «sum» := «‸sum» + 1 ]
        Cart >> b: sum [ sum ]
    """)
    highlights = editor.at_cursor("documentHighlight")
    editor.assert_marked(highlights)
    assert [each["kind"] for each in highlights] == [1, 3, 2]


@pytest.mark.parametrize(
    "methods",
    [
        "Cart >> «at:» i «put:» v [ self «at:» (i at: 1) «‸put:» v ]",
        "Cart >> a [ «‸self» b: «self» ]\nCart >> b [ self ]",
    ],
)
def test_highlights(editor, methods):
    editor.load("Class { #name: #Cart, #superclass: #Object }\n" + methods)
    editor.assert_marked(editor.at_cursor("documentHighlight"))
