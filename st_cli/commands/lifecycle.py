"""Starting and stopping an image, and asking whether it runs."""

import time
from typing import Annotated, Literal

from pharo_server.process.instance import Instance
from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.runs import Sessions
from st_cli.answers import Result
from st_cli.catalog import command
from st_cli.shell import Shell
from st_cli.wording import count, lines, table

Runtime = Annotated[Literal["pharo", "embedded"] | None, "insist on this runtime (STLIVE_RUNTIME)"]
Force = Annotated[bool, "end suspended runs"]
Discard = Annotated[bool, "do not save the image: what changed since its last save is lost"]

ANSWER_SECONDS = 10


class Status(Result):
    running: bool
    instance: str
    project: str
    runtime: str
    version: str
    pid: int | None
    suspended: int
    active: int

    def text(self) -> str:
        process = f"pid {self.pid}" if self.pid else "attached"
        runs = [(self.suspended, "suspended"), (self.active, "running")]
        return lines(
            f"The image {self.instance!r} of {self.project} runs on {self.version} ({process}).",
            "This is not Pharo: `stlive init` sets that up." if self.runtime == "embedded" else "",
            *(f"{count(number, 'session')} {state}" for number, state in runs if number),
        )


class Stopped(Result):
    stopped: bool
    snapshot_written: bool
    detached: bool = False

    def text(self) -> str:
        if self.detached:
            return "Detached from the image, which is not saved or quit."
        if not self.stopped:
            return "No image was running."
        if self.snapshot_written:
            return "Wrote the image's snapshot and stopped it. No Tonel file changed."
        return "Stopped the image without writing a snapshot."


class Pong(Result):
    runtime: str
    ms: float

    def text(self) -> str:
        return f"The image ({self.runtime}) answered in {self.ms} ms."


class InstanceInfo(Result):
    name: str
    running: bool
    runtime: str | None = None
    pid: int | None = None


class Instances(Result):
    instances: list[InstanceInfo]

    def text(self) -> str:
        rows = [(i.name, "running" if i.running else "stopped", i.runtime, i.pid) for i in self.instances]
        return table(rows) or "This project has no image yet. Run `stlive start`."


@command("start", "start", "start --runtime embedded --instance scratch")
def start(
    shell: Shell,
    *,
    runtime: Runtime = None,
    gui: Annotated[bool, "open Pharo's own window"] = False,
    trust: Annotated[bool, "start an image that was made by another user, or on another machine"] = False,
) -> Status:
    """Start the project's image and load its sources.

    An image that already runs is only brought up to the files.
    """
    from st_cli.commands.baselines import show_progress
    from st_ops.starting.startup import open_image

    if trust:
        _accept(shell.instance)
    listener, launched = open_image(shell.instance, runtime, sync=False, gui=gui)
    with listener:
        show_progress(listener)
        shell.image(runtime)
    if shell.report is not None:
        shell.report.problems += launched.problems
        shell.report.notes[:0] = launched.notes
    return status(shell)


@command("stop", "stop", "stop --force --discard")
def stop(shell: Shell, *, force: Force = False, discard: Discard = False) -> Stopped:
    """Write the image's snapshot and quit it.

    Tonel files do not change: `stlive save` writes those. An attached image is only detached.
    """
    from pharo_server.process import launcher

    shell.close()
    found = shell.instance.port_file()
    was_running = launcher.stop(shell.instance, save=not discard, force=force)
    if found is not None and found.attached:
        return Stopped(False, False, detached=True)
    return Stopped(was_running, was_running and not discard)


@command("status", "status --text")
def status(shell: Shell) -> Status:
    """Say which runtime the image runs on, and how many runs it holds.

    Starts nothing. Exits with 3 if no image runs.
    """
    client = shell.running()
    info = client.call(Info(), ANSWER_SECONDS)
    states = [each.state for each in client.call(Sessions(), ANSWER_SECONDS)]
    found = shell.instance.port_file()
    return Status(
        True,
        shell.instance.name,
        shell.project.folder,
        info.runtime,
        info.version,
        found.pid or None if found else None,
        states.count("suspended"),
        states.count("running"),
    )


@command("ping", "ping")
def ping(shell: Shell) -> Pong:
    """Check that the image answers, and how fast."""
    started = time.perf_counter()
    info = shell.running().call(Info(), ANSWER_SECONDS)
    return Pong(info.runtime, round((time.perf_counter() - started) * 1000, 1))


@command("instances", "instances --text")
def instances(shell: Shell) -> Instances:
    """List the project's images, running or not."""
    state = shell.project.state
    names = {each.name for each in state.glob("instances/*") if each.is_dir()}
    names |= {each.name.removesuffix(".port.json") for each in state.glob("*.port.json")}
    return Instances([_describe(Instance(shell.project, name)) for name in sorted(names)])


def _accept(instance: Instance) -> None:
    from pharo_server.process import launcher, trust

    with launcher.lock(instance):
        trust.accept(instance)


def _describe(instance: Instance) -> InstanceInfo:
    from pharo_server.process import launcher

    found = instance.port_file()
    if found is None or not launcher.is_running(instance):
        return InstanceInfo(instance.name, False)
    return InstanceInfo(instance.name, True, found.runtime, found.pid or None)
