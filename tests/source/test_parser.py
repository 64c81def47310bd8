import math
from fractions import Fraction

import pytest

from st_source.syntax import nodes
from st_source.syntax.parser import MAX_NESTING, parse_method, parse_script


def show(node):
    """The tree as text, with every send in parentheses."""
    match node:
        case nodes.Variable():
            return node.name
        case nodes.Literal():
            return {"symbol": "#{}", "string": "'{}'", "character": "${}"}.get(node.kind, "{}").format(
                node.value
            )
        case nodes.LiteralArray():
            return ("#[{}]" if node.is_bytes else "#({})").format(" ".join(map(show, node.items)))
        case nodes.BraceArray():
            return "{" + ". ".join(map(show, node.statements)) + "}"
        case nodes.Assignment():
            return f"({node.variable.name} := {show(node.value)})"
        case nodes.Message():
            return "(" + " ".join([show(node.receiver), node.selector, *map(show, node.arguments)]) + ")"
        case nodes.CascadeReceiver():
            return "_"
        case nodes.Cascade():
            return f"<{show(node.receiver)} " + "; ".join(map(show, node.messages)) + ">"
        case nodes.Return():
            return "^" + show(node.value)
        case nodes.Block():
            return "[" + "".join(f":{each.name} " for each in node.parameters) + show(node.body) + "]"
        case nodes.Sequence():
            names = " ".join(map(show, node.temporaries))
            return (f"|{names}| " if names else "") + ". ".join(map(show, node.statements))
    return "?"


@pytest.mark.parametrize(
    ("source", "tree"),
    [
        ("a b + c d at: e , f put: g", "(((a b) + (c d)) at:put: (e , f) g)"),
        ("1 + 2 * 3", "((1 + 2) * 3)"),
        ("a at: (b at: 1) put: 2", "(a at:put: (b at: 1) 2)"),
        ("a:=b:=c", "(a := (b := c))"),
        ("a b c; + 1; d: 2; -3", "<(a b) (_ c); (_ + 1); (_ d: 2); (_ - 3)>"),
        ("3-1. 3 - -1. 3 -1.5. x:=-1", "(3 - 1). (3 - -1). (3 - 1.5). (x := -1)"),
        ("1@-1", "(1 @- 1)"),
        ("a true nil", "((a true) nil)"),
        ("| a b | a | b", "|a b| (a | b)"),
        ("|| a", "a"),
        ("[:a :b||c|c]. [:a]. [ | t | ]. []", "[:a :b |c| c]. [:a ]. [|t| ]. []"),
        ("{1. . 2 + 3. }. {}", "{1. (2 + 3)}. {}"),
        ("#(a b:c: #d 'e' $f (1 -2) - #(+))", "#(#a #b:c: #d 'e' $f #(1 -2) #- #(#+))"),
        ("#(#[1 2] nil [ ] . := )", "#(#[1 2] None #[ #] #. #:=)"),
        ("#a:b:. #+. #'x y'. ##c. #at:put", "#a:b:. #+. #x y. #c. #at:put"),
        ("'it''s'. $'. $ . $$", "'it's'. $'. $ . $$"),
        ("3factorial. 2e. 1.e. 2sqrt", "(3 factorial). (2 e). 1. e. (2 sqrt)"),
        ("größe × 2", "(größe × 2)"),
        ('^ a "x" b. c', "^(a b). c"),
    ],
)
def test_trees(source, tree):
    script = parse_script(source)
    assert (show(script.body), script.errors) == (tree, [])


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("16r1F", 31),
        ("16rff", 255),
        ("-2r101", -5),
        ("2r-101", -5),
        ("2r1.1", 1.5),
        ("2r1e4", 16),
        ("1e3", 1000),
        ("1e-3", 0.001),
        ("100e-2", 1),
        ("1.0e3", 1000.0),
        ("0.1", 0.1),
        ("-0.0", -0.0),
        ("1.0e400", math.inf),
        ("1.50s2", nodes.Scaled(Fraction(3, 2), 2)),
        ("1.250s", nodes.Scaled(Fraction(5, 4), 3)),
        ("3s", nodes.Scaled(Fraction(3), 0)),
    ],
)
def test_numbers(source, value):
    (literal,) = parse_script(source).body.statements
    assert repr(literal.value) == repr(value)


def test_an_integer_longer_than_python_converts_at_once():
    (literal,) = parse_script("1" + "0" * 9000).body.statements
    assert literal.value == 10**9000


def test_method_with_pragmas_comments_and_offsets():
    source = 'at: i put: v "doc" <a: 1 b: #(x)> | t | <primitive: 6 error: ec> ^ (t at: i) ""'
    method = parse_method(source)
    assert method.errors == []
    assert method.selector == "at:put:"
    assert [source[start:end] for start, end in method.parts] == ["at:", "put:"]
    assert [each.name for each in method.parameters] == ["i", "v"]
    assert [source[each.start : each.end] for each in method.pragmas] == [
        "<a: 1 b: #(x)>",
        "<primitive: 6 error: ec>",
    ]
    assert [each.text for each in method.comments] == ["doc", ""]
    (statement,) = method.body.statements
    assert source[statement.start : statement.end] == "^ (t at: i)"
    assert source[statement.value.start : statement.value.end] == "t at: i"


@pytest.mark.parametrize(
    ("source", "place", "words"),
    [
        ("a := 'open. b", "'open. b", "string is never closed"),
        ('[ a "open ]', '"open ]', "comment is never closed"),
        ("x do: [ :e | e foo", "[", "never closed"),
        ("[ (a + b ]. c", "(", "add ')'"),
        ("a foo). b", ")", "closes nothing"),
        ("a foo\nb := 1", ":=", "'.' missing"),
        ("a foo 3", "3", "'.' to end the statement"),
        ("a at: . b", ".", "Expected an expression"),
        ("a +", "+", "after this"),
        ("3; foo", ";", "needs a message"),
        ("a b; . c", ".", "message of the cascade"),
        ("[ :a a ]", "a", "'|'"),
        ("| a b\nb := 1", "|", "temporaries"),
        ("nil := 1", "nil", "constant"),
        ("#[1 256]", "256", "0 to 255"),
        ("1r", "1r", "radix"),
        ("1e99999", "1e99999", "exponent"),
        ("a\u00a0b", "\u00a0", "U+00A0"),
        ("<foo: bar>", "bar", "only literals"),
    ],
)
def test_one_fault_gives_one_error(source, place, words):
    error, *others = parse_script(source).errors
    assert source[error.start : error.end] == place
    assert words in error.message
    assert others == []


def test_code_after_an_error_is_still_read():
    assert show(parse_script("a at: . [ (b c ]. d e").body) == "(a at: ?). [(b c)]. (d e)"


@pytest.mark.parametrize(
    ("opener", "closer"), [("(", ")"), ("[ a b: ", "]"), ("{", "}"), ("#(", ")"), ("a := ", "")]
)
def test_nesting_limit(opener, closer):
    assert parse_script(opener * MAX_NESTING + "1" + closer * MAX_NESTING).errors == []
    (error,) = parse_script(opener * 5000 + "1" + closer * 5000).errors
    assert "nested at most" in error.message


def test_a_long_chain_is_not_nesting():
    script = parse_script("1" + " + 1" * 5000)
    assert script.errors == []
    assert sum(isinstance(node, nodes.Message) for node in nodes.walk(script)) == 5000
