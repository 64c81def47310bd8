"""`stlive eval '3 + 4'` on a running image, beside the least that any Python client could take.

python -m benchmarks.shell
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.sync import class_text
from pharo_server.process.runtimes import configured_pharo

ROUNDS = 40
STLIVE = str(Path(sys.executable).with_name("stlive"))
BASELINE = [sys.executable, "-c", "import msgspec, socket"]
EVAL = [STLIVE, "eval", "3 + 4"]
DESCENT = "| down | down := [ :n | n = 0 ifTrue: [ nil foo ]. (down value: n - 1) + 1 ]."


class Bench:
    def __init__(self, root: Path, runtime: str) -> None:
        self.root = root
        (root / ".stlive").mkdir()
        # An installed package has its bytecode.
        self.env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        self.env["STLIVE_RUNTIME"] = runtime

    def call(self, command: list[str], exit_code: int = 0) -> bytes:
        done = subprocess.run(command, cwd=self.root, env=self.env, capture_output=True)
        assert done.returncode == exit_code, done
        return done.stdout

    def grow_to(self, files: int) -> None:
        for number in range(files):
            path = self.root / "src" / f"Bench-{number // 50}" / f"Bench{number}.class.st"
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.write_text(class_text(number))
        self.call([STLIVE, "start"])

    def compare(self, case: str, command: list[str], target: float) -> None:
        """The two take turns, so that a busy machine slows both alike."""
        assert b'"print":"7"' in self.call(command)
        rounds = [(self._ms(BASELINE), self._ms(command)) for _ in range(ROUNDS)]
        baseline, ours = (statistics.median(each) for each in zip(*rounds, strict=True))
        ratio = ours / baseline
        verdict = f"{ratio:.2f} times the baseline ({baseline:.1f} ms; at most {target:g})"
        print(f"  {case}: {ours:.1f} ms, {verdict}")

    def compare_watched(self, case: str) -> None:
        with subprocess.Popen(
            [STLIVE, "watch"], cwd=self.root, env=self.env, stdout=subprocess.PIPE
        ) as watcher:
            try:
                assert watcher.stdout is not None and b"watching" in watcher.stdout.readline()
                self.compare(case, EVAL, 1.5)
            finally:
                watcher.terminate()

    def crash_sizes(self) -> None:
        for depth in (1, 50_000):
            size = len(self.call([STLIVE, "eval", f"{DESCENT} down value: {depth}"], 1))
            print(f"  a crash at depth {depth:,}: {size} bytes (under 1,024)")

    def _ms(self, command: list[str]) -> float:
        start = time.perf_counter()
        self.call(command)
        return (time.perf_counter() - start) * 1000


def main() -> None:
    for runtime in ["embedded", "pharo"] if configured_pharo() else ["embedded"]:
        print(runtime)
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(Path(folder), runtime)
            try:
                bench.grow_to(10)
                bench.compare_watched("10 files, watched")
                bench.crash_sizes()
                bench.grow_to(1000)
                bench.compare("1,000 files, --no-sync", [*EVAL, "--no-sync"], 1.5)
                bench.compare_watched("1,000 files, watched")
                bench.compare("1,000 files, checked", EVAL, 2.0)
            finally:
                bench.call([STLIVE, "stop", "--force", "--discard"])


if __name__ == "__main__":
    main()
