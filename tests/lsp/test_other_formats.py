"""`.st` files that are neither Tonel nor scripts, and Tonel of other Smalltalks."""

import pytest

from tests.lsp.client import ResponseError

CART = "Class { #name: #Cart, #superclass: #Object, #package: #Shop }\n"
OPTIONS = {"tabSize": 4, "insertSpaces": False}
FILES = {
    "src/Old.package/Lamp.class/instance/switchOn.st": ("actions\nswitchOn\n\t‸Cart glow", "FileTree"),
    "src/Old.package/Lamp.class/class/level..st": ("accessing\nlevel: n\n\t^ ‸Cart", "FileTree"),
    "vendor/Old.pkg/String.extension/instance/glow.st": ("*Old\nglow\n\t‸Cart  new", "FileTree"),
    "src/Old.package/monticello.meta/categories.st": ("‸Cart  addCategory: #Old", "FileTree"),
    "Lamp.st": ("'From Pharo'!\n\n!Lamp methodsFor: 'a'!\nglow\n\t^ ‸Cart! !\n", "chunk"),
    "setup.st": ("‸Cart  reset!\nCart  fill", "chunk"),
    "gnu.st": ("Object subclass: Lamp [\n  glow [ ^ ‸Cart ]\n]", "GNU"),
    "topaz.st": ("run\n‸Cart  new\n%\ncommit", "Topaz"),
}


@pytest.mark.parametrize("name", FILES)
def test_it_gets_one_note_and_no_edit(editor, name):
    text, words = FILES[name]
    [note] = editor.load(f"{CART}--- {name}\n{text}").diagnostics()
    assert (note["code"], note["severity"], words in note["message"]) == ("unread-format", 3, True)
    whole, cursor = editor.range(0, len(editor.text())), editor.range(editor.offset, editor.offset)
    assert editor.in_file("formatting", options=OPTIONS) == []
    assert editor.in_file("rangeFormatting", range=whole, options=OPTIONS) == []
    actions = editor.in_file("codeAction", range=cursor, context={"diagnostics": [note]})
    assert [each for each in actions if "edit" in each] == []
    with pytest.raises(ResponseError, match="nothing to rename"):
        editor.at_cursor("rename", newName="Basket")
    for request in ("completion", "hover", "definition", "signatureHelp", "documentHighlight"):
        assert not (found := editor.at_cursor(request)) or not found["items"], request
    assert editor.in_file("documentSymbol") == []

    cart = editor.uri_of("Cart.class.st")
    editor.open(cart)
    steps = editor.go_to("Cart", cart).at_cursor("rename", newName="Basket")["documentChanges"]
    assert [each["textDocument"]["uri"] for each in steps if "edits" in each] == [cart]
    assert words in editor.client.sent("window/showMessage")[-1]["message"]


@pytest.mark.parametrize(
    "script", ["'Done!\n' size  .", '"Mind!\n%\n" 1  .', "$!  .", "3  !  4", "Object subclass: #Lamp  ."]
)
def test_a_script_that_only_looks_like_one_is_formatted(editor, script):
    assert editor.load(f"--- play.st\n{script}").diagnostics() == []
    assert editor.in_file("formatting", options=OPTIONS) != []


def test_rowans_properties_are_left_in_peace(editor):
    editor.load("--- src/properties.st\n{\n\t#format : 'tonel',\n\t#convention : 'Rowan'\n}")
    assert (editor.diagnostics(), editor.in_file("formatting", options=OPTIONS)) == ([], [])


def test_each_qualified_name_is_one_error(editor):
    editor.load(
        f"{CART}Cart >> flags [ ^ self use: («Modes::Read» bitOr: («Modes::Write» + «A::B::C» size)) ]"
    )
    editor.assert_marked(editor.diagnostics())
    assert editor.in_file("formatting", options=OPTIONS) == []
