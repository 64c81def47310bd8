"""The part of STON that Tonel uses for definitions and method metadata, read with positions."""

import re

from msgspec import Struct

from st_source.syntax.nodes import Problem

Plain = str | int | float | bool | list["Plain"] | dict[str, "Plain"] | None

_MAX_NESTING = 30
_SPACE = re.compile(r"\s*+")
_CLASS_TAG = re.compile(r"[A-Z]\w*+\s*+(?=[\[{])")
_QUOTED = re.compile(r"""\#?(?:'((?:[^'\\]++|\\.)*+)'|"((?:[^"\\]++|\\.)*+)")""", re.DOTALL)
_SYMBOL = re.compile(r"#([\w./-]++)")
_CONSTANT = re.compile(r"(?:nil|null|true|false|-?[0-9]{1,18}(?:\.[0-9]+)?)\b")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_ESCAPES = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}
# Nearly every entry is made of these two, and indexing reads a definition for each file.
_PLAIN_KEY = re.compile(r"\s*+#(\w++)\s*+:")
_PLAIN_STRING = re.compile(r"\s*+(#?'([^'\\]*+)')\s*+")
_CONSTANTS = {"nil": None, "null": None, "true": True, "false": False}


class StonError(Exception):
    def __init__(self, offset: int, message: str) -> None:
        super().__init__(message)
        self.problem = Problem(offset, offset + 1, message)


class Value(Struct):
    """A value and where it stands. For a string or symbol, `content_start` is past the `#` and the quote."""

    start: int
    end: int
    content_start: int
    content: "str | int | float | bool | list[Value] | dict[str, Value] | None"

    def plain(self) -> Plain:
        if isinstance(self.content, list):
            return [item.plain() for item in self.content]
        if isinstance(self.content, dict):
            return {key: item.plain() for key, item in self.content.items()}
        return self.content


def read_ston(text: str, start: int, depth: int = 0) -> Value:
    """Read the value that begins at `start`, after any white space. Raises `StonError`."""
    start = _skip(text, start)
    if found := _QUOTED.match(text, start):
        group = 1 if found[1] is not None else 2
        return Value(start, found.end(), found.start(group), _unescape(found[group]))
    if found := _SYMBOL.match(text, start):
        return Value(start, found.end(), start + 1, found[1])
    if found := _CONSTANT.match(text, start):
        word = found[0]
        constant = _CONSTANTS[word] if word in _CONSTANTS else float(word) if "." in word else int(word)
        return Value(start, found.end(), start, constant)
    opener = found.end() if (found := _CLASS_TAG.match(text, start)) else start
    if not text.startswith(("[", "{"), opener):
        raise StonError(start, "Expected a value such as 'text', #symbol or [ 'a', 'b' ]")
    if depth >= _MAX_NESTING:
        raise StonError(start, f"Values can be nested at most {_MAX_NESTING} levels deep")
    return _collection(text, start, opener, depth + 1)


def _collection(text: str, start: int, opener: int, depth: int) -> Value:
    closer = "]" if text[opener] == "[" else "}"
    items: list[Value] = []
    entries: dict[str, Value] = {}
    position = _skip(text, opener + 1)
    while not text.startswith(closer, position):
        if items:
            if not text.startswith(",", position):
                raise StonError(items[-1].end - 1, f"Expected ',' or '{closer}' after this value")
            position += 1
        key = None
        if closer == "}":
            key, position = _key(text, position, depth)
        if plain := _PLAIN_STRING.match(text, position):
            item, position = Value(*plain.span(1), plain.start(2), plain[2]), plain.end()
        else:
            item = read_ston(text, position, depth)
            position = _skip(text, item.end)
        items.append(item)
        if key is not None:
            entries[key] = item
    return Value(start, position + 1, opener + 1, items if closer == "]" else entries)


def _key(text: str, start: int, depth: int) -> tuple[str, int]:
    """The key of an entry, and the offset after its colon."""
    if plain := _PLAIN_KEY.match(text, start):
        return plain[1], plain.end()
    key = read_ston(text, start, depth)
    colon = _skip(text, key.end)
    if not isinstance(key.content, str) or not text.startswith(":", colon):
        raise StonError(key.start, "Expected a key and a colon, as in #name : 'Cart'")
    return key.content, colon + 1


def _skip(text: str, position: int) -> int:
    found = _SPACE.match(text, position)
    return found.end() if found else position


def _unescape(text: str) -> str:
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(lambda e: chr(int(e[1][1:], 16)) if len(e[1]) > 1 else _ESCAPES.get(e[1], e[1]), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins escaped pairs
