"""Which tests a change selects."""

import subprocess

import pytest

from pharo_server.errors import StliveError
from st_ops.task import Task
from st_ops.testing import runner
from st_ops.testing.batch import Batch, run_batch
from tests.affected import zoo
from tests.affected.rig import outcomes, red
from tests.pharo.support import eventually, need
from tests.sync.bench import method, tonel
from tests.systems import needs_git

BYSTANDER = "ZBystanderTest>>#testAlone"
DOG = "ZAnimalTest>>#testDog"
CACHE = {"ZCache1Test>>#testFills", "ZCache3Test>>#testForgets"}
"""These leave a variable changed, so they run along with any test."""


def warm(rig):
    """Without the check of class-side state, so that nothing but the traces selects."""
    batch = Batch(targets=[], only_affected=True, keep_sessions=False, details=True)
    return run_batch(rig.image, rig.image.prepare(), batch)


def ran(report):
    return outcomes(report).keys() - CACHE


@pytest.mark.parametrize("name", zoo.EDITS)
def test_a_change_selects_the_tests_that_it_breaks(shared_rig, name):
    edit = zoo.EDITS[name]
    assert warm(shared_rig).verdict == "passed"
    with shared_rig.with_edit(edit):
        report = warm(shared_rig)
    assert {each.replace(" ", "") for each in red(report)} >= set(edit.breaks.split())
    assert (BYSTANDER in outcomes(report)) == (name in zoo.AFFECT_ALL)
    assert not report.basis.blocking


def test_without_a_change_nothing_runs_and_all_are_counted(rig):
    report = rig.affected()
    assert (report.verdict, report.ran) == ("passed", 0)
    assert report.left_out == runner.list_tests(rig.image, [], 0, 0).total
    assert rig.affected("ZAnimalTest", BYSTANDER).left_out == 5


def test_a_test_runs_until_it_passes_and_one_outside_the_targets_waits(rig):
    with rig.with_edit(zoo.EDITS["a method"]):
        assert rig.affected("ZShapeTest").ran == 0
        assert ran(rig.affected()) == red(rig.affected()) == {DOG}
    assert ran(rig.affected()) == {DOG}
    assert rig.affected().ran == 0


def test_a_failure_in_a_plain_run_is_not_forgotten(rig):
    rig.workspace.value("ZLog lines add: 1")
    assert red(rig.run("ZLog2Test")) == {"ZLog2Test>>#testQuiet"}
    assert "ZLog2Test>>#testQuiet" in ran(rig.affected())


def test_what_is_changed_in_the_image_counts(rig):
    value = rig.workspace.value
    value("ZLog lines add: 1")
    assert red(warm(rig)) == {"ZLog2Test>>#testQuiet"}
    warm(rig)
    value("ZBird compileSilently: 'legs ^ 2' classified: 'x'")
    assert red(warm(rig)) == {"ZAnimalTest>>#testLegs"}
    value("ZBird removeSelector: #legs")
    warm(rig)
    value("Fraction compile: 'zooNew ^ 1' classified: 'x'. Fraction removeSelector: #zooNew")
    assert BYSTANDER not in ran(warm(rig))
    value("Fraction compile: 'zooNew ^ 1' classified: 'x'")
    assert BYSTANDER in ran(warm(rig))
    value("Fraction removeSelector: #zooNew")


def test_a_file_that_a_test_reads_counts(rig):
    data = rig.workspace.write("data/answer.txt", "42")
    reads = f"testReads | self assert: '{data.as_posix()}' asFileReference contents equals: '42'"
    text = tonel("ZFileTest", reads, package=zoo.TESTS, superclass="TestCase")
    with rig.edited({f"{zoo.TESTS}/ZFileTest.class.st": text}):
        assert warm(rig).verdict == "passed"
        assert warm(rig).ran == 0
        data.write_text("43")
        assert ran(report := warm(rig)) == red(report) == {"ZFileTest>>#testReads"}


def test_a_file_that_a_test_asks_about_or_writes_back_counts(rig):
    there, sized, kept = (rig.workspace.write(f"data/{each}.txt", "42") for each in "abc")
    text = tonel(
        "ZFileTest",
        f"testThere | self assert: '{there.as_posix()}' asFileReference exists",
        f"testSize | self assert: '{sized.as_posix()}' asFileReference size equals: 2",
        f"testWritesBack | | file text | file := '{kept.as_posix()}' asFileReference. text := file contents. "
        "file writeStreamDo: [ :out | out nextPutAll: text ]. self assert: text equals: '42'",
        package=zoo.TESTS,
        superclass="TestCase",
    )
    with rig.edited({f"{zoo.TESTS}/ZFileTest.class.st": text}):
        assert warm(rig).verdict == "passed"
        there.write_text("Its contents do not matter.")
        assert warm(rig).ran == 0
        there.unlink()
        sized.write_text("420")
        kept.write_text("43")
        assert ran(report := warm(rig)) == red(report) and report.failed == 3


def test_what_a_class_leaves_behind_selects_an_earlier_one_of_the_same_run(rig):
    keys = {"package": zoo.TESTS, "superclass": "TestCase"}
    early = tonel("ZEarlyTest", "testClean | self assert: ZLateTest dirt isNil", **keys)
    late = tonel("ZLateTest", "testSoils | Dirt := 1", "class dirt | ^ Dirt", classVars=["Dirt"], **keys)
    files = {f"{zoo.TESTS}/ZEarlyTest.class.st": early, f"{zoo.TESTS}/ZLateTest.class.st": late}
    with rig.edited(files):
        assert warm(rig).verdict == "passed"
        assert red(warm(rig)) == {"ZEarlyTest>>#testClean"}
        rig.workspace.value("ZLateTest classVarNamed: #Dirt put: nil")


def check_that_later_tests_follow(rig, *, leaves, is_clean, undo):
    """`is_clean` names no class that `leaves` does, so no trace joins the two."""

    def files(body):
        keys = {"package": zoo.TESTS, "superclass": "TestCase"}
        reads = f"testReads | self assert: ({is_clean})"
        return {
            f"{zoo.TESTS}/ZLeavesTest.class.st": tonel("ZLeavesTest", f"testLeaves | {body}", reads, **keys),
            f"{zoo.TESTS}/ZReadsTest.class.st": tonel("ZReadsTest", reads, **keys),
        }

    with rig.edited(files("self assert: true")):
        assert warm(rig).verdict == "passed"
        with rig.edited(files(f"{leaves}. {undo}")):
            assert ran(warm(rig)) <= {"ZLeavesTest>>#testLeaves", "ZLeavesTest>>#testReads"}
        with rig.edited(files(leaves)):
            try:
                report = warm(rig)
            finally:
                rig.workspace.value(undo)
    assert red(report) == {"ZLeavesTest>>#testReads", "ZReadsTest>>#testReads"}
    assert BYSTANDER not in outcomes(report)


def test_what_a_test_leaves_in_a_dependency_selects_the_later_ones(rig):
    rig.workspace.value(
        "StliveOrigins current beFramework: #( 'ZooShelf' ). "
        "(Object << #ZShelf sharedVariables: #( Item ); package: 'ZooShelf') install "
        "compile: 'item ^ Item' classified: 'x'; compile: 'item: x Item := x' classified: 'x'"
    )
    check_that_later_tests_follow(
        rig,
        leaves="ZShelf new item: 1",
        is_clean="(Smalltalk globals at: #ZShelf) new item isNil",
        undo="ZShelf new item: nil",
    )
    rig.workspace.value("ZShelf removeFromSystem")


@pytest.mark.parametrize(
    ("leaves", "is_clean", "undo"),
    [
        (
            "Deprecation raiseWarning: true",
            "(Smalltalk globals at: #Deprecation) raiseWarning not",
            "Deprecation raiseWarning: false",
        ),
        (
            "OSEnvironment current at: 'ZOO' put: '1'",
            "((Smalltalk globals at: #OSEnvironment) current includesKey: 'ZOO') not",
            "OSEnvironment current removeKey: 'ZOO'",
        ),
    ],
    ids=["a setting", "the environment"],
)
def test_what_a_test_leaves_in_pharo_selects_the_later_ones(rig, leaves, is_clean, undo):
    need(rig.workspace)
    rig.workspace.value(f"{leaves}. {undo}")
    check_that_later_tests_follow(rig, leaves=leaves, is_clean=is_clean, undo=undo)


def test_a_pass_on_a_save_that_is_taken_back_during_the_run_does_not_count(rig):
    value, dog = rig.workspace.value, rig.read("Zoo/ZDog.class.st")

    def run_with(source):
        """The file has that text only while the test calls it."""
        task = Task(lambda: rig.affected("ZSlowTest", timeout_ms=0))
        for place, text in (("1", source), ("2", dog)):
            eventually(lambda place=place: task.future.done() or value("ZSlowTest place") == place)
            rig.write("Zoo/ZDog.class.st", text)
            rig.image.prepare()
            value("ZSlowTest goOn")
        return task.future.result()

    text = tonel(
        "ZSlowTest",
        "class place | ^ Place",
        "class goOn | Place := nil",
        "pause: n | Place := n. [ Place isNil ] whileFalse: [ (Delay forMilliseconds: 5) wait ]",
        "testBarks | | s | self pause: 1. s := ZDog new sound. self pause: 2. self assert: s equals: #bark",
        package=zoo.TESTS,
        superclass="TestCase",
        classVars=["Place"],
    )
    with rig.edited({f"{zoo.TESTS}/ZSlowTest.class.st": text}):
        rig.image.prepare()
        assert run_with(dog.replace("#woof", "#bark")).verdict == "unreliable"
        assert red(run_with(dog)) == {"ZSlowTest>>#testBarks"}


def test_a_test_that_rebuilds_a_class_hides_no_later_call(rig):
    rebuilds = "testRebuilds | ZDog addInstVarNamed: #extra; removeInstVarNamed: #extra"
    text = tonel("ZAAATest", rebuilds, package=zoo.TESTS, superclass="TestCase")
    with rig.edited({f"{zoo.TESTS}/ZAAATest.class.st": text}):
        rig.workspace.value("StliveTestTracking current traces outdateAll")
        assert warm(rig).verdict == "passed"
        with rig.with_edit(zoo.EDITS["a method"]):
            assert red(warm(rig)) == {DOG}


def test_a_value_that_old_code_cached_is_confirmed_in_a_fresh_image(rig):
    stays = rig.read("Zoo-Tests/ZCache3Test.class.st").replace("ZCache forget", "^ self")
    with rig.edited({"Zoo-Tests/ZCache3Test.class.st": stays}):
        assert red(rig.affected()) == {"ZCache4Test>>#testStartsEmpty"}
        with rig.with_edit(zoo.EDITS["a value that an earlier test caches"]):
            report = rig.affected()
    rig.workspace.value("ZCache forget")
    assert (report.fresh, red(report)) == (True, {"ZCache2Test>>#testReads", "ZCache4Test>>#testStartsEmpty"})
    assert report.left_out and ran(report) == red(report)


@needs_git
def test_since_adds_what_differs_from_a_revision(rig):
    def git(*words):
        identity = ["-c", "user.name=A", "-c", "user.email=a@example.org"]
        subprocess.run(["git", *identity, *words], cwd=rig.workspace.root, check=True, capture_output=True)

    git("init")
    same = method("ZBird", "legs | ^ 4")
    with rig.edited({"Zoo/ZBird.class.st": rig.read("Zoo/ZBird.class.st") + same}):
        git("add", "src")
        git("commit", "-m", "First")
    edits = {
        "Zoo/ZTGreets.trait.st": rig.read("Zoo/ZTGreets.trait.st").replace("#hello", "#hello yourself"),
        "Zoo-Tests/ZNewTest.class.st": tonel(
            "ZNewTest", "testNew | ^ 1", package=zoo.TESTS, superclass="TestCase"
        ),
    }
    with rig.edited(edits):
        rig.affected()
        report = rig.run(since="HEAD")
    assert ran(report) >= {"ZAnimalTest>>#testLegs", "ZTraitTest>>#testGreet", "ZNewTest>>#testNew"}
    assert not ran(report) & {DOG, BYSTANDER}
    with pytest.raises(StliveError, match="git knows no revision '--all'"):
        rig.run(since="--all")


def test_the_tests_that_reach_a_method_are_named(rig):
    def reaching(*method):
        found = runner.tests_reaching(rig.image, *method, 0, 10)
        return {each.id for each in found.tests}, found.outdated

    resource = {"ZResourceTest>>#testFirst", "ZResourceTest>>#testSecond"}
    assert reaching("ZStock", True, "amount") == ({*resource, "ZForkTest>>#testForked"}, 0)
    with rig.with_edit(zoo.EDITS["a method"]):
        assert reaching("ZTGreets", False, "greet") == ({"ZTraitTest>>#testGreet"}, 1)
    with pytest.raises(StliveError, match="belongs to the library"):
        reaching("Object", False, "yourself")
