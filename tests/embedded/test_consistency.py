"""Faults that compiling on first use, and primitives that fall back in silence, would otherwise hide."""

import inspect
from collections import Counter
from pathlib import Path

from st_embedded import loader
from st_embedded.primitives.registry import CONTROL_PRIMITIVES, PRIMITIVES, load_primitives
from st_source.syntax.parser import parse_method
from st_source.tonel.reader import read_tonel
from tests.embedded.running import run

DEFINITIONS, METHODS = loader.read(loader.tonel_files([loader.LIBRARY]))


def test_nothing_is_defined_twice():
    names = Counter([each.name for each in DEFINITIONS] + [each[:3] for each in METHODS])
    assert [name for name, count in names.items() if count > 1] == []


def test_methods_and_primitives_agree():
    load_primitives()
    unused = PRIMITIVES.keys() | CONTROL_PRIMITIVES.keys()
    for *_, source in METHODS:
        tree = parse_method(source) if "<primitive:" in source else None
        if tree and (name := tree.pragmas[0].arguments[0].value) != "Block.value":
            unused.discard(name)
            function = PRIMITIVES.get(name) or CONTROL_PRIMITIVES[name]
            count = len(tree.parameters) + 1 + (name in CONTROL_PRIMITIVES)
            if inspect.isfunction(function):
                inspect.signature(function).bind(*range(count))
    assert unused == set()


def test_every_name_is_declared_and_every_message_implemented(tmp_path):
    expression = """
        | methods known |
        methods := SystemNavigation default allMethods.
        known := (methods collect: [ :each | each selector ]) asSet.
        methods flatCollect: [ :method |
            (method undeclaredReferences collect: #first) , (method sentSelectors reject: [ :each |
                known includes: each ]) collect: [ :each | method -> each ] ]"""
    assert run(tmp_path, "eval", expression) == "#()"


def test_every_method_parses_and_every_class_has_a_comment():
    """Methods are compiled on first use, so a syntax error would otherwise wait for a user to find it."""
    faults = []
    paths = sorted(Path(loader.LIBRARY).glob("*/*.st"))
    for path in paths:
        tonel = read_tonel(path.read_text(encoding="utf-8"))
        if tonel.definition.kind == "Class" and not tonel.definition.comment:
            faults.append(f"{path.name} has no comment")
        faults += [f"{path.name}: {each.selector}" for each in tonel.methods if each.parse().errors]
    assert paths
    assert faults == []
