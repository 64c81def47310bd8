"""What shows of an application that runs by itself: the Transcript, and its processes."""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages.base import Event, Request
from pharo_server.wire.messages.browse import Page
from pharo_server.wire.messages.runs import Execution


class TranscriptText(Event, tag="transcript"):
    """`start` counts the characters that were written before `text`."""

    start: int
    text: str


class ReadTranscript(Request[TranscriptText], tag="transcript.read"):
    """What the image still has of the text after that many characters."""

    after: int


class Process(Struct, omit_defaults=True):
    """`method` is the innermost of the application's. There is no `priority` while the server holds it."""

    id: str
    name: str
    state: Literal["running", "waiting", "suspended"]
    priority: int | None = None
    method: str | None = None
    session: str | None = None


class Processes(Request[Page[Process]], tag="processes"):
    offset: int
    limit: int


class PauseProcess(Execution, tag="process.pause"):
    process: str


class EndProcess(Request[bool], tag="process.end"):
    """Answers whether its unwind blocks got through."""

    process: str
