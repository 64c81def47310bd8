"""Finds the selectors and the global names that code uses, without building a tree.

For sound code it agrees with the parser, at a fraction of the cost: that is what makes indexing fast.
"""

import re

from st_source.syntax.lexer import (
    BARE_SYMBOL,
    BINARY,
    COMMENT,
    CONSTANTS,
    IDENTIFIER,
    NAME_REST,
    STRING,
    is_selector,
    read_literal_array,
)
from st_source.syntax.numbers import NumberError, read_number

GLOBAL_MARK = "$"
"""Put before the name of a capitalised variable, to tell it from a selector."""

_SPACE = r"[ \t\n\s]"  # more than the lexer allows, so that a pasted no-break space hides no sender
_GAP = rf"{_SPACE}*+(?:{COMMENT}{_SPACE}*+)*+"
_TEMPORARIES = re.compile(rf"\|(?:{_GAP}{IDENTIFIER})*+{_GAP}\|?")

# Time goes by the number of matches. So a token that wants an operand takes along one that is of no interest,
# and a statement's start also takes a return or an assignment. Each `()` only marks what matched: `re` passes
# over an alternative faster when it begins with a character than with a group.
_OPERAND = rf"{_SPACE}*+(?:(?:[a-z]{NAME_REST}(?!:)|'[^']*+'(?!')|[0-9]++(?![r.edqs]))()|)"
_STATEMENT = rf"{_SPACE}*+(?:\^|[a-z]{NAME_REST}\ :=|){_OPERAND}"
_TOKEN = re.compile(
    rf"""{_SPACE}*(?: ({IDENTIFIER}) (?: :(?!=) (){_OPERAND} |)
    | \. (){_STATEMENT}
    | [)\]}}] ()
    | [({{\[] (?: (?<=\[)(?:{_GAP}:{_GAP}{IDENTIFIER})++{_GAP}\|? |) (){_STATEMENT}
    | \^ (){_OPERAND}
    | "[^"]*+"
    | ; ()
    | ({BINARY}) {_OPERAND}
    | \#++ (?: ({BARE_SYMBOL}|{BINARY}) | ({STRING}) )
    | (?: {STRING} | \$. | [0-9]++(?![r.edqs]) ) ()
    | ([0-9] | \#++[(\[])
    | := ()
    | ['"].* | . )""",
    re.VERBOSE | re.DOTALL,
)
_NAME, _KEYWORD, _KEYWORD_OPERAND, _STOP, _STOP_OPERAND, _CLOSE, _OPEN, _OPEN_OPERAND = range(1, 9)
_RETURN, _RETURN_OPERAND, _CASCADE, _BINARY, _BINARY_OPERAND = range(9, 14)
_SYMBOL, _QUOTED, _VALUE, _LITERAL, _ASSIGN = range(14, 19)


def skim(text: str, position: int, end: int, names: list[str], offsets: list[int]) -> None:
    """Append each use in the body `text[position:end]` to `names`, and where it starts to `offsets`.

    A use is a send, a pragma, a symbol that could be a selector, or a capitalised variable. This is the
    inner loop of indexing, hence one flat function, with the most frequent cases first.
    """
    after_operand = in_pragma = False
    keyword = -1  # the index in `names` of the keyword message that the next keyword would continue
    outer: list[int] = []
    while position < end:
        tokens, position = _TOKEN.finditer(text, position, end), end
        for token in tokens:
            kind = token.lastindex
            if kind is None:  # a comment, or a fault
                continue
            if kind == _NAME:
                if after_operand:
                    names.append(token[1])
                    offsets.append(token.start(1))
                else:
                    after_operand = True
                    if token[1][0].isupper():
                        names.append(GLOBAL_MARK + token[1])
                        offsets.append(token.start(1))
            elif kind <= _KEYWORD_OPERAND:
                after_operand = kind == _KEYWORD_OPERAND
                if keyword < 0:
                    keyword = len(names)
                    names.append(token[1] + ":")
                    offsets.append(token.start(1))
                else:
                    names[keyword] += token[1] + ":"
            elif kind <= _STOP_OPERAND:
                keyword, after_operand = -1, kind == _STOP_OPERAND
            elif kind == _CLOSE:
                keyword, after_operand = outer.pop() if outer else -1, True
            elif kind <= _OPEN_OPERAND:
                outer.append(keyword)
                keyword, after_operand = -1, kind == _OPEN_OPERAND
            elif kind <= _RETURN_OPERAND:
                after_operand = kind == _RETURN_OPERAND
            elif kind == _CASCADE:
                keyword, after_operand = -1, True
            elif kind <= _BINARY_OPERAND:
                mark, start = token[_BINARY], token.start(_BINARY)
                if in_pragma and mark[0] == ">":
                    keyword, after_operand, in_pragma = -1, False, False
                    position = start + 1
                    break
                if after_operand:
                    names.append(mark)
                    offsets.append(start)
                elif mark == "<":
                    after_operand = in_pragma = True
                    position = start + 1  # what looked like an operand is the pragma's selector
                    break
                elif temporaries := _TEMPORARIES.match(text, start, end):
                    position = temporaries.end()
                    break
                after_operand = kind == _BINARY_OPERAND
            elif kind == _SYMBOL:
                after_operand = True
                names.append(token[_SYMBOL])
                offsets.append(token.start(_SYMBOL))
            elif kind == _QUOTED:
                after_operand = True
                if is_selector(token[_QUOTED][1:-1]):
                    names.append(token[_QUOTED][1:-1])
                    offsets.append(token.start(_QUOTED) + 1)
            elif kind == _LITERAL:
                after_operand = True
                position = _skim_literal(text, token.start(_LITERAL), end, names, offsets)
                break
            else:
                after_operand = kind == _VALUE


_BYTES = re.compile(r"#\[[0-9A-Fr\s]*+\]")
_NUMBERS = re.compile(r"#\([0-9\s.-]*+\)")
_DECIMAL = re.compile(r"[0-9]++(?:\.[0-9]++)?+(?!\w)")


def _skim_literal(text: str, start: int, end: int, names: list[str], offsets: list[int]) -> int:
    """Go over a number or a literal array, and answer its end."""
    if text[start] != "#":
        if plain := _DECIMAL.match(text, start, end):
            return plain.end()
        try:
            return read_number(text, start, end)[1]
        except NumberError as error:
            return error.end
    if data := _BYTES.match(text, start, end):
        return data.end()
    if (data := _NUMBERS.match(text, start, end)) and not re.search(r"-(?![0-9])|--", data[0]):
        return data.end()
    tokens = read_literal_array(text, start, end)
    for token in tokens:
        is_symbol = token.kind == "symbol" or (token.kind == "word" and token.text not in CONSTANTS)
        if is_symbol and is_selector(token.text):
            names.append(token.text)
            offsets.append(text.index(token.text, token.start))
    return tokens[-1].end
