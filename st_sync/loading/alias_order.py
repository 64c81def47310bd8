"""Trait aliases that Metacello breaks, because of the order in which it compiles methods.

It defines all classes first, then compiles their methods by class name. When a trait gets a method, Pharo
installs every alias of that selector in the trait's users, even an alias into another trait that is still
empty. And an alias whose method was compiled before a class that it names existed fails when it first runs:
always if its class overrides the original, and else by the order of an identity set.
"""

from collections.abc import Iterator
from itertools import combinations

from pharo_server.wire.client import Client
from pharo_server.wire.messages.pharo import AliasUsers
from st_source.encoding import SourceError
from st_source.syntax import nodes
from st_source.tonel.reader import TonelFile
from st_source.tonel.traits import TraitUse, parse_composition
from st_sync.model import texts
from st_sync.model.report import Problem
from st_sync.model.sources import Sources


def aliases_out_of_order(client: Client, sources: Sources) -> Iterator[Problem]:
    for path in sorted(client.call(AliasUsers())) if sources.has_baseline else ():
        source = sources.get(path)
        if source.file is None or (head := source.file.definition) is None:
            continue
        for composition, is_class_side in ((head.traits, False), (head.class_traits, True)):
            for early, late, selector in _clashes(sources, source.package, composition, is_class_side):
                message = (
                    f"Pharo cannot load this alias of #{selector}: it compiles the one in {early} first, and "
                    f"then looks in vain for that of {late}. Move {late} to a package that loads earlier."
                )
                yield source.problem(head.name_span[0], message, "unloadable", head.name)
            for selector, name in _later_names(sources, source.package, composition, is_class_side):
                message = (
                    f"After a fresh load this alias of #{selector} can fail, since that method names {name}, "
                    f"which loads later. Move {name} to this package, or to one that loads earlier."
                )
                yield source.problem(head.name_span[0], message, "unloadable", head.name)


def _clashes(
    sources: Sources, package: str, composition: str | None, is_class_side: bool
) -> Iterator[tuple[str, str, str]]:
    """The trait that gets a selector first, the one whose method is aliased, and the selector."""
    for early, late in combinations(sorted(_uses(composition), key=lambda use: use.name), 2):
        for selector in late.aliases.values():
            if all(_defines(sources, package, each.name, is_class_side, selector) for each in (early, late)):
                yield early.name, late.name, selector


def _later_names(
    sources: Sources, package: str, composition: str | None, is_class_side: bool
) -> Iterator[tuple[str, str]]:
    """Each aliased selector, with each class of a later package that its method names."""
    order = sources.package_order
    end = order.index(package) + 1 if package in order else len(order)
    for use in _uses(composition):
        for selector in use.aliases.values():
            methods = (
                method
                for trait in _files_of(sources, order[:end], use.name)
                for method in trait.methods
                if (method.selector, method.is_class_side) == (selector, is_class_side)
            )
            found = (node for each in methods for node in nodes.walk(each.parse()))
            for name in sorted({each.name for each in found if isinstance(each, nodes.Variable)}):
                if name[0].isupper() and any(_files_of(sources, order[end:], name)):
                    yield selector, name


def _files_of(sources: Sources, packages: list[str], name: str) -> Iterator[TonelFile]:
    files = (sources.get(f"{each}/{name}.{kind}.st").file for each in packages for kind in ("trait", "class"))
    return (each for each in files if each and each.definition)


def _uses(composition: str | None) -> list[TraitUse]:
    try:
        return parse_composition(composition or "")
    except SourceError:  # reported by the load
        return []


def _defines(sources: Sources, package: str, trait: str, is_class_side: bool, selector: str) -> bool:
    """A trait that uses others is left out: its place in the order is not that of its name."""
    files = (sources.get(f"{package}/{trait}.{kind}.st") for kind in ("trait", "class"))
    return any(
        texts.method_key(trait, is_class_side, selector) in each.definitions
        for each in files
        if each.file and each.file.definition and not each.file.definition.traits
    )
