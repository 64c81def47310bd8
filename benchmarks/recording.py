"""What recording costs, beside native code and Pharo's simulator, and how quick looking back is.

    python -m benchmarks.recording

Loops are timed inside the image, and the best of a few runs counts. Run it on an idle machine.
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
	found := Dictionary new at: #missing ifAbsent: [ nil ].
	self label: found.
	self work: limit.
	self halt.
	total := 0.
	1 to: 1000 do: [ :n |
		total := total + n ] ]
"""


def seconds_for(image: Image, code: str, options: RunOptions, runs: int) -> float:
    timing = f"| start | start := Time microsecondClockValue. {code}. Time microsecondClockValue - start"
    times = [evaluate(image, timing, options).value for _ in range(runs)]
    return min(int(each.print) for each in times if each is not None) / 1e6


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
    loop, long_loop = f"Tally new work: {rounds}", f"Tally new work: {rounds * 10}"
    native = seconds_for(image, long_loop, PLAIN, 5) / 10
    recorded = seconds_for(image, loop, RECORDED, 5)
    report("the loop, recorded", recorded, native, "native", "at most 30x" if is_pharo else "")
    if is_pharo:
        simulated = seconds_for(image, f"Context runSimulated: [ Tally new work: {rounds // 100} ]", PLAIN, 3)
        report("the loop, in Pharo's simulator", simulated * 100, native, "native", "")

    session = evaluate(image, f"Tally new stopAfter: {rounds}", RECORDED).session.id
    frame = sessions.frame_at(image, session, None)
    assert frame is not None
    subject = past.Subject(["label"], frame=frame.ref)
    asking = timed(lambda: past.why(image, session, subject))
    assert past.why(image, session, subject).steps[-1].at == "nil"
    report(
        f"why, over {rounds * STATEMENTS_IN_A_ROUND:,} statements",
        asking,
        recorded,
        "recording",
        "at most 1x",
    )
    forward = step_cycle(image, session, "over")
    report(
        "a step back, stack, variables", step_cycle(image, session, "back"), forward, "forward", "at most 1x"
    )
    beside = seconds_for(image, long_loop, PLAIN, 5) / 10
    report("the loop, beside a stopped record", beside, native, "native", "about 1x")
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
