"""Breakpoints and exception filters. Both belong to the connection's owner (see `Own`)."""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages.base import Event, Request
from pharo_server.wire.messages.runs import Value

HitTest = Literal["=", ">", ">=", "<", "<=", "%"]


class BreakpointSpec(Struct, omit_defaults=True):
    """In a method (`class_name`, `selector`), in a `script`, on an `exception` class, or on an `object`.

    `position` is a statement's start in `source`; without both, the method's first statement is meant.
    If `source` is of an editor's buffer that is yet to be saved, `unsaved_end` is the statement's end.
    An object's is on one `slot`, or else on any change. `log` holds text and expressions in turn.
    """

    class_name: str | None = None
    class_side: bool = False
    selector: str | None = None
    script: str | None = None
    source: str | None = None
    position: int | None = None
    unsaved_end: int | None = None
    object: str | None = None
    slot: str | None = None
    exception: str | None = None
    condition: str | None = None
    hit_test: HitTest | None = None
    hit_count: int | None = None
    log: list[str] | None = None


class Breakpoint(Struct):
    """`source`, `start` and `stop` say where it is now, which may be in a later version of the method.

    `hits` counts those whose condition held. `object` is what that object printed when it was set.
    """

    id: int
    owner: str
    verified: bool
    spec: BreakpointSpec
    message: str | None = None
    source: str | None = None
    start: int | None = None
    stop: int | None = None
    hits: int = 0
    object: str | None = None


class SetBreakpoints(Request[list[Breakpoint]], tag="breakpoints.set"):
    group: str
    breakpoints: list[BreakpointSpec]


class AddBreakpoint(Request[Breakpoint], tag="breakpoints.add"):
    """The group keeps one breakpoint for equal specs. A new one that cannot be verified is not kept."""

    group: str
    breakpoint: BreakpointSpec


class RemoveBreakpoints(Request[list[int]], tag="breakpoints.remove"):
    """Of the owner's breakpoints, those with `ids`, or all for None. Answers the ids that were removed."""

    ids: list[int] | None


class ListBreakpoints(Request[dict[str, list[Breakpoint]]], tag="breakpoints.list"):
    pass


class StopOn(Request[list[str]], tag="stop_on"):
    """`reasons`: exception, halt, assertion, warning. Answers the `signalled` names that are no exception."""

    reasons: list[str]
    signalled: list[str] | None = None


class StopReasons(Request[list[str]], tag="stop_on.reasons"):
    pass


class DataTarget(Struct):
    """Without a `slot`, any change to the object is meant."""

    object: Value
    slot: str | None = None


class FindDataTarget(Request[DataTarget | None], tag="data_target"):
    """For the part `name` of `ref` or, without a name, for its object."""

    ref: str
    name: str | None = None


class BreakpointChanged(Event, tag="breakpoint"):
    breakpoint: Breakpoint
