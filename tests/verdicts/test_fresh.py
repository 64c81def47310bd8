"""Verdicts that a fresh image gives."""

import pytest

from tests.pharo.support import need, write_baseline
from tests.verdicts.project import THING
from tests.verdicts.test_scenarios import PACKAGES

CACHED = "answer\n^ self class cached", "class cached\n^ Cache ifNil: [ Cache := 42 ]"
RATE = {"class_variables": ["Rate"]}


def instances(project):
    return {each["name"]: each["running"] for each in project.result("instances")["instances"]}


def test_stale_state_is_confirmed_named_and_renewed(project):
    project.thing(*CACHED, class_variables=["Cache"])
    assert "fresh" not in project.result("test", "run")
    project.edit(THING, "Cache := 42", "Cache := 0")
    result = project.result("test", "run", exit=1)
    [stale] = result["mismatches"]
    assert result["fresh"] and "`stlive class renew Thing`" in stale["message"]
    assert "1 test ended otherwise" in stale["message"]
    assert project.result("test", "run", "--failed", exit=1)["failed"] == 1
    assert "fresh" not in project.result("test", "run", "--accept", "stale_state")
    assert (project.value("Thing cached"), instances(project)) == ("42", {"default": True})
    assert project.result("class", "renew", "Thing")["cleared"] == ["Cache"]
    result = project.result("test", "run", exit=1)
    assert "fresh" not in result and result["groups"][0]["session"]


def test_a_value_that_a_fresh_image_makes_too_is_trusted_again(project):
    project.thing(*CACHED, class_variables=["Cache"])
    project.result("test", "run")
    project.result("method", "compile", "Thing class", "cached ^ Cache ifNil: [ Cache := 6 * 7 ]")
    result = project.result("test", "run")
    assert (result["fresh"], [each["kind"] for each in result["mismatches"]]) == (True, ["unsaved"])
    assert "fresh" not in project.result("test", "run")


def test_fresh_starts_no_other_image_and_leaves_none(project):
    assert project.result("test", "run", "--fresh")["fresh"]
    assert instances(project) == {}
    project.tests("testBroken\n(1")
    assert project.result("test", "run", "--fresh", exit=1)["verdict"] == "unreliable"


def test_fresh_loads_dependencies_once_and_runs_the_post_load(project):
    need(project.workspace, "Metacello")
    project.renew()
    log, library = project.root / "loads.txt", project.root / "lib"
    note = f"'{log}' asFileReference writeStreamDo: [ :out | out setToEnd; nextPut: $x ]"
    write_baseline(project.workspace, "lib", "Lib", "spec package: 'Lib'")
    project.write_class("lib/Lib", "Lib", f"class initialize\n{note}", "class answer\n^ 41")
    body = f"spec baseline: 'Lib' with: [ spec repository: 'tonel://{library}' ]. {PACKAGES}"
    body += "; postLoadDoIt: #done"
    write_baseline(project.workspace, "src", "Demo", body, "done\nSmalltalk at: #Extra put: 1")
    project.thing("answer\n^ Lib answer + (Smalltalk at: #Extra)")
    for _ in range(2):
        assert project.result("test", "run", "--fresh")["passed"] == 1
    assert (log.read_text(), instances(project)) == ("x", {"fresh-base": False})
    project.edit("lib/Lib/Lib.class.st", "^ 41", "^ 0")
    assert project.result("test", "run", "--fresh", exit=1)["failed"] == 1


@pytest.mark.parametrize("goes", ["the class", "the method", "the statement"])
def test_what_a_removed_initializer_did_elsewhere_passes_no_test(project, goes):
    project.write_class("src/Demo", "Boot", "class initialize\nSmalltalk at: #Booted put: 42")
    project.thing("answer\n^ Smalltalk at: #Booted")
    assert "fresh" not in project.result("test", "run")
    project.write_class("src/Demo", "Boot", *["class initialize\n^ self"] * (goes == "the statement"))
    if goes == "the class":
        (project.root / "src/Demo/Boot.class.st").unlink()
    assert "`stlive image reset`" in project.result("test", "run", exit=1)["mismatches"][0]["message"]


def test_a_fresh_image_initializes_with_the_unsaved_edits(project):
    methods = "answer\n^ Max", "class initialize\nMax := self limit", "class limit\n^ 42"
    project.thing(*methods, class_variables=["Max"])
    project.result("method", "compile", "Thing class", "limit ^ 0")
    assert project.result("test", "run", exit=1)["fresh"]


def test_stale_state_verifies_no_fix(project):
    project.thing("half\n^ self answer zork", *CACHED, class_variables=["Cache"])
    session = project.crash("Thing new half")
    project.edit(THING, "Cache := 42", "Cache := nil")
    project.edit(THING, "zork", "/ 2")
    result = project.result("debug", "rerun", session)
    assert (result["fix_verified"], result["mismatches"][0]["kind"]) == (False, "stale_state")


def test_a_package_that_the_baseline_has_dropped_passes_no_test(project):
    project.write_class("src/Extra", "Extra", "class answer\n^ 42")
    project.thing("answer\n^ Extra answer")
    project.baseline(f"spec package: 'Extra'. {PACKAGES}")
    assert "fresh" not in project.result("test", "run")
    project.baseline(PACKAGES)
    result = project.result("test", "run", exit=1)
    assert [(each["kind"], each["name"]) for each in result["mismatches"]] == [("stale_state", "Extra")]


def test_state_that_is_made_in_less_direct_ways(project):
    def write(value):
        options = {"slots": ["rate"], "class_variables": ["Default"]}
        lazy = "rate\nrate ifNil: [ self compute ]. ^ rate", f"compute\nrate := {value}"
        project.write_class(
            "src/Demo", "Lazy", "class one\n^ Default ifNil: [ Default := self new ]", *lazy, **options
        )
        pragma = "(Pragma allNamed: #rate: in: self class) first"
        found = f"class rate\n^ Rate ifNil: [ Rate := {pragma} arguments first ]"
        project.write_class(
            "src/Demo", "Marked", found, f"class mark\n<rate: {value}>", class_variables=["Rate"]
        )
        project.write_class(
            "src/Demo", "Global", f"class rate\n^ Smalltalk at: #TheRate ifAbsentPut: [ {value} ]"
        )
        kept = f"setUp\nrate := {value}", "rate\n^ rate"
        project.write_class("src/Demo-Tests", "Kept", *kept, superclass="TestResource", slots=["rate"])

    write(19)
    rates = "{ Lazy one rate. Marked rate. Global rate. Kept current rate }"
    project.tests(f"testRates\nself assert: {rates} equals: #( 19 19 19 19 )")
    assert "fresh" not in project.result("test", "run")
    write(91)
    stale = [each["name"] for each in project.result("test", "run", exit=1)["mismatches"]]
    assert stale == ["Global", "Kept", "Lazy", "Marked"]
    for name in stale:
        project.result("class", "renew", name)
    assert project.value(rates) == "#(91 91 91 91)"


def test_state_from_computed_names_and_other_references_is_doubted_and_no_other(project):
    def lazy(name, value, *methods, **options):
        one = f"class one\n^ One ifNil: [ One := {value} ]"
        project.write_class("src/Demo", name, one, *methods, class_variables=["One"], **options)

    def write(value):
        rate, slot = f"class theRate\n^ {value}", ["rate"]
        accessors = "rate\n^ rate", "rate: aRate\nrate := aRate"
        lazy("Performed", "self perform: ('the' , 'Rate') asSymbol", rate)
        lazy("Named", "(Smalltalk at: ('Sou' , 'rce') asSymbol) theRate")
        lazy("Slotted", "self instVarNames first asString", slots=[f"s{value}"])
        lazy("Passed", "self new", *accessors, slots=slot)
        lazy("Stored", "Dictionary new")
        lazy("Dropped", "self new", *accessors, slots=slot)
        lazy(
            "Read",
            "self new rate: (self perform: #five)",
            "class five\n^ 5",
            f"other\n^ {value}",
            *accessors,
            slots=slot,
        )
        project.write_class(
            "src/Demo",
            "Source",
            rate,
            "pass\n| it | it := Passed one. self fill: it",
            f"fill: anObject\nanObject rate ifNil: [ anObject rate: {value} ]",
            "keep\ntable := Stored one",
            f"store\ntable at: #rate ifAbsentPut: [ {value} ]",
            "drop\n" + ("Dropped one rate: 19" if value == 19 else "^ self"),
            "read\n^ self sum: Read one rate",
            f"sum: aRate\n^ OrderedCollection new add: aRate + {value}",
            slots=["table"],
        )

    write(19)
    rates = "{ Performed one. Named one. Passed one rate. Stored one at: #rate. Dropped one rate }"
    project.tests(
        "testRates\nSource new pass; keep; store; drop; read. "
        f"self assert: {rates} equals: #( 19 19 19 19 19 ); assert: Slotted one equals: 's19'"
    )
    assert "fresh" not in project.result("test", "run")
    write(91)
    doubted = project.result("test", "run", "--accept", "stale_state")["mismatches"]
    assert [each["name"] for each in doubted] == [
        "Dropped",
        "Named",
        "Passed",
        "Performed",
        "Slotted",
        "Stored",
    ]


def test_an_initializer_that_runs_again_passes_no_test_on_what_a_later_one_has_set(project):
    project.write_class("src/Demo", "Zone", "class initialize\nRate := 42", "class rate\n^ Rate", **RATE)
    project.thing("answer\n^ Rate", "class initialize\nRate := 42", **RATE)
    assert "fresh" not in project.result("test", "run")
    project.edit(THING, "Rate := 42", "Rate := Zone rate")
    assert project.result("test", "run", exit=1)["fresh"]
    assert project.result("class", "renew", "Thing")["cleared"] == ["Rate"]
    for _ in range(2):
        [stale] = project.result("test", "run", exit=1)["mismatches"]
        assert stale["name"] == "Thing" and "met more of Zone" in stale["message"]
    project.edit(THING, "Zone rate", "Zone rate ifNil: [ 42 ]")
    assert project.result("test", "run")["fresh"]
    assert "fresh" not in project.result("test", "run")


@pytest.mark.parametrize("has_dependency", [False, True], ids=["alone", "with a dependency"])
def test_an_initializer_that_names_a_later_package_passes_no_test(project, has_dependency):
    need(project.workspace, "Metacello")
    project.renew()
    write_baseline(project.workspace, "lib", "Lib", "spec package: 'Lib'")
    project.write_class("lib/Lib", "Lib")
    library = f"spec baseline: 'Lib' with: [ spec repository: 'tonel://{project.root / 'lib'}' ]. "
    project.baseline(library * has_dependency + PACKAGES)
    project.write_class("src/Demo-Tests", "Later", "class rate\n^ 42")
    project.thing("answer\n^ Rate", "class initialize\nRate := 42", **RATE)
    assert "fresh" not in project.result("test", "run")
    project.edit(THING, "Rate := 42", "Rate := Later rate")
    for _ in range(2):
        result = project.result("test", "run", exit=1)
        assert {each["kind"] for each in result["mismatches"]} == {"baseline", "stale_state"}


def test_a_fresh_image_with_dependencies_initializes_in_metacellos_order(project):
    """Which is not a superclass's first, if a subclass's name sorts before it."""
    need(project.workspace, "Metacello")
    project.renew()
    write_baseline(project.workspace, "lib", "Lib", "spec package: 'Lib'")
    project.write_class("lib/Lib", "Lib")
    library = f"spec baseline: 'Lib' with: [ spec repository: 'tonel://{project.root / 'lib'}' ]. "
    project.baseline(library + PACKAGES)
    project.write_class("src/Demo", "Zone", "class initialize\nRate := 42", **RATE)
    project.thing("answer\n^ Rate", "class initialize\nRate := 0", superclass="Zone")
    assert project.result("test", "run")["passed"] == 1
    assert project.result("test", "run", "--fresh")["passed"] == 1


def test_a_dependency_that_only_this_machine_loads_is_named(project):
    need(project.workspace, "Metacello")
    project.renew()
    write_baseline(project.workspace, "lib", "Lib", "spec package: 'Lib'")
    project.write_class("lib/Lib", "Lib", "class answer\n^ 42")
    repository = f"tonel://{project.root / 'lib'}"
    project.result("load", "Lib", "--repository", repository)
    project.thing("answer\n^ Lib answer")
    for options in ([], ["--fresh"]):
        named = project.result("test", "run", *options)["mismatches"]
        assert [(each["kind"], each["name"]) for each in named] == [("loaded_by_hand", "Lib")]
    project.baseline(f"spec baseline: 'Lib' with: [ spec repository: '{repository}' ]. {PACKAGES}")
    project.result("load")
    assert "mismatches" not in project.result("test", "run")
