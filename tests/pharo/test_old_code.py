"""What mending old code needs on Pharo alone: its bytecodes, special slots, simulator and class installer."""

import pytest

from pharo_server.wire.messages.breakpoints import BreakpointSpec, SetBreakpoints
from tests.pharo.support import need

# Pharo's own decoder is the oracle. Each instruction reads as before, but for its slot or its target.
COMPARE_REWRITTEN = """
| count wrong operands |
operands := [ :message | message arguments reject: [ :each | each isKindOf: InstructionStream ] ].
count := 0. wrong := OrderedCollection new.
{ OpalCompiler. Date. Semaphore. ZnClient. Random. STONReader. OrderedCollection. Rectangle } do: [ :class |
    (class methods flatCollect: [ :each | each withAllBlocks asArray ]) do: [ :code |
        | rewriter decode old new |
        rewriter := StlivePharoCodeRewriter on: code.
        rewriter replaceSlotsWith: [ :index | index + SHIFT ].
        decode := [ :it | | stream all |
            stream := InstructionStream on: it. all := OrderedCollection new.
            [ stream pc <= it endPC ] whileTrue: [
                | pc message |
                pc := stream pc.
                message := stream decodeNextInstruction.
                message selector == #callPrimitive: ifFalse: [ all add: { pc. stream pc. message } ] ].
            all ].
        old := decode value: code. new := decode value: rewriter result.
        old with: new do: [ :before :after |
            | expected |
            expected := operands value: before last.
            (before last selector endsWith: 'ReceiverVariable:') ifTrue: [
                expected at: 1 put: expected first + SHIFT ].
            (before last selector beginsWith: 'jump:') ifTrue: [
                expected at: 1 put: (rewriter newPcFor: before second + expected first) - after second ].
            count := count + 1.
            (after first = (rewriter newPcFor: before first) and: [
                after last selector = before last selector and: [
                    (operands value: after last) = expected ] ])
                ifFalse: [ wrong add: code selector ] ] ] ].
{ count > 5000. wrong asArray }
"""


@pytest.fixture(scope="module")
def pharo(shared_workspace):
    need(shared_workspace)
    return shared_workspace


def define(workspace, name, slots):
    workspace.value(f"(Object << #{name} slots: {{ {slots} }}; package: 'Sample') install")


@pytest.mark.parametrize("shift", [7, 16, 300])
def test_rewritten_library_code_decodes_to_the_same_instructions(pharo, shift):
    assert pharo.value(COMPARE_REWRITTEN.replace("SHIFT", str(shift))) == "#(true #())"


@pytest.mark.parametrize("kind", ["WeakSlot", "Wrapping"])
def test_a_block_follows_a_special_slot_or_fails(pharo, kind):
    """A weak slot is compiled inline. The other does each access itself, as a literal."""
    value, name = pharo.value, f"With{kind}"
    value("(IndexedSlot << #Wrapping package: 'Sample') install")
    define(pharo, name, f"#special => {kind}. #plain")
    value(
        f"{name} compile: 'hook ^ [ :new | special := new. special ]'. kept := {name} new. hook := kept hook"
    )
    define(pharo, name, f"#plain. #other. #special => {kind}")
    assert value("{ hook value: 7. kept instVarNamed: #special. kept instVarAt: 1 }") == "#(7 7 nil)"
    define(pharo, name, "#plain. #other. #third")
    assert "no longer has the slot special" in value("[ hook value: 8 ] on: Error do: #messageText")
    assert value("(1 to: 3) collect: [ :each | kept instVarAt: each ]") == "#(nil nil nil)"


def test_a_loop_that_a_debugger_simulates_loses_no_round(pharo):
    """Each reshape is likely to preempt the simulator, and every other one changes the pcs."""
    value = pharo.value
    define(pharo, "Simulated", "#count. #other")
    value("""
        Simulated compile: 'start count := other := 0'.
        Simulated compile: 'run 1 to: 500 do: [ :each | count := count + 1 ]'.
        kept := Simulated new start. rounds := 0. goOn := true. done := Semaphore new.
        [ Context runSimulated: [ [ kept run. rounds := rounds + 500. goOn ] whileTrue ]. done signal ]
            forkAt: 30""")
    padding = "".join(f"#extra{each}. " for each in range(20))
    for slots in [f"#other. {padding}#count", "#count. #other"] * 8:
        value("seen := rounds. [ rounds = seen ] whileTrue: [ (Delay forMilliseconds: 1) wait ]")
        define(pharo, "Simulated", slots)
    value("goOn := false. done wait")
    assert value("#( count other ) collect: [ :each | kept instVarNamed: each ]") == value("{ rounds. 0 }")


def test_a_breakpoint_in_the_class_installer_does_not_end_the_mending(pharo):
    value, client = pharo.value, pharo.client
    define(pharo, "Watched", "#first. #second")
    value("Watched compile: 'hook ^ [ :new | first := new ]'. kept := Watched new. hook := kept hook")
    in_installer = BreakpointSpec("ShiftClassInstaller", selector="make", condition="false")
    for number, (specs, slots) in enumerate([([in_installer], "#second. #first"), ([], "#first. #second")]):
        assert all(each.verified for each in client.call(SetBreakpoints("installer", specs)))
        define(pharo, "Watched", slots)
        value(f"hook value: {number}")
        assert value("#( first second ) collect: [ :each | kept instVarNamed: each ]") == f"#({number} nil)"
