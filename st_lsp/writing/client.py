"""What the editor has said that it can do."""

from typing import Any

from st_lsp.server import Server


def capability(server: Server, path: str) -> Any:
    """The value at a dotted path of the client's capabilities; None if a part of it is missing."""
    value: object = server.client_capabilities
    for name in path.split("."):
        value = getattr(value, name, None)
    return value
