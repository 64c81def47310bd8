"""Writing beside a running image: its library counts, and its objects live through a rename."""

import pytest

from tests.lsp.applying import apply
from tests.lsp.client import Client, ResponseError
from tests.lsp.live import Live
from tests.support import Workspace

SHOP = """
    Trait { #name : 'TTagged', #instVars : [ 'tag' ], #package : 'Shop' }
    TTagged >> shopTag: anObject [ tag := anObject ]
    TTagged >> shopTag [ ^ tag ]
    Class { #name : 'Cart', #superclass : 'Object', #package : 'Shop', #traits : 'TTagged',
        #instVars : [ 'goods', 'buyer' ], #classVars : [ 'Rate' ], #classInstVars : [ 'made' ] }
    Cart class >> shopOpen [ Rate := 20. made := 3. ^ self new shopFill ]
    Cart class >> shopMade [ ^ made ]
    Cart >> shopFill [ goods := 7. buyer := #ann. self shopTag: #red ]
    Cart >> shopState [ ^ { goods. buyer. Rate. self class shopMade. self shopTag } ]
    Cart >> isEmpty [ ^ false ]
    Class { #name : 'GiftCart', #superclass : 'Cart', #package : 'Shop' }
    GiftCart >> shopGoods [ ^ goods ]
    Class { #name : 'Till', #superclass : 'Object', #package : 'Shop', #instVars : [ 'cash' ] }
    Till >> shopRing [ ^ cash ]
"""
STATE = "#(7 #ann 20 3 #red)"


@pytest.fixture(scope="module")
def live(runtime, tmp_path_factory):
    with (
        Workspace(tmp_path_factory.mktemp("live") / "shop", runtime) as image,
        Client(env=image.env) as client,
    ):
        editor = Live(client, image).load(SHOP)
        client.command("stlive.startImage")
        yield editor


def at(live, name, word):
    live.open(live.uri_of(name))
    return live.go_to(word, live.uri_of(name))


def in_script(live, text):
    live.open("untitled:play", text)
    live.uri, live.offset = "untitled:play", len(text)
    return live


def settle(live):
    live.client.command("stlive.startImage")
    live.status(drift=0, problems=0)


def test_objects_keep_their_class_and_values_through_renames(live):
    live.image.value("Smalltalk at: #KeptOne put: Cart shopOpen; at: #KeptGift put: GiftCart new shopFill")
    # Saved together, these cannot be told from removals and additions unless they were announced.
    for word, new in (("goods", "wares"), ("buyer", "client"), ("Rate", "Vat"), ("made", "built")):
        apply(live, at(live, "Cart.class.st", word).at_cursor("rename", newName=new), saves=False)
    live.replace("'wares', 'client'", "'spare', 'client', 'wares'")
    live.replace("wares := 7. client := #ann.", "")
    live.replace("{ wares. client.", "{ (wares). (client).")
    apply(live, {"documentChanges": []})
    settle(live)
    assert live.image.value("KeptOne shopState") == STATE

    for name, word, new in (
        ("TTagged.trait.st", "tag", "mark"),
        ("TTagged.trait.st", "shopTag:", "shopMark:"),
        ("TTagged.trait.st", "TTagged", "TMarked"),
        ("Cart.class.st", "Cart", "Basket"),
    ):
        edit = at(live, name, word).at_cursor("rename", newName=new)
        apply(live, edit, saves=False)
        live.client.command("stlive.startImage")  # the file has moved, but still holds the old text
        apply(live, {"documentChanges": []})
        settle(live)
        assert live.image.value("KeptOne shopState") == STATE, word
    assert live.image.value("{ KeptOne class == Basket. KeptGift shopGoods }") == "#(true 7)"
    assert (
        live.image.value("{ Smalltalk hasClassNamed: #Cart. KeptOne respondsTo: #shopTag: }")
        == "#(false false)"
    )


def test_an_initializer_does_not_run_again_for_a_rename_or_the_editors_undo(live):
    uri = live.uri_of("src/Shop/Tally.class.st")
    text = """Class { #name : 'Tally', #superclass : 'Object', #package : 'Shop', #classVars : [ 'N' ] }
Tally class >> initialize [ N := self shopZero. #shopZero. #( shopZero ) ]
Tally class >> shopZero [ ^ 0 ]
Tally class >> shopNext [ ^ N := N + 1 ]
"""
    live.open(uri, text)
    live.save(uri)
    settle(live)
    assert live.image.value("Tally shopNext") == "1"
    answers = iter(["Ask for each", "Make it", "Leave it out"])
    live.client.reply = lambda question: {"result": {"title": next(answers)}}
    apply(live, live.go_to("shopZero", uri).at_cursor("rename", newName="shopNone"))
    live.client.reply = lambda question: {"result": None}
    settle(live)
    assert live.image.value("{ Tally shopNext. Tally shopNone }") == "#(2 0)"
    live.open(uri, text)
    live.save(uri)
    settle(live)
    assert live.image.value("{ Tally shopNext. Tally shopZero }") == "#(3 0)"


def test_renrakus_rename_of_a_slot_keeps_its_values(live):
    if live.image.value("Smalltalk hasClassNamed: #ReCriticEngine") == "false":
        pytest.skip("this image has no Renraku")
    uri, rule = live.uri_of("src/Shop/Loud.class.st"), "ReInstanceVariableCapitalizationRule"
    live.open(
        uri,
        "Class { #name : 'Loud', #superclass : 'Object', #package : 'Shop', #instVars : [ 'Sum' ] }\n"
        "Loud >> shopFill [ Sum := 5 ]\nLoud >> shopSum [ ^ Sum ]\n",
    )
    live.save(uri)
    found = live.diagnostics(uri, until=lambda found: rule in [each["code"] for each in found])
    live.image.value("Smalltalk at: #KeptLoud put: Loud new shopFill")
    [critique] = (each for each in found if each["code"] == rule)
    live.uri = uri
    offered = live.in_file("codeAction", range=critique["range"], context={"diagnostics": [critique]})
    [fix] = (each for each in offered if each["title"].startswith("Rename the slot 'Sum' to 'sum'"))
    assert fix["kind"] == "quickfix"
    assert live.client.command(fix["command"]["command"], *fix["command"]["arguments"])
    apply(live, live.client.sent("workspace/applyEdit")[-1]["edit"])
    settle(live)
    assert live.image.value("{ KeptLoud shopSum. Loud instVarNames }") == "#(5 #(#sum))"


@pytest.mark.parametrize("word", ["shopRing", "cash", "Till"])
def test_a_user_that_only_the_image_has_stops_a_rename(live, word):
    live.image.value("Till compile: 'shopProbe ^ cash + Till new shopRing' classified: 'x'")
    try:
        with pytest.raises(ResponseError, match=f"Till>>#shopProbe uses '{word}' .*only .*image"):
            at(live, "Till.class.st", word).at_cursor("rename", newName=word + "2")
    finally:
        live.image.value("Till removeSelector: #shopProbe")


@pytest.mark.parametrize(
    ("script", "new", "reason"),
    [
        ("Cart new printString", "show", "No file of the project implements #printString"),
        ("OrderedCollection new isEmpty", "isBare", "which is the library's"),
        ("Till", "Bag", "There is a class or global named Bag"),
        ("x shopRing", "printString", "Object>>#printString exists"),
    ],
)
def test_the_library_stops_a_rename(live, script, new, reason):
    with pytest.raises(ResponseError, match=reason):
        in_script(live, script).at_cursor("rename", newName=new)


def test_a_slot_that_has_not_reached_the_image_can_be_renamed(live):
    uri = live.uri_of("src/Shop/Fresh.class.st")
    live.open(uri, "Class { #name : 'Fresh', #superclass : 'Object', #instVars : [ 'one' ] }")
    assert live.go_to("one", uri).at_cursor("rename", newName="two")["documentChanges"]
    live.close_file(uri)


def test_the_library_is_completed_and_described(live):
    first = in_script(live, "OrderedCollection new addFir").at_cursor("completion")["items"][0]
    assert (first["label"], first["detail"]) == ("addFirst:", "OrderedCollection")
    signature = in_script(live, "OrderedCollection new addFirst:").at_cursor("signatureHelp")["signatures"][0]
    assert signature["label"].startswith("OrderedCollection >> addFirst: ") and "…" not in signature["label"]
    assert signature["label"] in live.at_cursor("hover")["contents"]["value"]


def test_an_override_of_a_library_method_gets_its_protocol_when_it_is_resolved(live):
    live.uri = live.uri_of("Till.class.st")
    text = live.text() + "Till >> printO"
    live.open(live.uri, text)
    live.offset = len(text)
    item = live.client.request("completionItem/resolve", **live.at_cursor("completion")["items"][0])
    live.close_file(live.uri)
    assert [each["newText"] for each in item["additionalTextEdits"]] == ["{ #category : 'printing' }\n"]
