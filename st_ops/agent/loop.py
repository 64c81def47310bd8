"""Giving a task to the loop, which is StliveAgent, in Smalltalk."""

from collections.abc import Callable

from pharo_server.errors import StliveError
from pharo_server.wire.messages.agent import AgentState, AgentTask, DescribeAgent
from pharo_server.wire.messages.runs import Run
from st_ops.agent.posting import why_refused
from st_ops.agent.settings import OPENROUTER, ModelSettings
from st_ops.image import Image
from st_ops.running.events import on_transcript
from st_ops.running.execution import Ran, RunOptions, execute


def work_on(
    image: Image,
    task: str,
    *,
    url: str | None,
    model: str | None,
    steps: int,
    resume: bool,
    on_send: Callable[[str], None],
) -> tuple[Ran, AgentState | None]:
    """The run's value is the agent. There is no state if the run ended or stopped before the agent did."""
    url = ModelSettings(url).url or OPENROUTER
    settings = ModelSettings(url)
    if refusal := why_refused(url, settings.keys.get(url)):
        raise StliveError("usage", refusal)
    report = image.prepare()
    image.carrier.offer(settings)
    on_transcript(image, on_send)
    request = AgentTask(task, url, model or settings.model, steps, resume)
    ran = execute(image, Run(request), RunOptions(), report)
    ran.output = ""  # `on_send` has had it.
    return ran, image.call(DescribeAgent(ran.value.ref)) if ran.value and ran.value.ref else None
