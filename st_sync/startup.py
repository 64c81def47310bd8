"""Reaching an image that is up to date with the files.

Every shell call passes through here, so all that is not needed for an unchanged project is imported late.
"""

from __future__ import annotations

import os

import msgspec

from pharo_server.client import Client
from pharo_server.errors import Unreachable
from pharo_server.instance import Instance
from pharo_server.messages.base import Request
from st_sync import stamps
from st_sync.report import Problem, SyncReport


class Check(Request[str | None], tag="sync.check"):
    """Answers the last sync's report, if the files have this fingerprint and the image has not changed."""

    fingerprint: str


def standing_report(client: Client, fingerprint: str) -> SyncReport | None:
    verdict = client.call(Check(fingerprint))
    if verdict is None:
        return None
    return msgspec.json.decode(verdict, type=SyncReport) if verdict else SyncReport()


def open_image(
    instance: Instance, runtime: str | None = None, *, sync: bool = True, gui: bool = False
) -> tuple[Client, SyncReport]:
    """Connect, starting the image if need be, and bring it up to the files.

    The files are checked even when a watcher runs: it may not have woken yet, and asking it takes longer.
    """
    client, problems = _connect(instance, runtime, gui)
    if not sync:
        return client, SyncReport(problems=problems)
    try:
        sources = instance.project.source_folder()
        report = standing_report(client, stamps.fingerprint(sources, stamps.scan(sources)))
        if report is None:
            from st_sync.syncer import Syncer

            report = Syncer(instance.project, client).sync()
    except BaseException:
        client.close()
        raise
    report.problems += problems
    return client, report


def _connect(instance: Instance, runtime: str | None, gui: bool) -> tuple[Client, list[Problem]]:
    found = instance.port_file()
    wanted = runtime or os.environ.get("STLIVE_RUNTIME")
    # The server in an attached image may be an older one, which the launcher sees to.
    if found is not None and not (found.attached or gui) and (wanted or found.runtime) == found.runtime:
        try:
            return Client(found.port, found.token), []
        except Unreachable:
            pass  # The port file has outlived its image.
    from pharo_server import launcher
    from st_sync import moving

    problems = moving.move(instance, gui) if moving.is_due(instance, runtime) else []
    return launcher.start(instance, runtime, gui=gui), problems
