"""The Tonel writer and patcher, on text alone."""

from itertools import pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from st_source.encoding import SourceError, decode_source
from st_source.format.formatter import format_tonel
from st_source.tonel import patch
from st_source.tonel.reader import read_tonel
from st_source.tonel.writer import MethodText, Style, file_text, split_method
from tests.source.corpus import corpus_paths, needs_corpus
from tests.sync.bench import method as method_text
from tests.sync.bench import tonel


def text_of(method, source=None):
    return MethodText(
        method.class_name, method.is_class_side, method.selector, method.protocol, source or method.source
    )


@pytest.mark.parametrize(
    ("source", "pattern", "body"),
    [
        ("x^1", "x", "^1"),
        ("at: i put: v v := 1", "at: i put: v", " v := 1"),
        ('at: i "c"\r put: v\r"d"', 'at: i "c"\r put: v', '\r"d"'),
        ("a: x y:=1", "a: x", " y:=1"),
        ("\r <= o|t|", "<= o", "|t|"),
        ('"first" x ^ 1', "x", '\r\t"first" ^ 1'),
    ],
)
def test_a_method_is_split_after_its_pattern(source, pattern, body):
    assert split_method(source) == (pattern, body)


def test_a_damaged_file_is_not_patched():
    with pytest.raises(SourceError, match="does not parse"):
        patch.put_comment(read_tonel(tonel("A", "x | ^ 'open")), "Words")


ENDS = st.sampled_from(["\n", "\r\n", "\r"])


def lines_of(text):
    return text.encode().splitlines(keepends=True)


@settings(derandomize=True, database=None, deadline=None)
@given(st.data())
def test_in_a_file_with_mixed_line_ends_only_the_changed_line_changes(data):
    plain = tonel("A", "a | ^ 1", "b | self one.\n\n\t^ 2", comment="One\nTwo", instVars=["x", "y"])
    text = "".join(line + data.draw(ENDS) for line in plain.splitlines())
    file = read_tonel(text)
    method, keys = file.methods[1], patch.properties_in(file.definition)
    for new, old_word, new_word in (
        (patch.put_method(file, text_of(method, method.source.replace("^ 2", "^ 3"))), "^ 2", "^ 3"),
        (patch.put_comment(file, "One\rThree"), "Two", "Three"),
        (patch.put_definition(file, "Class", keys | {"instVars": ["x", "z"]}), "'y'", "'z'"),
    ):
        assert new.splitlines() == text.replace(old_word, new_word).splitlines()
        changed = [one for one, other in zip(lines_of(text), lines_of(new), strict=True) if one != other]
        assert [old_word.encode() in each for each in changed] == [True]


def test_a_method_keeps_its_own_line_ends_and_a_new_one_takes_its_neighbours():
    head, own = tonel("A", "a | ^ 1"), method_text("A", "b | ^ 2").replace("\n", "\r\n")
    file = read_tonel(head + own)
    longer = text_of(file.methods[1], "b\r\r\tself one.\r\t^ 2")
    assert patch.put_method(file, longer) == head + own.replace("^ 2", "self one.\r\n\t^ 2")
    added = patch.put_method(file, MethodText("A", False, "c", "accessing", "c\r\r\t^ 2"))
    assert added == head + own + own.replace(">> b", ">> c")
    untidy = read_tonel(head + own.replace("\r\n\r\n\t^ 2", "\r\n^2"))
    [(start, end, text)] = format_tonel(untidy)
    assert untidy.text[:start] + text + untidy.text[end:] == head + own


def test_extensions_are_sorted_by_selector_and_then_class_side_first():
    wanted = [(False, "a"), (True, "icon"), (False, "icon"), (True, "zap")]
    for order in permutations(wanted):
        methods = [MethodText("A", side, selector, "*X", selector) for side, selector in order]
        text = file_text("Extension", {"name": "A"}, "", [], Style())
        for each in methods:
            text = patch.put_method(read_tonel(text), each)
        assert [(each.is_class_side, each.selector) for each in read_tonel(text).methods] == wanted
        assert text == file_text("Extension", {"name": "A"}, "", methods, Style())


def test_keys_of_other_dialects_stay():
    file = read_tonel("Class {\n\t#name : 'A',\n\t#superclass : 'Object',\n\t#gs_options : [ 'x' ]\n}\n")
    text = patch.put_definition(file, "Class", {"name": "A", "superclass": "Object", "instVars": ["a"]})
    assert read_tonel(text).definition.properties == file.definition.properties | {"instVars": ["a"]}


@needs_corpus
def test_pharos_sources_are_written_back_byte_for_byte():
    for path in corpus_paths():
        file = read_tonel(text := decode_source(path.read_bytes()))
        head = file.definition
        assert patch.put_definition(file, head.kind, head.properties) == text, path
        assert patch.put_comment(file, head.comment) == text, path
        for method in file.methods:
            assert patch.put_method(file, text_of(method)) == text, (path, method)


@needs_corpus
def test_patching_one_of_pharos_methods_changes_only_that_method():
    for number, path in enumerate(corpus_paths()):
        file = read_tonel(text := decode_source(path.read_bytes()))
        if file.methods:
            method = file.methods[number % len(file.methods)]
            patched = patch.put_method(file, text_of(method, method.source + '\r\t"more"'))
            added = Style.of(file).line_end + '\t"more"'
            assert patched == text[: method.body_end] + added + text[method.body_end :], path


@needs_corpus
def test_pharos_sources_are_rebuilt_from_their_parts():
    for path in corpus_paths():
        file = read_tonel(text := decode_source(path.read_bytes()))
        head, methods = file.definition, [text_of(each) for each in file.methods]
        # Before April 2024, Pharo wrote an extension's two sides of one selector in either order.
        for one, other in pairwise(file.methods if head.kind == "Extension" else ()):
            if one.selector == other.selector and other.is_class_side:
                parts = (
                    text[other.start : other.end],
                    text[one.end : other.start],
                    text[one.start : one.end],
                )
                text = text[: one.start] + "".join(parts) + text[other.end :]
        assert file_text(head.kind, head.properties, head.comment, methods, Style.of(file)) == text, path
