"""Defining, reshaping and removing classes and traits, and installing their methods."""

from __future__ import annotations

import gc
import re
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from st_embedded import caches
from st_embedded.code import Method
from st_embedded.objects import CLASSES, GLOBALS, Behavior, Binding, Bytes, Indexed, Obj, global_binding
from st_embedded.old_code import is_installed, retire
from st_embedded.traits import (
    compose,
    composition_without,
    trait_names,
    trait_users,
    trait_uses,
    whole_traits,
)


class Definition(Struct, omit_defaults=True):
    """All of a class but its methods and values. Snapshots store it as it is."""

    name: str
    superclass: str | None = None
    is_trait: bool = False
    layout: str = "fixed"
    slots: tuple[str, ...] = ()
    class_slots: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()
    pools: tuple[str, ...] = ()
    traits: str = ""
    class_traits: str = ""
    package: str = ""
    tag: str = ""
    comment: str = ""

    def needs(self) -> list[str]:
        """The classes and traits that must be defined first."""
        on_class_side = [use.name for use in whole_traits(self.class_traits)]
        return [*filter(None, [self.superclass]), *trait_names(self.traits), *on_class_side]


class DefinitionError(Exception):
    """Its message is for the user."""


PACKAGES: set[str] = set()

_INSTANCE_KINDS = frozenset({Obj, Indexed, Bytes, Behavior})

_roots: dict[str, Behavior] = {}
"""Class, Metaclass and Trait: every definition refers to them, even before their own."""


def bootstrap() -> None:
    _roots["Metaclass"] = Behavior("Metaclass")
    for name in ("Metaclass", "Class", "Trait"):
        _roots[name] = _with_metaclass(_roots.get(name) or Behavior(name))


def _with_metaclass(cls: Behavior) -> Behavior:
    cls.cls = Behavior(f"{cls.name} class", cls)
    cls.cls.cls = _roots["Metaclass"]
    return cls


def all_behaviors() -> list[Behavior]:
    return [side for cls in CLASSES.values() for side in (cls, cls.cls)]


def definition_of(cls: Behavior) -> Definition:
    return Definition(
        cls.name,
        cls.superclass.name if cls.superclass else None,
        cls.is_trait,
        cls.layout,
        tuple(cls.own_slots),
        tuple(cls.cls.own_slots),
        tuple(cls.variables),
        tuple(cls.pools),
        cls.composition,
        cls.cls.composition,
        cls.package,
        cls.tag,
        cls.comment,
    )


def define(definition: Definition) -> Behavior:
    """Make the class, or change the one of that name in place. Instances keep their values by slot name."""
    name = definition.name
    cls = CLASSES.get(name)
    superclass = _checked_superclass(definition, cls)
    is_new = cls is None
    cls = cls or _roots.get(name) or _with_metaclass(Behavior(name))
    before, ancestors = _shape(cls), _ancestors(cls)
    cls.is_trait = cls.cls.is_trait = definition.is_trait
    _set_superclass(cls, superclass)
    _set_superclass(cls.cls, superclass.cls if superclass else _roots["Trait" if cls.is_trait else "Class"])
    cls.layout = superclass.layout if superclass and definition.layout == "fixed" else definition.layout
    cls.own_slots, cls.cls.own_slots = list(definition.slots), list(definition.class_slots)
    cls.composition, cls.cls.composition = definition.traits, definition.class_traits
    cls.pools = list(definition.pools)
    for variable_name, variable in cls.variables.items():
        variable.declared = variable_name in definition.variables
    cls.variables = {each: cls.variables.get(each) or Binding(each) for each in definition.variables}
    cls.package, cls.tag, cls.comment = definition.package, definition.tag, definition.comment
    PACKAGES.update(filter(None, [cls.package]))
    if is_new:
        CLASSES[name] = cls
        binding = global_binding(name)
        binding.value, binding.declared = cls, True
        for side in (cls, cls.cls):
            side.all_slots = _all_slots(side)
            compose(side)
        cls.slots = [None] * len(cls.cls.all_slots)
    elif _shape(cls) != before:
        _reshape(cls, [each for each in ancestors if each.all_slots and each not in _ancestors(cls)])
    return cls


def _ancestors(cls: Behavior) -> list[Behavior]:
    return [*cls.lineage()[1:], *cls.cls.lineage()[1:]]


def _shape(cls: Behavior) -> tuple[object, ...]:
    sides = [(side.own_slots, side.composition) for side in (cls, cls.cls)]
    return (cls.superclass, cls.layout, list(cls.variables), cls.pools, sides)


def _checked_superclass(definition: Definition, cls: Behavior | None) -> Behavior | None:
    name = definition.name
    if not name.isidentifier() or name[0].islower():
        raise DefinitionError(f"{name!r} is not a class name: start it with a capital letter")
    for needed in definition.needs():
        if needed not in CLASSES:
            raise DefinitionError(f"{name} needs {needed}, which is not defined")
    superclass = CLASSES[definition.superclass] if definition.superclass else None
    if superclass and cls in superclass.lineage():
        raise DefinitionError(f"{name} cannot inherit from itself")
    for slots, parent, side in (
        (definition.slots, superclass, cls),
        (definition.class_slots, superclass and superclass.cls, cls and cls.cls),
    ):
        taken = list(parent.all_slots) if parent else []
        taken += [slot for heir in (side.family()[1:] if side else ()) for slot in heir.own_slots]
        for slot in slots:
            if slot in taken:
                raise DefinitionError(f"The slot {slot} of {name} is already defined in its hierarchy")
            taken.append(slot)
    return superclass


def _set_superclass(cls: Behavior, superclass: Behavior | None) -> None:
    if cls.superclass is not superclass:
        if cls.superclass is not None:
            cls.superclass.subclasses.remove(cls)
        cls.superclass = superclass
        if superclass is not None:
            superclass.subclasses.append(cls)


def _all_slots(cls: Behavior) -> list[str]:
    slots = [*(cls.superclass.all_slots if cls.superclass else ()), *cls.own_slots]
    slots += [slot for trait, _ in trait_uses(cls) for slot in trait.all_slots]
    return list(dict.fromkeys(slots))


def _reshape(changed: Behavior, lost_ancestors: list[Behavior]) -> None:
    """Methods are replaced, not changed, so that the contexts which run them go on where they were.

    A method of a lost ancestor may be running on an instance of `changed`, so it becomes old code too.
    """
    affected = [changed, changed.cls]
    affected += [side for each in CLASSES.values() if changed.name in each.pools for side in (each, each.cls)]
    old_slots: dict[Behavior, list[str]] = {}
    for cls in affected:
        affected.extend([*cls.subclasses, *(trait_users(cls) if cls.is_trait else ())])
        old_slots.setdefault(cls, cls.all_slots)
        cls.all_slots = _all_slots(cls)
        _renew_methods(cls)
    for cls in lost_ancestors:
        _renew_methods(cls)
    migrated = {cls: slots for cls, slots in old_slots.items() if slots != cls.all_slots}
    outdated = {cls: slots for cls, slots in migrated.items() if slots != cls.all_slots[: len(slots)]}
    outdated |= {cls: cls.all_slots for cls in lost_ancestors}
    kinds = _INSTANCE_KINDS | {Method}
    for each in [each for each in gc.get_objects() if type(each) in kinds] if migrated or outdated else ():
        if type(each) is Method:
            if each.owner in outdated and not is_installed(each):
                retire(each, outdated[each.owner])
        elif each.cls in migrated:
            values = dict(zip(migrated[each.cls], each.slots, strict=False))
            each.slots = [values.get(name) for name in each.cls.all_slots]
    caches.flush_all()


def _renew_methods(cls: Behavior) -> None:
    cls.local_methods = {name: each.copy_for(cls, name) for name, each in cls.local_methods.items()}
    cls.methods = {}
    compose(cls)


def instances_of(classes: Iterable[Behavior]) -> list[Any]:
    """Garbage that has not been collected yet is among them."""
    wanted = set(classes)
    return [each for each in gc.get_objects() if type(each) in _INSTANCE_KINDS and each.cls in wanted]


def rename(cls: Behavior, name: str) -> None:
    if name in GLOBALS and GLOBALS[name].declared:
        raise DefinitionError(f"{name} already exists")
    old_name = cls.name
    users = trait_users(cls) + trait_users(cls.cls)
    _unregister(cls)
    cls.name, cls.cls.name = name, f"{name} class"
    CLASSES[name] = cls
    binding = global_binding(name)
    binding.value, binding.declared = cls, True
    for user in users:
        user.composition = re.sub(rf"\b{old_name}\b", name, user.composition)
    for user in CLASSES.values():
        user.pools = [name if pool == old_name else pool for pool in user.pools]


def remove(cls: Behavior) -> None:
    """Its instances live on, with an obsolete class."""
    for user in trait_users(cls):
        definition = definition_of(user.instance_side or user)
        definition.traits = composition_without(definition.traits, cls.name)
        definition.class_traits = composition_without(definition.class_traits, cls.name)
        define(definition)
    _unregister(cls)
    for side in (cls, cls.cls):
        if side.superclass is not None:
            side.superclass.subclasses.remove(side)
        side.name = f"AnObsolete{side.name}"
    caches.flush_all()


def _unregister(cls: Behavior) -> None:
    del CLASSES[cls.name]
    GLOBALS[cls.name].value, GLOBALS[cls.name].declared = None, False


# Methods


def install(method: Method) -> None:
    method.owner.local_methods[method.selector] = method.owner.methods[method.selector] = method
    if method.protocol.startswith("*"):
        PACKAGES.add(extension_package(method.protocol))
    _method_changed(method.owner, method.selector)


def uninstall(cls: Behavior, selector: str) -> None:
    del cls.local_methods[selector], cls.methods[selector]
    compose(cls)
    _method_changed(cls, selector)


def extension_package(protocol: str) -> str:
    """The package that a protocol such as `*Shop-Core-printing` names: the longest that fits, in any case."""
    wanted = protocol[1:].lower() + "-"
    return max(
        (each for each in PACKAGES if wanted.startswith(each.lower() + "-")), key=len, default=protocol[1:]
    )


def _method_changed(cls: Behavior, selector: str) -> None:
    caches.flush(selector)
    for user in trait_users(cls) if cls.is_trait else ():
        compose(user)
        _method_changed(user, selector)
        caches.flush_all()  # It may be there under an alias.
