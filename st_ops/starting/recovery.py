"""Giving a new image back the changes that the last one logged, and that its snapshot lacks."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from pharo_server.errors import StliveError, Unreachable
from pharo_server.process import launcher
from pharo_server.process.change_log import Line
from pharo_server.process.instance import Instance, write_private
from pharo_server.process.launch import Launch, NoSnapshotStarts, check_health
from pharo_server.wire.client import Client
from pharo_server.wire.messages.sync import Changes, Compare, Read, ReplayRename
from st_ops.starting import logged, rescue
from st_ops.text import some
from st_sync.loading.syncer import Syncer
from st_sync.model.order import loading_order
from st_sync.model.texts import Key
from st_sync.saving import changes
from st_sync.saving.changes import exported

FATAL_FILES = (
    "The image ended or hung while it loaded the project's files. If it does so again, look for a class-side "
    "initialize or a changed library method that is the cause."
)
_FATAL = "it ends the image, or its server"


class _Fatal(Exception):
    """The image has not survived the replay of `key`; None if that is not known."""

    def __init__(self, key: str | None) -> None:
        self.key = key


def start(
    instance: Instance, runtime: str | None, *, gui: bool = False, idle: bool = False
) -> tuple[Client, list[str]]:
    """Connect, starting the image unless it runs and answers. The notes are for the user."""
    notes = rescue.end_lost_images(instance.project)
    try:
        client = launcher.start(
            instance, runtime, gui=gui, idle=idle, recover=lambda new: notes.extend(_recover(new))
        )
    except NoSnapshotStarts as error:
        raise Unreachable(f"{error.message}\n{_way_out(instance, error)}", error.code) from None
    rescue.clear_away(instance.project)
    return client, notes


def _way_out(instance: Instance, error: NoSnapshotStarts) -> str:
    advice = (
        f"If the snapshot is the cause, `stlive image reset --discard{instance.option}` deletes it and "
        "starts from the files."
    )
    if not (edits := list(logged.edits_in(error.log.unsaved()).values())):
        return advice
    path = instance.project.ensure_state("exports") / f"{instance.name}-not-started.json"
    write_private(path, exported(edits), durable=True)
    return (
        f"{advice} `stlive image import {logged.quoted(path)}{instance.option}` then brings back your code."
    )


def _recover(launch: Launch) -> list[str]:
    lines, damaged = launch.log.pending()
    replay = _Replay(launch, lines)
    replay.run()
    notes = [
        f"A snapshot did not start: it {each.cause}. It is kept as {each.kept}, with its output beside it."
        for each in launch.failed
    ]
    if launch.lost or launch.failed or replay.made:
        notes.append(_summary(launch, replay.made, lines))
    if replay.set_aside:
        edits = [replay.edits[key] for key in replay.set_aside if key in replay.edits]
        path = _keep(launch, "json", exported(edits))
        named = some([f"{key} ({why.rstrip('.')})" for key, why in replay.set_aside.items()])
        notes.append(f"Set aside, in {path}: {named}. `stlive image import` of that file tries again.")
    if damaged:
        notes.append(
            f"The change log was damaged. Its unreadable lines are in {_keep(launch, 'log', damaged)}: "
            "make those changes again by hand."
        )
    launch.log.end_replay()
    launch.protect()
    return notes


class _Replay:
    """All edits go in at once. Only if the image dies of that do they go in one by one, to find the cause."""

    def __init__(self, launch: Launch, lines: list[Line]) -> None:
        self.edits = logged.edits_in(lines)
        self.made: list[str] = []
        self.set_aside: dict[str, str] = {}
        self._lines = lines
        self._launch = launch

    def run(self) -> None:
        one_by_one = False
        while self._lines:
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
        lacking, given_up = self._compare(client)
        renames = self._renames(client)
        if not (lacking or given_up or renames):
            return
        if renames:
            # Now, or the sync would remove the class. Those that only the sync brings are renamed later.
            self._rename(client, renames)
            for each in renames:
                given_up |= {_after_renames(key, {each.class_name: each.new_name}) for key in given_up}
            given_up = (given_up | self._compare(client)[1]) - self.edits.keys()
        syncer = Syncer(self._launch.instance.project, client)
        renamed = syncer.sync().renamed
        given_up = {_after_renames(key, renamed) for key in given_up}
        if outdated := given_up.intersection(client.call(Compare({}, complete=False)).edited):
            syncer.sync(confirmed=outdated)
        self._rename(client, renames)
        keys = self._differing(client, lacking)
        for batch in [[key] for key in keys] if one_by_one else [keys]:
            self._survive(batch[0] if one_by_one else None, partial(self._put, client, batch))
        syncer.sync()
        self.made = [key for key in keys if key not in self.set_aside]

    def _compare(self, client: Client) -> tuple[list[str], set[str]]:
        """The edits that the snapshot lacks, and those that it holds but were saved or given up since."""
        latest = logged.latest_in(self._lines)
        held = {key: each.edit for key, each in zip(latest, client.call(Read(list(latest))), strict=True)}
        lacking = [key for key, each in self.edits.items() if not (it := held[key]) or it.text != each.text]
        return lacking, {key for key in latest if held[key] and key not in self.edits}

    def _renames(self, client: Client) -> list[ReplayRename]:
        """Those that came after the snapshot."""
        last = max((each.id for each in client.call(Changes(limit=1)).changes), default=0)
        return [
            ReplayRename(each.key, each.text)
            for each in self._lines
            if each.kind == "rename" and each.text and (each.journal is None or each.journal >= last)
        ]

    def _rename(self, client: Client, renames: list[ReplayRename]) -> None:
        for rename in renames:
            if (label := f"renaming {rename.class_name}") not in self.set_aside:
                self._survive(label, partial(client.call, rename))

    def _differing(self, client: Client, keys: list[str]) -> list[str]:
        """In loading order."""
        wanted = [key for key in keys if key not in self.set_aside]
        pairs = zip(wanted, client.call(Read(wanted)), strict=True)
        texts = {key: (known.text, self.edits[key].text) for key, known in pairs}
        return loading_order({key: pair for key, pair in texts.items() if pair[0] != pair[1]})

    def _put(self, client: Client, keys: list[str]) -> None:
        self.set_aside |= changes.import_edits(client, exported([self.edits[key] for key in keys]))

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
    snapshot = launch.snapshot
    if snapshot is None:
        source = "scratch"
    elif snapshot == launch.snapshots.recovery:
        source = f"its recovery snapshot ({logged.time_of(snapshot)})"
    else:
        source = f"{'the one before' if launch.failed else 'its last snapshot'} ({logged.time_of(snapshot)})"
    ended = {each.key for each in lines if each.kind == "ended"}
    runs = {each.key: each.text for each in lines if each.kind == "suspended" and each.key not in ended}
    gone = f"objects and variables made or changed since{'' if snapshot else ' its first start'}"
    if runs:
        gone += f", and the suspended runs {some([f'{key} ({name})' for key, name in runs.items()])}"
    fate = launch.lost or (None if launch.failed else "had not been saved")
    return (
        f"{f'The image {fate}. It' if fate else 'The image'} was restarted from {source}, with "
        f"{f'these changes replayed: {some(made)}' if made else 'no change to replay'}. "
        f"What could not come back: {gone}."
    )


def _keep(launch: Launch, suffix: str, data: bytes) -> Path:
    name = f"{launch.instance.name}-set-aside-{datetime.now():%Y%m%d-%H%M%S-%f}.{suffix}"
    path = launch.instance.project.ensure_state("exports") / name
    write_private(path, data, durable=True)
    return path
