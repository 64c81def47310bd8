"""`dap`: one request of the Debug Adapter Protocol, as if to an attached adapter."""

from typing import Annotated, Any

import msgspec

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Bare, usage_error
from st_cli.answers.runs import TIMEOUT_MS
from st_cli.line.catalog import Option, command
from st_cli.shell import Shell


class Exchange(Bare, kw_only=True):
    """The response's own keys, and the events that followed it."""

    type: str
    seq: int
    request_seq: int
    command: str
    success: bool
    body: Any
    message: str | None = None
    events: list[Any]

    def failure(self) -> StliveError | None:
        if self.success:
            return None
        detail = self.body.get("error", {})
        text = detail.get("format", "").format_map(detail.get("variables", {}))
        return StliveError("dap_failed", text or self.message or "The request failed.")

    def text(self) -> str:
        parts = [self.body, *self.events] if self.success else [self.message]
        return "\n".join(msgspec.json.format(msgspec.json.encode(each)).decode() for each in parts)


@command(
    "dap",
    "dap threads",
    'dap stackTrace \'{"threadId": 1, "levels": 5}\'',
    "dap next '{\"threadId\": 1}'",
)
def dap(
    shell: Shell,
    request: Annotated[str, "a DAP request, such as stackTrace"],
    arguments: Annotated[str, "its arguments; - reads stdin", Option(metavar="JSON", stdin=True)] = "{}",
    *,
    timeout: Annotated[
        int, "wait this long for a thread that was set going", Option(metavar="MS")
    ] = TIMEOUT_MS,
) -> Exchange:
    """Send one DAP request, and print the response with the events that followed.

    Every session is a thread. Threads, frames, variable references and breakpoints last between calls.
    """
    from st_dap import oneshot

    try:
        given = msgspec.json.decode(arguments, type=dict[str, object])
    except msgspec.DecodeError as error:
        raise usage_error(
            f"The arguments are not a JSON object ({error}). Quote them for the shell."
        ) from error
    response, events = oneshot.send(shell.prepared(), request, given, timeout / 1000)
    return Exchange(**msgspec.to_builtins(response), events=msgspec.to_builtins(events))
