"""Verdicts on class-side values that an evaluation, or an earlier run of tests, has changed."""

import pytest

from tests.sync.bench import tonel
from tests.verdicts.project import TEST, THING, mismatches

RATE = "answer\n^ Rate", "class initialize\nRate := 0", "class rate: aRate\nRate := aRate"
TABLE = "class table\n^ Table ifNil: [ Table := Dictionary new ]"


@pytest.mark.parametrize(
    ("answer", "change", "owner", "variable"),
    [
        ("Rate", "Thing rate: 42", "Thing", "Rate"),
        ("Lazy ifNil: [ Lazy := 0 ]", "Thing classVarNamed: #Lazy put: 42", "Thing", "Lazy"),
        ("self class table at: #it ifAbsent: [ 0 ]", "Thing table at: #it put: 42", "Thing", "Table"),
        ("Smalltalk at: #TheRate ifAbsent: [ 0 ]", "Smalltalk at: #TheRate put: 42", "Smalltalk", "TheRate"),
    ],
    ids=["a setter", "reflection", "in place", "a global"],
)
def test_a_pass_on_a_value_that_an_evaluation_has_set_says_so(project, answer, change, owner, variable):
    project.thing(f"answer\n^ {answer}", *RATE[1:], TABLE, class_variables=["Rate", "Lazy", "Table"])
    project.value(change)
    for command in ("run", "run", "debug"):
        [altered] = project.result("test", command, "ThingTest")["mismatches"]
        assert (altered["kind"], altered["name"]) == ("altered_state", owner)
        assert f"has changed {variable}." in altered["message"] and not altered.get("blocking")
    assert project.result("test", "run", "--fresh", exit=1)["failed"] == 1


def test_an_altered_value_is_named_until_it_is_as_a_load_leaves_it(project):
    project.thing(*RATE, class_variables=["Rate"])
    undoings = [
        lambda: project.value("Thing rate: 0"),
        lambda: project.result("class", "renew", "Thing"),
        lambda: project.edit(THING, "Rate := 0", "Rate := 1"),
    ]
    for undo in undoings:
        project.value("Thing rate: 42")
        project.result("image", "restart", "--force")
        assert mismatches(project.result("test", "run")) == [("altered_state", "Thing")]
        undo()
        assert mismatches(project.result("test", "run", exit=1)) == []


def test_what_any_image_would_come_to_is_not_named(project):
    methods = (
        "answer\nCount := Count + 1. ^ Lazy ifNil: [ Lazy := 42 ]",
        "class initialize\nCount := 0. One := self new",
        TABLE,
    )
    variables = ["Count", "Lazy", "One", "Table"]
    project.thing(*methods, class_variables=variables)
    project.tests("testFills\nThing table at: Thing table size put: 1")
    project.value("Thing new answer")
    assert mismatches(project.result("test", "run")) == []
    project.thing(*methods, slots=["first", "kept"], class_variables=variables)
    result = project.result("test", "run")
    assert (mismatches(result), "fresh" in result) == ([], False)


@pytest.mark.parametrize("command", [("run",), ("run", "--affected"), ("debug", "ThingTest>>testAnswer")])
def test_no_test_passes_on_what_was_left_by_the_run_in_which_it_failed(project, command):
    project.thing(*RATE, class_variables=["Rate"])
    project.tests("testZ\nThing rate: 42")
    assert project.result("test", "run", "ThingTest>>testAnswer", "ThingTest>>testZ", exit=1)["failed"] == 1
    project.edit(TEST, "Thing rate: 42", "self assert: true")
    for _ in range(2):
        result = project.result("test", *command, exit=1)
        [stale] = result["mismatches"]
        assert stale["kind"] == "stale_state" and "has left Rate changed" in stale["message"]
    assert "fresh" not in project.result("test", "run", "--accept", "stale_state")


def test_a_real_fix_after_such_a_run_is_confirmed_once(project):
    project.thing("answer\nself class table at: #asked put: true. ^ 0", TABLE, class_variables=["Table"])
    for _ in range(2):
        assert "fresh" not in project.result("test", "run", exit=1)
    project.edit(THING, "^ 0", "^ 42")
    assert project.result("test", "run")["fresh"]
    result = project.result("test", "run")
    assert (mismatches(result), "fresh" in result) == ([], False)


def test_a_counter_that_a_failed_run_has_moved_needs_no_fresh_image(project):
    project.write_class(
        "src/Demo", "Ids", "class next\n^ Last := (Last ifNil: [ 0 ]) + 1", class_variables=["Last"]
    )
    project.thing("answer\nIds next. ^ 0")
    project.result("test", "run", exit=1)
    project.edit(THING, "^ 0", "^ 42")
    assert "fresh" not in project.result("test", "run")


@pytest.mark.parametrize(
    ("answer", "set_up"),
    [
        ("Rate", "Thing rate: 42"),
        ("Rate", "Thing raise"),
        ("self class table at: #it ifAbsent: [ 0 ]", "Thing table at: #it put: 42"),
        ("Smalltalk at: #TheRate ifAbsent: [ 0 ]", "Smalltalk at: #TheRate put: 42"),
        ("self class default kept", "Thing default kept: 42"),
    ],
    ids=["a setter", "no argument", "in place", "a global", "a singleton"],
)
def test_no_test_passes_on_what_its_set_up_no_longer_does(project, answer, set_up):
    methods = f"answer\n^ {answer}", *RATE[1:], TABLE, "class raise\nRate := 42"
    singleton = "class default\n^ One ifNil: [ One := self new ]", "kept\n^ kept", "kept: any\nkept := any"
    project.thing(*methods, *singleton, class_variables=["One", "Rate", "Table"])
    project.tests(f"setUp\nsuper setUp. {set_up}")
    for _ in range(2):
        assert "fresh" not in project.result("test", "run")
    project.tests()
    for _ in range(2):
        result = project.result("test", "run", exit=1)
        assert (result["failed"], result["mismatches"][0]["kind"]) == (1, "stale_state")


def test_what_tests_have_set_is_not_adopted_by_a_load_that_reshapes_it_or_adds_to_it(project):
    methods = "answer\n^ self class default kept at: #it", "kept\n^ kept ifNil: [ kept := Dictionary new ]"
    methods += ("class default\n^ One ifNil: [ One := self new ]",)
    project.thing(*methods, class_variables=["One"])
    project.tests("setUp\nsuper setUp. Thing default kept at: #it put: 42")
    project.result("test", "run")
    project.thing(*methods, slots=["first", "kept"], class_variables=["One"])
    project.write_class("src/Demo", "Plug", "class initialize\nThing default kept at: #plug put: 1")
    project.result("test", "run")
    project.tests()
    assert project.result("test", "run", exit=1)["failed"] == 1


def test_no_test_passes_on_what_its_trait_no_longer_sets(project):
    path, test = (
        "src/Demo-Tests/TSet.trait.st",
        "testIt | self prepare. self assert: Thing new answer equals: 42",
    )
    project.thing(*RATE, class_variables=["Rate"])
    project.write(path, tonel("TSet", "prepare | Thing rate: 42", kind="Trait", package="Demo-Tests"))
    project.write(TEST, tonel("ThingTest", test, superclass="TestCase", traits="TSet", package="Demo-Tests"))
    project.result("test", "run")
    project.edit(path, "Thing rate: 42", "^ self")
    assert project.result("test", "run", exit=1)["failed"] == 1


def test_a_proxy_in_a_class_variable_is_sent_nothing(project):
    refusal = "doesNotUnderstand: aMessage\nError signal: aMessage selector"
    project.write_class("src/Demo", "Proxy", refusal, superclass="ProtoObject")
    project.thing(*RATE[1:], class_variables=["Rate"])
    project.value("Thing rate: { Proxy new }. 1")
    assert mismatches(project.result("test", "run")) == [("altered_state", "Thing")]
    project.result("class", "renew", "Thing")
    for number in range(2):
        project.tests(f"testSets\nThing rate: Proxy new. self assert: {number} >= 0")
        assert project.result("test", "run")["passed"] == 2


def test_a_new_test_does_not_pass_on_what_another_has_set(project):
    project.thing("rate\n^ Rate", *RATE[1:], class_variables=["Rate"])
    project.tests("testSets\nThing rate: 7")
    project.result("test", "run")
    project.write_test("src/Demo-Tests", "NewTest", "testRate\nself assert: Thing new rate equals: 7")
    assert project.result("test", "run", "NewTest", exit=1)["failed"] == 1
    project.edit("src/Demo-Tests/NewTest.class.st", "self assert:", "Thing rate: 7. self assert:")
    assert project.result("test", "run", "NewTest")["fresh"]
    assert "fresh" not in project.result("test", "run")


def test_an_edit_of_tests_that_only_use_a_cache_needs_no_fresh_image(project):
    project.thing("answer\n^ self class table at: #it ifAbsentPut: [ 42 ]", TABLE, class_variables=["Table"])
    project.result("test", "run")
    project.tests("testMore\nself assert: Thing new answer even")
    assert "fresh" not in project.result("test", "run")


def test_an_edit_of_tests_that_cannot_reach_what_others_have_set_needs_no_fresh_image(project):
    project.write_class("src/Demo", "Tax", *RATE[1:], class_variables=["Rate"])
    project.write_test("src/Demo-Tests", "TaxTest", "testSets\nTax rate: 7")
    project.result("test", "run")
    project.tests("testMore\nself assert: Thing new answer even")
    assert "fresh" not in project.result("test", "run")
