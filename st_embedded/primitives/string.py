"""Strings, symbols, characters and UTF-8."""

import re
import unicodedata
from collections.abc import Callable
from zlib import crc32

from st_embedded.objects import Character, String, Value, character, symbol
from st_embedded.primitives.registry import FAIL, primitive

_SEPARATORS = " \t\r\n\f"
_LINE_END = r"\r\n|\r|\n"


def _text(string: Value) -> str:
    """A Character has a `text` too, and must not pass for a string."""
    if not isinstance(string, String):
        raise TypeError("not a string")
    return string.text


@primitive("String.new")
def new(_: Value, size: Value) -> Value:
    return String("\0" * size) if size >= 0 else FAIL


@primitive("String.equal")
def equal(string: String, other: Value) -> Value:
    return isinstance(other, String) and string.text == other.text


@primitive("String.compare")
def compare(string: String, other: Value) -> Value:
    a, b = string.text, _text(other)
    return (a > b) - (a < b)


@primitive("String.hash")
def string_hash(string: String) -> int:
    """Unlike Python's own hash it is the same in every process, and so is the order of a Set."""
    return crc32(string.text.encode("utf-8", "surrogatepass"))


@primitive("String.asSymbol")
def as_symbol(string: String) -> Value:
    return symbol(string.text)


def _recased(text: str, convert: Callable[[str], str]) -> String:
    if text.isascii():
        return String(convert(text))
    # A change of case keeps the size: ß stays ß.
    return String("".join(convert(each) if len(convert(each)) == 1 else each for each in text))


@primitive("String.lowercase")
def lowercase(string: String) -> Value:
    return _recased(string.text, str.lower)


@primitive("String.uppercase")
def uppercase(string: String) -> Value:
    return _recased(string.text, str.upper)


@primitive("String.find")
def find(string: Value, part: Value, start: Value) -> Value:
    return _text(string).find(_text(part), max(start - 1, 0)) + 1 if _text(part) else 0


@primitive("String.holdsAt")
def holds_at(string: Value, part: Value, start: Value) -> Value:
    return start >= 1 and _text(string).startswith(_text(part), start - 1)


@primitive("String.count")
def count(string: String, wanted: Value) -> Value:
    return string.text.count(wanted.text) if type(wanted) is Character else 0


@primitive("String.match")
def match(pattern: String, text: Value) -> Value:
    expression = "".join({"*": ".*", "#": "."}.get(each) or re.escape(each) for each in pattern.text)
    return re.fullmatch(expression, _text(text), re.DOTALL | re.IGNORECASE) is not None


@primitive("String.replaceAll")
def replace_all(string: Value, old: Value, new: Value) -> Value:
    text = _text(string)
    return String(text.replace(old.text, _text(new)) if _text(old) else text)


@primitive("String.join")
def join(separator: String, parts: Value) -> Value:
    return String(separator.text.join([_text(each) for each in parts]))


@primitive("String.substrings")
def substrings(string: String, delimiters: Value) -> Value:
    pattern = f"[^{re.escape(delimiters.text)}]+" if _text(delimiters) else "(?s).+"
    return [String(each) for each in re.findall(pattern, string.text)]


@primitive("String.lines")
def lines(string: String) -> Value:
    found = re.split(_LINE_END, string.text)
    return [String(each) for each in (found if found[-1] else found[:-1])]


@primitive("String.withLineEndings")
def with_line_endings(string: String, ending: Value) -> Value:
    return String(_text(ending).join(re.split(_LINE_END, string.text)))


@primitive("String.trim")
def trim(string: String) -> Value:
    return String(string.text.strip(_SEPARATORS))


@primitive("String.firstInteger")
def first_integer(string: String) -> Value:
    found = re.search(r"-?[0-9]+", string.text)
    return int(found[0]) if found else None


@primitive("String.numArgs")
def argument_count(selector: String) -> Value:
    text = selector.text
    if text.isidentifier():
        return 0
    if re.fullmatch(r"([^\W\d]\w*:)+", text):
        return text.count(":")
    return 1 if re.fullmatch(r"[-+/\\*~<>=@,%|&?!]+", text) else -1


@primitive("Utf8.encode")
def encode(string: String) -> Value:
    return bytearray(string.text, "utf-8")


@primitive("Utf8.decode")
def decode(data: bytearray) -> Value:
    return String(data.decode("utf-8"))


@primitive("Character.value")
def character_value(_: Value, code: Value) -> Value:
    return character(chr(code))


primitive("Character.code")(lambda each: each.code)
primitive("Character.asString")(lambda each: String(each.text))
primitive("Character.isDigit")(lambda each: each.text.isdecimal())
primitive("Character.isLetter")(lambda each: each.text.isalpha())
primitive("Character.isLowercase")(lambda each: each.text.islower())
primitive("Character.isUppercase")(lambda each: each.text.isupper())
primitive("Character.isSeparator")(lambda each: each.text in _SEPARATORS)
primitive("Character.isPunctuation")(lambda each: unicodedata.category(each.text)[0] == "P")
