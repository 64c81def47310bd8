"""The client's breakpoints and exception filters, and their states in the image.

A client may set them before `launch`, when there is no image yet. They then wait here, unverified.
"""

import itertools
from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import asdict

from pharo_server.errors import StliveError
from st_dap.buffers import Buffer
from st_dap.conversation import Conversation
from st_dap.places import Places
from st_dap.protocol import Breakpoint, BreakpointEvent, Place
from st_ops.debugging import breakpoints as ops
from st_ops.image import Image


class Wanted(NamedTuple):
    """`unsaved_place` is where the breakpoint is shown until its buffer is saved."""

    spec: ops.BreakpointSpec
    unsaved_place: Place | None = None


Maker = Callable[[], Wanted]
"""Makes one breakpoint, or raises the reason why there is none."""


class _Link(NamedTuple):
    image: Image
    places: Places


class Breakpoints:
    def __init__(self, conversation: Conversation) -> None:
        self._emit = conversation.emit
        self._link: _Link | None = None
        self._are_ignored = False
        self._filters: tuple[list[str], list[str]] | None = None
        self._waiting: dict[str, list[tuple[int, Maker]]] = {}
        self._early_ids = itertools.count(1_000_000_000)
        self._aliases: dict[int, int] = {}
        self._groups: dict[str, list[int]] = {}
        self._states: dict[int, ops.Breakpoint] = {}
        self._shown: dict[int, Breakpoint] = {}
        self._buffers: dict[str, Buffer] = {}
        self._unsaved_places: dict[int, Place] = {}
        self.is_asking_again = False

    def connect(self, image: Image, places: Places, *, are_ignored: bool) -> None:
        """Give the image all that has waited for it."""
        link = self._link = _Link(image, places)
        self._are_ignored = are_ignored
        if are_ignored:
            ops.stop_on(image, [], [])
            return
        if self._filters is not None:
            ops.stop_on(image, *self._filters)
        waiting, self._waiting = self._waiting, {}
        for group, makers in waiting.items():
            for each in self._send(link, group, list(makers)):
                self._emit("breakpoint", BreakpointEvent("changed", each))

    def replace(self, group: str, makers: list[Maker]) -> list[Breakpoint]:
        if self._link is None:
            self._waiting[group] = [(next(self._early_ids), each) for each in makers]
            note = "Waiting for launch or attach."
            return [Breakpoint(False, id, note, "pending") for id, _ in self._waiting[group]]
        if self._are_ignored:
            note = "This run is without debugging."
            return [Breakpoint(False, message=note, reason="failed") for _ in makers]
        return self._send(self._link, group, [(None, each) for each in makers])

    def note_buffer(self, group: str, buffer: Buffer) -> None:
        """The text in which the group's lines were counted."""
        self._buffers[group] = buffer

    def files_changed(self, *, ask_again: bool) -> None:
        """`ask_again` is for a client that neither gives a buffer's text nor sends its lines after a save.

        Those lines may have been counted in text that only now is in the file. At `initialized`, it sends
        them anew.
        """
        saved = {group: each for group, each in self._buffers.items() if each.was_saved_since()}
        for group in saved:
            del self._buffers[group]
            for id in self._groups.get(group, []):
                self._unsaved_places.pop(id, None)
        self.refresh()
        if ask_again and not all(each.is_known for each in saved.values()):
            self.is_asking_again = True
            self._emit("initialized")

    def set_filters(self, reasons: list[str], signalled: list[str]) -> list[str]:
        """Answers the `signalled` names that the image knows to be no exception."""
        if self.is_asking_again:  # It sends its defaults then, not what the user has chosen since.
            return []
        self._filters = reasons, signalled
        if self._link is None or self._are_ignored:
            return []
        return ops.stop_on(self._link.image, reasons, signalled)

    def own_ids(self, ids: list[int]) -> list[int]:
        """Another client's breakpoint may stop this one's thread."""
        return [self._aliases.get(id, id) for id in ids if id in self._states]

    def stop_reason(self, ids: list[int]) -> str:
        specs = [self._states[id].spec for id in ids if id in self._states]
        if specs and all(spec.object for spec in specs):
            return "data breakpoint"
        return "function breakpoint" if specs and all(spec.source is None for spec in specs) else "breakpoint"

    def changed(self, state: ops.Breakpoint) -> None:
        if state.id in self._states:
            self._states[state.id] = state
            self.refresh()

    def refresh(self) -> None:
        """Tell the client of each breakpoint that has moved, also if only its method did."""
        if self._link is None:
            return
        for id, state in self._states.items():
            before = self._shown[id]
            if (now := self._show(self._link, state)) != before:
                self._emit("breakpoint", BreakpointEvent("changed", now))

    def _send(self, link: _Link, group: str, makers: list[tuple[int | None, Maker]]) -> list[Breakpoint]:
        self._buffers.pop(group, None)
        made: list[Wanted | StliveError] = []
        for _, make in makers:
            try:
                made.append(make())
            except StliveError as error:
                made.append(error)
        sound = [each.spec for each in made if isinstance(each, Wanted)]
        states = ops.replace_group(link.image, group, sound)
        for old in self._groups.get(group, []):
            self._states.pop(old, None)
            self._shown.pop(old, None)
            self._unsaved_places.pop(old, None)
        self._groups[group] = [state.id for state in states]
        answers, remaining = [], iter(states)
        for (early_id, _), wanted in zip(makers, made, strict=True):
            if isinstance(wanted, StliveError):
                answers.append(Breakpoint(False, early_id, wanted.message, "failed"))
                continue
            state = next(remaining)
            self._states[state.id] = state
            if wanted.unsaved_place is not None:
                self._unsaved_places[state.id] = wanted.unsaved_place
            if early_id is not None:
                self._aliases[state.id] = early_id
            answers.append(self._show(link, state))
        return answers

    def _show(self, link: _Link, state: ops.Breakpoint) -> Breakpoint:
        place, message = self._unsaved_places.get(state.id), state.message
        if place is None:
            location = ops.location_of(link.image, state)
            place = link.places.at(location) if location else Place()
        before = self._shown.get(state.id)
        if before is not None and before.source and place.source and place.source.path != before.source.path:
            # The file no longer holds the code that runs. The marker stays where the user put it.
            place = Place(**{name: getattr(before, name) for name in Place.__struct_fields__})
            message = (
                "The image runs another version of this method; the breakpoint follows its statement there."
            )
        reason: Literal["pending"] | None = None if state.verified else "pending"
        shown = Breakpoint(
            state.verified, self._aliases.get(state.id, state.id), message, reason, **asdict(place)
        )
        self._shown[state.id] = shown
        return shown
