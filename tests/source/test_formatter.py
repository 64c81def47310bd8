import pytest

from st_source.encoding import decode_source
from st_source.format.formatter import format_body, format_script, format_tonel
from st_source.syntax.lexer import tokenize
from st_source.syntax.nodes import Expression, Node, walk
from st_source.syntax.parser import parse_script
from st_source.tonel.reader import read_tonel
from tests.source.corpus import corpus_paths, needs_corpus
from tests.source.test_tonel import CASES

PLACES = {"start", "end", "parts", "bars", "parentheses", "target", "comments"}


def applied(text, changes):
    for start, end, new in reversed(list(changes)):
        text = text[:start] + new + text[end:]
    return text


def shape(tree):
    """Every field of every node but its place: a second opinion on the formatter's own comparison."""

    def plain(value):
        return len(value) if isinstance(value, list) else type(value) if isinstance(value, Node) else value

    fields = [
        (type(node), [plain(getattr(node, name)) for name in node.__struct_fields__ if name not in PLACES])
        for node in walk(tree)
    ]
    parenthesised = [isinstance(node, Expression) and bool(node.parentheses) for node in walk(tree)]
    return fields, parenthesised, [comment.text for comment in tree.comments]


def outside_bodies(file):
    ends = [0, *(at for method in file.methods for at in (method.body_start, method.end - 1)), len(file.text)]
    return [file.text[start:end] for start, end in zip(ends[::2], ends[1::2], strict=True)]


def check_file(text):
    before = read_tonel(text)
    after = read_tonel(applied(text, format_tonel(before)))
    assert outside_bodies(after) == outside_bodies(before)
    for old, new in zip(before.methods, after.methods, strict=True):
        assert shape(new.parse()) == shape(old.parse()), new
        if not new.error and not new.parse().errors:
            body = after.text[new.body_start : new.end - 1]
            assert format_body(body, "\r\n" if "\r\n" in text else body[-1]) == body, new


LONG = "aRatherLongNameThatTakesUpRoom"
BODIES = {
    "": "\n",
    "^x+1.": "\n\n\t^ x + 1\n",
    '"Why." |a b|a:=1.. b:=a -1.^((b))': '\n\t"Why."\n\n\t| a b |\n\ta := 1.\n\tb := a - 1.\n\t^ (b)\n',
    "<a:1 b:#+ >|t|<c>||": None,
    "<a:1 b:#+ >|t|<c>t": "\n\n\t<a: 1 b: #+ >\n\t| t |\n\t<c>\n\tt\n",
    "a do:[:e|e b].[].[:x]": "\n\n\ta do: [ :e | e b ].\n\t[ ].\n\t[ :x | ]\n",
    "a do:[:e||t|t:=e.t]": "\n\n\ta do: [ :e |\n\t\t| t |\n\t\tt := e.\n\t\tt ]\n",
    "a ifTrue:[1]ifFalse:[2]": "\n\n\ta\n\t\tifTrue: [ 1 ]\n\t\tifFalse: [ 2 ]\n",
    "1 to:3 do:[:i|a.b]": "\n\n\t1 to: 3 do: [ :i |\n\t\ta.\n\t\tb ]\n",
    "^A new a:1;+2;yourself": "\n\n\t^ A new\n\t\t  a: 1;\n\t\t  + 2;\n\t\t  yourself\n",
    "{1. 2.}.{}.#(a(b)$ ).#().#[1]": "\n\n\t{ 1. 2 }.\n\t{ }.\n\t#( a ( b ) $  ).\n\t#().\n\t#[ 1 ]\n",
    "{1.\n2}": "\n\n\t{\n\t\t1.\n\t\t2 }\n",
    "#(1  2\n  30 4 \"t\").'a \n  b'": "\n\n\t#(1  2\n  30 4 \"t\").\n\t'a \n  b'\n",
    "a.\n\n\n\nb.\nc": "\n\n\ta.\n\n\tb.\n\tc\n",
    'a "1". "2"\n\n"3"\nb "4" c\n"5"': '\n\n\ta. "1" "2"\n\n\t"3"\n\tb "4" c\n\t"5"\n',
    '\n\n"About a."\na': '\n\n\t"About a."\n\ta\n',
    'a ifTrue: [ "why"\nb ]': '\n\n\ta ifTrue: [ "why"\n\t\tb ]\n',
    f"a at: {LONG} put: {LONG} , {LONG}": f"\n\n\ta\n\t\tat: {LONG}\n\t\tput: {LONG} , {LONG}\n",
    f"^ {LONG},{LONG},{LONG}": f"\n\n\t^ {LONG} , {LONG}\n\t  , {LONG}\n",
    f"{LONG} add: {LONG} {LONG}": f"\n\n\t{LONG} add:\n\t\t{LONG} {LONG}\n",
    "a foo: ": None,
}


@pytest.mark.parametrize(("text", "expected"), BODIES.items())
def test_layout(text, expected):
    assert format_body(text) == expected
    assert expected is None or format_body(expected) == expected


@pytest.mark.parametrize("comment", ['"c"', '\n"c"', '"c"\n', '\n\n"c\n d"\n\n'])
def test_a_comment_survives_between_any_two_tokens(comment):
    text = "<p: 1> | t | t := #(1 (2)). (a b: [ :e | | u | e + 1 ] c: { 1. -2 }) d; e: 3; + 4. ^ [ ] f: (x y)"
    for token in tokenize(text)[0]:
        commented = text[: token.start] + comment + text[token.start :]
        formatted = format_body(commented)
        assert shape(parse_script(formatted)) == shape(parse_script(commented))
        assert format_body(formatted) == formatted


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_line_ends_and_all_outside_sound_bodies_stay(end):
    head = '\ufeff"C"\nClass{#name:#C,#superclass:#B}\n\n\nC>>a:x   b:y['
    tail = "]\nC >> broken [ 1  + ]\n"
    text = f"{head}^x+y{tail}".replace("\n", end)
    expected = f"{head}\n\n\t^ x + y\n{tail}".replace("\n", end)
    assert applied(text, format_tonel(read_tonel(text))) == expected


def test_a_script_keeps_its_final_period():
    text = '\ufeff\n"Try it."\n|a|\n\n  a:=3.a+4.  "7"'
    assert applied(text, format_script(text)) == '\ufeff"Try it."\n| a |\n\na := 3.\na + 4. "7"\n'


def test_a_range_of_a_script_takes_whole_statements():
    text = "1+1.\n2+2 max:3.\n3+3. )"
    assert applied(text, format_script(text, (6, 7))) == "1+1.\n2 + 2 max: 3.\n3+3. )"
    assert list(format_script(text)) == []


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parts[-3]}/{path.name}")
def test_samples(path):
    check_file(decode_source(path.read_bytes()))


@needs_corpus
@pytest.mark.timeout(1800)  # it formats 93,519 methods twice
def test_all_of_pharo_keeps_its_trees_and_comments_and_settles():
    for path in corpus_paths():
        check_file(decode_source(path.read_bytes()))
