"""The agent loop that lives in the image."""

from typing import Literal

from msgspec import Struct

from pharo_server.wire.messages.base import Event, Request
from pharo_server.wire.messages.runs import Operation


class OfferToCarry(Request[None], tag="agent.carry"):
    """From now on this client may get a `ModelRequest`. `url` and `model` are those that its user has set."""

    url: str | None
    model: str | None
    urls_with_key: list[str]


class ModelRequest(Event, tag="model_request"):
    """To be answered with `DeliverReply`. Any code in the image can choose `url`, which is the API's base."""

    number: int
    url: str
    body: str


class Response(Struct, tag_field="kind", tag="response"):
    status: int
    body: str
    retry_after: int | None


class NoResponse(Struct, tag_field="kind", tag="none"):
    cause: str
    may_pass: bool


class DeliverReply(Request[None], tag="agent.reply"):
    number: int
    reply: Response | NoResponse


class AgentTask(Operation, tag="agent"):
    """Its value is the agent. With `resume`, the last agent goes on with its conversation."""

    task: str
    url: str
    model: str | None
    steps: int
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
