"""Whether an image's memory stays flat over rounds of evaluate, crash, step, compile and save.

    python -m benchmarks.soak [ROUNDS [RUNTIME]]

What the image keeps is bounded, but fills up first: the journal takes 5,000 rounds. So the baseline is the
resident memory after six tenths of the rounds.
"""

import sys
import tempfile
import time
from pathlib import Path

from st_sync.loading.syncer import Syncer
from tests.conftest import RUNTIMES
from tests.faults.rig import Rig
from tests.faults.rounds import work_a_round


def soak(runtime: str, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Rig(Path(folder, "project"), runtime) as rig:
        syncer = Syncer(rig.project, rig.client)
        syncer.sync()
        sizes, tenth = [], rounds // 10
        for start in range(0, tenth * 10, tenth):
            began = time.perf_counter()
            for number in range(start, start + tenth):
                work_a_round(rig, syncer, number)
            pace = (time.perf_counter() - began) / tenth * 1000
            rig.value("Smalltalk garbageCollect")
            sizes.append(rig.process().memory_info().rss / 1e6)
            print(
                f"{runtime:9} {start + tenth:6} rounds {sizes[-1]:7.1f} MB {pace:6.1f} ms a round", flush=True
            )
        print(f"{runtime:9} at the end: {sizes[-1] / sizes[5]:.2f}x the baseline (target: about 1x)")


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    for runtime in sys.argv[2:] or RUNTIMES:
        soak(runtime, rounds)


if __name__ == "__main__":
    main()
