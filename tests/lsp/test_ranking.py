"""The order of completion, and what else follows from likely classes."""

import pytest

from tests.lsp.test_completion import labels

SHOP = """
Class { #name: #Base, #superclass: #Object }
Base >> initialize [ ]
Base >> cos [ ]
Base >> total [ ]
Class { #name: #Till, #superclass: #Object }
Till >> total [ ]
Till >> open [ ]
Till >> close [ ]
Till >> count [ ]
Class { #name: #Clerk, #superclass: #Object }
Clerk >> till [ ^ Till new ]
Clerk >> work: out [ out nextPutAll: 'a'; nextPutAll: 'b'. self till open; count. self till open; count ]
Clerk >> rest: out [ out nextPutAll: 'c'. Till new open; count. Till new close; close; close; close ]
Class { #name: #Cart, #superclass: #Base }
Cart >> contents [ ]
Cart >> one [ ^ self contents ]
Cart >> two [ ^ self contents ]
"""


@pytest.mark.parametrize(
    ("method", "first"),
    [
        ("try [ ^ self co‸ ]", "contents"),
        ("initialize [ super ‸ ]", "initialize"),
        ("try: out [ out ‸ ]", "nextPutAll:"),
        ("try [ Clerk new till open; c‸ ]", "count"),
        ("try [ Clerk new till to‸ ]", "total"),
    ],
)
def test_the_likeliest_selector_comes_first(editor, method, first):
    assert labels(editor.load(f"{SHOP}Cart >> {method}").at_cursor("completion")["items"])[0] == first


def test_a_capital_puts_classes_before_variables(editor):
    editor.load(f"{SHOP}Cart >> try: till [ Ti‸ ]")
    assert labels(editor.at_cursor("completion")["items"])[:2] == ["Till", "till"]


def test_a_method_that_is_saved_changes_the_order_and_a_half_written_word_does_not(editor):
    editor.load(f"{SHOP}Cart >> try: out [ out nextP‸ ]")
    assert labels(editor.at_cursor("completion")["items"]) == ["nextPutAll:"]
    clerk = editor.uri_of("Clerk.class.st")
    editor.open(clerk)
    for _ in range(3):
        editor.replace("nextPutAll:", "nextPut:", clerk)
    editor.save(clerk)
    editor.close_file(clerk)
    editor.client.request("workspace/symbol", query="~")
    assert labels(editor.at_cursor("completion")["items"]) == ["nextPut:"]


def test_hover_and_type_definition_follow_what_a_method_returns(editor):
    editor.load(SHOP.replace("#Till,", "#«Till»,") + "Cart >> try [ | it | it := Clerk new till. ^ ‸it ]")
    assert editor.at_cursor("hover")["contents"]["value"].endswith(r"Probably\: Till")
    editor.assert_marked(editor.at_cursor("typeDefinition"))
    assert editor.go_to("try [").at_cursor("hover")["contents"]["value"] == r"Probably answers\: Till"


def test_senders_narrow_to_those_that_may_reach_the_method_and_lenses_count_what_they_open(editor):
    editor.load(
        SHOP.replace("Till >> total", "Till >> ‸total")
        + """Cart >> try: it [
            self total. Cart new total. super total.
            it «total». Clerk new till «total». it perform: #«total» ]"""
    )
    place = {"uri": editor.uri, "position": editor.position(editor.offset)}
    lenses = [each for each in editor.in_file("codeLens") if each["range"]["start"] == place["position"]]
    titles = [editor.client.request("codeLens/resolve", **each)["command"]["title"] for each in lenses]
    assert titles == ["6 senders", "3 may reach this"]

    def senders(**more):
        return editor.client.request(
            "workspace/executeCommand", command="stlive.senders", arguments=[place | more]
        )

    assert len(senders()) == 6
    editor.assert_marked(senders(narrowed=True))


def test_narrowed_senders_do_not_depend_on_where_the_cursor_was(editor):
    editor.load(SHOP.replace("^ Till new", "^ Till ‸new") + "Cart >> try [ Clerk new till total ]")
    editor.at_cursor("hover")
    base = editor.uri_of("Base.class.st")
    place = {"uri": base, "position": editor.position(editor.text(base).index("total"), base)}
    assert editor.client.command("stlive.senders", place | {"narrowed": True}) == []
