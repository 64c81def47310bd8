"""Fast paths for arrays, byte arrays, strings and ordered collections.

Each one takes only the plain case. Anything else fails, and the method's Smalltalk code gives the general
answer or the proper error.
"""

from st_embedded.objects import Character, String, Symbol, Value, character
from st_embedded.primitives.registry import FAIL, primitive

_ARRAYS = (list, bytearray)


@primitive("Sequence.size")
def size(sequence: Value) -> Value:
    return len(sequence.text if isinstance(sequence, String) else sequence)


@primitive("Sequence.asArray")
def as_array(sequence: Value) -> Value:
    if isinstance(sequence, String):
        return [character(each) for each in sequence.text]
    return list(sequence)


@primitive("Sequence.copy")
def copy(sequence: Value, start: Value, stop: Value) -> Value:
    if type(sequence) in _ARRAYS:
        return _slice(sequence, start, stop)
    text = _slice(sequence.text, start, stop)
    return FAIL if text is FAIL else String(text)


def _slice(elements: Value, start: int, stop: int) -> Value:
    if stop == start - 1:
        return elements[:0]
    return elements[start - 1 : stop] if 1 <= start <= stop <= len(elements) else FAIL


@primitive("Sequence.concatenate")
def concatenate(first: Value, second: Value) -> Value:
    if isinstance(first, String):
        return String(first.text + second.text) if isinstance(second, String) else FAIL
    return first + second if type(first) in _ARRAYS and type(second) is type(first) else FAIL


@primitive("Sequence.reversed")
def reverse(sequence: Value) -> Value:
    return sequence[::-1] if type(sequence) in _ARRAYS else String(sequence.text[::-1])


@primitive("Sequence.sorted")
def sort(sequence: Value) -> Value:
    if type(sequence) is not list:
        return FAIL
    if all(type(each) is int for each in sequence):
        return sorted(sequence)
    if all(isinstance(each, String) for each in sequence):
        return sorted(sequence, key=lambda each: each.text)
    return FAIL


@primitive("Sequence.replace")
def replace(target: Value, start: Value, stop: Value, source: Value, source_start: Value) -> Value:
    if stop < start:
        return target
    elements = source.text if isinstance(source, String) else source
    part = _slice(elements, source_start, source_start + stop - start)
    if part is FAIL or start < 1 or stop > size(target):
        return FAIL
    if type(target) is String:
        text = part if type(part) is str else _text_of(part)
        target.text = target.text[: start - 1] + text + target.text[stop:]
    elif type(part) is str:
        return FAIL
    else:
        target[start - 1 : stop] = part
    return target


def _text_of(characters: list[Value]) -> str:
    if not all(type(each) is Character for each in characters):
        raise TypeError("a string holds only characters")
    return "".join([each.text for each in characters])


@primitive("Sequence.fill")
def fill(target: Value, start: Value, stop: Value, element: Value) -> Value:
    return FAIL if replace(target, start, stop, [element] * (stop - start + 1), 1) is FAIL else element


@primitive("Sequence.indexOf")
def index_of(sequence: Value, wanted: Value, start: Value) -> Value:
    if start < 1:
        return FAIL
    if isinstance(sequence, String):
        return sequence.text.find(wanted.text, start - 1) + 1 if type(wanted) is Character else 0
    return _search(sequence, wanted, start, len(sequence))


def _search(elements: Value, wanted: Value, start: int, stop: int) -> Value:
    for index in range(start - 1, stop):
        same = plainly_equal(elements[index], wanted)
        if same is None:
            return FAIL
        if same:
            return index + 1
    return 0


_PLAIN = frozenset({int, String, Symbol, Character, bool, type(None)})


def plainly_equal(a: Value, b: Value) -> bool | None:
    """What `a = b` answers, or None when only Smalltalk code can tell."""
    if type(a) not in _PLAIN or type(b) not in _PLAIN:
        return None
    if isinstance(a, String):
        return isinstance(b, String) and a.text == b.text
    return type(a) is type(b) and a == b


@primitive("Ordered.at")
def ordered_at(collection: Value, index: Value) -> Value:
    slots = collection.slots  # array, firstIndex, lastIndex
    if type(index) is int and 1 <= index <= slots[2] - slots[1] + 1:
        return slots[0][slots[1] + index - 2]
    return FAIL


@primitive("Ordered.indexOf")
def ordered_index_of(collection: Value, wanted: Value, start: Value) -> Value:
    array, first, last = collection.slots[:3]
    found = _search(array, wanted, first + start - 1, last) if start >= 1 else FAIL
    return found if found is FAIL or found == 0 else found - first + 1


@primitive("Ordered.addLast")
def ordered_add_last(collection: Value, element: Value) -> Value:
    slots = collection.slots
    slots[0][slots[2]] = element  # fails when the array is full
    slots[2] += 1
    return element
