"""A stopped frame keeps its place when a name in its method comes to mean something else."""

import pytest

from tests.dap.debugger import text_at
from tests.sync.bench import tonel

# Pharo holds syntax trees weakly, so any garbage collection may do this.
FORGET_TREES = "Smalltalk globals at: #ASTCache ifPresent: [ :cache | cache default reset ]"


def write_rack(lab, name, use, **keys):
    """Its first statements use a name, in the method and in a block, often enough to shift every later pc."""
    body = f"""fill | | y |
	y := 7.
	y > 9 ifTrue: [ {use}. {use}. {use} ].
	#( 1 ) do: [ :one |
		y > 9 ifTrue: [ {use}. {use}. {use} ].
		self halt.
		y := y + one ].
	y := y * 2.
	y := y - 3.
	y := y negated.
	^ y"""
    lab.write(f"src/Lab/{name}.class.st", tonel(name, body, package="Lab", **keys))


def outside(debugger, source):
    """Evaluates in no frame, so that nothing looks at the stopped one."""
    return debugger.request("evaluate", expression=source, context="repl")["result"]


def check_rack(debugger, name):
    debugger.evaluate(FORGET_TREES)
    places = [text_at(frame) for frame in debugger.frames() if name in frame["name"]]
    assert [each.split()[0] for each in places] == ["halt", "do:"]
    assert (debugger.values("Locals"), debugger.value("y + one")) == ({"one": "1", "y": "7"}, "8")
    assert debugger.walk("next", "next", "next") == ["y := y + one", "y := y * 2", "y := y - 3"]
    debugger.set(name, "^ y")
    assert (debugger.go(), debugger.here) == ("breakpoint", "^ y")
    assert (debugger.go(), debugger.printed) == ("exited 0", "-13\n")


@pytest.mark.parametrize("looked", [False, True])
def test_a_frame_keeps_its_place_when_a_class_that_it_names_is_created(debugger, lab, looked):
    rack, missing = f"Rack{looked}", f"Hook{looked}"
    write_rack(lab, rack, f"{missing} new")
    debugger.prepare(f"{rack} new fill")
    if looked:
        debugger.set(rack, "y := 7")
        assert debugger.start() == "breakpoint"
        debugger.set(rack)
        debugger.go()
    else:
        debugger.start()
    lab.write(f"src/Lab/{missing}.class.st", tonel(missing, package="Lab"))
    check_rack(debugger, rack)
    undeclared = "(Smalltalk globals at: #Undeclared ifAbsent: [ Dictionary new ])"
    assert lab.value(f"{undeclared} includesKey: #{missing}") == "false"


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_frame_keeps_its_place_when_a_class_that_it_names_is_removed(debugger, lab, comes_back):
    rack, peg = f"PegRack{comes_back}", f"Peg{comes_back}"
    lab.write(f"src/Lab/{peg}.class.st", tonel(peg, package="Lab"))
    write_rack(lab, rack, f"{peg} new")
    debugger.launch(f"{rack} new fill")
    lab.value(FORGET_TREES)
    debugger.path(peg).unlink()
    assert outside(debugger, f"Smalltalk globals includesKey: #{peg}") == "false"
    if comes_back:
        lab.write(f"src/Lab/{peg}.class.st", tonel(peg, package="Lab"))
        assert outside(debugger, f"Smalltalk globals includesKey: #{peg}") == "true"
    check_rack(debugger, rack)


def test_a_frame_keeps_its_place_when_a_class_that_it_names_is_renamed(debugger, lab):
    lab.write("src/Lab/Nail.class.st", tonel("Nail", package="Lab"))
    write_rack(lab, "NailRack", "Nail new")
    debugger.launch("NailRack new fill")
    outside(debugger, f"{FORGET_TREES}. Nail rename: #Tack")
    assert debugger.value("Smalltalk globals includesKey: #Nail") == "false"
    check_rack(debugger, "NailRack")


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(("key", "name"), [("instVars", "load"), ("classVars", "Load")])
def test_a_frame_keeps_its_place_when_a_variable_comes_or_goes(debugger, lab, key, name, declared):
    rack, name = f"Rack{key}{declared}", f"{name}{declared}"
    write_rack(lab, rack, f"{name} := {name} + 1", **{key: [] if declared else [name]})
    debugger.launch(f"{rack} new fill")
    write_rack(lab, rack, f"{name} := {name} + 1", **{key: [name] if declared else []})
    check_rack(debugger, rack)


def test_steps_go_on_from_the_read_of_a_class_that_was_missing(debugger, lab):
    body = "fill | | x |\n\tx := Bin new.\n\tx := x class.\n\tx := x name.\n\t^ x"
    lab.write("src/Lab/BinRack.class.st", tonel("BinRack", body, package="Lab"))
    assert debugger.launch("BinRack new fill") == "exception"
    lab.write("src/Lab/Bin.class.st", tonel("Bin", package="Lab"))
    debugger.evaluate(FORGET_TREES)
    assert (debugger.here, debugger.walk("next", "next")) == ("Bin", ["x := x class", "x := x name"])
