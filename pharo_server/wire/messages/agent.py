"""The agent loop that lives in the image."""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages.base import Request
from pharo_server.wire.messages.runs import Operation


class OfferKey(Request[int], tag="agent.key"):
    """Answers the number for `AgentTask.key`. An empty key means that none is to be sent."""

    key: str


class AgentTask(Operation, tag="agent"):
    """Its value is the agent. With `resume`, the last agent goes on with its conversation."""

    task: str
    url: str
    model: str | None
    steps: int
    key: int
    resume: bool


class AgentState(Struct):
    """`answer` is the cause if the agent failed."""

    status: Literal["new", "running", "answered", "cut_off", "step_limit", "failed", "interrupted"]
    answer: str | None
    steps: int
    tokens: int
    model: str


class DescribeAgent(Request[AgentState], tag="agent.state"):
    ref: str
