"""The cases of a parametrised test, and other tests that share a method."""

from pharo_server.wire.messages.runs import Rerun
from tests.faults.rig import refusal
from tests.sunit.lab import matrix


def parametrised(lab, name, *methods):
    lab.add(name, *methods, superclass="ParametrizedTestCase")


def test_each_case_has_its_own_name_result_and_rerun(lab):
    parametrised(lab, "OddTest", matrix(1, 2, 3, 4), "testOdd | self assert: n odd")
    trials = lab.run("OddTest")
    assert [(each.test.id, each.test.case, each.outcome) for each in trials.results] == [
        ("OddTest>>#testOdd[n=1]", "n=1", "passed"),
        ("OddTest>>#testOdd[n=2]", "n=2", "failed"),
        ("OddTest>>#testOdd[n=3]", "n=3", "passed"),
        ("OddTest>>#testOdd[n=4]", "n=4", "failed"),
    ]
    assert lab.ids("OddTest>>testOdd") == [each.test.id for each in trials.results]
    again = lab.call(Rerun(trials.sessions[0])).session
    assert (again.name, again.stop.reason) == ("OddTest>>#testOdd[n=2]", "assertion")
    assert lab.outcomes("OddTest>>testOdd[n=3]") == {"OddTest>>#testOdd[n=3]": "passed"}
    assert list(lab.outcomes("OddTest", only_failed=True)) == [
        "OddTest>>#testOdd[n=2]",
        "OddTest>>#testOdd[n=4]",
    ]
    assert "has no test testOdd[n=5]" in refusal(lambda: lab.run("OddTest>>testOdd[n=5]")).message


def test_names_are_stable_unique_and_targets(lab):
    values = [
        "1",
        "1",
        "'a]>>[#'",
        "'x', String cr, 'größe'",
        "#(1 $a)",
        "Object new",
        "DateAndTime now",
        "DateAndTime now",
        "(String new: 99 withAll: $z)",
        "(String new: 98 withAll: $z)",
        "(String with: (Character value: 16rD800))",
    ]
    parametrised(lab, "NamedTest", matrix(*values), "testIt | ^ self")
    ids = lab.ids("NamedTest")
    assert [each.removeprefix("NamedTest>>#testIt") for each in ids] == [
        "[n=1 #1]",
        "[n=1 #2]",
        "[n='a]>>[#']",
        "[n='x größe']",
        "[n=#(1 $a)]",
        "[n=Object]",
        "[n=DateAndTime #1]",
        "[n=DateAndTime #2]",
        f"[n='{'z' * 39}... #1]",
        f"[n='{'z' * 39}... #2]",
        "[n='?']",
    ]
    assert [lab.outcomes(each) for each in ids] == [{each: "passed"} for each in ids]


def test_the_other_tests_of_a_suite_are_named_too(lab):
    lab.define("PartTest", "testIt | ^ self")
    suite = "class suite | ^ super suite addTest: (self selector: #testIt); addTest: PartTest suite; yourself"
    lab.add("WholeTest", suite, "testIt | ^ self", "testOnce | ^ self")
    assert lab.ids("WholeTest") == [
        "WholeTest>>#testIt[1]",
        "WholeTest>>#testOnce",
        "WholeTest>>#testIt[2]",
        "WholeTest>>#testIt[PartTest]",
    ]
    [trial] = lab.run("WholeTest>>testIt[PartTest]").results
    assert (trial.test.defined_in, trial.outcome) == ("PartTest", "passed")


def test_a_failed_case_is_followed_when_its_parameters_are_edited(lab):
    parametrised(lab, "EditedTest", matrix(1, 2), "testOdd | self assert: n odd")
    lab.run("EditedTest")
    parametrised(lab, "EditedTest", matrix(1, 4), "testOdd | self assert: n odd")
    trials = lab.run("EditedTest", only_failed=True)
    assert [each.outcome for each in trials.results] == ["passed", "failed"]
    assert [each.id for each in lab.suspended()] == trials.sessions
    parametrised(lab, "EditedTest", matrix(1, 5), "testOdd | self assert: n odd")
    assert lab.call(Rerun(trials.sessions[0])).fix_verified
    lab.run("EditedTest")
    assert lab.outcomes("EditedTest", only_failed=True) == {}


def test_a_suite_that_cannot_be_built_is_one_red_test(lab):
    lab.define("SoundTest", "testIt | ^ self")
    parametrised(lab, "UnbuiltTest", "class testParameters | ^ 1 / 0", "testIt | ^ self")
    trials = lab.run("UnbuiltTest>>testIt", "SoundTest")
    assert [(each.test.id, each.outcome) for each in trials.results] == [
        ("UnbuiltTest>>#suite", "error"),
        ("SoundTest>>#testIt", "passed"),
    ]
    assert lab.top_frame(trials.sessions[0]).label == "UnbuiltTest class>>#testParameters"
    parametrised(lab, "UnbuiltTest", matrix(1, 2), "testIt | ^ self")
    rerun = lab.call(Rerun(trials.sessions[0]))
    assert (rerun.fix_verified, len(rerun.session.tests)) == (True, 2)


def test_running_one_test_leaves_a_cached_suite_whole(lab):
    cached = "class suite | ^ Smalltalk at: #Cached ifAbsentPut: [ super suite ]"
    lab.add("CachedTest", cached, "testA | ^ self", "testB | ^ self", "check | ^ self")
    assert lab.outcomes("CachedTest>>testB", "CachedTest>>check") == {
        "CachedTest>>#testB": "passed",
        "CachedTest>>#check": "passed",
    }
    assert lab.ids("CachedTest") == ["CachedTest>>#testA", "CachedTest>>#testB"]
