"""What a verdict depends on, beyond the table of scenarios."""

import json
from xml.etree import ElementTree

import pytest

from tests.verdicts.project import TEST, THING


def kinds(result):
    return {each["name"]: each["kind"] for each in result.get("mismatches", [])}


def test_a_refused_run_leaves_no_green_report(project):
    project.result("test", "run", "--junit", "report.xml")
    assert ElementTree.parse(project.root / "report.xml").getroot().get("tests") == "1"
    assert project.error("test", "run", "NoSuchTest", "--junit", "report.xml")["code"] == "not_found"
    assert (project.root / "report.xml").read_bytes() == b""


def test_the_text_names_a_problem_once_and_the_runtime(project):
    project.tests("testBroken\n(1")
    text = project.text("test", "run", exit=1)
    assert text.count("is never closed") == 1
    assert text.endswith("Ran on Pharo.\n" if project.workspace.runtime == "pharo" else "not Pharo.\n")


def test_a_file_that_is_saved_while_tests_run_makes_them_unreliable(project):
    project.tests("testWaits\n(Smalltalk at: #Gate) wait")
    project.value("Smalltalk at: #Gate put: Semaphore new")
    running = project.start("test", "run", "--stream", "--timeout", 0)
    assert json.loads(running.stdout.readline())["result"]["id"] == "ThingTest>>#testAnswer"
    project.edit(THING, "^ 42", "^ 0")
    project.value("(Smalltalk at: #Gate) signal", "--no-sync")
    result = json.loads(running.communicate()[0].splitlines()[-1])["result"]
    expected = {"Thing>>#answer": "changed_meanwhile", "Smalltalk": "altered_state"}  # That is the gate.
    assert (result["verdict"], kinds(result)) == ("unreliable", expected)


def test_without_a_sync_newer_files_are_named_but_a_conflict_blocks(project):
    project.result("start")
    project.edit(THING, "^ 42", "^ 0")
    assert kinds(project.result("test", "run", "--no-sync")) == {"Thing>>#answer": "file_ahead"}
    project.result("method", "compile", "Thing", "answer ^ 6 * 7", "--no-sync")
    assert kinds(project.result("test", "run", "--no-sync", exit=1)) == {"Thing>>#answer": "conflict"}


def test_a_fix_is_verified_only_when_all_of_it_has_loaded(project):
    project.thing("half\n^ self zork", "other\n^ 1")
    session = project.crash("Thing new half")
    project.thing("half\n^ 21", "other\n^ (1")
    result = project.result("debug", "rerun", session)
    assert (result["value"]["print"], result["fix_verified"]) == ("21", False)
    assert kinds(result) == {"Thing>>#other": "load_failed"}


def test_a_line_break_in_a_literal_has_one_value_everywhere(project):
    session = project.crash("nil zork")
    for number, ending in enumerate(["\n", "\r\n", "\r"]):
        source = f"'a{ending}b' asArray collect: [ :each | each asInteger ]"
        project.thing(f"filed{number}\n^ {source}")
        project.write("typed.st", f"typed ^ {source}")
        project.result("method", "compile", "Thing", "--file", "typed.st")
        values = [
            project.value(source),
            project.result("debug", "eval", session, source)["value"]["print"],
            project.value("Thing new typed"),
            project.value(f"Thing new filed{number}"),
        ]
        assert values == ["#(97 13 98)"] * 4, repr(ending)


def test_a_compile_error_is_placed_whatever_the_line_ends(project):
    for ending in ("\n", "\r\n"):
        error = project.error("eval", f"1.{ending}2.{ending}  zork")
        assert (error["line"], error["column"]) == (3, 3)


@pytest.mark.parametrize("literal", ["'a\nb'", "#'a\nb'", "#( $\n )"], ids=["string", "symbol", "character"])
def test_save_refuses_a_literal_that_would_load_with_another_value(project, literal):
    before, after = (each.replace("'", "''") for each in f"v ^ {literal}".split("\n"))
    project.value(f"Thing compile: '{before}' , String lf , '{after}' classified: 'x'")
    unchanged = (project.root / THING).read_bytes()
    error = project.error("save", "--all", "--verify")
    assert (error["code"], "line feed" in error["message"]) == ("not_saved", True)
    assert (project.root / THING).read_bytes() == unchanged
    assert [each["label"] for each in project.result("drift", exit=1)["drift"]] == ["Thing>>#v"]


def test_line_feeds_outside_literals_are_saved(project):
    project.value("Thing compile: 'v' , String lf , '\"a' , String lf , 'b\" ^ 1' classified: 'x'")
    project.result("save", "--all", "--verify")
    assert "Thing >> v [" in (project.root / THING).read_text()


def test_a_debugged_test_does_not_pass_on_code_that_was_replaced_meanwhile(project):
    project.result("test", "debug", "ThingTest", "--pause")
    project.edit(TEST, "equals: 42", "equals: 0")
    assert project.result("debug", "resume", "last", exit=1)["verdict"] == "failed"


def test_a_class_that_the_ci_spec_names_must_be_there(project):
    project.write(
        ".smalltalk.ston", "SmalltalkCISpec { #testing : { #classes : [ #ThingTest, #GoneTest ] } }"
    )
    assert kinds(project.result("test", "run", exit=1)) == {"GoneTest": "missing"}


def test_the_time_limit_of_the_ci_spec_holds_for_a_debugged_test_too(project):
    project.write(".smalltalk.ston", "SmalltalkCISpec { #testing : { #defaultTimeout : 0.2 } }")
    project.write_test("src/Demo-Tests", "SlowTest", "testSlow\n(Delay forSeconds: 3) wait")
    [test] = project.result("test", "run", "SlowTest", "--details", "--no-session", exit=1)["tests"]
    assert test["outcome"] == "timeout"
    assert project.error("test", "debug", "SlowTest", exit=5)["type"] == "Timeout"


def test_a_failing_test_class_can_be_deleted_while_its_session_is_kept(project):
    project.write_test("src/Demo-Tests", "DoomedTest", "testRed\nself fail")
    assert project.result("test", "run", exit=1)["groups"][0]["session"]
    (project.root / "src/Demo-Tests/DoomedTest.class.st").unlink()
    assert project.result("test", "run")["ran"] == 1
