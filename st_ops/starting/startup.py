"""For the fronts that do not use `Image` yet."""

from pharo_server.process.instance import Instance
from pharo_server.wire.client import Client
from st_ops.image import Image
from st_sync.model.report import SyncReport


def open_image(
    instance: Instance,
    runtime: str | None = None,
    *,
    sync: bool = True,
    gui: bool = False,
    idle: bool = False,
) -> tuple[Client, SyncReport]:
    image = Image(instance, runtime=runtime, idle=idle)
    report = image.prepare() if sync else image.start(gui=gui)
    return image.client, report
