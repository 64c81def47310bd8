"""Changes one definition in the text of a Tonel file, and no other byte."""

from collections.abc import Mapping

from st_source.encoding import SourceError
from st_source.tonel.definition import TypeDefinition
from st_source.tonel.line_ends import splice
from st_source.tonel.reader import TonelFile, TonelMethod
from st_source.tonel.writer import (
    CLASS_KEYS,
    MethodText,
    Property,
    Style,
    code_text,
    comment_text,
    definition_text,
    metadata_text,
    method_order,
    property_text,
)

UNCLASSIFIED = "as yet unclassified"


def find_method(file: TonelFile, class_name: str, is_class_side: bool, selector: str) -> TonelMethod | None:
    """Of two that are written alike, the last is the one that loads."""
    for each in reversed(file.methods):
        if (
            each.selector == selector
            and each.is_class_side == is_class_side
            and each.class_name == class_name
        ):
            return each
    return None


def put_method(file: TonelFile, method: MethodText) -> str:
    """Replace the method, or add it where Pharo's writer would."""
    text, style, kind = file.text, Style.of(file), _definition(file).kind
    old = find_method(file, method.class_name, method.is_class_side, method.selector)
    if old is None:
        at = place_for(file, method)
        return splice(text, at, at, style.line_end * 2 + method.text(kind, style))
    if old.source != method.source:
        text = splice(text, old.pattern_start, old.end, code_text(method.source, style))
    if (old.protocol or UNCLASSIFIED) != method.protocol:
        start, end = old.metadata_span or (old.start, old.start)
        line = metadata_text(method.protocol, style) + ("" if old.metadata_span else style.line_end)
        text = splice(text, start, end, line)
    return text


def place_for(file: TonelFile, method: MethodText) -> int:
    """The end of what comes before it. In a file that is not sorted, that is some plausible neighbour."""
    found = _definition(file)
    rank, at = method_order(found.kind, method.is_class_side, method.selector), found.span[1]
    for each in file.methods:
        if method_order(found.kind, each.is_class_side, each.selector) <= rank:
            at = each.end
    return at


def remove_method(file: TonelFile, class_name: str, is_class_side: bool, selector: str) -> str:
    text = file.text
    for each in reversed(file.methods):
        if (each.class_name, each.is_class_side, each.selector) == (class_name, is_class_side, selector):
            text = text[: each.start].rstrip() + text[each.end :]
    return text


def put_comment(file: TonelFile, comment: str) -> str:
    text, style, found = file.text, Style.of(file), _definition(file)
    if found.comment == comment:
        return text
    if found.comment_span is None:
        return splice(text, found.span[0], found.span[0], comment_text(comment, style) + style.line_end)
    start, end = found.comment_span
    if comment:
        return splice(text, start, end, comment_text(comment, style))
    return text[:start] + text[found.span[0] :]


def properties_in(definition: TypeDefinition) -> dict[str, Property]:
    """As `put_definition` takes them."""
    return {
        key: list(map(str, value)) if isinstance(value, list) else "nil" if value is None else str(value)
        for key, value in definition.properties.items()
        if key in CLASS_KEYS
    }


def put_definition(file: TonelFile, kind: str, properties: Mapping[str, Property]) -> str:
    """Values that stay keep their spelling, as long as the same keys are there."""
    text, style, found = file.text, Style.of(file), _definition(file)
    old = {key: value for key, value in found.properties.items() if key in CLASS_KEYS}
    if kind == found.kind and old.keys() == properties.keys():
        for key, value in sorted(found.values.items(), key=lambda item: -item[1].start):
            if key in old and old[key] != properties[key]:
                text = splice(text, value.start, value.end, property_text(key, properties[key], style))
        return text
    new = definition_text(kind, properties, style)
    # Other dialects add keys of their own.
    foreign = [
        f"#{key} : {text[v.start : v.end]}" for key, v in found.values.items() if key not in CLASS_KEYS
    ]
    if foreign:
        end = style.line_end
        new = new[:-1].rstrip() + "".join(f",{end}\t{each}" for each in foreign) + end + "}"
    return splice(text, *found.span, new)


def _definition(file: TonelFile) -> TypeDefinition:
    if file.definition is None or not file.is_sound:
        raise SourceError(f"The file does not parse ({file.errors[0].message}). Mend it first.")
    return file.definition
