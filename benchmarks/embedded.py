"""The embedded runtime's speed, beside the Python that it runs on.

python -m benchmarks.embedded
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable

RUNS = 5
FIBONACCI = """
| class |
class := (Object << #Fibonacci package: 'Benchmark') install.
class compile: 'of: n n < 2 ifTrue: [ ^ n ]. ^ (self of: n - 1) + (self of: n - 2)'.
[ class new of: 25 ] timeToRun asMilliSeconds
"""


def python(*arguments: str) -> str:
    return subprocess.run([sys.executable, *arguments], check=True, capture_output=True, text=True).stdout


def milliseconds(action: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def fibonacci(n: int) -> int:
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def report(name: str, ours: float, baseline_name: str, baseline: float) -> None:
    print(f"{name}: {ours:.0f} ms, {ours / baseline:.1f} times {baseline_name} ({baseline:.0f} ms)")


def main() -> None:
    report(
        "start and evaluate 3 + 4",
        milliseconds(lambda: python("-m", "st_embedded", "eval", "3 + 4")),
        "python -c 'import msgspec, socket'",
        milliseconds(lambda: python("-c", "import msgspec, socket")),
    )
    report(
        "Fibonacci of 25, 243,000 calls",
        statistics.median(int(python("-m", "st_embedded", "eval", FIBONACCI)) for _ in range(RUNS)),
        "the same in Python",
        milliseconds(lambda: fibonacci(25)),
    )


if __name__ == "__main__":
    main()
