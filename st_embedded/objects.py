"""How Smalltalk objects are held.

nil, Booleans, integers and floats are Python's own; an Array is a `list` and a ByteArray a `bytearray`.
Everything else carries its class in `cls`. Test for an integer with `type(x) is int`: a bool is an int too.
"""

from __future__ import annotations

from random import Random
from typing import Any, ClassVar

Value = Any
"""Any Smalltalk object."""


class Obj:
    """An object with named slots, the inherited ones first."""

    __slots__ = ("cls", "slots")

    def __init__(self, cls: Behavior, slots: list[Value]) -> None:
        self.cls = cls
        self.slots = slots


class Indexed(list[Value]):
    """An instance of an indexed class other than Array. It is a list, so Array's primitives fit it."""

    __slots__ = ("cls", "slots")
    cls: Behavior
    slots: list[Value]


class Bytes(bytearray):
    """An instance of a byte class other than ByteArray."""

    __slots__ = ("cls", "slots")
    cls: Behavior
    slots: list[Value]


class Character:
    """Unique per code point: get one with `character`."""

    __slots__ = ("code", "text")
    cls: ClassVar[Behavior]

    def __init__(self, text: str) -> None:
        self.text = text
        self.code = ord(text)


class String:
    """A mutable string: changing it replaces `text`."""

    __slots__ = ("text",)
    cls: ClassVar[Behavior]

    def __init__(self, text: str) -> None:
        self.text = text


class Symbol(String):
    """Unique per text: get one with `symbol`, and never change it."""

    __slots__ = ()


class Binding:
    """A global, class or pool variable. Code holds the binding, so it sees a later definition."""

    __slots__ = ("declared", "name", "value")
    cls: ClassVar[Behavior]

    def __init__(self, name: str, value: Value = None, declared: bool = True) -> None:
        self.name = name
        self.value = value
        self.declared = declared


class HasOwnHash:
    """An object whose identity hash is drawn for it, since an address is soon used again.

    The server tells by that hash whether a method is still the one that it saw.
    """

    __slots__ = ("own_hash",)

    def __init__(self) -> None:
        self.own_hash = _hashes.getrandbits(30)


_hashes = Random()


class Behavior(Obj):
    """A class, a trait or the metaclass of either."""

    __slots__ = (
        "all_slots",
        "comment",
        "composition",
        "instance_side",
        "is_trait",
        "layout",
        "local_methods",
        "methods",
        "name",
        "own_slots",
        "package",
        "pools",
        "subclasses",
        "superclass",
        "tag",
        "variables",
    )

    def __init__(self, name: str, instance_side: Behavior | None = None) -> None:
        self.slots = []
        self.name = name
        self.instance_side = instance_side
        """Set in a metaclass only."""
        self.superclass: Behavior | None = None
        self.subclasses: list[Behavior] = []
        self.is_trait = False
        self.layout = "fixed"
        """`fixed`, `pointers` or `bytes`."""
        self.own_slots: list[str] = []
        self.all_slots: list[str] = []
        self.local_methods: dict[str, Any] = {}
        self.methods: dict[str, Any] = {}
        """The local methods and those that traits bring."""
        self.composition = ""
        """The trait composition, as source."""
        self.variables: dict[str, Binding] = {}
        self.pools: list[str] = []
        self.package = ""
        self.tag = ""
        self.comment = ""

    def __repr__(self) -> str:
        return self.name

    def lineage(self) -> list[Behavior]:
        """This class, then its superclasses."""
        found = []
        each: Behavior | None = self
        while each is not None:
            found.append(each)
            each = each.superclass
        return found

    def family(self) -> list[Behavior]:
        """This class, then all that inherit from it, each after its superclass."""
        found = [self]
        for each in found:
            found.extend(each.subclasses)
        return found


GLOBALS: dict[str, Binding] = {}
"""Every global, and the undeclared names that some code mentions."""
CLASSES: dict[str, Behavior] = {}
"""Every class and trait that is installed."""

_characters: dict[str, Character] = {}
_symbols: dict[str, Symbol] = {}


def character(text: str) -> Character:
    return _characters.get(text) or _characters.setdefault(text, Character(text))


def symbol(text: str) -> Symbol:
    return _symbols.get(text) or _symbols.setdefault(text, Symbol(text))


def global_binding(name: str) -> Binding:
    return GLOBALS.get(name) or GLOBALS.setdefault(name, Binding(name, declared=False))


def class_named(name: str) -> Behavior:
    found: Behavior = GLOBALS[name].value
    return found


def instantiate(class_name: str, **values: Value) -> Obj:
    """A new instance with the named slots filled in. It is not sent `initialize`."""
    cls = class_named(class_name)
    return Obj(cls, [values.get(name) for name in cls.all_slots])


def slot(instance: Value, name: str) -> Value:
    return instance.slots[instance.cls.all_slots.index(name)]


SMALL_MAX = 2**60 - 1
SMALL_MIN = -(2**60)


def class_of(value: Value) -> Behavior:
    kind = type(value)
    if kind is Obj:
        cls: Behavior = value.cls
        return cls
    if kind is int:
        if SMALL_MIN <= value <= SMALL_MAX:
            return class_named("SmallInteger")
        return class_named("LargePositiveInteger" if value > 0 else "LargeNegativeInteger")
    if kind is bool:
        return class_named("True" if value else "False")
    if kind is float:
        return class_named("SmallFloat64" if value == 0 or 6e-39 < abs(value) < 6.8e38 else "BoxedFloat64")
    if isinstance(value, String) and not value.text.isascii() and max(value.text) > "\xff":
        return class_named("WideSymbol" if kind is Symbol else "WideString")
    name = _NATIVE_CLASS_NAMES.get(kind)
    return class_named(name) if name else value.cls


_NATIVE_CLASS_NAMES: dict[type, str] = {type(None): "UndefinedObject", list: "Array", bytearray: "ByteArray"}


def identical(a: Value, b: Value) -> bool:
    return a is b or ((type(a) is int or type(a) is float) and type(a) is type(b) and a == b)


def identity_hash(value: Value) -> int:
    """Stable while the image runs. A snapshot does not keep it, so loaded collections rehash."""
    if type(value) is int or type(value) is float:
        return hash(value) & 0x3FFFFFFF
    if value is None or type(value) is bool:  # Fixed, so that a set of them has one order in every run.
        return 256 if value is None else 768 if value else 512
    if _lent_hashes and id(value) in _lent_hashes:
        return _lent_hashes[id(value)][0]
    if isinstance(value, HasOwnHash):
        return value.own_hash
    return (id(value) >> 4) * 2654435761 >> 8 & 0x3FFFFFFF


_MOST_LENT_HASHES = 300_000
_lent_hashes: dict[int, tuple[int, Value]] = {}
"""By id, a hash and its object, which is kept so that the id is not used again."""


def forget_lent_hashes() -> None:
    _lent_hashes.clear()


def lend_hash(original: Value, copy: Value) -> None:
    """Give a short-lived copy the identity hash of its original. The older half are forgotten at a time."""
    if len(_lent_hashes) >= _MOST_LENT_HASHES:
        for each in list(_lent_hashes)[: _MOST_LENT_HASHES // 2]:
            del _lent_hashes[each]
    _lent_hashes[id(copy)] = identity_hash(original), copy
