"""How much `stlive profile` slows code down, and whether it finds a planted hot spot.

python -m benchmarks.profiler
"""

import json
import statistics
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.shell import STLIVE, Bench
from pharo_server.process.runtimes import configured_pharo

ROUNDS = 25
MS_PER_RUN = 200
WORK = """\
Class { #name : 'Work', #superclass : 'Object', #package : 'Bench' }

Work >> tally [
	| counts |
	counts := Dictionary new.
	1 to: 300 do: [ :each |
		counts at: each printString put: (counts at: each printString ifAbsent: [ 0 ]) + 1 ]
]

Work >> fibonacci: n [
	^ n < 2 ifTrue: [ n ] ifFalse: [ (self fibonacci: n - 1) + (self fibonacci: n - 2) ]
]

Work >> at: aDepth do: aBlock [
	^ aDepth = 0 ifTrue: [ aBlock value ] ifFalse: [ (self at: aDepth - 1 do: aBlock) yourself ]
]

Work >> planted [
	| seen |
	seen := OrderedCollection new.
	1 to: 300 do: [ :each |
		(seen includes: each -> each) ifFalse: [ seen add: each -> each ] ]
]
"""
PLANTED_LINE = next(number for number, each in enumerate(WORK.splitlines(), 1) if "includes:" in each)
CASES = {
    "dictionaries and strings": "{n} timesRepeat: [ work tally ]",
    "recursion": "{n} timesRepeat: [ work fibonacci: 16 ]",
    "1,000 frames deep": "work at: 1000 do: [ {n} timesRepeat: [ work tally ] ]",
}
TIMED = """| work start | work := Work new. start := Time microsecondClockValue.
{}. Time microsecondClockValue - start"""
MIXED = """| work start planted | work := Work new. planted := 0. start := Time microsecondClockValue.
[ Time microsecondClockValue - start < 3000000 ] whileTrue: [
    | before |
    work tally; fibonacci: 18.
    before := Time microsecondClockValue.
    work planted.
    planted := planted + Time microsecondClockValue - before ].
(planted / (Time microsecondClockValue - start)) asFloat"""


def result_of(bench: Bench, command: str, source: str) -> Any:
    return json.loads(bench.call([STLIVE, command, source]))["result"]


def ms(bench: Bench, command: str, case: str, repeats: int) -> float:
    """As timed inside the image."""
    return float(result_of(bench, command, TIMED.format(case.format(n=repeats)))["value"]["print"]) / 1000


def compare(bench: Bench, name: str, case: str) -> None:
    """The two take turns, so that a busy machine slows both alike. Each figure is a lower quartile."""
    repeats = 1
    while (taken := ms(bench, "eval", case, repeats)) < MS_PER_RUN / 4:
        repeats *= 3
    repeats = round(repeats * MS_PER_RUN / taken)
    rounds = [(ms(bench, "eval", case, repeats), ms(bench, "profile", case, repeats)) for _ in range(ROUNDS)]
    plain, profiled = (statistics.quantiles(each)[0] for each in zip(*rounds, strict=True))
    print(f"  {name}: {profiled / plain:.2f} times the plain {plain:.0f} ms (at most 1.1)")


def find_planted(bench: Bench) -> None:
    profile = result_of(bench, "profile", MIXED)
    hottest = profile["lines"][0]
    assert (hottest["label"], hottest["line"]) == ("Work>>#planted", PLANTED_LINE), hottest
    by_clock = float(profile["value"]["print"])
    print(f"  the planted line is first, with {hottest['share']:.1%}; by the clock it has {by_clock:.1%}")


def main() -> None:
    for runtime in ["embedded", *["pharo"] * bool(configured_pharo())]:
        print(runtime)
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(Path(folder), runtime)
            (bench.root / "src/Bench").mkdir(parents=True)
            (bench.root / "src/Bench/package.st").write_text("Package { #name : 'Bench' }\n")
            (bench.root / "src/Bench/Work.class.st").write_text(WORK)
            try:
                for name, case in CASES.items():
                    compare(bench, name, case)
                find_planted(bench)
            finally:
                bench.call([STLIVE, "stop", "--force", "--discard"])


if __name__ == "__main__":
    main()
