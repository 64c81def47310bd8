import pytest

CASES = {
    "temporary": """
        Class { #name: #Cart, #superclass: #Object, #instVars: [ 'sum' ] }
        Cart >> a [ | «sum» | [ su‸m ] ]
    """,
    "block parameter hides an argument": """
        Class { #name: #Cart, #superclass: #Object }
        Cart >> a: each [ [ :«each» | '😀' , each‸ ] ]
    """,
    "inherited slot": """
        Class { #name: #Base, #superclass: #Object, #instVars: [ '«items»' ], #classInstVars: [ 'items' ] }
        Class { #name: #Cart, #superclass: #Base }
        Cart >> a [ ^ ‸items ]
    """,
    "class-side slot": """
        Class { #name: #Base, #superclass: #Object, #instVars: [ 'items' ], #classInstVars: [ '«items»' ] }
        Extension { #name: #Base }
        Base class >> a [ ^ ‸items ]
    """,
    "slot of a trait": """
        Trait { #name: #TNamed, #instVars: [ '#«name» => ObservableSlot' ] }
        Class { #name: #Cart, #superclass: #Object, #traits: 'TNamed' }
        Cart >> a [ ^ ‸name ]
    """,
    "class variable hides a class": """
        Class { #name: #Rate, #superclass: #Object }
        Class { #name: #Cart, #superclass: #Object, #classVars: [ '«Rate»' ] }
        Cart class >> a [ ^ ‸Rate ]
    """,
    "pool variable": """
        Class { #name: #Rates, #superclass: #SharedPool, #classVars: [ '«Vat»' ] }
        Class { #name: #Cart, #superclass: #Object, #pools: [ 'Rates' ] }
        Cart >> a [ ^ ‸Vat ]
    """,
    "superclass in a definition": """
        Class { #name: '«Base»', #superclass: 'Object' }
        Class { #name: 'Cart', #superclass: 'Ba‸se' }
    """,
    "trait in a composition": """
        Trait { #name: #«TB» }
        Class { #name: #Cart, #superclass: #Object, #traits: 'TA + (T‸B - {#x})' }
    """,
    "class from a script": """
        Class { #name: #«Cart», #superclass: #Object }
        --- play.st
        ‸Cart new
    """,
    "class as a symbol": """
        Class { #name: #«Cart», #superclass: #Object }
        Cart >> a [ Smalltalk at: #Ca‸rt ]
    """,
    "unknown receiver: every implementor": """
        Class { #name: #A, #superclass: #Object }
        A >> «at: i put: v» [ ]
        A class >> «at: i put: v» [ ]
        A >> at: i [ i at: 1 p‸ut: 2 ]
    """,
    "self: inherited and overriding": """
        Class { #name: #Top, #superclass: #Object }
        Top >> total [ ]
        Class { #name: #Base, #superclass: #Top }
        Base >> «total» [ ]
        Class { #name: #Cart, #superclass: #Base }
        Cart >> a [ self b; to‸tal ]
        Cart class >> total [ ]
        Class { #name: #BigCart, #superclass: #Cart }
        BigCart >> «total» [ ]
        Class { #name: #Other, #superclass: #Base }
        Other >> total [ ]
    """,
    "super": """
        Class { #name: #Base, #superclass: #Object }
        Base >> «total» [ ]
        Class { #name: #Cart, #superclass: #Base }
        Cart >> total [ super to‸tal ]
    """,
    "class receiver": """
        Class { #name: #Base, #superclass: #Object }
        Base class >> «empty» [ ]
        Base >> empty [ Cart ‸empty ]
        Class { #name: #Cart, #superclass: #Base }
    """,
    "class receiver whose method no file has": """
        Class { #name: #Other, #superclass: #Object }
        Other class >> new [ Cart ‸new ]
        Class { #name: #Cart, #superclass: #Object }
    """,
    "extension of a class that no file defines": """
        Extension { #name: #Object }
        Object >> «price» [ ]
        Class { #name: #Cart, #superclass: #OrderedCollection }
        Cart >> a [ self ‸price ]
    """,
    "trait alias and exclusion": """
        Trait { #name: #TA }
        TA >> «greet» [ ]
        TA >> hello [ ]
        Class { #name: #Cart, #superclass: #Object, #traits: 'TA - {#hello} @ {#hello -> #greet}' }
        Cart >> a [ self ‸hello ]
    """,
    "after a broken method": """
        Class { #name: #Cart, #superclass: #Object }
        Cart >> a [ ^ 'open
        ]
        Cart >> «+ other» [ ^ self ‸+ other ]
    """,
    "nothing in a comment": """
        Class { #name: #Cart, #superclass: #Object }
        Cart >> a [ "Ca‸rt" ]
    """,
}


@pytest.mark.parametrize("fixture", CASES.values(), ids=CASES)
def test_definition(editor, fixture):
    editor.assert_marked(editor.load(fixture).at_cursor("definition"))


def test_implementation_ignores_the_receiver(editor):
    editor.load("""
        Class { #name: #Cart, #superclass: #Object }
        Cart >> «total» [ self ‸total ]
        Class { #name: #Other, #superclass: #Object }
        Other >> «total» [ ]
    """)
    editor.assert_marked(editor.at_cursor("implementation"))


def test_implementation_of_a_class_is_its_subclasses(editor):
    editor.load("""
        Class { #name: #‸Cart, #superclass: #Object }
        Class { #name: #«BigCart», #superclass: #Cart }
    """)
    editor.assert_marked(editor.at_cursor("implementation"))
