"""Reaching an image that is up to date with the files.

Every shell call passes through here, so all that is not needed for an unchanged project is imported late.
"""

from __future__ import annotations

import os

import msgspec

from pharo_server.errors import StliveError, Unreachable
from pharo_server.process.instance import Instance
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Info, Request
from st_sync.model import stamps
from st_sync.model.report import SyncReport

FATAL_FILES = (
    "The image ended or hung while it loaded the project's files. If it does so again, look for a class-side "
    "initialize or a changed library method that is the cause."
)


class Check(Request[str | None], tag="sync.check"):
    """Answers the last sync's report, if the files have this fingerprint and the image has not changed.

    It is not in `messages.sync`, whose many structs every shell call would then have to build.
    """

    fingerprint: str


def standing_report(client: Client, fingerprint: str) -> SyncReport | None:
    verdict = client.call(Check(fingerprint))
    if verdict is None:
        return None
    return msgspec.json.decode(verdict, type=SyncReport) if verdict else SyncReport()


def open_image(
    instance: Instance,
    runtime: str | None = None,
    *,
    sync: bool = True,
    gui: bool = False,
    idle: bool = False,
) -> tuple[Client, SyncReport]:
    """Connect, starting or restarting the image if need be, and bring it up to the files.

    The files are checked even when a watcher runs: it may not have woken yet, and asking it takes longer.
    An image that is started with `idle` saves and quits once it has long been left alone.
    """
    launched = SyncReport()
    client, report = _reach(instance, runtime, sync) if not gui else (None, None)
    client = client or _launch(instance, runtime, gui, idle, launched)
    if not sync:
        return client, launched
    try:
        if report is None:
            from st_sync.loading.syncer import Syncer

            report = Syncer(instance.project, client).sync()
    except BaseException as error:
        client.close()
        if isinstance(error, Unreachable):
            raise Unreachable(f"{FATAL_FILES} `--no-sync` starts it without them.", error.code) from error
        raise
    report.problems += launched.problems
    report.notes = launched.notes
    return client, report


def _reach(instance: Instance, runtime: str | None, sync: bool) -> tuple[Client | None, SyncReport | None]:
    """The image, if it runs and answers; and the last sync's report, if that still stands."""
    found = instance.port_file()
    wanted = runtime or os.environ.get("STLIVE_RUNTIME")
    # The server in an attached image may be an older one, which the launcher sees to.
    if found is None or found.attached or (wanted or found.runtime) != found.runtime or instance.seems_hung():
        return None, None
    sources = instance.project.source_folder() if sync else None
    fingerprint = stamps.fingerprint(sources, stamps.scan(sources)) if sources else None
    client = None
    try:
        client = instance.connect_to(found)
        if fingerprint is not None:
            return client, standing_report(client, fingerprint)
        client.call(Info())
        return client, None
    except StliveError:
        if client is not None:
            client.close()
        return None, None  # The launcher finds out what is wrong with it.


def _launch(instance: Instance, runtime: str | None, gui: bool, idle: bool, report: SyncReport) -> Client:
    from pharo_server.process import launcher
    from st_ops.starting import moving, recovery

    if moving.is_due(instance, runtime):
        report.problems = moving.move(instance, gui)
    return launcher.start(
        instance, runtime, gui=gui, idle=idle, recover=lambda new: report.notes.extend(recovery.recover(new))
    )
