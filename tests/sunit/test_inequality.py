"""What a failed `assert:equals:` says of its two sides."""

import os
import random
from xml.etree import ElementTree

import pytest

from st_ops.testing.inequality import inequality_of
from tests.cli.terminal import Terminal
from tests.cli.test_mcp import converse
from tests.sunit.lab import Lab

BY_IDENTITY = "Box does not define =, so each instance equals only itself"
# The actual value, the expected one, and the differences that are named.
CASES = {
    "Numbers": ("1", "2", []),
    "Kinds": ("#(1)", "nil", []),
    "Strings": (
        "'hello world'",
        "'hello World'",
        ["at character 7: expected 'hello World', got 'hello world'"],
    ),
    "LineEnds": ("'a', String cr", "'a', String lf", [r"at character 2: expected 'a\n', got 'a\r'"]),
    "Accents": (
        "(String with: $e) , (Character value: 769) asString",
        "(Character value: 233) asString",
        [r"at character 1: expected '\xe9', got 'e\u0301'"],
    ),
    "LongStrings": (
        "(String new: 50000 withAll: $a), 'x'",
        "(String new: 50000 withAll: $a), 'y'",
        [f"at character 50001: expected '...{'a' * 20}y', got '...{'a' * 20}x'"],
    ),
    "Elements": ("#(1 2 3)", "#(1 5 3)", ["at 2: expected 5, got 2"]),
    "Inserted": ("#(1 9 2 3)", "#(1 2 3)", ["at 2: unexpected 9"]),
    "Shorter": ("#(1 2)", "#(1 2 3)", ["at 3: missing 3"]),
    "Nested": ("#(1 #(2 'ab'))", "#(1 #(2 'ac'))", ["at 2.2, character 2: expected 'ac', got 'ab'"]),
    "EqualParts": ("#(1 2)", "#(1.0 3)", ["at 2: expected 3, got 2"]),
    "Species": ("#(1 2) asOrderedCollection", "#(1 2)", []),
    "LongSequences": (
        "(1 to: 20000) asArray",
        "((1 to: 20000) asArray at: 15000 put: 0; yourself)",
        ["at 15000: expected 0, got 15000"],
    ),
    "Many": (
        "(1 to: 9) asArray",
        "(11 to: 19) asArray",
        [*(f"at {n}: expected {n + 10}, got {n}" for n in range(1, 6)), "... the comparison stopped here"],
    ),
    "Dictionaries": (
        "{ #a -> 1. #b -> 2. 3 -> 3 } asDictionary",
        "{ #a -> 1. #b -> 5. 'd' -> 4 } asDictionary",
        ["at #b: expected 5, got 2", "at 3: unexpected 3", "at 'd': missing 4"],
    ),
    "Sets": ("#(1 2) asSet", "#(2 3) asSet", ["unexpected 1", "missing 3"]),
    "Bags": ("#(1 1 2) asBag", "#(1 2) asBag", ["unexpected 1"]),
    "Slots": ("(Box new n: #(1 2))", "(Box new n: #(1 3))", ["at n.2: expected 3, got 2", BY_IDENTITY]),
    "Identity": ("(Box new n: 1)", "(Box new n: 1)", [BY_IDENTITY]),
    "Cycles": ("Box new beCyclic", "Box new beCyclic", [BY_IDENTITY]),
    "Classes": ("Seven new", "7", ["expected 7 (SmallInteger), got 7 (Seven)"]),
    "Never": ("Seven new", "Seven new", ["no slot or element differs, but = does not answer true"]),
    "Failing": (
        "(Box new n: Touchy new)",
        "(Box new n: 1)",
        [BY_IDENTITY, "... the comparison stopped here"],
    ),
}


@pytest.fixture(scope="module")
def lab(shared_workspace):
    lab = Lab(shared_workspace)
    lab.put("Box", "n: x | n := x", "beCyclic | n := self", instVars=["n"])
    lab.put("Seven", "printOn: aStream | aStream print: 7", "= other | ^ false")
    lab.put("Touchy", "= other | ^ 1 / 0")
    lab.add(
        "SidesTest", *(f"test{name} | self assert: ({a}) equals: ({e})" for name, (a, e, _) in CASES.items())
    )
    return lab


@pytest.fixture(scope="module")
def found(lab):
    results = lab.run("SidesTest", keep=0).results
    return {each.test.selector.removeprefix("test"): inequality_of(each.inequality) for each in results}


@pytest.mark.parametrize("name", CASES)
def test_the_first_differences_are_named_and_a_diff_shows_one(found, name):
    assert sorted(each.text for each in found[name].differences) == sorted(CASES[name][2])
    listings = found[name].expected_listing, found[name].actual_listing
    assert (listings[0] == listings[1]) == (name in ("Identity", "Cycles", "Never", "Failing"))
    assert max(map(len, listings)) < 9000
    assert max(len(found[name].expected), len(found[name].actual)) < 210


def test_listings_have_a_line_for_each_element_near_the_difference(found):
    assert found["Elements"].expected_listing == "Array\n\t1\n\t5\n\t3"
    assert found["Dictionaries"].actual_listing == "Dictionary\n\t#a -> 1\n\t#b -> 2\n\t3 -> 3"
    assert found["Strings"].actual_listing == "hello world"
    assert found["Slots"].actual_listing == "a Box\nn.2: 2"
    lines = found["LongSequences"].expected_listing.split("\n\t")
    assert lines[:6] == ["Array", "... 14996 before", "14997", "14998", "14999", "0"]
    assert lines[-1] == "... 4904 more"


def test_other_failures_have_no_sides(lab):
    lab.add(
        "OtherTest",
        "testPlain | self assert: false description: 'Got 1 instead of 2.'",
        "testInside | self assert: self equals: 1",
        "= other | other == 1 ifTrue: [ self assert: false ]. ^ super = other",
    )
    results = lab.run("OtherTest", keep=0).results
    assert [(each.outcome, each.inequality) for each in results] == [("failed", None)] * 2


def test_the_sides_are_read_before_tear_down_changes_them(lab):
    lab.add(
        "LateTest",
        "testIt | self assert: (n := { 1 }) equals: #(2)",
        "tearDown | n at: 1 put: 7. super tearDown",
    )
    (trial,) = lab.run("LateTest", keep=0).results
    assert [each.text for each in inequality_of(trial.inequality).differences] == ["at 1: expected 2, got 1"]


def literal(value):
    return f"#({' '.join(map(literal, value))})" if isinstance(value, list) else str(value)


def test_one_random_change_is_found_at_its_path(lab):
    generator = random.Random(os.environ.get("STLIVE_SEED", "1"))

    def tree(depth):
        if depth == 0:
            return generator.randrange(3)
        return [tree(generator.randrange(depth)) for _ in range(generator.randint(1, 5))]

    def changed(value):
        if not isinstance(value, list):
            return 9, []
        index = generator.randrange(len(value))
        part, path = changed(value[index])
        return [*value[:index], part, *value[index + 1 :]], [str(index + 1), *path]

    trees = [(each, *changed(each)) for each in (tree(4) for _ in range(20))]
    methods = [
        f"test{n} | self assert: {literal(a)} equals: {literal(e)}" for n, (e, a, _) in enumerate(trees)
    ]
    lab.add("OneChangeTest", *methods)
    for trial in lab.run("OneChangeTest", keep=0).results:
        (difference,) = inequality_of(trial.inequality).differences
        assert (difference.path, difference.actual) == (trees[int(trial.test.selector[4:])][2], "9")


def test_the_shell_junit_and_mcp_show_the_sides(lab, shared_workspace, tmp_path):
    terminal, target = Terminal(shared_workspace), "SidesTest>>testElements"
    difference = {"text": "at 2: expected 5, got 2", "path": ["2"], "expected": "5", "actual": "2"}
    sides = {"expected": "#(1 5 3)", "actual": "#(1 2 3)", "differences": [difference]}
    shown = ["expected: #(1 5 3)", "actual:   #(1 2 3)", "at 2: expected 5, got 2"]
    report = terminal.result("test", "run", target, "--details", "--junit", tmp_path / "junit.xml", exit=1)
    session = report["groups"][0]["session"]
    answers = [
        report["groups"][0],
        report["tests"][0],
        terminal.result("debug", "inspect", session),
        terminal.error("debug", "rerun", session),
        terminal.error("test", "debug", target),
    ]
    assert [{key: each[key] for key in sides} for each in answers] == [sides] * len(answers)
    assert ElementTree.parse(tmp_path / "junit.xml").find(".//failure").text.split("\n") == shown
    for command in (("test", "run", target), ("test", "debug", target), ("debug", "inspect", "last")):
        assert "\n  ".join(shown) in terminal.text(*command, exit=int(command[0] == "test"))

    async def script(call, _):
        answer = await call("test", action="debug", target=target)
        assert {key: answer[key] for key in sides} == sides

    converse(terminal, script)
