"""What an image inherits from the environment of whoever starts it."""

import os

AGENT_KEY = "STLIVE_AGENT_KEY"
OPENROUTER_KEY = "OPENROUTER_API_KEY"


def for_image() -> dict[str, str]:
    """All but the model's keys, which the model's own tool could read there."""
    return {name: value for name, value in os.environ.items() if name not in (AGENT_KEY, OPENROUTER_KEY)}
