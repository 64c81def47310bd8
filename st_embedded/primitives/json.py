"""JSON text to and from Smalltalk objects."""

import json

from st_embedded.objects import Obj, String, Value, slot
from st_embedded.primitives.hashed import entries, new_dictionary
from st_embedded.primitives.registry import FAIL, primitive


def _to_smalltalk(value: Value) -> Value:
    kind = type(value)
    if kind is str:
        return String(value)
    if kind is list:
        return [_to_smalltalk(each) for each in value]
    if kind is dict:
        return new_dictionary({key: _to_smalltalk(each) for key, each in value.items()})
    return value


def _to_python(value: Value) -> Value:
    """Called by the encoder for each object that it does not know."""
    if isinstance(value, String):
        return value.text
    if type(value) is Obj:
        for cls in value.cls.lineage():
            if cls.name == "OrderedDictionary":
                return _mapping(_elements(slot(value, "ordered")))
            if cls.name == "Dictionary":
                return _mapping(entries(value))
            if cls.name == "Fraction":
                return value.slots[0] / value.slots[1]
    raise TypeError("no JSON form")


def _elements(ordered_collection: Obj) -> Value:
    array, first, last = ordered_collection.slots[:3]
    return array[first - 1 : last]


def _mapping(associations: list[Value]) -> dict[Value, Value]:
    if not all(isinstance(each.slots[0], String) for each in associations):
        raise TypeError("a key must be a string")
    return {each.slots[0].text: each.slots[1] for each in associations}


def _number(text: str) -> int | float:
    """As in Smalltalk, 1e2 is an integer."""
    digits, _, exponent = text.lower().partition("e")
    return (
        float(text)
        if "." in digits or not 0 <= int(exponent) <= 308
        else int(digits) * int(10 ** int(exponent))
    )


_COMPACT = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_to_python, separators=(",", ":"))
_PRETTY = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, default=_to_python, separators=(",", " : "), indent="\t"
)
_DECODER = json.JSONDecoder(strict=False, parse_float=_number)


@primitive("Json.encode")
def encode(_: Value, value: Value, pretty: Value) -> Value:
    try:
        return String((_PRETTY if pretty else _COMPACT).encode(value))
    except RecursionError:
        return FAIL


@primitive("Json.decode")
def decode(_: Value, string: String) -> Value:
    try:
        return _to_smalltalk(_DECODER.decode(string.text))
    except RecursionError:
        return FAIL


@primitive("Json.problem")
def problem(_: Value, string: String) -> Value:
    """Why `decode` failed."""
    try:
        _DECODER.decode(string.text)
    except json.JSONDecodeError as error:
        return String(f"At character {error.pos}: {error.msg}")
    except RecursionError:
        pass
    return String("The JSON text is nested too deeply")
