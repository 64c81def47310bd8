"""Tests that a run does not cover, and code that it ran unasked, are named."""

from tests.sync.bench import extension
from tests.verdicts.project import TEST, THING
from tests.verdicts.test_scenarios import PACKAGES
from tests.verdicts.test_shell import kinds

ABSTRACT = "class isAbstract\n^ self == StoreSpec", "ok\n^ true", "testOk\nself assert: self ok"


def test_packages_that_are_not_loaded(project):
    project.write_test("src/Demo-Tests", "StoreSpec", *ABSTRACT)
    project.write_test("src/Sql", "SqlSpec", "ok\n^ false", superclass="StoreSpec")
    project.write_class("src/More", "Helper")
    project.write(
        "src/More/ThingTest.extension.st", extension("ThingTest", "testRed | self fail", package="More")
    )
    project.write("src/Old.package/OldTest.class/properties.json", "{}")
    project.baseline(f"{PACKAGES}; package: 'Sql'; group: 'default' with: #( 'Demo-Tests' )")
    advice = {each["name"]: each["message"] for each in project.result("test", "run")["mismatches"]}
    assert sorted(advice) == ["More", "Old.package", "Sql"]
    assert ("load --group Sql" in advice["Sql"], "Add it to the baseline" in advice["More"]) == (True, True)
    assert project.result("test", "run", "ThingTest")["passed"] == 1

    def asking_for(testing, exit):
        project.write(".smalltalk.ston", f"SmalltalkCISpec {{ #testing : {{ {testing} }} }}")
        result = project.result("test", "run", exit=exit)
        return result["passed"], [each["name"] for each in result["mismatches"] if each.get("blocking")]

    assert asking_for("#packages : [ 'Demo-Tests', 'Sql', 'Gone' ]", 1) == (1, ["Sql", "Gone"])
    assert asking_for("#packages : [ 'Demo-Tests', 'Gone.*' ]", 0) == (1, [])
    project.write_test("src/Demo-Tests", "MemorySpec", superclass="StoreSpec")
    assert asking_for("#classes : [ #ThingTest, #StoreSpec ]", 0) == (2, [])


def test_a_failed_test_that_is_renamed_is_still_run(project):
    project.tests("testRed\nself fail")
    project.result("test", "run", "--no-session", exit=1)
    project.edit(TEST, "testRed", "testStillRed")
    assert project.result("test", "run", "--failed", "--no-session", exit=1)["failed"] == 1
    (project.root / TEST).unlink()
    project.write_test("src/Demo-Tests", "RenamedTest", "testStillRed\nself fail")
    assert project.result("test", "run", "--failed", "--no-session", exit=1)["failed"] == 1
    project.edit("src/Demo-Tests/RenamedTest.class.st", "self fail", "self assert: true")
    assert [project.result("test", "run", "--failed")["ran"] for _ in range(2)] == [1, 0]


def test_code_that_a_test_or_a_silent_compile_has_changed_is_named(project):
    project.edit(THING, "^ 42", "^ 0")
    project.tests("testAFirst\nThing compile: 'answer ^ 42' classified: 'all'")
    assert kinds(project.result("test", "run")) == {"Thing>>#answer": "unsaved"}
    project.tests()
    for command in ("run", "debug"):
        project.result("drift", "Thing>>answer", "--keep", "file")
        project.value("Thing compileSilently: 'answer ^ 42' classified: 'all'")
        assert kinds(project.result("test", command, "ThingTest")) == {"Thing>>#answer": "unsaved"}


def test_a_value_from_the_debugger_neither_passes_a_test_nor_verifies_a_fix(project):
    project.thing("answer\n| found |\nfound := 0.\n^ found", "half\n^ self zork")
    session = project.result("test", "run", exit=1)["groups"][0]["session"]
    crash = project.crash("Thing new half")
    project.thing("answer\n| found |\nfound := 1.\n^ found", "half\n^ self answer / 0")
    line = (project.root / THING).read_text().splitlines().index("^ found") + 1
    project.result("break", "set", f"{THING}:{line}")
    for moves in ([("return", "last", "42")], [("eval", "last", "found := 42"), ("resume", "last")]):
        session = project.result("debug", "rerun", session)["session"]
        for move in moves[:-1]:
            project.result("debug", *move)
        result = project.result("debug", *moves[-1], exit=1)
        assert (result["verdict"], result["fix_verified"]) == ("failed", False)
        session = project.result("test", "run", exit=1)["groups"][0]["session"]
    project.result("debug", "rerun", crash)
    assert not project.result("debug", "return", "last", "42", "--frame", 1)["fix_verified"]


def test_a_message_from_the_debugger_passes_no_test(project):
    project.tests("testFilled\n| items |\nitems := OrderedCollection new.\nself assert: items notEmpty")
    line = (project.root / TEST).read_text().splitlines().index("self assert: items notEmpty") + 1
    project.result("break", "set", f"{TEST}:{line}")
    for is_in_frame in (True, False):
        session = project.result("test", "debug", "ThingTest>>testFilled")["session"]
        if is_in_frame:
            project.result("debug", "eval", session, "items add: 1")
        else:
            items = project.result("debug", "eval", session, "items")["value"]["ref"]
            project.result("eval", "--in", items, "self add: 1")
        assert project.result("debug", "resume", session, exit=1)["verdict"] == "failed"


def test_a_comment_is_no_fix(project):
    project.thing("half\n^ 42 / kept")
    session = project.crash("thing := thing ifNil: [ Thing new ]. thing half")
    project.value("thing instVarNamed: #kept put: 2")
    project.thing('half\n"Mended." ^ 42 / kept')
    result = project.result("debug", "rerun", session)
    assert (result["value"]["print"], result["fix_verified"]) == ("21", False)


def test_tests_run_at_the_priority_that_pharo_gives_them(project):
    project.tests(
        "testPriority\nself assert: Processor activePriority equals: Processor userSchedulingPriority"
    )
    assert project.result("test", "run")["passed"] == 2
