"""The skimmer against the parser, on generated code. Random text is seldom sound, and this mostly is."""

import random

from st_source.syntax.parser import parse_script
from tests.source.invariants import check_skimmer
from tests.source.test_fuzz import ROUNDS

GAPS = ["", " ", " ", " ", "\r\n\t", ' "it\'s: ""a"" [ note" ']
GRAMMAR = {
    "BODY": [
        "STATEMENTS",
        "| x Y | STATEMENTS",
        "< WORD > STATEMENTS",
        "| | < KEY LITERAL KEY 1 > STATEMENTS",
    ],
    "STATEMENTS": ["EXPRESSION", "^ EXPRESSION", "EXPRESSION . STATEMENTS", "EXPRESSION ."],
    "EXPRESSION": ["BINARY", "BINARY KEYWORDS", "VARIABLE := EXPRESSION", "UNARY WORD ; MESSAGE ; MESSAGE"],
    "MESSAGE": ["WORD", "OPERATOR UNARY", "KEYWORDS"],
    "KEYWORDS": ["KEY BINARY", "KEY UNARY KEYWORDS"],
    "BINARY": ["UNARY", "UNARY", "BINARY OPERATOR UNARY"],
    "UNARY": ["PRIMARY", "PRIMARY", "UNARY WORD"],
    "PRIMARY": ["VARIABLE", "VARIABLE", "LITERAL", "LITERAL", "( EXPRESSION )", "{ STATEMENTS }", "BLOCK"],
    "BLOCK": [
        "[ ]",
        "[ STATEMENTS ]",
        "[ : e : F | STATEMENTS ]",
        "[ : e | | t | STATEMENTS ]",
        "[ | t | x ]",
    ],
    "LITERAL": [
        "NUMBER",
        "'a'",
        "'it''s'",
        "$'",
        "$.",
        "#a:b:",
        "#+",
        "#'c:'",
        "#( a b: ( #c 1 ) )",
        "#[ 1 ]",
    ],
    "NUMBER": ["1", "-2", "1.5", "16r1F", "2e3", "3s2"],
    "VARIABLE": ["x", "self", "Cart", "_y", "été", "Été"],
    "WORD": ["size", "e", "r1", "Upper", "né"],
    "KEY": ["at:", "put:", "If:", "où:"],
    "OPERATOR": ["+", "-", "<", ">", "|", ",", "->", "×"],
}


def tokens(chance, symbol, depth=0):
    if symbol not in GRAMMAR:
        return [symbol]
    choice = chance.choice(GRAMMAR[symbol]) if depth < 14 else GRAMMAR[symbol][0]
    return [token for part in choice.split() for token in tokens(chance, part, depth + 1)]


def test_it_finds_what_the_parser_finds():
    chance, sound = random.Random(4), 0
    for _ in range(ROUNDS):
        text = "".join(token + chance.choice(GAPS) for token in tokens(chance, "BODY"))
        script = parse_script(text)
        check_skimmer(text, script, 0, len(text))
        sound += not script.errors
    assert sound > ROUNDS / 2
