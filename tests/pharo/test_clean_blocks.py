"""Blocks that Pharo makes at compile time debug like any other. The pragma has 12 and 13 act as 14."""

import pytest

from tests.dap.debugger import Debugger, refusal
from tests.pharo.support import need, write_class

CLEAN = "<compilerOptions: #( + optionCleanBlockClosure )>"
METHODS = [
    "initialize\nrate := 20",
    f"""squares
    {CLEAN}
    | outside all |
    outside := 7.
    all := #( 1 2 ) collect: [ :each |
        each * each ].
    ^ all sum + outside""",
    f"""nested
    {CLEAN}
    ^ #( 3 ) collect: [ :row |
        #( 4 ) collect: [ :column |
            row * column ] ]""",
    """constants
    | outside found |
    outside := 7.
    found := #(  ) detect: #odd ifNone: [ 6 ].
    found := found + ([ :ignored | 8 ] value: 1).
    ^ found + outside""",
    f"""keeper
    {CLEAN}
    | gone |
    gone := 5.
    ^ [ :late |
        late negated ]""",
]


@pytest.fixture(scope="module")
def project(shared_workspace):
    write_class(shared_workspace, "src/Shop", "Till", *METHODS, slots=["rate"])
    return shared_workspace


@pytest.fixture
def debugger(project):
    made = Debugger(project)
    yield made
    made.dap.close()


def stop_at(debugger, expression, place):
    debugger.prepare(expression).set("Till", place)
    assert debugger.start() == "breakpoint"


def enter(debugger, selector):
    """Without a breakpoint, which would compile the method anew."""
    debugger.launch(f"| till | till := Till new. till {selector}", stopOnEntry=True)
    debugger.walk("next", "stepIn")


def test_next_stops_in_a_clean_block_and_leaves_it_as_it_was(debugger):
    enter(debugger, "squares")
    assert debugger.walk("next", "next", "next", "next")[1:] == ["each * each"] * 2 + ["^ all sum + outside"]
    if debugger.workspace.runtime == "pharo":
        assert debugger.value("((Till >> #squares) literals detect: #isBlock) class") == "CleanBlockClosure"
    assert (debugger.go(), debugger.printed) == ("exited 0", "12\n")


def test_a_clean_block_sees_its_receiver_and_the_variables_around_it(debugger):
    stop_at(debugger, "Till new squares", ("each * each", {"condition": "each * rate = 40"}))
    assert debugger.values("Locals") == {"each": "2", "outside": "7", "all": "nil"}
    assert debugger.values("Receiver") == {"self": "a Till", "rate": "20"}
    assert debugger.value("outside := rate + each") == "22"
    assert (debugger.go(), debugger.printed) == ("exited 0", "27\n")


def test_so_does_a_full_block_inside_a_clean_one(debugger):
    stop_at(debugger, "Till new nested", "row * column")
    assert debugger.value("{ row. column. rate }") == "#(3 4 20)"


def test_restarting_a_clean_block_restarts_its_method(debugger):
    stop_at(debugger, "Till new squares", "each * each")
    debugger.request("restartFrame", frameId=debugger.top["id"])
    assert (debugger.rest(), debugger.here) == ("restart", "outside := 7")


def test_a_clean_block_whose_method_has_returned_has_only_its_own_variables(debugger):
    need(debugger.workspace)
    stop_at(debugger, "Till new keeper value: 3", "late negated")
    assert debugger.values("Locals") == {"late": "3", "gone": "'<no longer available>'"}
    refusal(lambda: debugger.evaluate("gone := 9"))
    assert "rate is out of reach" in str(refusal(lambda: debugger.evaluate("rate := 9")))
    assert debugger.values("Locals")["late"] == "3"
    assert (debugger.go(), debugger.printed) == ("exited 0", "-3\n")


@pytest.mark.parametrize(("command", "steps"), [("next", 2), ("stepIn", 3)])
def test_steps_stop_in_constant_blocks(debugger, command, steps):
    enter(debugger, "constants")
    assert debugger.walk(command, command)[1] == "6"
    assert (debugger.values("Locals")["outside"], debugger.value("outside + rate")) == ("7", "27")
    assert debugger.walk(*[command] * steps)[-1] == "8"
    assert (debugger.go(), debugger.printed) == ("exited 0", "21\n")


def test_a_breakpoint_in_one_that_was_stored_before(debugger):
    debugger.launch(
        "| kept | kept := Till new keeper. self halt. { kept value: 1. kept value: 2. kept value: 3 }"
    )
    for late in "12":
        debugger.set("Till", ("late negated", {"condition": f"late = {late}"}))
        assert (debugger.go(), debugger.here, debugger.value("late")) == ("breakpoint", "late negated", late)
        debugger.set("Till")
        assert debugger.here == "late negated"
    assert (debugger.go(), debugger.printed) == ("exited 0", "#(-1 -2 -3)\n")
