"""Reaching an image that is up to date with the files.

Every shell call passes through here, so all that is not needed for an unchanged project is imported late.
"""

import os

from msgspec import Struct

from pharo_server.errors import StliveError
from pharo_server.process.instance import Instance
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Info
from st_sync.loading.cache import cached_report, fingerprint_of
from st_sync.model import stamps
from st_sync.model.report import SyncReport


class Reached(Struct):
    """`report` is the last sync's, if it was asked for and still holds."""

    client: Client
    runtime: str
    report: SyncReport | None = None


def reach(instance: Instance, runtime: str | None, *, check_files: bool) -> Reached | None:
    """The image, if it runs and answers. Otherwise `launch` finds out what is wrong with it.

    The files are checked even when a watcher runs: it may not have woken yet, and asking it takes longer.
    """
    found = instance.port_file()
    wanted = runtime or os.environ.get("STLIVE_RUNTIME")
    # The server in an attached image may be an older one, which the launcher sees to.
    if found is None or found.attached or (wanted or found.runtime) != found.runtime or instance.seems_hung():
        return None
    fingerprint = None
    if check_files:
        sources = instance.project.source_folder()
        fingerprint = fingerprint_of(instance.project.folder, sources, stamps.scan(sources))
    client = None
    try:
        client = instance.connect_to(found)
        if fingerprint is not None:
            return Reached(client, found.runtime, cached_report(client, fingerprint))
        client.call(Info())
        return Reached(client, found.runtime)
    except StliveError:
        if client is not None:
            client.close()
        return None


def launch(
    instance: Instance, runtime: str | None, *, gui: bool, idle: bool, throwaway: bool
) -> tuple[Client, SyncReport]:
    """Start or restart the image. The report says what became of the one before it."""
    from pharo_server.process import launcher
    from st_ops.starting import moving, recovery

    if throwaway:
        return launcher.start(instance, runtime, gui=gui, idle=idle), SyncReport()
    moved = moving.move(instance, gui) if moving.is_due(instance, runtime) else SyncReport()
    client, notes = recovery.start(instance, runtime, gui=gui, idle=idle)
    return client, SyncReport(problems=moved.problems, notes=[*moved.notes, *notes])
