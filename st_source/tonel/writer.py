"""Spells definitions and methods as Pharo's Tonel writer does."""

import re
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from st_source.encoding import SourceError
from st_source.positions import line_end_of, with_line_ends
from st_source.syntax.lexer import BINARY, COMMENT, IDENTIFIER
from st_source.tonel.reader import TonelFile

Property = str | Sequence[str]

_GAP = rf"\s*+(?:{COMMENT}\s*+)*+"
_PATTERN = re.compile(
    rf"""(?P<lead>{_GAP})(?P<pattern>(?:{_GAP}{IDENTIFIER}:(?!=){_GAP}{IDENTIFIER})++
    | {IDENTIFIER} | {BINARY}{_GAP}{IDENTIFIER})""",
    re.VERBOSE,
)
_SIMPLE_SYMBOL = re.compile(r"[A-Za-z][A-Za-z0-9]*")
_ESCAPES = {"\b": r"\b", "\t": r"\t", "\n": r"\n", "\f": r"\f", "\r": r"\r", "'": r"\'", "\\": "\\\\"}
_ALWAYS_STRINGS = ("traits", "classTraits")
CLASS_KEYS = (
    *("name", "superclass", "type", "traits", "classTraits", "instVars", "classVars", "pools"),
    *("classInstVars", "category", "package", "tag"),
)
TRAIT_KEYS = ("name", "instVars", "classInstVars", "traits", "classTraits", "category", "package", "tag")


class Style(Struct, frozen=True):
    """Version 1 writes names as symbols, 2 as strings, and 3 adds a class's package and tag."""

    version: int = 3
    line_end: str = "\n"

    @classmethod
    def of(cls, file: TonelFile) -> "Style":
        version, found = 3, file.definition
        if found is not None:
            if file.text[found.values["name"].start] == "#":
                version = 1
            elif found.kind in ("Class", "Trait") and found.package is None:
                version = 2
        return cls(version, line_end_of(file.text))

    def name(self, text: str) -> str:
        if self.version > 1:
            return _quoted(text)
        return "#" + (text if _SIMPLE_SYMBOL.fullmatch(text) else _quoted(text))


def _quoted(text: str) -> str:
    return "'" + "".join(_ESCAPES.get(c) or (c if c >= " " else f"\\u{ord(c):04X}") for c in text) + "'"


def property_text(key: str, value: Property, style: Style) -> str:
    """The value of one key of a definition."""
    if not isinstance(value, str):
        end = style.line_end
        return f"[{end}\t\t" + f",{end}\t\t".join(map(_quoted, value)) + f"{end}\t]"
    return _quoted(value) if key in _ALWAYS_STRINGS else style.name(value)


def definition_text(kind: str, properties: Mapping[str, Property], style: Style) -> str:
    """From the word `Class`, `Trait`, `Extension` or `Package` to the closing brace."""
    keys = [key for key in (TRAIT_KEYS if kind == "Trait" else CLASS_KEYS) if key in properties]
    pairs = [f"#{key} : {property_text(key, properties[key], style)}" for key in keys]
    if len(pairs) == 1:
        return f"{kind} {{ {pairs[0]} }}"
    end = style.line_end
    return f"{kind} {{{end}\t" + f",{end}\t".join(pairs) + f"{end}}}"


def comment_text(comment: str, style: Style) -> str:
    """With its quotes."""
    end = style.line_end
    return f'"{end}' + with_line_ends(comment.replace('"', '""'), end) + f'{end}"'


def metadata_text(protocol: str, style: Style) -> str:
    return f"{{ #category : {style.name(protocol)} }}"


def split_method(source: str) -> tuple[str, str]:
    """The pattern and the body. Tonel has no room before a pattern, so a comment there moves behind it."""
    found = _PATTERN.match(source)
    if found is None:
        raise SourceError(f"{source[:40]!r} does not start with a selector, as a method must.")
    comments = found["lead"].strip()
    return found["pattern"], (f"\r\t{comments}" if comments else "") + source[found.end() :]


def code_text(source: str, style: Style) -> str:
    """From the pattern to the closing bracket."""
    pattern, body = split_method(source)
    return with_line_ends(f"{pattern} [{body}", style.line_end) + style.line_end + "]"


class MethodText(Struct):
    class_name: str
    is_class_side: bool
    selector: str
    protocol: str
    source: str

    def header(self, kind: str) -> str:
        side = "" if not self.is_class_side else " classSide" if kind == "Trait" else " class"
        return f"{self.class_name}{side} >> "

    def text(self, kind: str, style: Style) -> str:
        """From the metadata to the closing bracket, in a file of this kind."""
        return (
            metadata_text(self.protocol, style)
            + style.line_end
            + self.header(kind)
            + code_text(self.source, style)
        )


def method_order(kind: str, is_class_side: bool, selector: str) -> tuple[bool, str, bool]:
    """The class side comes first. Among extensions, that holds only for methods of one selector."""
    return kind != "Extension" and not is_class_side, selector, not is_class_side


def file_text(
    kind: str, properties: Mapping[str, Property], comment: str, methods: Iterable[MethodText], style: Style
) -> str:
    end = style.line_end
    ordered = sorted(methods, key=lambda each: method_order(kind, each.is_class_side, each.selector))
    head = (comment_text(comment, style) + end if comment else "") + definition_text(kind, properties, style)
    return head + end + "".join(end + each.text(kind, style) + end for each in ordered)
