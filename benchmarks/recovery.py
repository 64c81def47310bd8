"""How long a recovery snapshot stops the image, beside a full garbage collection and a save.

python -m benchmarks.recovery
"""

import json
import os
import socket
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil

from pharo_server.process import launcher
from pharo_server.process.instance import Instance
from pharo_server.process.runtimes import configured_pharo
from pharo_server.process.snapshots import Snapshots
from pharo_server.project import Project
from pharo_server.wire.messages.base import SaveImage
from pharo_server.wire.messages.runs import Evaluation, Run
from st_ops.image import Image

ROUNDS = 5
OBJECTS = {"pharo": 1_000_000, "embedded": 20_000}


def longest_silence(image: Image) -> tuple[float, float]:
    """From a change until its snapshot is there, with the processor time that the image used in it.

    Unlike a request, a ping does not put the snapshot off.
    """
    evaluate(image, "age := 1")
    entry = image.instance.require_port_file()
    process, longest = psutil.Process(entry.pid), (0.0, 0.0)
    with (
        socket.create_connection(("127.0.0.1", entry.port)) as connection,
        connection.makefile("rb") as lines,
    ):
        connection.sendall(json.dumps({"token": entry.token}).encode() + b"\n")
        while not image.instance.unchanged_path.exists():
            started, used = time.perf_counter(), sum(process.cpu_times()[:2])
            connection.sendall(b'{"id":0,"request":{"op":"ping"}}\n')
            lines.readline()
            longest = max(longest, (time.perf_counter() - started, sum(process.cpu_times()[:2]) - used))
            time.sleep(0.002)
    return longest


def evaluate(image: Image, source: str) -> None:
    assert image.call(Run(Evaluation(source))).session.value is not None


def seconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def measure(case: str, image: Image) -> None:
    """The three take turns, so that a busy machine slows them alike."""
    rounds = [
        (
            seconds(lambda: image.call(SaveImage())),
            seconds(lambda: evaluate(image, "Smalltalk garbageCollect")),
            *longest_silence(image),
        )
        for _ in range(ROUNDS)
    ]
    save, collection, pause, used = (statistics.median(each) * 1000 for each in zip(*rounds, strict=True))
    size = Snapshots(image.instance.folder / image.runtime).recovery.stat().st_size / 1e6
    print(
        f"  {case}, {size:.1f} MB: a pause of {pause:.0f} ms ({used:.0f} ms of processor time), "
        f"{pause / collection:.2f} times a full collection and {pause / save:.2f} times a save"
    )


def main() -> None:
    os.environ["STLIVE_RECOVERY_SECONDS"] = "0.1"
    for runtime in ["embedded", "pharo"] if configured_pharo() else ["embedded"]:
        print(runtime)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, ".stlive").mkdir()
            instance = Instance(Project(folder))
            try:
                with Image(instance, runtime=runtime) as image:
                    image.prepare()
                    measure("a new image", image)
                    evaluate(
                        image, f"kept := (1 to: {OBJECTS[runtime]}) collect: [ :n | n -> Object new ]. 1"
                    )
                    measure(f"with {OBJECTS[runtime] * 2:,} more objects", image)
            finally:
                launcher.stop(instance, save=False, force=True)


if __name__ == "__main__":
    main()
