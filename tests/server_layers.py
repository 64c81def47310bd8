"""The layers that BaselineOfStlive declares, and what the server's packages really use. Needs no image."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from pharo_server.install.server_code import SOURCES
from st_source.syntax.nodes import Literal, LiteralArray, Message, Variable, walk
from st_source.tonel.reader import read_tonel


class Package(Struct):
    classes: set[str]
    names: set[tuple[str, str]]
    """Where, and what: a superclass, an extended class, a variable, or a symbol as in `Smalltalk at:`."""
    implemented: set[str]
    sent: set[tuple[str, str]]


@cache
def read_package(folder: Path) -> Package:
    package = Package(set(), set(), set(), set())
    for path in folder.glob("*.*.st"):
        file = read_tonel(path.read_text(encoding="utf-8"))
        if file.definition.kind != "Extension":
            package.classes.add(file.definition.name)
        package.names |= {(path.name, file.definition.name), (path.name, file.definition.superclass)}
        for method in file.methods:
            package.implemented.add(method.selector)
            for node in walk(method.parse()):
                if isinstance(node, Variable):
                    package.names.add((repr(method), node.name))
                elif isinstance(node, Literal) and node.kind == "symbol":
                    package.names.add((repr(method), node.value))
                elif isinstance(node, Message):
                    package.sent.add((repr(method), node.selector))
    return package


def read_sections(sources: Path = SOURCES) -> dict[str, dict[str, list[str]]]:
    """For each `for:do:` of the baseline, its packages with what they require."""
    text = (sources / "BaselineOfStlive" / "BaselineOfStlive.class.st").read_text(encoding="utf-8")
    [baseline] = [each.parse() for each in read_tonel(text).methods if each.selector == "baseline:"]
    return {
        section.arguments[0].value: {
            package.arguments[0].value: [
                name for each in _sends(package, "requires:") for name in _strings(each.arguments[0])
            ]
            for package in _sends(section, "package:", "package:with:")
        }
        for section in _sends(baseline, "for:do:")
    }


def read_requirements(sources: Path = SOURCES) -> dict[str, list[str]]:
    return {name: needs for section in read_sections(sources).values() for name, needs in section.items()}


def with_required(name: str, requirements: dict[str, list[str]]) -> set[str]:
    found, pending = set(), [name]
    while pending:
        if (each := pending.pop()) not in found:
            found.add(each)
            pending += requirements[each]
    return found


def _sends(node, *selectors):
    return [each for each in walk(node) if isinstance(each, Message) and each.selector in selectors]


def _strings(node):
    return [each.value for each in node.items] if isinstance(node, LiteralArray) else [node.value]
