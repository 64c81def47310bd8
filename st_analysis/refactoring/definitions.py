"""Adds, removes and changes whole definitions in a Tonel file, and no other byte of it."""

from collections.abc import Iterable, Mapping

from st_analysis.edits import Edits
from st_analysis.refactoring.project import ClassFile
from st_source.positions import line_end_of
from st_source.tonel import patch
from st_source.tonel.reader import TonelMethod
from st_source.tonel.writer import MethodText, Property, Style, method_order


def add_methods(edits: Edits, file: ClassFile, methods: Iterable[MethodText]) -> None:
    """Where Pharo's writer would put them."""
    kind = file.definition.kind
    for method in sorted(methods, key=lambda each: method_order(kind, each.is_class_side, each.selector)):
        at = patch.place_for(file.tonel, method)
        style = Style(Style.of(file.tonel).version, line_end_of(file.document.text, at))
        edits.insert(file.document, at, style.line_end * 2 + method.text(kind, style))


def remove_method(edits: Edits, file: ClassFile, method: TonelMethod) -> None:
    """With the blank lines before it."""
    edits.replace(file.document, (len(file.document.text[: method.start].rstrip()), method.end), "")


def set_properties(edits: Edits, file: ClassFile, changed: Mapping[str, Property]) -> None:
    """Change keys of the definition, once for each file. An empty value takes its key away."""
    properties = {**patch.properties_in(file.definition), **changed}
    kept = {key: value for key, value in properties.items() if value or key not in changed}
    old, new = file.document.text, patch.put_definition(file.tonel, file.definition.kind, kept)
    start, end = file.definition.span
    if new != old:
        edits.replace(file.document, (start, end), new[start : end + len(new) - len(old)])
