"""The head of a Tonel file: the comment, and the definition of a class, trait, extension or package."""

import re

from msgspec import Struct

from st_source.positions import to_cr
from st_source.syntax.lexer import COMMENT, IDENTIFIER, is_identifier
from st_source.syntax.nodes import Problem, Span
from st_source.tonel.ston import Plain, StonError, Value, read_ston

_KIND = r"(Class|Trait|Extension|Package)\s*+(?=\{)"
_HEAD = re.compile(rf"\ufeff?\s*+(?:({COMMENT})\s*+)?{_KIND}")
_STRAY_HEAD = re.compile(rf"(?<![^\r\n])[ \t]*+{_KIND}")
_SLOT_NAME = re.compile(rf"\s*+#?({IDENTIFIER})\s*+(?:=>|\Z)")
_FILETREE = re.compile(r"\ufeff?[^\r\n{}\[\]]*+[\r\n]++[^\r\n>]++[\r\n]++\t")


class Slot(Struct):
    """An instance variable, class variable or pool. `span` is that of its name."""

    name: str
    definition: str
    """The entry as written: the name alone, or for example `#x => WeakSlot`."""
    span: Span


class TypeDefinition(Struct, kw_only=True):
    kind: str
    """`Class`, `Trait`, `Extension` or `Package`."""
    name: str
    superclass: str | None = None
    comment: str = ""
    """With CR line ends."""
    slots: list[Slot] = []
    class_slots: list[Slot] = []
    class_variables: list[Slot] = []
    pools: list[str] = []
    layout: str = "normal"
    traits: str | None = None
    class_traits: str | None = None
    category: str | None = None
    package: str | None = None
    """Only Tonel v3 has it. In v1 the package is the folder's, and the category is `Package-Tag`."""
    tag: str | None = None
    values: dict[str, Value] = {}
    """Every key as read, in the file's order."""
    span: Span
    """From the word `Class` to just after the closing brace."""
    name_span: Span
    comment_span: Span | None = None
    """Quotes included."""
    error: Problem | None = None
    """Set when the comment or the definition is damaged: it then serves for navigation, but must not load."""

    @property
    def properties(self) -> dict[str, Plain]:
        """The `values`, without positions."""
        return {key: value.plain() for key, value in self.values.items()}


def trim_last_line(text: str, start: int, end: int) -> int:
    """Where `text[start:end]` ends once blanks are dropped from its end, up to and including one line end."""
    while end > start and text[end - 1] in " \t\f":
        end -= 1
    if text.endswith("\r\n", start, end):
        return end - 2
    return end - 1 if text.endswith(("\r", "\n"), start, end) else end


def read_definition(text: str) -> tuple[TypeDefinition | None, int, list[Problem]]:
    """The definition, the offset from which to look for methods, and the faults."""
    errors = []
    comment_span = None
    if head := _HEAD.match(text):
        comment_span = head.span(1) if head[1] else None
        kind, start = head[2], head.start(2)
    elif head := _STRAY_HEAD.search(text):
        kind, start = head[1], head.start(1)
        message = 'Only one "comment" may come before the definition; write a quote inside it as ""'
        errors.append(Problem(start, start + len(kind), message))
    else:
        return None, 0, [Problem(0, min(len(text), 1), _why_no_definition(text))]
    try:
        definition = _definition(kind, start, read_ston(text, head.end()))
    except StonError as error:
        offset = min(error.problem.start, len(text) - 1)
        return None, head.end(), [*errors, Problem(offset, offset + 1, error.problem.message)]
    if comment_span:
        definition.comment_span = comment_span
        definition.comment = _comment_text(text[comment_span[0] + 1 : comment_span[1] - 1])
    definition.error = errors[0] if errors else None
    return definition, definition.span[1], errors


def _why_no_definition(text: str) -> str:
    if not text.strip("\ufeff \t\r\n"):
        return "The file is empty. A Tonel file starts with a definition, such as Class { #name : 'Cart', … }"
    if "\0" in text[:2]:
        return "The file starts with a NUL, as UTF-16 and binary files do. Save it as UTF-8"
    if _FILETREE.match(text) or "methodsFor:" in text:
        return "This looks like FileTree or chunk format, not Tonel. Convert the repository with Iceberg"
    return "Expected a Tonel definition: Class { … }, Trait { … }, Extension { … } or Package { … }"


def _comment_text(quoted: str) -> str:
    text = to_cr(quoted).replace('""', '"')
    return text[: trim_last_line(text, 0, len(text))].lstrip(" \t\f").removeprefix("\r")


def _definition(kind: str, start: int, body: Value) -> TypeDefinition:
    values = body.content
    assert isinstance(values, dict)
    name = _text(values, "name")
    if not name:
        raise StonError(start, f"This {kind.lower()} has no name: add #name : '…'")
    name_start = values["name"].content_start
    if kind != "Package" and not is_identifier(name):
        raise StonError(name_start, f"'{name}' cannot name a class: use letters, digits and underscores")
    if kind == "Class" and "superclass" not in values:
        raise StonError(start, f"{name} has no superclass: add #superclass : 'Object'")
    superclass = _text(values, "superclass")
    return TypeDefinition(
        kind=kind,
        name=name,
        superclass=None if superclass == "nil" else superclass,
        slots=_slots(values, "instVars"),
        class_slots=_slots(values, "classInstVars"),
        class_variables=_slots(values, "classVars"),
        pools=[pool.name for pool in _slots(values, "pools")],
        layout=_text(values, "type") or "normal",
        traits=_text(values, "traits"),
        class_traits=_text(values, "classTraits"),
        category=_text(values, "category"),
        package=_text(values, "package"),
        tag=_text(values, "tag"),
        values=values,
        span=(start, body.end),
        name_span=(name_start, name_start + len(name)),
    )


def _text(values: dict[str, Value], key: str) -> str | None:
    content = values[key].content if key in values else None
    if content is None or isinstance(content, str):
        return content
    raise StonError(values[key].start, f"#{key} must be a 'string' or a #symbol")


def _slots(values: dict[str, Value], key: str) -> list[Slot]:
    if key not in values:
        return []
    entries = values[key].content
    if not isinstance(entries, list):
        raise StonError(values[key].start, f"#{key} must be a list, as in [ 'a', 'b' ]")
    slots = []
    for entry in entries:
        if not isinstance(entry.content, str) or not (found := _SLOT_NAME.match(entry.content)):
            raise StonError(entry.start, f"Each entry of #{key} must be one name, as in [ 'a', 'b' ]")
        span = (entry.content_start + found.start(1), entry.content_start + found.end(1))
        slots.append(Slot(found[1], entry.content, span))
    return slots
