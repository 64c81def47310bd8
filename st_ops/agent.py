"""A language model at work in the image. The loop itself is StliveAgent, in Smalltalk."""

from collections.abc import Callable

from pharo_server.wire.messages.agent import AgentState, AgentTask, DescribeAgent, OfferKey
from pharo_server.wire.messages.runs import Run
from st_ops.image import Image
from st_ops.running.events import on_transcript
from st_ops.running.execution import Ran, RunOptions, execute


def work_on(
    image: Image,
    task: str,
    *,
    url: str,
    key: str,
    model: str | None,
    steps: int,
    resume: bool,
    on_send: Callable[[str], None],
) -> tuple[Ran, AgentState | None]:
    """The run's value is the agent. There is no state if the run ended or stopped before the agent did."""
    report = image.prepare()
    # The key goes on a connection of its own, whose buffers in the image go with it.
    with image.instance.connect() as client:
        offer = client.call(OfferKey(key))
    on_transcript(image, on_send)
    ran = execute(image, Run(AgentTask(task, url, model, steps, offer, resume)), RunOptions(), report)
    ran.output = ""  # `on_send` has had it.
    return ran, image.call(DescribeAgent(ran.value.ref)) if ran.value and ran.value.ref else None
