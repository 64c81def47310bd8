from pathlib import Path

import pytest

from st_source.encoding import SourceError, decode_source
from st_source.tonel.reader import read_tonel
from st_source.tonel.traits import parse_composition

CASES = sorted((Path(__file__).parents[1] / "data" / "tonel-cases").rglob("*.st"))

HEAD = "Class {\n\t#name : 'Cart',\n\t#superclass : 'Object'\n}\n"


def method(selector, body, protocol="'x'"):
    return f"\n{{ #category : {protocol} }}\nCart >> {selector} [\n\t{body}\n]\n"


def sound_selectors(file):
    return [each.selector for each in file.methods if not each.error]


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parts[-3]}/{path.name}")
def test_samples_read_without_errors(path):
    file = read_tonel(decode_source(path.read_bytes()))
    assert file.errors == []
    assert path.name.startswith(("package", file.definition.name))
    assert [error for each in file.methods for error in each.parse().errors] == []


def test_definition():
    text = """"
Say ""hi"".
Twice.
"
Class {
	#name : #Cart,
	#superclass : #nil,
	#type : #variable,
	#traits : 'TA + TB',
	#instVars : [ 'a', '#b => WeakSlot' ],
	#classVars : [ 'C' ],
	#pools : [ 'P' ],
	#classInstVars : [ 'd' ],
	#category : #'Shop-It\\'s'
}"""
    definition = read_tonel(text).definition
    assert (definition.name, definition.superclass, definition.layout) == ("Cart", None, "variable")
    assert definition.comment == 'Say "hi".\rTwice.'
    assert [(slot.name, slot.definition) for slot in definition.slots] == [
        ("a", "a"),
        ("b", "#b => WeakSlot"),
    ]
    slots = definition.slots + definition.class_variables + definition.class_slots
    assert [text[slice(*slot.span)] for slot in slots] == ["a", "b", "C", "d"]
    assert (definition.pools, definition.traits, definition.category) == (["P"], "TA + TB", "Shop-It's")
    assert text[slice(*definition.name_span)] == "Cart"
    assert text[slice(*definition.comment_span)] + "\n" + text[slice(*definition.span)] == text


@pytest.mark.parametrize(
    ("written", "selector", "source"),
    [
        ("Cart >> a [\n\t^ 1\n]", "a", "a\r\t^ 1"),
        ("Cart >> a [\n\n\t^ 1 \n\n]", "a", "a\r\r\t^ 1 \r"),
        ("Cart >> a [ \n]", "a", "a "),
        ("Cart>>a[^1 ]", "a", "a^1"),
        ("Cart >> a [self b]", "a", "a self b"),
        ("Cart class >> >> n [\n\t^ 'x\ny'\n\t]", ">>", ">> n\r\t^ 'x\ry'"),
        ('Cart >> at: i "x: y"\n\tput: v  [\n]', "at:put:", 'at: i "x: y"\r\tput: v '),
        ("Cart >> a [ #( [ ( ] ] ) $) ). [[[[[[ $] ]]]]]] ]", "a", "a #( [ ( ] ] ) $) ). [[[[[[ $] ]]]]]]"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_method_source(written, selector, source, line_end):
    text = ("\ufeff" + HEAD + written).replace("\n", line_end)
    (only,) = read_tonel(text).methods
    assert (only.selector, only.source, only.error) == (selector, source, None)
    for position, character in enumerate(source, 1):
        offset = only.file_offset(position)
        assert only.image_position(offset) == position
        assert text[offset] in (character, line_end[0], "[")


def test_method_spans():
    text = HEAD + method("at: i", "^ i", "#'instance creation'")
    (only,) = read_tonel(text).methods
    assert only.protocol == "instance creation"
    assert text[slice(*only.metadata_span)] == "{ #category : #'instance creation' }"
    assert text[only.header_start : only.pattern_end] == "Cart >> at: i"
    assert text[only.body_start : only.body_end] == "\n\t^ i"
    assert "\n" + text[only.start : only.end] + "\n" == text[len(HEAD) :]
    assert text[slice(*only.file_span(8, 10))] == "^ i"


FAULTS = ["^ 'open", '"open', "[ 1", "[[ 1", "1 ]. 2", "1\n]\n\t^ 2", "#( 1", "#[ 1"]


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_one_broken_method_costs_only_itself(fault, line_end):
    text = (
        HEAD + method("a", "^ 1") + method("b", fault) + method("c", "\"don't\" ^ '\"'") + method("d", "^ 4")
    )
    file = read_tonel(text.replace("\n", line_end))
    assert [each.selector for each in file.methods] == ["a", "b", "c", "d"]
    assert sound_selectors(file) == ["a", "c", "d"]
    assert file.errors == [file.methods[1].error]
    assert file.methods[1].start < file.errors[0].start < file.methods[1].end


@pytest.mark.parametrize(("first", "second"), [("^ 'open", "^ 'open"), ('"open', '"open ('), ("[ 1", "1 ]")])
def test_two_faults_that_cancel_out_swallow_nothing(first, second):
    file = read_tonel(
        HEAD + method("a", first) + method("b", "^ 2") + method("c", second) + method("d", "^ 4")
    )
    assert sound_selectors(file) == ["b", "d"]


def test_a_method_without_its_closing_bracket():
    file = read_tonel(HEAD + "Cart >> a [\n\tx do: [ 1 ]\n" + method("b", "^ 2"))
    assert sound_selectors(file) == ["b"]
    assert "method is never closed" in file.errors[0].message


def test_quoted_tonel_is_not_a_method():
    file = read_tonel(HEAD + method("a", "^ '\n{ #category : #x }\nCart >> fake [\n]'"))
    assert (sound_selectors(file), file.errors) == (["a"], [])


@pytest.mark.parametrize(
    ("stray", "words"),
    [
        ("Cart >> ", "Expected a method"),
        ("{ #category : 'x' }\nCart >> at: [\n]", "Expected a method"),
        ("{ #category 'x' }", "colon"),
        ("Cart\u00a0class >> x [ ]", "U+00A0"),
        ('"note"', "no comment between methods"),
    ],
)
def test_stray_text_spares_its_neighbours(stray, words):
    file = read_tonel(HEAD + method("a", "^ 1") + f"\n{stray}\n" + method("b", "^ 2"))
    assert sound_selectors(file) == ["a", "b"]
    assert [words in error.message for error in file.errors] == [True]


@pytest.mark.parametrize(
    "conflict",
    [
        method("b", "\n<<<<<<< HEAD\n\t^ 1\n=======\n\t^ 2\n>>>>>>> topic"),
        method("b", '"\n<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> topic\n"'),
        "<<<<<<< HEAD" + method("b", "^ 1") + "=======" + method("b", "^ 2") + ">>>>>>> topic\n",
    ],
)
def test_merge_conflicts(conflict):
    file = read_tonel(HEAD + method("a", "^ 1") + conflict + method("c", "^ 3"))
    assert sound_selectors(file) == ["a", "c"]
    assert [error.message[:25] for error in file.errors] == ["Unresolved merge conflict"]


def test_a_conflict_in_the_class_comment_keeps_the_definition_from_loading():
    file = read_tonel('"\n<<<<<<< a\nx\n=======\ny\n>>>>>>> b\n"\n' + HEAD + method("a", "^ 1"))
    assert file.definition.error
    assert sound_selectors(file) == ["a"]


@pytest.mark.parametrize(
    ("head", "words"),
    [
        ("Class { #name : 'Cart' #superclass : 'Object' }", "Expected ','"),
        ("Class { #name : 'Cart' }", "no superclass"),
        ("Class { #name : '../x', #superclass : 'Object' }", "cannot name a class"),
        ("Class { #name : 'Cart', #superclass : 'Object', #instVars : 'a b' }", "must be a list"),
        ("Class { #name : 'Cart', #superclass : 'Object', #instVars : [ 'a b' ] }", "one name"),
        ("Class { #name : " + "[" * 5000, "nested"),
        ('"Say "hi"."\n' + HEAD, "write a quote"),
        ("", "Expected a Tonel definition"),
    ],
    ids=lambda text: text[:30],
)
def test_a_damaged_definition_spares_the_methods(head, words):
    file = read_tonel(head + "\n" + method("a", "^ 1"))
    assert file.definition is None or file.definition.error
    assert sound_selectors(file) == ["a"]
    assert [words in error.message for error in file.errors] == [True]


@pytest.mark.parametrize(("text", "words"), [(" \n", "empty"), ("accessing\ntotal\n\t^ 1", "FileTree")])
def test_other_files(text, words):
    assert words in read_tonel(text).errors[0].message


def test_trait_composition():
    uses = parse_composition("TA + (TB classTrait - {#x. #y:} @ {#new -> #old}) + TC - #(z)")
    assert [(use.name, use.is_class_side, use.exclusions, use.aliases) for use in uses] == [
        ("TA", False, [], {}),
        ("TB", True, ["x", "y:"], {"new": "old"}),
        ("TC", False, ["z"], {}),
    ]
    assert parse_composition("{}") == []
    with pytest.raises(SourceError, match="composition"):
        parse_composition("TA + 3")
