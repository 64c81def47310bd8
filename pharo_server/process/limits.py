"""The limits that an environment variable can move."""

import os

from pharo_server.errors import StliveError


class Limit:
    def __init__(self, variable: str, default: float, least: float) -> None:
        self._variable = variable
        self._default = default
        self._least = least

    def value(self) -> float:
        text = os.environ.get(self._variable)
        try:
            number = float(text) if text else self._default
            if self._least <= number < 1e9:
                return number
        except ValueError:
            pass
        raise StliveError(
            "bad_request",
            f"{self._variable} is {text!r}. Give a number from {self._least:g} up, or unset it.",
        )


HANG_SECONDS = Limit("STLIVE_HANG_SECONDS", 20, 1)
IDLE_SECONDS = Limit("STLIVE_IDLE_SECONDS", 900, 1)
RECOVERY_SECONDS = Limit("STLIVE_RECOVERY_SECONDS", 2, 0.01)
START_SECONDS = Limit("STLIVE_START_SECONDS", 120, 1)
MEMORY_MB = Limit("STLIVE_MEMORY_MB", 2048, 256)
