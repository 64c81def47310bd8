"""From writing a file to its method answering, beside the least that any watcher could take.

python -m benchmarks.sync
"""

import os
import queue
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import watchfiles

from pharo_server.process import launcher
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from pharo_server.wire.client import Client
from pharo_server.wire.messages.runs import Evaluation, Run
from pharo_server.wire.messages.sync import CompileMethod, Loaded
from st_ops.image import Image
from st_sync.loading.syncer import Syncer
from st_sync.loading.watcher import Watcher

ROUNDS = 30
SIZES = (10, 1000)
TARGET = 3
PAUSE = 0.06

Action = Callable[[int], object]


def class_text(number: int, answer: int = 0, added: int = 0) -> str:
    """Ten methods, one of which gives `answer`, and `added` more."""
    name = f"Bench{number}"
    methods = [f"m{each} [\n\n\t^ {answer if each == 0 else each}\n]" for each in range(10 + added)]
    keys = f"#name : '{name}',\n\t#superclass : 'Object',\n\t#package : 'Bench-{number // 50}'"
    head = f"Class {{\n\t{keys}\n}}\n"
    return head + "".join(f"\n{{ #category : 'bench' }}\n{name} >> {each}\n" for each in methods)


@contextmanager
def bare_watcher() -> Iterator[Action]:
    """Gives an action that writes a file and waits for watchfiles to say so."""
    stop, wakes = threading.Event(), queue.SimpleQueue[bool]()

    def watch() -> None:
        for batch in watchfiles.watch(
            folder, step=5, stop_event=stop, rust_timeout=30, yield_on_timeout=True
        ):
            wakes.put(bool(batch))

    def write(number: int) -> None:
        Path(folder, "file").write_text(str(number))
        while not wakes.get():
            pass

    with tempfile.TemporaryDirectory() as folder:
        thread = threading.Thread(target=watch)
        thread.start()
        wakes.get()
        try:
            yield write
        finally:
            stop.set()
            thread.join()


@contextmanager
def image_of(runtime: str, size: int) -> Iterator[tuple[Instance, Client]]:
    with tempfile.TemporaryDirectory() as root:
        instance = Instance(Project(root))
        for number in range(size):
            path = Path(root, "src", f"Bench-{number // 50}", f"Bench{number}.class.st")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(class_text(number))
            path.with_name("package.st").write_text(f"Package {{ #name : '{path.parent.name}' }}\n")
        try:
            image = Image(instance, runtime=runtime)
            image.prepare()
            yield instance, image.client
        finally:
            launcher.stop(instance, save=False, force=True)


@contextmanager
def saving(runtime: str, size: int) -> Iterator[dict[str, Action]]:
    """Gives the actions that edit and add a method in a watched project, and wait for its answer."""
    with image_of(runtime, size) as (instance, client):
        loads = queue.SimpleQueue[Loaded]()
        client.listen(Loaded, loads.put)
        path = instance.project.sources / "Bench-0" / "Bench0.class.st"

        def save(text: str, selector: str, expected: int) -> None:
            path.write_text(text)
            loads.get(timeout=60)
            value = client.call(Run(Evaluation(f"Bench0 new {selector}"))).session.value
            assert value is not None and value.print == str(expected)

        watcher = Watcher(Syncer(instance.project, client), lambda report: None)
        watcher.start()
        try:
            yield {
                f"an edited method, {size} files": lambda n: save(class_text(0, n, n - 1), "m0", n),
                f"an added method, {size} files": lambda n: save(class_text(0, n, n), f"m{9 + n}", 9 + n),
            }
        finally:
            watcher.stop()


def reshaped_text(number: int) -> str:
    """Ten methods that use two slots, which change places with each `number`."""
    slots = "'left', 'right'" if number % 2 else "'right', 'left'"
    head = f"Class {{\n\t#name : 'Bench0',\n\t#superclass : 'Object',\n\t#instVars : [ {slots} ]\n}}\n"
    methods = [f"m{each} [\n\n\t^ [ left := {each}. right ]\n]" for each in range(10)]
    return head + "".join(f"\n{{ #category : 'bench' }}\nBench0 >> {each}\n" for each in methods)


@contextmanager
def reshaping(runtime: str) -> Iterator[Action]:
    """Gives an action that reorders the slots of a class with an instance and a stored block."""
    with image_of(runtime, SIZES[0]) as (instance, client):
        syncer = Syncer(instance.project, client)
        path = instance.project.sources / "Bench-0" / "Bench0.class.st"
        path.write_text(reshaped_text(0))
        syncer.sync()
        client.call(Run(Evaluation("kept := Bench0 new m1")))
        loads = queue.SimpleQueue[Loaded]()
        client.listen(Loaded, loads.put)

        def save(number: int) -> None:
            path.write_text(reshaped_text(number))
            loads.get(timeout=60)
            value = client.call(
                Run(Evaluation("kept value. kept receiver instVarNamed: #left"))
            ).session.value
            assert value is not None and value.print == "1"

        watcher = Watcher(syncer, lambda report: None)
        watcher.start()
        try:
            yield save
        finally:
            watcher.stop()


def medians_ms(actions: dict[str, Action]) -> dict[str, float]:
    """The actions take turns, so that whatever else the machine does slows them all alike."""
    times: dict[str, list[float]] = {name: [] for name in actions}
    for number in range(1, ROUNDS + 1):
        for name, action in actions.items():
            time.sleep(PAUSE + number % 7 / 1000)  # at no fixed point of a watcher's cycle
            start = time.perf_counter()
            action(number)
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(each) * 1000 for name, each in times.items()}


def measure(runtime: str) -> None:
    with ExitStack() as stack:
        _, plain = stack.enter_context(image_of(runtime, 1))
        actions: dict[str, Action] = {
            "wake-up": stack.enter_context(bare_watcher()),
            "compile": lambda number: plain.call(CompileMethod("Bench0", False, f"floor ^ {number}")),
        }
        for size in SIZES:
            actions |= stack.enter_context(saving(runtime, size))
        actions["reshape"] = stack.enter_context(reshaping(runtime))
        times = medians_ms(actions)
    wake_up, compiling, reshape = times.pop("wake-up"), times.pop("compile"), times.pop("reshape")
    print(f"{runtime}: the floor is a wake-up ({wake_up:.1f} ms) and a compile request ({compiling:.1f} ms)")
    for name, ours in times.items():
        print(
            f"  {name}: {ours:.1f} ms, {ours / (wake_up + compiling):.1f} times the floor (at most {TARGET})"
        )
    print(f"  reordered slots: {reshape:.1f} ms, {reshape / (wake_up + compiling):.1f} times the floor")


def main() -> None:
    has_pharo = os.environ.get("STLIVE_VM") and os.environ.get("STLIVE_IMAGE")
    for runtime in ("embedded", "pharo") if has_pharo else ("embedded",):
        measure(runtime)


if __name__ == "__main__":
    main()
