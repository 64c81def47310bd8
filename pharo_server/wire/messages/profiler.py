"""Sampling running code. A profile is begun, named in an `Evaluation` or in `RunTests`, and finished."""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages.base import Request
from pharo_server.wire.messages.runs import Code


class SampledMethod(Struct):
    """The server's own have no `code`. What one that `is_bookkeeping` calls is the server's work too."""

    label: str
    origin: Literal["application", "framework", "server"]
    code: Code | None = None
    is_bookkeeping: bool = False


class Site(Struct):
    """An instruction of `method`, or of a block in it. Only the application's have a `position`."""

    method: int
    is_block: bool
    position: int | None = None


class Samples(Struct):
    """Stacks, with their common beginnings stored once. All indexes count from 0.

    A site of None stands for the middle of a stack that was too deep to keep. `nodes` has two numbers for
    each: its caller's node or -1, and its site. `samples` has four for each: its node, its microseconds,
    those of them that went into garbage collection, and 1 if the process was waiting.
    """

    microseconds: int
    methods: list[SampledMethod]
    sites: list[Site | None]
    nodes: list[int]
    samples: list[int]


class BeginProfile(Request[str], tag="profile.begin"):
    """An image takes one profile at a time. It ends with this connection at the latest."""


class SampleProcesses(Request[None], tag="profile.processes"):
    """Without a `process`, all of the application's. An interrupt ends it early."""

    profile: str
    milliseconds: int
    process: str | None = None


class FinishProfile(Request[Samples], tag="profile.finish"):
    profile: str
