"""`mcp`."""

from st_cli.line.catalog import command
from st_cli.shell import Shell


@command("mcp", "mcp --project ~/work/shop")
def mcp(shell: Shell) -> None:
    """Serve these commands to an agent as MCP tools, on standard input and output.

    The tools are browse, define, evaluate, inspect, debug, test and sync. The image starts at the first call.
    """
    import anyio

    from st_cli.mcp.server import McpServer

    anyio.run(McpServer(shell).serve)
