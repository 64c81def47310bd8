"""Finds the selectors and the global names that code uses, without building a tree.

For sound code it agrees with the parser, at a fraction of the cost: that is what makes indexing fast.
"""

import re

from st_source.lexer import (
    BARE_SYMBOL,
    BINARY,
    COMMENT,
    CONSTANTS,
    IDENTIFIER,
    STRING,
    is_selector,
    read_literal_array,
)
from st_source.numbers import NumberError, read_number

GLOBAL_MARK = "$"
"""Put before the name of a capitalised variable, to tell it from a selector."""

_GAP = rf"\s*+(?:{COMMENT}\s*+)*+"
_TOKEN = re.compile(
    rf"""{_GAP}(?: ({IDENTIFIER})(:(?!=))? | ([.;]) | ([)\]}}])
    | ([({{]|\[(?:(?:{_GAP}:{_GAP}{IDENTIFIER})++{_GAP}\|?)?) | (:=|\^) | ({BINARY})
    | ({STRING}|\$.|[0-9]++(?![r.edqs])) | \#++(?:({BARE_SYMBOL}|{BINARY})|({STRING})) | ([0-9]|\#++[(\[])
    | (['"].*|.|\Z))""",
    re.VERBOSE | re.DOTALL,
)
_NAME, _KEYWORD, _STOP, _CLOSE, _OPEN, _PREFIX, _BINARY, _VALUE, _SYMBOL, _QUOTED, _LITERAL = range(1, 12)
_TEMPORARIES = re.compile(rf"\|(?:{_GAP}{IDENTIFIER})*+{_GAP}\|?")


def skim(text: str, position: int, end: int, names: list[str], offsets: list[int]) -> None:
    """Append each use in the body `text[position:end]` to `names`, and where it starts to `offsets`.

    A use is a send, a pragma, a symbol that could be a selector, or a capitalised variable. This is the
    inner loop of indexing, hence one flat function.
    """
    add_name, add_offset = names.append, offsets.append
    after_operand = in_pragma = False
    keyword = -1  # the index in `names` of the keyword message that the next keyword would continue
    outer: list[int] = []
    while position < end:
        tokens, position = _TOKEN.finditer(text, position, end), end
        for token in tokens:
            kind = token.lastindex
            if kind == _NAME:
                if after_operand:
                    add_name(token[1])
                    add_offset(token.start(1))
                else:
                    after_operand = True
                    if token[1][0].isupper():
                        add_name(GLOBAL_MARK + token[1])
                        add_offset(token.start(1))
            elif kind == _KEYWORD:
                after_operand = False
                if keyword < 0:
                    keyword = len(names)
                    add_name(token[1] + ":")
                    add_offset(token.start(1))
                else:
                    names[keyword] += token[1] + ":"
            elif kind == _STOP:
                keyword, after_operand = -1, token[3] == ";"
            elif kind == _VALUE:
                after_operand = True
            elif kind == _CLOSE:
                keyword, after_operand = outer.pop() if outer else -1, True
            elif kind == _OPEN:
                outer.append(keyword)
                keyword, after_operand = -1, False
            elif kind == _PREFIX:
                after_operand = False
            elif kind == _BINARY:
                mark = token[7]
                if in_pragma and mark[0] == ">":
                    keyword, after_operand, in_pragma = -1, False, False
                    position = token.start(7) + 1
                    break
                if after_operand:
                    add_name(mark)
                    add_offset(token.start(7))
                    after_operand = False
                elif mark == "<":
                    after_operand = in_pragma = True
                elif temporaries := _TEMPORARIES.match(text, token.start(7), end):
                    position = temporaries.end()
                    break
            elif kind == _SYMBOL:
                after_operand = True
                add_name(token[9])
                add_offset(token.start(9))
            elif kind == _QUOTED:
                after_operand = True
                if is_selector(token[10][1:-1]):
                    add_name(token[10][1:-1])
                    add_offset(token.start(10) + 1)
            elif kind == _LITERAL:
                after_operand = True
                position = _skim_literal(text, token.start(11), end, names, offsets)
                break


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
