"""Giving a new image back the changes that the last one logged after its snapshot."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import msgspec

from pharo_server.errors import StliveError, Unreachable
from pharo_server.process import launcher
from pharo_server.process.change_log import Line
from pharo_server.process.instance import Instance, write_private
from pharo_server.process.launcher import Launch, check_health
from pharo_server.wire.client import Client
from pharo_server.wire.messages.sync import Compare, Read, ReplayRename
from st_sync.loading.syncer import Syncer
from st_sync.model.order import loading_order
from st_sync.model.texts import Key
from st_sync.saving import changes
from st_sync.saving.changes import UnsavedEdit, UnsavedEdits

FATAL_FILES = (
    "The image ended or hung while it loaded the project's files. If it does so again, look for a class-side "
    "initialize or a changed library method that is the cause."
)
_MOST_NAMED = 5
_FATAL = "it ends the image, or its server"


class _Fatal(Exception):
    """The image has not survived the replay of `key`; None if that is not known."""

    def __init__(self, key: str | None) -> None:
        self.key = key


def start(
    instance: Instance, runtime: str | None, *, gui: bool = False, idle: bool = False
) -> tuple[Client, list[str]]:
    """Connect, starting the image unless it runs and answers. The notes are for the user."""
    notes: list[str] = []
    client = launcher.start(
        instance, runtime, gui=gui, idle=idle, recover=lambda new: notes.extend(_recover(new))
    )
    return client, notes


def _recover(launch: Launch) -> list[str]:
    lines, damaged = launch.log.pending()
    replay = _Replay(launch, lines)
    if replay.has_work:
        replay.run()
    notes = []
    if launch.lost or replay.made:
        notes.append(_summary(launch, replay.made, lines))
    if replay.set_aside:
        edits = [replay.edits[key] for key in replay.set_aside if key in replay.edits]
        path = _keep(launch, "json", msgspec.json.format(_exported(edits)))
        named = _some([f"{key} ({why.rstrip('.')})" for key, why in replay.set_aside.items()])
        notes.append(f"Set aside, in {path}: {named}. `stlive image import` of that file tries again.")
    if damaged:
        notes.append(
            f"The change log was damaged. Its unreadable lines are in {_keep(launch, 'log', damaged)}: "
            "make those changes again by hand."
        )
    launch.log.end_replay()
    return notes


class _Replay:
    """All edits go in at once. Only if the image dies of that do they go in one by one, to find the cause."""

    def __init__(self, launch: Launch, lines: list[Line]) -> None:
        latest = {each.key: each for each in lines if each.kind in ("edit", "settled")}
        self.edits = {
            key: UnsavedEdit(key, each.text, each.base, each.path)
            for key, each in latest.items()
            if each.kind == "edit"
        }
        self.made: list[str] = []
        self.set_aside: dict[str, str] = {}
        self._settled = latest.keys() - self.edits.keys()
        self._renames = [
            ReplayRename(each.key, each.text) for each in lines if each.kind == "rename" and each.text
        ]
        self._launch = launch
        self.has_work = bool(latest or self._renames)

    def run(self) -> None:
        one_by_one = False
        while True:
            try:
                self._attempt(one_by_one)
                return
            except _Fatal as fatal:
                if fatal.key is not None:
                    self.set_aside[fatal.key] = _FATAL
                elif one_by_one:
                    raise Unreachable(
                        f"{FATAL_FILES} Your unsaved changes are kept for the next start.",
                        "start_failed",
                    ) from None
                one_by_one = True
                self._launch.again()

    def _attempt(self, one_by_one: bool) -> None:
        self._launch.log.start_replay()
        self.set_aside = {key: why for key, why in self.set_aside.items() if why == _FATAL}
        try:
            with self._launch.connect() as client:
                self._replay(client, one_by_one)
        except StliveError as error:
            if isinstance(error, Unreachable) or error.code in ("internal_error", "protocol_error"):
                raise _Fatal(None) from error
            raise

    def _replay(self, client: Client, one_by_one: bool) -> None:
        syncer = Syncer(self._launch.instance.project, client)
        renamed = syncer.sync().renamed
        # The snapshot may hold edits that were saved or given up since. They follow a class that is renamed.
        settled = {_after_renames(key, renamed) for key in self._settled}
        if outdated := settled.intersection(client.call(Compare({}, complete=False)).edited):
            syncer.sync(confirmed=outdated)
        for rename in self._renames:
            if (label := f"renaming {rename.class_name}") not in self.set_aside:
                self._survive(label, partial(client.call, rename))
        keys = self._differing(client)
        for batch in [[key] for key in keys] if one_by_one else [keys]:
            self._survive(batch[0] if one_by_one else None, partial(self._put, client, batch))
        syncer.sync()
        self.made = [key for key in keys if key not in self.set_aside]

    def _differing(self, client: Client) -> list[str]:
        """In loading order."""
        wanted = [key for key in self.edits if key not in self.set_aside]
        pairs = zip(wanted, client.call(Read(wanted)), strict=True)
        texts = {key: (known.text, self.edits[key].text) for key, known in pairs}
        return loading_order({key: pair for key, pair in texts.items() if pair[0] != pair[1]})

    def _put(self, client: Client, keys: list[str]) -> None:
        self.set_aside |= changes.import_edits(client, _exported([self.edits[key] for key in keys]))

    def _survive(self, key: str | None, step: Callable[[], object]) -> None:
        try:
            step()
            with self._launch.connect() as newcomer:
                check_health(newcomer)
        except StliveError as error:
            if error.code == "write_failed":
                raise
            raise _Fatal(key) from error


def _after_renames(key: str, renamed: dict[str, str]) -> str:
    name = Key.parse(key).name
    return renamed[name] + key.removeprefix(name) if name in renamed and key.startswith(name) else key


def _summary(launch: Launch, made: list[str], lines: list[Line]) -> str:
    snapshot = next(launch.log.folder.glob("*.image"), None)
    when = f" ({datetime.fromtimestamp(snapshot.stat().st_mtime):%Y-%m-%d %H:%M})" if snapshot else ""
    ended = {each.key for each in lines if each.kind == "ended"}
    runs = {each.key: each.text for each in lines if each.kind == "suspended" and each.key not in ended}
    gone = f"objects and variables made or changed since{'' if snapshot else ' its first start'}"
    if runs:
        gone += f", and the suspended runs {_some([f'{key} ({name})' for key, name in runs.items()])}"
    return (
        f"The image {launch.lost or 'had not been saved'}. It was restarted from "
        f"{'its last snapshot' + when if snapshot else 'scratch'}, with "
        f"{f'these changes replayed: {_some(made)}' if made else 'no change to replay'}. "
        f"What could not come back: {gone}."
    )


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _exported(edits: list[UnsavedEdit]) -> bytes:
    return msgspec.json.encode(UnsavedEdits(changes.VERSION, edits))


def _keep(launch: Launch, suffix: str, data: bytes) -> Path:
    name = f"{launch.instance.name}-set-aside-{datetime.now():%Y%m%d-%H%M%S-%f}.{suffix}"
    path = launch.instance.project.ensure_state("exports") / name
    write_private(path, data, durable=True)
    return path
