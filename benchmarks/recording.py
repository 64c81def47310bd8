"""What recording costs, beside native code and Pharo's simulator, and how quick looking back is.

    python -m benchmarks.recording

Loops are timed inside the image. Native and recorded runs alternate, and the medians count.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.debugger import report
from st_ops.debugging import moves, past, sessions
from st_ops.debugging.recording import DEFAULT_MEGABYTES
from st_ops.image import Image
from st_ops.objects import parts
from st_ops.running.evaluation import evaluate
from st_ops.running.execution import RunOptions
from tests.conftest import RUNTIMES
from tests.support import Workspace

STEPS = 40
RUNS = 7
STATEMENTS_IN_A_ROUND = 3
PLAIN, RECORDED = RunOptions(), RunOptions(record_mb=DEFAULT_MEGABYTES)

TONEL = """Class { #name : 'Tally', #superclass : 'Object', #instVars : [ 'label' ], #package : 'Bench' }
Tally >> label: aString [
	label := aString ]
Tally >> square: aNumber [
	^ aNumber * aNumber ]
Tally >> work: limit [ | table sum | table := Dictionary new. sum := 0.
	1 to: limit do: [ :n |
		sum := sum + (self square: n \\\\ 1000).
		table at: n \\\\ 100 put: sum ].
	^ sum ]
Tally >> stopAfter: limit [ | found total |
	found := Dictionary new at: #missing ifAbsent: [ OrderedCollection new ].
	self label: found.
	self work: limit.
	self halt.
	total := 0.
	1 to: 1000 do: [ :n |
		total := total + n ] ]
"""


def seconds_for(image: Image, code: str, options: RunOptions) -> float:
    timing = f"| start | start := Time microsecondClockValue. {code}. Time microsecondClockValue - start"
    value = evaluate(image, timing, options).value
    assert value is not None
    return int(value.print) / 1e6


def alternating(first: Callable[[], float], second: Callable[[], float]) -> tuple[float, float]:
    pairs = [(first(), second()) for _ in range(RUNS)]
    return statistics.median(a for a, _ in pairs), statistics.median(b for _, b in pairs)


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def step_cycle(image: Image, session: str, kind: moves.StepKind) -> float:
    """The median for a step, the stack and the top frame's variables."""

    def cycle() -> None:
        moves.step(image, session, kind, PLAIN, just_my_code=True)
        top = sessions.frames(image, session, 0, 20, just_my_code=True).frames[0]
        assert parts(image, sessions.scopes(image, top.ref).locals).named

    return statistics.median(timed(cycle) for _ in range(STEPS))


def measure(image: Image, runtime: str) -> None:
    is_pharo = runtime == "pharo"
    rounds = 1_000_000 // STATEMENTS_IN_A_ROUND + 1 if is_pharo else 5_000

    def plain() -> float:
        return seconds_for(image, f"Tally new work: {rounds * 10}", PLAIN) / 10

    def stopped() -> str:
        return evaluate(image, f"Tally new stopAfter: {rounds}", RECORDED).session.id

    def plain_beside_a_record() -> float:
        session = stopped()
        seconds = plain()
        moves.terminate(image, session)
        return seconds

    native, recorded = alternating(plain, lambda: seconds_for(image, f"Tally new work: {rounds}", RECORDED))
    report("the loop, recorded", recorded, native, "native", "at most 30x" if is_pharo else "")
    if is_pharo:
        simulation = f"Context runSimulated: [ Tally new work: {rounds // 100} ]"
        simulated = statistics.median(seconds_for(image, simulation, PLAIN) for _ in range(RUNS))
        report("the loop, in Pharo's simulator", simulated * 100, native, "native", "")
    native, beside = alternating(plain, plain_beside_a_record)
    report("the loop, beside a stopped record", beside, native, "native", "about 1x")

    session = stopped()
    frame = sessions.frame_at(image, session, None)
    assert frame is not None
    subject = past.Subject(["label"], frame=frame.ref)
    asking = timed(lambda: past.why(image, session, subject))
    assert past.why(image, session, subject).steps[-1].at == "OrderedCollection new"
    statements = rounds * STATEMENTS_IN_A_ROUND
    report(f"why, over {statements:,} statements", asking, recorded, "recording", "at most 1x")
    forward = step_cycle(image, session, "over")
    back = step_cycle(image, session, "back")
    report("a step back, stack, variables", back, forward, "forward", "at most 1x")
    moves.terminate(image, session)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for runtime in RUNTIMES:
            with Workspace(Path(scratch).resolve() / runtime, runtime) as workspace:
                workspace.write("src/Bench/package.st", "Package { #name : 'Bench' }\n")
                workspace.write("src/Bench/Tally.class.st", TONEL)
                print(f"Recording, on {runtime}")
                image = Image(workspace.instance, runtime=runtime)
                measure(image, runtime)
                image.close()


if __name__ == "__main__":
    main()
