"""The features that failed when `stlive doctor` last tried them, for each version of Pharo."""

from pathlib import Path

import msgspec

from pharo_server.install import home
from pharo_server.process.instance import write_private
from pharo_server.wire.client import Client
from pharo_server.wire.messages.base import Info
from pharo_server.wire.messages.features import Features

_Verdicts = dict[str, dict[str, str]]


def apply(client: Client) -> None:
    """To a server that has just started."""
    if (known := _read()) and (verdicts := known.get(client.call(Info()).version)):
        client.call(Features(verdicts))


def verdicts_for(version: str) -> dict[str, str]:
    return _read().get(version, {})


def keep(version: str, verdicts: dict[str, str]) -> None:
    known = _read()
    if known.get(version, {}) != verdicts:
        home.folder().mkdir(parents=True, exist_ok=True)
        write_private(_path(), msgspec.json.format(msgspec.json.encode(known | {version: verdicts})))


def _path() -> Path:
    return home.folder() / "features-off.json"


def _read() -> _Verdicts:
    try:
        return msgspec.json.decode(_path().read_bytes(), type=_Verdicts)
    except (OSError, ValueError):
        return {}
