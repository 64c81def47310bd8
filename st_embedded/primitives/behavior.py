"""Classes and traits: making instances, reading and changing definitions, and method dictionaries."""

import gc
from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from st_embedded import classes
from st_embedded.code import Method
from st_embedded.compiler import shared_variable
from st_embedded.dispatch import lookup
from st_embedded.objects import CLASSES, Behavior, Bytes, Indexed, Obj, String, Value, class_of, symbol
from st_embedded.primitives.object import reachable_objects
from st_embedded.primitives.registry import FAIL, primitive
from st_embedded.traits import trait_users, trait_uses
from st_source.encoding import SourceError

_MAX_SIZE = 2**28
_MADE_BY_THE_RUNTIME = ("Behavior", "Boolean", "UndefinedObject", "Integer", "Float", "Character", "Symbol")
_STRING_CLASSES = ("String", "ByteString", "WideString")


def symbols(names: Iterable[str]) -> list[Value]:
    return [symbol(name) for name in names]


_READERS: dict[str, Callable[[Behavior], Value]] = {
    "name": lambda cls: String(cls.name) if cls.instance_side else symbol(cls.name),
    "superclass": lambda cls: cls.superclass,
    "subclasses": lambda cls: list(cls.subclasses),
    "family": lambda cls: cls.family(),
    "lineage": lambda cls: cls.lineage(),
    "instanceSide": lambda cls: cls.instance_side or cls,
    "isTrait": lambda cls: cls.is_trait,
    "layout": lambda cls: symbol(cls.layout),
    "ownSlots": lambda cls: symbols(cls.own_slots),
    "allSlots": lambda cls: symbols(cls.all_slots),
    "variables": lambda cls: list(cls.variables.values()),
    "pools": lambda cls: symbols(cls.pools),
    "composition": lambda cls: String(cls.composition),
    "traits": lambda cls: [trait for trait, _ in trait_uses(cls)],
    "traitUsers": trait_users,
    "package": lambda cls: symbol(cls.package),
    "tag": lambda cls: symbol(cls.tag),
    "comment": lambda cls: String(cls.comment),
    "selectors": lambda cls: symbols(cls.methods),
    "methods": lambda cls: list(cls.methods.values()),
    "localMethods": lambda cls: list(cls.local_methods.values()),
}
for _name, _reader in _READERS.items():
    primitive(f"Behavior.{_name}")(_reader)


@primitive("Behavior.new")
def new(cls: Behavior) -> Value:
    if cls.all_slots and cls.layout == "fixed":
        return Obj(cls, [None] * len(cls.all_slots))
    if cls.layout != "fixed" or cls.name in _STRING_CLASSES:
        return new_with_size(cls, 0)
    each: Behavior | None = cls
    while each is not None:
        if each.name in _MADE_BY_THE_RUNTIME:
            return FAIL
        each = each.superclass
    return Obj(cls, [])


@primitive("Behavior.newWithSize")
def new_with_size(cls: Behavior, size: Value) -> Value:
    if type(size) is not int or size < 0:
        return FAIL
    if size > _MAX_SIZE:
        raise MemoryError
    if cls.name == "Array":
        return [None] * size
    if cls.name in _STRING_CLASSES:
        return String("\0" * size)
    if cls.name == "ByteArray":
        return bytearray(size)
    if cls.layout == "fixed":
        return FAIL
    instance: Any = Bytes(size) if cls.layout == "bytes" else Indexed([None] * size)
    instance.cls, instance.slots = cls, [None] * len(cls.all_slots)
    return instance


@primitive("Behavior.allInstances")
def all_instances(cls: Behavior) -> list[Value]:
    if cls.name in ("Array", "ByteArray", "ByteString", "WideString", "Context", "FullBlockClosure"):
        return [each for each in reachable_objects() if class_of(each) is cls]
    if not classes.instances_of([cls]):
        return []
    gc.collect()
    return classes.instances_of([cls])


@primitive("Behavior.inheritsFrom")
def inherits_from(cls: Behavior, ancestor: Value) -> bool:
    return any(each is ancestor for each in cls.lineage()[1:])


@primitive("Behavior.methodAt")
def method_at(cls: Behavior, selector: String) -> Value:
    return cls.methods.get(selector.text)


@primitive("Behavior.lookup")
def lookup_selector(cls: Behavior, selector: String) -> Value:
    return lookup(cls, selector.text)


@primitive("Behavior.sharedVariable")
def shared_variable_named(cls: Behavior, name: String) -> Value:
    return shared_variable(cls, name.text)


@primitive("Behavior.install")
def install(cls: Behavior, selector: String, method: Method) -> Method:
    if method.owner is not cls or method.selector != selector.text:
        method = method.copy_for(cls, selector.text)
        method.origin = cls
    classes.install(method)
    return method


@primitive("Behavior.uninstall")
def uninstall(cls: Behavior, selector: String) -> Value:
    classes.uninstall(cls, selector.text)
    return cls


@primitive("Behavior.describe")
def describe(cls: Behavior, package: String, tag: String, comment: String) -> Value:
    changes: dict[str, Any] = {"package": package.text, "tag": tag.text, "comment": comment.text}
    return classes.define(replace(classes.definition_of(cls), **changes))


@primitive("Behavior.define")
def define(_: Value, fields: list[Value]) -> Value:
    """Takes the fields of a Definition, in order. Answers the class, or a String that says what is wrong."""
    try:
        return classes.define(classes.Definition(*map(_plain, fields)))
    except (classes.DefinitionError, SourceError) as error:
        return String(str(error))


def _plain(value: Value) -> Any:
    if isinstance(value, list):
        return tuple(map(_plain, value))
    return value if value is None or type(value) is bool else value.text


@primitive("Behavior.rename")
def rename(cls: Behavior, name: String) -> Value:
    try:
        classes.rename(cls, name.text)
    except classes.DefinitionError:
        return FAIL
    return cls


@primitive("Behavior.remove")
def remove(cls: Behavior) -> Value:
    classes.remove(cls)
    return cls


@primitive("Behavior.allClasses")
def all_classes(_: Value) -> list[Value]:
    return list(CLASSES.values())


@primitive("Package.names")
def package_names(_: Value) -> list[Value]:
    return symbols(sorted(classes.PACKAGES))


@primitive("Package.exists")
def package_exists(_: Value, name: String) -> bool:
    return name.text in classes.PACKAGES


@primitive("Package.setExists")
def set_package_exists(receiver: Value, name: String, exists: bool) -> Value:
    (classes.PACKAGES.add if exists else classes.PACKAGES.discard)(name.text)
    return receiver


@primitive("Package.classes")
def package_classes(_: Value, name: String) -> list[Value]:
    return [cls for cls in CLASSES.values() if cls.package == name.text]


@primitive("Package.extensionMethods")
def extension_methods(_: Value, name: String) -> list[Value]:
    methods = (each for cls in classes.all_behaviors() for each in cls.local_methods.values())
    extensions = (each for each in methods if each.protocol.startswith("*"))
    return [each for each in extensions if classes.extension_package(each.protocol) == name.text]


@primitive("Package.ofProtocol")
def package_of_protocol(_: Value, protocol: String) -> Value:
    return symbol(classes.extension_package(protocol.text))
