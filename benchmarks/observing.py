"""What noting types costs a suite, alone and together with tracking, and that it changes no outcome.

python -m benchmarks.observing [PROJECT…]

Times are the processor's, of the image and this client together. A project runs on Pharo, from a copy. That
runs its baseline and its tests: read them first.
"""

import argparse
import itertools
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from benchmarks.affected import CALLS, project_of, write
from pharo_server.process import launcher
from pharo_server.process.instance import Instance
from pharo_server.process.runtimes import configured_pharo
from pharo_server.project import Project
from pharo_server.wire.messages.runs import Evaluation, Run
from st_ops.code.seen_types import types_since
from st_ops.image import Image
from st_ops.testing.batch import Batch
from st_ops.testing.fresh_runs import run_confirmed

_FORGET_TESTS = Evaluation("((StliveStore data at: 'types') at: 'tests') removeAll. nil")
_FORGET_TRACES = Evaluation("StliveTestTracking current traces ifNotNil: [ :all | all outdateAll ]. nil")


@contextmanager
def image_on_copy(folder: Path) -> Iterator[Image]:
    with tempfile.TemporaryDirectory() as scratch:
        root = shutil.copytree(
            folder, Path(scratch, "project"), ignore=shutil.ignore_patterns(".git", ".stlive")
        )
        (root / ".stlive").mkdir()
        instance = Instance(Project(root))
        try:
            with Image(instance, runtime="pharo") as image:
                image.prepare()
                yield image
        finally:
            launcher.stop(instance, save=False, force=True)


def compare(image: Image, case: str, targets: list[str], rounds: int) -> None:
    process = psutil.Process(image.instance.last_process().pid)
    versions = itertools.count()
    package = min(path.parent.name for path in image.project.sources.glob("*/*Test*.class.st"))
    expected: dict[str, str] = {}

    def seconds_of(work: Callable[[], object]) -> float:
        before = sum(process.cpu_times()[:2]) + time.process_time()
        work()
        return sum(process.cpu_times()[:2]) + time.process_time() - before

    def run(*, watched: bool = True, tracked: bool = False, details: bool = False) -> None:
        batch = Batch(
            targets=targets,
            is_tracked=tracked,
            notes_types=watched,
            keep_sessions=False,
            details=details,
        )
        report = run_confirmed(image, batch)
        assert report.ran
        for test in report.tests if details else ():
            if expected.setdefault(test.id, test.outcome) != test.outcome:
                print(f"  ANOTHER OUTCOME than without the watch: {test.id}")

    def edit() -> None:
        write(image.project.sources, package, "BenchEdited", "Object", [f"version [ ^ {next(versions)} ]"])
        image.prepare()

    def forget_traces() -> None:
        """A class whose tests are all current would run untraced."""
        image.call(Run(_FORGET_TRACES))

    def renew() -> None:
        forget_traces()
        image.call(Run(_FORGET_TESTS))

    run(watched=False, details=True)
    run(watched=False)
    first = seconds_of(run)
    reading = seconds_of(lambda: types_since(image, None))
    for tracked in (False, True):
        renew()
        run(tracked=tracked, details=True)
    print(f"  {case}: {len(expected):,} tests, {len(types_since(image, None).methods):,} methods seen")
    print(f"    finding all its places in the source, when someone asks: {reading:.2f} s")
    states = {"nothing changed": lambda: None, "after an edit": edit, "every test new": renew}
    times: dict[str, list[float]] = {}
    for _ in range(rounds):
        times.setdefault("plain", []).append(seconds_of(lambda: run(watched=False)))
        forget_traces()
        times.setdefault("tracked alone", []).append(seconds_of(lambda: run(watched=False, tracked=True)))
        for (state, prepare), tracked in itertools.product(states.items(), (False, True)):
            prepare()
            took = seconds_of(lambda tracked=tracked: run(tracked=tracked))
            times.setdefault(state + ", tracked" * tracked, []).append(took)
    plain = statistics.median(times["plain"])
    print(f"    the first watched run: {first:.2f} s, {first / plain:.1f} times plain")
    for name, found in times.items():
        ratio = statistics.median(each / base for each, base in zip(found, times["plain"], strict=True))
        verdict = "ok" if ratio <= 1.5 else "MISSED"
        print(
            f"    {name:<28}{statistics.median(found):6.2f} s  {ratio:.2f} x plain (at most 1.5): {verdict}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("projects", nargs="*", type=Path, help="measured in place of the generated suites")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    for folder in arguments.projects:
        with image_on_copy(folder) as image:
            compare(image, folder.name, [], arguments.rounds)
    runtimes = [("embedded", 200), *([("pharo", 2_000)] if configured_pharo() else [])]
    for runtime, many in [] if arguments.projects else runtimes:
        print(runtime)
        with project_of(runtime, many) as image:
            compare(image, "trivial tests", ["Parts-Tests"], arguments.rounds)
            body = CALLS.format(25 if runtime == "pharo" else 14)
            write(
                image.project.sources,
                "Calls",
                "CallsTest",
                "TestCase",
                [f"test{n} [ {body} ]" for n in range(50)],
            )
            compare(image, "tests that only call a small method", ["Calls"], arguments.rounds)


if __name__ == "__main__":
    main()
