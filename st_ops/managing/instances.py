"""Whether an image runs, and stopping it."""

import time

from msgspec import Struct

from pharo_server import state
from pharo_server.process.instance import Instance
from pharo_server.project import Project
from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.runs import Sessions
from st_ops.image import Image

ANSWER_SECONDS = 10


class Status(Struct):
    """An attached image has no `pid`. `suspended` and `active` count its sessions."""

    runtime: str
    version: str
    pid: int | None
    suspended: int
    active: int


class Stopped(Struct):
    stopped: bool
    snapshot_written: bool
    detached: bool = False


class InstanceInfo(Struct, omit_defaults=True):
    name: str
    running: bool
    runtime: str | None = None
    pid: int | None = None


def status(image: Image) -> Status:
    info = image.call(Info(), ANSWER_SECONDS)
    states = [each.state for each in image.call(Sessions(), ANSWER_SECONDS)]
    found = image.instance.port_file()
    pid = (found.pid or None) if found else None
    return Status(info.runtime, info.version, pid, states.count("suspended"), states.count("running"))


def ping(image: Image) -> float:
    """The seconds that it takes to connect and get an answer."""
    started = time.perf_counter()
    image.call(Info(), ANSWER_SECONDS)
    return time.perf_counter() - started


def stop(image: Image, *, save: bool, confirmed: bool) -> Stopped:
    """An attached image is only detached. Unless `confirmed`, it is refused while runs are suspended."""
    from pharo_server.process import launcher

    image.close()
    if image.instance.port_file() is None:
        from st_ops.starting import rescue

        image.tell(rescue.end_lost_images(image.project))
    found = image.instance.port_file()
    was_running = launcher.stop(image.instance, save=save, force=confirmed)
    if found is not None and found.attached:
        return Stopped(stopped=False, snapshot_written=False, detached=True)
    return Stopped(stopped=was_running, snapshot_written=was_running and save)


def trust_image(instance: Instance) -> None:
    """Let it start although another user or machine made its snapshot."""
    from pharo_server.process import launcher, trust

    with launcher.lock(instance):
        trust.accept(instance)


def list_instances(project: Project) -> list[InstanceInfo]:
    if not state.is_ours(str(project.state)):
        return []
    names = {each.name for each in project.state.glob("instances/*") if each.is_dir()}
    names |= {each.name.removesuffix(".port.json") for each in project.state.glob("*.port.json")}
    return [_describe(Instance(project, name)) for name in sorted(names)]


def _describe(instance: Instance) -> InstanceInfo:
    from pharo_server.process import launcher

    found = instance.port_file()
    if found is None or not launcher.is_running(instance):
        return InstanceInfo(instance.name, running=False)
    return InstanceInfo(instance.name, running=True, runtime=found.runtime, pid=found.pid or None)
