"""The Tonel writer and patcher, on text alone."""

import pytest

from st_source.encoding import SourceError, decode_source
from st_source.tonel import patch
from st_source.tonel.reader import read_tonel
from st_source.tonel.writer import MethodText, Style, file_text, split_method
from tests.source.corpus import corpus_paths, needs_corpus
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
        assert file_text(head.kind, head.properties, head.comment, methods, Style.of(file)) == text, path
