"""The adapter's speed beside debugpy's, on the same small program and through the same client.

    python -m benchmarks.debugger

It measures each runtime that is present. Figures are medians of wall time, so run it on an idle machine.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from tests.conftest import RUNTIMES
from tests.dap.client import DapClient
from tests.support import Workspace, executable

STEPS = 60
LAUNCHES = 7

PYTHON = """def count(limit):
    total, items = 0, [1, 2, 3]
    for n in range(limit):
        total = total + n
    return total

count(1000)
"""
TONEL = """Class { #name : 'Counter', #superclass : 'Object', #package : 'Bench' }
Counter >> count: limit [ | total items | total := 0. items := OrderedCollection withAll: #(1 2 3).
	(1 to: limit) do: [ :n |
		total := total + n ].
	^ total ]
Counter >> other [
	^ 0 ]
Counter >> fill: limit [ | table | table := Dictionary new.
	1 to: limit do: [ :n |
		table at: n \\\\ 1000 put: n ].
	^ table ]
"""
LINE, OTHER_LINE, WRITE_LINE = 4, 7, 10


class Target:
    def __init__(self, command: list[str], env: dict[str, str], launch: dict[str, Any], file: Path) -> None:
        self.command, self.env, self.launch, self.file = command, env, launch, file

    def connect(self) -> DapClient:
        process = subprocess.Popen(self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=self.env)
        client = DapClient(process.stdout, process.stdin, process, check=lambda message: None)
        client.request(
            "initialize", adapterID="benchmark", linesStartAt1=True, columnsStartAt1=True, pathFormat="path"
        )
        return client

    def start(self, client: DapClient, line: int | None, condition: str = "", **launch: object) -> None:
        seq = client.send("launch", self.launch | launch)
        client.wait("initialized")
        self.set(client, line, condition)
        client.request("configurationDone")
        client.answer(seq)

    def set(self, client: DapClient, line: int | None, condition: str = "") -> None:
        asked = {"line": line} | ({"condition": condition} if condition else {})
        client.request("setBreakpoints", source={"path": str(self.file)}, breakpoints=[asked] if line else [])


def finish(client: DapClient) -> None:
    """debugpy sometimes fails while it shuts down, which is no part of what is measured."""
    client.request("disconnect", terminateDebuggee=True)
    client.process.stdin.close()
    client.process.wait()


def launch_to_stop(target: Target) -> float:
    """From sending `launch` to `stopped`, with the adapter initialized."""
    times = []
    for _ in range(LAUNCHES + 1):
        client = target.connect()
        start = time.perf_counter()
        target.start(client, LINE)
        client.wait("stopped")
        times.append(time.perf_counter() - start)
        finish(client)
    return statistics.median(times[1:])  # The first also starts the image.


def step_cycle(target: Target) -> float:
    client = target.connect()
    target.start(client, LINE)
    thread = client.wait("stopped")["threadId"]
    target.set(client, None)
    times = []
    for _ in range(STEPS):
        start = time.perf_counter()
        client.request("next", threadId=thread)
        client.wait("stopped")
        frame = client.request("stackTrace", threadId=thread, levels=20)["stackFrames"][0]
        scope = client.request("scopes", frameId=frame["id"])["scopes"][0]
        assert client.request("variables", variablesReference=scope["variablesReference"])["variables"]
        times.append(time.perf_counter() - start)
    finish(client)
    return statistics.median(times)


def loop_milliseconds(target: Target, message: str, line: int | None = None, condition: str = "") -> int:
    """The best of three, timed inside the image. Without a breakpoint's `line`, under `noDebug`."""
    loop = f"((1 to: 3) collect: [ :i | Time millisecondsToRun: [ Counter new {message} ] ]) min"
    client = target.connect()
    target.start(client, line, condition, expression=loop, noDebug=line is None)
    printed = client.wait("output", where=lambda body: body["category"] == "stdout")["output"]
    finish(client)
    return int(printed)


def report(what: str, ours: float, baseline: float, name: str, target: str) -> None:
    figures = f"{ours * 1000:7.1f} ms   {name} {baseline * 1000:7.1f} ms   {ours / baseline:5.2f}x"
    print(f"  {what:<34} {figures}   {target}")


def report_false_condition(target: Target, runtime: str) -> None:
    """The plain loop is longer, so that the two take about as long, and a busy machine slows both alike."""
    writes, factor = (1_000_000, 20) if runtime == "pharo" else (5_000, 100)
    plain = loop_milliseconds(target, f"fill: {writes * factor}") / 1000 / factor
    checked = loop_milliseconds(target, f"fill: {writes}", WRITE_LINE, "n > limit") / 1000
    goal = "at most 30x" if runtime == "pharo" else ""
    report("writes, under a false condition", checked, plain, "noDebug", goal)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        program = folder / "count.py"
        program.write_text(PYTHON)
        launch = {"program": str(program), "console": "internalConsole", "python": sys.executable}
        debugpy = Target([sys.executable, "-m", "debugpy.adapter"], dict(os.environ), launch, program)
        base_step, base_launch = step_cycle(debugpy), launch_to_stop(debugpy)
        for runtime in RUNTIMES:
            with Workspace(folder / runtime, runtime) as workspace:
                workspace.write("src/Bench/package.st", "Package { #name : 'Bench' }\n")
                file = workspace.write("src/Bench/Counter.class.st", TONEL)
                launch = {"cwd": str(workspace.root), "expression": "Counter new count: 1000"}
                ours = Target([executable("st-dap")], workspace.env, launch, file)
                print(f"Debugger, on {runtime}")
                report("launch to first stop", launch_to_stop(ours), base_launch, "debugpy", "at most 0.33x")
                report(
                    "step, stack, scopes, variables", step_cycle(ours), base_step, "debugpy", "at most 0.10x"
                )
                turns = 50_000_000 if runtime == "pharo" else 200_000
                plain = loop_milliseconds(ours, f"count: {turns}") / 1000
                debugged = loop_milliseconds(ours, f"count: {turns}", OTHER_LINE) / 1000
                report("a loop, a breakpoint elsewhere", debugged, plain, "noDebug", "about 1x")
                report_false_condition(ours, runtime)


if __name__ == "__main__":
    main()
