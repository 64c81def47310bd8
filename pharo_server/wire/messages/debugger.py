"""Looking at a suspended session, and moving it."""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages.base import Request
from pharo_server.wire.messages.breakpoints import BreakpointSpec
from pharo_server.wire.messages.runs import Code, Execution, Frame

StepKind = Literal["over", "past", "send", "in", "out", "back", "back-in"]


class FramesPage(Struct):
    frames: list[Frame]
    more: bool


class Frames(Request[FramesPage], tag="frames"):
    """With `just_my_code`, `offset` counts from the first frame of the user's under a failure or pause."""

    session: str
    offset: int = 0
    limit: int = 20
    just_my_code: bool = False


class StaleFrame(Struct):
    session: str
    frame: Frame


class StaleFrames(Request[list[StaleFrame]], tag="frames.stale"):
    pass


class ScopeRefs(Struct):
    locals: str
    receiver: str


class Scopes(Request[ScopeRefs], tag="scopes"):
    frame: str


class Resume(Execution, tag="resume"):
    """`value` is source text, for the signal to answer."""

    session: str
    value: str | None = None


class RunTo(Execution, tag="run_to"):
    """`place` is a statement, at which only this session stops, once."""

    session: str
    place: BreakpointSpec


class Step(Execution, tag="step"):
    session: str
    kind: StepKind
    just_my_code: bool = True
    target: int | None = None


class StepTarget(Struct):
    id: int
    selector: str
    start: int
    stop: int


class SendsAhead(Struct):
    code: Code
    sends: list[StepTarget]


class StepTargets(Request[SendsAhead], tag="step.targets"):
    frame: str


class RestartFrame(Execution, tag="restart_frame"):
    """With `pause`, stops at the method's first statement."""

    frame: str
    pause: bool = True


class Return(Execution, tag="return"):
    """`value` is source text, evaluated in the frame. With `pause`, stops in the caller."""

    frame: str
    value: str
    pause: bool = True


class NotUnderstood(Struct):
    class_name: str
    class_side: bool
    selector: str
    argument_classes: list[str]
    understood: list[str]


class MissingMethod(Request[NotUnderstood | None], tag="missing_method"):
    session: str


class Completed(Struct):
    names: list[str]
    """Selectors or globals, by the alphabet. Only those of a `receiver` are never cut."""
    variables: list[str]
    classes: dict[str, str]
    """Of the values of those `named` variables that exist."""


class Completions(Request[Completed], tag="completions"):
    prefix: str
    selectors: bool
    named: list[str]
    receiver: str | None = None
    """One of the `named`."""
    frame: str | None = None
