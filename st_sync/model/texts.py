"""Definitions as keys and texts, the form in which files and image are compared.

StliveDefinition's comment gives the form. A key is also the label that people see.
"""

import re

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pharo_server.wire.messages.sync import ClassShape, Side
from st_source.encoding import SourceError
from st_source.positions import to_cr, with_line_ends
from st_source.syntax.nodes import Literal, walk
from st_source.syntax.parser import parse_method
from st_source.tonel import writer
from st_source.tonel.definition import TypeDefinition
from st_source.tonel.objections import is_extension_protocol, package_and_tag
from st_source.tonel.patch import UNCLASSIFIED
from st_source.tonel.reader import TonelMethod
from st_source.tonel.traits import parse_composition
from st_source.tonel.writer import MethodText, Property, Style
from st_sync.model.report import Kind


class Key(Struct, frozen=True):
    kind: Kind
    name: str
    """Of the class, or of the package."""
    class_side: bool = False
    selector: str | None = None

    @classmethod
    def parse(cls, key: str) -> "Key":
        if key.startswith("("):
            return cls("package", key[1:-1])
        owner, is_method, selector = key.partition(">>#")
        name, _, rest = owner.partition(" ")
        if is_method:
            return cls("method", name, bool(rest), selector)
        return cls("comment" if rest else "class", name)


def method_key(class_name: str, class_side: bool, selector: str) -> str:
    return f"{class_name}{' class' if class_side else ''}>>#{selector}"


def comment_key(class_name: str) -> str:
    return f"{class_name} comment"


def package_key(name: str) -> str:
    return f"({name})"


def method_text(method: TonelMethod, extension_of: str | None) -> str:
    """In a package's extension file, only the protocol makes a method that package's."""
    protocol = to_cr(method.protocol).replace("\r", " ") or UNCLASSIFIED
    if extension_of and not is_extension_protocol(protocol, extension_of):
        protocol = f"*{extension_of}"
    return f"{protocol}\r{method.source}"


def method_of(key: Key, text: str) -> MethodText:
    protocol, _, source = text.partition("\r")
    return MethodText(key.name, key.class_side, key.selector or "", protocol, to_cr(source))


def shape_in_file(found: TypeDefinition, package: str) -> ClassShape:
    """The folder says which package a class is in. Monticello sorts class variables and pools."""
    _, tag = package_and_tag(found, package)
    is_trait = found.kind == "Trait"
    return ClassShape(
        found.name,
        None if is_trait else found.superclass,
        [each.definition for each in found.slots],
        [each.definition for each in found.class_slots],
        sorted(each.definition for each in found.class_variables),
        sorted(found.pools),
        None if found.traits in ("", "{}") else found.traits,
        None if found.class_traits in ("", "{}") else found.class_traits,
        found.layout,
        is_trait,
        package,
        tag or None,
    )


def shape_text(shape: ClassShape) -> str:
    return msgspec.json.encode(shape).decode()


def shape_of(text: str) -> ClassShape:
    return msgspec.json.decode(text, type=ClassShape)


def slot_name(definition: str) -> str:
    return definition.partition("=")[0].strip().removeprefix("#")


def slot_names(shape: ClassShape, side: Side) -> list[str]:
    entries = {"instance": shape.slots, "class": shape.class_slots, "shared": shape.class_variables}[side]
    return [slot_name(each) for each in entries]


def needed_by(shape: ClassShape) -> list[str]:
    """The classes that must exist first. Raises `SourceError` for traits that are no composition."""
    compositions = [each for each in (shape.traits, shape.class_traits) if each]
    traits = [use.name for each in compositions for use in parse_composition(each)]
    return [*filter(None, [shape.superclass]), *traits, *shape.pools]


def default_class_traits(traits: str | None) -> str | None:
    try:
        return " + ".join(f"{use.name} classTrait" for use in parse_composition(traits or "")) or None
    except SourceError:
        return None


def properties_of(shape: ClassShape, style: Style) -> dict[str, Property]:
    """The keys that Tonel writes for a class."""
    is_v3 = style.version >= 3
    properties: dict[str, Property | None] = {
        "name": shape.name,
        "superclass": None if shape.is_trait else shape.superclass or "nil",
        "type": None if shape.layout == "normal" else shape.layout,
        "traits": shape.traits,
        "classTraits": shape.class_traits,
        "instVars": shape.slots,
        "classVars": shape.class_variables,
        "pools": shape.pools,
        "classInstVars": shape.class_slots,
        "category": f"{shape.package}-{shape.tag}" if shape.tag else shape.package,
        "package": shape.package if is_v3 else None,
        "tag": shape.tag if is_v3 else None,
    }
    return {key: value for key, value in properties.items() if value}


def kind_of(shape: ClassShape) -> str:
    return "Trait" if shape.is_trait else "Class"


def alike(key: Key, one: str | None, other: str | None) -> bool:
    """Whether two texts differ in spelling at most."""
    if one is None or other is None or one == other:
        return one == other
    if _unspelled(key, one) != _unspelled(key, other):
        return False
    return key.kind != "method" or literals_in(one) == literals_in(other)


def literals_in(text: str) -> list[str]:
    """Each literal of a method's text as it is written.

    Only in these do line ends and blanks have a value.
    """
    source = text.partition("\r")[2]
    return [source[each.start : each.end] for each in walk(parse_method(source)) if isinstance(each, Literal)]


def _unspelled(key: Key, text: str) -> object:
    if key.kind == "class":
        shape = shape_of(text)
        return replace(
            shape,
            slots=[_bare(each) for each in shape.slots],
            class_slots=[_bare(each) for each in shape.class_slots],
            class_variables=sorted(_bare(each) for each in shape.class_variables),
            traits=_bare(shape.traits or ""),
            class_traits=_bare(shape.class_traits or default_class_traits(shape.traits) or ""),
        )
    if key.kind == "method":
        method = method_of(key, text)
        return method.protocol, method.source.strip()
    return to_cr(text).strip()


def _bare(text: str) -> str:
    return re.sub(r"[\s#(){}.]", "", text)


def readable(key: Key, text: str | None) -> str | None:
    """A text for people: as Tonel has it, with LF line ends."""
    if text is None:
        return None
    style = Style()
    if key.kind == "class":
        shape = shape_of(text)
        return writer.definition_text(kind_of(shape), properties_of(shape, style), style)
    if key.kind == "method":
        method = method_of(key, text)
        text = writer.metadata_text(method.protocol, style) + "\r" + method.source
    return with_line_ends(text, "\n")
