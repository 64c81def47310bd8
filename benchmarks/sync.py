"""From writing a file to its method answering, beside the least that any watcher could take.

python -m benchmarks.sync
"""

import os
import queue
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import watchfiles

from pharo_server import launcher
from pharo_server.client import Client
from pharo_server.instance import Instance
from pharo_server.messages.runs import Evaluation, Run
from pharo_server.messages.sync import CompileMethod, Loaded, RemoveMethod
from pharo_server.project import Project
from st_sync.startup import open_image
from st_sync.syncer import Syncer
from st_sync.watcher import Watcher

ROUNDS = 30
SIZES = (10, 1000)
TARGET = 3.0


def class_text(number: int, answer: int = 0, added: int = 0) -> str:
    """Ten methods, one of which gives `answer`, and `added` more."""
    name = f"Bench{number}"
    methods = [f"m{each} [\n\n\t^ {answer if each == 0 else each}\n]" for each in range(10 + added)]
    head = f"Class {{\n\t#name : '{name}',\n\t#superclass : 'Object'\n}}\n"
    return head + "".join(f"\n{{ #category : 'bench' }}\n{name} >> {each}\n" for each in methods)


def median_ms(action: Callable[[int], object]) -> float:
    times = []
    for number in range(1, ROUNDS + 1):
        time.sleep(0.05 + number % 7 / 1000)  # as a person saves: at no fixed point of the watcher's cycle
        start = time.perf_counter()
        action(number)
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def bare_wake_up(folder: Path) -> float:
    stop, wakes = threading.Event(), queue.SimpleQueue[bool]()

    def watch() -> None:
        for batch in watchfiles.watch(
            folder, step=5, stop_event=stop, rust_timeout=30, yield_on_timeout=True
        ):
            wakes.put(bool(batch))

    def write(number: int) -> None:
        (folder / "file").write_text(str(number))
        while not wakes.get():
            pass

    thread = threading.Thread(target=watch)
    thread.start()
    wakes.get()
    try:
        return median_ms(write)
    finally:
        stop.set()
        thread.join()


def measure_project(client: Client, project: Project, folder: Path) -> tuple[float, float, float]:
    """The floor, an edited method and an added one."""
    compile_ms = median_ms(lambda number: client.call(CompileMethod("Bench0", False, f"floor ^ {number}")))
    client.call(RemoveMethod("Bench0", False, "floor"))
    floor = bare_wake_up(folder) + compile_ms
    loads = queue.SimpleQueue[Loaded]()
    client.listen(Loaded, loads.put)

    def save(text: str, selector: str, expected: int) -> None:
        (project.sources / "Bench-0" / "Bench0.class.st").write_text(text)
        loads.get(timeout=60)
        value = client.call(Run(Evaluation(f"Bench0 new {selector}"))).session.value
        assert value is not None and value.print == str(expected)

    watcher = Watcher(Syncer(project, client), lambda report: None)
    watcher.start()
    try:
        edited = median_ms(lambda number: save(class_text(0, number), "m0", number))
        added = median_ms(lambda number: save(class_text(0, ROUNDS, number), f"m{9 + number}", 9 + number))
    finally:
        watcher.stop()
    return floor, edited, added


def measure(runtime: str, size: int) -> None:
    with tempfile.TemporaryDirectory() as root, tempfile.TemporaryDirectory() as other:
        project = Project(root)
        for number in range(size):
            path = project.root / "src" / f"Bench-{number // 50}" / f"Bench{number}.class.st"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(class_text(number))
        instance = Instance(project)
        try:
            launcher.start(instance, runtime).close()
            start = time.perf_counter()
            client, _ = open_image(instance, runtime)
            loading = time.perf_counter() - start
            check = median_ms(lambda _: open_image(instance, runtime)[0].close())
            floor, edited, added = measure_project(client, project, Path(other))
        finally:
            launcher.stop(instance, save=False, force=True)
    print(f"{runtime}, {size} files: first load {loading:.1f} s, checking unchanged files {check:.1f} ms")
    for name, ours in (("edited", edited), ("added", added)):
        verdict = f"{ours / floor:.1f} times the floor ({floor:.1f} ms; at most {TARGET:g})"
        print(f"  saving to an {name} method answering: {ours:.1f} ms, {verdict}")


def main() -> None:
    has_pharo = os.environ.get("STLIVE_VM") and os.environ.get("STLIVE_IMAGE")
    for runtime in ("embedded", "pharo") if has_pharo else ("embedded",):
        for size in SIZES:
            measure(runtime, size)


if __name__ == "__main__":
    main()
