"""Strings, symbols, characters, UTF-8 and Base64."""

import binascii
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from zlib import crc32

from st_embedded.objects import Character, String, Value, character, symbol
from st_embedded.primitives.number import hash_multiply
from st_embedded.primitives.registry import FAIL, primitive
from st_source.syntax.nodes import LiteralArray
from st_source.syntax.parser import parse_script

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
    """The same in every process. For a short text it is Pharo's value, so that a Set has Pharo's order."""
    text = string.text
    return _short_hash(text) if len(text) <= 64 else crc32(text.encode("utf-8", "surrogatepass"))


@lru_cache(maxsize=8192)
def _short_hash(text: str) -> int:
    result = 13312
    for each in text:
        result = hash_multiply(result + ord(each))
    return result


@primitive("String.asSymbol")
def as_symbol(string: String) -> Value:
    return symbol(string.text)


def _recased(text: str, convert: Callable[[str], str]) -> String:
    if text.isascii():
        return String(convert(text))
    # A change of case keeps the size: ß becomes ẞ, not SS.
    changed = (convert(each) for each in text.replace("ß", "ẞ"))
    return String("".join(new if len(new) == 1 else old for old, new in zip(text, changed, strict=True)))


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


@primitive("String.upTo")
def up_to(string: String, separator: Value) -> Value:
    return String(string.text.partition(chr(separator.code))[0]) if type(string) is String else FAIL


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


@primitive("String.holdsOnlyLiterals")
def holds_only_literals(string: String) -> Value:
    script = parse_script(f"#({string.text})")
    statements = script.body.statements
    return not script.errors and len(statements) == 1 and isinstance(statements[0], LiteralArray)


@primitive("Utf8.encode")
def encode(string: String) -> Value:
    return bytearray(string.text, "utf-8")


@primitive("Utf8.decode")
def decode(data: bytearray) -> Value:
    return String(data.decode("utf-8"))


primitive("Base64.encode")(lambda data: String(binascii.b2a_base64(data, newline=False).decode()))
primitive("Base64.decode")(lambda string: bytearray(binascii.a2b_base64(string.text)))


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
primitive("Character.category")(lambda each: String(unicodedata.category(each.text)))
