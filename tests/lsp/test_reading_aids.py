"""Hover, signature help and semantic tokens."""

import pytest

from tests.lsp.client import Client
from tests.lsp.editor import Editor

SHOP = """
Class { #name: #Base, #superclass: #Object, #instVars: [ 'owner' ] }
Base >> at: index [ "The nth item." ^ owner ]
--- src/Shop/Shelf.class.st
"Holds <b>goods</b> ![x](y)"
Class { #name: #Shelf, #superclass: #Base, #instVars: [ 'rows' ], #package: 'Shop' }
{ #category: 'accessing' }
Shelf >> at: key put: value [
\t"Store *it*."

\t^ '```'
]
Class { #name: #Cart, #superclass: #Base, #classVars: [ 'Rate' ] }
"""


def hover(editor, text):
    answer = editor.load(SHOP + text).at_cursor("hover")
    return answer and answer["contents"]["value"]


def test_hover_on_a_send_shows_comment_and_source_with_their_markup_as_text(editor):
    assert hover(editor, "--- play.st\nShelf new at: 1 «p‸ut:» 2") == (
        "```smalltalk\nShelf >> at: key put: value\n```\n\nStore \\*it\\*\\.\n\n"
        "````smalltalk\n^ '```'\n````\n\nProtocol\\: accessing\n\nProbably answers\\: ByteString"
    )
    editor.assert_marked([editor.at_cursor("hover")])


def test_hover_on_a_class_shows_slots_and_comment(editor):
    assert hover(editor, "Cart >> m [ ‸Shelf ]") == (
        "```smalltalk\nBase << #Shelf\n\tslots: { #rows };\n\tpackage: 'Shop'\n```\n\n"
        "Holds \\<b\\>goods\\<\\/b\\> \\!\\[x\\]\\(y\\)\n\nInherited slots\\: owner \\(Base\\)"
    )


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("m [ ‸owner ]", "slot of Base"),
        ("m [ ‸Rate ]", "class variable of Cart"),
        ("m [ [ :e | ‸e ] ]", "block argument"),
        ("m [ ‸self ]", 'self "Cart"'),
        ("‸at: i [ ]", "Overrides\\:\n\n```smalltalk\nBase >> at: index"),
        ("at: i [ i ‸at: 1 ]", "Also in Cart"),
    ],
)
def test_hover(editor, method, expected):
    assert expected in hover(editor, f"Cart >> {method}")


def test_no_hover_for_what_is_unknown(editor):
    assert hover(editor, "Cart >> m [ ‸Unheard ]") is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Shelf new at: ‸", ["at: index", "at: key"]),
        ("x at: 1 put: 2 + ‸", ["put: value"]),
        ("x at: ‸1 put: 2", ["at: key"]),
        ("x foo: (Base new at: ‸)", ["at: index"]),
        ("x at: [ ‸ ]", None),
        ("x at: 1. ‸", None),
    ],
)
def test_signature_help(editor, text, expected):
    answer = editor.load(f"{SHOP}--- play.st\n{text}").at_cursor("signatureHelp")
    assert expected == (
        answer
        and [
            each["label"][slice(*each["parameters"][answer["activeParameter"]]["label"])]
            for each in answer["signatures"]
        ]
    )


def test_a_signature_has_the_method_comment(editor):
    answer = editor.load(SHOP + "Cart >> m [ self at: ‸ ]").at_cursor("signatureHelp")
    assert [each["documentation"]["value"] for each in answer["signatures"]] == ["The nth item."]


def tokens(editor, method="semanticTokens/full", **params):
    legend = editor.client.capabilities["semanticTokensProvider"]["legend"]
    data, found, line, column = editor.in_file(method, **params)["data"], [], 0, 0
    for down, right, length, kind, flags in zip(*[iter(data)] * 5, strict=True):
        line, column = line + down, right + (0 if down else column)
        where = {
            "start": {"line": line, "character": column},
            "end": {"line": line, "character": column + length},
        }
        modifiers = [name for bit, name in enumerate(legend["tokenModifiers"]) if flags >> bit & 1]
        found.append(" ".join([editor.covered({"range": where}), legend["tokenTypes"][kind], *modifiers]))
    return found


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_semantic_tokens(tmp_path, encoding):
    method = 'Cart >> ‸m: a [ <p> | t | "😀\r\né" t := owner + Rate. self n: #s o: Shelf. unknown , a ]'
    with Client(encoding=encoding) as client:
        assert tokens(Editor(client, tmp_path).load(SHOP + method)) == [
            *("Cart class declaration", "Base class", "Rate property declaration static", "Cart class"),
            *("m: method declaration", "a parameter declaration", "p decorator", "t variable declaration"),
            *('"😀 comment', 'é" comment', "t variable modification", "owner property", "+ operator"),
            *("Rate property static", "self keyword", "n: method", "#s enumMember", "o: method"),
            *("Shelf class", ", operator", "a parameter"),
        ]


def test_semantic_tokens_in_a_range_of_a_script(editor):
    editor.load(SHOP + "--- play.st\n‸1.\nx := nil.\n2")
    found = tokens(editor, "semanticTokens/range", range=editor.range(3, 12))
    assert found == ["x variable modification", "nil keyword"]
