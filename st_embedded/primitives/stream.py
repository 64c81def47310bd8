"""Fast paths for write streams, whose first slots are `collection`, `position` and, with a limit, `limit`."""

from st_embedded.objects import Character, String, Value
from st_embedded.primitives.registry import FAIL, primitive
from st_embedded.primitives.sequence import size


@primitive("Stream.nextPut")
def next_put(stream: Value, element: Value) -> Value:
    collection, position = stream.slots[:2]
    if type(collection) is String:
        return _write_text(stream, element.text, element) if type(element) is Character else FAIL
    collection[position : position + 1] = (element,)
    stream.slots[1] = position + 1
    return element


@primitive("Stream.nextPutAll")
def next_put_all(stream: Value, elements: Value) -> Value:
    collection, position = stream.slots[:2]
    if type(collection) is String:
        return _write_text(stream, elements.text, elements) if isinstance(elements, String) else FAIL
    count = len(elements)
    collection[position : position + count] = elements
    stream.slots[1] = position + count
    return elements


@primitive("Stream.nextPutWithinLimit")
def next_put_within_limit(stream: Value, element: Value) -> Value:
    _, position, limit = stream.slots[:3]
    return next_put(stream, element) if position < limit else FAIL


@primitive("Stream.nextPutAllWithinLimit")
def next_put_all_within_limit(stream: Value, elements: Value) -> Value:
    _, position, limit = stream.slots[:3]
    return next_put_all(stream, elements) if position + size(elements) <= limit else FAIL


@primitive("Stream.append")
def append(stream: Value, text: Value) -> Value:
    if type(stream.slots[0]) is String and isinstance(text, String):
        return _write_text(stream, text.text, stream)
    return FAIL


def _write_text(stream: Value, addition: str, answer: Value) -> Value:
    slots = stream.slots
    buffer, position = slots[0], slots[1]
    text = buffer.text
    if position == len(text):
        # With no other reference to it, CPython extends the text in place instead of copying it.
        buffer.text = ""
        text += addition
    else:
        text = text[:position] + addition + text[position + len(addition) :]
    buffer.text = text
    slots[1] = position + len(addition)
    return answer
