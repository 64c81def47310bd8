"""`agent`: a model at work in the image. The loop itself is StliveAgent, in Smalltalk."""

from typing import Annotated

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Described, Result
from st_cli.answers.runs import failure_of
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell
from st_ops.agent.loop import work_on
from st_ops.text import count, with_line_feeds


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
    ran, state = work_on(
        shell.image,
        task,
        url=url,
        model=model or None,
        steps=steps,
        resume=continue_,
        on_send=lambda text: shell.progress(text.rstrip("\r\n") + "\n"),
    )
    if ran.failure is not None:
        raise failure_of(shell.image, ran)
    if state is None or ran.value is None or ran.value.ref is None:
        raise StliveError("interrupted", f"The agent's session {ran.session.id} ended or stopped early.")
    return Worked(state.status, state.answer, state.steps, state.tokens, state.model, ran.value.ref)
