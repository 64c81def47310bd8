import pytest

from st_source.patterns.pattern import PatternError
from st_source.patterns.rewriting import rewrite, spliced
from st_source.patterns.rule import Rule
from st_source.syntax.parser import parse_method, parse_script
from tests.patterns.cases import CASES, METHOD_CASES


def rewritten(pattern, replacement, code):
    done = rewrite(
        Rule(pattern, replacement), code, parse_script(code), lambda e: parse_script(spliced(code, e))
    )
    return spliced(code, done.splices), done


@pytest.mark.parametrize(("pattern", "replacement", "before", "after"), CASES)
def test_rewriting(pattern, replacement, before, after):
    assert rewritten(pattern, replacement, before)[0] == after


@pytest.mark.parametrize(("pattern", "replacement", "before", "after"), METHOD_CASES)
def test_rewriting_a_method(pattern, replacement, before, after):
    rule = Rule(pattern, replacement, is_method=True)
    done = rewrite(rule, before, parse_method(before), lambda e: parse_method(spliced(before, e)))
    assert (spliced(before, done.splices), done.skipped) == (after, [])


def test_self_is_known_as_in_a_compiled_methods_tree():
    assert rewritten("`{ :n | n isSelfVariable } a", "0", "self a. super a. x a")[0] == "0. super a. x a"


def test_a_methods_header_is_not_rewritten():
    with pytest.raises(PatternError, match="Only a method's body"):
        Rule("a ^ 1", "b ^ 1", is_method=True)


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("n selector = #a", "#selector fails"),
        ("n name", "neither true nor"),
        ("`@z isNil", "`@z has matched"),
    ],
)
def test_a_condition_that_fails_on_some_code_is_an_error(condition, message):
    with pytest.raises(PatternError, match=message):
        rewritten(f"`{{ :n | {condition} }} a: `@z", "1", "x a: 1")


@pytest.mark.parametrize(
    ("pattern", "replacement", "code", "reason"),
    [
        ("`@r a", "`@r b c", "x a; d", "only a message to the same receiver"),
        ("old", "self old", "old := 1", "Only a variable can be assigned"),
        ("x a", "^ 1", "x a b", "does not fit"),
        ("1", "x y", "#(1)", "read as other code"),
        ("[ `@.all ] a", "`@.all", "[ 1. 2 ] a", "is a list"),
        ("`@a + 1", "`@a + 2", "x" + " y" * 5000 + " + 1", "nested too deeply"),
    ],
    ids=lambda each: each[:20],
)
def test_what_does_not_fit_stays_and_is_named(pattern, replacement, code, reason):
    text, done = rewritten(pattern, replacement, code)
    [skipped] = done.skipped
    assert text == code and reason in skipped.message


@pytest.mark.parametrize(
    ("pattern", "replacement", "message", "offset"),
    [
        ("", "1", "empty", 0),
        ("`@all", "1", "matches all code", 0),
        ("x foo: `", "1", "Expected a name", 7),
        ("x `{ :node | node isGlobalVariable }", "1", "Only an image could send #isGlobalVariable", 18),
        ("x `{ :node | Smalltalk isNil }", "1", "not Smalltalk", 13),
        ("x `{ :node | true", "1", "no closing brace", 2),
        ("x `{ true. true }", "1", "one expression", 4),
        ("#( `{ true } )", "1", "stands for an expression", 3),
        ("x a", "`{ 1 }", "only an image", 0),
        ("`m: `a ^ `a", "1", "add --whole-method", 0),
        ("`@a foo: (", "1", "Expected an expression", 9),
        ("``@a foo", "1 + `@a", "has no `@a. It has: ``@a", 4),
        ("[ `@.s ]", "1 + `@.s", "is a list", 4),
    ],
)
def test_a_bad_rule(pattern, replacement, message, offset):
    with pytest.raises(PatternError, match=message) as raised:
        Rule(pattern, replacement)
    assert raised.value.offset == offset
