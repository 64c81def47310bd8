"""Smalltalk text to tokens. It never fails: what cannot be read becomes an `error` token."""

import re

from msgspec import Struct

from st_source.syntax.nodes import Comment
from st_source.syntax.numbers import Number, NumberError, read_number

# Pieces of the grammar, shared with the scanners that skim code without parsing it.
SPACE = r"[ \t\r\n\f\0]"
NAME_REST = r"[0-9A-Za-z\w]*+"  # the same as `\w`, but `re` finds ASCII in a table, which is faster
IDENTIFIER = rf"[^\W\d]{NAME_REST}"
BINARY_CHARACTERS = "+-/\\*~<>=@,%|&?!·÷±×"
BINARY = rf"[{re.escape(BINARY_CHARACTERS)}]++"
STRING = r"(?:'[^']*+')++"
COMMENT = r'(?:"[^"]*+")++'
BARE_SYMBOL = rf"{IDENTIFIER}(?::++(?:{IDENTIFIER})?)*+"

PSEUDO_VARIABLES = frozenset({"self", "super", "thisContext", "thisProcess"})
CONSTANTS = {"true": True, "false": False, "nil": None}

_SHARED = rf"""
    (?P<comment>{COMMENT}) | (?P<string>{STRING}) | (?P<number>-?[0-9]) | (?P<character>\$(?:\r\n|.))
    | (?P<symbol>\#++(?:{BARE_SYMBOL}|{BINARY}|{STRING})) | (?P<array>\#++[(\[])
"""
_REST = r"(?P<error>['\"].*|\#++|.) | (?P<end>\Z)"
_CODE = re.compile(
    rf"""{SPACE}*+(?: (?P<keyword>{IDENTIFIER}:(?!=|:\w)) | (?P<name>{IDENTIFIER})(?!::\w)
    | (?P<punctuation>:=|[().:;\[\]{{}}^]) | {_SHARED} | (?P<binary>{BINARY})
    | (?P<qualified>{IDENTIFIER}(?:::\w++)++) | {_REST})""",
    re.VERBOSE | re.DOTALL,
)
_IN_LITERAL_ARRAY = re.compile(
    rf"""{SPACE}*+(?: {_SHARED} | (?P<word>{BARE_SYMBOL}|{BINARY}|:=|[.:;\[{{}}^])
    | (?P<punctuation>[()\]]) | {_REST})""",
    re.VERBOSE | re.DOTALL,
)
_SELECTOR = re.compile(rf"{IDENTIFIER}|{BINARY}|(?:{IDENTIFIER}:)+")
_NAME = re.compile(IDENTIFIER)

_FAULTS = {
    "'": "This string is never closed: add the missing '",
    '"': 'This comment is never closed: add the missing "',
    "$": "Expected a character after '$'",
    "#": "Expected a symbol, '(' or '[' right after '#'",
}


class Token(Struct, gc=False):
    """`kind` is the mark itself for punctuation, `#(` and `#[`. Otherwise it is `name`, `keyword`, `binary`,
    `number`, `string`, `symbol`, `character`, `word` (bare, in a literal array), `error` or `end`.

    `text` is the token with its quoting undone; for an error, it is the message.
    """

    kind: str
    text: str
    start: int
    end: int
    number: Number = 0


def tokenize(text: str, start: int = 0, end: int | None = None) -> tuple[list[Token], list[Comment]]:
    """The tokens of `text[start:end]`, the last of kind `end`, and the comments between them."""
    return _scan(text, start, len(text) if end is None else end, one_array=False)


def read_literal_array(text: str, start: int, limit: int) -> list[Token]:
    """The tokens of the literal array that opens at `start`."""
    return _scan(text, start, limit, one_array=True)[0]


def _scan(text: str, start: int, limit: int, one_array: bool) -> tuple[list[Token], list[Comment]]:
    tokens: list[Token] = []
    comments: list[Comment] = []
    closers: list[str] = []  # of the literal arrays that are open
    position = start
    while True:
        found = (_IN_LITERAL_ARRAY if closers else _CODE).match(text, position, limit)
        assert found and found.lastgroup
        kind = found.lastgroup
        first, position = found.span(kind)
        piece = text[first:position]
        if kind == "name" or kind == "keyword" or kind == "binary" or kind == "word":
            pass
        elif kind == "punctuation":
            kind = piece
            if closers and piece == "(":
                closers.append(")")
            elif closers and piece == closers[-1]:
                closers.pop()
        elif kind == "comment":
            comments.append(Comment(first, position, piece[1:-1].replace('""', '"')))
            continue
        elif kind == "number":
            tokens.append(_number(text, first, limit))
            position = tokens[-1].end
            continue
        elif kind == "string" or kind == "symbol":
            piece = piece.lstrip("#")
            if piece[0] == "'":
                piece = piece[1:-1].replace("''", "'")
        elif kind == "character":
            piece = piece[1]
        elif kind == "array":
            kind = piece[-2:]
            closers.append(")" if kind == "#(" else "]")
        elif kind == "qualified":
            kind, piece = "error", f"Pharo has no qualified names: {piece} is another Smalltalk's syntax"
        elif kind == "error":
            piece = _FAULTS.get(piece[0]) or f"Unexpected character {piece!r} (U+{ord(piece):04X})"
        tokens.append(Token(kind, piece, first, position))
        if kind == "end" or (one_array and not closers):
            return tokens, comments


_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,18}+(\.[0-9]++)?+(?!\w)")


def _number(text: str, start: int, limit: int) -> Token:
    if plain := _PLAIN_NUMBER.match(text, start, limit):
        return Token("number", plain[0], start, plain.end(), float(plain[0]) if plain[1] else int(plain[0]))
    try:
        value, end = read_number(text, start, limit)
    except NumberError as error:
        return Token("error", str(error), start, error.end)
    return Token("number", text[start:end], start, end, value)


def is_identifier(text: str) -> bool:
    return _NAME.fullmatch(text) is not None


def is_selector(text: str) -> bool:
    return _SELECTOR.fullmatch(text) is not None


def selector_parts(selector: str) -> list[str]:
    """`at:put:` gives `at:` and `put:`; a unary or binary selector is its own one part."""
    return [part + ":" for part in selector.split(":")[:-1]] if selector.endswith(":") else [selector]


def arity(selector: str) -> int:
    return 1 if selector[:1] and selector[0] in BINARY_CHARACTERS else selector.count(":")
