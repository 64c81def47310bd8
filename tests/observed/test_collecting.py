"""What an image notes of types, and that tests cannot tell."""

import pytest

from pharo_server.wire.messages.debugger import Frames
from st_ops.code.seen_types import types_in
from tests.affected.rig import outcomes
from tests.cli.terminal import Terminal
from tests.cli.test_mcp import converse

EXTRA = "Shop/ExtraTest.class.st"


def seen(rig, selector, class_name="Plan"):
    rig.image.prepare()
    return types_in(rig.image, class_name, False, selector)


def receivers(found):
    return {each.selector: each.receivers for each in found.sends}


def extra_tests(*bodies):
    head = "Class { #name : 'ExtraTest', #superclass : 'TestCase', #package : 'Shop' }\n"
    return {EXTRA: head + "".join(f"ExtraTest >> test{n} [ {each} ]\n" for n, each in enumerate(bodies))}


def plan_with(rig, old, new):
    return rig.edited({"Shop/Plan.class.st": rig.read("Shop/Plan.class.st").replace(old, new)})


def test_a_run_of_tests_notes_every_kind_of_value(rig):
    found = seen(rig, "total:")
    assert (found.receivers, found.arguments) == (["Plan"], {"shapes": ["Array"]})
    assert found.temporaries == {"sum": ["SmallInteger"], "each": ["Box", "Dot"]}
    assert (found.slots, found.results) == ({"Last": ["Box"]}, ["SmallInteger"])
    assert receivers(found) == {
        "do:": ["Array"],
        "+": ["SmallInteger"],
        "area": ["Box", "Dot"],
        "first": ["Array"],
    }


def test_accessors_traits_inlined_blocks_and_returns_from_blocks(rig):
    assert seen(rig, "side", "Box").results == ["SmallInteger"]
    assert seen(rig, "side:", "Box").slots == {"side": ["SmallInteger"]}
    assert seen(rig, "area", "Box").slots == {"side": ["SmallInteger"]}
    assert seen(rig, "called:", "TNamed").arguments == {"name": ["ByteSymbol"]}
    assert seen(rig, "find:in:").results == ["Box"]
    described = seen(rig, "describe:")
    assert described.arguments == {"thing": ["UndefinedObject", "Point"]}
    assert "Point" in described.temporaries["it"]
    assert seen(rig, "untested:").receivers == []


@pytest.mark.parametrize(("is_tracked", "result"), [(False, "Array"), (True, "Set")])
def test_a_changed_method_is_forgotten_and_seen_anew(rig, is_tracked, result):
    with rig.edited(extra_tests("Plan new describe: 1")):
        rig.run(only_affected=is_tracked)
        with plan_with(rig, "it printString ]", f"{result} with: it abs ]"):
            assert seen(rig, "describe:").results == []
            assert seen(rig, "find:in:").results == ["Box"]
            rig.run("ExtraTest", only_affected=is_tracked)
            assert seen(rig, "describe:").results == [result]
            rig.run(only_affected=is_tracked)
            assert receivers(seen(rig, "describe:"))["abs"] == ["SmallInteger", "Point"]


def test_a_new_test_adds_to_an_unchanged_method(rig):
    with rig.edited(extra_tests("Plan new find: 1 in: { Blob new } asOrderedCollection")):
        rig.run("ExtraTest")
        assert seen(rig, "find:in:").arguments["shapes"] == ["Array", "OrderedCollection"]


def test_tests_meet_only_the_original_code(rig):
    rig.image.prepare()
    rig.workspace.value("Smalltalk at: #Originals put: { Plan >> #total:. Plan >> #keepRule }")
    tests = extra_tests(
        "| code | code := Plan new keepRule perform: 'compiledBlock' asSymbol."
        " self assert: code method == (Smalltalk at: #Originals) last",
        "self should: [ Plan new choose: 3 ] raise: NonBooleanReceiver",
        "self assert: (Plan new count: 9); assert: Plan >> #total: == (Smalltalk at: #Originals) first",
        "self assert: (Plan methods identityIncludes: (Smalltalk at: #Originals) first)",
        "self assert: thisContext method == (self class >> #test4)",
    )
    with rig.edited(tests):
        for each in (f"ExtraTest>>#test{n}" for n in range(5)):
            # These tests are about the running image, so no fresh one is to decide.
            assert outcomes(rig.run(each, accept=["stale_state"])) == {each: "passed"}
    assert "SmallInteger" in seen(rig, "choose:").arguments["flag"]
    assert rig.workspace.value("Originals allSatisfy: #isInstalled") == "true"


def test_a_test_that_reflects_does_not_keep_the_others_from_being_watched(rig):
    tests = extra_tests("Dot methods. thisContext", "Plan new called: #()", "Plan new called: Set new")
    with rig.edited(tests):
        rig.run("ExtraTest")
        assert {"Array", "Set"} <= set(seen(rig, "called:", "TNamed").arguments["name"])
        assert seen(rig, "test2", "ExtraTest").receivers == ["ExtraTest"]


def test_a_failure_that_is_kept_runs_the_original_code(rig):
    with rig.edited(extra_tests("Plan new total: { Dot new. Blob new }")):
        [group] = rig.run("ExtraTest", keep_sessions=True).groups
        frames = rig.image.call(Frames(group.session)).frames
        assert "[] in Plan>>#total:" in [each.label for each in frames]
        session = f"(StliveRuns current sessions detect: [ :each | each id = '{group.session}' ])"
        is_copy = "[ :it | it selector == #total: and: [ it compiledCode method isInstalled not ] ]"
        assert rig.workspace.value(f"StliveStack from: {session} stop top detectContext: {is_copy}") == "nil"
        Terminal(rig.workspace).result("debug", "terminate", group.session)


def test_a_recorded_run_notes_them_too(rig):
    shell = Terminal(rig.workspace)
    shell.result("eval", "Plan new untested: (Box new side: 1.5; yourself)", "--record")
    found = seen(rig, "untested:")
    assert (found.arguments, found.temporaries) == ({"what": ["Box"]}, {"it": ["SmallFloat64"]})
    assert (found.results, receivers(found)) == (["ByteString"], {"area": ["Box"]})


def test_live_instances_tell_their_slots_in_the_shell_and_mcp(rig):
    shell = Terminal(rig.workspace)
    shell.result("eval", "plan := Plan new instVarNamed: #owner put: Set new; yourself")
    assert shell.result("method", "types", "Plan>>owner")["slots"]["owner"].count("Set") == 1
    text = shell.text("method", "types", "Plan>>total:")
    header = shell.result("method", "types", "Plan>>total:")["line"]
    assert "each    Box | Dot" in text and f"line {header + 3}  area" in text
    assert "Only the application's" in shell.text("method", "types", "OrderedCollection>>add:")
    assert shell.error("method", "types", "Plan>>absent")["code"] == "not_found"

    async def script(call, _):
        assert (await call("browse", action="types", method="Plan>>find:in:"))["results"][0] == "Box"

    converse(shell, script)


def test_they_last_through_a_restart(rig):
    shell = Terminal(rig.workspace)
    shell.result("stop", "--force")
    assert shell.result("method", "types", "Box>>area")["sends"][0]["receivers"][0] == "SmallInteger"
