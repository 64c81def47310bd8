"""The last sync's report, which the image keeps until the files or its own code change.

With it, a command in an unchanged project reads no file. Every shell call passes through here.
"""

import contextlib
import os
from collections.abc import Mapping

import msgspec

from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Request
from st_source.files import layout
from st_sync.model import stamps
from st_sync.model.report import SyncReport


class CachedReport(Request[str | None], tag="sync.check"):
    """Answers the report as JSON, if the files have this fingerprint and the image has not changed.

    It is not in `messages.sync`, whose many structs every shell call would then have to build.
    """

    fingerprint: str


def fingerprint_of(root: str, sources: str, source_stamps: Mapping[str, int | None]) -> str:
    """Of all that a report depends on: the `.st` files, loaded or not, and the settings in `root`."""
    total = sum(each for each in source_stamps.values() if each is not None)
    settings = (*stamps.CI_SPEC_NAMES, os.path.join(".stlive", stamps.LOCAL_DEPENDENCIES_NAME))
    for path in (*layout.files_not_loaded(sources), *(os.path.join(root, e) for e in settings)):
        with contextlib.suppress(OSError):
            total += stamps.stamp(path, os.stat(path))
    return f"{total:x} {sources}".encode(errors="replace").decode()


def cached_report(client: Client, fingerprint: str) -> SyncReport | None:
    text = client.call(CachedReport(fingerprint))
    if text is None:
        return None
    return msgspec.json.decode(text, type=SyncReport) if text else SyncReport()
