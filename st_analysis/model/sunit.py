"""Which classes and methods are tests, as far as the files can tell."""

from typing import NamedTuple

from st_analysis.index.summary import Behavior, ClassInfo, MethodInfo
from st_analysis.model.codebase import Codebase
from st_analysis.pacing import paced


class Suite(NamedTuple):
    definition: ClassInfo
    tests: dict[str, MethodInfo]
    """By selector, which for a trait's alias is not the method's own."""


def suites(codebase: Codebase) -> list[Suite]:
    """The project's test classes that have tests to run. Classes and tests are sorted by name."""
    names = {*codebase.index.classes, *(b.definition.name for b in codebase.buffers.values() if b.definition)}
    found = []
    for name in paced(sorted(names)):
        definition = codebase.class_named(name)
        if definition and definition.path and is_test_class(codebase, name):
            tests = tests_of(codebase, name)
            if tests and not is_abstract(codebase, name):
                found.append(Suite(definition, {each: tests[each] for each in sorted(tests)}))
    return found


def is_test_class(codebase: Codebase, name: str) -> bool:
    """Without an image a library's test case is known only by name."""
    return any(each.endswith("TestCase") for each in codebase.lineage(name)[1:])


def is_parametrised(codebase: Codebase, name: str) -> bool:
    return "ParametrizedTestCase" in codebase.lineage(name)


def is_test(method: MethodInfo) -> bool:
    return not method.is_class_side and method.selector.startswith("test") and ":" not in method.selector


def tests_of(codebase: Codebase, name: str) -> dict[str, MethodInfo]:
    """As in SUnit, a class inherits tests only from an abstract superclass, or if it has none of its own."""
    lineage = codebase.lineage(name)
    tests = _tests_in(codebase, name)
    if not tests or is_abstract(codebase, lineage[1]):
        for each in lineage[1:]:
            tests = _tests_in(codebase, each) | tests
    return tests


def _tests_in(codebase: Codebase, name: str) -> dict[str, MethodInfo]:
    definition = codebase.class_named(name)
    methods = codebase.methods(Behavior(name)) if definition and definition.path else {}
    return {selector: method for selector, method in methods.items() if method.path and is_test(method)}


def is_abstract(codebase: Codebase, name: str) -> bool:
    """Only the image can run `isAbstract`. A class that defines it and has subclasses nearly always is."""
    return "isAbstract" in codebase.own_methods(Behavior(name, True)) and codebase.has_heirs(name)
