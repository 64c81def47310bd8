"""Trait compositions, and the methods that they bring to a class."""

from st_embedded.code import Method
from st_embedded.objects import CLASSES, Behavior
from st_source.tonel.traits import TraitUse, parse_composition


def _uses_in(composition: str) -> list[TraitUse]:
    """Most classes have no composition, and are spared the parser."""
    return parse_composition(composition) if composition else []


def trait_names(composition: str) -> list[str]:
    return [use.name for use in _uses_in(composition)]


def composition_without(composition: str, trait_name: str) -> str:
    def source(use: TraitUse) -> str:
        aliases = ". ".join(f"#{new} -> #{old}" for new, old in use.aliases.items())
        exclusions = ". ".join(f"#{each}" for each in use.exclusions)
        text = use.name + " classTrait" * use.is_class_side
        text += f" @ {{{aliases}}}" * bool(aliases) + f" - {{{exclusions}}}" * bool(exclusions)
        return f"({text})" if aliases or exclusions else text

    return " + ".join(source(use) for use in _uses_in(composition) if use.name != trait_name)


def whole_traits(composition: str) -> list[TraitUse]:
    """The uses of a trait's instance side, which a metaclass may have too."""
    return [use for use in _uses_in(composition) if not use.is_class_side]


def trait_uses(cls: Behavior) -> list[tuple[Behavior, TraitUse | None]]:
    """Each trait with its exclusions and aliases. A metaclass takes the class side of its class's traits."""
    found: list[tuple[Behavior, TraitUse | None]] = []
    if cls.instance_side is not None:
        uses = {use.name: use for use in _uses_in(cls.composition) if use.is_class_side}
        names = trait_names(cls.instance_side.composition)
        found += [(CLASSES[name].cls, uses.get(name)) for name in names if name in CLASSES]
    return found + [(CLASSES[use.name], use) for use in whole_traits(cls.composition) if use.name in CLASSES]


def trait_users(trait: Behavior) -> list[Behavior]:
    composed = (cls for cls in CLASSES.values() if cls.composition or cls.cls.composition)
    sides = (side for cls in composed for side in (cls, cls.cls))
    return [side for side in sides if any(used is trait for used, _ in trait_uses(side))]


def compose(cls: Behavior) -> None:
    """Give the class its own copy of each trait method, since slots differ from user to user."""
    offered: dict[str, Method] = {}
    for trait, use in trait_uses(cls):
        methods = dict(trait.methods)
        if use is not None:
            methods |= {new: trait.methods[old] for new, old in use.aliases.items() if old in methods}
            methods = {name: each for name, each in methods.items() if name not in use.exclusions}
        for selector, method in methods.items():
            if selector not in offered or "explicitRequirement" in offered[selector].source:
                offered[selector] = method
    for selector, method in offered.items():
        current = cls.methods.get(selector)
        is_current = current and (current.source, current.origin) == (method.source, method.origin)
        offered[selector] = current if current and is_current else method.copy_for(cls, selector)
        offered[selector].protocol = method.protocol
    cls.methods = offered | cls.local_methods
