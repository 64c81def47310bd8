"""The Model Context Protocol over standard input and output, on the official SDK."""

import base64
import time
from functools import partial
from importlib.metadata import version
from typing import Any

import anyio
from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from pharo_server.errors import StliveError
from st_cli.answers.envelope import Answer, Result, usage_error
from st_cli.answers.pictures import Shot
from st_cli.line.catalog import Command
from st_cli.mcp.tools import INSTRUCTIONS, tools
from st_cli.shell import Shell
from st_ops.cancellation import Cancellation
from st_ops.starting.presence import is_running

_ON_FILES = ("check", "format", "find pattern", "rewrite")


class McpServer:
    """Each call has a connection of its own, as a shell command does, so the image may restart in between."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._tools = {each.name: each for each in tools()}

    async def serve(self) -> None:
        server: Server[Any] = Server(
            "stlive",
            version=version("stlive"),
            instructions=INSTRUCTIONS,
            on_list_tools=self._list,
            on_call_tool=self._call,
        )
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    async def _list(self, context: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        described = [
            types.Tool(
                name=each.name,
                description=each.description(),
                input_schema=each.schema(),
                annotations=types.ToolAnnotations(read_only_hint=each.read_only),
            )
            for each in self._tools.values()
        ]
        return types.ListToolsResult(tools=described)

    async def _call(
        self, context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        cancellation = Cancellation()
        try:
            answer = await anyio.to_thread.run_sync(
                self._perform, cancellation, params.name, params.arguments or {}, abandon_on_cancel=True
            )
        except anyio.get_cancelled_exc_class():
            cancellation.cancel()
            raise
        content: list[types.ContentBlock] = [types.TextContent(type="text", text=answer.json().decode())]
        if isinstance(answer.result, Shot):
            png = base64.b64encode(await anyio.Path(answer.result.path).read_bytes()).decode()
            content.append(types.ImageContent(type="image", data=png, mime_type="image/png"))
        return types.CallToolResult(content=content, is_error=answer.error is not None)

    def _perform(self, cancellation: Cancellation, name: str, given: dict[str, Any]) -> Answer:
        started = time.monotonic()
        try:
            if name not in self._tools:
                raise usage_error(f"There is no tool {name!r}. There are: {', '.join(self._tools)}.")
            command, arguments = self._tools[name].call_for(given)
        except StliveError as error:
            return Answer(None, error)
        shell = self._shell.another()
        try:
            answer = shell.perform(partial(_in_image, command, cancellation), arguments)
        finally:
            shell.close()
        shell.record(command.name, arguments, answer, started)
        return answer


def _in_image(
    command: Command, cancellation: Cancellation, shell: Shell, /, **arguments: Any
) -> Result | None:
    """There is no tool that starts the image, so every command that needs one does."""
    with cancellation.scope():
        needs_image = command.name not in _ON_FILES and not arguments.get("fresh")
        if needs_image and not is_running(shell.image.instance):
            shell.image.prepare()
        return command.function(shell, **arguments)
