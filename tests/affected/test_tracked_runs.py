"""Tracking leaves no trace in the code, and works beside the debugger, in the shell and across a restart."""

import json
import signal

import pytest

from pharo_server.wire.messages.debugger import Frames
from pharo_server.wire.messages.runs import Terminate
from st_ops.testing import runner
from tests.affected import zoo
from tests.affected.rig import red
from tests.cli.terminal import Terminal
from tests.pharo.support import eventually
from tests.sync.bench import tonel
from tests.systems import IS_WINDOWS, press_ctrl_c


def listed(rig, *targets):
    return [each.id for each in runner.list_tests(rig.image, list(targets), 0, 100).tests]


def test_the_methods_are_the_same_afterwards(rig):
    rig.workspace.value("Smalltalk at: #Stl put: { ZAnimal >> #legs. Object >> #doesNotUnderstand: }")
    assert rig.affected().ran
    same = "(Smalltalk globals removeKey: #Stl) allSatisfy: [ :each | each isInstalled ]"
    assert rig.workspace.value(same) == "true"
    assert rig.image.prepare().drift == []


def test_a_plain_run_is_tracked_unless_it_has_only_single_tests(rig):
    dog = "ZAnimalTest>>#testDog"
    with rig.edited({"Zoo/ZDog.class.st": rig.read("Zoo/ZDog.class.st").replace("#woof", "#woof yourself")}):
        assert rig.run(dog).ran == 1
        assert [each.id for each in rig.affected("ZAnimalTest").tests] == [dog]
    report = rig.run(timeout_ms=60_000)
    assert (report.ran, report.left_out) == (len(listed(rig)), None)
    assert rig.affected(timeout_ms=60_000).ran == 0
    with rig.with_edit(zoo.EDITS["a new override"]):
        report = rig.affected("ZAnimalTest", timeout_ms=60_000)
        assert (report.failed, report.left_out) == (1, 3)


def test_a_plain_run_of_current_tests_keeps_their_traces(rig):
    everything = rig.run().ran
    assert (rig.run().ran, rig.affected().ran) == (everything, 0)
    with rig.with_edit(zoo.EDITS["a new override"]):
        expected = red(rig.affected())
        report = rig.run()
        assert (report.ran, red(report), red(rig.affected())) == (everything, expected, expected)
    rig.run()
    with rig.with_edit(zoo.EDITS["a new override"]):
        assert expected and red(rig.affected()) == expected


def test_a_test_that_examines_methods_sees_them_as_they_were_compiled(rig):
    text = tonel(
        "ZCodeTest",
        "testOne | self assert: (ZAnimal >> #legs) messages isEmpty",
        "testAll | self assert: (ZDog methods allSatisfy: [ :each | each messages isEmpty ])",
        "testOwn | self assert: thisContext method == (self class >> #testOwn)",
        "testThenCalls | self assert: ZBird new legs equals: 4",
        package=zoo.TESTS,
        superclass="TestCase",
    )
    with rig.edited({f"{zoo.TESTS}/ZCodeTest.class.st": text}):
        assert rig.run("ZCodeTest").passed == 4
        with rig.with_edit(zoo.EDITS["a new override"]):
            assert red(rig.affected("ZCodeTest")) == {"ZCodeTest>>#testThenCalls"}


@pytest.mark.parametrize("failing", ["nil foo", "ZNoSuchClass new"])
def test_a_failure_is_placed_and_kept_as_in_a_plain_run(rig, failing):
    def frames_of(report):
        [group] = report.groups
        frames = rig.image.call(Frames(group.session, limit=5, just_my_code=True)).frames
        rig.image.call(Terminate(group.session, whole_run=True))
        places = [(each.code.selector, each.start, each.stop) for each in frames]
        return group.first_application_frame.at, report.tests[0].failed_line, places

    body = f"self legs.\n\tself legs.\n\t{failing}.\n\tself legs"
    with rig.edited({"Zoo/ZDog.class.st": rig.read("Zoo/ZDog.class.st").replace("^ #woof", body)}):
        tracked = frames_of(rig.affected("ZAnimalTest>>testDog", keep_sessions=True))
        assert tracked == frames_of(rig.run("ZAnimalTest>>testDog", keep_sessions=True))


def test_targets_may_be_paths_and_patterns(rig):
    shapes = listed(rig, "ZShapeTest")
    assert listed(rig, "src/Zoo-Tests/ZShapeTest.class.st") == listed(rig, "ZSha*") == shapes
    assert listed(rig, "src") == listed(rig, "src/*-Tests") == listed(rig, "*-Tests") == listed(rig)
    assert listed(rig, "*>>test*Count", "ZBy*") == ["ZShapeTest>>#testCount", "ZBystanderTest>>#testAlone"]
    line = rig.read("Zoo-Tests/ZShapeTest.class.st").partition("instVarNames")[0].count("\n") + 1
    assert listed(rig, f"src/Zoo-Tests/ZShapeTest.class.st:{line}") == ["ZShapeTest>>#testCount"]
    shell = Terminal(rig.workspace)
    assert "holds no test" in shell.error("test", "run", "src/Zoo")["message"]
    assert "There is no file or folder" in shell.error("test", "run", "src/Zo")["message"]
    assert "matches no package" in shell.error("test", "run", "Q*")["message"]


def test_watch_runs_what_a_save_affects_and_cancels_what_is_out_of_date(rig):
    def until(event):
        seen = [json.loads(watch.stdout.readline())["result"]]
        while seen[-1]["event"] != event:
            seen.append(json.loads(watch.stdout.readline())["result"])
        return seen

    begun = rig.workspace.root / "begun"
    hangs = f"'{begun.as_posix()}' asFileReference ensureCreateFile. Semaphore new wait"
    path, dog = "Zoo-Tests/ZBystanderTest.class.st", rig.read("Zoo/ZDog.class.st")
    watch = Terminal(rig.workspace).start("test", "watch", "ZAnimalTest", "ZBy*", "--timeout", "0")
    try:
        until("finished")
        with rig.with_edit(zoo.EDITS["a method"]):
            started, finished = until("finished")[-2:]
            assert started["loaded"] == ["ZDog>>#sound"]
            report = finished["report"]
            assert (report["verdict"], report["ran"], report["left_out"]) == ("failed", 1, 4)
        assert until("finished")[-1]["report"]["verdict"] == "passed"
        with rig.edited({"Zoo/ZDog.class.st": dog.replace("#woof", "(#woof")}):
            assert until("finished")[-1]["report"]["verdict"] == "unreliable"
        assert until("finished")[-1]["report"]["verdict"] == "passed"
        hanging = rig.read(path).replace("self assert: 1 + 1 equals: 2", hangs)
        with rig.edited({path: hanging}):
            eventually(begun.exists)
        events = until("finished")
        assert "superseded" in [each["event"] for each in events]
        assert events[-1]["report"]["verdict"] == "passed"
    finally:
        press_ctrl_c(watch) if IS_WINDOWS else watch.send_signal(signal.SIGTERM)
        assert watch.wait() == 0
        watch.communicate()


def test_the_traces_outlive_a_restart(rig):
    shell = Terminal(rig.workspace)
    shell.result("stop")
    rig.image.close()
    assert shell.text("test", "run", "--affected").startswith("0 ran, 0 passed, 39 left out as unaffected.")
    shell.result("stop")
    with rig.with_edit(zoo.EDITS["a new override"]):
        answer = shell.answer("test", "run", "--affected", "ZAnimalTest", exit=1)["result"]
        assert (answer["ran"], answer["failed"], answer["left_out"]) == (1, 1, 3)
        found = shell.result("find", "tests", "ZBird>>legs")
    assert [each["id"] for each in found["items"]] == ["ZAnimalTest>>#testLegs"]
