"""In these fixtures, the «marks» are all that a rename replaces."""

import pytest

from tests.lsp.applying import apply
from tests.lsp.client import CAPABILITIES, Client, ResponseError
from tests.lsp.editor import Editor, path_of

REFUSED = -32803
CART = (
    "Class { #name: #Cart, #superclass: #Object, #instVars: [ 'items', 'owner' ], #classVars: [ 'Rate' ] }\n"
)
HEIR = "\nClass { #name: #Heir, #superclass: #Cart, #instVars: [ 'extra' ] }\n"


def check(editor, fixture, new_name):
    """Answers the new texts. The user agrees to the edits in doubt."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(editor.client, "reply", lambda question: {"result": question["actions"][0]})
        steps = editor.load(fixture).at_cursor("rename", newName=new_name)["documentChanges"]
    edits = [{**edit, "uri": step["textDocument"]["uri"]} for step in steps for edit in step.get("edits", ())]
    editor.assert_marked(edits)
    return [edit["newText"] for edit in edits]


def test_a_selector(editor):
    fixture = """
        Trait { #name: #TStore }
        TStore >> «st‸ore:» a «at:» b [ <«store:» 1 «at:» 2> "store:at:" ^ 'store:at:' ]
        Class { #name: #Cart, #superclass: #Object, #traits: 'TStore @ {#old:at: -> #«store:»«at:»}',
            #instVars: [ '#x => LazySlot default: [ self «store:» \\'a\\' «at:» 2 ]' ] }
        Cart >> use [
            self «store:» (self store: 1) «at:» 2; «store:» 3 "c" «at:» 4; store: 1 at: 2 also: 3.
            ^ #(«store:»«at:» #'«store:»«at:»' store: at:) ]
        --- scripts/demo.st
        Cart new «store:» 1 «at:» 2
        --- other/Foreign.class.st
        Class { #name: #Foreign, #superclass: #Object }
        Foreign >> store: a at: b [ ]
    """
    assert check(editor, fixture, "keep: under:") == ["keep:", "under:"] * 9
    assert editor.client.sent("window/showMessageRequest")[-1]["message"].startswith("4 edits may be wrong")


@pytest.mark.parametrize(
    ("methods", "new_name", "expected"),
    [
        ("«put:» a «o‸n:» b [ ]", "onto", ["put:", "onto:"]),
        ("«‸++» a [ ^ a«++»1 ]", "**", ["**", "**"]),
        ("«‸owner» [ owner. self instVarNamed: #owner. self «owner» ]", "boss", ["boss", "boss"]),
        ("m: «‸a» [ [ :a | a ]. ^ «a» a: #a ]", "b", ["b", "b"]),
        ("m [ [ :b | b ]. [ | «a» | «‸a» := 1 ] ]", "b", ["b", "b"]),
        ("m: ‸a [ ]", "a", []),
        ("«‸m» [ Date m. self «m» ]", "n", ["n", "n"]),
    ],
)
def test_in_one_method(editor, methods, new_name, expected):
    assert check(editor, f"{CART}Cart >> {methods}", new_name) == expected


def test_a_playground_variable(editor):
    assert check(editor, "--- play.st\n«‸a» := 1. [ :a | a ]. «a» + 1", "b") == ["b", "b"]


def test_a_slot(editor):
    fixture = """
        Class { #name: #Cart, #superclass: #Object, #instVars: [ '«items»' ], #classInstVars: [ 'items' ] }
        Cart class >> items [ ^ items ]
        Cart >> items [ [ :items | items ]. self instVarNamed: '«items»'. ^ «‸items» ]
        Extension { #name: #Heir }
        Heir >> clear [ «items» := nil ]
        Class { #name: #Other, #superclass: #Object, #instVars: [ 'items' ] }
        Other >> items [ ^ items ]
        Class { #name: #Heir, #superclass: #Cart }
    """
    assert set(check(editor, fixture, "lines")) == {"lines"}


def test_a_pool_variable(editor):
    fixture = """
        Class { #name: #Rates, #superclass: #SharedPool, #classVars: [ '«Vat»' ] }
        Rates class >> initialize [ «Vat» := 20 ]
        Class { #name: #Cart, #superclass: #Object, #pools: [ 'Rates' ] }
        Cart >> tax [ ^ «‸Vat» ]
        Class { #name: #Other, #superclass: #Object }
        Other >> tax [ ^ Vat ]
    """
    assert set(check(editor, fixture, "Tax")) == {"Tax"}


def test_a_class_with_its_files(editor):
    fixture = """
        Class { #name: #«Cart», #superclass: #Object, #category: #Cart }
        «Cart» class >> empty [ "A Cart." ^ «‸Cart» new ]
        Class { #name: #Heir, #superclass: '«Cart»', #pools: [ '«Cart»' ] }
        Heir >> find [ ^ Smalltalk at: #«Cart» ifAbsent: [ CartTest ] ]
        Class { #name: #BaselineOfShop, #superclass: #BaselineOf }
        BaselineOfShop >> baseline: spec [ spec package: #Cart ]
        --- src/More/Cart.extension.st
        Extension { #name: '«Cart»' }
        «Cart» >> more [ ]
        --- play.st
        «Cart» empty
    """
    assert set(check(editor, fixture, "Basket")) == {"Basket"}
    apply(editor, editor.at_cursor("rename", newName="Basket"))
    assert sorted(path.name for path in editor.root.glob("src/*/[BC]a[sr][kt]*.st")) == [
        "Basket.class.st",
        "Basket.extension.st",
    ]
    (found,) = editor.go_to("Basket new").at_cursor("definition")
    assert path_of(found["uri"]).name == "Basket.class.st"


def test_a_trait(editor):
    fixture = """
        Trait { #name: #«‸TSum» }
        «TSum» classSide >> zero [ ]
        Class { #name: #Cart, #superclass: #Object,
            #traits: 'TOther + («TSum» - {#a})', #classTraits: 'TOther classTrait + «TSum» classTrait' }
    """
    assert set(check(editor, fixture, "TTotal")) == {"TTotal"}


def test_unsaved_text_and_files_just_written_count(editor):
    editor.load(f"{CART}Cart >> ‸tally [ ]\nCart >> use [ 1 ]")
    editor.replace("[ 1 ]", "[ self tally ]")
    editor.write("src/Shop/Heir.class.st", f"{HEIR}Heir >> tally [ ]")
    apply(editor, editor.at_cursor("rename", newName="count"))
    assert editor.text().endswith("Cart >> count [ ]\nCart >> use [ self count ]")
    assert editor.text(editor.uri_of("Heir.class.st")).endswith("Heir >> count [ ]")


def test_prepare_offers_the_whole_selector(editor):
    answer = editor.load(f"{CART}Cart >> put: a «o‸n:» b [ ]").at_cursor("prepareRename")
    editor.assert_marked([answer])
    assert answer["placeholder"] == "put:on:"


@pytest.mark.parametrize(
    ("methods", "reason"),
    [
        ("m [ ‸self ]", "nothing to rename"),
        ("m [ ‸OrderedCollection new ]", "No file of the project defines 'OrderedCollection'"),
        ("m [ self ‸unheard ]", "No file of the project implements #unheard"),
        ("‸printOn: s [ ]", "Cart>>#printOn: overrides a method of Pharo's"),
        ("m: ‸a [ a + ]", "Cart.class.st:2: This code does not parse"),
    ],
)
def test_prepare_refuses(editor, methods, reason):
    with pytest.raises(ResponseError, match=reason) as refusal:
        editor.load(f"{CART}Cart >> {methods}").at_cursor("prepareRename")
    assert refusal.value.code == REFUSED


@pytest.mark.parametrize(
    ("methods", "new_name", "reason"),
    [
        ("‸m [ ]", "m:", "takes 0 argument"),
        ("‸m [ ]", "two words", "is not a selector"),
        ("‸m [ ]", "", "is not a selector"),
        ("‸m [ ]", "nil", "is not a selector"),
        ("‸m [ ]", "hash", "a meaning of its own"),
        (f"‸m [ ]{HEIR}Heir >> n [ ]", "n", "Heir>>#n exists"),
        ("‸m [ super m ]", "n", "Cart.class.st:2: Cart>>#m overrides a method outside"),
        (
            f"‸m [ ]{HEIR}Heir >> n [ 'open. self m ]",
            "k",
            "Heir.class.st:2: This may use 'm' but does not parse",
        ),
        ("m: ‸a [ [ :b | a ] ]", "b", "'b' is declared already"),
        ("m: ‸a [ ]", "owner", "would hide the slot of Cart"),
        ("m: ‸a [ Date today ]", "Date", "means something else"),
        ("m: ‸a [ ]", "1st", "cannot name a variable"),
        ("m: ‸a [ ]", "super", "reserved"),
        (f"m [ ‸items ]{HEIR}", "extra", "Heir has a slot 'extra'"),
        (f"m [ ‸items ]{HEIR}Heir >> n: all [ items ]", "all", "means something else at src/Shop/Heir"),
        (f"m [ ‸Cart ]{HEIR}", "Heir", "already"),
        ("m [ ‸Cart ]", "basket", "Write 'Basket'"),
        ("m [ ‸Cart ]", "../Up", "cannot name a class"),
        ("m [ ‸Cart ]", "Rate", "'Rate' names a variable"),
        (f"m [ ‸Cart ]{HEIR}", "HEIR", "Heir.class.st is in the way"),
        (f"m [ ‸Cart ]\n--- src/Shop/Copy.class.st\n{CART}", "Basket", "defined twice"),
    ],
)
def test_refusals(editor, methods, new_name, reason):
    with pytest.raises(ResponseError, match=reason) as refusal:
        editor.load(f"{CART}Cart >> {methods}").at_cursor("rename", newName=new_name)
    assert refusal.value.code == REFUSED


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16", "utf-16-be"])
def test_a_file_that_cannot_be_decoded_is_not_passed_over(editor, encoding):
    editor.load(f"{CART}Cart >> ‸tally [ ]")
    (editor.root / "src/Shop/Heir.class.st").write_bytes(f"{HEIR}Heir >> é [ self tally ]".encode(encoding))
    with pytest.raises(ResponseError, match=r"Heir\.class\.st may use 'tally' but cannot be read"):
        editor.at_cursor("rename", newName="count")


def test_a_closed_file_that_is_no_script_is_left_with_a_warning(editor):
    check(editor, f"{CART}Cart >> «‸tally» [ ]\n--- notes.st\nto do: tally )", "count")
    assert "notes.st:1 does not parse" in editor.client.sent("window/showMessage")[0]["message"]


def test_an_open_playground_that_does_not_parse_blocks_nothing(editor):
    editor.load(f"{CART}Cart >> ‸tally [ ]").open("untitled:play", "Cart new tally. (")
    [step] = editor.at_cursor("rename", newName="count")["documentChanges"]
    assert step["textDocument"]["uri"] == editor.uri_of("Cart.class.st")
    assert "untitled:play:1 does not parse" in editor.client.sent("window/showMessage")[-1]["message"]


def test_edits_in_doubt_are_annotated_for_an_editor_that_can_confirm_them(tmp_path):
    edits = CAPABILITIES["workspace"]["workspaceEdit"] | {"changeAnnotationSupport": {}}
    with Client(
        capabilities=CAPABILITIES | {"workspace": CAPABILITIES["workspace"] | {"workspaceEdit": edits}}
    ) as client:
        editor = Editor(client, tmp_path).load(f"{CART}Cart >> ‸tally [ self tally. owner at: #«tally» ]")
        edit = editor.at_cursor("rename", newName="count")
        [step] = edit["documentChanges"]
        [doubtful] = (each | {"uri": editor.uri} for each in step["edits"] if "annotationId" in each)
        editor.assert_marked([doubtful])
        assert len(step["edits"]) == 3
        assert edit["changeAnnotations"] == {
            doubtful["annotationId"]: {
                "label": "This symbol may be a mere key or name.",
                "needsConfirmation": True,
            }
        }


def test_an_editor_that_can_only_change_texts(tmp_path):
    with Client(capabilities={}) as client:
        editor = Editor(client, tmp_path).load(f"{CART}Cart >> ‸tally [ ]")
        assert list(editor.at_cursor("rename", newName="count")["changes"]) == [editor.uri]
        with pytest.raises(ResponseError, match="cannot rename files"):
            editor.go_to("Cart").at_cursor("rename", newName="Basket")
