import pytest

CART = "Class { #name: #Cart, #superclass: #Object, #package: #Shop, #instVars: [ 'items' ] }\n"
MANIFEST = "Class { #name: #ManifestShop, #superclass: #PackageManifest, #package: #Shop }\n"
UNUSED = CART + "Cart >> a [ | t | ]\nCart class >> a [ | «t» | ]\n" + MANIFEST
BAN = "ManifestShop class >> ruleReTemporaryNeitherReadNorWrittenRuleV1FalsePositive [ ^ #(#(%s #'2024')) ]"

CASES = [
    (CART + "Cart >> a: x [ «Cart» := «OrderedCollection» := Transcript := x ]", ["read-only-variable"] * 2),
    (CART.replace("#instVars: [ 'items' ]", "#classVars: [ 'Set' ]") + "Cart >> a [ Set := 1 ]", []),
    ("--- play.st\n«Array» := 3", ["read-only-variable"]),
    (CART + "Cart >> a [ items do: «[» :e | e foo\n]\nCart >> b [ ^ items ]", ["syntax"]),
    (CART + "Cart >> a [ '😀' «)» ]", ["syntax"]),
    (CART + "Cart >> a [ ^ «itmes» + items ]", ["undeclared-variable"]),
    (CART + "Cart class >> a [ ^ «items» , name ]", ["undeclared-variable"]),
    (CART + "Cart >> a [ | «t» «u» v | u := v ]", ["unused-variable", "unused-variable"]),
    (CART + "Cart >> a: x [ «x» := 1. [ :y | «y» := 2 ] ]", ["assignment-to-argument"] * 2),
    (CART + "Cart >> a [ «self» := 1 ]", ["read-only-variable"]),
    (CART + "Cart >> a [ | t «t» | [ :«t» | t ]. t ]", ["duplicate-variable", "shadowed-variable"]),
    (CART + "Cart >> a [ ^ 1. «2 + 3» ]", ["unreachable-code"]),
    (CART + "Cart >> a [ ]\nCart class >> a [ ]\nCart >> «a» [ ]", ["duplicate-method"]),
    (CART + "«Crat» >> a [ ]", ["misplaced-method"]),
    (
        "Class { #name: #Cart, #superclass: #Object, #package: #Shop, #instVars: [ 'a', '«a»' ] }",
        ["duplicate-variable"],
    ),
    ("Class { #name: #Cart, #superclass: #Object, #package: #Shop, #traits: «'TA +'» }", ["syntax"]),
    ("--- play.st\ncart := 3. cart foo: «)»", ["syntax"]),
    # Without an image, nothing is known against these:
    (CART + "Cart >> a [ ^ OrderedCollection new frobnicate ]", []),
    ("Class { #name: #Cart, #superclass: #OrderedCollection, #package: #Shop }\nCart >> a [ ^ array ]", []),
    (
        "Class { #name: #Cart, #superclass: #Object, #package: #Shop, #traits: 'TUnknown' }\n"
        "Cart >> a [ ^ name ]",
        [],
    ),
    ("Extension { #name: #Point }\n{ #category: '*Shop' }\nPoint >> a [ ^ x ]", []),
    (CART + "Cart >> a [ <primitive: 1 error: code> ^ thisContext ]", []),
    ("--- play.st\ncart := 3. cart + other", []),
]


@pytest.mark.parametrize(("fixture", "codes"), CASES)
def test_diagnostics(editor, fixture, codes):
    diagnostics = editor.load(fixture).diagnostics()
    editor.assert_marked(diagnostics)
    assert [each["code"] for each in diagnostics] == codes


@pytest.mark.parametrize(
    "ban", ["#(#RGMethodDefinition #(#Cart #a #false))", "#(#RGClassDefinition #(#Cart))"]
)
def test_a_manifest_bans_a_check_where_it_says(editor, ban):
    editor.load(UNUSED.replace("| t |", "| ‸t |") + BAN % ban)
    editor.assert_marked(editor.diagnostics(until=lambda found: len(found) == 1))


def test_diagnostics_follow_edits_and_go_with_the_buffer(editor):
    editor.load(CART + "Cart >> a [ ^ 1 ]\nCart >> b [ ^ nothing ]")
    editor.replace("^ 1", "\f\n'😀'. (1")
    assert [editor.covered(each) for each in editor.diagnostics()] == ["(", "nothing"]
    editor.replace("(1", "1")
    assert [editor.covered(each) for each in editor.diagnostics()] == ["nothing"]
    editor.close_file(editor.uri)
    assert editor.diagnostics() == []


def test_an_edit_in_a_superclass_reaches_its_subclasses(editor):
    editor.load(CART + "Class { #name: #Big, #superclass: #Cart, #package: #Shop }\nBig >> a [ ^ ‸items ]")
    editor.replace("'items'", "'things'", editor.uri_of("Cart.class.st"))
    assert [editor.covered(each) for each in editor.diagnostics(until=bool)] == ["items"]


def test_a_message_can_quote_half_a_surrogate_pair(editor):
    editor.load(CART).replace("#Cart", "'C\ud83d'")
    assert [each["message"][:16] for each in editor.diagnostics()] == ["'C\ud83d' cannot name"]


def test_what_is_unneeded_is_tagged_so(editor):
    unused, undeclared = editor.load(CART + "Cart >> a [ | t | ^ u ]").diagnostics(until=lambda f: len(f) > 1)
    assert (unused["tags"], unused["severity"], undeclared.get("tags")) == ([1], 4, None)
