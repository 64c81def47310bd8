"""Probing the tables of sets and dictionaries.

A table is the `array` slot of a HashedCollection. Its entries are the elements of a set or the Associations
of a dictionary, and None marks a free slot. The hashes here must be those that `hash` answers in Smalltalk.
"""

from collections.abc import Iterable
from math import isqrt

from st_embedded.objects import (
    Character,
    Obj,
    String,
    Symbol,
    Value,
    class_named,
    identical,
    identity_hash,
)
from st_embedded.primitives.number import hash_multiply
from st_embedded.primitives.registry import FAIL, primitive
from st_embedded.primitives.sequence import plainly_equal
from st_embedded.primitives.string import string_hash

_BY_VALUE = ("Set", "Dictionary", "OrderedDictionary")
"""The classes that are known to compare keys with `=`."""

_UNIQUE = (int, Symbol, Character)
"""Keys whose hash is the same in every process, whether they are compared by value or by identity."""


def _value_hash(key: Value) -> int:
    if type(key) is int:
        return hash_multiply(key)
    if isinstance(key, String):
        return string_hash(key)
    if type(key) is Character:
        return key.code
    raise TypeError("only Smalltalk code knows this hash")


def _scan(table: list[Value], key: Value, keyed: bool) -> Value:
    size = len(table)
    index = _value_hash(key) % size
    while (entry := table[index]) is not None:
        stored = entry.slots[0] if keyed else entry
        same = stored is key or plainly_equal(stored, key)
        if same:
            break
        if same is None:
            return FAIL
        index = (index + 1) % size
    return index + 1


def _scan_identical(table: list[Value], key: Value, keyed: bool) -> Value:
    size = len(table)
    index = (_value_hash(key) if type(key) in _UNIQUE else identity_hash(key)) % size
    while (entry := table[index]) is not None and not identical(entry.slots[0] if keyed else entry, key):
        index = (index + 1) % size
    return index + 1


@primitive("Dictionary.scan")
def scan_dictionary(dictionary: Obj, key: Value) -> Value:
    return _scan(dictionary.slots[1], key, True)


@primitive("Set.scan")
def scan_set(elements: Obj, element: Value) -> Value:
    return _scan(elements.slots[1], element, False)


@primitive("Dictionary.scanIdentical")
def scan_identity_dictionary(dictionary: Obj, key: Value) -> Value:
    return _scan_identical(dictionary.slots[1], key, True)


@primitive("Set.scanIdentical")
def scan_identity_set(elements: Obj, element: Value) -> Value:
    stored = class_named("NilSetElement") if element is None else element
    return _scan_identical(elements.slots[1], stored, False)


@primitive("Dictionary.atPut")
def at_put(dictionary: Obj, key: Value, value: Value) -> Value:
    """Leaves subclasses, which may scan or store in their own way, and growing to the Smalltalk code."""
    if dictionary.cls.name != "Dictionary":
        return FAIL
    tally, table = dictionary.slots
    index = _scan(table, key, True) - 1
    if table[index] is not None:
        table[index].slots[1] = value
    elif len(table) - tally > len(table) // 4:
        table[index] = Obj(class_named("Association"), [key, value])
        dictionary.slots[0] = tally + 1
    else:
        return FAIL
    return value


@primitive("Dictionary.putAll")
def put_all(dictionary: Obj, associations: Value) -> Value:
    """Where it fails part of the way, the Smalltalk code puts the same entries again."""
    if type(associations) is not list:
        return FAIL
    for each in associations:
        if each.cls.name != "Association" or at_put(dictionary, *each.slots) is FAIL:
            return FAIL
    return dictionary


primitive("Association.new")(lambda key, value: Obj(class_named("Association"), [key, value]))


@primitive("Hashed.rehash")
def rehash(collection: Obj, size: Value) -> Value:
    if collection.cls.name not in _BY_VALUE:
        return FAIL
    keyed = collection.cls.name != "Set"
    table: list[Value] = [None] * size
    for entry in entries(collection):
        table[_scan(table, entry.slots[0] if keyed else entry, keyed) - 1] = entry
    collection.slots[:2] = sum(each is not None for each in table), table
    return collection


@primitive("Hashed.entries")
def entries(collection: Obj) -> list[Value]:
    return [each for each in collection.slots[1] if each is not None]


@primitive("Hashed.tableSize")
def table_size(_: Value, minimum: Value) -> int:
    """A prime, so that keys with a common factor spread out."""
    size: int = minimum
    while any(size % each == 0 for each in range(2, isqrt(size) + 1)):
        size += 1
    return size


def _all_stable(collection: Obj, keys: Iterable[Value]) -> bool:
    by_value = collection.cls.name in _BY_VALUE
    return all(type(key) in _UNIQUE or (by_value and type(key) is String) for key in keys)


@primitive("Set.isStable")
def set_is_stable(elements: Obj) -> Value:
    return _all_stable(elements, entries(elements))


@primitive("Dictionary.isStable")
def dictionary_is_stable(dictionary: Obj) -> Value:
    return _all_stable(dictionary, (each.slots[0] for each in entries(dictionary)))


def new_dictionary(values: dict[str, Value]) -> Obj:
    """A Dictionary with String keys."""
    association = class_named("Association")
    table: list[Value] = [None] * table_size(None, max(len(values) * 3 // 2, 5))
    for text, value in values.items():
        key = String(text)
        table[_scan(table, key, True) - 1] = Obj(association, [key, value])
    return Obj(class_named("Dictionary"), [len(values), table])
