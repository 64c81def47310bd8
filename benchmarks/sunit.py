"""`stlive test run` over many trivial tests, beside SUnit's own run of them in the same image.

python -m benchmarks.sunit
"""

import json
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.shell import STLIVE, Bench
from pharo_server.process.runtimes import configured_pharo

ROUNDS = 7
TESTS_PER_CLASS = 100
METHODS_WITH_CASES = 10
BY_SUNIT = """| suite start |
start := Time millisecondClockValue.
suite := TestSuite new.
(TestCase allSubclasses select: [ :each | each package name = #{package} ])
    do: [ :each | suite addTest: each suite ].
suite run.
Time millisecondClockValue - start"""


def write_class(root: Path, package: str, name: str, superclass: str, tests: int, extra: str = "") -> None:
    folder = root / "src" / package
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "package.st").write_text(f"Package {{ #name : '{package}' }}\n")
    head = f"Class {{ #name : '{name}', #superclass : '{superclass}', #package : '{package}' }}\n"
    methods = "".join(f"\n{name} >> test{each} [\n\tself assert: true\n]\n" for each in range(tests))
    (folder / f"{name}.class.st").write_text(head + methods + extra)


def write_trivial(root: Path, tests: int) -> None:
    for number in range(tests // TESTS_PER_CLASS):
        write_class(root, "Trivial", f"Trivial{number}Test", "TestCase", TESTS_PER_CLASS)


def write_parametrised(root: Path, tests: int) -> str:
    package = f"Cases{tests}"
    name = f"{package}Test"
    matrix = f"ParametrizedTestMatrix new forSelector: #n addOptions: (1 to: {tests // METHODS_WITH_CASES})"
    extra = f"\n{name} >> n: x [\n]\n\n{name} class >> testParameters [\n\t^ {matrix}; yourself\n]\n"
    write_class(root, package, name, "ParametrizedTestCase", METHODS_WITH_CASES, extra)
    return package


def our_ms(bench: Bench, package: str, tests: int) -> float:
    """The whole command, from the start of Python."""
    start = time.perf_counter()
    answer = bench.call([STLIVE, "test", "run", package])
    elapsed = (time.perf_counter() - start) * 1000
    assert json.loads(answer)["result"]["passed"] == tests
    return elapsed


def sunit_ms(bench: Bench, package: str) -> float:
    """Building the suites and running them, as timed inside the image."""
    answer = bench.call([STLIVE, "eval", "--timeout", "0", BY_SUNIT.format(package=package)])
    return float(json.loads(answer)["result"]["value"]["print"])


def edit_a_test(root: Path, version: int) -> None:
    extra = f"\nTrivial0Test >> test0 [\n\tself assert: {version} >= 0\n]\n"
    path = root / "src/Trivial/Trivial0Test.class.st"
    head, _, *others = path.read_text().split("\nTrivial0Test >> ")
    path.write_text(head + extra + "".join(f"\nTrivial0Test >> {each}" for each in others))


def compare(
    bench: Bench, case: str, package: str, tests: int, target: str = "", *, edits: bool = False
) -> float:
    """The two take turns, so that a busy machine slows both alike."""
    rounds = []
    for number in range(ROUNDS):
        baseline = sunit_ms(bench, package)
        if edits:
            edit_a_test(bench.root, number)
        rounds.append((baseline, our_ms(bench, package, tests)))
    baseline, ours = (statistics.median(each) for each in zip(*rounds, strict=True))
    print(f"  {tests:,} {case}: {ours:.0f} ms, {ours / baseline:.2f} times SUnit ({baseline:.0f} ms{target})")
    return ours


def main() -> None:
    for runtime, tests in [("embedded", 2_000), *([("pharo", 20_000)] if configured_pharo() else [])]:
        print(runtime)
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(Path(folder), runtime)
            write_trivial(bench.root, tests)
            few, many = (write_parametrised(bench.root, each) for each in (tests // 4, tests))
            try:
                bench.call([STLIVE, "start"])
                compare(bench, "trivial tests", "Trivial", tests, "; at most 2.5" * (runtime == "pharo"))
                compare(bench, "trivial tests, after an edit of one", "Trivial", tests, edits=True)
                short = compare(bench, "parameter cases", few, tests // 4)
                long = compare(bench, "parameter cases", many, tests)
                print(f"  four times the cases take {long / short:.2f} times as long (at most 5)")
            finally:
                bench.call([STLIVE, "stop", "--force", "--discard"])


if __name__ == "__main__":
    main()
