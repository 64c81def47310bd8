import pytest

from tests.lsp.applying import apply, edited

CART = "Class { #name: #Cart, #superclass: #Object, #category: #Shop, #instVars: [ 'items' ] }\n"
AUTOMATIC = 2


def actions(editor, **context):
    where = editor.range(editor.offset, editor.offset)
    found = editor.in_file("codeAction", range=where, context={"diagnostics": [], **context})
    return {action["title"]: action for action in found if "edit" in action}


def fixed(editor, fixture, title, name=None):
    apply(editor, actions(editor.load(fixture))[title]["edit"])
    return editor.text(name and editor.uri_of(name))


@pytest.mark.parametrize(
    ("before", "title", "after"),
    [
        ('\n\t"Why."\n\t(‸a := 1) b', "Declare temporary 'a'", '\n\t"Why."\n\t| a |\n\t(a := 1) b'),
        ("| b | ‸a := b", "Declare temporary 'a'", "| b a | a := b"),
        ("[ :e | ‸a := e. a ]", "Declare temporary 'a'", "[ :e | | a | a := e. a ]"),
        ("[ ‸a := a + 1 ]", "Declare temporary 'a'", "| a | [ a := a + 1 ]"),
        ("^ ‸itmes", "Change to 'items'", "^ items"),
        ("^ ‸Catr", "Change to 'Cart'", "^ Cart"),
        ("| ‸a b | b", "Remove unused 'a'", "| b | b"),
        ('| ‸a | a := 1. a := "c" self run. [ a := 2 ]', "Remove unused 'a'", '"c" self run. [ 2 ]'),
    ],
)
def test_within_a_method(editor, before, title, after):
    assert fixed(editor, f"{CART}Cart >> m [ {before} ]", title) == f"{CART}Cart >> m [ {after} ]"


def test_only_what_can_be_assigned_is_offered_left_of_an_assignment(editor):
    others = "Class { #name: #Item, #superclass: #Object, #category: #Shop }\n"
    editor.load(f"{CART}Cart >> m: itemz [ ‸item := itemz ]\n{others}")
    assert [each for each in actions(editor) if each.startswith("Change")] == ["Change to 'items'"]


def test_a_misspelt_selector(editor):
    method = f"{CART}Cart >> add: a times: n [ a add: 1 ‸tmies: 2 ]"
    assert fixed(editor, method, "Change to #add:times:").endswith("[ a add: 1 times: 2 ]")


@pytest.mark.parametrize(
    ("method", "title", "definition"),
    [
        (" >> m [ ‸total ]", "Declare slot 'total' in Cart", "#instVars: [\n\t\t'items',\n\t\t'total'\n\t]"),
        (" class >> m [ ‸all ]", "Declare class slot 'all' in Cart", "#classInstVars : [\n\t\t'all'\n\t]"),
        (" >> m [ ‸Rate ]", "Declare class variable 'Rate' in Cart", "#classVars : [\n\t\t'Rate'\n\t]"),
    ],
)
def test_declaring_in_the_class_from_an_extension(editor, method, title, definition):
    fixture = f"{CART}Extension {{ #name: #Cart }}\n{{ #category: '*Shop' }}\nCart{method}"
    assert definition in fixed(editor, fixture, title, "Cart.class.st")
    assert editor.diagnostics(until=lambda found: not found) == []


def test_a_fix_answers_the_diagnostic_in_the_range(editor):
    editor.load(f"{CART}‸Cart >> m [ ^ total ]")
    (problem,) = editor.diagnostics(until=bool)
    offered = actions(editor, diagnostics=[problem], triggerKind=AUTOMATIC)
    assert list(offered) == ["Declare temporary 'total'", "Declare slot 'total' in Cart"]
    assert offered["Declare temporary 'total'"]["diagnostics"] == [problem]


def test_creating_a_method_from_a_script(editor):
    script = "--- play.st\nCart new ‸add: items as: 'a' or: 'b' then: fee"
    assert fixed(editor, CART + script, "Create method Cart>>#add:as:or:then:", "Cart.class.st") == (
        f"{CART}\n{{ #category : #'as yet unclassified' }}\n"
        "Cart >> add: anObject as: aString or: aString2 then: fee [\n\n\tself shouldBeImplemented\n]\n"
    )


def test_creating_a_method_above_the_project_makes_an_extension(editor):
    fixture = f"{CART}Cart >> m [ super ‸audit ]"
    assert fixed(editor, fixture, "Create method Object>>#audit", "Object.extension.st") == (
        "Extension { #name : #Object }\n\n{ #category : #'*Shop' }\n"
        "Object >> audit [\n\n\tself shouldBeImplemented\n]\n"
    )


def test_creating_a_class(editor):
    assert fixed(
        editor, f"{CART}Cart >> m [ ‸Coupon ]", "Create class Coupon in Shop", "Coupon.class.st"
    ) == ("Class {\n\t#name : #Coupon,\n\t#superclass : #Object,\n\t#category : #Shop\n}\n")


def class_file(package, name, superclass="Object", rest=""):
    definition = f"Class {{ #name: #{name}, #superclass: #{superclass}, #category: '{package}' }}"
    return f"--- src/{package}/{name}.class.st\n{definition}\n{rest}\n"


@pytest.mark.parametrize(
    ("package", "test", "body", "offered"),
    [
        ("Shop-Tests", "OtherTest", "Till new", ["Shop", "Shop-Tests"]),
        ("Shop-Tests", "TillTest", "Cart new", ["Bank-Core", "Shop-Tests"]),
        ("Bank-Tests", "OtherTest", "Cart new", ["Bank-Core", "Bank-Tests"]),
        ("Bank-Tests-Core", "OtherTest", "Cart new", ["Bank-Core", "Bank-Tests-Core"]),
        ("Checks", "OtherTest", "Cart new. Till new. Till new", ["Bank-Core", "Checks"]),
        ("Checks", "OtherTest", "1", ["Checks"]),
        ("Shop", "CartTest", "Till new", ["Shop"]),
    ],
)
def test_a_class_that_a_test_names_goes_to_the_package_under_test_first(editor, package, test, body, offered):
    files = class_file("Shop", "Cart") + class_file("Bank-Core", "Till")
    found = actions(
        editor.load(files + class_file(package, test, "TestCase", f"{test} >> testIt [ {body}. ‸Coupon ]"))
    )
    titles = [each for each in found if each.startswith("Create class")]
    assert titles == [f"Create class Coupon in {each}" for each in offered]
    apply(editor, found[titles[0]]["edit"])
    assert offered[0] in (editor.root / f"src/{offered[0]}/Coupon.class.st").read_text()


@pytest.mark.parametrize(
    ("others", "stub"),
    [
        (
            "{ #category: #pricing }\nBase >> tax: aRate [ ^ self subclassResponsibility ]",
            "{ #category : #pricing }\nCart >> tax: aRate [",
        ),
        (
            "Class { #name: #Till, #superclass: #Base }\n{ #category: #sums }\nTill >> tax: a [ ]",
            "{ #category : #sums }\nCart >> tax: anInteger [",
        ),
        (
            "{ #category: '*More' }\nBase >> tax: aRate [ ^ self subclassResponsibility ]",
            "{ #category : #'as yet unclassified' }\nCart >> tax: aRate [",
        ),
    ],
)
def test_a_stub_takes_the_protocol_of_what_it_overrides_or_of_its_namesakes(editor, others, stub):
    fixture = f"Class {{ #name: #Base, #superclass: #Object }}\n{others}\n{CART.replace('Object', 'Base')}"
    assert stub in fixed(
        editor, f"{fixture}--- play.st\nCart new ‸tax: 2", "Create method Cart>>#tax:", "Cart.class.st"
    )


def test_creating_a_trait(editor):
    fixture = "Class { #name: #Cart, #superclass: #Object, #traits: '‸TSum' }"
    assert fixed(editor, fixture, "Create trait TSum in Shop", "TSum.trait.st").startswith("Trait {")


@pytest.mark.parametrize("body", ["‸OrderedCollection new", "self ‸printString", "| a | ‸a := 1. ^ a"])
def test_nothing_is_pressed_on_code_that_may_be_right(editor, body):
    assert actions(editor.load(f"{CART}Cart >> m [ {body} ]"), triggerKind=AUTOMATIC) == {}


def test_accessors(editor):
    text = fixed(editor, CART.replace("items", "‸items"), "Create accessors #items and #items:")
    assert text == CART + (
        "\n{ #category : #accessing }\nCart >> items [\n\n\t^ items\n]\n"
        "\n{ #category : #accessing }\nCart >> items: anObject [\n\n\titems := anObject\n]\n"
    )
    assert actions(editor) == {}


@pytest.mark.parametrize(
    ("new", "before", "after"),
    [
        ("`@r new: `@a", "x y ‸old: 1 + 2", "x y new: 1 + 2"),
        ("`@a size + `@r", "x - 1 ‸old: y , z", "(y , z) size + (x - 1)"),
        ("`@r new; put: `@a", "^ (x ‸old: 1) y", "^ (x new; put: 1) y"),
        ("`@r new: `@a", "x a; ‸old: 1; b", "x a; new: 1; b"),
        ("`@r new: `@a", 'x "why" ‸old: 1', 'x "why" new: 1'),
        ("`@r new put: `@a", "x a; ‸old: 1", None),
        ("`@r at: `@a put: `@a", "x ‸old: y next", None),
        ("`@r new: `@unbound", "x ‸old: 1", None),
        ("`@r new: (", "x ‸old: 1", None),
    ],
)
def test_a_deprecation(editor, new, before, after):
    method = f"Cart >> old: a [ self deprecated: 'No.' transformWith: '`@r old: `@a' -> '{new}' ]"
    offered = actions(editor.load(f"{CART}{method}\n--- play.st\n{before}"))
    assert list(offered) == ["Replace deprecated #old:"] * bool(after)
    for action in offered.values():
        apply(editor, action["edit"])
        assert editor.text() == after


def test_a_deprecated_unary_send_gets_the_parentheses_it_needs(editor):
    method = "Cart >> old [ self deprecated: 'No.' transformWith: '`@r old' -> '`@r at: 1' ]"
    assert (
        fixed(editor, f"{CART}{method}\n--- play.st\nx ‸old + 1", "Replace deprecated #old")
        == "(x at: 1) + 1"
    )


def test_a_class_that_names_another_package_follows_its_folder_or_moves(editor):
    head = "Class { #name: #Cart, #superclass: #Object, #category: %s, #package: %s }\n"
    editor.load(head % ("'More'", "‸'More'") + "--- src/More/package.st\nPackage { #name: #More }")
    assert [each["code"] for each in editor.diagnostics()] == ["wrong-package"]
    offered = actions(editor)
    [edit] = offered["Name the folder's package, Shop"]["edit"]["documentChanges"]
    assert edited(editor, editor.uri, edit["edits"]) == head % ("#Shop", "#Shop")
    apply(editor, offered["Move the file to More"]["edit"])
    assert (editor.uri, editor.diagnostics()) == (editor.uri_of("src/More/Cart.class.st"), [])


def test_a_missing_package_file_is_flagged_until_it_comes(editor):
    editor.load(CART)
    (editor.root / "src/Shop/package.st").unlink()
    [problem] = editor.diagnostics(until=bool)
    [_, edit] = actions(editor, diagnostics=[problem])["Create package.st"]["edit"]["documentChanges"]
    assert edit["edits"][0]["newText"] == "Package { #name : #Shop }\n"
    editor.write("src/Shop/package.st", edit["edits"][0]["newText"])
    editor.diagnostics(until=lambda found: not found)
