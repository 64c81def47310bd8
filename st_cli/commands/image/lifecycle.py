"""Starting and stopping an image, and asking whether it runs."""

from typing import Annotated, Literal

from st_cli.answers.envelope import Result
from st_cli.answers.service import running_hint
from st_cli.answers.text import lines, table
from st_cli.line.catalog import command
from st_cli.shell import Shell
from st_ops.managing import instances as ops
from st_ops.managing.instances import InstanceInfo
from st_ops.running import processes
from st_ops.text import count

Runtime = Annotated[Literal["pharo", "embedded"] | None, "insist on this runtime (STLIVE_RUNTIME)"]
Force = Annotated[bool, "end suspended runs"]
Discard = Annotated[bool, "do not save the image: what changed since its last save is lost"]


class Status(Result):
    running: bool
    instance: str
    project: str
    runtime: str
    version: str
    pid: int | None
    suspended: int
    active: int
    hint: str | None = None

    def remark(self) -> str | None:
        return self.hint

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
    if trust:
        ops.trust_image(shell.image.instance)
    shell.image.wanted_runtime = runtime
    shell.image.prepare(gui=gui, on_progress=shell.progress)
    return started(shell)


def started(shell: Shell) -> Status:
    """A service may have come up with the snapshot, or with a class's `initialize`."""
    answer = status(shell)
    found = processes.list_processes(shell.image, 0, 200).items
    answer.hint = running_hint([each.name for each in found if each.state != "suspended"][:3])
    return answer


@command("stop", "stop", "stop --force --discard")
def stop(shell: Shell, *, force: Force = False, discard: Discard = False) -> Stopped:
    """Write the image's snapshot and quit it.

    Tonel files do not change: `stlive save` writes those. An attached image is only detached.
    """
    done = ops.stop(shell.image, save=not discard, confirmed=force)
    return Stopped(done.stopped, done.snapshot_written, done.detached)


@command("status", "status --text")
def status(shell: Shell) -> Status:
    """Say which runtime the image runs on, and how many runs it holds.

    Starts nothing. Exits with 3 if no image runs.
    """
    found = ops.status(shell.image)
    where = shell.image.instance.name, shell.project.folder
    return Status(True, *where, found.runtime, found.version, found.pid, found.suspended, found.active)


@command("ping", "ping")
def ping(shell: Shell) -> Pong:
    """Check that the image answers, and how fast."""
    seconds = ops.ping(shell.image)
    return Pong(shell.image.runtime, round(seconds * 1000, 1))


@command("instances", "instances --text")
def instances(shell: Shell) -> Instances:
    """List the project's images, running or not."""
    return Instances(ops.list_instances(shell.project))
