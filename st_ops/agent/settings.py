"""Which model API the user has chosen, and where each key may go."""

import os

from pharo_server.process.environment import AGENT_KEY, OPENROUTER_KEY

OPENROUTER = "https://openrouter.ai/api/v1"


class ModelSettings:
    """What the user has configured: in the environment or, as `url`, on the command line."""

    def __init__(self, url: str | None = None) -> None:
        self.url = (url or os.environ.get("STLIVE_AGENT_URL", "")).rstrip("/") or None
        self.model = os.environ.get("STLIVE_AGENT_MODEL") or None
        self.keys: dict[str, str] = {}
        """By the one base URL to which each may go."""
        for address, variable in ((OPENROUTER, OPENROUTER_KEY), (self.url, AGENT_KEY)):
            if address and (key := os.environ.get(variable, "").strip()):
                self.keys[address] = key
