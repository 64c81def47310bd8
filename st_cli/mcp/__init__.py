"""The same commands as MCP tools."""
