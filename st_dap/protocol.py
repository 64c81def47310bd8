"""DAP's envelopes, and the types that several requests share. The others sit beside their handlers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0)]


class Dap(Struct, rename="camel", omit_defaults=True):
    """A field with a default is optional, and left out when it has that value."""


class Empty(Dap):
    """Some clients fail on a message without a body."""


class Request(Struct):
    seq: int
    command: str
    arguments: dict[str, object] | None = None


class Response(Struct, tag_field="type", tag="response", omit_defaults=True):
    seq: int
    request_seq: int
    command: str
    success: bool
    body: Dap
    message: str | None = None


class Event(Struct, tag_field="type", tag="event"):
    seq: int
    event: str
    body: Struct


class ErrorMessage(Dap):
    id: int
    format: str
    variables: dict[str, str]
    show_user: bool = False


class ErrorBody(Dap):
    error: ErrorMessage


class Source(Dap):
    path: str | None = None
    name: str | None = None
    origin: str | None = None


class Place(Dap, kw_only=True):
    source: Source | None = None
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None


class Breakpoint(Place):
    verified: bool
    id: int | None = None
    message: str | None = None
    reason: Literal["pending", "failed"] | None = None


class Thread(Dap):
    id: int
    name: str


class OfThread(Dap):
    thread_id: int


class OfFrame(Dap):
    frame_id: int


class Executed(Dap):
    """Says which it was: resume, step, restart, return or rerun. Tests without a debugger have no thread."""

    mode: str
    thread_id: int | None = None
    all_threads_continued: bool | None = None


class OutputEvent(Place):
    category: Literal["console", "important", "stdout", "stderr"]
    output: str
    variables_reference: int = 0


class StoppedEvent(Dap):
    reason: str
    thread_id: int
    all_threads_stopped: bool
    description: str | None = None
    text: str | None = None
    hit_breakpoint_ids: list[int] = []
    preserve_focus_hint: bool = False


class ContinuedEvent(Dap):
    thread_id: int
    all_threads_continued: bool


class ThreadEvent(Dap):
    reason: Literal["started", "exited"]
    thread_id: int


class ExitedEvent(Dap):
    exit_code: int


class BreakpointEvent(Dap):
    reason: str
    breakpoint: Breakpoint


class InvalidatedEvent(Dap):
    areas: list[str]
