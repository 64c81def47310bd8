"""What tracking costs a suite, and the time from writing a file to the verdict of the tests that it affects.

python -m benchmarks.affected
"""

import itertools
import queue
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.sync import Action, bare_watcher, medians_ms
from pharo_server.process import launcher
from pharo_server.process.instance import Instance
from pharo_server.process.runtimes import configured_pharo
from pharo_server.project import Project
from pharo_server.wire.messages.sync import CompileMethod
from st_ops.image import Image
from st_ops.task import Task
from st_ops.testing import continuous
from st_ops.testing.batch import Batch
from st_ops.testing.fresh_runs import run_confirmed
from st_ops.testing.report import TestReport
from st_ops.testing.runner import run_tests

TESTS_PER_CLASS = 10
CALLS = "self assert: (Part0 new fib: {}) > 0"


def write(sources: Path, package: str, name: str, superclass: str, methods: list[str]) -> None:
    folder = sources / package
    if not folder.exists():
        folder.mkdir(parents=True)
        (folder / "package.st").write_text(f"Package {{ #name : '{package}' }}\n")
    head = f"Class {{ #name : '{name}', #superclass : '{superclass}', #package : '{package}' }}\n"
    (folder / f"{name}.class.st").write_text(head + "".join(f"\n{name} >> {each}\n" for each in methods))


def write_part(sources: Path, number: int, version: int = 0) -> None:
    """Each method has one test. `version` changes the first."""
    methods = [f"m{each} [\n\t^ {version * (each == 0)} * 0 + {each}\n]" for each in range(TESTS_PER_CLASS)]
    methods.append("fib: n [\n\t^ n < 2 ifTrue: [ n ] ifFalse: [ (self fib: n - 1) + (self fib: n - 2) ]\n]")
    write(sources, f"Parts-{number // 50}", f"Part{number}", "Object", methods)


@contextmanager
def project_of(runtime: str, tests: int) -> Iterator[Image]:
    with tempfile.TemporaryDirectory() as root:
        instance, sources = Instance(Project(root)), Path(root, "src")
        for number in range(tests // TESTS_PER_CLASS):
            write_part(sources, number)
            methods = [
                f"test{n} [\n\tself assert: Part{number} new m{n} equals: {n}\n]"
                for n in range(TESTS_PER_CLASS)
            ]
            write(sources, "Parts-Tests", f"Part{number}Test", "TestCase", methods)
        try:
            with Image(instance, runtime=runtime) as image:
                image.prepare()
                yield image
        finally:
            launcher.stop(instance, save=False, force=True)


def compare_suites(image: Image, case: str, target: str) -> None:
    """A run with another time limit than the last leaves out nothing."""
    limits = itertools.count(60_000)

    def run(*, tracked: bool) -> None:
        batch = Batch(targets=[target], only_affected=tracked, is_tracked=tracked, timeout_ms=next(limits))
        report = run_confirmed(image, batch)
        assert report.verdict == "passed" and not report.left_out

    times = medians_ms({"plain": lambda _: run(tracked=False), "tracked": lambda _: run(tracked=True)})
    ratio = times["tracked"] / times["plain"]
    print(
        f"  {case}: {times['tracked']:.0f} ms, {ratio:.2f} times plain ({times['plain']:.0f} ms; at most 1.5)"
    )


def measure_tracking(image: Image, tests: int) -> None:
    start = time.perf_counter()
    run_tests(image, [], only_affected=True)
    print(f"  the first tracked run of {tests:,} tests: {(time.perf_counter() - start) * 1000:.0f} ms")
    compare_suites(image, f"{tests:,} trivial tests", "Parts-Tests")
    body = CALLS.format(25 if image.runtime == "pharo" else 14)
    write(image.project.sources, "Calls", "CallsTest", "TestCase", [f"test{n} [ {body} ]" for n in range(50)])
    compare_suites(image, "50 tests that do nothing but call a small method", "Calls")


@contextmanager
def watching(image: Image, own_ms: list[int]) -> Iterator[Action]:
    """Gives an action that changes one method and waits for the verdict. `own_ms` gets its test's time."""
    reports = queue.SimpleQueue[TestReport]()
    listener = continuous.Listener(lambda _: None, None, reports.put, print, lambda: None)

    def save(version: int) -> None:
        write_part(image.project.sources, 0, version)
        report = reports.get(timeout=60)
        if report.basis.blocking:  # A busy disk can leave the file empty for long enough to be read so.
            report = reports.get(timeout=60)
        assert (report.verdict, report.ran) == ("passed", 1), report
        own_ms.append(report.tests[0].ms or 0)

    task = Task(lambda: continuous.watch_tests(image, [], listener, details=True))
    reports.get(timeout=600)
    try:
        yield save
    finally:
        task.stop()


def measure_saves(images: dict[int, Image]) -> None:
    own_ms: list[int] = []
    with ExitStack() as stack:
        wake, small = stack.enter_context(bare_watcher()), next(iter(images.values()))
        with project_of(small.runtime, TESTS_PER_CLASS) as idle:

            def floor(number: int) -> None:
                wake(number)
                idle.call(CompileMethod("Part0", False, f"floor ^ {number}", "bench"))

            saves = {
                f"{n:,} tests": stack.enter_context(watching(each, own_ms)) for n, each in images.items()
            }
            times = medians_ms({"floor": floor, **saves})
    floor_ms, own = times.pop("floor"), sorted(own_ms)[len(own_ms) // 2]
    for case, ms in times.items():
        print(
            f"  from a save to the verdict, {case}: {ms:.1f} ms, which is the test's {own} ms and "
            f"{(ms - own) / floor_ms:.1f} times the floor ({floor_ms:.1f} ms; at most 3)"
        )


def main() -> None:
    for runtime, many in [("embedded", 200), *([("pharo", 2_000)] if configured_pharo() else [])]:
        print(runtime)
        with project_of(runtime, 20) as small, project_of(runtime, many) as large:
            measure_tracking(large, many)
            measure_saves({20: small, many: large})


if __name__ == "__main__":
    main()
