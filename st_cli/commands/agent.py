"""`agent`: a model at work in the image. The loop itself is StliveAgent, in Smalltalk."""

import os
from typing import Annotated

from pharo_server.errors import StliveError
from pharo_server.wire.messages.agent import AgentTask, DescribeAgent, OfferKey
from pharo_server.wire.messages.runs import Output, Run
from st_cli.answers import Described, Result, usage_error
from st_cli.catalog import Option, command
from st_cli.outcomes import result_of
from st_cli.shell import Shell
from st_cli.wording import count, with_line_feeds

OPENROUTER = "https://openrouter.ai/api/v1"


class Worked(Result):
    """`agent` refers to the agent in the image, which holds the conversation."""

    status: str
    answer: str | None
    steps: int
    tokens: int
    model: str
    agent: str

    def text(self) -> str:
        return "" if self.status == "failed" else with_line_feeds(self.answer or "")

    def failure(self) -> StliveError | None:
        go_on = "Go on with `stlive agent --continue TASK`."
        message = {
            "failed": self.answer,
            "step_limit": f"The agent had not finished after {count(self.steps, 'step')}. {go_on}",
            "cut_off": f"The model's answer was cut off at its length limit. {go_on}",
        }.get(self.status)
        code = "agent_failed" if self.status == "failed" else self.status
        return Described(code, message, {}, f"error: {message}") if message else None


@command(
    "agent",
    "agent 'Find out why the cart tests fail, and mend it' --text",
    "agent --continue 'Now run the tests'",
    "agent --url http://localhost:11434/v1 --model qwen3 'Describe the package Demo'",
)
def agent(
    shell: Shell,
    task: Annotated[str, "what to do; - reads standard input", Option(stdin=True)],
    *,
    model: Annotated[str | None, "the model (STLIVE_AGENT_MODEL; default: openrouter/auto)"] = None,
    url: Annotated[
        str | None, "an OpenAI-compatible base URL (STLIVE_AGENT_URL; default: OpenRouter)"
    ] = None,
    steps: Annotated[int, "ask the model at most this many times"] = 20,
    continue_: Annotated[bool, "add to the last conversation"] = False,
) -> Worked:
    """Let a language model work on a task in the image.

    The model can evaluate any code, with your rights. Its changes stay in the image until `stlive save`.
    The key is STLIVE_AGENT_KEY or, for OpenRouter alone, OPENROUTER_API_KEY. Each send is shown on stderr.
    """
    url = (url or os.environ.get("STLIVE_AGENT_URL") or OPENROUTER).rstrip("/")
    if not url.startswith(("http://", "https://")):
        raise usage_error(f"{url!r} is not a URL. Give one like {OPENROUTER}.")
    key = _key_for(url)
    client = shell.image()
    # On a connection of its own, whose buffers go with it.
    with shell.instance.connect() as courier:
        offer = courier.call(OfferKey(key))
    model = model or os.environ.get("STLIVE_AGENT_MODEL") or None
    client.listen(Output, lambda event: _show(shell, event))
    outcome = shell.wait_for(Run(AgentTask(task, url, model, steps, offer, continue_)))
    outcome.output = ""  # shown already
    value = result_of(shell, outcome, False).value
    if value is None or value.ref is None:
        raise StliveError("interrupted", f"The agent's session {outcome.session.id} ended or stopped early.")
    state = client.call(DescribeAgent(value.ref))
    return Worked(state.status, state.answer, state.steps, state.tokens, state.model, value.ref)


def _key_for(url: str) -> str:
    key = os.environ.get("STLIVE_AGENT_KEY", "").strip()
    if not key and url == OPENROUTER:
        key = os.environ.get("OPENROUTER_API_KEY", "").strip()
        if not key:
            raise usage_error("OpenRouter needs a key. Set OPENROUTER_API_KEY, or give another --url.")
    if not (key.isascii() and key.isprintable()):
        raise usage_error("The API key holds characters that no key has. Set it again.")
    return key


def _show(shell: Shell, event: Output) -> None:
    if event.owner == "shell" and event.category == "transcript":
        shell.progress(with_line_feeds(event.text).rstrip("\n"))
