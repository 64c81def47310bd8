"""Regular expressions, translated from Pharo's dialect to Python's."""

import re

from st_embedded.objects import String, Value
from st_embedded.primitives.registry import FAIL, primitive

_NAMED_CLASSES = {
    "[:alnum:]": "a-zA-Z0-9",
    "[:alpha:]": "a-zA-Z",
    "[:cntrl:]": r"\x00-\x1f",
    "[:digit:]": "0-9",
    "[:lower:]": "a-z",
    "[:punct:]": r"!-/:-@\[-`{-~",
    "[:space:]": r"\s",
    "[:upper:]": "A-Z",
    "[:xdigit:]": "0-9a-fA-F",
}
# A line may end in CR, which Python's anchors do not know.
_ANCHORS = {"^": r"(?:^|(?<=\r))", "$": r"(?:$|(?=\r))", r"\<": r"\b(?=\w)", r"\>": r"\b(?<=\w)"}
_TOKEN = r"\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|[$^]"


def _translated(token: re.Match[str]) -> str:
    return _ANCHORS.get(token[0]) or re.sub(r"\[:\w+:\]", lambda name: _NAMED_CLASSES[name[0]], token[0])


@primitive("Regex.run")
def run(_: Value, operation: String, pattern: String, ignore_case: Value, subject: String) -> Value:
    source = re.sub(_TOKEN, _translated, pattern.text)
    try:
        compiled = re.compile(source, re.DOTALL | re.MULTILINE | (re.IGNORECASE if ignore_case else 0))
    except re.error:
        return FAIL
    found = getattr(compiled, operation.text)(subject.text)
    matches = found if operation.text == "finditer" else filter(None, [found])
    return [[each.start() + 1, each.end(), _groups(each)] for each in matches]


def _groups(match: re.Match[str]) -> list[Value]:
    return [None if text is None else String(text) for text in (match[0], *match.groups())]
