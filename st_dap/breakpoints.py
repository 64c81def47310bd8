"""The client's breakpoints and exception filters, and their states in the image.

A client may set them before `launch`, when there is no image yet. They then wait here, unverified.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from msgspec.structs import asdict

from pharo_server.errors import StliveError
from pharo_server.wire.messages import breakpoints as image
from pharo_server.wire.messages.runs import Code
from st_dap.protocol import Breakpoint, BreakpointEvent, Place

if TYPE_CHECKING:
    from st_dap.debuggee import Debuggee

# Each makes one breakpoint's spec, or raises the reason why there is none.
Wish = Callable[[], image.BreakpointSpec]


class Breakpoints:
    def __init__(self) -> None:
        self.filters: image.StopOn | None = None
        self._waiting: dict[str, list[tuple[int, Wish]]] = {}
        self._early_ids = itertools.count(1_000_000_000)
        self._aliases: dict[int, int] = {}
        self._groups: dict[str, list[int]] = {}
        self._states: dict[int, image.Breakpoint] = {}
        self._shown: dict[int, Breakpoint] = {}

    def replace(self, debuggee: Debuggee | None, group: str, wishes: list[Wish]) -> list[Breakpoint]:
        if debuggee is None:
            self._waiting[group] = [(next(self._early_ids), wish) for wish in wishes]
            note = "Waiting for launch or attach."
            return [Breakpoint(False, id, note, "pending") for id, _ in self._waiting[group]]
        if debuggee.ignores_breakpoints:
            return [
                Breakpoint(False, message="This run is without debugging.", reason="failed") for _ in wishes
            ]
        return self._send(debuggee, group, [(None, wish) for wish in wishes])

    def send_waiting(self, debuggee: Debuggee) -> None:
        waiting, self._waiting = self._waiting, {}
        if debuggee.ignores_breakpoints:
            debuggee.client.call(image.StopOn([]))
            return
        if self.filters is not None:
            debuggee.client.call(self.filters)
        for group, wishes in waiting.items():
            for each in self._send(debuggee, group, list(wishes)):
                debuggee.emit("breakpoint", BreakpointEvent("changed", each))

    def own_ids(self, ids: list[int]) -> list[int]:
        """Another client's breakpoint may stop this one's thread."""
        return [self._aliases.get(id, id) for id in ids if id in self._states]

    def stop_reason(self, ids: list[int]) -> str:
        specs = [self._states[id].spec for id in ids if id in self._states]
        if specs and all(spec.slot for spec in specs):
            return "data breakpoint"
        return "function breakpoint" if specs and all(spec.source is None for spec in specs) else "breakpoint"

    def changed(self, debuggee: Debuggee, state: image.Breakpoint) -> None:
        if state.id in self._states:
            self._states[state.id] = state
            self.refresh(debuggee)

    def refresh(self, debuggee: Debuggee) -> None:
        """Tell the client of each breakpoint that has moved, also if only its method did."""
        for id, state in self._states.items():
            before = self._shown[id]
            if (now := self._show(debuggee, state)) != before:
                debuggee.emit("breakpoint", BreakpointEvent("changed", now))

    def _send(
        self, debuggee: Debuggee, group: str, wishes: list[tuple[int | None, Wish]]
    ) -> list[Breakpoint]:
        specs: list[image.BreakpointSpec | StliveError] = []
        for _, wish in wishes:
            try:
                specs.append(wish())
            except StliveError as error:
                specs.append(error)
        sound = [spec for spec in specs if isinstance(spec, image.BreakpointSpec)]
        states = debuggee.client.call(image.SetBreakpoints(group, sound))
        for old in self._groups.get(group, []):
            self._states.pop(old, None)
            self._shown.pop(old, None)
        self._groups[group] = [state.id for state in states]
        answers, remaining = [], iter(states)
        for (early_id, _), spec in zip(wishes, specs, strict=True):
            if isinstance(spec, StliveError):
                answers.append(Breakpoint(False, early_id, spec.message, "failed"))
                continue
            state = next(remaining)
            self._states[state.id] = state
            if early_id is not None:
                self._aliases[state.id] = early_id
            answers.append(self._show(debuggee, state))
        return answers

    def _show(self, debuggee: Debuggee, state: image.Breakpoint) -> Breakpoint:
        place, message = self._place(debuggee, state), state.message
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

    def _place(self, debuggee: Debuggee, state: image.Breakpoint) -> Place:
        spec = state.spec
        source, start = state.source or spec.source, state.start or spec.position
        if source is None or start is None:
            return Place()
        code = Code(source, spec.script, spec.class_name, spec.class_side, spec.selector)
        return debuggee.places.of(code, start, state.stop or start)
