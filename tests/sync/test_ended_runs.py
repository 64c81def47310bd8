"""What only an ended run has held is garbage, however the run ended, and so holds back no removal."""

import pytest

from st_ops.debugging import moves, sessions
from st_ops.image import Image
from st_ops.running.evaluation import evaluate
from st_ops.running.execution import RunOptions

OPTIONS = RunOptions(timeout_ms=120_000)
METHODS = (
    "work: count | self instVarNamed: #kept put: 1. 1 to: count do: [ :each | self twice: each ]."
    " self halt. #( 1 2 ) do: [ :each | self twice: each ]. self twice: 3. ^ nil",
    "twice: a | ^ a * 2",
    "fail | self instVarNamed: #kept put: 1. nil foo. ^ nil",
)


@pytest.fixture
def image(bench):
    bench.put("A", *METHODS, instVars=["kept"])
    with Image(bench.workspace.instance, runtime=bench.workspace.runtime) as made:
        made.prepare()
        yield made


def move(image, session, name):
    frame = sessions.frame_at(image, session, None).ref
    match name:
        case "continue":
            moves.resume(image, session, OPTIONS)
        case "continue with a value":
            moves.resume(image, session, OPTIONS, value="self")
        case "terminate":
            moves.terminate(image, session)
        case "restart":
            moves.restart_frame(image, frame, OPTIONS, pause=True)
        case "return":
            moves.return_value(image, frame, "nil", OPTIONS, pause=False)
        case "look":
            assert evaluate(image, "kept", OPTIONS, frame=frame).value.print == "1"
        case _:
            moves.step(image, session, name, OPTIONS, just_my_code=True)


def assert_nothing_is_held(bench):
    bench.put("A", *METHODS)
    bench.load()
    bench.remove("P/A.class.st")
    assert "A" in bench.load().removed


@pytest.mark.parametrize("record_mb", [None, 64])
@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("A new work: 1", ["continue"]),
        ("A new work: 1", ["look", "over", "over", "continue"]),
        ("A new work: 1", ["over", "in", "in", "terminate"]),
        ("A new work: 1", ["restart", "terminate"]),
        ("A new work: 1", ["return"]),
        ("A new fail", ["continue with a value"]),
        ("A new fail", ["look", "terminate"]),
    ],
    ids=lambda each: each if isinstance(each, str) else ", ".join(each),
)
def test_after_any_moves(bench, image, source, names, record_mb):
    session = evaluate(image, source, RunOptions(timeout_ms=120_000, record_mb=record_mb)).session.id
    for name in names:
        move(image, session, name)
    assert_nothing_is_held(bench)


@pytest.mark.parametrize("ending", ["continue", "terminate"])
def test_right_after_a_long_record_that_was_looked_at(bench, image, ending):
    session = evaluate(image, "A new work: 5000", RunOptions(timeout_ms=120_000, record_mb=64)).session.id
    move(image, session, "back")
    move(image, session, "look")
    moves.go_to(image, session, None, OPTIONS)
    move(image, session, ending)
    assert_nothing_is_held(bench)


def test_the_value_of_an_ended_run_can_still_be_inspected_and_so_is_live(bench, image):
    session = evaluate(image, "| a | a := A new. a work: 1. a", OPTIONS).session.id
    move(image, session, "continue")
    bench.put("A", *METHODS)
    assert [each.state for each in bench.sync().drift] == ["pending_removal"]
