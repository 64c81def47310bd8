"""The parts of the server that can be turned off, and what the server needs of Pharo."""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages.base import Request


class Feature(Struct):
    """`off` goes after "because". `absent_library` is a class that only a full Pharo image has."""

    name: str
    off: str | None
    absent_library: str | None


class Features(Request[list[Feature]], tag="features"):
    """`verdicts` turn features off, each for a reason, in place of the earlier verdicts."""

    verdicts: dict[str, str] | None = None


class Unmet(Struct):
    """`method` is the server's that uses the `name`. Without a `feature`, it is of the core."""

    name: str
    state: Literal["missing", "deprecated"]
    method: str
    feature: str | None


class Needs(Struct):
    """`classes` and `messages` count those that were looked for."""

    build: str
    vm: str
    classes: int
    messages: int
    unmet: list[Unmet]


class CheckNeeds(Request[Needs], tag="server.needs"):
    pass
