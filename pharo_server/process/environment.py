"""What an image inherits from the environment of whoever starts it."""

import os

from pharo_server.errors import StliveError

AGENT_KEY = "STLIVE_AGENT_KEY"
OPENROUTER_KEY = "OPENROUTER_API_KEY"


def for_image() -> dict[str, str]:
    """All but the model's keys, which the model's own tool could read there."""
    return {name: value for name, value in os.environ.items() if name not in (AGENT_KEY, OPENROUTER_KEY)}


def git_protocol() -> str:
    """How Iceberg is to clone a `github://` dependency. HTTPS needs no key."""
    protocol = os.environ.get("STLIVE_GIT_PROTOCOL") or "https"
    if protocol not in ("https", "ssh"):
        raise StliveError(
            "bad_request", f"STLIVE_GIT_PROTOCOL is {protocol!r}. Give https or ssh, or unset it."
        )
    return protocol
