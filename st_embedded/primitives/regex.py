"""Regular expressions."""

import re

from st_embedded.objects import String, Value
from st_embedded.primitives.registry import FAIL, primitive

_NAMED_CLASSES = {
    "[:alnum:]": "a-zA-Z0-9",
    "[:alpha:]": "a-zA-Z",
    "[:digit:]": "0-9",
    "[:lower:]": "a-z",
    "[:space:]": r"\s",
    "[:upper:]": "A-Z",
    "[:xdigit:]": "0-9a-fA-F",
}


@primitive("Regex.run")
def run(_: Value, operation: String, pattern: String, ignore_case: Value, subject: String) -> Value:
    source = pattern.text
    for name, members in _NAMED_CLASSES.items():
        source = source.replace(name, members)
    try:
        compiled = re.compile(source, re.DOTALL | re.MULTILINE | (re.IGNORECASE if ignore_case else 0))
    except re.error:
        return FAIL
    found = getattr(compiled, operation.text)(subject.text)
    matches = found if operation.text == "finditer" else filter(None, [found])
    return [[each.start() + 1, each.end(), _groups(each)] for each in matches]


def _groups(match: re.Match[str]) -> list[Value]:
    return [None if text is None else String(text) for text in (match[0], *match.groups())]
