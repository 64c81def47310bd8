import pytest

from tests.lsp.client import Client
from tests.lsp.editor import Editor

SHOP = """
Class { #name: #Base, #superclass: #Object, #instVars: [ 'owner' ], #classVars: [ 'Rate' ] }
Base >> printOn: aStream [ ]
Base >> tally [ ]
Class { #name: #Shelf, #superclass: #Object }
Shelf >> takeAll [ ]
Shelf >> at: key put: value [ "Store it." ]
Shelf >> at: key ifAbsent: aBlock [ ]
Shelf >> do: aBlock [ ]
{ #category: 'instance creation' }
Shelf class >> tall [ ]
Class { #name: #Cart, #superclass: #Base, #instVars: [ 'items', 'shelf' ] }
Cart >> initialize [ shelf := Shelf new ]
Cart >> total [ ]
Cart >> tally [ ]
"""


def items(editor, fixture):
    return editor.load(SHOP + fixture).at_cursor("completion")["items"]


def in_method(editor, body):
    return items(editor, f"Cart >> try: input [ {body} ]")


def labels(found):
    assert found == sorted(found, key=lambda item: item["sortText"])
    return [item["label"] for item in found]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("| inner | [ :index | ]. [ :it | i‸ ]", ["it", "inner", "input", "items"]),
        ("^ ow‸", ["owner"]),
        ("Ra‸", ["Rate"]),
        ("Sh‸", ["shelf", "Shelf"]),
        ("^ ‸", ["input", "items", "shelf", "owner", "Rate", "self"]),
        ("| ‸ | count := 1", ["count"]),
        ("^ #tak‸", ["takeAll"]),
        ("input ta‸", ["tall", "tally", "takeAll"]),
        ("shelf ta‸", ["takeAll"]),
        ("Shelf tall ta‸", ["takeAll"]),
        ("| s | s := Shelf new do: 1; yourself. s ta‸", ["takeAll"]),
        ("[ :aShelf | aShelf ta‸ ]", ["takeAll"]),
        ("shelf do: 1; ta‸", ["takeAll"]),
        ("shelf at: 1 + 2 ‸", ["put:", "ifAbsent:"]),
        ("input at: 1 pu‸", ["put:"]),
        ("input at: (1 pr‸)", ["printOn:"]),
    ],
)
def test_best_proposals(editor, body, expected):
    assert sorted(labels(in_method(editor, body))[: len(expected)]) == sorted(expected)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("self ta‸", ["tally", "total", "initialize"]),
        ("super t‸", ["tally", "printOn:"]),
        ("Shelf ‸", ["new", "tall"]),
        ("input at: 1 printO‸", []),
        ('"a comm‸ent" 1', []),
        ("'self t‸'", []),
        ("1‸", []),
        ("[ :i‸ | ]", []),
    ],
)
def test_all_proposals(editor, body, expected):
    assert labels(in_method(editor, body)) == expected


@pytest.mark.parametrize(
    ("body", "replaced", "inserted"),
    [
        ("shelf atp‸", "atp", "at: ${1:key} put: ${2:value}"),
        ("shelf at: 1 ifA‸", "ifA", "ifAbsent: [ $1 ]"),
        ("shelf d‸", "d", "do: [ :each | $1 ]"),
        ("self pri‸nt: 1", "print:", "printOn:"),
    ],
)
def test_insertion(editor, body, replaced, inserted):
    edit = in_method(editor, body)[0]["textEdit"]
    assert (editor.covered(edit), edit["newText"]) == (replaced, inserted)


def test_an_unclosed_method(editor):
    assert labels(items(editor, "Cart >> try [\n\tself tot‸"))[0] == "total"


def test_a_header_offers_what_can_be_overridden(editor):
    assert [item["textEdit"]["newText"] for item in items(editor, "Cart >> ‸\n")] == ["printOn: aStream"]


@pytest.mark.parametrize(
    ("above", "added"), [("", ["{ #category : #sums }\n"]), ("{ #category: #own }\n", [])]
)
def test_an_override_gets_the_protocol_of_what_it_overrides_unless_it_has_one(editor, above, added):
    base = "Class { #name: #Base, #superclass: #Object }\n{ #category: #sums }\nBase >> tally [ ]\n"
    editor.load(f"{base}Class {{ #name: #Cart, #superclass: #Base }}\n{above}Cart >> ta‸\n")
    (item,) = editor.at_cursor("completion")["items"]
    edits = [(each["newText"], each["range"]["start"]) for each in item["additionalTextEdits"]]
    assert edits == [(each, {"line": 1, "character": 0}) for each in added]


def test_a_definition_offers_classes(editor):
    assert labels(items(editor, "Class { #name: #Box, #superclass: 'She‸' }")) == ["Shelf"]


@pytest.mark.parametrize(("line", "first"), [("sto‸", "store"), ("store ta‸", "takeAll")])
def test_script(editor, line, first):
    assert labels(items(editor, f"--- play.st\nstore := Shelf new.\n{line}"))[0] == first


def test_documentation_comes_when_an_item_is_shown(editor):
    item = editor.client.request("completionItem/resolve", **in_method(editor, "shelf atp‸")[0])
    assert item["detail"] == "Shelf"
    assert item["documentation"]["value"] == "Shelf >> at: key put: value\n\nStore it."


def test_a_client_without_snippets_gets_plain_keywords(tmp_path):
    with Client(capabilities={}) as client:
        assert in_method(Editor(client, tmp_path), "shelf atp‸")[0]["textEdit"]["newText"] == "at: put:"
